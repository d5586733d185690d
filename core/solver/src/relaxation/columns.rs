//! What is still fixed in the columns.

use forty_thieves_rules::RuleSet;

use super::cards::Cards;
use crate::layout::Layout;
use crate::packed_card::PackedCard;
use crate::stack::Stack;

/// A column has at most four runs.
const LEVELS: usize = 4;
const COLUMNS: usize = RuleSet::Classic.column_count();
const HALF: usize = COLUMNS / 2;
const HALF_STATES: usize = 1 << (2 * HALF);

/// For each column, in two bits, how many runs lie under its top one. A column with none is *cleared*.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub struct Depths(u32);

impl Depths {
    pub const COUNT: usize = HALF_STATES * HALF_STATES;

    pub fn index(self) -> usize {
        self.0 as usize
    }

    /// A resting state remembers this in a bit of its own, which must be off for any other use.
    pub fn with_spare_column(self, has_one: bool) -> Self {
        Self(self.0 & !(1 << 31) | u32::from(has_one) << 31)
    }

    fn of(self, column: usize) -> usize {
        self.index() >> (2 * column) & 3
    }
}

#[derive(Clone, Copy, Default)]
pub struct Fixed {
    pub cards: Cards,
    pub anchors: Cards,
    pub cleared: u8,
}

impl Fixed {
    fn and(self, other: Self) -> Self {
        let cleared = self.cleared + other.cleared;
        Self { cards: self.cards | other.cards, anchors: self.anchors | other.anchors, cleared }
    }
}

pub struct Columns {
    pub start: Depths,
    anchors: [[PackedCard; LEVELS]; COLUMNS],
    /// For every state of the left five columns, and of the right five.
    halves: [Vec<Fixed>; 2],
}

impl Columns {
    /// `claimed` has the cards that are fixed elsewhere, and gains these.
    #[allow(clippy::cast_possible_truncation)]
    pub fn new(layout: &Layout, stacks: &[Stack], claimed: &mut Cards) -> Self {
        let (mut start, mut anchors) = (0, [[PackedCard::default(); LEVELS]; COLUMNS]);
        let mut fixed = [[Fixed { cleared: 1, ..Fixed::default() }; LEVELS]; COLUMNS];
        for (column, &stack) in stacks.iter().enumerate() {
            let runs: Vec<Stack> = layout.runs(stack).collect();
            let mut cards = Cards::default();
            let mut unclaimed = Vec::new();
            for (depth, run) in runs.iter().rev().enumerate() {
                let base = run.top().raised(run.length() - 1);
                if depth == 0 {
                    unclaimed.push(base);
                } else {
                    let anchor = claimed.claim(base);
                    cards = unclaimed.drain(..).fold(cards | anchor, |cards, card| cards | claimed.claim(card));
                    anchors[column][depth] = base;
                    fixed[column][depth] = Fixed { cards, anchors: anchor, cleared: 0 };
                }
                unclaimed.extend((0..run.length() - 1).map(|ranks| run.top().raised(ranks)));
            }
            start |= u32::from(layout.depth(stack.bed())) << (2 * column);
        }
        let halves = [0, HALF].map(|first| {
            let of_columns = |depths: Depths| (0..HALF).map(move |at| fixed[first + at][depths.of(at)]);
            (0..HALF_STATES).map(|index| of_columns(Depths(index as u32)).fold(Fixed::default(), Fixed::and)).collect()
        });
        Self { start: Depths(start), anchors, halves }
    }

    #[inline]
    pub fn fixed(&self, depths: Depths) -> Fixed {
        self.halves[0][depths.index() % HALF_STATES].and(self.halves[1][depths.index() / HALF_STATES])
    }

    /// The depths after each move of an anchor that has its bit in `movable`.
    #[inline]
    pub fn digs(&self, depths: Depths, movable: u64) -> impl Iterator<Item = Depths> + use<> {
        // Without branches, which would be hard to predict. A cleared column has card 0, which is no card.
        let can_move = |column: usize| (movable & !1) >> self.anchors[column][depths.of(column)].bits() & 1 == 1;
        let mut left = (0..COLUMNS).fold(0_u32, |all, column| all | u32::from(can_move(column)) << (2 * column));
        std::iter::from_fn(move || {
            let lowest = left & left.wrapping_neg();
            left ^= lowest;
            (lowest != 0).then(|| Depths(depths.0 - lowest))
        })
    }
}
