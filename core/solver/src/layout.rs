use arrayvec::ArrayVec;
use forty_thieves_rules::RuleSet;

use crate::hash::scrambled;
use crate::packed_card::{PackedCard, SUITS};
use crate::stack::Stack;

/// The most cards that waste and stock hold together, in any game.
pub const TALON: usize = {
    let (mut most, mut index) = (0, 0);
    while index < RuleSet::ALL.len() {
        let rules = RuleSet::ALL[index];
        assert!(rules.rows() <= 4 && rules.stock_size() <= 96, "the solver has no room for this game");
        most = if rules.stock_size() > most { rules.stock_size() } else { most };
        index += 1;
    }
    most
};

/// Evaluations tell so many places of the talon apart. In a longer one, the deepest count as one *level*.
pub const LEVELS: usize = 64;

/// A bit for each place in the talon.
pub type Places = u128;

/// The first 64 places, which are all that most games have, and the rest.
#[allow(clippy::cast_possible_truncation)]
pub fn halves(places: Places) -> [u64; 2] {
    [places as u64, (places >> 64) as u64]
}

/// The waste from the bottom up, then the stock in drawing order.
pub type Talon = ArrayVec<PackedCard, TALON>;

/// What stays fixed during a search: the game, and the order of the cards that have not moved yet.
#[derive(Clone)]
pub struct Layout {
    pub rules: RuleSet,
    /// From the rules, which are slower to ask.
    pub moves_runs: bool,
    pub column_count: usize,
    pub talon: Talon,
    /// For each suit, a bit for each of its places in the talon.
    pub talon_of_suit: [Places; SUITS],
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
    pub fn new(rules: RuleSet, talon: Talon) -> Self {
        let mut layout = Self {
            rules,
            moves_runs: rules.moves_runs(),
            column_count: rules.column_count(),
            talon: Talon::new(),
            talon_of_suit: [0; SUITS],
            beds: [Bed::default(); Stack::BEDS],
            last_bed: Stack::FLOOR,
        };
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

    pub fn swap(&mut self, one: usize, other: usize) {
        for place in [one, other] {
            self.talon_of_suit[self.talon[place].suit()] ^= 1 << one ^ 1 << other;
        }
        self.talon.swap(one, other);
    }

    /// How many places the talon has beyond [`LEVELS`].
    #[allow(clippy::cast_possible_truncation)]
    pub fn excess(&self) -> u8 {
        self.talon.len().saturating_sub(LEVELS) as u8
    }

    /// A bit for the level of each of these places.
    pub fn levels(&self, places: Places) -> u64 {
        halves(places >> self.excess())[0] | u64::from(halves(places)[0] & !(u64::MAX << self.excess()) != 0)
    }

    /// The column that shows once `bed` is uncovered.
    pub fn uncovered(&self, bed: u8) -> Stack {
        self.beds[usize::from(bed)].uncovered
    }

    /// The floor and every other bed.
    pub fn beds(&self) -> impl Iterator<Item = u8> {
        Stack::FLOOR..=self.last_bed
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
