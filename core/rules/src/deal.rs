use std::{fmt, str::FromStr};

use rand_mt::Mt;

use crate::as_text::serde_as_text;
use crate::card::TWO_PACKS;
use crate::notation::{NotationError, tokens};
use crate::{Card, DealNumber};

/// Deals below this number are shuffled with Microsoft's generator, as `PySolFC` does.
pub(crate) const FIRST_TWISTER_DEAL: u128 = 32_000;

/// The 104 cards in dealing order: row by row across the columns, then the stock in drawing order.
///
/// Deal N is `PySolFC`'s game N, in every game of the family, and will never change.
///
/// ```
/// use forty_thieves_rules::Deal;
///
/// let deal: Deal = "1".parse()?;
/// assert_eq!(deal.cards()[0].to_string(), "3D");
/// # Ok::<(), forty_thieves_rules::NotationError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Deal {
    number: Option<DealNumber>,
    cards: Vec<Card>,
}

impl Deal {
    /// How many cards a deal has.
    pub const SIZE: usize = TWO_PACKS;

    /// The deal with this number.
    pub fn numbered(number: DealNumber) -> Self {
        let cards = if number.get() < FIRST_TWISTER_DEAL {
            shuffled(microsoft_picks(number.get()))
        } else {
            shuffled(python_picks(number.get()))
        };
        Self { number: Some(number), cards }
    }

    /// A deal of these cards, in dealing order.
    ///
    /// # Errors
    /// If they are not exactly two packs.
    pub fn from_cards(cards: Vec<Card>) -> Result<Self, NotationError> {
        if cards.len() != Self::SIZE {
            return Err(NotationError::WrongCardCount(cards.len()));
        }
        let mut counts = Card::pack().map(|card| (card, cards.iter().filter(|&&other| other == card).count()));
        match counts.find(|&(_, count)| count > 2) {
            Some((card, count)) => Err(NotationError::NotTwoPacks { card, count }),
            None => Ok(Self { number: None, cards }),
        }
    }

    /// Its number, unless it was given card by card.
    pub fn number(&self) -> Option<DealNumber> {
        self.number
    }

    /// The cards in dealing order.
    pub fn cards(&self) -> &[Card] {
        &self.cards
    }
}

/// `pick(n)` gives an index below `n`.
fn shuffled(mut pick: impl FnMut(usize) -> usize) -> Vec<Card> {
    let mut cards: Vec<Card> = Card::pack().chain(Card::pack()).collect();
    for index in (1..cards.len()).rev() {
        cards.swap(index, pick(index + 1));
    }
    cards.reverse();
    cards
}

fn microsoft_picks(mut state: u128) -> impl FnMut(usize) -> usize {
    move |bound| {
        state = state.wrapping_mul(214_013).wrapping_add(2_531_011);
        ((state >> 16) & 0x7fff) as usize % bound
    }
}

/// Python's `int(random.Random(seed).random() * bound)`.
#[allow(clippy::cast_possible_truncation, clippy::cast_precision_loss, clippy::cast_sign_loss)]
fn python_picks(seed: u128) -> impl FnMut(usize) -> usize {
    let words = (u128::BITS - seed.leading_zeros()).div_ceil(32);
    let mut twister = Mt::new_with_key((0..words).map(|word| (seed >> (32 * word)) as u32));
    move |bound| {
        let (high, low) = (twister.next_u32() >> 5, twister.next_u32() >> 6);
        let fraction = (f64::from(high) * f64::from(1 << 26) + f64::from(low)) / (1_u64 << 53) as f64;
        (fraction * bound as f64) as usize
    }
}

/// The number if there is one, else the cards.
impl fmt::Display for Deal {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.number {
            Some(number) => number.fmt(out),
            None => out.write_str(&self.cards.iter().map(Card::to_string).collect::<Vec<_>>().join(" ")),
        }
    }
}

impl FromStr for Deal {
    type Err = NotationError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let tokens = tokens(text)?;
        if tokens.clone().any(|token| token.parse::<Card>().is_ok()) {
            Self::from_cards(tokens.map(str::parse).collect::<Result<_, _>>()?)
        } else {
            Ok(Self::numbered(text.parse()?))
        }
    }
}

serde_as_text!(Deal);
