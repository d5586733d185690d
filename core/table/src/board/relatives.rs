//! The cards that matter to one card: its twin, those that it can go on, and those that can go on it.

use forty_thieves_rules::{Card, Position};

use crate::pile::{Pile, Place};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kinship {
    Twin,
    /// The card can go on it.
    Parent,
    /// It can go on the card.
    Child,
}

impl Kinship {
    pub const ALL: [Self; 3] = [Self::Twin, Self::Parent, Self::Child];

    fn between(card: Card, other: Card) -> Option<Self> {
        match () {
            () if other == card => Some(Self::Twin),
            () if card.builds_on(other) => Some(Self::Parent),
            () if other.builds_on(card) => Some(Self::Child),
            () => None,
        }
    }
}

/// No more than a player could work out from the table.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Whereabouts {
    /// `under` counts the cards that lie on it.
    Seen {
        place: Place,
        under: usize,
    },
    Stock,
    /// In the stock or a squared waste.
    Unseen,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Relative {
    pub kinship: Kinship,
    pub card: Card,
    pub whereabouts: Whereabouts,
}

/// In the order of the piles, with those out of sight last, so that it says nothing of the stock's order.
pub fn relatives(position: &Position, place: Place, waste_is_open: bool) -> Vec<Relative> {
    let Some(&card) = place.0.cards(position).get(place.1) else { return Vec::new() };
    let mut found = Vec::new();
    for pile in Pile::all() {
        let cards = pile.cards(position);
        for (depth, &other) in cards.iter().enumerate().filter(|&(depth, _)| (pile, depth) != place) {
            let under = cards.len() - 1 - depth;
            let whereabouts = match pile {
                Pile::Stock if waste_is_open || position.waste().len() < 2 => Whereabouts::Stock,
                Pile::Stock => Whereabouts::Unseen,
                Pile::Waste if under > 0 && !waste_is_open => Whereabouts::Unseen,
                _ => Whereabouts::Seen { place: (pile, depth), under },
            };
            found.extend(Kinship::between(card, other).map(|kinship| Relative { kinship, card: other, whereabouts }));
        }
    }
    found.sort_by_key(|relative| (relative.kinship as u8, !matches!(relative.whereabouts, Whereabouts::Seen { .. })));
    found
}
