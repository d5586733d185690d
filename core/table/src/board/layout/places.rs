//! A layout, and where it puts each card.

use forty_thieves_rules::{Column, Position, RuleSet};

use super::fan::Fan;
use super::foundations::Foundations;
use super::heights::ROW_GAP;
use super::sizes::{CardSize, Size, TOUCH_TARGET};
use super::spread::Spread;
use crate::pile::{Pile, Place};
use crate::seam::{Point2, Rectangle};

/// How far under a column a tap still means it, and how near an edge a drag may be taken for the system's Back.
const REACH: f32 = 56.0;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[allow(clippy::struct_excessive_bools, reason = "each is independent of the others")]
pub struct Options {
    pub rules: RuleSet,
    /// Where the window suits them.
    pub two_rows: bool,
    pub mirrored: bool,
    pub stock_at_bottom: bool,
    pub large_print: bool,
    pub spreads_waste: bool,
    pub has_scrubber: bool,
}

impl Default for Options {
    fn default() -> Self {
        Self {
            rules: RuleSet::Classic,
            two_rows: true,
            mirrored: false,
            stock_at_bottom: false,
            large_print: false,
            spreads_waste: true,
            has_scrubber: false,
        }
    }
}

impl Options {
    /// The most cards that can lie under the waste's playable one.
    pub(super) fn talon(self) -> usize {
        self.rules.stock_size() - 1
    }
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Layout {
    pub rules: RuleSet,
    pub window: Rectangle,
    /// Whether two rows would make this window's cards much larger than one does.
    pub suits_two_rows: bool,
    /// Of the columns' cards.
    pub card: CardSize,
    pub(super) draw: CardSize,
    pub(super) home: CardSize,
    /// What the columns share.
    pub tableau: Rectangle,
    pub rows: usize,
    pub(super) per_row: usize,
    /// The touch zones of the other piles. Their cards lie in the middle.
    pub(super) stock: Rectangle,
    pub(super) waste: Rectangle,
    pub spread: Option<Spread>,
    pub foundations: Foundations,
    pub menu: Rectangle,
    pub restart: Rectangle,
    pub new_deal: Rectangle,
    pub undo: Rectangle,
    pub redo: Rectangle,
    pub hint: Rectangle,
    pub title: Rectangle,
    /// None where the clock stands among the figures.
    pub clock: Option<Rectangle>,
    pub figures: Rectangle,
    /// Whether the figures stand one under another.
    pub figures_are_stacked: bool,
    pub footer: Rectangle,
    /// The one place for a notice or a panel. No card ever lies in it.
    pub(super) words: Rectangle,
    /// The same, with the room of the buttons beside it.
    pub(super) long_words: Rectangle,
    /// For a game that is watched.
    pub scrubber: Option<Rectangle>,
    /// The font scale, suited to the room that the table has.
    pub text_scale: f32,
}

impl Layout {
    /// The columns keep their order, so that the keys for them do.
    pub(super) fn mirror(&mut self, safe: Rectangle) {
        let Self {
            stock, waste, foundations, menu, restart, new_deal, undo, redo, hint, title, clock, figures, ..
        } = self;
        for rect in [stock, waste, menu, restart, new_deal, undo, redo, hint, title, figures]
            .into_iter()
            .chain(foundations.places_mut())
            .chain(clock)
        {
            rect.x = safe.x + safe.right() - rect.right();
        }
    }

    pub fn size(&self, size: Size) -> CardSize {
        match size {
            Size::Column => self.card,
            Size::Draw => self.draw,
            Size::Home => self.home,
            Size::Spread => self.spread.map_or(self.draw, Spread::card),
            Size::Opened => CardSize::tile(TOUCH_TARGET, TOUCH_TARGET - 2.0),
            Size::Magnified => {
                let width = (2.6 * self.card.width).min(self.tableau.width / 3.2).min(self.table().height / 3.0);
                CardSize { width, height: 1.42 * width, strip: 0.44 * width }
            }
        }
    }

    pub fn size_at(&self, (pile, depth): Place, position: &Position) -> Size {
        match pile {
            Pile::Waste if self.spread.is_some() && depth + 1 < position.waste().len() => Size::Spread,
            _ => Size::of_top(pile),
        }
    }

    /// Where a touch means `pile`. Zones are gapless, and for a dropped card a column's reaches the foot of its row.
    pub fn zone(&self, pile: Pile) -> Rectangle {
        match pile {
            Pile::Stock => self.stock,
            Pile::Waste => self.waste,
            Pile::Foundation(foundation) => self.foundations.zone(foundation),
            Pile::Column(column) => self.column_zone(column.index()),
        }
    }

    pub(super) fn column_zone(&self, index: usize) -> Rectangle {
        self.tableau.down(index / self.per_row, self.rows).across(index % self.per_row, self.per_row)
    }

    pub fn fan(&self, column: Column, position: &Position) -> Fan {
        self.fan_of(position.column(column).len(), position.run_length(column))
    }

    pub(super) fn fan_of(&self, count: usize, run: usize) -> Fan {
        Fan::new(count, run, self.card.strip, self.column_zone(0).height - ROW_GAP - self.card.height)
    }

