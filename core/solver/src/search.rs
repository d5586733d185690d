use forty_thieves_rules::{Action, Game, RuleSet};

use crate::beam::{BeamConfig, BeamSearch, MAX_WIDTH, Outcome, STEP_WORK};
use crate::evaluator::Evaluator;
use crate::likelihood::{Evidence, JUDGING_STEPS};
use crate::movegen::MoveSet;
use crate::pack::pack;
use crate::relaxation::{Finding, RelaxedSearch};
use crate::state::State;
use crate::transcript::winning_actions;
use crate::weights::Weights;

const FIRST_WIDTH: usize = 32;
/// Under Points, wins that pay no fee are sought alone up to this width.
const WIDTH_FOR_FEES: usize = 1024;
/// With more cards in the stock, the relaxed search seldom ends, and the time is better spent on finding a win.
const MOST_STOCK_TO_RELAX: u8 = 56;
/// A wider beam waits for the relaxed search to end, so that the two do not hold much memory at once.
const WIDEST_BESIDE_RELAXED: usize = 512;

/// Whether a game can still be won, without undoing anything.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Verdict {
    /// These actions win from here. They have been replayed through the plain rules.
    Solved(Vec<Action>),
    /// Nothing wins from here; under Points, not even with take-backs and refreshes.
    Impossible,
    /// The search can go no further.
    Unknown,
}

/// A search for a win from one position. The same position always takes the same steps to the same verdict.
pub struct Search {
    game: Game,
    start: State,
    beam: BeamSearch,
    /// The smallest move set that has not been searched to the end.
    narrowest: MoveSet,
    /// From the end of the first steps, which settle most positions, until it has a finding.
    relaxed: Option<Box<RelaxedSearch>>,
    evidence: Evidence,
    verdict: Option<Verdict>,
}

impl Search {
    /// A search from the game's position, under its rules.
    pub fn new(game: &Game) -> Self {
        let (layout, start) = pack(game);
        let config = BeamConfig::to_win(FIRST_WIDTH);
        let beam = BeamSearch::new(Evaluator::new(layout, Weights::TUNED), start, config);
        Self {
            game: game.clone(),
            start,
            beam,
            narrowest: config.move_set,
            relaxed: None,
            evidence: Evidence::default(),
            verdict: None,
        }
    }

    /// Does a few milliseconds of work. `None` means call again; a verdict is final.
    pub fn step(&mut self) -> Option<Verdict> {
        if self.verdict.is_none() {
            if !self.advance_relaxed() {
                self.advance(STEP_WORK);
            }
            self.evidence.add_step(self.beam.best_endgame());
        }
        self.verdict.clone()
    }

    /// How likely it is, from 0 to 1, that there is a win although none has been found: among players' positions that
    /// looked as promising and had no verdict after as many steps, the share in which a far longer search found one.
    ///
    /// The search sees the stock, so this is no player's chance of winning. A win that even the longer search misses
    /// is not counted. It has been checked up to 32 steps against searches of 256, and is extrapolated beyond that.
    /// It can be asked from the first step, and from the eighth it only falls. It is 1 once there is a line and 0 once
    /// there is a proof, and otherwise neither. Until then the relatives of Forty Thieves have none: it is not measured.
    pub fn likelihood(&self) -> Option<f32> {
        match self.verdict {
            Some(Verdict::Solved(_)) => Some(1.0),
            Some(Verdict::Impossible) => Some(0.0),
            Some(Verdict::Unknown) | None => self.evidence.likelihood(self.game.rules()),
        }
    }

    /// Takes a step of the relaxed search if it is its turn, and says whether it was.
    fn advance_relaxed(&mut self) -> bool {
        let steps = self.evidence.steps();
        let applies = self.game.rules() == RuleSet::Classic && self.start.stock_size() <= MOST_STOCK_TO_RELAX;
        if applies && steps == JUDGING_STEPS {
            self.relaxed = Some(Box::new(RelaxedSearch::new(&self.beam.evaluator.layout, &self.start)));
        }
        let has_turn = steps.is_multiple_of(2) || self.beam.config().width > WIDEST_BESIDE_RELAXED;
        let Some(relaxed) = self.relaxed.as_mut().filter(|_| has_turn) else { return false };
        if let Some(finding) = relaxed.run(&mut { STEP_WORK }) {
            self.verdict = (finding == Finding::Lost).then_some(Verdict::Impossible);
            self.relaxed = None;
        }
        true
    }

    fn advance(&mut self, mut work: usize) -> Option<Verdict> {
        while self.verdict.is_none() {
            let outcome = self.beam.run(&mut work)?;
            self.verdict = self.finish_pass(outcome);
        }
        self.verdict.clone()
    }

    /// Draws a verdict from the end of a beam search, or else starts the next one.
    fn finish_pass(&mut self, outcome: Outcome) -> Option<Verdict> {
        let BeamConfig { move_set, width, .. } = self.beam.config();
        let whole = MoveSet::from(self.game.rules());
        let (move_set, width) = match outcome {
            Outcome::Won(line) => {
                return Some(winning_actions(&self.game, &line).map_or(Verdict::Unknown, Verdict::Solved));
            }
            Outcome::Exhausted if move_set == whole => return Some(Verdict::Impossible),
            Outcome::Exhausted => {
                self.narrowest = if move_set == MoveSet::Likely { MoveSet::Free } else { whole };
                (self.narrowest, width)
            }
            // Under Points, each width is tried without fees and then with them.
            Outcome::CutShort if whole == MoveSet::Points && move_set != whole && width >= WIDTH_FOR_FEES => {
                (whole, width)
            }
            Outcome::CutShort => (self.narrowest, width * 2),
        };
        if width > MAX_WIDTH {
            return Some(Verdict::Unknown);
        }
        self.beam.restart(self.start, BeamConfig { move_set, width, ..self.beam.config() });
        None
    }
}

#[cfg(test)]
mod tests;
