use std::fmt;

/// A suit, in the order of a new pack.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[allow(missing_docs)]
pub enum Suit {
    Clubs,
    Spades,
    Hearts,
    Diamonds,
}

impl Suit {
    /// Every suit, in the order of a new pack.
    pub const ALL: [Self; 4] = [Self::Clubs, Self::Spades, Self::Hearts, Self::Diamonds];

    fn letter(self) -> char {
        ['C', 'S', 'H', 'D'][self as usize]
    }

    pub(crate) fn from_char(sign: char) -> Option<Self> {
        match sign.to_ascii_uppercase() {
            'C' | '♣' | '♧' => Some(Self::Clubs),
            'S' | '♠' | '♤' => Some(Self::Spades),
            'H' | '♥' | '♡' => Some(Self::Hearts),
            'D' | '♦' | '♢' => Some(Self::Diamonds),
            _ => None,
        }
    }
}

/// A rank. Aces are low.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[allow(missing_docs)]
pub enum Rank {
    Ace = 1,
    Two,
    Three,
    Four,
    Five,
    Six,
    Seven,
    Eight,
    Nine,
    Ten,
    Jack,
    Queen,
    King,
}

impl Rank {
    /// Every rank, from Ace to King.
    #[rustfmt::skip]
    pub const ALL: [Self; 13] = [
        Self::Ace, Self::Two, Self::Three, Self::Four, Self::Five, Self::Six, Self::Seven,
        Self::Eight, Self::Nine, Self::Ten, Self::Jack, Self::Queen, Self::King,
    ];

    /// Ace 1 to King 13: what the card is worth on a foundation under Points.
    pub fn value(self) -> u32 {
        self as u32
    }

    /// The next rank up.
    pub fn above(self) -> Option<Self> {
        Self::ALL.get(self as usize).copied()
    }

    /// The next rank down.
    pub fn below(self) -> Option<Self> {
        (self as usize).checked_sub(2).map(|index| Self::ALL[index])
    }

    fn letter(self) -> char {
        char::from(b"A23456789TJQK"[self as usize - 1])
    }

    pub(crate) fn from_text(text: &str) -> Option<Self> {
        match text.as_bytes() {
            b"10" => Some(Self::Ten),
            [letter] => Self::ALL.into_iter().find(|rank| rank.letter() == char::from(letter.to_ascii_uppercase())),
            _ => None,
        }
    }
}

/// A card. Its twin from the other pack is equal to it.
///
/// ```
/// use forty_thieves_rules::{Card, Rank, Suit};
///
/// let ten: Card = "10♥".parse()?;
/// assert_eq!(ten, Card { rank: Rank::Ten, suit: Suit::Hearts });
/// assert_eq!(ten.to_string(), "TH");
/// # Ok::<(), forty_thieves_rules::NotationError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[allow(missing_docs)]
pub struct Card {
    pub suit: Suit,
    pub rank: Rank,
}

pub(crate) const TWO_PACKS: usize = 104;

impl Card {
    /// The 52 cards of one pack: clubs, spades, hearts, diamonds, each from Ace to King.
    pub fn pack() -> impl Iterator<Item = Self> + Clone {
        Suit::ALL.into_iter().flat_map(|suit| Rank::ALL.map(|rank| Self { suit, rank }))
    }

    /// The next card up in the same suit: what this one sits on in a column.
    pub fn above(self) -> Option<Self> {
        self.rank.above().map(|rank| Self { rank, ..self })
    }

    /// The next card down in the same suit: what this one sits on in a foundation.
    pub fn below(self) -> Option<Self> {
        self.rank.below().map(|rank| Self { rank, ..self })
    }

    /// Whether this card may lie on `under` in a column: down by one, in the same suit.
    pub fn builds_on(self, under: Self) -> bool {
        self.above() == Some(under)
    }
}

impl fmt::Display for Card {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(out, "{}{}", self.rank.letter(), self.suit.letter())
    }
}
