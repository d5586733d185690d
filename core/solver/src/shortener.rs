use forty_thieves_rules::{Action, Game};
use rand::{SeedableRng, rngs::Xoshiro256PlusPlus};

use crate::beam::{BeamConfig, BeamSearch, Outcome, STEP_WORK};
use crate::evaluator::Evaluator;
use crate::guide::Guide;
use crate::pack::pack;
use crate::transcript::{free_move, winning_actions};
use crate::weights::Weights;

/// One beam search of a round.
struct Attempt {
    move_price: f32,
    /// See [`Guide`].
    suit_bonus: f32,
    /// Its width, as a multiple of the round's.
    breadth: usize,
}

/// The first beam searches look for a different way to win, and the last for short cuts.
const ROUND: [Attempt; 5] = [
    Attempt { move_price: 0.45, suit_bonus: 0.0, breadth: 8 },
    Attempt { move_price: 0.8, suit_bonus: 0.3, breadth: 4 },
    Attempt { move_price: 0.5, suit_bonus: 1.5, breadth: 2 },
    Attempt { move_price: 0.4, suit_bonus: 4.0, breadth: 2 },
    Attempt { move_price: 1.0, suit_bonus: 100.0, breadth: 1 },
];
const FIRST_WIDTH: usize = 8;
const LAST_WIDTH: usize = 1024;
/// A round that saves this many moves is repeated before a wider one is tried.
const GOOD_SAVING: usize = 2;
const DIVERSITY_PENALTY: f32 = 0.4;
/// How far each beam search's weights stray from the tuned ones, so that a repeated round finds something new.
const NOISE: f32 = 0.12;

/// Makes a winning line shorter, a step at a time. The line wins after every step.
pub struct Shortener {
    line: Vec<Action>,
    /// How many actions stay as they are: all up to the last undo, bought pass or take-back.
    kept: usize,
    /// The game after those.
    game: Game,
    width: usize,
    searches_done: usize,
    length_before_round: usize,
    beam: Option<BeamSearch>,
}

impl Shortener {
    /// Starts from a line that wins `game`. Any other line is left as it is.
    pub fn new(game: &Game, line: Vec<Action>) -> Self {
        let mut end = game.clone();
        let wins = line.iter().all(|&action| end.play(action).is_ok()) && end.position().is_won();
        let kept =
            line.iter().rposition(|&action| free_move(game.rules(), action).is_none()).map_or(0, |last| last + 1);
        let mut game = game.clone();
        let can_start = wins && line[..kept].iter().all(|&action| game.play(action).is_ok());
        let length_before_round = line.len();
        let mut shortener =
            Self { line, kept, game, width: FIRST_WIDTH, searches_done: 0, length_before_round, beam: None };
        if can_start {
            shortener.beam = shortener.next_search();
        }
        shortener
    }

    /// Does a few milliseconds of work. Returns `false` once there is nothing more to try.
    pub fn step(&mut self) -> bool {
        let mut work = STEP_WORK;
        while let Some(outcome) = self.beam.as_mut().and_then(|beam| beam.run(&mut work)) {
            if let Outcome::Won(moves) = outcome
                && let Some(actions) = winning_actions(&self.game, &moves)
                && self.kept + actions.len() < self.line.len()
            {
                self.line.splice(self.kept.., actions);
            }
            self.count_search();
            self.beam = self.next_search();
        }
        self.beam.is_some()
    }

    /// The shortest line so far.
    pub fn line(&self) -> &[Action] {
        &self.line
    }

    fn count_search(&mut self) {
        self.searches_done += 1;
        if self.searches_done.is_multiple_of(ROUND.len()) {
            if self.length_before_round - self.line.len() < GOOD_SAVING {
                self.width *= 2;
            }
            self.length_before_round = self.line.len();
        }
    }

    fn next_search(&self) -> Option<BeamSearch> {
        let moves = self.line[self.kept..].iter().filter_map(|&action| free_move(self.game.rules(), action));
        let (layout, start) = pack(&self.game);
        let (mut state, mut cost) = (start, 0_u16);
        for chosen in moves.clone() {
            cost = cost.saturating_add(chosen.cost(&layout, &state));
            state.play(&layout, chosen);
        }
        if self.width > LAST_WIDTH || cost == 0 {
            return None;
        }
        let Attempt { move_price, suit_bonus, breadth } = ROUND[self.searches_done % ROUND.len()];
        let config = BeamConfig {
            move_price,
            diversity_penalty: DIVERSITY_PENALTY,
            cost_limit: Some(cost),
            ..BeamConfig::to_win(self.width * breadth)
        };
        let weights = Weights::with_noise(&mut Xoshiro256PlusPlus::seed_from_u64(self.searches_done as u64), NOISE);
        let guide = Guide::new(&layout, start, moves, suit_bonus);
        Some(BeamSearch::new(Evaluator::new(layout, weights), start, config).guided_by(guide))
    }
}
