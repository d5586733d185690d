use forty_thieves_rules::{Action, Game};

use super::account::Ledger;
use super::choice::{Choice, has_hidden_cards};
use super::confirmation::LEAST_LOSS;
use super::deal_rating::{self, DealRating};
use super::descent::Descent;
use super::fall::Fall;
use super::loss::Loss;
use super::moment::Moment;
use super::praise::Praise;
use super::report::{BestMove, Report};
use super::sounding::Sounder;
use super::suspect::Suspect;
use super::turning_point::TurningPoint;
use super::undo_fees::undo_fees;

const MOST_TURNING_POINTS: usize = 3;
const MOST_BEST_MOVES: usize = 2;
/// Only the largest falls and gains are looked into.
const MOST_SUSPECTS: usize = 12;
const MOST_PRAISES: usize = 8;
/// Checking is what takes time, so after this many steps of it the smaller falls and gains are let go.
const MOST_CHECKING_STEPS: usize = 80;

/// Works out the [`Report`] on a game, finished or not. It judges the moves that stand, not those that were undone,
/// and each by what the player had seen.
pub struct Review {
    game: Game,
    stage: Stage,
    graph: Vec<Moment>,
    ledger: Ledger,
    /// The largest last.
    suspects: Vec<Suspect>,
    praises: Vec<Praise>,
    checking_steps: usize,
    turning_points: Vec<TurningPoint>,
    best_moves: Vec<BestMove>,
}

enum Stage {
    /// Measuring this batch of the deals that this one is compared with.
    Sampling(usize),
    /// Looking at the turn that starts at this depth. A turn ends with the draw of a hidden card.
    Turn(usize),
    Endgame(Box<Descent>),
    /// Finding a line to show in place of the endgame's costliest action.
    Bettering(Sounder, Fall),
    Checking,
}

impl Review {
    /// A review of the game up to its present position.
    pub fn new(game: &Game) -> Self {
        let (graph, ledger, suspects, praises, checking_steps, turning_points, best_moves) = Default::default();
        let (game, stage) = (game.clone(), Stage::Sampling(0));
        Self { game, stage, graph, ledger, suspects, praises, checking_steps, turning_points, best_moves }
    }

    /// Does a few milliseconds of work. `None` means call again; a report is final.
    pub fn step(&mut self) -> Option<Report> {
        match &mut self.stage {
            Stage::Sampling(deal_rating::BATCHES) => self.stage = Stage::Turn(0),
            Stage::Sampling(batch) => {
                deal_rating::measure(self.game.rules(), *batch);
                *batch += 1;
            }
            &mut Stage::Turn(depth) => self.stage = self.look_at_turn(depth),
            Stage::Endgame(descent) => {
                descent.step(&self.game).then_some(())?;
                let fall = descent.fall(&self.game).and_then(|fall| Some((self.game.at(fall.depth)?, fall)));
                let graph = descent.graph();
                self.add_to_graph(&graph);
                self.stage =
                    fall.map_or(Stage::Checking, |(fork, fall)| Stage::Bettering(Sounder::for_showing(&fork), fall));
            }
            Stage::Bettering(sounder, fall) => {
                // With no luck left, the coach's own two games are all the confirmation that there can be.
                self.turning_points.extend(TurningPoint::new(&self.game, fall, &sounder.step()?.line));
                self.stage = Stage::Checking;
            }
            Stage::Checking if !self.suspects.is_empty() => self.check_suspect()?,
            Stage::Checking if !self.praises.is_empty() => self.check_praise()?,
            Stage::Checking => return self.report(),
        }
        None
    }

    /// Takes all the steps that are left.
    pub fn finish(mut self) -> Report {
        loop {
            if let Some(report) = self.step() {
                return report;
            }
        }
    }

    /// Roughly how much of the work is done, from 0 to 1. It never falls.
    #[allow(clippy::cast_precision_loss)]
    pub fn progress(&self) -> f32 {
        const CHECKS: usize = MOST_SUSPECTS + MOST_PRAISES;
        let thirds = match self.stage {
            Stage::Sampling(_) => 0.0,
            Stage::Turn(depth) => depth as f32 / self.game.depth().max(1) as f32,
            Stage::Endgame(_) | Stage::Bettering(..) => 1.0,
            Stage::Checking => 3.0 - (self.suspects.len() + self.praises.len()) as f32 / CHECKS as f32 * 2.0,
        };
        thirds / 3.0
    }

