//! The cards that are still to come, by suit. They are sorted, so their order stays hidden.

use forty_thieves_rules::{Card, Suit};

use super::rows::paragraph;
use super::words::{Words, codes};
use crate::board::{Look, illustrations};
use crate::seam::{PageRow, Section};

/// Half a suit.
const RANKS_A_LINE: usize = 7;

pub fn sections(words: &Words, stock: &[Card], look: Look) -> Vec<Section> {
    let suit_section = |suit: Suit| {
        let mut cards: Vec<Card> = stock.iter().copied().filter(|card| card.suit == suit).collect();
        cards.sort_unstable();
        let twins: Vec<Vec<Card>> = cards.chunk_by(|one, other| one == other).map(<[Card]>::to_vec).collect();
        let row = if cards.is_empty() {
            paragraph(say!(words, "to-come-none"))
        } else {
            let picture = illustrations::columns(&twins, RANKS_A_LINE, look);
            PageRow::Illustration { picture, spoken: say!(words, "cards", cards = codes(&cards)) }
        };
        Section::of([row]).headed(say!(words, "to-come-suit", suit = suit as u8, count = cards.len()))
    };
    [Section::of([paragraph(say!(words, "to-come-note"))])].into_iter().chain(Suit::ALL.map(suit_section)).collect()
}
