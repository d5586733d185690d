//! What the coach says once a drill has been tried, or a puzzle solved.

use forty_thieves_rules::{Action, Game};
use forty_thieves_solver::coach::{Attempt, Crux, Judgement};

use super::inquiry::{Conclusion, Inquiry};
use super::knowledge::Knowledge;

pub struct Judging {
    attempt: Attempt,
    judgement: Option<Judgement>,
}

impl Judging {
    pub fn new(start: &Game, mistake: Action, line: &[Action]) -> Self {
        Self { attempt: Attempt::new(start, mistake, line), judgement: None }
    }
}

impl Inquiry for Judging {
    fn step(&mut self, _knowledge: &mut Knowledge) -> bool {
        self.judgement = self.attempt.step();
        self.judgement.is_none()
    }

    fn conclusion(&self) -> Option<Conclusion> {
        self.judgement.clone().map(Box::new).map(Conclusion::Judgement)
    }
}

pub struct Explaining {
    start: Game,
    solution: Vec<Action>,
    conclusion: Option<Conclusion>,
}

impl Explaining {
    pub fn new(start: Game, solution: Vec<Action>) -> Self {
        Self { start, solution, conclusion: None }
    }
}

impl Inquiry for Explaining {
    fn step(&mut self, _knowledge: &mut Knowledge) -> bool {
        self.conclusion = Some(Conclusion::Idea(Crux::of(&self.start, &self.solution)));
        false
    }

    fn conclusion(&self) -> Option<Conclusion> {
        self.conclusion.clone()
    }
}
