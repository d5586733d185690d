use forty_thieves_rules::Column;

use crate::analysis::Question;
use crate::board::BoardCommand;
use crate::command::Command;
use crate::library::{DealRequest, LibraryCommand};
use crate::navigation::{PageCommand, PageId};
use crate::pile::Pile;
use crate::table_command::TableCommand;

/// `shortcut`: Control or Command was down.
pub fn command(key: &str, shortcut: bool) -> Option<Command> {
    Some(match (key.to_lowercase().as_str(), shortcut) {
        ("z", true) if key == "Z" => TableCommand::Redo.into(),
        ("z", true) | ("u", false) => TableCommand::Undo.into(),
        ("y", true) | ("r", false) => TableCommand::Redo.into(),
        ("n", _) => LibraryCommand::Deal(DealRequest::New).into(),
        ("h", false) => TableCommand::Ask(Question::Hint).into(),
        ("m", false) => PageCommand::Open(PageId::Menu).into(),
        ("d" | " ", false) => BoardCommand::Click(Pile::Stock).into(),
        ("w", false) => BoardCommand::Click(Pile::Waste).into(),
        ("f" | "\n", false) => BoardCommand::SendHome.into(),
        ("a", false) => BoardCommand::Click(Pile::Column(Column::new(10)?)).into(),
        ("b", false) => BoardCommand::Click(Pile::Column(Column::new(11)?)).into(),
        // The keys 1 to 9 and 0 lie in the order of the columns.
        (digit, false) => {
            BoardCommand::Click(Pile::Column(Column::new((digit.parse::<usize>().ok()? % 10 + 9) % 10)?)).into()
        }
        _ => return None,
    })
}
