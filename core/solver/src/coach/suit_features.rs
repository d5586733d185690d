//! What the network is told about one suit. Nothing here depends on the order of the stock.
//!
//! The words *sequence*, *blocker*, *parent* and *head* are those of `suit_evaluation.rs`, except that all stock cards
//! are reached at the same time.

use arrayvec::ArrayVec;
use forty_thieves_rules::Column;

use super::block::Block;
use super::counters::Counters;
use crate::layout::Layout;
use crate::packed_card::KING;
use crate::state::State;

/// Rank, sequence, and where the card lies.
const PLACE: Block<3> = Block::new(0, [13, 2, 20]);
/// The card's kind of place, and the zones of its blocker, its parent and its parent's twin.
const RELATIVES: Block<4> = Block::new(PLACE.end(), [KINDS, 5, ZONES, ZONES]);
/// The card's kind of place, its sequence, and how many lower cards of that are in the stock, the waste and buried.
const WAY_HOME: Block<5> = Block::new(RELATIVES.end(), [KINDS, 2, 4, 4, 3]);
/// For the last card of a column: whether its run lies on a bed, and the zones of the two cards that build on it.
const CHILDREN: Block<3> = Block::new(WAY_HOME.end(), [2, ZONES, ZONES]);
#[cfg(feature = "tools")]
pub const PLACE_INPUTS: usize = PLACE.end();
pub const SUIT_INPUTS: usize = CHILDREN.end();

const KINDS: usize = 6;
const ZONES: usize = 6;
/// Five classes of how far a card is from home, by four of where its nearer parent is.
pub const MOBILITIES: usize = 5 * PARENT_CLASSES;
pub const PARENT_CLASSES: usize = 4;

/// The inputs that are on: three for each card, and one for each column.
pub type SuitInputs = ArrayVec<u16, { 3 * 26 + Column::MOST }>;

/// Where a card lies. Cards that are reached sooner come first.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Spot(u8);

impl Spot {
    // The eight spots in a top run are sums of these three.
    const ON_BED: u8 = 1;
    const BASE: u8 = 2;
    const COVERED: u8 = 4;
    /// Plus two for each run on it beyond one, and one if it is in the bottom run.
    const BURIED: u8 = 8;
    const STOCK: u8 = 14;
    /// Plus the number of its suit's cards above it.
    const WASTE: u8 = 15;
    const HOME: Self = Self(u8::MAX);

    fn is_in_waste(self) -> bool {
        self.0 >= Self::WASTE && self != Self::HOME
    }

    /// The base of a top run on the floor or on a bed, higher in a top run, buried, the stock, or the waste.
    fn kind(self) -> usize {
        match self.0 {
            Self::WASTE.. => 5,
            Self::STOCK => 4,
            Self::BURIED.. => 3,
            top if top & Self::BASE == 0 => 2,
            top => usize::from(top & Self::ON_BED),
        }
    }

    /// A top run, buried, the stock, the waste before or after `other`, or home.
    fn zone(self, other: Self) -> usize {
        let borders = [Self::BURIED, Self::STOCK, Self::WASTE, other.0.clamp(Self::WASTE, u8::MAX - 1), u8::MAX];
        borders.into_iter().map(|border| usize::from(self.0 >= border)).sum()
    }

    /// Deep places in the waste share a number.
    fn number(self) -> usize {
        usize::from(self.0 - u8::from(self.0 > Self::WASTE + 3))
    }
}

/// What the features of the whole table need to know of a suit.
#[derive(Clone, Copy, Default)]
pub struct SuitSummary {
    /// For each level of the waste, how many heads are waiting when it is reached.
    pub crowd: Counters,
    /// The same, of the heads that come from the waste.
    pub waste_crowd: Counters,
    /// By rank, how easily a card gets out of the way: a number below [`MOBILITIES`].
    pub mobility: [u8; 16],
    /// How many stock cards would go home or build if they were drawn now.
    pub playable_draws: u8,
}

