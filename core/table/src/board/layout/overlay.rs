//! Where a notice or a panel goes. It keeps off the cards that it names, and off all the others where it can.

use forty_thieves_rules::{Column, Position};

use super::places::{Layout, PANEL_WIDTH, narrowed};
use crate::pile::Pile;
use crate::seam::Rect;

/// Between a message and whatever is beside it.
const MARGIN: f32 = 4.0;
/// A letter's width and a line's height in a message, at the usual size of text.
const LETTER_WIDTH: f32 = 7.2;
const LINE_HEIGHT: f32 = 20.0;
const PADDING: f32 = 16.0;

/// A rough measure of what is to be shown. An app sets the real text, and scrolls a panel that outgrows its room.
#[derive(Clone, Copy, Debug, Default)]
pub struct Bulk {
    pub letters: usize,
    /// Titles, buttons and figures, in lines of text.
    pub other_lines: usize,
}

impl Layout {
    /// The first of these that has room: under the columns, above the piles, or beside the top cards of `named`.
    /// If they are those of a move, its source comes first. A table with no buttons has their room too.
    pub fn overlay(&self, position: &Position, named: &[Pile], bulk: Bulk, has_buttons: bool) -> Rect {
        let takes_bar = !has_buttons && self.stock.y < self.footer.y;
        let foot = self.footer.bottom().max(if takes_bar { self.undo.bottom() } else { 0.0 });
        let card_of = |pile: Pile| self.card_at(self.top(pile, pile.cards(position).len())).inset(-MARGIN, -MARGIN);
        let whole = Rect::between(self.tableau, self.top_edge(), self.tableau.bottom());
        let under = |cards: &[Rect]| cards.iter().map(|card| card.bottom()).fold(whole.y, f32::max);
        let columns: Vec<Rect> = Column::all().map(|column| card_of(Pile::Column(column))).collect();
        let named: Vec<Rect> = named
            .iter()
            .map(|&pile| card_of(self.destination(named[0], pile, position)))
            .filter(|card| card.overlap(whole) > 0.0)
            .collect();
        let piles_top = Pile::all()
            .map(|pile| self.zone(pile))
            .filter(|zone| zone.overlap(whole) > 1.0)
            .fold(whole.bottom(), |top, zone| top.min(zone.y));

        let mut areas = vec![
            Rect::between(whole, under(&columns).max(under(&named)), whole.bottom()),
            Rect::between(whole, under(&columns).max(under(&named)), foot),
            Rect::between(whole, whole.y, piles_top),
            Rect::between(whole, under(&named), whole.bottom()),
            Rect::between(whole, under(&named), foot),
        ];
        // Every band, across or down, that begins at an edge of the table or of a named card and holds none.
        for top in named.iter().map(|card| card.bottom()).chain([whole.y]) {
            let below = named.iter().filter(|card| card.bottom() > top).map(|card| card.y);
            areas.push(Rect::between(whole, top, below.fold(whole.bottom(), f32::min)));
        }
        for left in named.iter().map(|card| card.right()).chain([whole.x]) {
            let beyond = named.iter().filter(|card| card.right() > left).map(|card| card.x);
            areas.push(Rect::new(left, whole.y, beyond.fold(whole.right(), f32::min) - left, whole.height));
        }
        let areas = areas.into_iter().map(|area| self.padded(area));
        let share_shown = |area: &Rect| (area.height / self.height_of(bulk, area.width)).min(1.0);
        areas.reduce(|best, next| if share_shown(&next) > share_shown(&best) { next } else { best }).unwrap_or(whole)
    }

    fn padded(&self, area: Rect) -> Rect {
        narrowed(area.inset(MARGIN, MARGIN), PANEL_WIDTH * self.text_scale)
    }

    fn height_of(&self, bulk: Bulk, width: f32) -> f32 {
        let letters_a_line = ((width - 2.0 * PADDING) / (LETTER_WIDTH * self.text_scale)).max(1.0);
        let lines = libm::ceilf(bulk.letters as f32 / letters_a_line) + bulk.other_lines as f32;
        PADDING + lines * LINE_HEIGHT * self.text_scale
    }
}
