//! The words for a hint: its plan, and what is known of the game.

use forty_thieves_rules::{Card, Foundation, Game, Position};
use forty_thieves_solver::coach::{Deed, Goal, Plan};

use super::plans;
use super::words::{Words, code, sentences};
use crate::analysis::{Basis, Hint, Odds};

/// Letters: at most five lines on a phone.
const ROOM: usize = 175;

pub fn hint(words: &Words, hint: &Hint, game: &Game) -> String {
    let (plan, basis, odds) = match *hint {
        Hint::Play { ref plan, basis, odds } => (plan, basis, odds),
        Hint::EndHere => return say!(words, "hint-end-here"),
        Hint::NoUsefulMove => return say!(words, "hint-none"),
        Hint::NoneFound => return say!(words, "hint-none-found"),
    };
    let caveat = match (odds, basis) {
        (Odds::Lost, _) => Some(say!(words, "hint-lost")),
        (Odds::VeryUnlikely, _) => Some(say!(words, "hint-unlikely")),
        (Odds::Winnable, Basis::Solver { saw_stock: true }) => Some(say!(words, "hint-saw-stock")),
        (_, Basis::Guess) => Some(say!(words, "hint-guess")),
        (Odds::Winnable, _) => Some(say!(words, "hint-winnable")),
        (Odds::Unknown, _) => None,
    };
    let why = (basis == Basis::Coach).then(|| coach_says(words, plan, game)).flatten();
    sentences([Some(plans::plan(words, plan, game.rules(), ROOM)), why, caveat].into_iter().flatten())
}

/// Of a plan that has no goal to name. Only the coach has weighed the other moves.
fn coach_says(words: &Words, plan: &Plan, game: &Game) -> Option<String> {
    match (plan.goal, plan.steps.first()?.deed) {
        (_, Deed::Refresh) if game.rules().is_scored() => Some(say!(words, "purpose-refresh")),
        (Goal::TurnsUp { card: None }, _) => {
            let position = game.position();
            let tops = position.columns().filter_map(|column| position.column(column).last());
            // The draw is about to bury the waste's card, so nothing is kept for that one.
            let mut tops = tops.filter(|&&top| position.waste().last().is_none_or(|child| !child.builds_on(top)));
            tops.find_map(|&top| can_wait(words, top, position)).or_else(|| Some(say!(words, "purpose-draw")))
        }
        (Goal::Nothing, _) => Some(say!(words, "purpose-rearrange")),
        _ => None,
    }
}

/// Why a card that could go home is kept out, if the card below it is not yet home.
pub fn can_wait(words: &Words, card: Card, position: &Position) -> Option<String> {
    let is_out = |card: &Card| Foundation::all().filter(|&home| position.foundation(home).contains(card)).count() < 2;
    let child = position.foundation_for(card).and(card.below()).filter(is_out)?;
    // A child that can go straight home needs no parent. The suit then has one place for the two twins.
    Some(match position.foundation_for(child) {
        Some(_) => say!(words, "purpose-hold-twin", card = code(card)),
        None => say!(words, "purpose-hold", card = code(card), other = code(child)),
    })
}
