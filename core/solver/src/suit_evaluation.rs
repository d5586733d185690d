//! Evaluates one suit of a state, apart from the others.
//!
//! Cards are ordered by when they can be reached: the columns from the top down, then the stock, then the waste from
//! the top down. Of two twins, the earlier counts toward the suit's higher foundation and the later toward the lower,
//! which makes two *sequences* a suit. A card is *blocked* if a lower card of its sequence is reached after it; the
//! last such is its *blocker*. Its *parent* is the next card up. A *head* has its blocker in the waste and no parent to
//! sit on until then, so it needs a column to itself.

use std::array::from_fn;

use crate::layout::{LEVELS, Layout, halves};
use crate::packed_card::{KING, SUITS};
use crate::stack::Stack;
use crate::state::State;
use crate::weights::{Feature, Tapered, Weights};

// When a card is reached. Top runs come first.
const BASE_ON_FLOOR: u8 = 1;
const BASE_ON_BED: u8 = 2;
const PILED_ON_FLOOR: u8 = 3;
const PILED_ON_BED: u8 = 4;
/// Plus the number of runs on it beyond one.
const BURIED: u8 = 5;
/// Plus its place in the talon.
const STOCK: u8 = 32;
/// Plus its level in the talon, counted from the end.
const WASTE: u8 = 128;
const NEVER: u8 = u8::MAX;

/// For each moment in unwinding the waste, how many heads are waiting for their blockers.
pub type Crowd = [u8; LEVELS];

#[derive(Clone, Copy)]
pub struct SuitEvaluation {
    pub waste_crowd: Crowd,
    pub crowd: Crowd,
    pub value: Tapered,
}

impl SuitEvaluation {
    pub const BLANK: Self =
        Self { waste_crowd: [0; LEVELS], crowd: [0; LEVELS], value: Tapered { early: 0.0, late: 0.0 } };

    pub fn new(layout: &Layout, beds: &BedTimes, state: &State, suit: usize, weights: &Weights) -> Self {
        let times = times_reached(layout, beds, state, suit);
        let mut evaluation = Self::BLANK;
        for (sequence, height) in state.heights[suit].into_iter().rev().enumerate() {
            let mut blocker = 0;
            for rank in height + 1..=KING {
                let (time, above) = (times[sequence][usize::from(rank)], usize::from(rank) + 1);
                let card = Outstanding {
                    rank,
                    is_later: sequence == 1,
                    time,
                    blocker,
                    parent: times[sequence][above],
                    other_parent: times[1 - sequence][above],
                };
                card.features(|feature, amount| evaluation.value += weights[feature] * amount);
                if card.is_head() {
                    evaluation.add_head(time, blocker);
                }
                blocker = blocker.max(time);
            }
        }
        evaluation
    }

    fn add_head(&mut self, time: u8, blocker: u8) {
        let (started, ended) = (ones_from(time.saturating_sub(WASTE)), ones_from(blocker - WASTE));
        let add = |crowd: &mut Crowd| *crowd = from_fn(|now| crowd[now] + started[now] - ended[now]);
        add(&mut self.crowd);
        if time >= WASTE {
            add(&mut self.waste_crowd);
        }
    }
}

/// Zeros up to `first` and ones from there on, as a window on a table, which is quicker than working them out.
fn ones_from(first: u8) -> &'static [u8] {
    static STEP: [[u8; LEVELS]; 2] = [[0; LEVELS], [1; LEVELS]];
    &STEP.as_flattened()[LEVELS - usize::from(first)..][..LEVELS]
}

/// For each rank, and one past the King, when its first card is reached and when its second.
#[derive(Clone, Copy)]
struct Times([[u8; 16]; 2]);

impl Times {
    const NONE: Self = Self([[NEVER; 16]; 2]);

    fn note(&mut self, rank: u8, time: u8) {
        let [first, second] = self.0.each_mut().map(|times| &mut times[usize::from(rank % 16)]);
        (*first, *second) = (time.min(*first), time.max(*first));
    }

    #[inline]
    fn merged(self, Self([other_first, other_second]): &Self) -> Self {
        let Self([first, second]) = self;
        Self([
            from_fn(|rank| first[rank].min(other_first[rank])),
            from_fn(|rank| first[rank].max(other_first[rank]).min(second[rank]).min(other_second[rank])),
        ])
    }
}

/// When the cards of each bed are reached, by suit, which is the same whatever run lies on it.
pub struct BedTimes(Box<[[Times; SUITS]; Stack::BEDS]>);

impl BedTimes {
    pub fn new(layout: &Layout) -> Self {
        let mut beds = Box::new([[Times::NONE; SUITS]; Stack::BEDS]);
        for bed in layout.beds() {
            for (time, run) in (BURIED..).zip(layout.runs(layout.uncovered(bed))) {
                let times = &mut beds[usize::from(bed)][run.top().suit()];
                (0..run.length()).for_each(|under| times.note(run.top().rank() + under, time));
            }
        }
        Self(beds)
    }

