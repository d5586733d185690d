//! The words for a hint: its plan, and what is known of the game.

use forty_thieves_rules::RuleSet;
use forty_thieves_solver::coach::{Deed, Goal, Plan};

use super::plans;
use super::words::{Words, sentences};
use crate::analysis::{Basis, Hint, Odds};

/// Letters: four lines on a phone.
const ROOM: usize = 155;

pub fn hint(words: &Words, hint: &Hint, rules: RuleSet) -> String {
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
    let why = (basis == Basis::Coach).then(|| coach_says(words, plan, rules)).flatten();
    sentences([Some(plans::plan(words, plan, rules, ROOM)), why, caveat].into_iter().flatten())
}

/// Of a plan that has no goal to name. Only the coach has weighed the other moves.
fn coach_says(words: &Words, plan: &Plan, rules: RuleSet) -> Option<String> {
    match (plan.goal, plan.steps.first()?.deed) {
        (_, Deed::Refresh) if rules.is_scored() => Some(say!(words, "purpose-refresh")),
        (Goal::TurnsUp { card: None }, _) => Some(say!(words, "purpose-draw")),
        (Goal::Nothing, _) => Some(say!(words, "purpose-rearrange")),
        _ => None,
    }
}
