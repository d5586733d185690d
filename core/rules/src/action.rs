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

impl Source {
    /// The waste, the columns and the foundations, in that order.
    pub fn all() -> impl Iterator<Item = Self> + Clone {
        [Self::Waste].into_iter().chain(Column::all().map(Self::Column)).chain(Foundation::all().map(Self::Foundation))
    }

    /// The piles whose cards are still to go home: the columns, and then the waste.
    pub(crate) fn in_play() -> impl Iterator<Item = Self> + Clone {
        Column::all().map(Self::Column).chain([Self::Waste])
    }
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
pub enum Action {
    /// Turns one card from the stock onto the waste.
    Draw,
    /// Moves one card.
    Move(Source, Target),
    /// Takes the last move back.
    Undo,
    /// Buys another pass through the waste, under Points.
    Refresh,
}

impl fmt::Display for Source {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Waste => out.write_str("w"),
            Self::Column(column) => write!(out, "{}", column.index()),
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
        }
    }
}
