//! The coach's line once nothing is hidden.

use forty_thieves_rules::{Action, Game};

use super::endgame::{ENDGAME_WIDTH, EndgameSearch};
use super::prospect::Prospect;
use crate::beam::STEP_WORK;
use crate::pack::pack;
use crate::search::{Search, Verdict};
use crate::transcript::play_line;

/// The coach's beam leaves out unlikely moves. So before it gives a game up, the solver has this many steps.
const SOLVER_STEPS: u32 = 6;

pub struct Ending {
    game: Game,
    stage: Stage,
}

enum Stage {
    Playing(Box<EndgameSearch>),
    Solving { search: Box<Search>, steps_left: u32, lost: (Vec<Action>, Prospect) },
}

impl Ending {
    pub fn new(game: &Game) -> Self {
        let (layout, start) = pack(game);
        let search = EndgameSearch::new(layout, start, game.rules(), ENDGAME_WIDTH);
        Self { game: game.clone(), stage: Stage::Playing(search.into()) }
    }

    /// Does a few milliseconds of work, and in the end gives the line and what comes of it. `None` means call again.
    pub fn step(&mut self) -> Option<(Vec<Action>, Prospect)> {
        let (game, rules) = (&self.game, self.game.rules());
        match &mut self.stage {
            Stage::Playing(search) => {
                let found = search.run(&mut { STEP_WORK })?;
                let best = match play_line(game, &found.moves) {
                    Some(end) => (end.line()[game.depth()..].to_vec(), Prospect::at_end(rules, &found.end)),
                    None => (Vec::new(), Prospect::at_end(rules, &pack(game).1)),
                };
                // Under Points a win may score less than a loss.
                if found.end.is_won() || rules.is_scored() {
                    return Some(best);
                }
                self.stage = Stage::Solving { search: Search::new(game).into(), steps_left: SOLVER_STEPS, lost: best };
                None
            }
            Stage::Solving { search, steps_left, lost } => {
                *steps_left = steps_left.saturating_sub(1);
                match search.step() {
                    Some(Verdict::Solved(line)) => Some((line, Prospect { chance: 1.0, score: None })),
                    None if *steps_left > 0 => None,
                    _ => Some(lost.clone()),
                }
            }
        }
    }
}
