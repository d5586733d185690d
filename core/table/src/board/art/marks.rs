//! What is drawn on the table besides cards.

use forty_thieves_rules::Suit;
use kurbo::{Affine, Circle, Rect};

use super::Look;
use super::cards::outline;
use super::colour::{BLACK, GOLD, OLD_GOLD, WHITE, rgb};
use super::glyphs::{Lettering, keyhole, pip, star};
use super::pen::{Pen, path, placed};
use crate::board::layout::CardSize;
use crate::board::relatives::Kinship;

fn centre(size: CardSize) -> (f64, f64, f64) {
    (f64::from(size.width) / 2.0, f64::from(size.height) / 2.0, f64::from(size.width))
}

pub fn empty_place(pen: &mut Pen, size: CardSize, look: Look) {
    pen.fill(&outline(size, -0.5), BLACK.alpha(0.1));
    pen.stroke(&outline(size, -1.0), look.on_table().alpha(0.45), 1.4);
}

pub fn empty_foundation(pen: &mut Pen, size: CardSize, suit: Suit, look: Look) {
    let (x, y, width) = centre(size);
    pen.stroke(&outline(size, -1.0), look.on_table().alpha(0.45), 1.6);
    pip(pen, suit, (x, y), (0.52 * width).min(1.2 * y), look.on_table().alpha(0.6));
}

/// How many cards of the waste are out of sight, on the heap that they make.
pub fn heap(pen: &mut Pen, size: CardSize, count: u32, look: Look) {
    let (x, y, width) = centre(size);
    pen.fill(&outline(size, 0.0), look.back_ground());
    for (text, middle) in [("+".to_owned(), 0.5), (count.to_string(), 1.36)] {
        Lettering::new(&text).draw(pen, Rect::from_center_size((x, middle * y), (0.84 * width, 0.8 * y)), WHITE);
    }
}

/// Under a card that can go home or be built with, within a radius of 1.
pub fn movable(pen: &mut Pen, look: Look) {
    pen.stroke(&path("M-.75 .4L0 -.35L.75 .4"), look.glow(), 0.42);
}

/// How a card is related to the held one, within a radius of 1: equal, one higher, or one lower.
pub fn kinship(pen: &mut Pen, kinship: Kinship) {
    let (ground, sign) = match kinship {
        Kinship::Twin => (GOLD, "M-.42 -.22H.42M-.42 .22H.42"),
        Kinship::Parent => (rgb(0x8FE3B0), "M0 .48V-.48M-.4 -.1L0 -.5L.4 -.1"),
        Kinship::Child => (rgb(0x9CCBFF), "M0 -.48V.48M-.4 .1L0 .5L.4 .1"),
    };
    pen.fill(&Circle::new((0.0, 0.0), 1.0), BLACK.alpha(0.8));
    pen.fill(&Circle::new((0.0, 0.0), 0.9), ground);
    pen.stroke(&path(sign), BLACK.alpha(0.85), 0.2);
}

/// A band around the rank and the suit of a card that a plan names. It hides neither.
pub fn named(pen: &mut Pen, size: CardSize) {
    let band = Rect::new(0.5, 0.5, f64::from(size.width) - 0.5, f64::from(size.strip)).to_rounded_rect(4.0);
    pen.fill(&band, GOLD.alpha(0.3));
    pen.stroke(&band, OLD_GOLD, 2.5);
}

/// Nothing more to draw, and nothing to tap.
pub fn spent_stock(pen: &mut Pen, size: CardSize, look: Look) {
    let (x, y, width) = centre(size);
    pen.stroke(&outline(size, -1.0), look.on_table().alpha(0.14), 1.0);
    pen.within(placed(x, y, 0.22 * width), |pen| {
        pen.stroke(
            &path("M-.707 .707A1 1 0 0 1 .707 -.707A1 1 0 0 1 -.707 .707L.707 -.707"),
            look.on_table().alpha(0.3),
            0.26,
        );
    });
}

pub fn refresh(pen: &mut Pen, size: CardSize, look: Look, price: u32) {
    let (x, y, width) = centre(size);
    let width = width.min(1.7 * y);
    pen.fill(&outline(size, -0.5), BLACK.alpha(0.12));
    pen.stroke(&outline(size, -1.0), look.glow(), 1.4);
    let (rise, radius) = if price == 0 { (0.0, 0.28) } else { (0.22, 0.22) };
    pen.within(placed(x, y - rise * width, radius * width), |pen| {
        pen.stroke(&path("M.95 .3A1 1 0 1 1 .8 -.6M.95 -1.2V-.5H.25"), look.glow(), 0.32);
    });
    if price > 0 {
        let area = Rect::from_center_size((x, y + 0.32 * width), (0.82 * width, 0.29 * width));
        Lettering::new(&format!("-{price}")).draw(pen, area, look.on_table());
    }
}

