//! A plan as one sentence: its steps, and then its goal.

use forty_thieves_rules::RuleSet;
use forty_thieves_solver::coach::{Deed, Goal, Landmark, Named, Plan, Role};

use super::bundle::ASIDE_MARK;
use super::words::{Words, code, ems, sentences};

/// As a message takes a card, with what tells it from its twin.
pub fn named(words: &Words, Named { card, landmark, .. }: Named) -> String {
    let aside = landmark.map(|landmark| match landmark {
        Landmark::InWaste => say!(words, "landmark-waste"),
        Landmark::Alone => say!(words, "landmark-alone"),
        Landmark::On(other) => say!(words, "landmark-on", card = code(other)),
        Landmark::Under(other) => say!(words, "landmark-under", card = code(other)),
        Landmark::With(other) => say!(words, "landmark-with", card = code(other)),
    });
    aside.map_or_else(|| code(card), |aside| format!("{}{ASIDE_MARK}{aside}", code(card)))
}

/// It tells as many steps as fit in `room` letters, and always the first, and counts the rest.
pub fn plan(words: &Words, plan: &Plan, rules: RuleSet, room: usize) -> String {
    let (goal, role) = goal(words, plan.goal);
    let deeds: Vec<String> = plan.steps.iter().map(|step| deed(words, step.deed, rules)).collect();
    let telling = |told: usize| {
        let (steps, left) = (deeds[..told].join(&say!(words, "steps-gap")), deeds.len() - told);
        let sentence = match (goal.clone(), plan.goal, left) {
            (_, Goal::Saves { .. }, 0) => say!(words, "plan-saves", steps = steps),
            (Some(goal), _, 0) => say!(words, "plan", steps = steps, goal = goal),
            (Some(goal), _, _) => say!(words, "plan-longer", steps = steps, count = left, goal = goal),
            (None, _, 0) => say!(words, "plan-plain", steps = steps),
            // The last step is the gain.
            (None, _, _) => {
                let last = deeds[deeds.len() - 1].clone();
                say!(words, "plan-skipping", steps = steps, count = left - 1, last = last)
            }
        };
        sentences([capitalised(&sentence)].into_iter().chain(role.clone()))
    };
    // Where the last step is told anyway, nothing is saved by leaving out that one alone.
    let mut lengths = (1..=deeds.len()).rev().filter(|told| goal.is_some() || told + 1 != deeds.len()).map(telling);
    let whole = lengths.next().unwrap_or_default();
    lengths.fold(whole, |longer, shorter| if 2.0 * ems(&longer) <= room as f32 { longer } else { shorter })
}

fn deed(words: &Words, deed: Deed, rules: RuleSet) -> String {
    let name = |card| named(words, card);
    match deed {
        Deed::Home { first, count: 1, .. } => say!(words, "step-home", card = name(first)),
        Deed::Home { count, suit: Some(suit), .. } => say!(words, "step-home-suit", count = count, suit = suit as u8),
        Deed::Home { count, .. } => say!(words, "step-home-cards", count = count),
        Deed::Build { card, count: 1, onto } => say!(words, "step-build", card = name(card), onto = name(onto)),
        Deed::Build { card, onto, .. } => say!(words, "step-build-run", card = name(card), onto = name(onto)),
        Deed::Park { card, count: 1 } => say!(words, "step-park", card = name(card)),
        Deed::Park { card, .. } => say!(words, "step-park-run", card = name(card)),
        Deed::TakeBack { card, onto: Some(onto) } => say!(words, "step-back", card = name(card), onto = name(onto)),
        Deed::TakeBack { card, onto: None } => say!(words, "step-back-park", card = name(card)),
        Deed::Draw { count } => say!(words, "step-draw", count = count),
        Deed::Refresh => say!(words, "step-refresh", rules = rules.name()),
    }
}

/// Its clause, and a sentence on why its card is worth having.
fn goal(words: &Words, goal: Goal) -> (Option<String>, Option<String>) {
    let (clause, role) = match goal {
        Goal::Wins => (say!(words, "goal-wins"), None),
        Goal::Empties { again: false } => (say!(words, "goal-empties"), None),
        Goal::Empties { again: true } => (say!(words, "goal-empties-again"), None),
        Goal::Frees { card, role: None } => (say!(words, "goal-frees", card = named(words, card)), None),
        Goal::Frees { card, role: Some(Role::GoesHome) } => (say!(words, "goal-home", card = named(words, card)), None),
        Goal::Frees { card, role } => (say!(words, "goal-frees", card = named(words, card)), role),
        Goal::Nears { card, cover, is_due } => {
            let key = if is_due { "goal-nears" } else { "goal-covered" };
            (say!(words, key, card = named(words, card), count = cover), None)
        }
        Goal::Saves { card, role } => (say!(words, "goal-saves", card = code(card.card)), Some(role)),
        Goal::Run { length, suit } => (say!(words, "goal-run", count = length, suit = suit as u8), None),
        Goal::TurnsUp { card: Some(card) } => (say!(words, "goal-turns-up", card = code(card)), None),
        Goal::Home | Goal::TurnsUp { card: None } | Goal::Nothing => return (None, None),
    };
    let why = role.map(|role| match role {
        Role::GoesHome => say!(words, "role-home"),
        Role::GoesOn(other) => say!(words, "role-goes-on", other = code(other)),
        Role::Follows(other) => say!(words, "role-follows", other = code(other)),
        Role::Takes(other) => say!(words, "role-takes", other = code(other)),
    });
    (Some(clause), why)
}

fn capitalised(sentence: &str) -> String {
    let mut letters = sentence.chars();
    letters.next().into_iter().flat_map(char::to_uppercase).chain(letters).collect()
}
