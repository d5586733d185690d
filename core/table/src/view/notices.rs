//! The words for what has just happened on the table.

use forty_thieves_rules::{self as rules, Game};

use super::words::{Words, code, codes, place, sentences};
use super::{hints, messages, records};
use crate::board::Announcement;
use crate::library::{DealId, History};
use crate::mode::Table;
use crate::navigation::{Message, Notice, Report, TableRefusal};
use crate::seam::{self, Panel};

/// `chance`: what the coach expects, where a hint is to say so.
pub fn notice(
    words: &Words,
    serial: u32,
    notice: &Notice,
    table: &Table,
    history: &History,
    chance: Option<String>,
    panel: Option<&Panel>,
) -> seam::Notice {
    let game = table.game;
    let shown = |text: String| seam::Notice { serial: serial.cast_signed(), text, visible: true };
    let spoken = |text: String| seam::Notice { visible: false, ..shown(text) };
    let panel_text = || {
        panel.into_iter().flat_map(|panel| {
            let figures = panel.figures.iter().filter_map(|cell| cell.spoken.clone());
            [panel.title.clone()].into_iter().chain(figures).chain([panel.text.clone()])
        })
    };
    match notice {
        Notice::Refused(reason) => shown(refusal(words, *reason)),
        Notice::Hint(given) => {
            let hint = hints::hint(words, given, game);
            shown(sentences(chance.into_iter().chain([hint])))
        }
        Notice::Message(Message::BadLink(error)) => {
            shown(say!(words, "link-refused", cause = messages::bad_link(words, *error)))
        }
        Notice::Message(message) => shown(messages::message(words, message).1),
        Notice::VariationBegan { depth } => shown(say!(words, "retry-began", number = depth + 1)),
        Notice::DrillBegan => shown(say!(words, "drill-began")),
        Notice::WentBack { undos } => shown(say!(words, "went-back", undos = *undos)),
        Notice::Recovered => shown(say!(words, "recovered")),
        Notice::Tip(pointer) => shown(super::teaching::tip(words, *pointer)),
        Notice::Board(Announcement::Inspected { card, relatives }) => {
            spoken(super::relatives::describe(words, *card, relatives))
        }
        Notice::Board(Announcement::PickedUp(cards)) => spoken(say!(words, "did-pick-up", card = codes(cards))),
        Notice::Board(Announcement::PutDown) => spoken(say!(words, "did-put-down")),
        Notice::Played { reports, then_panel } => spoken(sentences(
            reports.iter().map(|each| report(words, each)).chain(panel_text().filter(|_| *then_panel)),
        )),
        Notice::Panel | Notice::LessonOffer => spoken(panel_text().collect::<Vec<_>>().join("\n")),
        Notice::Shown => {
            let deal = DealId::of(game);
            let earlier =
                game.actions().is_empty().then(|| records::played_before(words, &history.attempts_at(&deal))).flatten();
            earlier.map_or_else(|| spoken(words.list([words.rules(game.rules()), words.deal(deal.deal())])), shown)
        }
        Notice::Won { moves } => {
            let own = (*moves as usize).saturating_sub(table.moves_before_start());
            spoken(say!(words, "won-announcement", moves = own))
        }
        Notice::PuzzleBegan { index } => spoken(say!(words, "puzzle-began", number = index + 1)),
        Notice::ReplayBegan { moves } => spoken(say!(words, "watch-announcement", moves = *moves)),
        Notice::ReplayAt { played, moves } => spoken(say!(words, "watch-progress", played = *played, moves = *moves)),
        Notice::SignedIn { name } => spoken(say!(words, "signed-in-as", name = name.clone())),
    }
}

fn report(words: &Words, report: &Report) -> String {
    match *report {
        Report::Drew { card, left } => say!(words, "did-draw", card = code(card), left = left),
        Report::Refreshed { left } => say!(words, "did-refresh", left = left),
        Report::Moved { card, to } => {
            let (to, number) = place(to);
            say!(words, "did-move", card = code(card), to = to, number = number)
        }
        Report::Carried { ref cards, to, moves } => {
            say!(words, "did-run", cards = codes(cards), number = to.index() + 1, count = moves)
        }
        Report::Undid { moves } => say!(words, "did-undo", count = moves),
        Report::Played { moves } => say!(words, "did-moves", count = moves),
    }
}

fn refusal(words: &Words, refusal: TableRefusal) -> String {
    match refusal {
        TableRefusal::Rules(rule) => broken_rule(words, rule),
        TableRefusal::UndoPrice { price, fees, score } => {
            say!(words, "refuse-undo-price", price = price, score = score, fee = fees)
        }
        TableRefusal::OntoWaste => say!(words, "refuse-onto-waste"),
        TableRefusal::NoMove(card) => say!(words, "refuse-no-move", card = code(card)),
        TableRefusal::OneCardAtATime => say!(words, "refuse-run"),
        TableRefusal::NoRoom { cards, needed, spare, onto_empty } => {
            let target = if onto_empty { "empty" } else { "taken" };
            say!(words, "refuse-no-room", cards = cards, needed = needed, spare = spare, target = target)
        }
        TableRefusal::NothingToRedo => say!(words, "refuse-nothing-to-redo"),
        TableRefusal::Ended => say!(words, "refuse-ended"),
        TableRefusal::Watching => say!(words, "refuse-watching"),
        TableRefusal::LookFirst(card) => say!(words, "lesson-look-first", card = code(card)),
        TableRefusal::NotTheLesson => say!(words, "lesson-other-move"),
    }
}

fn broken_rule(words: &Words, rule: rules::Refusal) -> String {
    match rule {
        rules::Refusal::AlreadyWon => say!(words, "refuse-won"),
        rules::Refusal::StockEmpty | rules::Refusal::NoRefresh | rules::Refusal::NoPassLeft => {
            say!(words, "refuse-stock-empty")
        }
        rules::Refusal::NoCard | rules::Refusal::SamePile | rules::Refusal::NoSuchColumn { .. } => {
            say!(words, "refuse-no-card")
        }
        rules::Refusal::ColumnMismatch { card, onto } => match card.above() {
            Some(parent) => {
                say!(words, "refuse-column", card = code(card), onto = code(onto), parent = code(parent))
            }
            None => say!(words, "refuse-king", card = code(card), onto = code(onto)),
        },
        rules::Refusal::FoundationMismatch { card } | rules::Refusal::NoFoundation { card } => {
            say!(words, "refuse-foundation", card = code(card), below = code(card.below().unwrap_or(card)))
        }
        rules::Refusal::BetweenFoundations => say!(words, "refuse-between-foundations"),
        rules::Refusal::NoTakeBack => say!(words, "refuse-take-back"),
        rules::Refusal::StockNotEmpty => say!(words, "refuse-stock-not-empty"),
        rules::Refusal::WasteEmpty => say!(words, "refuse-waste-empty"),
        rules::Refusal::NothingToUndo => say!(words, "refuse-nothing-to-undo"),
        rules::Refusal::RefreshIsFinal => say!(words, "refuse-refresh-final"),
        rules::Refusal::CannotPay { price, score } => say!(words, "refuse-price", price = price, score = score),
        rules::Refusal::TooManyActions => say!(words, "refuse-too-long", limit = Game::MAX_ACTIONS),
        _ => say!(words, "refuse-other"),
    }
}
