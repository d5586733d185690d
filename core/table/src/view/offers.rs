//! The notices that come with a button. Like any notice, each goes with the player's next action.

use super::buttons::{button, panel as plain};
use super::plans;
use super::words::Words;
use crate::analysis::{Hint, Odds, Question};
use crate::command::Command;
use crate::library::{LibraryCommand, Setting, Tip};
use crate::mode::Table;
use crate::navigation::{Notice, Pointer};
use crate::seam::{Emphasis, Panel};
use crate::table_command::TableCommand;

pub fn panel(words: &Words, notice: &Notice, table: &Table) -> Option<Panel> {
    let mut third = None;
    let ([title, no, yes], text, command): (_, _, Command) = match *notice {
        Notice::LessonOffer => {
            (["lesson-offer-title", "no-thanks", "show-me"], say!(words, "lesson-offer"), Command::StartLesson)
        }
        Notice::Tip(Pointer { tip: Tip::OneTap, .. }) => (
            ["style-one-tap", "no-thanks", "try-it"],
            say!(words, "tip-one-tap"),
            LibraryCommand::Change(Setting::Style { one_tap: true }).into(),
        ),
        Notice::Hint(Hint::Play { ref plan, odds: odds @ (Odds::Lost | Odds::VeryUnlikely), .. })
            if table.game.depth() > table.floor() =>
        {
            let title = if odds == Odds::Lost { "hint-lost-title" } else { "hint-unlikely-title" };
            let text = say!(words, "hint-play-on", advice = plans::plan(words, plan, table.game.rules(), 0));
            // The panel may cover the table's own button for the step.
            third = Some(button(say!(words, "hint-play"), TableCommand::Ask(Question::Hint)));
            ([title, "close", "go-back"], text, TableCommand::Ask(Question::GoBack).into())
        }
        _ => return None,
    };
    let no = button(say!(words, no), Command::DismissNotice).with(Emphasis::Cancel);
    let yes = button(say!(words, yes), command).with(Emphasis::Primary);
    Some(plain(say!(words, title), text, [no].into_iter().chain(third).chain([yes]).collect()))
}
