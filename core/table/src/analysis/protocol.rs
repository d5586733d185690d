//! What the analysis takes and gives.

use forty_thieves_rules::{Action, Game};
use forty_thieves_solver::coach::{Crux, Judgement, Prospect};

use super::answer::{Answer, Hint, Question};
use super::inquiry::Findings;
use crate::board::Suggestion;
use crate::library::{GameKey, Note};
use crate::seam::Effect;

#[derive(Clone, Debug, PartialEq)]
pub enum Request {
    Ask(Question),
    /// Shows the first plan of this line of the coach's, and the others as it is played.
    Follow(Vec<Action>, Prospect),
    /// A step has been played, and its plan has more.
    NextStep,
    /// A finished game that has no note yet.
    ReviewLater(GameKey, Box<Game>),
    /// A turn of thinking has ended.
    Thought,
    /// Nobody is looking. A review goes on, since it is short and its table waits for it.
    StopThinking,
    /// Somebody is looking again.
    Resume,
    /// The position has changed, or the player has read the answer. A review is of the whole game, and goes on.
    Forget,
    /// Another game is on the table.
    Drop,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Outcome {
    Effect(Effect),
    Hint(Hint),
    /// The player has asked again for the hint that is showing, and so wants its first step played.
    Accepted {
        actions: Vec<Action>,
        has_more: bool,
    },
    /// Free undos lead back to a position that can be won.
    WayBack {
        depth: usize,
        undos: usize,
    },
    /// A search has begun, or there is an answer.
    PanelChanged,
    /// A won game to play back.
    Solution(Box<Game>),
    Reviewed(Findings),
    Judged(Box<Judgement>),
    Explained(Crux),
    /// A review in the background has ended.
    Noted(GameKey, Note),
    /// The search panicked.
    Failed,
}

/// What there is to show. Progress runs from 0 to 1.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum State {
    #[default]
    Idle,
    Thinking {
        question: Question,
        progress: f32,
    },
    Hinting(Suggestion),
    Answered(Answer),
}

impl State {
    pub fn hinted(self) -> Option<Suggestion> {
        if let Self::Hinting(suggestion) = self { Some(suggestion) } else { None }
    }
}

/// The game that a question is about. Its first `floor` moves cannot be undone.
#[derive(Clone, Copy)]
pub struct Subject<'a> {
    pub game: &'a Game,
    pub floor: usize,
    /// The whole game, where a review shows one of its positions.
    pub whole: &'a Game,
    /// The puzzle that it is, whose solution a search might not find in time.
    pub puzzle: Option<usize>,
    /// In a drill, what was once played at the floor.
    pub mistake: Option<Action>,
}
