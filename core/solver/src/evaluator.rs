use crate::keys::Keys;
use crate::layout::{LEVELS, Layout};
use crate::packed_card::SUITS;
use crate::state::State;
use crate::suit_cache::SuitCache;
use crate::suit_evaluation::{BedTimes, Crowd, SuitEvaluation};
use crate::weights::{Feature, Weights};

const COMFORTABLE_CROWD: u8 = 5;

/// Says how promising the states of one layout are. A move changes few suits, so it caches its work on each.
pub struct Evaluator {
    pub layout: Layout,
    beds: BedTimes,
    weights: Weights,
    cache: SuitCache<SuitEvaluation, 1024>,
}

impl Evaluator {
    pub fn new(layout: Layout, weights: Weights) -> Self {
        Self { beds: BedTimes::new(&layout), layout, weights, cache: SuitCache::new(SuitEvaluation::BLANK) }
    }

    /// Evaluates from now on as if the talon lay in this order.
    #[cfg(feature = "tools")]
    pub fn imagine(&mut self, talon: crate::layout::Talon) {
        self.layout.set_talon(talon);
        self.cache.clear();
    }

    pub fn evaluate(&mut self, state: &State) -> f32 {
        self.evaluate_keyed(state, &Keys::of(&self.layout, state))
    }

    /// The higher, the likelier a win.
    #[inline]
    pub fn evaluate_keyed(&mut self, state: &State, keys: &Keys) -> f32 {
        let evaluate = |suit| SuitEvaluation::new(&self.layout, &self.beds, state, suit, &self.weights);
        let suits = self.cache.get(keys.suits, evaluate);
        let crowd = total(suits.map(|suit| &suit.crowd));
        let overcrowding: u16 = crowd.iter().map(|heads| u16::from(heads.saturating_sub(COMFORTABLE_CROWD))).sum();
        let empty_columns = state.empty_columns();

        let mut value = self.weights[Feature::EmptyColumn] * empty_columns.into();
        value += self.weights[Feature::FirstEmptyColumn] * empty_columns.min(1).into();
        value += self.weights[Feature::WasteCrowd] * peak(&total(suits.map(|suit| &suit.waste_crowd))).into();
        value += self.weights[Feature::Crowd] * peak(&crowd).into();
        value += self.weights[Feature::Overcrowding] * (f32::from(overcrowding) / 64.0);
        for suit in suits {
            value += suit.value;
        }
        value.with_stock(state.stock_size())
    }
}

#[inline]
fn total([a, b, c, d]: [&Crowd; SUITS]) -> Crowd {
    let mut sum = [0; LEVELS];
    for now in 0..LEVELS {
        sum[now] = a[now].wrapping_add(b[now]).wrapping_add(c[now]).wrapping_add(d[now]);
    }
    sum
}

// Inlined, it loses its vector instructions.
#[inline(never)]
fn peak(crowd: &Crowd) -> u8 {
    crowd.iter().copied().fold(0, u8::max)
}
