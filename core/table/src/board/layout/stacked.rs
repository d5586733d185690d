//! Upright: a bar, two rows of piles, the columns, and a bar for the thumb.
//!
//! Ten piles in one row would be too narrow to hit, and the waste would pass for a foundation. So the foundations stand
//! four by two, beside the figures and the stock.

use super::places::{CardSize, LONGEST_COLUMN, Layout, MIN_ASPECT, MIN_STRIP, Options, TOUCH_TARGET};
use super::places::{card_width, control_height, narrowed};
use crate::seam::Rect;

const TALLEST_ASPECT: f32 = 1.9;

pub fn arrange(safe: Rect, text_scale: f32, options: Options) -> Layout {
    let is_roomy = safe.height >= 560.0 + 120.0 * text_scale;
    let breath = if is_roomy { 8.0 } else { 0.0 };
    let mut rest = safe.inset(2.0 + breath / 4.0, 2.0 + breath / 2.0);
    let bar_height = control_height(text_scale) + breath / 2.0;

    let mut top_bar = rest.cut_top(bar_height).inset(2.0 + breath / 4.0, 0.0);
    let button_width = (safe.width * 0.17).clamp(TOUCH_TARGET, 72.0) * (0.75 + 0.25 * text_scale.max(1.0));
    let menu = top_bar.cut_left(button_width);
    let new_deal = top_bar.cut_right(button_width);
    let restart = top_bar.cut_right(button_width);
    rest.cut_top(1.5 * breath);

    let footer_height = 2.0 + 16.0 * text_scale + breath;
    let card_rows = if options.stock_at_bottom { 4.0 } else { 3.0 };
    let room = rest.height - footer_height - 14.0 - if options.stock_at_bottom { 8.0 } else { bar_height };
    let covered = (LONGEST_COLUMN - 1) as f32;
    let width = card_width(rest.width / 10.0).min(room / (card_rows * MIN_ASPECT + covered * MIN_STRIP)).max(1.0);
    let height = ((room - covered * 0.55 * width) / card_rows).clamp(MIN_ASPECT * width, TALLEST_ASPECT * width);
    let height = height.min((1.4 * width).max(73.0));

    let bottom_height = if options.stock_at_bottom { bar_height.max(height + 8.0) } else { bar_height };
    let mut bottom_bar =
        narrowed(rest.cut_bottom(bottom_height).inset(2.0 + breath / 4.0, 0.0), 14.0 * width.max(36.0));
    let footer = rest.cut_bottom(footer_height);
    let mut tableau = narrowed(rest, 10.0 * (1.14 * width + 2.0));
    let row_height = (height + 5.0 + breath / 2.0).max(TOUCH_TARGET);
    let mut figures = narrowed(rest, tableau.width.max(300.0)).cut_top(2.0 * row_height);
    tableau.cut_top(2.0 * row_height + 4.0 + 1.5 * breath);

    let pitch = (tableau.width / 8.0).max(TOUCH_TARGET);
    let foundations = figures.cut_right(4.0 * pitch);
    let mut draw_row = figures.cut_bottom(if options.stock_at_bottom { 0.0 } else { row_height });
    let draw_row = if options.stock_at_bottom { &mut bottom_bar } else { &mut draw_row };
    let (stock, waste) = (draw_row.cut_left(pitch), draw_row.cut_left(pitch));
    let buttons = bottom_bar.inset(0.0, (bottom_height - bar_height) / 2.0);

    Layout {
        card: CardSize::new(width, height, tableau.height, options.large_print),
        tableau,
        stock,
        waste,
        foundations: std::array::from_fn(|index| foundations.down(index / 4, 2).across(index % 4, 4)),
        menu,
        restart,
        new_deal,
        undo: buttons.across(0, 3),
        redo: buttons.across(1, 3),
        hint: buttons.across(2, 3),
        title: top_bar.inset(4.0, 0.0),
        figures,
        footer,
        text_scale,
        ..Layout::default()
    }
}
