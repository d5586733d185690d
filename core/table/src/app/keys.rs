use forty_thieves_rules::Column;

use crate::analysis::Question;
use crate::command::{Command, TableCommand};
use crate::library::DealRequest;
use crate::navigation::PageId;
use crate::pile::Pile;

/// `shortcut`: Control or Command was down.
pub fn command(key: &str, shortcut: bool) -> Option<Command> {
    Some(match (key.to_lowercase().as_str(), shortcut) {
        ("z", true) if key == "Z" => TableCommand::Redo.into(),
        ("z", true) | ("u", false) => TableCommand::Undo.into(),
        ("y", true) | ("r", false) => TableCommand::Redo.into(),
        ("n", _) => Command::Deal(DealRequest::New),
        ("h", false) => TableCommand::Ask(Question::Hint).into(),
        ("m", false) => Command::Open(PageId::Menu),
        ("d" | " ", false) => Command::Click(Pile::Stock),
        ("w", false) => Command::Click(Pile::Waste),
        ("f" | "\n", false) => Command::SendHome,
        // The keys 1 to 9 and 0 lie in the order of the columns.
        (digit, false) => Command::Click(Pile::Column(Column::new((digit.parse::<usize>().ok()? % 10 + 9) % 10)?)),
        _ => return None,
    })
}
