//! Play once nothing is hidden: the stock is used up, or has been seen and turned over by a refresh.

use forty_thieves_rules::RuleSet;

use crate::beam::{BeamConfig, BeamSearch, Outcome};
use crate::evaluator::Evaluator;
use crate::layout::Layout;
use crate::movegen::MoveSet;
use crate::moves::Move;
use crate::state::State;
use crate::weights::Weights;

/// The coach's widest beam.
pub const ENDGAME_WIDTH: usize = 1024;
const FIRST_WIDTH: usize = 4;
const WIDENING: usize = 4;
/// No beam is begun that would look at more states than this, which bounds the time for a hint.
const MOST_WORK: usize = 400_000;
/// Each refresh costs a quarter of the points still missing, so more seldom pay.
const MOST_REFRESHES: usize = 4;

/// Moves, safe ones apart, and the state that they lead to.
#[derive(Clone)]
pub struct Line {
    pub moves: Vec<Move>,
    pub end: State,
}

/// A search for a win or, failing that, the highest score.
///
/// It plays all the free passes through the talon at once, with ever wider beams. Under Points it then refreshes from the
/// best score so far, where the refresh is cheapest, and in the end stops at the best score of all.
pub struct EndgameSearch {
    beam: BeamSearch,
    rules: RuleSet,
    last_width: usize,
    /// The line to the start of this pass.
    start: Line,
    best_of_pass: Line,
    best: Line,
    refreshes: usize,
    /// Of the present beam.
    work_done: usize,
}

impl EndgameSearch {
    pub fn new(layout: Layout, mut start: State, rules: RuleSet, last_width: usize) -> Self {
        start.just_drew = false;
        start.settle(&layout);
        let beam = BeamSearch::new(Evaluator::new(layout, Weights::TUNED), start, config(rules, FIRST_WIDTH));
        let start = Line { moves: Vec::new(), end: start };
        Self {
            beam,
            rules,
            last_width,
            best_of_pass: start.clone(),
            best: start.clone(),
            start,
            refreshes: 0,
            work_done: 0,
        }
    }

    /// Goes on until it has its line, or about `work` states have been looked at. What is left stays in `work`.
    pub fn run(&mut self, work: &mut usize) -> Option<Line> {
        loop {
            let (before, outcome) = (*work, self.beam.run(work));
            self.work_done += before - *work;
            let outcome = outcome?;
            let has_time = std::mem::take(&mut self.work_done) * WIDENING <= MOST_WORK;
            let is_cut_short = matches!(outcome, Outcome::CutShort);
            self.note(if let Outcome::Won(moves) = outcome { moves } else { self.beam.best_scoring_line() });
            let wider = self.beam.config().width * WIDENING;
            if self.best_of_pass.end.is_won() {
                return Some(self.best.clone());
            } else if is_cut_short && has_time && wider <= self.last_width {
                self.beam.restart(self.start.end, config(self.rules, wider));
            } else if self.refresh() {
                self.beam.restart(self.start.end, config(self.rules, FIRST_WIDTH));
            } else {
                return Some(self.best.clone());
            }
        }
    }

    /// Runs to the end.
    pub fn finish(mut self) -> Line {
        self.run(&mut { usize::MAX }).unwrap_or(self.best)
    }

    /// Keeps a line from the start of this pass, if it is the best so far.
    fn note(&mut self, moves: Vec<Move>) {
        let mut line = self.start.clone();
        for chosen in moves {
            line.play(&self.beam.evaluator.layout, chosen);
        }
        if line.end.score() > self.best.end.score() {
            self.best = line.clone();
        }
        if line.end.standing() > self.best_of_pass.end.standing() {
            self.best_of_pass = line;
        }
    }

    /// Starts the next pass, if there is to be one.
    fn refresh(&mut self) -> bool {
        let layout = &self.beam.evaluator.layout;
        let mut line = self.best_of_pass.clone();
        while line.end.stock() != 0 {
            line.play(layout, Move::Draw);
        }
        if !self.rules.is_scored() || self.refreshes == MOST_REFRESHES || !line.end.can_buy_pass() {
            return false;
        }
        line.play(layout, Move::Refresh);
        self.refreshes += 1;
        self.best_of_pass = line.clone();
        self.start = line;
        true
    }
}

impl Line {
    fn play(&mut self, layout: &Layout, chosen: Move) {
        self.moves.push(chosen);
        self.end = self.end.after(layout, chosen);
    }
}

fn config(rules: RuleSet, width: usize) -> BeamConfig {
    let move_set = if rules.is_scored() { MoveSet::LikelyWithTakeBacks } else { MoveSet::Likely };
    BeamConfig { move_set, tracks_best_score: true, ..BeamConfig::to_win(width) }
}
