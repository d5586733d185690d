//! The panels of a game that is over, or can go no further.

use forty_thieves_rules::{Figures, Game};
use forty_thieves_solver::catalogue;

use super::buttons::{button, panel as plain};
use super::words::{Words, sentences};
use crate::analysis::Question;
use crate::command::{Command, TableCommand};
use crate::library::{DealRequest, History, Library, Seat, Session};
use crate::mode::{Outlook, Standstill, Table};
use crate::seam::{Button, Emphasis, Panel};

pub fn panel(words: &Words, outlook: Outlook, table: &Table, library: &Library) -> Option<Panel> {
    let (session, seat) = (library.session(), library.seat());
    match outlook {
        Outlook::Over => Some(result(words, session, library.history(), seat)),
        Outlook::Stuck(standstill) => Some(stuck(words, standstill, table, session.playthrough().undo_length(), seat)),
        Outlook::Open | Outlook::Finishable => None,
    }
}

/// What a game has reached, as a sentence.
pub fn standing(words: &Words, game: &Game) -> String {
    let (figures, home) = (game.figures(), game.position().cards_home());
    match figures.score {
        Some(score) => say!(words, "standing-points", score = score, home = home, moves = figures.moves),
        None => say!(words, "standing-classic", home = home, moves = figures.moves),
    }
}

pub fn ways_on(words: &Words, seat: Seat) -> [Button; 2] {
    let onward = if seat.on_daily {
        button(say!(words, "leave-daily"), Command::SwitchTo(seat.rules.into()))
    } else {
        button(say!(words, "new-deal"), Command::Deal(DealRequest::New))
    };
    [button(say!(words, "restart-deal"), Command::Deal(DealRequest::Restart)), onward.with(Emphasis::Primary)]
}

fn result(words: &Words, session: &Session, history: &History, seat: Seat) -> Panel {
    let (game, figures) = (session.game(), session.game().figures());
    let title = match figures {
        _ if figures.is_perfect() => say!(words, "perfect-title", moves = figures.moves),
        Figures { won: true, score: Some(score), .. } => say!(words, "won-points-title", score = score),
        _ if figures.won => say!(words, "won-title", moves = figures.moves),
        _ => say!(words, "ended-title"),
    };
    let reached = match figures.score {
        _ if !figures.won => standing(words, game),
        Some(_) => say!(words, "won-points", moves = figures.moves, fees = game.fees()),
        None => say!(words, "won-classic", undos = figures.undos),
    };
    let ranking = match history.leaders(game.rules()).position(|record| record.id == session.id()) {
        _ if session.is_assisted() => Some(say!(words, "result-assisted")),
        place => place.map(|index| say!(words, "result-place", place = index + 1)),
    };
    let par = game.deal().number().and_then(catalogue::line).map(|line| say!(words, "result-par", par = line.len()));
    let review = button(say!(words, "review"), TableCommand::Ask(Question::Review));
    let buttons = [review].into_iter().chain(ways_on(words, seat)).collect();
    plain(title, sentences([reached].into_iter().chain(par).chain(ranking)), buttons)
}

fn stuck(words: &Words, standstill: Standstill, table: &Table, undo_length: usize, seat: Seat) -> Panel {
    let game = table.game;
    let undo =
        game.undo_fees(undo_length).map_or_else(|| say!(words, "undo"), |fee| say!(words, "undo-caption", price = fee));
    let mut buttons = vec![button(say!(words, "close"), TableCommand::Dismiss).with(Emphasis::Cancel)];
    buttons.extend(table.plan_undos(undo_length).is_ok().then(|| button(undo, TableCommand::Undo)));
    let title = match standstill {
        Standstill::Final => say!(words, "stuck-title"),
        Standstill::UntilRefresh => {
            buttons.push(button(say!(words, "refresh-caption", price = game.refresh_price()), TableCommand::Refresh));
            say!(words, "needs-refresh-title")
        }
    };
    buttons.push(button(say!(words, "find-way-back"), TableCommand::Ask(Question::CanWin)));
    buttons.extend(ways_on(words, seat));
    plain(title, standing(words, game), buttons)
}
