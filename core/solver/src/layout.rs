use arrayvec::ArrayVec;

use crate::hash::scrambled;
use crate::packed_card::{PackedCard, SUITS};
use crate::stack::Stack;

/// The most cards that waste and stock hold together.
pub const TALON: usize = 64;

/// The waste from the bottom up, then the stock in drawing order.
pub type Talon = ArrayVec<PackedCard, TALON>;

/// What stays fixed during a search: the order of the cards that have not moved yet.
#[derive(Clone)]
pub struct Layout {
    pub talon: Talon,
    /// For each suit, a bit for each of its places in the talon.
    pub talon_of_suit: [u64; SUITS],
    beds: [Bed; Stack::BEDS],
    last_bed: u8,
}

/// What lies under a column's top run.
#[derive(Clone, Copy, Default)]
struct Bed {
    /// The column that shows once it is uncovered.
    uncovered: Stack,
    /// How many runs it consists of.
    depth: u8,
    /// For each suit, a hash of its cards here and of how deep they lie.
    keys: [u32; SUITS],
}

impl Layout {
    /// A layout with no bed but the floor.
    pub fn new(talon: Talon) -> Self {
        let beds = [Bed::default(); Stack::BEDS];
        let mut layout = Self { talon: Talon::new(), talon_of_suit: [0; SUITS], beds, last_bed: Stack::FLOOR };
        layout.set_talon(talon);
        layout
    }

    /// Makes a column into a bed for another run, and gives the bed's number.
    pub fn add_bed(&mut self, uncovered: Stack) -> u8 {
        let mut keys = [0; SUITS];
        for (depth, run) in (1..).zip(self.runs(uncovered)) {
            keys[run.top().suit()] ^= scrambled(depth << 16 | u64::from(run.bits()));
        }
        self.last_bed += 1;
        self.beds[usize::from(self.last_bed)] = Bed { uncovered, depth: self.depth(uncovered.bed()) + 1, keys };
        self.last_bed
    }

    pub fn set_talon(&mut self, talon: Talon) {
        self.talon_of_suit = [0; SUITS];
        for (place, card) in talon.iter().enumerate() {
            self.talon_of_suit[card.suit()] |= 1 << place;
        }
        self.talon = talon;
    }

    /// The column that shows once `bed` is uncovered.
    pub fn uncovered(&self, bed: u8) -> Stack {
        self.beds[usize::from(bed)].uncovered
    }

    /// How many runs `bed` consists of.
    pub fn depth(&self, bed: u8) -> u8 {
        self.beds[usize::from(bed)].depth
    }

    /// For each suit, a hash of its cards in `bed`.
    pub fn bed_keys(&self, bed: u8) -> [u32; SUITS] {
        self.beds[usize::from(bed)].keys
    }

    /// The runs of a column, from the top down.
    pub fn runs(&self, stack: Stack) -> impl Iterator<Item = Stack> {
        std::iter::successors(Some(stack), |run| Some(self.uncovered(run.bed()))).take_while(|run| !run.is_empty())
    }
}
