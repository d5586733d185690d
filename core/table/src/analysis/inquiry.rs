//! The work behind one question. Effort is counted in steps, so a slow phone answers as a fast one does.

use std::sync::Arc;

use forty_thieves_rules::Game;
use forty_thieves_solver::coach::{Crux, Judgement, Prospect, Report};

use super::answer::{Answer, DealVerdict, Hint};
use super::hint_line::HintLine;
use super::knowledge::Knowledge;

pub trait Inquiry: Send {
    /// Works for a few milliseconds, and says whether there is more to do.
    fn step(&mut self, knowledge: &mut Knowledge) -> bool;

    /// From 0 to 1, for work that is long enough to show it. It never falls.
    fn progress(&self) -> f32 {
        0.0
    }

    /// What can be said so far. There is always something once there is no more to do.
    fn conclusion(&self) -> Option<Conclusion>;
}

#[derive(Clone, Debug)]
pub enum Conclusion {
    Hints(HintLine),
    NoMove(Hint, Prospect),
    Answer(Answer),
    /// A won game to play back.
    Solution(Box<Game>),
    Review(Findings),
    Judgement(Box<Judgement>),
    Idea(Option<Crux>),
}

/// What a review has found so far.
#[derive(Clone, Debug, PartialEq)]
pub struct Findings {
    pub report: Arc<Report>,
    /// What the solver makes of the deal. It comes later, since it takes longer.
    pub deal: Option<DealVerdict>,
}