    // Inlined, it loses its vector instructions.
    #[inline(never)]
    fn of(&self, state: &State, suit: usize) -> Times {
        let beds = state.stacks.iter().map(|stack| &self.0[usize::from(stack.bed())][suit % SUITS]);
        beds.fold(Times::NONE, Times::merged)
    }
}

/// For each sequence, when its cards are reached.
#[allow(clippy::cast_possible_truncation, reason = "places in the talon are below 96")]
fn times_reached(layout: &Layout, beds: &BedTimes, state: &State, suit: usize) -> [[u8; 16]; 2] {
    let mut times = beds.of(state, suit);
    for run in layout.columns(state).iter().filter(|stack| stack.top().suit() == suit && !stack.is_empty()) {
        let (piled, base) =
            if run.is_on_floor() { (PILED_ON_FLOOR, BASE_ON_FLOOR) } else { (PILED_ON_BED, BASE_ON_BED) };
        let base_rank = run.top().rank() + run.length() - 1;
        (run.top().rank()..base_rank).for_each(|rank| times.note(rank, piled));
        times.note(base_rank, base);
    }
    let excess = layout.excess();
    for (first, mut left) in [0, 64].into_iter().zip(halves(state.talon & layout.talon_of_suit[suit])) {
        while left != 0 {
            let place = first + left.trailing_zeros() as u8;
            left &= left - 1;
            let time = if place < state.cursor { WASTE + 63 - place.saturating_sub(excess) } else { STOCK + place };
            times.note(layout.talon[usize::from(place)].rank(), time);
        }
    }
    // Where one twin is home, the other is for the lower foundation.
    let ([lower, higher], Times([first, second])) = (state.heights[suit], &mut times);
    for rank in lower..higher {
        let above = usize::from((rank + 1) % 16);
        std::mem::swap(&mut first[above], &mut second[above]);
    }
    times.0
}

/// A card that is not home, and when it and its relatives are reached.
struct Outstanding {
    rank: u8,
    /// Whether it is for the suit's lower foundation.
    is_later: bool,
    time: u8,
    /// The last of the lower cards in its sequence.
    blocker: u8,
    parent: u8,
    other_parent: u8,
}

impl Outstanding {
    fn is_head(&self) -> bool {
        self.blocker.min(self.parent) > self.time.max(WASTE - 1)
    }

    /// Reports each feature with how much of it the card has.
    #[inline]
    fn features(&self, mut count: impl FnMut(Feature, f32)) {
        let Self { rank, is_later, time, blocker, parent, other_parent } = *self;
        let lowness = f32::from(KING - rank) / 12.0;
        let (is_head, by_waste, by_stock) = (self.is_head(), blocker >= WASTE, (STOCK..WASTE).contains(&blocker));
        let has_parent_on_top = parent.min(other_parent) < BURIED;
        count(Feature::Out, 1.0);
        count(Feature::OutLater, is_later.into());
        match time {
            WASTE.. => {
                count(Feature::InWaste, 1.0);
                count(Feature::LowInWaste, lowness);
                count(Feature::LaterInWaste, is_later.into());
                count(Feature::DeepInWaste, f32::from(time - WASTE) / 64.0);
                count(Feature::KingInWaste, (rank == KING).into());
                count(Feature::BlockedInWaste, (blocker > time).into());
                count(Feature::Blocker, (blocker < time && parent < time).into());
                if is_head {
                    count(Feature::HeadInWaste, 1.0);
                    count(Feature::HeadWithOtherParent, (other_parent < time).into());
                    count(Feature::HeadWait, f32::from(blocker - time) / 32.0);
                }
            }
            STOCK.. => {
                count(Feature::StockBlockedByWaste, by_waste.into());
                count(Feature::HeadInStock, is_head.into());
                count(Feature::StockUnblocked, (blocker < time).into());
                count(Feature::StockWithParent, (blocker > time && has_parent_on_top).into());
            }
            BURIED.. => {
                count(Feature::Buried, 1.0);
                count(Feature::LowBuried, lowness);
                count(Feature::DeeplyBuried, f32::from(time - BURIED));
                count(Feature::BuriedUnblocked, (blocker < STOCK).into());
                count(Feature::BuriedHead, is_head.into());
            }
            PILED_ON_BED => count(Feature::PiledOnBed, 1.0),
            PILED_ON_FLOOR => {}
            _ => {
                if time == BASE_ON_BED {
                    count(Feature::BedBlockedByWaste, by_waste.into());
                    count(Feature::BedBlockedByStock, by_stock.into());
                } else {
                    count(Feature::ClearedColumn, 1.0);
                    count(Feature::FloorBlockedByWaste, by_waste.into());
                    count(Feature::FloorBlockedByStock, by_stock.into());
                    count(Feature::LowOnFloor, lowness);
                }
                count(Feature::HeadOnTop, is_head.into());
                count(Feature::BaseWithParent, has_parent_on_top.into());
            }
        }
    }
}
