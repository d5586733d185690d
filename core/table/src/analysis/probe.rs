//! One search from one position. Effort is counted in the solver's steps, so a slow phone answers as a fast one does.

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
}

impl Probe {
    pub fn new(game: Game, effort: Effort) -> Self {
        Self { work: Work::Searching(Box::new(Search::new(&game))), game, left: effort }
    }

    pub fn game(&self) -> &Game {
        &self.game
    }

    /// Works for a few milliseconds. None means that there is more to do.
    pub fn step(&mut self) -> Option<Finding> {
        match &mut self.work {
            Work::Searching(search) => {
                self.left.searching -= 1;
                match search.step() {
                    None if self.left.searching > 0 => None,
                    None | Some(Verdict::Unknown) => Some(Finding::Undecided),
                    Some(Verdict::Impossible) => Some(Finding::Lost),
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
