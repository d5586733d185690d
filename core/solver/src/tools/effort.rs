//! Measures a puzzle by how many positions it takes to solve by trial and error.

use std::collections::{BTreeSet, BinaryHeap};

use forty_thieves_rules::Game;
use rand::{Rng, RngExt, SeedableRng, rngs::Xoshiro256PlusPlus};

use crate::layout::Layout;
use crate::movegen::{MoveSet, moves};
use crate::pack::pack;
use crate::state::State;

const TRIES: u8 = 9;
/// A try ends here, solved or not.
pub const MOST_EFFORT: u16 = 20_000;
/// What a card home, off the waste or uncovered is worth to the solver, whose judgement is off by up to as much.
const CARD: i32 = 100;

/// The geometric mean of several tries.
#[allow(clippy::cast_possible_truncation, clippy::cast_sign_loss)]
pub fn effort(game: &Game) -> u16 {
    let (layout, mut start) = pack(game);
    start.settle(&layout);
    let tries = (0..TRIES).map(|seed| one_try(&layout, start, &mut Xoshiro256PlusPlus::seed_from_u64(seed.into())));
    let logarithms: f64 = tries.map(|positions| libm::log(positions.into())).sum();
    libm::round(libm::exp(logarithms / f64::from(TRIES))) as u16
}

/// Always goes on from the best-looking position so far, as a person with a perfect memory and free undo might.
fn one_try(layout: &Layout, start: State, random: &mut impl Rng) -> u16 {
    let (mut states, mut seen, mut open) = (vec![start], BTreeSet::new(), BinaryHeap::from([(0, 0)]));
    for positions in 1..MOST_EFFORT {
        let Some((_, index)) = open.pop() else { break };
        let state = states[index];
        for chosen in moves(layout, &state, MoveSet::Free) {
            let mut next = state.after(layout, chosen);
            if next.is_won() {
                return positions;
            }
            next.stacks[..layout.rules.column_count()].sort_unstable();
            if seen.insert((next.talon, next.stacks)) {
                open.push((looks(layout, &next) + random.random_range(0..CARD), states.len()));
                states.push(next);
            }
        }
    }
    MOST_EFFORT
}

/// What anyone can see at a glance. It knows nothing of which cards block which.
fn looks(layout: &Layout, state: &State) -> i32 {
    let buried: u8 = state.stacks.iter().map(|stack| layout.depth(stack.bed())).sum();
    let (good, waste) = (state.cards_home() + state.empty_columns(), state.talon.count_ones().cast_signed());
    CARD * (i32::from(good) - i32::from(buried) - waste)
}
