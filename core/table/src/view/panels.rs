//! The welcome, the lesson, and trouble with a file.

use forty_thieves_rules::{Action, Game, RuleSet, Source, Target};

use super::buttons::{button, panel};
use super::words::{Words, paragraphs};
use crate::command::Command;
use crate::library::{LoadCause, LoadError, Seat, Setting};
use crate::seam::{Emphasis, Panel};

pub fn welcome(words: &Words) -> Panel {
    let buttons = vec![
        button(say!(words, "skip"), Command::Change(Setting::Welcomed)).with(Emphasis::Cancel),
        button(say!(words, "show-me"), Command::StartLesson).with(Emphasis::Primary),
    ];
    panel(say!(words, "welcome-title"), say!(words, "welcome-text"), buttons)
}

pub fn lesson(words: &Words, game: &Game, expected: Option<Action>, seat: Seat) -> Panel {
    let top = |source: Source| words.cards(&game.position().top(source));
    let instruction = match expected {
        Some(Action::Move(from, Target::Column(to))) => {
            say!(words, "lesson-tap", card = top(from), onto = top(Source::Column(to)))
        }
        Some(Action::Move(from, _)) => say!(words, "lesson-double-tap", card = top(from)),
        Some(_) => say!(words, "lesson-draw"),
        None => say!(words, "lesson-rule-sets"),
    };
    let buttons = match expected {
        Some(_) => vec![button(say!(words, "skip"), Command::SwitchTo(seat.slot())).with(Emphasis::Cancel)],
        None => vec![
            button(say!(words, "play-points"), Command::SwitchTo(RuleSet::Points.into())),
            button(say!(words, "play-classic"), Command::SwitchTo(RuleSet::Classic.into())).with(Emphasis::Primary),
        ],
    };
    panel(say!(words, "lesson-title", step = game.depth() + 1), instruction, buttons)
}

pub fn load_errors(words: &Words, errors: &[LoadError]) -> Panel {
    let lines = errors.iter().cloned().map(|LoadError { file, cause }| match cause {
        LoadCause::Damaged { copy } => say!(words, "file-damaged", file = file, copy = copy),
        LoadCause::Newer => say!(words, "file-newer", file = file),
        LoadCause::Unreadable(cause) => say!(words, "file-unreadable", file = file, cause = cause),
        LoadCause::TooLarge => say!(words, "file-too-large", file = file),
    });
    let close = button(say!(words, "ok"), Command::DismissLoadErrors).with(Emphasis::Primary);
    panel(say!(words, "file-trouble", count = errors.len()), paragraphs(lines), vec![close])
}
