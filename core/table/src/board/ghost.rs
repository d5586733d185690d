//! A hint's card, seen through, on its way to where it would go.

use forty_thieves_rules::Position;

use super::art::Art;
use super::layout::{Layout, Size};
use super::motion::celebration::smooth;
use super::suggestion::Suggestion;
use crate::pile::Pile;
use crate::seam::Sprite;

const TRIP_MS: f64 = 1400.0;
/// It goes twice, and then the table is still.
pub const DURATION_MS: f64 = 2.0 * TRIP_MS;
const ALPHA: f32 = 0.8;

/// The card and the ring around it. A refresh has none.
pub fn sprites(shown: Suggestion, layout: &Layout, position: &Position, age_ms: f64) -> Option<[Sprite; 2]> {
    let (from, depth) = shown.from;
    let card = Some(*from.cards(position).get(depth)?).filter(|_| from != Pile::Stock);
    let to = shown.target().map_or(shown.to, |to| layout.destination(from, to, position));
    let (size, start, mut end) = (Size::of_top(from), layout.card_rect(shown.from, position), layout.top(to, position));
    if matches!(to, Pile::Column(_)) && !to.cards(position).is_empty() {
        end.y += layout.card.strip;
    }
    let part = (age_ms / TRIP_MS - libm::floor(age_ms / TRIP_MS)) as f32;
    let (way, alpha) = (smooth((part - 0.1) / 0.55), smooth(part / 0.1) - smooth((part - 0.85) / 0.15));
    let stretch = |from: f32, to: f32| 1.0 + way * (to / from - 1.0);
    let ghost = Sprite {
        scale_x: stretch(start.width, end.width),
        scale_y: stretch(start.height, end.height),
        alpha: ALPHA * alpha,
        ..card.map_or(Art::Back(size), |card| Art::Face(card, size)).at(start.centre().toward(end.centre(), way))
    };
    Some([ghost, Sprite { picture: Art::Ring(size).id(), alpha, ..ghost }])
}
