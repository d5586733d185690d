//! A held card, as sprites: the table dims, the card shows large or its folded run opens, and its relatives stay lit.

use forty_thieves_rules::Position;

use super::art::{self, Art};
use super::faces::face;
use super::layout::{Layout, Size};
use super::relatives::{Kinship, Relative, Whereabouts};
use crate::pile::{Pile, Place};
use crate::seam::{Point2, Rectangle, Sprite};

/// How many places across and down are tried for the large card.
const TRIES: usize = 7;
/// How much worse it is for the large card to cover a marked card than any other.
const MARKED_WEIGHT: f32 = 50.0;

pub fn sprites(layout: &Layout, position: &Position, held: Place, relatives: &[Relative]) -> Vec<Sprite> {
    let Some(&card) = held.0.cards(position).get(held.1) else { return Vec::new() };
    let rect_of = |place: Place| layout.card_rect(place, position);
    // Nothing can be built on a card that is home.
    let mark = |relative: &Relative| match relative.whereabouts {
        Whereabouts::Seen { place: (Pile::Foundation(_), _), .. } if relative.kinship != Kinship::Twin => None,
        Whereabouts::Seen { place, .. } if matches!(place.0, Pile::Column(_)) || layout.shows(place, position) => {
            Some((place, relative.kinship))
        }
        _ => None,
    };
    let marks: Vec<(Place, Kinship)> = relatives.iter().filter_map(mark).collect();
    let marked: Vec<Place> = marks.iter().map(|&(place, _)| place).chain([held]).collect();

    // Twice the window, so that the picture's soft edge falls outside it.
    let mut sprites =
        vec![Art::Shade.over(layout.window.inset(-layout.window.width / 2.0, -layout.window.height / 2.0))];
    // The cards that lie on a marked one are drawn again and dimmed again, so that it shows no more than it did.
    for pile in Pile::all() {
        let mut drawn: Option<Rectangle> = None;
        for (depth, &card) in pile.cards(position).iter().enumerate() {
            let place = (pile, depth);
            let (art, rect, size) =
                (face(card, place, layout, position), rect_of(place), layout.size_at(place, position));
            if marked.contains(&place) {
                sprites.push(art.at(rect.centre()));
                sprites.extend((place == held).then(|| Art::Ring(size).at(rect.centre())));
            } else if drawn.is_some_and(|under| under.overlap(rect) > 0.0) {
                sprites.extend([art, Art::CardShade(size)].map(|art| art.at(rect.centre())));
            } else {
                continue;
            }
            drawn = Some(rect);
        }
    }
    sprites.extend(marks.iter().map(|&(place, kinship)| badge(Art::Kin(kinship), place, layout, position)));
    // Those in the waste's heap stand in a row along its top, toward the middle of the table.
    let is_heaped = |kin: &&Relative| matches!(kin.whereabouts, Whereabouts::Seen { place: place @ (Pile::Waste, _), .. } if !layout.shows(place, position));
    sprites.extend(relatives.iter().filter(is_heaped).enumerate().map(|(index, kin)| {
        let on_heap = badge(Art::Kin(kin.kinship), (Pile::Waste, 0), layout, position);
        let step = (2.0 * on_heap.scale_x * art::mark_radius(layout)).copysign(layout.window.centre().x - on_heap.x);
        Sprite { x: on_heap.x + step * index as f32, y: rect_of((Pile::Waste, 0)).y, ..on_heap }
    }));
    // Those that are still to come stand two by two on the stock.
    let stock = layout.base(Pile::Stock);
    let to_come = relatives.iter().filter(|relative| relative.whereabouts == Whereabouts::Stock).enumerate();
    sprites.extend(
        to_come.map(|(index, kin)| Art::Kin(kin.kinship).at(stock.down(index / 2, 3).across(index % 2, 2).centre())),
    );

    if let Some((plate, cells)) = layout.opened_run(held, position) {
        let cards = held.0.cards(position);
        sprites.push(Art::Plate.over(plate));
        sprites.extend(cells.iter().map(|&((_, depth), cell)| Art::Face(cards[depth], Size::Opened).at(cell.centre())));
        sprites.extend(
            cells.iter().find(|(place, _)| *place == held).map(|(_, cell)| Art::Ring(Size::Opened).at(cell.centre())),
        );
        return sprites;
    }
    // An app draws the figures and the key over every sprite.
    let precious = marked.iter().map(|&place| rect_of(place)).chain([stock, layout.figures, layout.footer]);
    let piles = layout.piles().map(|pile| layout.extent(pile, position));
    let spread = (0..position.waste().len()).map(|depth| rect_of((Pile::Waste, depth)));
    let obstacles = precious.map(|rect| (rect, MARKED_WEIGHT)).chain(piles.chain(spread).map(|rect| (rect, 1.0)));
    let loupe = loupe_centre(layout, rect_of(held).centre(), &obstacles.collect::<Vec<_>>());
    sprites.extend([Art::Plate.over(layout.footer), Art::Face(card, Size::Magnified).at(loupe)]);
    sprites
}

/// Over the card's small suit sign. Its suit is the held card's, or is named in words, so a badge there hides nothing.
pub fn badge(art: Art, place: Place, layout: &Layout, position: &Position) -> Sprite {
    let (rect, size) = (layout.card_rect(place, position), layout.size_at(place, position));
    let at = |across: f32, down: f32| art.at(Point2 { x: rect.x + across * rect.width, y: rect.y + down });
    match size {
        Size::Spread => {
            let scale = (0.5 * rect.width / art::mark_radius(layout)).min(1.0);
            Sprite { scale_x: scale, scale_y: scale, ..at(0.5, 0.76 * rect.height) }
        }
        // Three of one run may share its fold.
        Size::Column if !layout.shows(place, position) => {
            let aside = if let Art::Kin(kinship) = art { [0.0, -0.32, 0.32][kinship as usize] } else { 0.0 };
            at(0.5 + aside, 3.0)
        }
        _ => at(0.76, layout.size(size).strip / 2.0),
    }
}

/// Where it covers least, and then as near as it can be to the held card.
fn loupe_centre(layout: &Layout, held: Point2, obstacles: &[(Rectangle, f32)]) -> Point2 {
    let size = layout.size(Size::Magnified);
    let area = layout.table().inset(size.width / 2.0, size.height / 2.0);
    let share = |step: usize| step as f32 / (TRIES - 1) as f32;
    let costed = (0..TRIES * TRIES).map(|index| {
        let centre =
            Point2 { x: area.x + area.width * share(index % TRIES), y: area.y + area.height * share(index / TRIES) };
        let covered: f32 = obstacles.iter().map(|(rect, weight)| weight * rect.overlap(size.around(centre))).sum();
        ((covered, centre.distance(held)), centre)
    });
    costed.reduce(|best, next| if next.0 < best.0 { next } else { best }).map_or(held, |(_, centre)| centre)
}
