//! Picks the plan that makes one line better than another.

use std::cmp::Reverse;
use std::ops::Range;

use forty_thieves_rules::{Action, Game, Source};

use super::board::Shift;
use super::goal::Goal;
use super::order::led_by;
use super::outline::{Opening, Outline};
use super::stroke::{Stroke, actions};
use super::{Plan, outline};

/// An idea is looked for among the first plans of a line, and with all that it needs has no more steps than this.
const FIRST_PLANS: usize = 5;
const MOST_STEPS: usize = 5;

/// `line` with its idea first, and that idea as one plan. It is the weightiest of the first plans that `other` lacks,
/// with the steps that it needs. There is none if the line is empty.
///
/// If `other` only draws, the idea is one that needs the waste's card, since any other could wait.
pub fn lead_with_idea(game: &Game, line: &[Action], other: &[Action]) -> Option<(Vec<Action>, Plan)> {
    let (whole, opening) = (outline(game, line), Opening::of(game));
    let made: Vec<Shift> = Stroke::all(&opening.board, other).iter().filter_map(|stroke| stroke.shift).collect();
    let is_new = |stroke: &&Stroke| {
        let is_made = |shift: Shift| made.iter().any(|it| it.piece == shift.piece && it.landing == shift.landing);
        stroke.shift.is_some_and(|shift| !is_made(shift))
    };
    let weight = |span: &Range<usize>| {
        let new = whole.strokes[whole.strokes_of(span)].iter().filter(is_new);
        let cards: usize = new.map(|stroke| if stroke.goes_home() { 2 } else { 1 }).sum();
        match whole.goal(span) {
            Goal::Empties { again } if cards > 0 => cards + if again { 3 } else { 5 },
            goal if goal.is_slight() => cards.min(1),
            _ => cards,
        }
    };
    let spans = whole.spans();
    let is_urgent = |span: &&Range<usize>| {
        let (strokes, needed) = led_by(&whole.strokes, whole.strokes_of(span));
        other != [Action::Draw]
            || strokes[..needed].iter().any(|it| it.shift.is_some_and(|it| it.from == Source::Waste))
    };
    let ideas = spans.iter().filter(is_urgent).take(FIRST_PLANS);
    let mut ideas: Vec<&Range<usize>> = ideas.filter(|span| weight(span) > 0).collect();
    ideas.sort_by_key(|span| Reverse(weight(span)));
    let led = ideas.into_iter().find_map(|span| {
        let (strokes, needed) = led_by(&whole.strokes, whole.strokes_of(span));
        let line = actions(&strokes);
        let led = Outline::new(opening.clone(), strokes);
        let steps = 0..led.spans().iter().find(|span| led.strokes_of(span).end >= needed)?.end;
        (steps.len() <= MOST_STEPS && (led.holds(&steps) || led.wins_column_back(&steps)))
            .then(|| (line, led.plan(&steps)))
    });
    led.or_else(|| Some((actions(&whole.strokes), whole.plan(spans.first()?))))
}
