//! On its side: the spread waste, the columns and the words take the whole height, between a wing for the stock and one
//! for the foundations.

use super::foundations::Foundations;
use super::heights::{Heights, LEGIBLE_STRIP};
use super::places::{Layout, Options};
use super::sizes::{CardSize, TOUCH_TARGET, best_strip, card_width, control_height, footer_height, narrowed};
use super::spread::Spread;
use crate::seam::Rectangle;

/// In less, the wings would leave the columns too little.
pub const LEAST_WIDTH: f32 = 500.0;

fn plans(width: f32, text_scale: f32, options: Options) -> [Heights; 4] {
    let best = best_strip(width, options.large_print);
    let legible = LEGIBLE_STRIP.min(best_strip(width, false));
    let words = if options.has_scrubber { [64.0, 104.0, 110.0, 150.0] } else { [52.0, 80.0, 86.0, 104.0] };
    std::array::from_fn(|plan| Heights {
        draw: 0.0,
        spread: if options.spreads_waste { [28.0, 34.0, 66.0, 126.0][plan] } else { 0.0 },
        words: words[plan] * [1.0, 1.0, 1.0, text_scale.max(1.0)][plan],
        card: [(1.1 * width).min(44.0), 1.15 * width, 1.32 * width, 1.42 * width][plan],
        strip: [legible.min(13.0), legible, best, best][plan],
        spare: [0.0, 0.0, 0.0, 6.0 * best][plan],
    })
}

pub fn arrange(safe: Rectangle, text_scale: f32, options: Options) -> Layout {
    let mut rest = safe.inset(4.0, 2.0);
    let gutter = (0.012 * rest.width).max(4.0);
    let wing_width =
        (2.0 * (rest.width - 2.0 * gutter) / (options.rules.column_count() + 4) as f32).max(2.0 * TOUCH_TARGET);
    let (mut left, mut right) = (rest.cut_left(wing_width), rest.cut_right(wing_width));
    let mut tableau = rest.inset(gutter, 0.0);
    let scrubber = options.has_scrubber.then(|| tableau.cut_bottom(TOUCH_TARGET));

    let widest = card_width(tableau.width / options.rules.column_count() as f32);
    let heights = Heights::fit(plans(widest, text_scale, options), 1, tableau.height);
    let card = CardSize { width: widest.min(heights.card), height: heights.card, strip: heights.strip };
    let fit_spread = |room: Rectangle| {
        options
            .spreads_waste
            .then(|| Spread::new(Rectangle { height: heights.spread, ..room }, options.talon(), options.large_print))
    };
    let spread_height = fit_spread(tableau).map_or(0.0, |spread| spread.tray.height);
    let tray = if options.stock_at_bottom { tableau.cut_bottom(spread_height) } else { tableau.cut_top(spread_height) };
    let mut words = tableau.cut_bottom(heights.words);
    let long_words = scrubber.map_or(words, |scrubber| words.union(scrubber));
    let footer = { words }.cut_bottom(footer_height(text_scale));
    if options.has_scrubber {
        words.cut_bottom(footer.height);
    }

    // In a low window, taller buttons would take the room of the words above them.
    let bar_height = if safe.height > 600.0 { control_height(text_scale) + 8.0 } else { TOUCH_TARGET };
    let deal_bar = right.cut_bottom(bar_height);
    let draw_width = card_width(wing_width / 2.0).min(card.width.max(44.0));
    let draw = CardSize::new(draw_width, card.height.max(1.32 * draw_width), options.large_print);
    let row_height = (draw.height + 6.0).max(TOUCH_TARGET);
    let homes = right.cut_top(4.0 * row_height);
    let draw_row = if options.stock_at_bottom { left.cut_bottom(row_height) } else { left.cut_top(row_height) };
    let (undo_bar, menu_bar) = (left.cut_bottom(bar_height), left.cut_bottom(bar_height));
    let mut labels = left.inset(0.0, 3.0);
    let title = labels.cut_top((0.4 * labels.height).min(96.0));
    // Previous and Step belong side by side, and they take the places of Undo and Hint.
    let (beside_menu, beside_undo) = (menu_bar.across(1, 2), undo_bar.across(1, 2));
    let (hint, redo) = if options.has_scrubber { (beside_undo, beside_menu) } else { (beside_menu, beside_undo) };

    Layout {
        card,
        draw,
        home: CardSize::within(homes.down(0, 4).across(0, 2), draw, options.large_print),
        tableau: narrowed(tableau, options.rules.column_count() as f32 * (1.25 * card.width + 2.0)),
        rows: 1,
        per_row: options.rules.column_count(),
        spread: fit_spread(tray),
        stock: draw_row.across(0, 2),
        waste: draw_row.across(1, 2),
        foundations: Foundations::new(std::array::from_fn(|place| homes.down(place / 2, 4).across(place % 2, 2))),
        menu: menu_bar.across(0, 2),
        hint,
        undo: undo_bar.across(0, 2),
        redo,
        restart: deal_bar.across(0, 2),
        new_deal: deal_bar.across(1, 2),
        title,
        figures: labels.cut_top(150.0 * text_scale),
        figures_are_stacked: true,
        footer,
        words,
        long_words,
        scrubber,
        text_scale,
        ..Layout::default()
    }
}
