//! What the player can ask the solver, and what it can answer.

use forty_thieves_rules::{Action, Card, Position};
use serde::{Deserialize, Serialize};

use crate::pile::Pile;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Question {
    Hint,
    CanWin,
    /// Par, and where a finished game was lost.
    Review,
    Solution,
}

/// An action, with the cards that a player would name it by.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Advice {
    Draw,
    Refresh,
    Move { card: Card, from: Pile, to: Pile, onto: Option<Card> },
}

impl Advice {
    /// Those that it is played between, the source first.
    pub fn piles(self) -> Vec<Pile> {
        if let Self::Move { from, to, .. } = self { vec![from, to] } else { vec![Pile::Stock] }
    }

    pub fn of(action: Action, position: &Position) -> Option<Self> {
        match action {
            Action::Draw => Some(Self::Draw),
            Action::Refresh => Some(Self::Refresh),
            Action::Undo => None,
            Action::Move(from, to) => {
                let card = position.top(from)?;
                let to = Pile::landing(to, card, position)?;
                Some(Self::Move { card, from: from.into(), to, onto: to.cards(position).last().copied() })
            }
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Hint {
    /// It follows a known win.
    Winning(Advice),
    Guess(Advice),
    GuessInLostGame(Advice),
    /// Proved by trying every position that can be reached.
    NoUsefulMove,
    NoneFound,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Answer {
    Winnable,
    Undecided,
    Lost(WayBack),
    Review { deal: DealVerdict, turning_point: Option<TurningPoint> },
    NoSolution { is_proved: bool },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum WayBack {
    /// To the last position that is known to be winnable.
    To {
        depth: usize,
        undos: usize,
        fees: Option<u32>,
    },
    NoneFound,
    DealIsImpossible,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum DealVerdict {
    Par(usize),
    /// It has no par, but take-backs or refreshes win it in so many moves.
    WonUnderPoints(usize),
    Impossible,
    Undecided,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TurningPoint {
    StillWinnable,
    /// It was winnable before `played`, and proved lost within `later` more moves.
    Lost {
        depth: usize,
        played: Advice,
        stock_left: usize,
        later: usize,
        paid_for_undos: bool,
    },
    WinnableUntil {
        depth: usize,
    },
}
