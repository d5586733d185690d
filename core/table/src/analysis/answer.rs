//! What the player can ask the coach and the solver, and what they can answer.

use forty_thieves_solver::coach::Plan;
use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Question {
    Hint,
    /// A hint from the coach alone, with its chance.
    Plan,
    GoBack,
    Review,
    Solution,
    /// How near an attempt at a drill came.
    Judgement,
    /// Of a puzzle.
    Idea,
}

impl Question {
    /// The others are answered too soon to need a panel.
    pub fn takes_a_while(self) -> bool {
        matches!(self, Self::GoBack | Self::Review | Self::Solution)
    }
}

#[derive(Clone, Debug, PartialEq)]
pub enum Hint {
    Play {
        plan: Plan,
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
    /// The solver knows a win along this line, and none as good along the coach's.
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
