use forty_thieves_rules::Column;

use crate::packed_card::PackedCard;

const LENGTH_SHIFT: u32 = PackedCard::BITS;
const BED_SHIFT: u32 = LENGTH_SHIFT + 4;

/// A column in 16 bits: its top card, the length of its top run, and the bed that the run lies on.
///
/// A bed is what is left of a column that the search began with; the layout numbers them.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Stack(u16);

impl Stack {
    pub const EMPTY: Self = Self(0);
    /// A column that the game lacks. It is not empty, yet has no card, and its top is no card's parent.
    pub const ABSENT: Self = Self(0xf);
    /// The bed of a run with no card under it.
    pub const FLOOR: u8 = 0;
    /// The floor, and at most three beds for each column, rounded up so that no number needs a check.
    pub const BEDS: usize = (1 + 3 * Column::MOST).next_power_of_two();
    pub const RUNS: usize = 1 << BED_SHIFT;

    pub fn new(top: PackedCard, length: u8, bed: u8) -> Self {
        Self(u16::from(top.bits()) | u16::from(length) << LENGTH_SHIFT | u16::from(bed) << BED_SHIFT)
    }

    pub fn bits(self) -> u16 {
        self.0
    }

    pub fn is_empty(self) -> bool {
        self == Self::EMPTY
    }

    pub fn top(self) -> PackedCard {
        PackedCard::from_bits(self.0)
    }

    pub fn length(self) -> u8 {
        (self.0 >> LENGTH_SHIFT & 0xf) as u8
    }

    pub fn bed(self) -> u8 {
        (self.0 >> BED_SHIFT) as u8
    }

    /// The run alone, as a number below [`Self::RUNS`].
    pub const fn run(self) -> usize {
        self.0 as usize % Self::RUNS
    }

    pub fn is_on_floor(self) -> bool {
        self.bed() == Self::FLOOR
    }

    /// With the run extended by `count` cards, down to `top`.
    pub fn with(self, top: PackedCard, count: u8) -> Self {
        Self::new(top, self.length() + count, self.bed())
    }

    /// With `count` cards off the run, unless they are all of it.
    pub fn without(self, count: u8) -> Option<Self> {
        (count < self.length()).then(|| Self::new(self.top().raised(count), self.length() - count, self.bed()))
    }
}
