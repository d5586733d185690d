use forty_thieves_rules::Card;

pub const SUITS: usize = 4;
pub const KING: u8 = 13;

/// A card in six bits: the suit above the rank.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct PackedCard(u8);

impl PackedCard {
    pub const BITS: u32 = 6;

    #[allow(clippy::cast_possible_truncation)]
    pub fn new(suit: usize, rank: u8) -> Self {
        Self((suit as u8) << 4 | rank)
    }

    /// The card in the lowest six of these bits.
    pub fn from_bits(bits: u16) -> Self {
        Self((bits & 0x3f) as u8)
    }

    pub fn bits(self) -> u8 {
        self.0
    }

    pub fn suit(self) -> usize {
        usize::from(self.0 >> 4) % SUITS
    }

    pub fn rank(self) -> u8 {
        self.0 & 0xf
    }

    /// The card so many ranks up. Just above a King lies a value that no card has.
    pub fn raised(self, ranks: u8) -> Self {
        Self(self.0 + ranks)
    }
}

impl From<Card> for PackedCard {
    fn from(card: Card) -> Self {
        Self::new(card.suit as usize, card.rank as u8)
    }
}
