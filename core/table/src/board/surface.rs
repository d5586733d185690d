//! What a touch lands on.

use super::layout::Layout;
use super::referee::{Grip, Referee};
use crate::pile::{Pile, Place};
use crate::seam::Point2;

/// How far into the spread a tap still means the stock or the waste.
const NEAR_MISS: f32 = 12.0;

pub struct Surface<'a> {
    pub referee: &'a dyn Referee,
    pub layout: &'a Layout,
    pub long_press_ms: f64,
    pub taps_take_runs: bool,
    pub taps_are_slow: bool,
    pub waste_is_open: bool,
}

impl Surface<'_> {
    pub fn grip_at(&self, point: Point2, takes_run: bool) -> Option<Grip> {
        let position = self.referee.position();
        let is_missed = |&pile: &Pile| {
            self.layout.spread.is_some_and(|spread| spread.tray.contains(point))
                && self.layout.zone(pile).inset(0.0, -NEAR_MISS).contains(point)
        };
        let pile = self
            .layout
            .pile_near(point, position)
            .or_else(|| [Pile::Stock, Pile::Waste].into_iter().find(is_missed))?;
        let count = match (pile, self.layout.place_at(point, position)) {
            (Pile::Column(column), Some((_, depth))) if takes_run => {
                (position.column(column).len() - depth).min(position.run_length(column))
            }
            _ => 1,
        };
        Some(Grip { pile, count })
    }

    /// The cards from the one at `point` on, in the run that holding `held` has opened.
    pub fn opened_at(&self, point: Point2, held: Place) -> Option<Grip> {
        let position = self.referee.position();
        let (_, cells) = self.layout.opened_run(held, position)?;
        let ((pile, depth), _) = cells.into_iter().find(|(_, cell)| cell.contains(point))?;
        Some(Grip { pile, count: pile.cards(position).len() - depth })
    }

    /// Where the first of these cards lies.
    pub fn head_of(&self, grip: Grip) -> Point2 {
        let position = self.referee.position();
        self.layout
            .card_rect((grip.pile, grip.pile.cards(position).len().saturating_sub(grip.count)), position)
            .centre()
    }

    /// The legal pile that the dragged card overlaps most, else the illegal one, and which it is.
    /// A card that is still mostly over its own pile is being put back.
    pub fn drop_target(&self, grip: Grip, shift: Point2) -> Option<(Pile, bool)> {
        let centre = self.head_of(grip).offset(shift.x, shift.y);
        if self.layout.zone(grip.pile).contains(centre) {
            return None;
        }
        let overlap = |pile: Pile| self.layout.card.around(centre).overlap(self.layout.zone(pile));
        let touched = self.layout.piles().filter(|&pile| pile != grip.pile && overlap(pile) > 0.0);
        touched
            .map(|pile| (pile, self.referee.can_move(grip, pile)))
            .max_by(|one, other| one.1.cmp(&other.1).then(overlap(one.0).total_cmp(&overlap(other.0))))
    }
}
