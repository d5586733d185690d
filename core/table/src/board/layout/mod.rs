//! Where everything stands, for a window of any size.

mod fan;
mod foundations;
mod heights;
mod overlay;
mod places;
mod sizes;
mod spread;
#[cfg(test)]
mod tests;
mod upright;
mod wide;

pub use self::fan::Fan;
pub use self::places::{Layout, Options};
pub use self::sizes::{CardSize, Size, footer_scale};
use crate::seam::{Environment, Rectangle};

/// From this shorter side up, the cards are so large that words of a phone's size would look lost beside them.
const TABLET_SIDE: f32 = 700.0;
const TABLET_TEXT_SCALE: f32 = 1.35;
/// One row of cards this wide needs no second.
const LARGE_CARD: f32 = 60.0;

pub fn arrange(environment: &Environment, options: Options) -> Layout {
    let Environment { width, height, inset_left, inset_top, inset_right, inset_bottom, .. } = *environment;
    let safe =
        Rectangle::new(inset_left, inset_top, width - inset_left - inset_right, height - inset_top - inset_bottom);
    let enlargement = if safe.width.min(safe.height) >= TABLET_SIDE { TABLET_TEXT_SCALE } else { 1.0 };
    let text_scale = (enlargement * environment.font_scale).clamp(0.85, 2.0);
    // The window alone chooses, so that no option, and no review, brings another arrangement with it.
    let plain = Options { rules: options.rules, ..Options::default() };
    let (one, two) = (upright::arrange(safe, 1.0, 1, plain).card, upright::arrange(safe, 1.0, 2, plain).card);
    let is_wide = safe.width > 1.2 * safe.height && safe.width >= wide::LEAST_WIDTH;
    let suits_two_rows =
        !is_wide && one.width < LARGE_CARD && two.width > 1.3 * one.width && two.strip > 0.75 * one.strip;
    let mut layout = if is_wide {
        wide::arrange(safe, text_scale, options)
    } else {
        upright::arrange(safe, text_scale, if suits_two_rows && options.two_rows { 2 } else { 1 }, options)
    };
    layout.rules = options.rules;
    (layout.window, layout.suits_two_rows) = (Rectangle::new(0.0, 0.0, width, height), suits_two_rows);
    if let Some(spread) = &mut layout.spread {
        (spread.is_from_right, spread.is_from_bottom) = (options.mirrored, options.stock_at_bottom);
    }
    if options.mirrored {
        layout.mirror(safe);
    }
    layout
}
