//! The panels of a game that is over, or can go no further.

use forty_thieves_rules::Game;

use super::buttons::{button, panel as plain};
use super::win;
use super::words::{Words, sentences};
use crate::analysis::Question;
use crate::board::Look;
use crate::calendar::Day;
use crate::library::{DealRequest, Library, LibraryCommand, Session, Slot};
use crate::mode::{Outlook, Standstill};
use crate::seam::{ButtonModel, Emphasis, Panel, Symbol};
use crate::table_command::TableCommand;

pub fn panel(words: &Words, outlook: Outlook, library: &Library, today: Day, look: Look) -> Option<Panel> {
    let game = library.session().game();
    let close = button(say!(words, "close"), TableCommand::Dismiss).with(Emphasis::Cancel);
    let review = button(say!(words, "review"), TableCommand::Ask(Question::Review));
    let onward = || onward(words, library).with(Emphasis::Primary);
    Some(match outlook {
        Outlook::Open | Outlook::Finishable => return None,
        Outlook::Over if game.figures().won => win::panel(words, library, today, look, [close, review, onward()]),
        Outlook::Over => {
            let text = sentences([standing(words, game)].into_iter().chain(win::place(words, library)));
            plain(say!(words, "ended-title"), text, vec![close, review, onward()])
        }
        Outlook::Stuck(Standstill::Final) => {
            let go_back = button(say!(words, "go-back"), TableCommand::Ask(Question::GoBack));
            let text = sentences([standing(words, game), say!(words, "stuck-way-back")]);
            plain(
                say!(words, "stuck-title"),
                text,
                vec![review, onward().with(Emphasis::Plain), go_back.with(Emphasis::Primary)],
            )
        }
        Outlook::Stuck(Standstill::UntilRefresh) => {
            let refresh = button(say!(words, "refresh-caption", price = game.refresh_price()), TableCommand::Refresh);
            let end = button(say!(words, "end-game"), TableCommand::End);
            plain(
                say!(words, "needs-refresh-title"),
                sentences([standing(words, game), say!(words, "refresh-offer", price = game.refresh_price())]),
                vec![close, end, refresh.with(Emphasis::Primary)],
            )
        }
    })
}

/// What a game has reached, as a sentence.
pub fn standing(words: &Words, game: &Game) -> String {
    let (figures, home) = (game.figures(), game.position().cards_home());
    match figures.score {
        Some(score) => say!(words, "standing-points", score = score, home = home, moves = figures.moves),
        None => say!(words, "standing-classic", home = home, moves = figures.moves),
    }
}

/// Leads to something that can be played: a game that waits under the table, or else a new one.
pub fn onward(words: &Words, library: &Library) -> ButtonModel {
    let active = library.active();
    let waits = |&slot: &Slot| active.on_daily && library.session_in(slot).is_some_and(Session::can_go_on);
    match Some(active.rules.into()).filter(waits) {
        Some(slot) => button(say!(words, "leave-daily"), LibraryCommand::Show(slot)).showing(Symbol::Back),
        None => button(say!(words, "new-deal"), LibraryCommand::Deal(DealRequest::New)).showing(Symbol::NewDeal),
    }
}
