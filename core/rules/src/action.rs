use std::fmt;

use crate::{Column, Foundation};

/// Where a card moves from.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[allow(missing_docs)]
pub enum Source {
    Waste,
    Column(Column),
    Foundation(Foundation),
}

/// Where a card moves to.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[allow(missing_docs)]
pub enum Target {
    Column(Column),
    Foundation(Foundation),
    /// The lowest-numbered foundation that takes the card.
    AnyFoundation,
}

/// Something a player does.
///
/// ```
/// use forty_thieves_rules::{Action, Source, Target};
///
/// assert_eq!("wf".parse(), Ok(Action::Move(Source::Waste, Target::AnyFoundation)));
/// assert_eq!(Action::Draw.to_string(), "d");
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Action {
    /// Turns one card from the stock onto the waste.
    Draw,
    /// Moves one card.
    Move(Source, Target),
    /// Moves the last `count` cards of a column, two or more, as one, where the game allows it. [`Action::run`] makes one.
    #[allow(missing_docs)]
    Run { from: Column, to: Column, count: u8 },
    /// Takes the last move back.
    Undo,
    /// Turns the waste over for another pass: a free one where the game has it, or a bought one under Points.
    Refresh,
}

impl Action {
    /// Moves the last `count` cards of a column as one. A single card makes a plain [`Move`](Self::Move).
    ///
    /// ```
    /// use forty_thieves_rules::{Action, Column};
    ///
    /// let [from, to] = [7, 11].map(|index| Column::new(index).unwrap());
    /// assert_eq!(Action::run(from, to, 3).to_string(), "7b:3");
    /// assert_eq!(Action::run(from, to, 1).to_string(), "7b");
    /// ```
    pub fn run(from: Column, to: Column, count: usize) -> Self {
        match count {
            1 => Self::Move(Source::Column(from), Target::Column(to)),
            _ => Self::Run { from, to, count: u8::try_from(count).unwrap_or(u8::MAX) },
        }
    }

    /// Of a move or a run's move: where its cards come from, where they go, and how many they are.
    pub fn as_move(self) -> Option<(Source, Target, usize)> {
        match self {
            Self::Move(from, to) => Some((from, to, 1)),
            Self::Run { from, to, count } => Some((Source::Column(from), Target::Column(to), count.into())),
            Self::Draw | Self::Undo | Self::Refresh => None,
        }
    }
}

impl fmt::Display for Source {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Waste => out.write_str("w"),
            Self::Column(column) => write!(out, "{:x}", column.index()),
            Self::Foundation(foundation) => write!(out, "f{}", foundation.index()),
        }
    }
}

impl fmt::Display for Target {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Self::Column(column) => Source::Column(column).fmt(out),
            Self::Foundation(foundation) => Source::Foundation(foundation).fmt(out),
            Self::AnyFoundation => out.write_str("f"),
        }
    }
}

impl fmt::Display for Action {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Draw => out.write_str("d"),
            Self::Undo => out.write_str("u"),
            Self::Refresh => out.write_str("r"),
            Self::Move(from, to) => write!(out, "{from}{to}"),
            Self::Run { from, to, count } => write!(out, "{}{}:{count}", Source::Column(*from), Source::Column(*to)),
        }
    }
}
