//! Every picture, as vectors that the apps rasterise once for each size.

mod backs;
pub mod calendar;
mod cards;
mod colour;
mod courts;
pub mod games;
mod glyphs;
pub mod illustrations;
mod marks;
mod pen;
pub mod progress;
mod review;
mod theme;
pub mod tiles;
pub mod trophies;
pub mod welcome;

use forty_thieves_rules::{Card, Suit};
pub use review::{SHAFT_LENGTH, Side};
pub use theme::{Back, Look, Theme};

use self::colour::{BLACK, Colour, GOLD, rgb};
use self::pen::{Pen, placed};
use crate::board::layout::{CardSize, Layout, Size};
use crate::board::relatives::Kinship;
use crate::board::scrubber::Graph;
use crate::seam::{Picture, Point2, Rectangle, Sprite};

/// The side of the squares that [`Art::Shade`] and [`Art::Plate`] fill.
pub const SHADE_SIZE: f32 = 64.0;
/// Light enough that the cards in the way of a marked one can still be read.
const SHADE: f64 = 0.45;

/// Something that can be a sprite.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Art {
    Face(Card, Size),
    /// A card of a column that lies under its last run.
    Buried(Card),
    /// The edge of a card in the fold of a run.
    Folded,
    /// So many cards of the waste, out of sight.
    Heap(u32),
    Back(Size),
    LiftShadow(Size),
    EmptyPlace(Size),
    EmptyFoundation(Suit),
    SpentStock,
    Refresh(u32),
    StockCount(u32),
    Ring(Size),
    /// Over one card, what [`Art::Shade`] is over the table.
    CardShade(Size),
    /// Undimmed cloth.
    Plate,
    Target(Size),
    Movable,
    Kin(Kinship),
    /// On a card that a plan names.
    Named(Size),
    Pair,
    Emblem,
    Treasure,
    Confetti(Suit),
    Shade,
    Graph,
    Cursor,
    Knob,
    Shaft(Side),
    Arrowhead(Side),
    Badge(Side),
}

/// An id is its kind's thousands plus a detail. A card's detail is its place in the pack, plus 52 for each size.
const IDS_PER_KIND: i32 = 1000;
const PACK: u32 = 52;

impl Art {
    pub fn id(self) -> i32 {
        let number = |card: Card| card.suit as u32 * 13 + card.rank.value() - 1;
        let (kind, detail) = match self {
            Self::Face(card, size @ (Size::Column | Size::Draw | Size::Home)) => (0, number(card) + PACK * size as u32),
            Self::Face(card, Size::Opened) => (1, number(card)),
            Self::Face(card, Size::Magnified) => (2, number(card)),
            Self::Back(size) => (3, size as u32),
            Self::LiftShadow(size) => (4, size as u32),
            Self::EmptyPlace(size) => (5, size as u32),
            Self::EmptyFoundation(suit) => (6, suit as u32),
            Self::SpentStock => (7, 0),
            Self::Refresh(price) => (8, price),
            Self::StockCount(count) => (9, count),
            Self::Ring(size) => (10, size as u32),
            Self::Target(size) => (11, size as u32),
            Self::Emblem => (12, 0),
            Self::Treasure => (13, 0),
            Self::Confetti(suit) => (14, suit as u32),
            Self::Shade => (15, 0),
            Self::Buried(card) => (16, number(card)),
            Self::Folded => (17, 0),
            Self::Face(card, Size::Spread) => (18, number(card)),
            Self::Heap(count) => (19, count),
            Self::Movable => (21, 0),
            Self::Kin(kinship) => (22, kinship as u32),
            Self::Named(size) => (23, size as u32),
            Self::Pair => (24, 0),
            Self::CardShade(size) => (26, size as u32),
            Self::Plate => (28, 0),
            Self::Graph => (29, 0),
            Self::Cursor => (30, 0),
            Self::Shaft(side) => (31, side as u32),
            Self::Arrowhead(side) => (32, side as u32),
            Self::Badge(side) => (33, side as u32),
            Self::Knob => (34, 0),
        };
        kind * IDS_PER_KIND + detail.cast_signed()
    }

    pub fn from_id(id: i32) -> Option<Self> {
        let detail = u32::try_from(id % IDS_PER_KIND).ok()?;
        let (card, size) = (Card::pack().nth((detail % PACK) as usize)?, Size::ALL[detail as usize % Size::ALL.len()]);
        let (suit, kinship) = (Suit::ALL[detail as usize % 4], Kinship::ALL[detail as usize % 3]);
        let line = Side::ALL[detail as usize % 2];
        #[rustfmt::skip]
        let kinds = [
            Self::Buried(card), Self::Folded, Self::Heap(detail), Self::Back(size), Self::LiftShadow(size),
            Self::EmptyPlace(size), Self::EmptyFoundation(suit), Self::SpentStock, Self::Refresh(detail),
            Self::StockCount(detail), Self::Ring(size), Self::CardShade(size), Self::Plate, Self::Target(size), Self::Movable,
            Self::Kin(kinship), Self::Pair, Self::Emblem, Self::Treasure, Self::Confetti(suit), Self::Shade, Self::Graph,
            Self::Cursor, Self::Knob, Self::Shaft(line), Self::Arrowhead(line), Self::Badge(line), Self::Named(size),
        ];
        Size::ALL.map(|size| Self::Face(card, size)).into_iter().chain(kinds).find(|art| art.id() == id)
    }

    pub fn at(self, centre: Point2) -> Sprite {
        Sprite { picture: self.id(), x: centre.x, y: centre.y, scale_x: 1.0, scale_y: 1.0, degrees: 0.0, alpha: 1.0 }
    }

