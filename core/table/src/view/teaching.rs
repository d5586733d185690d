//! The words of the lesson and of the tips.

use super::buttons::{button, panel};
use super::words::{Words, codes, sentences};
use crate::library::{ActiveGame, LibraryCommand, Settings, Switch, Tip};
use crate::mode::LessonStep;
use crate::navigation::Pointer;
use crate::seam::{Emphasis, Panel};

pub fn lesson(words: &Words, step: LessonStep, settings: &Settings, active: ActiveGame) -> Panel {
    let (title, text) = match step {
        LessonStep::Home => ("lesson-home-title", "lesson-home"),
        LessonStep::Build => ("lesson-build-title", "lesson-build"),
        LessonStep::Dig => ("lesson-empty-title", "lesson-dig"),
        LessonStep::Empty => ("lesson-empty-title", "lesson-empty"),
        LessonStep::Park => ("lesson-run-title", "lesson-park"),
        LessonStep::Carry => ("lesson-run-title", "lesson-carry"),
        LessonStep::Rejoin => ("lesson-run-title", "lesson-rejoin"),
        LessonStep::Reward => ("lesson-run-title", "lesson-reward"),
        LessonStep::Draw => ("lesson-look-title", "lesson-draw"),
        LessonStep::Look => ("lesson-look-title", "lesson-look"),
        LessonStep::Done => ("lesson-done-title", "lesson-done"),
    };
    let leave = |label| button(label, LibraryCommand::Show(active.slot()));
    let leave = match step {
        LessonStep::Done => leave(say!(words, "play")).with(Emphasis::Primary),
        _ => leave(say!(words, "skip")).with(Emphasis::Cancel),
    };
    panel(say!(words, title), say!(words, text, style = style(settings)), vec![leave])
}

/// As a message takes the player's way of moving cards.
pub fn style(settings: &Settings) -> &'static str {
    if settings.is_on(Switch::OneTap) { "one-tap" } else { "two-taps" }
}

pub fn tip(words: &Words, Pointer { tip, card, moves_runs, is_first }: Pointer) -> String {
    let key = match tip {
        Tip::Finish => "tip-finish",
        Tip::Run if moves_runs => "tip-run-dragged",
        Tip::Run => "tip-run",
        Tip::EmptyColumn => "tip-empty-column",
        Tip::LastCard => "tip-last-card",
        Tip::Twins => "tip-twins",
        Tip::LookFirst => "tip-look-first",
        Tip::StockIsOut => "tip-stock-is-out",
        Tip::SecondPass => "tip-second-pass",
        Tip::Hold => "tip-hold",
        Tip::OneTap => "tip-one-tap",
    };
    let text = say!(words, key, card = codes(&card));
    sentences([text].into_iter().chain(is_first.then(|| say!(words, "tip-first"))))
}
