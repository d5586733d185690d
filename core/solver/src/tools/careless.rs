//! A careless player, who looks no further than the next move, never undoes, and now and then moves at random.

use std::ops::Range;

use rand::{Rng, RngExt, SeedableRng, rngs::Xoshiro256PlusPlus, seq::IndexedRandom};

use super::deals::numbered_game;
use crate::layout::Layout;
use crate::movegen::{MoveSet, Moves, moves};
use crate::moves::Move;
use crate::pack::pack;
use crate::state::State;

/// One move in so many is any legal one.
const MOVES_A_SLIP: u32 = 10;
/// A deal that is chosen on these games was lucky in them, so it must be measured on others.
const CHOOSING_SEEDS: Range<u64> = 0..400;

/// The wins in 400 games, or until the losses outnumber them. Nearly every deal is dropped after one game.
pub fn wins_while_ahead(deal: u32) -> usize {
    let (mut wins, mut losses) = (0, 0);
    for is_won in games(deal, CHOOSING_SEEDS) {
        *(if is_won { &mut wins } else { &mut losses }) += 1;
        if losses > wins {
            break;
        }
    }
    wins
}

/// The wins in one game for each seed.
pub fn wins_in(deal: u32, seeds: Range<u64>) -> usize {
    games(deal, seeds).filter(|&is_won| is_won).count()
}

fn games(deal: u32, seeds: Range<u64>) -> impl Iterator<Item = bool> {
    let (layout, start) = pack(&numbered_game(deal).1);
    seeds.map(move |seed| wins(&layout, start, &mut Xoshiro256PlusPlus::seed_from_u64(seed)))
}

/// Plays one game. Of the stock, the player knows only whether it is empty.
fn wins(layout: &Layout, mut state: State, random: &mut impl Rng) -> bool {
    state.settle(layout);
    while !state.is_won() {
        state.just_drew = false;
        let legal = moves(layout, &state, MoveSet::Free);
        let Some(best) = legal.iter().filter_map(|&option| habit(&state, option)).min() else { return false };
        let slips = random.random_ratio(1, MOVES_A_SLIP);
        let options: Moves = legal.into_iter().filter(|&option| slips || habit(&state, option) == Some(best)).collect();
        let Some(&chosen) = options.choose(random) else { return false };
        state = state.after(layout, chosen);
    }
    true
}

/// What the player does, the first choice first.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Habit {
    SendHome,
    BuildWithRun,
    BuildFromWaste,
    FillFromWaste,
    FillWithRun,
    Draw,
}

/// There is none for splitting a run, which only a slip does.
fn habit(state: &State, option: Move) -> Option<Habit> {
    let stack = |column: u8| state.stacks[usize::from(column)];
    match option {
        Move::WasteHome | Move::ColumnHome { .. } => Some(Habit::SendHome),
        Move::WasteToColumn { to } if stack(to).is_empty() => Some(Habit::FillFromWaste),
        Move::WasteToColumn { .. } => Some(Habit::BuildFromWaste),
        Move::Run { from, count, .. } if count < stack(from).length() => None,
        Move::Run { to, .. } if stack(to).is_empty() => Some(Habit::FillWithRun),
        Move::Run { .. } => Some(Habit::BuildWithRun),
        Move::Draw => Some(Habit::Draw),
        Move::Refresh | Move::TakeBack { .. } => None,
    }
}

#[cfg(test)]
mod tests;
