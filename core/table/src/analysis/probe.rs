//! One search from one position.

use forty_thieves_rules::{Action, Game};
use forty_thieves_solver::{Search, Shortener, Verdict};

#[derive(Clone, Copy)]
pub struct Effort {
    pub searching: u32,
    pub shortening: u32,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Finding {
    Win(Vec<Action>),
    Lost,
    Undecided,
}

enum Work {
    Searching(Box<Search>),
    Shortening(Box<Shortener>),
}

pub struct Probe {
    game: Game,
    work: Work,
    left: Effort,
    likelihood: f32,
}

impl Probe {
    pub fn new(game: Game, effort: Effort) -> Self {
        Self { work: Work::Searching(Box::new(Search::new(&game))), game, left: effort, likelihood: 1.0 }
    }

    pub fn game(&self) -> &Game {
        &self.game
    }

    /// That there is a win which it has not found. Where that has not been measured, nothing is ruled out.
    pub fn likelihood(&self) -> f32 {
        self.likelihood
    }

    /// Works for a few milliseconds. None means that there is more to do.
    pub fn step(&mut self) -> Option<Finding> {
        match &mut self.work {
            Work::Searching(search) => {
                self.left.searching -= 1;
                let verdict = search.step();
                self.likelihood = search.likelihood().unwrap_or(1.0);
                match verdict {
                    None if self.left.searching > 0 => None,
                    None | Some(Verdict::Unknown) => Some(Finding::Undecided),
                    Some(Verdict::Impossible) => Some(Finding::Lost),
                    Some(Verdict::Solved(line)) if self.left.shortening == 0 => Some(Finding::Win(line)),
                    Some(Verdict::Solved(line)) => {
                        self.work = Work::Shortening(Box::new(Shortener::new(&self.game, line)));
                        None
                    }
                }
            }
            Work::Shortening(shortener) => {
                self.left.shortening -= 1;
                let has_more = shortener.step() && self.left.shortening > 0;
                (!has_more).then(|| Finding::Win(shortener.line().to_vec()))
            }
        }
    }
}
