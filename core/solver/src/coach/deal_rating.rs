use std::sync::OnceLock;

use forty_thieves_rules::{Deal, DealNumber, Game, RuleSet};

use super::choice::Choice;
use super::prospect::Prospect;

/// A game's deals are measured on its first so many, and not by a table, so that the thirds follow the weights.
const SAMPLE_DEALS: usize = 120;
const DEALS_A_BATCH: usize = 8;
pub const BATCHES: usize = SAMPLE_DEALS / DEALS_A_BATCH;

/// The third of a game's deals that one is in, by its value at first sight.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[allow(missing_docs)]
pub enum DealRating {
    Poor,
    Fair,
    Good,
}

impl DealRating {
    /// It is quick once every batch has been [measured](measure).
    pub(super) fn of(rules: RuleSet, first_sight: Prospect) -> Self {
        let values = (0..BATCHES).flat_map(|batch| measure(rules, batch));
        let worse = values.filter(|&&value| value < first_sight.value()).count();
        [Self::Poor, Self::Fair, Self::Good][3 * worse / (SAMPLE_DEALS + 1)]
    }
}

/// The values of some of the sample's deals. The first time, it takes a few milliseconds.
pub fn measure(rules: RuleSet, batch: usize) -> &'static [f32] {
    type Sample = [OnceLock<Vec<f32>>; BATCHES];
    static SAMPLES: [Sample; RuleSet::ALL.len()] = [const { [const { OnceLock::new() }; BATCHES] }; RuleSet::ALL.len()];
    SAMPLES[rules as usize][batch].get_or_init(|| {
        let numbers = (1..).filter_map(DealNumber::new).skip(batch * DEALS_A_BATCH).take(DEALS_A_BATCH);
        numbers.map(|number| Choice::best(&Game::new(rules, Deal::numbered(number))).0.prospect.value()).collect()
    })
}
