use super::network::{LINEAR_UNITS, Network, Outputs, TableRow};
use super::row::Row;
use super::suit_features::{SuitInputs, SuitSummary, suit_features};
use super::table_features::table_features;
use crate::keys::Keys;
use crate::layout::Layout;
use crate::packed_card::SUITS;
use crate::state::State;
use crate::suit_cache::SuitCache;

/// Runs a network on the states of one layout. A move changes few suits, so it caches its work on each.
pub struct Predictor<'net> {
    network: &'net Network,
    layout: Layout,
    cache: SuitCache<(TableRow, SuitSummary), 256>,
    /// A size of stock, and the outputs' weights for it.
    output_weights: (u8, Outputs<TableRow>),
}

impl<'net> Predictor<'net> {
    pub fn new(network: &'net Network, layout: Layout) -> Self {
        let cache = SuitCache::new((Row::ZERO, SuitSummary::default()));
        Self { network, layout, cache, output_weights: (0, network.output_weights(0)) }
    }

    pub fn layout(&self) -> &Layout {
        &self.layout
    }

    pub fn set_layout(&mut self, layout: Layout) {
        self.layout = layout;
        self.cache.clear();
    }

    /// Swaps the next card of a state's stock with a later one, which spoils nothing in the cache.
    pub fn swap_next(&mut self, state: &State, place: usize) {
        self.layout.swap(state.cursor.into(), place);
    }

    /// The logits of a table from which the next move is a draw. The keys are [blind](Keys::blind).
    #[inline]
    pub fn logits(&mut self, state: &State, keys: &Keys) -> Outputs {
        let (network, layout) = (self.network, &self.layout);
        let suits = self.cache.get(keys.suits, |suit| {
            let mut inputs = SuitInputs::new();
            let summary = suit_features(layout, state, suit, &mut inputs);
            (network.suit_share(&Row::sum_of(&network.suit_inputs, &inputs)), summary)
        });
        let sums = Row::sum_of(&network.table_inputs, &table_features(layout, state, suits.map(|suit| &suit.1)));
        let stock = state.stock_size();
        if self.output_weights.0 != stock {
            self.output_weights = (stock, network.output_weights(stock));
        }
        read_out(sums, suits.map(|suit| &suit.0), &self.output_weights.1)
    }
}

// Inlined, it loses its vector instructions.
#[inline(never)]
fn read_out(mut sums: TableRow, suit_shares: [&TableRow; SUITS], weights: &Outputs<TableRow>) -> Outputs {
    for share in suit_shares {
        sums.add(share);
    }
    let units = sums.rectified(LINEAR_UNITS);
    Outputs(weights.0.each_ref().map(|weights| weights.dot(&units)))
}
