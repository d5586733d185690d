//! Which picture a card has where it lies. What can be reached is bright, and what is buried is not.

use forty_thieves_rules::{Card, Position};

use super::art::Art;
use super::layout::Layout;
use crate::pile::{Pile, Place};

pub fn face(card: Card, (pile, depth): Place, layout: &Layout, position: &Position) -> Art {
    let count = pile.cards(position).len();
    let under = count.saturating_sub(depth + 1);
    match (pile, layout.spread) {
        _ if under == 0 => Art::Face(card),
        (Pile::Column(column), _) if under < position.run_length(column) => Art::InRun(card, layout.squeeze(count)),
        (Pile::Column(_), _) => Art::Buried(card, layout.squeeze(count)),
        (Pile::Waste, Some(spread)) => match spread.hidden(count - 1) {
            hidden if depth < hidden => Art::Heap(hidden as u32),
            _ => Art::Spread(card),
        },
        _ => Art::Face(card),
    }
}

/// The same, bright.
pub fn lit(face: Art) -> Art {
    match face {
        Art::Buried(card, squeeze) => Art::InRun(card, squeeze),
        Art::Spread(card) => Art::LitSpread(card),
        other => other,
    }
}
