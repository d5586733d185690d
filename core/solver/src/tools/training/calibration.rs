//! Fits the network's logits to what comes of the coach's own games, by logistic regression.

use forty_thieves_rules::RuleSet;
use rand::{Rng, SeedableRng, rngs::Xoshiro256PlusPlus};

use super::starts::random_start;
use crate::coach::Prospect;
use crate::coach::decision::Decision;
use crate::coach::endgame::{ENDGAME_WIDTH, EndgameSearch};
use crate::coach::model::{Correction, Model};
use crate::coach::model_file::trained_with;
use crate::coach::network::{KNOTS, Network, Output, Outputs, knots, sigmoid};
use crate::coach::turn::TurnSearch;
use crate::layout::{Layout, Talon};
use crate::moves::Move;
use crate::state::State;

/// Draws a fit toward no correction, as much as a few games would.
const PRIOR: f64 = 50.0;
const LUCK_WIDTH: usize = 32;
const NEWTON_STEPS: usize = 20;

struct Observation {
    logit: f32,
    outcome: f32,
    weight: f32,
}

/// Calibrates a game's network by so many games under each rule set that it serves. `on_game` is given their total.
pub fn calibrate(network: Network, game: RuleSet, games: u32, mut on_game: impl FnMut(u64)) -> Model {
    let mut random = Xoshiro256PlusPlus::seed_from_u64(1);
    let mut model = Model::uncalibrated(network);
    let mut search = TurnSearch::new(&model.network, Layout::new(game, Talon::new()));
    let mut observations: Outputs<[Vec<Observation>; KNOTS]> = Outputs::default();
    for rules in trained_with(game) {
        for _ in 0..games {
            observe_game(&mut search, rules, &mut random, &mut observations);
            on_game(u64::from(games) * trained_with(game).count() as u64);
        }
    }
    model.calibration = Outputs(observations.0.map(|knots| knots.map(|observations| fit(&observations))));
    model
}

fn observe_game(
    search: &mut TurnSearch,
    rules: RuleSet,
    random: &mut impl Rng,
    observations: &mut Outputs<[Vec<Observation>; KNOTS]>,
) {
    let (layout, mut state) = random_start(rules, random);
    search.set_layout(layout.clone());
    let mut turns = Vec::new();
    while state.stock() != 0 {
        let mut decision = Decision::new(search, state);
        let chosen = loop {
            if let Some(candidate) = decision.step(search) {
                break candidate.table.state;
            }
        };
        state = chosen.after(&layout, Move::Draw);
        turns.push((decision.favourite, luck(search, &chosen)));
    }
    let end = Prospect::at_end(rules, &EndgameSearch::new(layout, state, rules, ENDGAME_WIDTH).finish().end);
    let mut outcomes = vec![(Output::win(rules), end.chance), (Output::goal(rules), end.value())];
    outcomes.dedup();
    for (output, mut outcome) in outcomes {
        for (table, luck) in turns.iter().rev() {
            outcome -= luck[output];
            for (knot, weight) in knots(table.state.stock_size()) {
                observations[output][knot].push(Observation { logit: table.logits[output], outcome, weight });
            }
        }
    }
}

/// How much better the next card is than the stock's average. Its mean is nothing, whatever the network believes, so
/// taking it off an outcome removes noise and adds no bias.
fn luck(search: &mut TurnSearch, table: &State) -> Outputs {
    if table.stock_size() < 2 {
        return Outputs::default();
    }
    let goal = Output::goal(search.layout().rules);
    let drawn = search.run(table.after(search.layout(), Move::Draw), goal, LUCK_WIDTH);
    let all = search.after_each_draw(table, goal, LUCK_WIDTH);
    Outputs(Output::ALL.map(|output| {
        let sum: f32 = all.iter().map(|(best, cards)| f32::from(*cards) * sigmoid(best.logits[output])).sum();
        sigmoid(drawn.logits[output]) - sum / f32::from(table.stock_size())
    }))
}

#[allow(clippy::cast_possible_truncation)]
fn fit(observations: &[Observation]) -> Correction {
    let mut line = Correction { slope: 1.0, offset: 0.0 };
    for _ in 0..NEWTON_STEPS {
        // The gradient by slope and by offset, and the three entries of the Hessian.
        let (mut by_slope, mut by_offset) = (PRIOR * f64::from(line.slope - 1.0), PRIOR * f64::from(line.offset));
        let (mut slopes, mut mixed, mut offsets) = (PRIOR, 0.0, PRIOR);
        for &Observation { logit, outcome, weight } in observations {
            let share = sigmoid(line.slope * logit + line.offset);
            let [error, curvature, logit] =
                [weight * (share - outcome), weight * share * (1.0 - share), logit].map(f64::from);
            by_slope += error * logit;
            by_offset += error;
            slopes += curvature * logit * logit;
            mixed += curvature * logit;
            offsets += curvature;
        }
        let determinant = slopes * offsets - mixed * mixed;
        // Short steps, since a full one can overshoot from a poor start.
        line.slope -= ((offsets * by_slope - mixed * by_offset) / determinant).clamp(-0.25, 0.25) as f32;
        line.offset -= ((slopes * by_offset - mixed * by_slope) / determinant).clamp(-0.5, 0.5) as f32;
    }
    line
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_fit_finds_the_line_that_made_the_outcomes() {
        let logits = (-300_i16..300).map(|hundredths| f32::from(hundredths) / 100.0);
        let observe = |logit| Observation { logit, outcome: sigmoid(0.7 * logit + 1.2), weight: 500.0 };
        let Correction { slope, offset } = fit(&logits.map(observe).collect::<Vec<_>>());
        assert!((slope - 0.7).abs() < 0.01 && (offset - 1.2).abs() < 0.01, "{slope}, {offset}");
    }
}
