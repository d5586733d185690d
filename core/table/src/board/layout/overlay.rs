//! What is laid in the place for words: a notice, a panel, or a folded run that has been opened.

use forty_thieves_rules::Position;

use super::places::Layout;
use super::sizes::{Size, narrowed};
use crate::pile::{Pile, Place};
use crate::seam::Rectangle;

/// Between a message and whatever is beside it.
const MARGIN: f32 = 2.0;
/// The widest message, at the usual size of text.
const WIDEST: f32 = 600.0;
/// Between the cards of an opened run.
const GAP: f32 = 4.0;

impl Layout {
    /// The place for words, with any bare cloth above it. `takes_buttons`: and with the room of the buttons beside it.
    pub fn overlay(&self, position: &Position, takes_buttons: bool) -> Rectangle {
        let place = if takes_buttons { self.long_words } else { self.words };
        let lowest =
            position.columns().map(|column| self.top(Pile::Column(column), position).bottom()).fold(0.0, f32::max);
        let area = match (position.is_won(), place.y > self.tableau.y) {
            (true, true) => Rectangle::between(place, self.tableau.y, place.bottom()),
            (true, false) => self.tableau,
            (false, true) => Rectangle::between(place, place.y.min(lowest + 4.0 * MARGIN), place.bottom()),
            (false, false) => place,
        };
        narrowed(area.inset(MARGIN, MARGIN), WIDEST * self.text_scale)
    }

    /// Every card of the run in the column of `held`, if it is folded, and the plate that they lie on.
    pub fn opened_run(&self, held: Place, position: &Position) -> Option<(Rectangle, Vec<(Place, Rectangle)>)> {
        let (pile @ Pile::Column(column), _) = held else { return None };
        if self.fan(column, position).folded.is_empty() {
            return None;
        }
        let (run, tile) = (position.run_length(column), self.size(Size::Opened));
        let lines = run.div_ceil((((self.words.width - GAP) / (tile.width + GAP)) as usize).max(1));
        let per_line = run.div_ceil(lines);
        let (width, height) = (per_line as f32 * (tile.width + GAP), lines as f32 * (tile.height + GAP));
        let top = if self.words.y > self.tableau.y { self.words.bottom() - height - GAP } else { self.words.y + GAP };
        let grid = Rectangle::new(self.words.centre().x - width / 2.0, top, width, height);
        let first = position.column(column).len() - run;
        let entry =
            |index| ((pile, first + index), grid.down(index / per_line, lines).across(index % per_line, per_line));
        Some((grid.inset(-GAP / 2.0, -GAP / 2.0), (0..run).map(entry).collect()))
    }
}
