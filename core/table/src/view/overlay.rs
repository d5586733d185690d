//! The one place for words. It holds a notice or a panel, and covers no card.

use super::words::{Words, ems, sentences};
use crate::board::Layout;
use crate::mode::{Status, Table};
use crate::seam::{Notice, Overlay, Panel, Rectangle};

const TEXT_SIZE: f32 = 16.0;
/// An app shrinks what does not fit. Rather than go below this, a panel takes the room of the buttons beside it.
const SMALL_TEXT_SIZE: f32 = 12.5;
/// What a panel's buttons and margins take, and in its full form its title and its figures, in text sizes.
const BUTTONS_HEIGHT: f32 = 54.0;
const TITLE_EMS: f32 = 2.6;
const FIGURES_EMS: f32 = 4.2;

/// A panel says the notice first. In little room it is compact, and has its figures in its text.
pub fn share(
    words: &Words,
    notice: &mut Option<Notice>,
    panel: &mut Option<Panel>,
    (table, layout): (&Table, &Layout),
    font_scale: f32,
) -> Overlay {
    let (position, has_no_buttons) = (table.game.position(), matches!(table.status, Status::Lesson { .. }));
    let (frame, text_size) = (layout.overlay(position, has_no_buttons), TEXT_SIZE * font_scale.max(layout.text_scale));
    let Some(panel) = panel else { return Overlay { frame, text_size } };
    if let Some(notice) = notice.as_mut().filter(|notice| notice.visible) {
        (notice.visible, panel.text) = (false, sentences([notice.text.clone(), panel.text.clone()]));
    }
    let size = text_size.min(1.25 * TEXT_SIZE);
    let heads = size * (TITLE_EMS + if panel.figures.is_empty() { 0.0 } else { FIGURES_EMS });
    if heads + height_of(&panel.text, size, frame) <= frame.height {
        return Overlay { frame, text_size };
    }
    let figures = std::mem::take(&mut panel.figures).into_iter().filter_map(|cell| cell.spoken);
    let figures = figures.reduce(|all, next| [all, next].join(&say!(words, "detail-gap")));
    let lines = figures.into_iter().chain([panel.text.replace("\n\n", " ")]);
    (panel.is_compact, panel.text) = (true, lines.collect::<Vec<_>>().join("\u{2002} "));
    // The title keeps a line to itself if the text need not shrink for it.
    if height_of(&format!("\n{}", panel.text), size, frame) <= frame.height {
        panel.text.insert(0, '\n');
    }
    let whole = format!("{}  {}", panel.title, panel.text);
    let takes_buttons = height_of(&whole, SMALL_TEXT_SIZE * libm::sqrtf(font_scale), frame) > frame.height;
    Overlay { frame: layout.overlay(position, takes_buttons || has_no_buttons), text_size }
}

/// About how high `text` is over a row of buttons. Only an app can measure it.
fn height_of(text: &str, size: f32, frame: Rectangle) -> f32 {
    let lines = libm::ceilf(ems(text) * size / (frame.width - 24.0).max(1.0)) + text.matches('\n').count() as f32;
    BUTTONS_HEIGHT + 1.25 * size * lines
}
