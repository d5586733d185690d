//! A held card, as sprites: the table dims, the card shows large, and its relatives stay lit.

use forty_thieves_rules::Position;

use super::art::{self, Art, SHADE_SIZE};
use super::layout::Layout;
use super::relatives::{Relative, Whereabouts};
use crate::pile::{Pile, Place};
use crate::seam::{Point, Rect, Sprite};

/// How many places across and down are tried for the large card.
const TRIES: usize = 6;

pub fn sprites(layout: &Layout, position: &Position, held: Place, relatives: &[Relative]) -> Vec<Sprite> {
    let Some(&card) = held.0.cards(position).get(held.1) else { return Vec::new() };
    let rect_of = |(pile, depth): Place| layout.card_rect(pile, depth, pile.cards(position).len());
    let seen = |relative: &Relative| match relative.whereabouts {
        Whereabouts::Seen { place, .. } if layout.shows(place, position) => Some((place, Some(relative.kinship))),
        _ => None,
    };
    let mut lit: Vec<_> = relatives.iter().filter_map(seen).chain([(held, None)]).collect();
    lit.sort_by_key(|&((pile, depth), _)| (pile.index(), depth));

    // Twice the window, so that the picture's soft edge falls outside it.
    let (scale_x, scale_y) = (2.0 * layout.window.width / SHADE_SIZE, 2.0 * layout.window.height / SHADE_SIZE);
    let mut sprites = vec![Sprite { scale_x, scale_y, ..Art::Shade.at(layout.window.centre()) }];
    for &(place @ (pile, depth), kinship) in &lit {
        let (cards, centre) = (pile.cards(position), rect_of(place).centre());
        let is_spread = pile == Pile::Waste && depth + 1 < cards.len();
        sprites.push(if is_spread { Art::LitSpread(cards[depth]) } else { Art::Face(cards[depth]) }.at(centre));
        sprites.extend(kinship.is_none().then(|| if is_spread { Art::SpreadRing } else { Art::Ring }.at(centre)));
    }
    // At the corner that the rank leaves free.
    let badge = |&(place, kinship): &(Place, Option<_>)| {
        let rect = rect_of(place);
        Some(Art::Kin(kinship?).at(Point { x: rect.right() - 2.0, y: rect.y - 2.0 }))
    };
    sprites.extend(lit.iter().filter_map(badge));
    // Those that are still to come stand two by two on the stock.
    let stock = layout.card_at(layout.top(Pile::Stock, 0));
    let to_come = relatives.iter().filter(|relative| relative.whereabouts == Whereabouts::Stock);
    sprites.extend(to_come.enumerate().map(|(index, relative)| {
        Art::Kin(relative.kinship).at(stock.down(index / 2, 3).across(index % 2, 2).centre())
    }));
    // An app draws the figures over every sprite.
    let lit_rects = lit.iter().map(|&(place, _)| rect_of(place).inset(-12.0, -12.0));
    let clear_of: Vec<Rect> = lit_rects.chain([stock, layout.figures]).collect();
    sprites.push(Art::MagnifiedFace(card).at(loupe_centre(layout, rect_of(held).centre(), &clear_of)));
    sprites
}

/// Over none of the lit cards if it can be, and else as near as it can be to a little above the finger.
fn loupe_centre(layout: &Layout, held: Point, clear_of: &[Rect]) -> Point {
    let size = art::magnified(layout);
    let area = Rect::between(layout.tableau, layout.top_edge(), layout.tableau.bottom())
        .inset(size.width / 2.0, size.height / 2.0);
    let wanted = held.offset(0.0, -size.height);
    let share = |step: usize| step as f32 / (TRIES - 1) as f32;
    let places = (0..TRIES * TRIES).map(|index| Point {
        x: area.x + area.width * share(index % TRIES),
        y: area.y + area.height * share(index / TRIES),
    });
    let cost = |&centre: &Point| {
        let covered: f32 =
            clear_of.iter().map(|rect| rect.overlap(Rect::around(centre, size.width, size.height))).sum();
        (covered, centre.distance(wanted))
    };
    places.reduce(|best, next| if cost(&next) < cost(&best) { next } else { best }).unwrap_or(wanted)
}
