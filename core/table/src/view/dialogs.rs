use forty_thieves_rules::Game;

use super::account_dialogs;
use super::buttons::{button, field, question};
use super::endings::standing;
use super::words::{Words, paragraphs};
use super::{messages, records};
use crate::analysis::Question;
use crate::command::Command;
use crate::library::{Confirmation, DealId, DealKind, DealRequest, Library, LibraryCommand, Slot, WINS_A_LEVEL};
use crate::mode::{Status, Table};
use crate::navigation::{Prompt, PromptId};
use crate::rankings::Rankings;
use crate::seam::{DialogModel, Emphasis, FieldKind};
use crate::table_command::{TableCommand, TableConfirmation};

pub fn dialog(
    words: &Words,
    id: PromptId,
    prompt: &Prompt,
    table: &Table,
    library: &Library,
    rankings: &Rankings,
) -> DialogModel {
    match prompt {
        Prompt::Table(asked) => about_table(words, id, *asked, table.game),
        Prompt::Library(Confirmation::Leave(deal)) => leave(words, id, deal, table, library),
        Prompt::Library(Confirmation::NextLevel(kind)) => next_level(words, id, *kind),
        Prompt::Library(Confirmation::Reset) => {
            let text = say!(words, "reset-text", games = library.history().records().len());
            question(words, id, [say!(words, "reset-title"), text, say!(words, "reset")], Emphasis::Danger)
        }
        Prompt::Library(Confirmation::Import(_)) => question(
            words,
            id,
            ["import-title", "import-text", "import"].map(|key| say!(words, key)),
            Emphasis::Primary,
        ),
        Prompt::Rankings(form) => account_dialogs::form(words, id, form, rankings),
        Prompt::Player { name, deal } => account_dialogs::player(words, id, name, deal.is_some()),
        Prompt::Favourite { deal, rules } => {
            let (title, deal) = (words.deal_of(*rules, deal), DealId::new(*rules, deal));
            let text = records::played_before(words, &library.history().attempts_at(&deal)).unwrap_or_default();
            let mut dialog = question(words, id, [title, text, say!(words, "play")], Emphasis::Primary);
            let remove = LibraryCommand::Favour { deal, is_favourite: false };
            dialog.buttons.insert(1, button(say!(words, "favourite-remove"), remove));
            dialog
        }
        Prompt::Number { error, .. } => DialogModel {
            fields: vec![field(say!(words, "number-label"), FieldKind::Number)],
            error: error.map(|error| messages::bad_link(words, error)),
            ..question(
                words,
                id,
                ["deal-by-number", "number-text", "play"].map(|key| say!(words, key)),
                Emphasis::Primary,
            )
        },
        Prompt::Message(message) => {
            let (title, text) = messages::message(words, message);
            let buttons = vec![button(say!(words, "ok"), Command::Confirm(id)).with(Emphasis::Primary)];
            DialogModel { id: 0, title, text, fields: Vec::new(), error: None, buttons }
        }
    }
}

fn about_table(words: &Words, id: PromptId, asked: TableConfirmation, game: &Game) -> DialogModel {
    let (texts, emphasis) = match asked {
        TableConfirmation::Refresh => {
            let (price, score) = (game.refresh_price().unwrap_or(0), game.score().unwrap_or(0));
            let needless = game.position().finish().map(|_| say!(words, "refresh-needless"));
            let text = say!(words, "refresh-text", price = price, left = score.saturating_sub(price));
            let text = paragraphs(needless.into_iter().chain([text]));
            ([say!(words, "refresh-title", price = price), text, say!(words, "refresh")], Emphasis::Primary)
        }
        TableConfirmation::End => {
            let text = say!(words, "end-text", standing = standing(words, game));
            ([say!(words, "end-title"), text, say!(words, "end-game")], Emphasis::Primary)
        }
        TableConfirmation::Help(_) | TableConfirmation::ReviewRecord(_) => {
            (["help-title", "help-cost", "help-accept"].map(|key| say!(words, key)), Emphasis::Primary)
        }
    };
    question(words, id, texts, emphasis)
}

fn leave(words: &Words, id: PromptId, deal: &DealRequest, table: &Table, library: &Library) -> DialogModel {
    let slot = deal.slot(library.active());
    let game = if slot == Slot::Daily { say!(words, "daily-deal") } else { words.rules(slot.rules()) };
    let standing = standing(words, library.session_in(slot).map_or(table.game, |session| session.game()));
    let (title, yes) = if *deal == DealRequest::Restart {
        (say!(words, "restart-title"), say!(words, "leave-and-restart"))
    } else {
        (say!(words, "leave-title"), say!(words, "leave"))
    };
    let text = say!(words, "leave-text", game = game, standing = standing);
    let mut dialog = question(words, id, [title, text, yes], Emphasis::Primary);
    // Most lost games end here.
    if slot == library.active().slot() && matches!(table.status, Status::Play { .. }) {
        dialog.buttons.insert(1, button(say!(words, "review"), TableCommand::Ask(Question::Review)));
    }
    dialog
}

/// Either answer deals.
fn next_level(words: &Words, id: PromptId, kind: DealKind) -> DialogModel {
    let [title, text, stay, go] = match kind {
        DealKind::Hard => ["level-hard-title", "level-hard-text", "level-stay-medium", "level-try-hard"],
        _ => ["level-medium-title", "level-medium-text", "level-stay-easy", "level-try-medium"],
    }
    .map(|key| say!(words, key, wins = WINS_A_LEVEL));
    let buttons = vec![
        button(stay, LibraryCommand::Deal(DealRequest::New)).with(Emphasis::Cancel),
        button(go, Command::Confirm(id)).with(Emphasis::Primary),
    ];
    DialogModel { id: 0, title, text, fields: Vec::new(), error: None, buttons }
}
