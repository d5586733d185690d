//! How play within a review compares with the game itself.

use std::cmp::Ordering;

use forty_thieves_rules::Game;

use super::buttons::{button, panel as plain};
use super::endings::standing;
use super::rows::figure;
use super::words::Words;
use crate::mode::{Outlook, Standstill};
use crate::seam::{Emphasis, Panel};
use crate::table_command::TableCommand;

/// The score under Points, and else the cards that are home.
fn reached(game: &Game) -> usize {
    game.score().map_or(game.position().cards_home(), |score| score as usize)
}

pub fn footer(words: &Words, original: &Game) -> String {
    match original.figures() {
        figures if figures.won && figures.score.is_none() => say!(words, "retry-won-before", moves = figures.moves),
        _ => say!(words, "retry-to-beat", rules = original.rules().to_string(), reached = reached(original)),
    }
}

pub fn panel(words: &Words, outlook: Outlook, game: &Game, original: &Game) -> Option<Panel> {
    let close = button(say!(words, "close"), TableCommand::Dismiss).with(Emphasis::Cancel);
    let review = button(say!(words, "review"), TableCommand::BackToReview);
    let again = button(say!(words, "try-again"), TableCommand::TryAgain);
    let buttons = match outlook {
        Outlook::Open | Outlook::Finishable => return None,
        Outlook::Over => vec![close, review.with(Emphasis::Primary)],
        Outlook::Stuck(Standstill::Final) => vec![close, review, again.with(Emphasis::Primary)],
        Outlook::Stuck(Standstill::UntilRefresh) => {
            let refresh = button(say!(words, "refresh-caption", price = game.refresh_price()), TableCommand::Refresh);
            vec![close, again, refresh.with(Emphasis::Primary)]
        }
    };
    let has_won = [original, game].map(|game| game.position().is_won());
    let title = match (has_won, reached(game).cmp(&reached(original))) {
        ([false, true], _) => say!(words, "retry-won"),
        ([true, true], _) => say!(words, "retry-won-again"),
        (_, Ordering::Greater) => say!(words, "retry-further"),
        (_, Ordering::Equal) => say!(words, "retry-level"),
        (_, Ordering::Less) => say!(words, "retry-shorter"),
    };
    let (unit, measure): (&str, fn(&Game) -> usize) = match game.score() {
        Some(_) => ("points", reached),
        None if has_won == [true, true] => ("moves", |game| game.figures().moves as usize),
        None => ("home", reached),
    };
    let figures = vec![
        figure(words, say!(words, "retry-before", unit = unit), Some(measure(original))),
        figure(words, say!(words, "retry-now", unit = unit), Some(measure(game))),
    ];
    let text = match outlook {
        Outlook::Stuck(Standstill::UntilRefresh) => standing(words, game),
        Outlook::Stuck(Standstill::Final) => say!(words, "retry-stuck"),
        _ => say!(words, "retry-is-uncounted"),
    };
    Some(Panel { figures, ..plain(title, text, buttons) })
}