/// How many cards are left, on a plate over the foot of the stock.
pub fn stock_count(pen: &mut Pen, size: CardSize, look: Look, count: u32) {
    let (x, y, width) = centre(size);
    let height = (0.3 * width).min(0.5 * y).min(20.0);
    let middle = (x, 2.0 * y - 0.05 * width - 0.7 * height);
    let plate = Rect::from_center_size(middle, (2.05 * height, 1.45 * height));
    pen.fill(&plate.to_rounded_rect(0.4 * height), look.paper());
    Lettering::new(&count.to_string()).draw(
        pen,
        Rect::from_center_size(middle, (1.6 * height, height)),
        look.back_ground(),
    );
}

/// A solid ring: this card is held, or hinted at.
pub fn ring(pen: &mut Pen, size: CardSize, look: Look) {
    // It lies in the margins of two ranks.
    let weight = f64::from((0.24 * size.strip - 2.0).min(0.07 * size.width)).clamp(2.6, 4.6);
    // Gold alone is faint against the paper of the cards around it.
    pen.stroke(&outline(size, 0.2), BLACK.alpha(0.65), weight + 1.6);
    pen.stroke(&outline(size, 0.2), look.glow(), weight);
}

/// A ring with an arrowhead under it: the held card may go here.
pub fn target(pen: &mut Pen, size: CardSize, look: Look) {
    let (x, y, _) = centre(size);
    pen.fill(&outline(size, 0.0), look.glow().alpha(0.22));
    ring(pen, size, look);
    pen.within(placed(x, 2.0 * y + 2.0, 1.0), |pen| {
        pen.fill(&Circle::new((0.0, 0.0), 6.0), look.glow());
        let ink = if look.glow() == GOLD { BLACK } else { WHITE };
        pen.stroke(&path("M-2.6 1.2L0 -1.6L2.6 1.2"), ink.alpha(0.8), 1.6);
    });
}

/// The watermark in the cloth, within a radius of 1.
pub fn emblem(pen: &mut Pen, look: Look) {
    let ink = look.on_table().alpha(0.07);
    pen.stroke(&star(), ink, 0.022);
    pen.stroke(&(Affine::rotate(std::f64::consts::FRAC_PI_8) * Affine::scale(0.72) * star()), ink, 0.014);
    pen.fill(&(Affine::scale(0.62) * keyhole()), ink);
}

/// The thieves' treasure, for a win, within a radius of 1.
pub fn treasure(pen: &mut Pen, look: Look) {
    for ray in 0..16 {
        let shape =
            Affine::rotate(f64::from(ray) * std::f64::consts::FRAC_PI_8) * path("M0 0L-.075 -.9L0 -1L.075 -.9Z");
        let length = if ray % 2 == 0 { 1.0 } else { 0.82 };
        pen.fill(
            &(Affine::scale(length) * shape),
            if look.glow() == GOLD { GOLD.alpha(0.2) } else { WHITE.alpha(0.5) },
        );
    }
    let (wood, dark_wood) = (rgb(0x8A4526), rgb(0x4E2412));
    pen.within(placed(-0.56, -0.58, 0.0112), |pen| {
        let lid = path("M10 52L5 24C5 12 16 8 26 8H74C84 8 95 12 95 24L90 52Z");
        pen.fill(&lid, dark_wood);
        pen.stroke(&lid, OLD_GOLD, 3.5);
        pen.fill(&path("M11 56C18 42 30 44 36 36C44 26 58 28 64 37C72 43 83 42 89 56Z"), GOLD);
        for coin in [(24.0, 49.0), (39.0, 43.0), (52.0, 35.0), (62.0, 47.0), (77.0, 50.0), (47.0, 51.0)] {
            pen.fill(&Circle::new(coin, 5.0), GOLD.mix(WHITE, 0.35));
            pen.stroke(&Circle::new(coin, 5.0), OLD_GOLD, 1.2);
        }
        pen.fill(&path("M26 34H34L38 39L30 48L22 39Z"), rgb(0xD92B45));
        pen.fill(&path("M67 33H74L77 38L70.5 45L64 38Z"), rgb(0x3FB6D9));
        let body = path("M7 55H93L89 93H11Z");
        pen.fill(&body, wood);
        pen.stroke(&path("M10 68H90M11 81H89"), dark_wood.alpha(0.5), 1.2);
        pen.stroke(&path("M25 56V92M75 56V92"), OLD_GOLD, 5.0);
        pen.stroke(&body, GOLD, 4.0);
        pen.within(placed(50.0, 69.0, 13.0), |pen| {
            pen.fill(&star(), GOLD);
            pen.fill(&keyhole(), dark_wood);
        });
    });
    for (x, y, size) in
        [(-0.68, -0.42, 0.08), (0.66, -0.56, 0.1), (0.74, 0.12, 0.06), (-0.2, -0.7, 0.06), (0.16, -0.3, 0.07)]
    {
        pen.within(placed(x, y, size), |pen| pen.fill(&path("M0 -1Q0 0 1 0Q0 0 0 1Q0 0 -1 0Q0 0 0 -1Z"), WHITE));
    }
}
