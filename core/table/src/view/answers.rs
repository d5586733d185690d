//! What the coach and the solver are doing, and what the solver has found.

use super::buttons::{button, panel};
use super::words::{Words, sentences};
use crate::analysis::{Answer, Question};
use crate::command::Command;
use crate::navigation::PageCommand;
use crate::seam::{ButtonModel, Emphasis, Panel};
use crate::table_command::TableCommand;

pub fn thinking(words: &Words, question: Question, progress: f32) -> Option<Panel> {
    let (title, text, stop) = match question {
        Question::Hint | Question::Plan | Question::Judgement | Question::Idea => return None,
        Question::Review => ("reviewing-title", "reviewing-text", Command::from(PageCommand::Back)),
        Question::GoBack => ("way-back-seeking", "way-back-seeking-text", Command::DismissAnswer),
        Question::Solution => ("thinking-title", "thinking-text", Command::DismissAnswer),
    };
    let stop = button(say!(words, "stop"), stop).with(Emphasis::Cancel);
    Some(Panel { progress: Some(progress), ..panel(say!(words, title), say!(words, text), vec![stop]) })
}

/// `onward` leads away from a game that cannot be saved.
pub fn answer(words: &Words, answer: Answer, onward: Option<ButtonModel>) -> Panel {
    let (title, text, main) = match answer {
        Answer::Winnable => {
            let hint = button(say!(words, "hint"), TableCommand::Ask(Question::Hint));
            (say!(words, "winnable-title"), say!(words, "winnable-text"), Some(hint))
        }
        Answer::WayBack { depth, undos, fees } => {
            let price = fees.unwrap_or(0);
            let text =
                sentences([say!(words, "way-back", undos = undos), say!(words, "way-back-price", price = price)]);
            let go = button(say!(words, "go-back-priced", price = price), TableCommand::GoBackTo { depth });
            (say!(words, "way-back-title"), text, Some(go))
        }
        Answer::NoWayBack => (say!(words, "no-way-back-title"), say!(words, "no-way-back"), onward),
        Answer::NoSolution { is_proved: true } => (say!(words, "no-solution"), say!(words, "deal-impossible"), onward),
        Answer::NoSolution { .. } => (say!(words, "no-solution-found"), say!(words, "deal-unknown"), onward),
    };
    let close = button(say!(words, "close"), Command::DismissAnswer).with(Emphasis::Cancel);
    panel(title, text, [close].into_iter().chain(main.map(|main| main.with(Emphasis::Primary))).collect())
}
