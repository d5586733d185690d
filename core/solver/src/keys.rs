//! Hashes of a state. None depends on the order of the columns.

use crate::hash::{SALTS, folded_product, scrambled};
use crate::layout::{Layout, Places, halves};
use crate::packed_card::SUITS;
use crate::stack::Stack;
use crate::state::State;

/// A hash of each run, on the floor and on a bed.
static RUN_KEYS: [[u32; 2]; Stack::RUNS] = {
    let mut keys = [[0; 2]; Stack::RUNS];
    let mut run = 0;
    while run < Stack::RUNS {
        keys[run] = [scrambled(run as u64 * 2), scrambled(run as u64 * 2 + 1)];
        run += 1;
    }
    keys[Stack::ABSENT.run()] = [0; 2];
    keys
};

/// Masks, which let the compiler add to all four suits' hashes at once.
const ONLY_SUIT: [[u32; SUITS]; SUITS] = [[!0, 0, 0, 0], [0, !0, 0, 0], [0, 0, !0, 0], [0, 0, 0, !0]];

pub struct Keys {
    /// For each suit, of all that its evaluation depends on.
    pub suits: [u32; SUITS],
    /// Of the cards that have not moved yet. States that share it differ only in how the others are arranged.
    pub family: u32,
    pub whole: u32,
}

impl Keys {
    #[inline]
    pub fn of(layout: &Layout, state: &State) -> Self {
        let stock = state.stock();
        Self::with_talon(layout, state, |places| (state.talon & places, (stock & places).trailing_zeros()))
    }

    /// Those of the suits hold however the stock is ordered, and whichever card of it was drawn last.
    #[inline]
    pub fn blind(layout: &Layout, state: &State) -> Self {
        let waste = state.waste();
        Self::with_talon(layout, state, |places| {
            let top = (waste & places).checked_ilog2().map_or(0, |place| layout.talon[place as usize].rank());
            (waste & places, top.into())
        })
    }

    /// Given a suit's places in the talon, `describe` gives those that count, and eight bits more.
    #[inline]
    fn with_talon(layout: &Layout, state: &State, describe: impl Fn(Places) -> (Places, u32)) -> Self {
        let (mut beds, mut runs, mut pairings) = ([0_u32; SUITS], [0_u32; SUITS], 0_u32);
        // A loop of fixed length is quicker, though some columns may be absent.
        for stack in state.stacks {
            let run = RUN_KEYS[stack.run()][usize::from(!stack.is_on_floor())];
            runs = added(runs, ONLY_SUIT[stack.top().suit()].map(|mask| run & mask));
            beds = added(beds, layout.bed_keys(stack.bed()));
            pairings = pairings.wrapping_add(run.wrapping_mul(stack.bed().into()));
        }
        let elsewhere = std::array::from_fn(|suit| {
            let (places, more) = describe(layout.talon_of_suit[suit]);
            let heights = u64::from(u16::from_le_bytes(state.heights[suit]));
            hash_of(places, u64::from(state.passes_left) << 24 | heights << 8 | u64::from(more))
        });
        let suits = added(added(beds, runs), elsewhere);
        Self {
            suits,
            family: beds.into_iter().fold(hash_of(state.talon, 0), u32::wrapping_add),
            whole: suits.into_iter().fold(pairings, u32::wrapping_add),
        }
    }
}

/// Of some of the talon's 96 places at most, and 32 bits more.
#[inline]
fn hash_of(places: Places, more: u64) -> u32 {
    let [low, high] = halves(places);
    folded_product(low ^ SALTS[0], (high << 32 | more) ^ SALTS[1])
}

#[inline]
fn added(left: [u32; SUITS], right: [u32; SUITS]) -> [u32; SUITS] {
    std::array::from_fn(|suit| left[suit].wrapping_add(right[suit]))
}
