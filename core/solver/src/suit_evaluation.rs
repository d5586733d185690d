//! Evaluates one suit of a state, apart from the others.
//!
//! Cards are ordered by when they can be reached: the columns from the top down, then the stock, then the waste from
//! the top down. Of two twins, the earlier counts toward the suit's higher foundation and the later toward the lower,
//! which makes two *sequences* a suit. A card is *blocked* if a lower card of its sequence is reached after it; the
//! last such is its *blocker*. Its *parent* is the next card up. A *head* has its blocker in the waste and no parent to
//! sit on until then, so it needs a column to itself.

use crate::layout::{LEVELS, Layout};
use crate::packed_card::KING;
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

    pub fn new(layout: &Layout, state: &State, suit: usize, weights: &Weights) -> Self {
        let times = times_reached(layout, state, suit);
        let mut evaluation = Self::BLANK;
        for (sequence, height) in state.heights[suit].into_iter().rev().enumerate() {
            let mut blocker = 0;
            for rank in height + 1..=KING {
                let (time, parents) = (times[usize::from(rank)][sequence], times[usize::from(rank) + 1]);
                let card = Outstanding {
                    rank,
                    is_later: sequence == 1,
                    time,
                    blocker,
                    parent: parents[sequence],
                    other_parent: parents[1 - sequence],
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
        let add = |crowd: &mut Crowd| *crowd = std::array::from_fn(|now| crowd[now] + started[now] - ended[now]);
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

/// For each rank, and one past the King, when each sequence's card is reached.
#[allow(clippy::cast_possible_truncation, reason = "places in the talon are below 96")]
fn times_reached(layout: &Layout, state: &State, suit: usize) -> [[u8; 2]; 16] {
    let mut times = [[NEVER; 2]; 16];
    let mut note = |rank: u8, time: u8| {
        let twins = &mut times[usize::from(rank % 16)];
        *twins = [twins[0].min(time), twins[0].max(time)];
    };
    for &stack in layout.columns(state) {
        for (over, run) in (0..).zip(layout.runs(stack)).filter(|(_, run)| run.top().suit() == suit) {
            let (piled, base) = match over {
                0 if run.is_on_floor() => (PILED_ON_FLOOR, BASE_ON_FLOOR),
                0 => (PILED_ON_BED, BASE_ON_BED),
                _ => (BURIED + over - 1, BURIED + over - 1),
            };
            let base_rank = run.top().rank() + run.length() - 1;
            (run.top().rank()..base_rank).for_each(|rank| note(rank, piled));
            note(base_rank, base);
        }
    }
    let mut left = state.talon & layout.talon_of_suit[suit];
    while left != 0 {
        let place = left.trailing_zeros() as u8;
        left &= left - 1;
        let time =
            if place < state.cursor { WASTE + 63 - place.saturating_sub(layout.excess()) } else { STOCK + place };
        note(layout.talon[usize::from(place)].rank(), time);
    }
    // Where one twin is home, the other is for the lower foundation.
    let [lower, higher] = state.heights[suit].map(usize::from);
    times[lower + 1..=higher].iter_mut().for_each(|twins| twins.reverse());
    times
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
