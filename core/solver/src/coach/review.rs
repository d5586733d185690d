use forty_thieves_rules::{Action, Game};

use super::choice::{Choice, has_hidden_cards};
use super::confirmation::Finding;
use super::endgame_review::EndgameReview;
use super::model::Model;
use super::report::{Moment, Report, Shares, TurningPoint};
use super::suspect::Suspect;
use super::undo_fees::{as_value, undo_fees};

const MOST_TURNING_POINTS: usize = 3;
/// Only the largest falls in the graph are checked, and none below this.
const MOST_SUSPECTS: usize = 6;
const LEAST_FALL: f32 = 0.02;

/// Works out the [`Report`] on a game, finished or not. It judges the moves that stand, not those that were undone,
/// and each by what the player had seen.
pub struct Review {
    game: Game,
    stage: Stage,
    graph: Vec<Moment>,
    choices: f32,
    /// The largest fall last.
    suspects: Vec<Suspect>,
    turning_points: Vec<TurningPoint>,
}

enum Stage {
    /// Looking at the turn that starts at this depth. A turn ends with the draw of a hidden card.
    Turn(usize),
    Endgame(Box<EndgameReview>),
    Confirming,
}

impl Review {
    /// A review of the game up to its present position.
    pub fn new(game: &Game) -> Self {
        let (graph, suspects, turning_points) = Default::default();
        Self { game: game.clone(), stage: Stage::Turn(0), graph, choices: 0.0, suspects, turning_points }
    }

    /// Does a few milliseconds of work. `None` means call again; a report is final.
    pub fn step(&mut self) -> Option<Report> {
        match &mut self.stage {
            &mut Stage::Turn(depth) => self.stage = self.look_at_turn(depth),
            Stage::Endgame(endgame) => {
                let (graph, turning_point) = endgame.step(&self.game)?;
                self.add_to_graph(&graph);
                self.turning_points.extend(turning_point);
                self.stage = Stage::Confirming;
            }
            Stage::Confirming if self.suspects.is_empty() => return Some(self.report()),
            Stage::Confirming => {
                let finding = self.suspects.last_mut()?.confirmation.step()?;
                if let (Finding::Confirmed { loss }, Some(Suspect { point, .. })) = (finding, self.suspects.pop()) {
                    self.turning_points.push(TurningPoint { loss, ..point });
                }
            }
        }
        None
    }

    /// Roughly how much of the work is done, from 0 to 1. It never falls.
    #[allow(clippy::cast_precision_loss)]
    pub fn progress(&self) -> f32 {
        // Drawing the graph counts as much as checking one suspect, and so does the endgame.
        let done = match self.stage {
            Stage::Turn(depth) => depth as f32 / self.game.depth().max(1) as f32,
            Stage::Endgame(_) => 1.0,
            Stage::Confirming => (2 + MOST_SUSPECTS - self.suspects.len()) as f32,
        };
        done / (2 + MOST_SUSPECTS) as f32
    }

    /// Compares the player's table with the best one, and gives the next stage.
    fn look_at_turn(&mut self, depth: usize) -> Stage {
        let Some(start) = self.game.at(depth).filter(has_hidden_cards) else {
            return Stage::Endgame(Box::new(EndgameReview::new(depth)));
        };
        let rest = &self.game.line()[depth..];
        let draw = rest.iter().position(|&action| action == Action::Draw);
        let end_depth = depth + draw.unwrap_or(rest.len());
        let (best, better_line) = Choice::best(&start);
        // A turn that is not over is taken to go on as well as it can.
        let played = match draw.and_then(|_| self.game.at(end_depth)) {
            Some(table) => Choice::passed_over(&table, best.prospect),
            None => Choice::best(&self.game).0,
        };
        let played_line = rest[..draw.map_or(rest.len(), |draw| draw + 1)].to_vec();

        let prospect = if best.prospect.value() > played.prospect.value() { best.prospect } else { played.prospect };
        self.add_to_graph(&[Moment { depth, prospect }, Moment { depth: end_depth, prospect: played.prospect }]);

        let [before_draw, after_draw] = [end_depth, end_depth + 1]
            .map(|depth| self.game.at(depth).map_or(undo_fees(&self.game), |then| undo_fees(&then)));
        // The graph falls by these across the draw, but they are not luck.
        self.choices -= as_value(after_draw - before_draw);
        let played = played.refunded(before_draw - undo_fees(&start));
        if best.prospect.value() - played.prospect.value() >= LEAST_FALL
            && let Some(suspect) = Suspect::new(&self.game, &start, (played, &played_line), (best, better_line))
        {
            self.add_suspect(suspect);
        }
        if draw.is_some() { Stage::Turn(end_depth + 1) } else { Stage::Confirming }
    }

    /// Adds points with no hidden card drawn between them, so that any fall is the player's doing.
    fn add_to_graph(&mut self, moments: &[Moment]) {
        self.choices += rise(moments);
        self.graph.extend(moments);
        self.graph.dedup();
    }

    fn add_suspect(&mut self, suspect: Suspect) {
        let place = self.suspects.partition_point(|other| other.point.loss < suspect.point.loss);
        self.suspects.insert(place, suspect);
        if self.suspects.len() > MOST_SUSPECTS {
            self.suspects.remove(0);
        }
    }

    fn report(&self) -> Report {
        let mut turning_points = self.turning_points.clone();
        turning_points.sort_by(|left, right| right.loss.total_cmp(&left.loss));
        turning_points.truncate(MOST_TURNING_POINTS);
        turning_points.sort_by_key(|point| point.depth);

        let average = Model::of(self.game.rules()).average_deal(self.game.rules());
        let deal = self.graph.first().map_or(0.0, |first| first.prospect.value() - average);
        let shares = Shares { average, deal, luck: rise(&self.graph) - self.choices, choices: self.choices };
        Report { graph: self.graph.clone(), shares, turning_points }
    }
}

/// The change in value from the first point to the last.
fn rise(moments: &[Moment]) -> f32 {
    moments.first().zip(moments.last()).map_or(0.0, |(first, last)| last.prospect.value() - first.prospect.value())
}
