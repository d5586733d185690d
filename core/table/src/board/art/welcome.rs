//! Pictures of the choices of how to play.

use forty_thieves_rules::{Card, Foundation, Game};
use kurbo::{Circle, Rect};

use super::colour::{BLACK, GOLD};
use super::glyphs::figure;
use super::pen::{Pen, path, placed};
use super::{Look, cards};
use crate::board::layout::{self, CardSize, Options};
use crate::pile::Pile;
use crate::seam::{self, Environment, Picture};

const WIDTH: f64 = 160.0;
const HEIGHT: f64 = 150.0;

fn cloth(width: f64, height: f64, look: Look) -> Pen {
    let (mut pen, (centre, edge)) = (Pen::new(width, height), look.table());
    let shape = Rect::new(0.5, 0.5, width - 0.5, height - 0.5).to_rounded_rect(10.0);
    pen.fill(&shape, centre.mix(edge, 0.25));
    pen.stroke(&shape, look.on_surface_soft().alpha(0.5), 1.0);
    pen
}

fn card_size(look: Look) -> CardSize {
    CardSize::new(46.0, 66.0, look.large_print)
}

fn cards_of(text: &str) -> impl Iterator<Item = Card> {
    text.split(' ').filter_map(|card| card.parse().ok())
}

/// A Seven on its way to an Eight, with a numbered mark for each tap.
pub fn style(one_tap: bool, look: Look) -> Picture {
    let (mut pen, size) = (cloth(WIDTH, HEIGHT, look), card_size(look));
    for (x, column) in [(18.0, "QC 7H"), (96.0, "3S 8H")] {
        for (depth, card) in (0..).zip(cards_of(column)) {
            pen.within(placed(x, 12.0 + 25.0 * f64::from(depth), 1.0), |pen| cards::face(pen, card, size, look));
        }
    }
    if one_tap {
        pen.stroke(&path("M62 122Q106 146 119 111M109 116L120 109L124 121"), look.glow(), 3.5);
    }
    for (number, x) in [(1, 41.0), (2, 119.0)].into_iter().take(if one_tap { 1 } else { 2 }) {
        pen.fill(&Circle::new((x, 110.0), 20.0), GOLD.alpha(0.3));
        pen.fill(&Circle::new((x, 110.0), 14.0), GOLD);
        figure(&mut pen, &number, (x, 110.0), (14.0, 15.0), BLACK.alpha(0.85));
    }
    pen.finish()
}

/// The real table of an upright phone, in small.
pub fn table(options: Options, look: Look) -> Picture {
    const SCALE: f64 = 0.25;
    let (inset_left, inset_top, inset_right, inset_bottom) = (16.0, 0.0, 16.0, 16.0);
    let window = Environment { height: 680.0, inset_left, inset_top, inset_right, inset_bottom, ..Default::default() };
    let table = layout::arrange(&window, options);
    let game = Game::new(options.rules, "8".parse().expect("it is a deal"));
    let mut pen = cloth(SCALE * f64::from(window.width), SCALE * f64::from(window.height), look);
    let shape = |area: seam::Rectangle| {
        Rect::new(area.x.into(), area.y.into(), area.right().into(), area.bottom().into()).to_rounded_rect(6.0)
    };
    let place = |pile: Pile| table.base(pile);
    pen.within(placed(0.0, 0.0, SCALE), |pen| {
        for pile in options.rules.columns().map(Pile::Column) {
            for (depth, &card) in pile.cards(game.position()).iter().enumerate() {
                let corner = table.card_rect((pile, depth), game.position());
                let plain = Look { large_print: true, ..look };
                pen.within(placed(corner.x.into(), corner.y.into(), 1.0), |pen| {
                    cards::face(pen, card, table.card, plain);
                });
            }
        }
        for foundation in Foundation::all() {
            pen.stroke(&shape(place(Pile::Foundation(foundation))), look.on_table().alpha(0.35), 3.0);
        }
        for button in [table.undo, table.redo, table.hint] {
            pen.fill(&shape(button.inset(4.0, 6.0)), look.on_table().alpha(0.18));
        }
        pen.fill(&shape(place(Pile::Waste)), look.paper());
        pen.fill(&shape(place(Pile::Stock)), look.back_ground());
    });
    pen.finish()
}
