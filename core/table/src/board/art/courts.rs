//! The court: a bearded King, a jewelled Queen and a masked thief of a Jack, each a bust in a 100 by 100 box.

use forty_thieves_rules::{Card, Rank, Suit};
use kurbo::{Circle, Ellipse};

use super::colour::{Colour, GOLD, OLD_GOLD, WHITE, rgb};
use super::pen::{Pen, path};

const LINE: Colour = rgb(0x2A1E1C);
const LIPS: Colour = rgb(0xB5303C);

struct Sitter {
    robe: Colour,
    skin: Colour,
    hair: Colour,
    beard: Colour,
}

pub fn draw(pen: &mut Pen, card: Card, ink: Colour) {
    let (skin, hair, beard) = match card.suit {
        Suit::Clubs => (0xC98F62, 0x2B2024, 0x3A2C2C),
        Suit::Spades => (0xF0C8A0, 0x30344A, 0xA9AFBD),
        Suit::Hearts => (0xF7D3B4, 0xA8481E, 0xB85C26),
        Suit::Diamonds => (0xE0AA7C, 0x59331F, 0xD8D0C2),
    };
    let robe = if ink.argb().to_be_bytes()[1..].iter().all(|&level| level < 0x40) { rgb(0x2C3858) } else { ink };
    let sitter = Sitter { robe, skin: rgb(skin), hair: rgb(hair), beard: rgb(beard) };
    match card.rank {
        Rank::King => king(pen, &sitter),
        Rank::Queen => queen(pen, &sitter),
        _ => jack(pen, &sitter),
    }
}

fn shoulders(pen: &mut Pen, robe: Colour) {
    pen.fill(&path("M5 96C6 83 20 76 37 73H63C80 76 94 83 95 96Q95 100 91 100H9Q5 100 5 96Z"), robe);
}

fn eyes(pen: &mut Pen, y: f64, glance: f64) {
    for x in [41.0, 59.0] {
        pen.fill(&Circle::new((x + glance, y), 2.7), LINE);
    }
}

fn king(pen: &mut Pen, sitter: &Sitter) {
    shoulders(pen, sitter.robe);
    pen.stroke(&path("M23 80Q27 91 33 98M77 80Q73 91 67 98"), GOLD, 4.5);
    pen.fill(&path("M27 30C18 44 18 60 24 70H76C82 60 82 44 73 30Z"), sitter.beard.mix(LINE, 0.2));
    pen.fill(&Ellipse::new((50.0, 48.0), (21.0, 23.0), 0.0), sitter.skin);
    pen.fill(&path("M28 48C25 72 38 86 50 95C62 86 75 72 72 48C68 58 61 58 50 57C39 58 32 58 28 48Z"), sitter.beard);
    pen.fill(&path("M43 66Q50 73 57 66Z"), LIPS.mix(LINE, 0.3));
    let moustache = "M50 57C43 53 39 64 30 60C33 69 45 69 50 63C55 69 67 69 70 60C61 64 57 53 50 57Z";
    pen.fill(&path(moustache), sitter.beard.mix(LINE, 0.35));
    pen.fill(&Ellipse::new((50.0, 53.5), (4.2, 4.0), 0.0), sitter.skin.mix(LIPS, 0.25));
    eyes(pen, 45.5, 0.0);
    pen.stroke(&path("M35 39.5L45 39.5M55 39.5L65 39.5"), sitter.beard.mix(LINE, 0.4), 2.6);
    pen.fill(&path("M30 24C30 6 70 6 70 24Z"), sitter.robe);
    pen.fill(&path("M26 33L19 9L36 20L50 3L64 20L81 9L74 33Z"), GOLD);
    pen.stroke(&path("M27 32H73"), OLD_GOLD, 5.5);
    for centre in [(19.0, 8.0), (50.0, 3.5), (81.0, 8.0)] {
        pen.fill(&Circle::new(centre, 3.6), OLD_GOLD);
    }
    pen.fill(&path("M50 14L55 21L50 28L45 21Z"), sitter.robe);
}

