//! A small picture of each game, for the cloth. It is drawn from the game's own row of data.

use forty_thieves_rules::{Figures, RuleSet};
use kurbo::{Circle, Rect};

use super::Look;
use super::colour::{BLACK, GOLD};
use super::glyphs::figure;
use super::pen::{Pen, path, placed};
use crate::seam::Picture;

const WIDTH: f64 = 136.0;
const HEIGHT: f64 = 68.0;
const PITCH: f64 = 11.0;
const STRIP: f64 = 7.0;

/// Its columns as they are dealt, with a sign in gold for each way in which it departs from Classic.
pub fn picture(rules: RuleSet, look: Look) -> Picture {
    let mut pen = Pen::new(WIDTH, HEIGHT);
    let left = (WIDTH - (PITCH * rules.column_count() as f64 - 1.5)) / 2.0;
    let card = |pen: &mut Pen, x: f64, y: f64, colour| {
        let shape = Rect::new(x, y, x + PITCH - 1.5, y + 14.0).to_rounded_rect(1.6);
        pen.fill(&shape, colour);
        pen.stroke(&shape, BLACK.alpha(0.45), 0.6);
    };
    card(&mut pen, left, 5.0, look.back_ground());
    for (column, row) in (0..rules.column_count()).flat_map(|column| (0..rules.rows()).map(move |row| (column, row))) {
        let is_carried = rules.moves_runs() && column == rules.column_count() / 2 && row > 0;
        let (drop, colour) = if is_carried { (6.0, GOLD) } else { (0.0, look.paper()) };
        card(&mut pen, left + PITCH * column as f64, 26.0 + STRIP * row as f64 + drop, colour);
    }
    if rules.passes() > 1 {
        let turn = path("M.95 .3A1 1 0 1 1 .8 -.6M.95 -1.2V-.5H.25");
        pen.within(placed(left + 22.0, 12.0, 7.0), |pen| pen.stroke(&turn, GOLD, 0.32));
    }
    if rules.is_scored() {
        let centre = (WIDTH - left - 16.0, 18.0);
        pen.fill(&Circle::new(centre, 17.0), GOLD);
        figure(&mut pen, &Figures::PERFECT_SCORE, centre, (24.0, 12.0), BLACK.alpha(0.85));
    }
    pen.finish()
}