    pub fn card_rect(&self, place @ (pile, depth): Place, position: &Position) -> Rectangle {
        let (zone, size) = (self.zone(pile), self.size(self.size_at(place, position)));
        size.around(match (pile, self.spread) {
            (Pile::Column(column), _) => {
                let top = zone.y + ROW_GAP / 2.0 + self.fan(column, position).offset(depth);
                Point2 { x: zone.centre().x, y: top + size.height / 2.0 }
            }
            // The edges of the first two cards show that there are more.
            (Pile::Waste, None) => {
                zone.centre().offset(((zone.width - size.width) / 4.0).min(2.5) * depth.min(2) as f32, 0.0)
            }
            (Pile::Waste, Some(spread)) if depth + 1 < position.waste().len() => {
                spread.centre(depth, position.waste().len() - 1)
            }
            _ => zone.centre(),
        })
    }

    /// A pile's top card, or its empty place.
    pub fn top(&self, pile: Pile, position: &Position) -> Rectangle {
        self.card_rect((pile, pile.cards(position).len().saturating_sub(1)), position)
    }

    /// Where a pile's first card lies.
    pub fn base(&self, pile: Pile) -> Rectangle {
        let (zone, size) = (self.zone(pile), self.size(Size::of_top(pile)));
        let top = Point2 { y: zone.y + f32::midpoint(ROW_GAP, size.height), ..zone.centre() };
        size.around(if matches!(pile, Pile::Column(_)) { top } else { zone.centre() })
    }

    /// The part of its zone that a pile fills.
    pub fn extent(&self, pile: Pile, position: &Position) -> Rectangle {
        let zone = self.zone(pile);
        match pile {
            Pile::Column(_) => {
                Rectangle { height: (self.top(pile, position).bottom() - zone.y).max(TOUCH_TARGET), ..zone }
            }
            _ => zone,
        }
    }

    pub fn piles(&self) -> impl Iterator<Item = Pile> + use<> {
        Pile::with(self.rules.columns())
    }

    /// What lies between the bars, or between the wings.
    pub fn table(&self) -> Rectangle {
        let zones = self.piles().map(|pile| self.zone(pile)).chain(self.spread.map(|spread| spread.tray));
        let top = zones.map(|zone| zone.y).fold(self.tableau.y, f32::min);
        Rectangle::between(self.tableau, top, self.tableau.bottom().max(self.words.bottom()))
    }

    /// The pile to point at for a move from `from` to `to`: an Ace ends in its own pair, wherever it is put.
    pub fn destination(&self, from: Pile, to: Pile, position: &Position) -> Pile {
        match (to, from.cards(position).last()) {
            (Pile::Foundation(aimed), Some(&card)) => {
                Pile::Foundation(self.foundations.resting_place(aimed, card, position))
            }
            _ => to,
        }
    }

    /// Whether the card at `place` can be read.
    pub fn shows(&self, (pile, depth): Place, position: &Position) -> bool {
        let covered = pile.cards(position).len().saturating_sub(1);
        match pile {
            Pile::Stock => false,
            Pile::Waste if depth < covered => self.spread.is_some_and(|spread| depth >= spread.hidden(covered)),
            Pile::Waste => true,
            Pile::Column(column) => !self.fan(column, position).folded.contains(&depth),
            Pile::Foundation(_) => depth == covered,
        }
    }

    /// The card that a finger at `point` is on or just beside.
    pub fn place_at(&self, point: Point2, position: &Position) -> Option<Place> {
        if let Some(spread) = self.spread.filter(|spread| spread.tray.contains(point)) {
            return spread.depth_at(point, position.waste().len().saturating_sub(1)).map(|depth| (Pile::Waste, depth));
        }
        let pile = self.pile_near(point, position)?;
        let count = pile.cards(position).len();
        let is_under = |&depth: &usize| depth == 0 || self.card_rect((pile, depth), position).y <= point.y;
        let depth = if matches!(pile, Pile::Column(_)) { (0..count).rfind(is_under) } else { count.checked_sub(1) };
        Some((pile, depth?))
    }

    /// The pile whose zone `point` is in, unless it is bare felt far below a column's cards.
    pub fn pile_near(&self, point: Point2, position: &Position) -> Option<Pile> {
        let pile = self.piles().find(|&pile| self.zone(pile).contains(point))?;
        (point.y <= self.extent(pile, position).bottom() + REACH).then_some(pile)
    }

    /// Android honours 200 dp an edge, so they go to the playable cards nearest the edges.
    pub fn drag_guards(&self, position: &Position) -> Vec<Rectangle> {
        let ends =
            self.rules.columns().filter(|column| [0, self.per_row - 1].contains(&(column.index() % self.per_row)));
        let is_near_edge = self.waste.x.min(self.window.right() - self.waste.right()) < REACH;
        let guard = |pile: Pile| {
            let (zone, top) = (self.zone(pile), self.top(pile, position));
            let height = (top.height + 24.0).min(100.0);
            Rectangle { y: top.centre().y - height / 2.0, height, ..zone }
        };
        ends.map(Pile::Column).chain((is_near_edge && self.rows == 1).then_some(Pile::Waste)).map(guard).collect()
    }
}

impl Size {
    pub fn of_top(pile: Pile) -> Self {
        match pile {
            Pile::Stock | Pile::Waste => Self::Draw,
            Pile::Foundation(_) => Self::Home,
            Pile::Column(_) => Self::Column,
        }
    }
}