    /// Compares the player's table with the best one, and gives the next stage.
    fn look_at_turn(&mut self, depth: usize) -> Stage {
        let Some(start) = self.game.at(depth).filter(has_hidden_cards) else {
            return Stage::Endgame(Box::new(Descent::new(depth, self.game.depth())));
        };
        let moves = self.game.line()[depth..].iter().position(|&action| action == Action::Draw);
        let table = moves.and_then(|moves| self.game.at(depth + moves));
        let best = Choice::best(&start).0.prospect;
        // A turn that is not over is taken to go on as well as it can.
        let played = table.as_ref().map_or_else(|| Choice::best(&self.game).0, |it| Choice::passed_over(it, best));
        let (left, end) = (played.prospect, table.as_ref().unwrap_or(&self.game));
        let (end_depth, end_fees) = (end.depth(), undo_fees(end));
        let best = if best.value() > left.value() { best } else { left };
        self.add_to_graph(&[Moment { depth, prospect: best }, Moment { depth: end_depth, prospect: left }]);

        let played = played.refunded(end_fees - undo_fees(&start));
        let fall = best.value() - played.prospect.value();
        if fall >= LEAST_LOSS {
            let descent =
                table.as_ref().map_or_else(|| Descent::new(depth, end_depth), |it| Descent::to_draw(depth, it, left));
            keep_largest(&mut self.suspects, Suspect::new(fall, descent), MOST_SUSPECTS, |suspect| suspect.fall);
        } else if table.is_some()
            && let Some(praise) = Praise::new(&start, &self.game.line()[depth..end_depth], played)
        {
            keep_largest(&mut self.praises, praise, MOST_PRAISES, |praise| praise.gain);
        }
        let Some(next) = table.and_then(|_| self.game.at(end_depth + 1)) else { return Stage::Checking };
        self.ledger.add_fees(undo_fees(&next) - end_fees);
        Stage::Turn(next.depth())
    }

    /// Adds points with no hidden card drawn between them.
    fn add_to_graph(&mut self, moments: &[Moment]) {
        if let Some((first, last)) = moments.first().zip(moments.last()) {
            self.ledger.add_play(first.prospect, last.prospect);
        }
        self.graph.extend(moments);
        self.graph.dedup();
    }

    fn check_suspect(&mut self) -> Option<()> {
        self.checking_steps += 1;
        if let Some(point) = self.suspects.last_mut()?.step(&self.game, &self.turning_points)? {
            self.mark_on_graph(&point);
            self.turning_points.push(point);
        }
        self.suspects.pop();
        if self.turning_points.len() == MOST_TURNING_POINTS || self.checking_steps >= MOST_CHECKING_STEPS {
            self.suspects.clear();
        }
        Some(())
    }

    /// Shows the fall at its action, where the graph had only the two ends of the turn.
    fn mark_on_graph(&mut self, point: &TurningPoint) {
        let is_move = self.game.line()[point.depth] != Action::Draw;
        let after = is_move.then_some(Moment { depth: point.depth + 1, prospect: point.after });
        for moment in [Moment { depth: point.depth, prospect: point.before }].into_iter().chain(after) {
            self.graph.insert(self.graph.partition_point(|other| other.depth < moment.depth), moment);
        }
        self.graph.dedup();
    }

    fn check_praise(&mut self) -> Option<()> {
        self.checking_steps += 1;
        self.best_moves.extend(self.praises.last_mut()?.step(&self.game)?);
        self.praises.pop();
        if self.best_moves.len() == MOST_BEST_MOVES || self.checking_steps >= MOST_CHECKING_STEPS {
            self.praises.clear();
        }
        Some(())
    }

    fn report(&self) -> Option<Report> {
        let (mut turning_points, mut best_moves) = (self.turning_points.clone(), self.best_moves.clone());
        turning_points.sort_by_key(|point| point.depth);
        best_moves.sort_by_key(|best| best.depth);
        let first_sight = self.graph.first()?.prospect;
        let deal = DealRating::of(self.game.rules(), first_sight);
        let (play, loss) = if turning_points.is_empty() {
            let loss = Loss::of(&self.game, &self.graph, deal, self.ledger.cost);
            (self.ledger.is_enough_to_judge().then(|| self.ledger.play()), loss)
        } else {
            (Some(self.ledger.play().min(Report::BEST_FLAWED_PLAY)), None)
        };
        let (graph, luck) = (self.graph.clone(), self.ledger.luck());
        Some(Report { graph, first_sight, deal, luck, play, turning_points, best_moves, loss })
    }
}

/// Adds to a list that is sorted by size, and drops its smallest if it is then too long.
fn keep_largest<T>(list: &mut Vec<T>, item: T, most: usize, size: impl Fn(&T) -> f32) {
    list.insert(list.partition_point(|other| size(other) < size(&item)), item);
    if list.len() > most {
        list.remove(0);
    }
}
