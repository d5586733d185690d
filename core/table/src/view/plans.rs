//! A plan as one sentence: its steps, and then its goal.

use forty_thieves_rules::RuleSet;
use forty_thieves_solver::coach::{Deed, Goal, Landmark, Named, Plan, Role};

use super::bundle::ASIDE_MARK;
use super::words::{Words, code, ems, sentences};

/// To leave one of so few steps out saves too little.
const FEW_STEPS: usize = 2;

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

/// To fit in `room` letters it gives up its card's role, and then its later steps, which it counts.
pub fn plan(words: &Words, plan: &Plan, rules: RuleSet, room: usize) -> String {
    let (sentence, role) = (without_role(words, plan, rules, room), goal(words, plan.goal).1);
    let fuller = sentences([sentence.clone()].into_iter().chain(role));
    if plan.steps.len() == 1 || fits(&fuller, room) { fuller } else { sentence }
}

pub fn only_draws(plan: &Plan) -> bool {
    plan.steps.iter().all(|step| matches!(step.deed, Deed::Draw { .. }))
}

fn fits(text: &str, room: usize) -> bool {
    2.0 * ems(text) <= room as f32
}

pub fn without_role(words: &Words, plan: &Plan, rules: RuleSet, room: usize) -> String {
    let plan = &plan.without_needless_landmarks();
    let (goal, _) = goal(words, plan.goal);
    let deeds: Vec<String> = plan.steps.iter().map(|step| deed(words, step.deed, rules)).collect();
    let steps = |told: usize| deeds[..told].join(&say!(words, "steps-gap"));
    let whole = match (goal.clone(), plan.goal) {
        (_, Goal::Saves { .. }) => say!(words, "plan-saves", steps = steps(deeds.len())),
        (Some(goal), _) => say!(words, "plan", steps = steps(deeds.len()), goal = goal),
        (None, _) => say!(words, "plan-plain", steps = steps(deeds.len())),
    };
    // With no goal to name, the last step is the gain.
    let middle = deeds.len().saturating_sub(usize::from(goal.is_none()));
    let shortened = (1..middle).rev().filter(|_| deeds.len() > FEW_STEPS || room == 0).map(|told| match goal.clone() {
        Some(goal) => say!(words, "plan-longer", steps = steps(told), count = middle - told, goal = goal),
        None => say!(words, "plan-skipping", steps = steps(told), count = middle - told, last = deeds[middle].clone()),
    });
    capitalised(&shortened.fold(whole, |text, shorter| if fits(&text, room) { text } else { shorter }))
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
        Goal::Run { length, suit } => (say!(words, "goal-run", count = length, suit = suit as u8), None),
        Goal::TurnsUp { card: Some(card) } => (say!(words, "goal-turns-up", card = code(card)), None),
        Goal::Saves { role, .. } => return (None, Some(self::role(words, role))),
        Goal::Home | Goal::TurnsUp { card: None } | Goal::Nothing => return (None, None),
    };
    (Some(clause), role.map(|role| self::role(words, role)))
}

fn role(words: &Words, role: Role) -> String {
    match role {
        Role::GoesHome => say!(words, "role-home"),
        Role::GoesOn(other) => say!(words, "role-goes-on", other = code(other)),
        Role::Follows(other) => say!(words, "role-follows", other = code(other)),
        Role::Takes(other) => say!(words, "role-takes", other = code(other)),
    }
}

fn capitalised(sentence: &str) -> String {
    let mut letters = sentence.chars();
    letters.next().into_iter().flat_map(char::to_uppercase).chain(letters).collect()
}
