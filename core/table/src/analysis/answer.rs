//! What the player can ask the coach and the solver, and what they can answer.

use forty_thieves_rules::{Action, Card, Position};
use forty_thieves_solver::coach::Purpose;
use serde::{Deserialize, Serialize};

use crate::pile::Pile;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Question {
    Hint,
    GoBack,
    Review,
    Solution,
}

/// An action, with the cards that a player would name it by.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum NamedMove {
    Draw,
    Refresh,
    Move { card: Card, from: Pile, to: Pile, onto: Option<Card> },
}

impl NamedMove {
    pub fn of(action: Action, position: &Position) -> Option<Self> {
        match action {
            Action::Draw => Some(Self::Draw),
            Action::Refresh => Some(Self::Refresh),
            _ => {
                let (from, to, count) = action.as_move()?;
                let card = *Pile::from(from).cards(position).iter().nth_back(count - 1)?;
                let to = Pile::landing(to, card, position)?;
                Some(Self::Move { card, from: from.into(), to, onto: to.cards(position).last().copied() })
            }
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Hint {
    Play {
        named: NamedMove,
        purpose: Option<Purpose>,
        basis: Basis,
        odds: Odds,
    },
    /// Only a refresh is left, and the coach finds nothing in it that repays its price.
    EndHere,
    /// Proved by trying every position that can be reached.
    NoUsefulMove,
    NoneFound,
}

/// Whose move a hint is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Basis {
    Coach,
    /// The solver knows a win after this move, and none after the coach's.
    Solver {
        saw_stock: bool,
    },
    /// Neither of them sees anything to gain, but the move gets somewhere.
    Guess,
}

/// Whether the game can still be won, as far as the solver has found.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Odds {
    Winnable,
    Unknown,
    /// By the measured likelihood.
    VeryUnlikely,
    Lost,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Answer {
    /// There is no need to go back.
    Winnable,
    /// To the last position that is known to be winnable.
    WayBack {
        depth: usize,
        undos: usize,
        fees: Option<u32>,
    },
    NoWayBack,
    NoSolution {
        is_proved: bool,
    },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum DealVerdict {
    Par(usize),
    /// It has no par, but take-backs or refreshes win it in so many moves.
    WonUnderPoints(usize),
    Impossible,
    Undecided,
}
