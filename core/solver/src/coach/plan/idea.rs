//! Picks the plan that makes one line better than another.

use std::cmp::Reverse;

use forty_thieves_rules::{Action, Game, Source};

use super::board::{Piece, Shift};
use super::goal::Goal;
use super::order::led_by;
use super::outline::{Opening, Outline, outline};
use super::sequence::Plan;
use super::step::{Deed, Step};
use super::stroke::{Stroke, actions};

/// An idea ends with one of the first steps of a line.
const FIRST_STEPS: usize = 12;
/// With all that it needs, an idea has few enough steps to be told whole.
const MOST_STEPS: usize = 4;
/// A step that sends so many cards home is gain enough, and ends the idea.
const MANY_HOME: usize = 8;

/// `line` with its idea first, and that idea as one plan. It is the weightiest of the first steps that `other` lacks,
/// with the steps that it needs. There is none if the line is empty.
///
/// If `other` only draws, the idea is one that needs the waste's card, since any other could wait.
pub fn lead_with_idea(game: &Game, line: &[Action], other: &[Action]) -> Option<(Vec<Action>, Plan)> {
    let (whole, opening) = (outline(game, line), Opening::of(game));
    let made = Stroke::all(&opening.board, other);
    let is_from_waste = |stroke: &Stroke| stroke.shift.is_some_and(|shift| shift.from == Source::Waste);
    let ending_with = |last: usize| {
        let (strokes, needed) = led_by(&whole.strokes, whole.strokes_of(&(last..last + 1)));
        let led = Outline::new(opening.clone(), strokes);
        let steps =
            (1..=MOST_STEPS.min(led.step_count())).map(|end| 0..end).find(|it| led.strokes_of(it).end >= needed)?;
        let strokes = &led.strokes[led.strokes_of(&steps)];
        let is_urgent = other != [Action::Draw] || strokes.iter().any(is_from_waste);
        let new: Vec<&Stroke> = strokes.iter().filter(|stroke| is_new(stroke, &made)).collect();
        let is_idea = is_urgent && !new.is_empty() && (led.holds(&steps) || led.wins_column_back(&steps));
        is_idea.then(|| (weight(&new, led.goal(&steps), steps.len()), actions(&led.strokes), led.plan(&steps)))
    };
    let ideas = (0..whole.step_count().min(FIRST_STEPS)).filter_map(ending_with);
    let is_rich = |step: &Step| matches!(step.deed, Deed::Home { count: MANY_HOME.., .. });
    let ideas = ideas.filter(|(.., plan)| !plan.steps.iter().rev().skip(1).any(is_rich));
    let best = ideas.min_by_key(|&(weight, ..)| Reverse(weight)).map(|(_, line, plan)| (line, plan));
    best.or_else(|| Some((actions(&whole.strokes), whole.plan(whole.spans().first()?))))
}

/// Whether a stroke moves a card as none of those that were `made` does.
pub fn is_new(stroke: &Stroke, made: &[Stroke]) -> bool {
    let mut shifts = made.iter().filter_map(|made| made.shift);
    let is_made = |new: Shift| shifts.any(|old| old.piece == new.piece && old.landing == new.landing);
    stroke.shift.is_some() && !stroke.shift.is_some_and(is_made)
}

/// Each step must earn its place: with cards that go home, or with a column.
fn weight(new: &[&Stroke], goal: Goal<Piece>, steps: usize) -> isize {
    let home = new.iter().filter(|stroke| stroke.goes_home()).count();
    let gain = match goal {
        Goal::Empties { again: false } => 10,
        Goal::Empties { again: true } => 8,
        _ if goal.is_slight() => 0,
        _ => 4,
    };
    (gain + 2 * home).cast_signed() - steps.cast_signed()
}
