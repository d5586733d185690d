use std::collections::HashSet;

use forty_thieves_rules::{Action, Game, Position};

use crate::evaluator::Evaluator;
use crate::layout::Layout;
use crate::movegen::moves;
use crate::moves::Move;
use crate::pack::pack;
use crate::state::State;
use crate::transcript::actions;
use crate::weights::Weights;

/// A move must gain this much to be worth making; it keeps a guess from fiddling.
const MOVE_PRICE: f32 = 0.05;

/// A sensible action, found at once and with no promise that it wins. It is never an undo.
///
/// It never leads back to a position on the game's line, so following guesses cannot go in circles. There is none if
/// the game is won, or if this short look finds no progress. That proves nothing: a longer plan, or moving a card back,
/// may still help.
///
/// ```
/// use forty_thieves_rules::{Game, RuleSet};
/// use forty_thieves_solver::guess;
///
/// let mut game = Game::new(RuleSet::Classic, "8".parse()?);
/// while let Some(action) = guess(&game) {
///     game.play(action)?;
/// }
/// assert!(game.position().cards_home() > 0);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn guess(game: &Game) -> Option<Action> {
    let timeline = (0..=game.depth()).filter_map(|depth| game.at(depth));
    let visited: HashSet<Position> = timeline.map(|then| then.position().clone()).collect();
    let leads_somewhere_new = |&action: &Action| {
        let mut next = game.clone();
        next.play(action).is_ok() && !visited.contains(next.position())
    };
    let first_action = |chosen| actions(game, chosen)?.first().copied();
    ranked_moves(game).into_iter().filter_map(first_action).find(leads_somewhere_new)
}

/// The moves worth making, the best first.
fn ranked_moves(game: &Game) -> Vec<Move> {
    let (layout, start) = pack(game);
    if let Some(safe) = start.safe_move(&layout) {
        return vec![safe];
    }
    let mut evaluator = Evaluator::new(layout.clone(), Weights::TUNED);
    let mut net_value = |state: &State, cost: u16| evaluator.evaluate(state) - MOVE_PRICE * f32::from(cost);
    let standing = net_value(&start, 0);
    let is_stuck = game.is_stuck();
    let mut ranked: Vec<(f32, Move)> = Vec::new();
    for chosen in moves(&layout, &start, game.rules().into()) {
        let (next, cost) = (start.after(&layout, chosen), chosen.cost(&layout, &start));
        let mut best = net_value(&next, cost);
        match chosen {
            // A draw is what to do when no move improves the table, and a refresh when no move helps at all.
            Move::Draw => best = standing,
            Move::Refresh => best = f32::MIN,
            _ if is_stuck => continue,
            _ if is_progress(&layout, &start, &next) => {}
            // A move that only rearranges the cards is worth no more than what it opens the way to.
            _ => {
                let follow_ups = moves(&layout, &next, game.rules().into()).into_iter().filter_map(|then| {
                    let end = next.after(&layout, then);
                    let helps = !matches!(then, Move::Draw | Move::Refresh) && is_progress(&layout, &start, &end);
                    helps.then(|| net_value(&end, cost + then.cost(&layout, &next)))
                });
                let Some(opened) = follow_ups.reduce(f32::max) else { continue };
                best = opened - MOVE_PRICE;
            }
        }
        ranked.push((best, chosen));
    }
    ranked.sort_by(|left, right| right.0.total_cmp(&left.0));
    ranked.into_iter().map(|(_, chosen)| chosen).collect()
}

/// Whether a card has left the talon, gone home or been uncovered, or two runs have joined.
fn is_progress(layout: &Layout, before: &State, after: &State) -> bool {
    let work_left = |state: &State| {
        let buried: u8 = state.stacks.iter().map(|stack| layout.depth(stack.bed())).sum();
        (state.talon, std::cmp::Reverse(state.cards_home()), buried, std::cmp::Reverse(state.empty_columns()))
    };
    work_left(after) < work_left(before)
}
