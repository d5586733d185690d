use std::fmt;

use forty_thieves_rules::{Card, Column, Foundation, Position, Source, Target};
use serde::{Deserialize, Serialize};

/// One of the places where cards lie.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(into = "usize", try_from = "usize")]
pub enum Pile {
    Stock,
    Waste,
    Foundation(Foundation),
    Column(Column),
}

/// A pile, and a depth in it.
pub type Place = (Pile, usize);

impl Pile {
    pub const MOST: usize = 2 + Foundation::COUNT + Column::MOST;

    /// Of any game.
    pub fn all() -> impl Iterator<Item = Self> + Clone {
        Self::with((0..).map_while(Column::new))
    }

    /// Of a game with these columns.
    pub fn with(columns: impl Iterator<Item = Column> + Clone) -> impl Iterator<Item = Self> + Clone {
        let numbered = Foundation::all().map(Self::Foundation).chain(columns.map(Self::Column));
        [Self::Stock, Self::Waste].into_iter().chain(numbered)
    }

    /// Its place in [`all`](Self::all).
    pub fn index(self) -> usize {
        match self {
            Self::Stock => 0,
            Self::Waste => 1,
            Self::Foundation(foundation) => 2 + foundation.index(),
            Self::Column(column) => 2 + Foundation::COUNT + column.index(),
        }
    }

    pub fn cards(self, position: &Position) -> &[Card] {
        match self {
            Self::Stock => position.stock(),
            Self::Waste => position.waste(),
            Self::Foundation(foundation) => position.foundation(foundation),
            Self::Column(column) => position.column(column),
        }
    }

    pub fn is_empty_column(self, position: &Position) -> bool {
        matches!(self, Self::Column(column) if position.column(column).is_empty())
    }

    pub fn source(self) -> Option<Source> {
        match self {
            Self::Stock => None,
            Self::Waste => Some(Source::Waste),
            Self::Foundation(foundation) => Some(Source::Foundation(foundation)),
            Self::Column(column) => Some(Source::Column(column)),
        }
    }

    /// Where `card` would land if it were sent to `target`.
    pub fn landing(target: Target, card: Card, position: &Position) -> Option<Self> {
        match target {
            Target::Column(column) => Some(Self::Column(column)),
            Target::Foundation(foundation) => Some(Self::Foundation(foundation)),
            Target::AnyFoundation => position.foundation_for(card).map(Self::Foundation),
        }
    }
}

impl From<Source> for Pile {
    fn from(source: Source) -> Self {
        match source {
            Source::Waste => Self::Waste,
            Source::Column(column) => Self::Column(column),
            Source::Foundation(foundation) => Self::Foundation(foundation),
        }
    }
}

impl From<Pile> for usize {
    fn from(pile: Pile) -> Self {
        pile.index()
    }
}

impl TryFrom<usize> for Pile {
    type Error = &'static str;

    fn try_from(index: usize) -> Result<Self, Self::Error> {
        Self::all().nth(index).ok_or("no such pile")
    }
}

impl fmt::Display for Pile {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.source() {
            Some(source) => source.fmt(out),
            None => out.write_str("s"),
        }
    }
}