/// Lists the inputs that are on for `suit`.
#[inline]
#[allow(clippy::cast_possible_truncation, reason = "mobilities are below 20")]
pub fn suit_features(layout: &Layout, state: &State, suit: usize, inputs: &mut SuitInputs) -> SuitSummary {
    let mut on = |input| inputs.push(input);
    let (spots, waste_levels) = locate(layout, state, suit);
    let places_above = |spot: Spot| !1 << waste_levels[usize::from(spot.0 - Spot::WASTE)];
    let mut summary = SuitSummary::default();
    // The higher foundation's sequence comes last, so that a rank's mobility is that of its better placed twin.
    for (sequence, height) in [1, 0].into_iter().zip(state.heights[suit]) {
        let mut blocker = Spot(0);
        let mut lower_cards = [0; KINDS];
        for rank in usize::from(height) + 1..=usize::from(KING) {
            let (spot, parents) = (spots[rank][sequence], spots[rank + 1]);
            let (parent, nearer_parent) = (parents[sequence], parents[0].min(parents[1]));
            let [.., buried, in_stock, in_waste] = lower_cards;
            on(PLACE.at([rank - 1, sequence, spot.number()]));
            on(RELATIVES.at([spot.kind(), blocker.zone(spot), parent.zone(spot), parents[1 - sequence].zone(spot)]));
            on(WAY_HOME.at([spot.kind(), sequence, in_stock, in_waste, buried]));
            if spot.0 < Spot::COVERED {
                let [first, second] = spots[rank - 1].map(|child| child.zone(Spot(Spot::WASTE + 1)));
                on(CHILDREN.at([usize::from(spot.0 & Spot::ON_BED), first, second]));
            }

            if blocker.min(parent) > spot.max(Spot(Spot::STOCK)) {
                let mut waiting = places_above(blocker);
                if spot.is_in_waste() {
                    waiting &= !places_above(spot);
                    summary.waste_crowd.increment(waiting);
                }
                summary.crowd.increment(waiting);
            }
            let distance = match (in_waste, in_stock) {
                (0, 0) => buried.min(1),
                (0, 1) => 2,
                (0, _) => 3,
                _ => 4,
            };
            summary.mobility[rank] = (distance * PARENT_CLASSES + nearer_parent.zone(spot).min(3)) as u8;
            let goes_home = state.heights[suit].contains(&(rank as u8 - 1));
            summary.playable_draws += u8::from(spot.0 == Spot::STOCK && (goes_home || nearer_parent.0 < Spot::COVERED));

            blocker = blocker.max(spot);
            lower_cards[spot.kind()] += 1;
        }
    }
    summary
}

/// The spots of each rank's cards by sequence, and the suit's levels in the waste from the top down.
#[inline]
#[allow(clippy::cast_possible_truncation, reason = "places in the talon are below 96")]
fn locate(layout: &Layout, state: &State, suit: usize) -> ([[Spot; 2]; 16], ArrayVec<u8, 26>) {
    let mut spots = [[Spot::HOME; 2]; 16];
    let mut note = |rank: u8, spot: u8| {
        let twins = &mut spots[usize::from(rank % 16)];
        *twins = [twins[0].min(Spot(spot)), twins[0].max(Spot(spot))];
    };
    for &stack in layout.columns(state) {
        for (over, run) in (0..).zip(layout.runs(stack)).filter(|(_, run)| run.top().suit() == suit) {
            for under in 0..run.length() {
                let spot = if over == 0 {
                    Spot::ON_BED * u8::from(!run.is_on_floor())
                        + Spot::BASE * u8::from(under + 1 == run.length())
                        + Spot::COVERED * u8::from(under > 0)
                } else {
                    Spot::BURIED + 2 * (over - 1) + u8::from(run.is_on_floor())
                };
                note(run.top().rank() + under, spot);
            }
        }
    }
    let mut waste_levels = ArrayVec::new();
    let mut left = state.talon & layout.talon_of_suit[suit];
    while let Some(place) = left.checked_ilog2() {
        left ^= 1 << place;
        let rank = layout.talon[place as usize].rank();
        if place < state.cursor.into() {
            note(rank, Spot::WASTE + waste_levels.len() as u8);
            waste_levels.push((place as u8).saturating_sub(layout.excess()));
        } else {
            note(rank, Spot::STOCK);
        }
    }
    // Where one twin is home, the other is for the lower foundation.
    let [lower, higher] = state.heights[suit].map(usize::from);
    spots[lower + 1..=higher].iter_mut().for_each(|twins| twins.reverse());
    (spots, waste_levels)
}
