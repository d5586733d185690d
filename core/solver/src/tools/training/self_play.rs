//! Blind games, and what the network should learn from them: Q(λ), for Classic and Points from the same game.

use forty_thieves_rules::RuleSet;
use rand::seq::IndexedRandom;
use rand::{Rng, RngExt};

use super::gradient::Sample;
use crate::coach::endgame::EndgameSearch;
use crate::coach::model_file::{trained_as, trained_with};
use crate::coach::network::{Output, Outputs, PERFECT_SCORE, sigmoid};
use crate::coach::turn::TurnSearch;
use crate::moves::Move;
use crate::state::State;

const ENDGAME_WIDTH: usize = 64;
/// A game with no score may be broken off outside these chances, since it has little left to teach.
const OPEN_CHANCES: std::ops::Range<f32> = 0.004..0.99;
/// The share of turns that take any table met, so that the network learns what is wrong with those too.
const EXPLORATION: f32 = 0.12;
/// A table this close to the best, in logits, counts as the best.
const NEAR_ENOUGH: f32 = 0.02;

#[derive(Clone, Copy)]
pub struct Settings {
    pub rules: RuleSet,
    pub may_break_off: bool,
    pub width: usize,
    /// How far a target follows the rest of the game, and not the network's estimate after the next draw.
    pub lambda: f32,
}

/// One choice of a table to draw from.
struct Turn {
    chosen: State,
    /// For each output that the game has, its share at the table that is best under its rule set.
    best: Outputs<Option<f32>>,
    /// For each output, whether that is the chosen table, near enough.
    is_on_policy: Outputs<bool>,
}

/// Plays a game from `state` in the search's layout, and gives a sample for each draw.
pub fn self_play(search: &mut TurnSearch, mut state: State, settings: Settings, random: &mut impl Rng) -> Vec<Sample> {
    let Settings { rules, may_break_off, width, lambda } = settings;
    let mut turns: Vec<Turn> = Vec::new();
    let ending = loop {
        if state.stock() == 0 {
            break endgame_targets(search, state, rules);
        }
        let turn = take_turn(search, state, rules, width, random);
        if may_break_off && !turns.is_empty() && !OPEN_CHANCES.contains(&turn.best[Output::Win].unwrap_or(0.0)) {
            break turn.best;
        }
        state = turn.chosen.after(search.layout(), Move::Draw);
        turns.push(turn);
    };
    let mut targets = ending;
    let samples = turns.iter().rev().map(|turn| {
        let sample = Sample::new(search.layout(), &turn.chosen, targets);
        for output in Output::ALL {
            let later = targets[output].filter(|_| turn.is_on_policy[output]);
            targets[output] = turn.best[output].map(|best| later.map_or(best, |later| best + lambda * (later - best)));
        }
        sample
    });
    samples.collect()
}

fn take_turn(search: &mut TurnSearch, state: State, rules: RuleSet, width: usize, random: &mut impl Rng) -> Turn {
    let mut chosen = search.run(state, Output::goal(rules), width);
    if random.random::<f32>() < EXPLORATION {
        chosen = *search.tables().choose(random).unwrap_or(&chosen);
    }
    let mut turn = Turn { chosen: chosen.state, best: Outputs::default(), is_on_policy: Outputs::default() };
    for rules in trained_with(rules) {
        let (goal, best) = (Output::goal(rules), search.best(Output::goal(rules)));
        for output in [goal, Output::win(rules)] {
            turn.best[output] = Some(sigmoid(best.logits[output]));
            turn.is_on_policy[output] = best.logits[goal] - chosen.logits[goal] < NEAR_ENOUGH;
        }
    }
    turn
}

/// How the game ends. A Classic game leaves the outputs for Points open, which saves time.
fn endgame_targets(search: &TurnSearch, state: State, rules: RuleSet) -> Outputs<Option<f32>> {
    let end_under = |rules| EndgameSearch::new(search.layout().clone(), state, rules, ENDGAME_WIDTH).finish().end;
    let mut targets = Outputs::default();
    let free = end_under(trained_as(rules));
    targets[Output::Win] = Some(free.is_won().into());
    if rules.is_scored() {
        let end = if free.is_won() { free } else { end_under(rules) };
        targets[Output::PointsWin] = Some(end.is_won().into());
        targets[Output::PointsScore] = Some(f32::from(end.score()) / PERFECT_SCORE);
    }
    targets
}
