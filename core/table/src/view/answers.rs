//! What the solver is doing, and what it has found.

use forty_thieves_rules::Game;

use super::buttons::{button, panel};
use super::endings::onward;
use super::notices::advice;
use super::words::{Words, sentences};
use crate::analysis::{Answer, DealVerdict, Question, TurningPoint, WayBack};
use crate::command::{Command, TableCommand};
use crate::library::Seat;
use crate::seam::{Emphasis, Panel};

pub fn thinking(words: &Words, question: Question, progress: f32) -> Panel {
    let title =
        if question == Question::Review { say!(words, "reviewing-title") } else { say!(words, "thinking-title") };
    let stop = button(say!(words, "stop"), Command::DismissAnswer).with(Emphasis::Cancel);
    Panel { progress: Some(progress), ..panel(title, say!(words, "thinking-text"), vec![stop]) }
}

pub fn answer(words: &Words, answer: Answer, game: &Game, seat: Seat) -> Panel {
    let mut buttons = vec![button(say!(words, "close"), Command::DismissAnswer).with(Emphasis::Cancel)];
    let (title, text) = match answer {
        Answer::Winnable => {
            buttons.push(button(say!(words, "hint"), TableCommand::Ask(Question::Hint)).with(Emphasis::Primary));
            (say!(words, "verdict-yes"), say!(words, "verdict-yes-text"))
        }
        Answer::Undecided => (say!(words, "verdict-unsure"), say!(words, "verdict-unsure-text")),
        Answer::Lost(WayBack::To { depth, undos, fees }) => {
            let label =
                fees.map_or_else(|| say!(words, "go-back"), |price| say!(words, "go-back-priced", price = price));
            buttons.push(button(label, TableCommand::GoBackTo { depth }).with(Emphasis::Primary));
            let price = fees.map(|price| say!(words, "way-back-price", price = price));
            (say!(words, "verdict-no"), sentences([say!(words, "way-back", undos = undos)].into_iter().chain(price)))
        }
        Answer::Lost(no_way) => {
            buttons.extend((!game.actions().is_empty()).then(|| button(say!(words, "end-game"), TableCommand::End)));
            buttons.push(onward(words, seat));
            let text = if no_way == WayBack::DealIsImpossible {
                say!(words, "deal-impossible")
            } else {
                say!(words, "no-way-back")
            };
            (say!(words, "verdict-no"), text)
        }
        Answer::Review { deal, turning_point } => {
            if matches!(deal, DealVerdict::Par(_) | DealVerdict::WonUnderPoints(_)) {
                let watch = button(say!(words, "watch-solution"), TableCommand::Ask(Question::Solution));
                buttons.push(watch.with(Emphasis::Primary));
            }
            let deal = deal_verdict(words, deal, game, turning_point.is_some());
            let turning_point = turning_point.map(|point| turning(words, point, game));
            (
                say!(words, "review-title"),
                sentences([deal].into_iter().chain(turning_point).chain([say!(words, "review-practice")])),
            )
        }
        Answer::NoSolution { is_proved: true } => (say!(words, "no-solution"), say!(words, "deal-impossible")),
        Answer::NoSolution { is_proved: false } => (say!(words, "no-solution-found"), say!(words, "deal-unknown")),
    };
    panel(title, text, buttons)
}

fn deal_verdict(words: &Words, verdict: DealVerdict, game: &Game, was_winnable: bool) -> String {
    let figures = game.figures();
    match verdict {
        DealVerdict::Par(par) if figures.won => say!(words, "review-par", moves = figures.moves, par = par),
        DealVerdict::Par(par) => say!(words, "review-solvable", par = par),
        DealVerdict::WonUnderPoints(moves) => say!(words, "review-paid-win", moves = moves),
        DealVerdict::Impossible => say!(words, "deal-impossible"),
        DealVerdict::Undecided if figures.won => say!(words, "review-beat-solver"),
        DealVerdict::Undecided if was_winnable => say!(words, "review-no-par"),
        DealVerdict::Undecided => say!(words, "deal-unknown"),
    }
}

fn turning(words: &Words, point: TurningPoint, game: &Game) -> String {
    match point {
        TurningPoint::StillWinnable => say!(words, "review-still-winnable"),
        TurningPoint::Lost { depth, played, stock_left, later, paid_for_undos } => {
            let action = advice(words, played);
            if paid_for_undos {
                say!(words, "review-lost-with-fees", number = depth + 1, left = stock_left, action = action)
            } else {
                say!(words, "review-lost", number = depth + 1, left = stock_left, action = action, later = later)
            }
        }
        TurningPoint::WinnableUntil { depth } => say!(words, "review-winnable-until", depth = depth, of = game.depth()),
    }
}
