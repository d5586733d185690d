use forty_thieves_rules::RuleSet;

use super::model::Model;
use super::network::{Output, Outputs, PERFECT_SCORE};
use crate::state::State;

/// While a card is hidden, an estimate is never certain.
const DOUBT: f32 = 0.001;

/// What the coach expects if it plays on from a position.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Prospect {
    /// Its chance of winning, from 0 to 1. Once no card is hidden it is 1 if the coach has found a win and otherwise 0,
    /// which is no proof that there is none.
    pub chance: f32,
    /// Its final score on average, under Points.
    pub score: Option<f32>,
}

impl Prospect {
    /// What the coach plays for, from 0 to 1: the chance or, under Points, the score out of 728.
    pub fn value(self) -> f32 {
        self.score.map_or(self.chance, |score| score / PERFECT_SCORE)
    }

    /// Of a table from which the next move is a draw.
    pub(crate) fn before_draw(model: &Model, rules: RuleSet, table: &State, logits: Outputs) -> Self {
        let share = |output| model.share(output, logits[output], table.stock_size());
        let score = || (share(Output::PointsScore) * PERFECT_SCORE - f32::from(table.fees)).max(table.score().into());
        Self { chance: share(Output::win(rules)).clamp(DOUBT, 1.0 - DOUBT), score: rules.is_scored().then(score) }
    }

    pub(crate) fn mean(prospects: impl Iterator<Item = Self>) -> Option<Self> {
        let add = |(sum, count): (Self, f32), (next, _): (Self, f32)| {
            let score = sum.score.zip(next.score).map(|(sum, next)| sum + next);
            (Self { chance: sum.chance + next.chance, score }, count + 1.0)
        };
        let (sum, count) = prospects.map(|prospect| (prospect, 1.0)).reduce(add)?;
        Some(Self { chance: sum.chance / count, score: sum.score.map(|score| score / count) })
    }

    /// Of a game that ends here.
    pub(crate) fn at_end(rules: RuleSet, end: &State) -> Self {
        Self { chance: end.is_won().into(), score: rules.is_scored().then(|| end.score().into()) }
    }
}
