//! Puts each move next to the one that it prepares.

use forty_thieves_rules::Action;

use super::board::Board;
use super::stroke::{Piles, Stroke, actions};

/// How far a move is put off at most, in strokes.
const REACH: usize = 16;
/// A move is drawn towards this many of those that follow.
const CHAIN: usize = 3;
/// New neighbours may make one carry, which may then move in its turn.
const MOST_ROUNDS: usize = 6;

/// The strokes of a line, reordered. Any tail of the result is in order too, so a plan holds while it is played.
pub fn ordered(start: &Board, line: &[Action]) -> Vec<Stroke> {
    let mut line = line.to_vec();
    for _ in 0..MOST_ROUNDS {
        let strokes = gathered(Stroke::all(start, &line));
        let reordered = actions(&strokes);
        if reordered == line {
            return strokes;
        }
        line = reordered;
    }
    Stroke::all(start, &line)
}

/// Works from the end, so that a stroke's place depends only on what follows it.
fn gathered(mut left: Vec<Stroke>) -> Vec<Stroke> {
    let mut placed: Vec<Stroke> = Vec::new();
    while !left.is_empty() {
        let chain = placed.iter().rev().take(CHAIN).take_while(|stroke| stroke.shift.is_some());
        let preparer = preparer(&left, chain.fold(0, |piles, stroke| piles | stroke.touched));
        placed.push(left.remove(preparer.unwrap_or(left.len() - 1)));
    }
    placed.reverse();
    placed
}

/// The last stroke that changes one of the `wanted` piles, and can be put off until after the others.
fn preparer(strokes: &[Stroke], wanted: Piles) -> Option<usize> {
    let mut passed = 0;
    for (at, stroke) in strokes.iter().enumerate().rev().take(REACH) {
        // A card that can go home does not wait for the plan that needs it there.
        let may_wait = passed == 0 || !stroke.goes_home();
        if may_wait && stroke.touched & passed == 0 && stroke.changed() & wanted != 0 {
            return Some(at);
        }
        passed |= stroke.touched;
    }
    None
}

/// The same strokes, with those of `range` and all that they need at the front. Also, how many those are.
pub fn led_by(strokes: &[Stroke], range: std::ops::Range<usize>) -> (Vec<Stroke>, usize) {
    let (mut front, mut back, mut needed) = (Vec::new(), Vec::new(), 0);
    for (at, stroke) in strokes.iter().enumerate().rev() {
        if range.contains(&at) || stroke.touched & needed != 0 {
            needed |= stroke.touched;
            front.push(stroke.clone());
        } else {
            back.push(stroke.clone());
        }
    }
    let count = front.len();
    (front.into_iter().rev().chain(back.into_iter().rev()).collect(), count)
}
