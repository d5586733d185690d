//! Improves the weights by trial: simultaneous perturbation (SPSA).
//!
//! A trial searches one deal twice, with every weight perturbed at random one way and then the other. If only one of
//! the searches wins, the weights move a little toward it.

use std::fmt;

use forty_thieves_rules::Game;
use rand::{SeedableRng, rngs::Xoshiro256PlusPlus};

use super::deals::numbered_game;
use crate::beam::{BeamConfig, BeamSearch, Outcome};
use crate::evaluator::Evaluator;
use crate::pack::pack;
use crate::weights::{Feature, Tapered, Weights};

/// Far from the deals of the catalogue and the benchmark.
const FIRST_DEAL: u32 = 1 << 30;
const WIDTH: usize = 256;
const PERTURBATION: f32 = 0.07;
/// The share of a perturbation that the first deals keep.
const FIRST_RATE: f32 = 0.015;
/// Only deals on the edge of being won teach anything, so one of those gets more trials.
const MOST_TRIALS: usize = 12;
const TRIALS_AFTER_A_LESSON: usize = 3;

/// Tunes the weights, starting from those that ship. It displays as the rows of their table.
pub struct Tuner {
    weights: Weights,
    random: Xoshiro256PlusPlus,
    tried: u16,
    deals: u16,
}

impl Tuner {
    /// A tuner whose steps shrink to nothing over so many deals.
    pub fn new(deals: u16) -> Self {
        Self { weights: Weights::TUNED, random: Xoshiro256PlusPlus::seed_from_u64(0), tried: 0, deals }
    }

    /// Learns from one more deal, if any is left.
    pub fn try_deal(&mut self) {
        if self.tried == self.deals {
            return;
        }
        let rate = FIRST_RATE * f32::from(self.deals - self.tried) / f32::from(self.deals);
        let (_, game) = numbered_game(FIRST_DEAL + u32::from(self.tried));
        self.tried += 1;
        let mut last_trial = 0;
        for trial in 0..MOST_TRIALS {
            let perturbation = Weights::perturbation(&mut self.random, PERTURBATION);
            let [forward, backward] =
                [1.0, -1.0].map(|way| wins(&game, self.weights.clone().moved(&perturbation, way)));
            if forward != backward {
                self.weights = self.weights.clone().moved(&perturbation, if forward { rate } else { -rate });
                last_trial = trial + TRIALS_AFTER_A_LESSON;
            } else if trial == last_trial {
                break;
            }
        }
    }
}

fn wins(game: &Game, weights: Weights) -> bool {
    let (layout, start) = pack(game);
    let mut beam = BeamSearch::new(Evaluator::new(layout, weights), start, BeamConfig::to_win(WIDTH));
    matches!(beam.run(&mut { usize::MAX }), Some(Outcome::Won(_)))
}

impl fmt::Display for Tuner {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        let row = |&feature: &Feature| {
            let Tapered { early, late } = self.weights[feature];
            format!("{feature:?} = {early:.2}, {late:.2};")
        };
        out.write_str(&Feature::ALL.iter().map(row).collect::<Vec<_>>().join("\n"))
    }
}
