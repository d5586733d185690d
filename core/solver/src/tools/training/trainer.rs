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
/// The first games are all under Points, since a network that never wins learns nothing under Classic.
const WARM_UP: u32 = 4_000;
const POINTS_SHARE: f32 = 0.2;
/// λ falls from 1 over the first games, while the network's own estimates are worth little.
const LAMBDA_GAMES: f32 = 150_000.0;
const LAST_LAMBDA: f32 = 0.55;
/// Widths and rates change evenly over so many games, from the first of each pair to the second.
const SCHEDULE_GAMES: u32 = 800_000;
const WIDTHS: [f32; 2] = [10.0, 40.0];
const RATES: [f32; 2] = [0.0012, 0.000_03];

/// Trains a network from nothing. `on_round` is given the games played so far.
pub fn learn(games: u32, mut on_round: impl FnMut(u32)) -> Network {
    let mut random = Xoshiro256PlusPlus::seed_from_u64(0);
    let mut optimizer = Optimizer::new(random_network(&mut random));
    let mut replay: Vec<Sample> = Vec::new();
    let mut samples = 0;
    for first in (0..games).step_by(ROUND as usize) {
        let progress = first.min(SCHEDULE_GAMES) as f32 / SCHEDULE_GAMES as f32;
        let scheduled = |[start, end]: [f32; 2]| start + (end - start) * progress;
        let (width, lambda) = (scheduled(WIDTHS) as usize, LAST_LAMBDA.max(1.0 - first as f32 / LAMBDA_GAMES));
        let (end, samples_before) = (games.min(first.saturating_add(ROUND)), samples);
        let mut search = TurnSearch::new(optimizer.network(), Layout::new(RuleSet::Classic, Talon::new()));
        for game in first..end {
            let is_points = game < WARM_UP || random.random::<f32>() < POINTS_SHARE;
            let rules = if is_points { RuleSet::Points } else { RuleSet::Classic };
            let (layout, start) = random_start(&mut random);
            search.set_layout(layout);
            for sample in self_play(&mut search, start, Settings { rules, width, lambda }, &mut random) {
                match replay.get_mut(samples % REPLAY_SIZE) {
                    Some(oldest) => *oldest = sample,
                    None => replay.push(sample),
                }
                samples += 1;
            }
        }
        for _ in 0..((samples - samples_before) * REPLAYS).div_ceil(BATCH) {
            let batch = (0..BATCH).map(|_| &replay[random.random_range(0..replay.len() as u32) as usize]);
            optimizer.learn(batch, scheduled(RATES));
        }
        on_round(end);
    }
    optimizer.network().clone()
}
