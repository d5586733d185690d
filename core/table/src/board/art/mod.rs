//! Every picture, as vectors that the apps rasterise once for each size.

mod cards;
mod colour;
mod courts;
mod glyphs;
pub mod illustrations;
mod marks;
mod pen;
mod theme;

use forty_thieves_rules::{Card, Suit};
pub use theme::{Look, Theme};

use self::colour::{BLACK, GOLD, rgb};
use self::pen::{Pen, placed};
use crate::board::layout::{CardSize, Layout};
use crate::seam::{Picture, Point, Sprite};

/// The side of the square that [`Art::Shade`] fills.
pub const SHADE_SIZE: f32 = 64.0;

/// Something that can be a sprite.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Art {
    Face(Card),
    /// A covered card in a long column.
    TightFace(Card),
    MagnifiedFace(Card),
    Back,
    LiftShadow,
    EmptyPlace,
    EmptyFoundation,
    SpentStock,
    Refresh(u32),
    StockCount(u32),
    Ring,
    Target,
    Emblem,
    Treasure,
    Confetti(Suit),
    Shade,
}

const IDS_PER_KIND: i32 = 1000;

impl Art {
    pub fn id(self) -> i32 {
        let number = |card: Card| card.suit as u32 * 13 + card.rank.value() - 1;
        let (kind, detail) = match self {
            Self::Face(card) => (0, number(card)),
            Self::TightFace(card) => (1, number(card)),
            Self::MagnifiedFace(card) => (2, number(card)),
            Self::Back => (3, 0),
            Self::LiftShadow => (4, 0),
            Self::EmptyPlace => (5, 0),
            Self::EmptyFoundation => (6, 0),
            Self::SpentStock => (7, 0),
            Self::Refresh(price) => (8, price),
            Self::StockCount(count) => (9, count),
            Self::Ring => (10, 0),
            Self::Target => (11, 0),
            Self::Emblem => (12, 0),
            Self::Treasure => (13, 0),
            Self::Confetti(suit) => (14, suit as u32),
            Self::Shade => (15, 0),
        };
        kind * IDS_PER_KIND + detail.cast_signed()
    }

    pub fn from_id(id: i32) -> Option<Self> {
        let detail = u32::try_from(id % IDS_PER_KIND).ok()?;
        let card = Card::pack().nth(detail as usize % 52)?;
        #[rustfmt::skip]
        let kinds = [
            Self::Face(card), Self::TightFace(card), Self::MagnifiedFace(card), Self::Back, Self::LiftShadow,
            Self::EmptyPlace, Self::EmptyFoundation, Self::SpentStock, Self::Refresh(detail), Self::StockCount(detail),
            Self::Ring, Self::Target, Self::Emblem, Self::Treasure, Self::Confetti(Suit::ALL[detail as usize % 4]), Self::Shade,
        ];
        kinds.into_iter().find(|art| art.id() == id)
    }

    pub fn at(self, centre: Point) -> Sprite {
        Sprite { picture: self.id(), x: centre.x, y: centre.y, scale_x: 1.0, scale_y: 1.0, degrees: 0.0, alpha: 1.0 }
    }

    pub fn picture(self, layout: &Layout, look: Look) -> Picture {
        let size = layout.card;
        let tight = CardSize { strip: size.tight_strip, ..size };
        let large = magnified(layout);
        let radius = f64::from(emblem_radius(layout));
        match self {
            Self::Face(card) => card_sized(size, 3.0, |pen| cards::face(pen, card, size, look)),
            Self::TightFace(card) => card_sized(size, 3.0, |pen| cards::face(pen, card, tight, look)),
            Self::MagnifiedFace(card) => card_sized(large, 3.0, |pen| cards::face(pen, card, large, look)),
            Self::Back => card_sized(size, 3.0, |pen| cards::back(pen, size, look)),
            Self::LiftShadow => card_sized(size, 9.0, |pen| cards::shadow(pen, size, 8.0, 0.0, 12, 0.028)),
            Self::EmptyPlace => card_sized(size, 1.0, |pen| marks::empty_place(pen, size, look)),
            Self::EmptyFoundation => card_sized(size, 1.0, |pen| marks::empty_foundation(pen, size, look)),
            Self::SpentStock => card_sized(size, 1.0, |pen| marks::spent_stock(pen, size, look)),
            Self::Refresh(price) => card_sized(size, 1.0, |pen| marks::refresh(pen, size, look, price)),
            Self::StockCount(count) => card_sized(size, 1.0, |pen| marks::stock_count(pen, size, look, count)),
            Self::Ring => card_sized(size, 5.0, |pen| marks::ring(pen, size, look)),
            Self::Target => card_sized(size, 9.0, |pen| marks::target(pen, size, look)),
            Self::Emblem => round(radius, |pen| marks::emblem(pen, look)),
            Self::Treasure => round(1.35 * radius, |pen| marks::treasure(pen, look)),
            Self::Confetti(suit) => round(8.0, |pen| {
                let colour = [GOLD, look.on_table(), rgb(0xF0616D), rgb(0x6CCBE8)][suit as usize];
                glyphs::pip(pen, suit, (0.0, 0.0), 2.0, colour);
            }),
            Self::Shade => {
                let span = f64::from(SHADE_SIZE);
                let mut pen = Pen::new(span, span);
                pen.fill(&kurbo::Rect::new(0.0, 0.0, span, span), BLACK.alpha(0.6));
                pen.finish()
            }
        }
    }
}

/// The size of a card under the magnifier.
pub fn magnified(layout: &Layout) -> CardSize {
    let width = (2.2 * layout.card.width).min(layout.tableau.width / 4.4);
    CardSize { width, height: 1.4 * width, strip: 0.46 * width, tight_strip: 0.46 * width }
}

pub fn emblem_radius(layout: &Layout) -> f32 {
    (0.24 * layout.tableau.width).min(0.2 * layout.tableau.height).min(130.0)
}

fn card_sized(size: CardSize, margin: f64, draw: impl FnOnce(&mut Pen)) -> Picture {
    let mut pen = Pen::new(f64::from(size.width) + 2.0 * margin, f64::from(size.height) + 2.0 * margin);
    pen.within(placed(margin, margin, 1.0), draw);
    pen.finish()
}

/// Draws with the origin in the middle and `radius` as the unit.
fn round(radius: f64, draw: impl FnOnce(&mut Pen)) -> Picture {
    let half = 1.05 * radius + 1.0;
    let mut pen = Pen::new(2.0 * half, 2.0 * half);
    pen.within(placed(half, half, radius), draw);
    pen.finish()
}