    /// A square of [`SHADE_SIZE`], stretched.
    pub fn over(self, area: Rectangle) -> Sprite {
        Sprite { scale_x: area.width / SHADE_SIZE, scale_y: area.height / SHADE_SIZE, ..self.at(area.centre()) }
    }

    pub fn picture(self, layout: &Layout, look: Look, graph: &Graph) -> Picture {
        let on_card = |size: Size, margin: f64, draw: &dyn Fn(&mut Pen, CardSize)| {
            let size = layout.size(size);
            let mut pen = Pen::new(f64::from(size.width) + 2.0 * margin, f64::from(size.height) + 2.0 * margin);
            pen.within(placed(margin, margin, 1.0), |pen| draw(pen, size));
            pen.finish()
        };
        let (radius, mark_radius) = (f64::from(emblem_radius(layout)), f64::from(mark_radius(layout)));
        match self {
            Self::Face(card, size) => on_card(size, 3.0, &|pen, size| cards::face(pen, card, size, look)),
            Self::Buried(card) => on_card(Size::Column, 3.0, &|pen, size| cards::buried_face(pen, card, size, look)),
            Self::Folded => on_card(Size::Column, 3.0, &|pen, size| {
                cards::blank(pen, size, look.paper().mix(look.back_ground(), 0.55));
            }),
            Self::Heap(count) => on_card(Size::Spread, 3.0, &|pen, size| marks::heap(pen, size, count, look)),
            Self::CardShade(size) => {
                on_card(size, 1.0, &|pen, size| pen.fill(&cards::outline(size, 0.0), BLACK.alpha(SHADE)))
            }
            Self::Movable => round(0.8 * mark_radius, |pen| marks::movable(pen, look)),
            Self::Kin(kinship) => round(mark_radius, |pen| marks::kinship(pen, kinship)),
            Self::Pair => hollow(layout.foundations.pairs().next().unwrap_or_default().inset(1.0, 1.0)),
            Self::Back(size) => {
                on_card(size, 3.0, &|pen, size| backs::back(pen, look.back, size, look.paper(), look.back_ground()))
            }
            Self::LiftShadow(size) => on_card(size, 9.0, &|pen, size| cards::shadow(pen, size, 8.0, 0.0, 12, 0.028)),
            Self::EmptyPlace(size) => on_card(size, 1.0, &|pen, size| marks::empty_place(pen, size, look)),
            Self::EmptyFoundation(suit) => {
                on_card(Size::Home, 1.0, &|pen, size| marks::empty_foundation(pen, size, suit, look))
            }
            Self::SpentStock => on_card(Size::Draw, 1.0, &|pen, size| marks::spent_stock(pen, size, look)),
            Self::Refresh(price) => on_card(Size::Draw, 1.0, &|pen, size| marks::refresh(pen, size, look, price)),
            Self::StockCount(count) => {
                on_card(Size::Draw, 1.0, &|pen, size| marks::stock_count(pen, size, look, count))
            }
            Self::Ring(size) => on_card(size, 7.0, &|pen, size| marks::ring(pen, size, look)),
            Self::Target(size) => on_card(size, 11.0, &|pen, size| marks::target(pen, size, look)),
            Self::Emblem => round(radius, |pen| marks::emblem(pen, look)),
            Self::Treasure => round(1.35 * radius, |pen| marks::treasure(pen, look)),
            Self::Confetti(suit) => round(8.0, |pen| {
                let colour = [GOLD, look.on_table(), rgb(0xF0616D), rgb(0x6CCBE8)][suit as usize];
                glyphs::pip(pen, suit, (0.0, 0.0), 2.0, colour);
            }),
            Self::Graph => review::graph(graph, layout.scrubber.unwrap_or_default(), look),
            Self::Cursor => review::cursor(layout.scrubber.unwrap_or_default(), look),
            Self::Knob => review::knob(layout.scrubber.unwrap_or_default(), look),
            Self::Shaft(line) => review::shaft(line, mark_radius),
            Self::Arrowhead(line) => round(1.3 * mark_radius, |pen| review::arrowhead(pen, line)),
            Self::Named(size) => on_card(size, 2.0, &|pen, size| marks::named(pen, size)),
            Self::Badge(line) => round(mark_radius, |pen| review::badge(pen, line)),
            Self::Plate => square(look.table().1),
            Self::Shade => square(BLACK.alpha(SHADE)),
        }
    }
}

fn square(colour: Colour) -> Picture {
    let span = f64::from(SHADE_SIZE);
    let mut pen = Pen::new(span, span);
    pen.fill(&kurbo::Rect::new(0.0, 0.0, span, span), colour);
    pen.finish()
}

/// A dip in the cloth.
fn hollow(area: Rectangle) -> Picture {
    let (width, height) = (f64::from(area.width), f64::from(area.height));
    let mut pen = Pen::new(width, height);
    pen.fill(&kurbo::Rect::new(0.0, 0.0, width, height).to_rounded_rect(7.0), BLACK.alpha(0.17));
    pen.finish()
}

pub fn mark_radius(layout: &Layout) -> f32 {
    (0.24 * layout.card.width).clamp(7.0, 13.0).min(0.46 * layout.card.strip.max(16.0))
}

pub fn emblem_radius(layout: &Layout) -> f32 {
    (0.2 * layout.tableau.width).min(0.22 * layout.tableau.height).min(130.0)
}

/// Draws with the origin in the middle and `radius` as the unit.
fn round(radius: f64, draw: impl FnOnce(&mut Pen)) -> Picture {
    let half = 1.05 * radius + 1.0;
    let mut pen = Pen::new(2.0 * half, 2.0 * half);
    pen.within(placed(half, half, radius), draw);
    pen.finish()
}
