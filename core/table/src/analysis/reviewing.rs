//! The coach's review of a game, and behind it the solver's verdict on the deal.

use std::sync::Arc;

use forty_thieves_rules::Game;
use forty_thieves_solver::coach::{Report, Review};

use super::inquiry::{Conclusion, Findings, Inquiry};
use super::knowledge::Knowledge;
use super::solving::Solving;

pub struct Reviewing {
    game: Game,
    review: Review,
    report: Option<Arc<Report>>,
    solving: Option<Solving>,
}

impl Reviewing {
    pub fn new(game: Game, knowledge: &Knowledge) -> Self {
        let (review, solving) = (Review::new(&game), Solving::new(game.rules()));
        Self { report: knowledge.report_on(&game), game, review, solving: Some(solving) }
    }

    /// With no search of the deal.
    pub fn brief(game: Game) -> Self {
        Self { review: Review::new(&game), game, report: None, solving: None }
    }
}

impl Inquiry for Reviewing {
    fn step(&mut self, knowledge: &mut Knowledge) -> bool {
        if self.report.is_some() {
            return self.solving.as_mut().is_some_and(|solving| solving.step(knowledge));
        }
        self.report = self.review.step().map(Arc::new);
        if let Some(report) = &self.report {
            knowledge.note_report(&self.game, Arc::clone(report));
        }
        true
    }

    fn progress(&self) -> f32 {
        self.review.progress()
    }

    fn conclusion(&self) -> Option<Conclusion> {
        Some(Conclusion::Review(Findings {
            report: self.report.clone()?,
            deal: self.solving.as_ref().and_then(Solving::verdict),
        }))
    }
}