fn queen(pen: &mut Pen, sitter: &Sitter) {
    pen.fill(&path("M50 17C27 17 21 36 21 52C21 63 12 68 15 82H85C88 68 79 63 79 52C79 36 73 17 50 17Z"), sitter.hair);
    shoulders(pen, sitter.robe);
    pen.fill(&path("M43 62V71L33 74Q38 92 50 93Q62 92 67 74L57 71V62Z"), sitter.skin.mix(LIPS, 0.08));
    pen.stroke(&path("M32 76Q38 93 50 94Q62 93 68 76"), GOLD, 3.6);
    pen.fill(&path("M50 77L54 82L50 87L46 82Z"), sitter.robe);
    pen.fill(&path("M31 46C31 18 69 18 69 46C69 61 59 71 50 71S31 61 31 46Z"), sitter.skin);
    pen.fill(&path("M50 22C34 22 27 34 29 50C36 44 46 39 50 29C54 39 64 44 71 50C73 34 66 22 50 22Z"), sitter.hair);
    eyes(pen, 49.0, 0.0);
    pen.stroke(&path("M35.5 46.5Q40 45 44 47.5M64.5 46.5Q60 45 56 47.5"), LINE, 1.6);
    for side in [-1.0, 1.0] {
        pen.fill(&Circle::new((50.0 + 12.0 * side, 57.0), 3.8), LIPS.alpha(0.22));
        pen.fill(&Circle::new((50.0 + 21.0 * side, 60.0), 3.6), GOLD);
    }
    pen.fill(&path("M44 61Q47 59 50 60.5Q53 59 56 61Q50 68 44 61Z"), LIPS);
    pen.fill(&path("M31 27L27 11Q35 18 40 17Q46 13 50 4Q54 13 60 17Q65 18 73 11L69 27Q50 20 31 27Z"), GOLD);
    pen.stroke(&path("M31.5 26.5Q50 19.5 68.5 26.5"), OLD_GOLD, 3.2);
    for centre in [(27.0, 10.0), (50.0, 4.0), (73.0, 10.0)] {
        pen.fill(&Circle::new(centre, 3.2), sitter.robe);
    }
}

fn jack(pen: &mut Pen, sitter: &Sitter) {
    shoulders(pen, sitter.robe);
    pen.fill(&path("M28 32C22 44 24 58 29 64H71C76 58 78 44 72 32Z"), sitter.hair);
    pen.fill(&path("M32 70Q50 66 68 70Q66 84 50 95Q34 84 32 70Z"), GOLD);
    pen.stroke(&path("M40 80Q50 85 60 80"), OLD_GOLD, 2.2);
    pen.fill(&path("M30 46C30 20 70 20 70 46C70 63 60 74 50 74S30 63 30 46Z"), sitter.skin);
    let mask = "M26 41Q50 37 74 41L86 35L84 44L90 52L74 49Q66 59 55 54Q50 50 45 54Q32 60 26 48Z";
    pen.fill(&path(mask), LINE);
    for x in [40.0, 60.0] {
        pen.fill(&Ellipse::new((x, 47.0), (5.6, 3.8), 0.0), WHITE);
    }
    eyes(pen, 47.0, -1.8);
    pen.stroke(&path("M43 64Q52 68 59 61"), LIPS.mix(LINE, 0.5), 2.3);
    pen.fill(&path("M58 25C58 9 74 0 92 2C88 15 78 26 58 25Z"), GOLD);
    pen.stroke(&path("M62 23Q72 12 85 6"), OLD_GOLD, 1.6);
    pen.fill(&path("M25 36C10 28 22 11 45 11C64 11 76 20 74 34Q50 28 25 36Z"), sitter.robe);
    pen.stroke(&path("M27 35Q50 27 73 33"), OLD_GOLD, 4.2);
}
