//! What the board needs to know of the game on it. It never changes one.

use forty_thieves_rules::Position;
use serde::{Deserialize, Serialize};

use super::arrows::Arrow;
use super::scrubber::Graph;
use crate::pile::Pile;

/// The last `count` cards of a pile.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Grip {
    pub pile: Pile,
    pub count: usize,
}

impl Grip {
    pub fn top_of(pile: Pile) -> Self {
        Self { pile, count: 1 }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct RefreshOffer {
    /// Nothing for a free pass.
    pub price: u32,
    pub is_affordable: bool,
}

pub trait Referee {
    fn position(&self) -> &Position;
    fn can_lift(&self, pile: Pile) -> bool;
    fn can_move(&self, grip: Grip, to: Pile) -> bool;
    /// Whether a tap plays a card, and does not pick it up.
    fn plays_at_once(&self) -> bool;
    /// The pass that the empty stock offers.
    fn refresh_offer(&self) -> Option<RefreshOffer>;
    /// For a game that is watched: its graph, and the depth that the scrubber stands at.
    fn scrubber(&self) -> Option<(&Graph, usize)> {
        None
    }
    fn arrow(&self) -> Option<Arrow> {
        None
    }
}

/// What a gesture asks of the game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Intent {
    Move {
        grip: Grip,
        to: Pile,
    },
    SendHome(Pile),
    PlayBest(Grip),
    /// To the position at this depth of a game that is watched.
    Seek(usize),
    /// `is_hurried`: it closely follows another tap on the stock.
    TapStock {
        is_hurried: bool,
    },
    /// The player has tried to pick up a card that cannot be, and should hear why.
    ExplainLift(Pile),
    /// The player may have meant this move, which is not legal.
    ExplainMove {
        grip: Grip,
        to: Pile,
    },
}
