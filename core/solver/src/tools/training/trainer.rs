//! The loop of self-play and learning.
#![allow(clippy::cast_precision_loss, clippy::cast_possible_truncation, clippy::cast_sign_loss)]

use forty_thieves_rules::RuleSet;
use rand::{RngExt, SeedableRng, rngs::Xoshiro256PlusPlus};

use super::gradient::Sample;
use super::optimizer::{Optimizer, random_network};
use super::self_play::{Settings, self_play};
use super::starts::random_start;
use crate::coach::network::Network;
use crate::coach::turn::TurnSearch;
use crate::layout::{Layout, Talon};

/// Games between two spells of learning.
const ROUND: u32 = 32;
const BATCH: usize = 512;
/// Batches are drawn from this many of the latest samples, each twice on average.
const REPLAY_SIZE: usize = 1 << 17;
const REPLAYS: usize = 2;
/// The share of games that are played to the end, and under Points if they can be.
const PLAYED_OUT: f32 = 0.2;
const LAST_LAMBDA: f32 = 0.55;

#[derive(Clone, Copy)]
pub struct Schedule {
    pub games: u32,
    /// The first games are all played out, since a network that expects no win learns none.
    pub warm_up: u32,
    /// λ falls from 1 by one in so many games, while the network's own estimates are worth little.
    pub lambda_games: f32,
    /// These change evenly over the games, from the first of each pair to the second.
    pub widths: [f32; 2],
    pub rates: [f32; 2],
}

impl Schedule {
    const FROM_NOTHING: Self = Self {
        games: 600_000,
        warm_up: 4_000,
        lambda_games: 150_000.0,
        widths: [10.0, 40.0],
        rates: [0.0012, 0.000_03],
    };
    const FROM_CLASSIC: Self = Self {
        games: 100_000,
        warm_up: 3_000,
        lambda_games: 40_000.0,
        widths: [20.0, 40.0],
        rates: [0.0006, 0.000_03],
    };

    pub fn of(rules: RuleSet) -> Self {
        if rules.is_forty_thieves() { Self::FROM_NOTHING } else { Self::FROM_CLASSIC }
    }
}

/// Trains a network for a game, from `start` or from nothing. `on_round` is given the games played so far.
pub fn learn(game: RuleSet, start: Option<Network>, schedule: Schedule, mut on_round: impl FnMut(u32)) -> Network {
    let Schedule { games, warm_up, lambda_games, widths, rates } = schedule;
    let mut random = Xoshiro256PlusPlus::seed_from_u64(0);
    let mut optimizer = Optimizer::new(start.unwrap_or_else(|| random_network(&mut random)));
    let mut replay: Vec<Sample> = Vec::new();
    let mut samples = 0;
    for first in (0..games).step_by(ROUND as usize) {
        let progress = first as f32 / games as f32;
        let scheduled = |[start, end]: [f32; 2]| start + (end - start) * progress;
        let (width, lambda) = (scheduled(widths) as usize, LAST_LAMBDA.max(1.0 - first as f32 / lambda_games));
        let (end, samples_before) = (games.min(first.saturating_add(ROUND)), samples);
        let mut search = TurnSearch::new(optimizer.network(), Layout::new(game, Talon::new()));
        for number in first..end {
            let is_played_out = number < warm_up || random.random::<f32>() < PLAYED_OUT;
            let rules = if is_played_out && game.is_forty_thieves() { RuleSet::Points } else { game };
            let settings = Settings { rules, may_break_off: !is_played_out, width, lambda };
            let (layout, start) = random_start(game, &mut random);
            search.set_layout(layout);
            for sample in self_play(&mut search, start, settings, &mut random) {
                match replay.get_mut(samples % REPLAY_SIZE) {
                    Some(oldest) => *oldest = sample,
                    None => replay.push(sample),
                }
                samples += 1;
            }
        }
        for _ in 0..((samples - samples_before) * REPLAYS).div_ceil(BATCH) {
            let batch = (0..BATCH).map(|_| &replay[random.random_range(0..replay.len() as u32) as usize]);
            optimizer.learn(batch, scheduled(rates));
        }
        on_round(end);
    }
    optimizer.network().clone()
}
