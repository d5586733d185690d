//! An arrow over the table, from a card to where the player took it.

use forty_thieves_rules::Position;

use super::art::{Art, SHAFT_LENGTH, Side};
use super::layout::Layout;
use crate::pile::{Pile, Place};
use crate::seam::{Point2, Sprite};

/// A curve is so many straight shafts, each a little too long so that no gap shows.
const PIECES: usize = 14;
const OVERLAP: f32 = 1.2;

/// One from the stock is a draw.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Arrow {
    pub from: Place,
    pub to: Pile,
    pub side: Side,
}

pub fn sprites(Arrow { from: (pile, depth), to, side }: Arrow, layout: &Layout, position: &Position) -> Vec<Sprite> {
    let count = |pile: Pile| pile.cards(position).len();
    let mut shafts = Vec::new();
    let card = layout.card_rect((pile, depth), position);
    let from = if depth + 1 < count(pile) && matches!(pile, Pile::Column(_)) {
        Point2 {
            x: card.x + 0.8 * card.width,
            y: card.y + if layout.shows((pile, depth), position) { layout.card.strip / 2.0 } else { 0.0 },
        }
    } else {
        card.centre().offset(0.0, 0.18 * card.height)
    };
    let landing = match (to, pile.cards(position).get(depth)) {
        (Pile::Foundation(aimed), Some(&card)) => {
            Pile::Foundation(layout.foundations.resting_place(aimed, card, position))
        }
        _ => to,
    };
    let landing = layout.top(landing, position);
    let to = landing.centre().offset(0.0, 0.18 * landing.height);
    // It sags, so that along a row of cards it does not lie on them.
    let sag = (to.x - from.x).abs().min(90.0) * 0.4;
    let middle = from.toward(to, 0.5).offset(0.0, sag);
    let along = |piece: usize| {
        let part = piece as f32 / PIECES as f32;
        from.toward(middle, part).toward(middle.toward(to, part), part)
    };
    for piece in 0..PIECES {
        let (start, end) = (along(piece), along(piece + 1));
        let degrees = libm::atan2f(end.y - start.y, end.x - start.x).to_degrees();
        let scale_x = (start.distance(end) + OVERLAP) / SHAFT_LENGTH;
        shafts.push(Sprite { scale_x, degrees, ..Art::Shaft(side).at(start.toward(end, 0.5)) });
        shafts.extend((piece + 1 == PIECES).then(|| Sprite { degrees, ..Art::Arrowhead(side).at(end) }));
    }
    shafts.push(Art::Badge(side).at(from));
    shafts
}
