//! A move that is pointed out on the table.

use forty_thieves_rules::{Action, Position};

use crate::pile::{Pile, Place};

/// A sentence names no more cards than this, beyond its first step's.
pub const MOST_NAMED: usize = 5;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Suggestion {
    /// The card that moves, with any that lie on it. For a draw or a new pass it is the stock.
    pub from: Place,
    pub to: Pile,
    /// The other cards that its words name.
    pub named: [Option<Place>; MOST_NAMED],
}

impl Suggestion {
    pub fn of(action: Action, position: &Position) -> Option<Self> {
        let (from, to) = match action {
            Action::Draw => ((Pile::Stock, position.stock().len().checked_sub(1)?), Pile::Waste),
            Action::Refresh => ((Pile::Stock, 0), Pile::Stock),
            _ => {
                let (from, to, count) = action.as_move()?;
                let cards = Pile::from(from).cards(position);
                let head = cards.len().checked_sub(count)?;
                ((from.into(), head), Pile::landing(to, cards[head], position)?)
            }
        };
        Some(Self { from, to, named: [None; MOST_NAMED] })
    }

    /// Where its card lands, unless it only turns cards over.
    pub fn target(self) -> Option<Pile> {
        Some(self.to).filter(|_| self.from.0 != Pile::Stock)
    }
}
