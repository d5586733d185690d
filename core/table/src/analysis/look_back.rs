//! Finds, by halves, the last position that undos can reach and that is known to win.

use std::ops::Range;

use forty_thieves_rules::{Action, Game};

use super::answer::Answer;
use super::lines::Wins;
use super::probe::{Effort, Finding, Probe};

const EFFORT: Effort = Effort { searching: 60, shortening: 0 };
/// Enough halvings for a game of 500 moves, of which about half end early.
pub const EXPECTED_STEPS: u32 = 5 * EFFORT.searching;

/// A position is named by its depth: how many standing moves lead to it.
pub struct LookBack {
    /// The depths that are still worth trying.
    open: Range<usize>,
    probe: Option<Probe>,
    winnable: Option<usize>,
    is_deal_lost: bool,
}

impl LookBack {
    pub fn new(depths: Range<usize>) -> Self {
        Self { open: depths, probe: None, winnable: None, is_deal_lost: false }
    }

    pub fn is_done(&self) -> bool {
        self.open.is_empty()
    }

    pub fn step(&mut self, game: &Game, wins: &mut Wins) {
        let depth = usize::midpoint(self.open.start, self.open.end - 1);
        let Some(probe) = &mut self.probe else {
            match undone_to(game, depth) {
                None => self.open.start = depth + 1,
                Some(then) if wins.win_from(&then).is_some() => self.note_win(depth),
                Some(then) => self.probe = Some(Probe::new(then, EFFORT)),
            }
            return;
        };
        match probe.step() {
            None => return,
            Some(Finding::Win(line)) => {
                wins.add(probe.game(), &line);
                self.note_win(depth);
            }
            Some(finding) => (self.open.end, self.is_deal_lost) = (depth, depth == 0 && finding == Finding::Lost),
        }
        self.probe = None;
    }

    /// Once it is done.
    pub fn answer(&self, game: &Game) -> Answer {
        match self.winnable.map(|depth| (depth, game.depth() - depth)) {
            Some((_, 0)) => Answer::Winnable,
            Some((depth, undos)) => Answer::WayBack { depth, undos, fees: game.undo_fees(undos) },
            // Under Points, going back costs points that a fresh start would have.
            None if self.is_deal_lost && !game.rules().is_scored() => Answer::NoSolution { is_proved: true },
            None => Answer::NoWayBack,
        }
    }

    fn note_win(&mut self, depth: usize) {
        (self.winnable, self.open.start) = (Some(depth), depth + 1);
    }
}

/// By real undos, which Points charges for and may refuse.
fn undone_to(game: &Game, depth: usize) -> Option<Game> {
    let mut then = game.clone();
    (depth..game.depth()).all(|_| then.play(Action::Undo).is_ok()).then_some(then)
}
