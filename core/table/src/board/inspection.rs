//! A held card, as sprites: the table dims, the card shows large, and its relatives stay lit.

use forty_thieves_rules::Position;

use super::art::{self, Art, SHADE_SIZE};
use super::faces::{face, lit};
use super::layout::Layout;
use super::relatives::{Kinship, Relative, Whereabouts};
use crate::pile::{Pile, Place};
use crate::seam::{Point, Rect, Sprite};

/// How many places across and down are tried for the large card.
const TRIES: usize = 7;
/// How much worse it is for the large card to cover a marked card than any other.
const MARKED_WEIGHT: f32 = 50.0;

pub fn sprites(layout: &Layout, position: &Position, held: Place, relatives: &[Relative]) -> Vec<Sprite> {
    let Some(&card) = held.0.cards(position).get(held.1) else { return Vec::new() };
    let rect_of = |(pile, depth): Place| layout.card_rect(pile, depth, pile.cards(position).len());
    // Nothing can be built on a card that is home.
    let mark = |relative: &Relative| match relative.whereabouts {
        Whereabouts::Seen { place: (Pile::Foundation(_), _), .. } if relative.kinship != Kinship::Twin => None,
        Whereabouts::Seen { place, .. } if layout.shows(place, position) => Some((place, relative.kinship)),
        _ => None,
    };
    let marks: Vec<(Place, Kinship)> = relatives.iter().filter_map(mark).collect();
    let marked: Vec<Place> = marks.iter().map(|&(place, _)| place).chain([held]).collect();

    // Twice the window, so that the picture's soft edge falls outside it.
    let (scale_x, scale_y) = (2.0 * layout.window.width / SHADE_SIZE, 2.0 * layout.window.height / SHADE_SIZE);
    let mut sprites = vec![Sprite { scale_x, scale_y, ..Art::Shade.at(layout.window.centre()) }];
    // The cards that lie on a marked one are drawn again and dimmed again, so that it shows no more than it did.
    for pile in Pile::all() {
        let mut drawn: Option<Rect> = None;
        for (depth, &card) in pile.cards(position).iter().enumerate() {
            let (place, art) = ((pile, depth), face(card, (pile, depth), layout, position));
            let (rect, is_spread) = (rect_of(place), matches!(art, Art::Spread(_)));
            if marked.contains(&place) {
                sprites.push(lit(art).at(rect.centre()));
                sprites.extend(
                    (place == held).then(|| if is_spread { Art::SpreadRing } else { Art::Ring }.at(rect.centre())),
                );
            } else if drawn.is_some_and(|under| under.overlap(rect) > 0.0) {
                sprites.extend(
                    [art, if is_spread { Art::SpreadShade } else { Art::CardShade }].map(|art| art.at(rect.centre())),
                );
            } else {
                continue;
            }
            drawn = Some(rect);
        }
    }
    sprites.extend(marks.iter().map(|&(place, kinship)| Art::Kin(kinship).at(suit_of(place, layout, position))));
    // Those that are still to come stand two by two on the stock.
    let stock = layout.card_at(layout.top(Pile::Stock, 0));
    let to_come = relatives.iter().filter(|relative| relative.whereabouts == Whereabouts::Stock).enumerate();
    sprites.extend(
        to_come.map(|(index, kin)| Art::Kin(kin.kinship).at(stock.down(index / 2, 3).across(index % 2, 2).centre())),
    );

    // An app draws the figures over every sprite.
    let precious = marked.iter().map(|&place| rect_of(place)).chain([stock, layout.figures]);
    let piles = Pile::all().map(|pile| layout.extent(pile, pile.cards(position).len()));
    let spread = (0..position.waste().len()).map(|depth| rect_of((Pile::Waste, depth)));
    let obstacles = precious.map(|rect| (rect, MARKED_WEIGHT)).chain(piles.chain(spread).map(|rect| (rect, 1.0)));
    sprites.push(Art::MagnifiedFace(card).at(loupe_centre(
        layout,
        rect_of(held).centre(),
        &obstacles.collect::<Vec<_>>(),
    )));
    sprites
}

/// Where a card's small suit sign is. Relatives share the held card's suit, so a badge there hides nothing.
fn suit_of((pile, depth): Place, layout: &Layout, position: &Position) -> Point {
    let count = pile.cards(position).len();
    let rect = layout.card_rect(pile, depth, count);
    match layout.spread {
        Some(spread) if pile == Pile::Waste && depth + 1 < count => {
            Point { x: rect.x + spread.step / 2.0, y: rect.bottom() - 0.3 * rect.height }
        }
        _ => {
            Point { x: rect.x + 0.8 * rect.width, y: rect.y + layout.card.squeezed(layout.squeeze(count)).strip / 2.0 }
        }
    }
}

/// Where it covers least, and then as near as it can be to the held card.
fn loupe_centre(layout: &Layout, held: Point, obstacles: &[(Rect, f32)]) -> Point {
    let size = art::magnified(layout);
    let table = Rect::between(layout.tableau, layout.top_edge(), layout.tableau.bottom());
    let area = table.inset(size.width / 2.0, size.height / 2.0);
    let share = |step: usize| step as f32 / (TRIES - 1) as f32;
    let costed = (0..TRIES * TRIES).map(|index| {
        let centre =
            Point { x: area.x + area.width * share(index % TRIES), y: area.y + area.height * share(index / TRIES) };
        let loupe = Rect::around(centre, size.width, size.height);
        let covered: f32 = obstacles.iter().map(|(rect, weight)| weight * rect.overlap(loupe)).sum();
        ((covered, centre.distance(held)), centre)
    });
    costed.reduce(|best, next| if next.0 < best.0 { next } else { best }).map_or(held, |(_, centre)| centre)
}
