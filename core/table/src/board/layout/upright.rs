//! Upright: a bar, the stock and the foundations, the spread waste, one or two rows of columns, the words, and a bar for
//! Undo. With the stock at the bottom, the waste goes with it and the words go to the top.

use super::foundations::Foundations;
use super::heights::{Heights, LEGIBLE_STRIP};
use super::places::{Layout, Options};
use super::sizes::{CardSize, TOUCH_TARGET, best_strip, card_width, control_height, footer_height, narrowed};
use super::spread::Spread;
use crate::seam::Rectangle;

/// The squattest card, as its height for each dp of its width.
const LEAST_ASPECT: f32 = 0.88;
/// Beside columns of narrower cards than this, the stock and the waste are larger than they are.
const NARROW_CARD: f32 = 50.0;
/// Around the cards of the stock's row.
const MARGIN: f32 = 6.0;

fn plans(width: f32, rows: usize, text_scale: f32, options: Options) -> [Heights; 4] {
    let best = best_strip(width, options.large_print);
    let legible = LEGIBLE_STRIP.min(best_strip(width, false));
    let strips = [legible.min(13.0), legible, (0.8 * best).max(legible), best];
    let (aspects, spares, spreads) = match rows {
        1 if width < NARROW_CARD => ([1.2, 1.4, 1.65, 1.85], [0.0, 0.0, 3.0, 6.0], [28.0, 36.0, 80.0, 132.0]),
        1 => ([0.9, 1.15, 1.35, 1.45], [0.0, 0.0, 2.0, 5.0], [28.0, 36.0, 80.0, 132.0]),
        _ => ([0.0, LEAST_ASPECT, 1.1, 1.34], [0.0, 0.0, 0.2, 0.4], [28.0, 36.0, 72.0, 88.0]),
    };
    // A review has more to say.
    let words = if options.has_scrubber { [64.0, 110.0, 156.0, 170.0] } else { [48.0, 70.0, 96.0, 112.0] };
    let growths = [1.0, 1.0, f32::midpoint(1.0, text_scale), text_scale];
    std::array::from_fn(|plan| {
        let card = (aspects[plan] * width).max(44.0_f32.min(1.2 * width));
        let draw = if width < NARROW_CARD && rows == 1 { [46.0, 58.0, 80.0, 96.0][plan] } else { card };
        Heights {
            draw: (draw + MARGIN).max(TOUCH_TARGET),
            spread: if options.spreads_waste { spreads[plan] } else { 0.0 },
            words: words[plan] * growths[plan].max(1.0),
            card,
            strip: strips[plan],
            spare: spares[plan] * best,
        }
    })
}

pub fn arrange(safe: Rectangle, text_scale: f32, rows: usize, options: Options) -> Layout {
    let mut rest = safe.inset(2.0, 2.0);
    // In a short window, taller buttons would take the cards' room.
    let bar_height = if safe.height >= 680.0 { control_height(text_scale) } else { TOUCH_TARGET };
    let mut header = rest.cut_top(bar_height);
    let whole_header = header;
    let button_width = (0.14 * safe.width).clamp(TOUCH_TARGET, 84.0);
    let (menu, clock) = (header.cut_left(button_width), header.cut_left(button_width));
    let (new_deal, restart) = (header.cut_right(button_width), header.cut_right(button_width));

    let per_row = options.rules.column_count().div_ceil(rows);
    let widest = card_width(rest.width / per_row as f32);
    let heights = Heights::fit(plans(widest, rows, text_scale, options), rows, rest.height - bar_height);
    let width = widest.min(heights.card / LEAST_ASPECT);
    let card = CardSize { width, height: heights.card, strip: heights.strip };
    let mut rest = narrowed(rest, (per_row as f32 * (1.25 * width + 2.0)).max(400.0));

    let draw_height = (heights.draw - MARGIN).max(1.0);
    let draw_width = width.max(draw_height / 1.36).min((rest.width - 4.0 * TOUCH_TARGET) / 2.0 - 3.0).max(1.0);
    let draw = CardSize::new(draw_width, draw_height, options.large_print);
    let pitch = (rest.width / per_row as f32).clamp(draw_width + 3.0, draw_width + 16.0).max(TOUCH_TARGET);
    let pitch = pitch.min((rest.width - 4.0 * TOUCH_TARGET) / 2.0).max(0.0);
    let fit_spread = |room: Rectangle| {
        options
            .spreads_waste
            .then(|| Spread::new(Rectangle { height: heights.spread, ..room }, options.talon(), options.large_print))
    };
    let spread_height = fit_spread(rest).map_or(0.0, |spread| spread.tray.height);

    let (mut draw_row, tray, mut words, bar, mut homes);
    if options.stock_at_bottom {
        (words, homes) = (rest.cut_top((heights.words - MARGIN).max(0.0)), rest.cut_top(bar_height));
        rest.cut_top(MARGIN);
        (draw_row, tray) = (rest.cut_bottom(heights.draw), rest.cut_bottom(spread_height));
        bar = Rectangle::new(draw_row.x + 2.0 * pitch, draw_row.y, draw_row.width - 2.0 * pitch, draw_row.height);
    } else {
        (draw_row, tray) = (rest.cut_top(heights.draw), rest.cut_top(spread_height));
        (bar, words) = (rest.cut_bottom(bar_height), rest.cut_bottom(heights.words));
        homes = draw_row;
        // A gap keeps the waste from passing for a foundation.
        homes.cut_left((2.0 * pitch + MARGIN).min(homes.width - 4.0 * TOUCH_TARGET));
    }
    let is_one_line = options.stock_at_bottom || (rows == 1 && homes.width >= 8.0 * TOUCH_TARGET);
    let home = |place: usize| {
        if is_one_line { homes.across(place, 8) } else { homes.across(place / 2, 4).down(place % 2, 2) }
    };

    let mut buttons = narrowed(bar, 520.0 * text_scale).inset(0.0, (bar.height - bar_height).max(0.0) / 2.0);
    // With a scrubber between the outer two, the middle button takes Restart's place.
    let [undo, redo, hint] = if options.has_scrubber {
        [buttons.cut_left(button_width), restart, buttons.cut_right(button_width)]
    } else {
        [0, 1, 2].map(|index| buttons.across(index, 3))
    };
    let mut counters = words;
    let footer = counters.cut_bottom(footer_height(text_scale));
    let figures =
        narrowed(counters.cut_bottom((56.0 * text_scale).min(words.height - footer_height(2.0))), 240.0 * text_scale);
    let long_words = words.union(if options.stock_at_bottom { whole_header } else { bar });
    if options.has_scrubber {
        words.cut_bottom(footer.height);
    }

    Layout {
        card,
        draw: if rows == 2 { CardSize { width: draw_width, ..card } } else { draw },
        home: CardSize::within(home(0), draw, options.large_print),
        tableau: rest,
        rows,
        per_row,
        stock: draw_row.cut_left(pitch),
        waste: draw_row.cut_left(pitch),
        spread: fit_spread(tray),
        foundations: Foundations::new(std::array::from_fn(home)),
        menu,
        restart,
        new_deal,
        undo,
        redo,
        hint,
        scrubber: options.has_scrubber.then_some(buttons),
        title: header.inset(2.0, 0.0),
        clock: Some(clock),
        figures,
        footer,
        words,
        long_words,
        text_scale,
        ..Layout::default()
    }
}
