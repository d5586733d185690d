//! Backpropagation of the cross-entropy between the network's outputs and their targets.

use crate::coach::network::{KNOTS, LINEAR_UNITS, Network, Output, Outputs, SuitRow, TableRow, knots, sigmoid};
use crate::coach::row::Row;
use crate::coach::suit_features::{SuitInputs, suit_features};
use crate::coach::table_features::{TableInputs, table_features};
use crate::layout::Layout;
use crate::packed_card::SUITS;
use crate::state::State;

/// A table, as the inputs that are on, and what the network should say of it.
#[derive(Clone)]
pub struct Sample {
    suit_inputs: [SuitInputs; SUITS],
    table_inputs: TableInputs,
    stock: u8,
    targets: Outputs<Option<f32>>,
}

impl Sample {
    pub fn new(layout: &Layout, state: &State, targets: Outputs<Option<f32>>) -> Self {
        let mut suit_inputs: [SuitInputs; SUITS] = Default::default();
        let summaries: [_; SUITS] =
            std::array::from_fn(|suit| suit_features(layout, state, suit, &mut suit_inputs[suit]));
        let table_inputs = table_features(layout, state, summaries.each_ref());
        Self { suit_inputs, table_inputs, stock: state.stock_size(), targets }
    }

    /// Adds the gradient of this sample's loss to `gradient`.
    pub fn backpropagate(&self, network: &Network, gradient: &mut Network) {
        let suit_sums: [SuitRow; SUITS] =
            self.suit_inputs.each_ref().map(|inputs| Row::sum_of(&network.suit_inputs, inputs));
        // The suits share their weights, so their units can be summed first.
        let mut suit_units = Row::ZERO;
        for sums in &suit_sums {
            suit_units.add(&sums.rectified(0));
        }
        let mut table_sums = Row::sum_of(&network.table_inputs, &self.table_inputs);
        table_sums.add(&network.suit_share(&suit_units));
        let table_units = table_sums.rectified(LINEAR_UNITS);

        let output_weights = network.output_weights(self.stock);
        let mut table_errors: TableRow = Row::ZERO;
        for output in Output::ALL {
            let Some(target) = self.targets[output] else { continue };
            let error = sigmoid(output_weights[output].dot(&table_units)) - target;
            table_errors.add_scaled(&output_weights[output], error);
            for (knot, share) in knots(self.stock) {
                gradient.outputs[output as usize * KNOTS + knot].add_scaled(&table_units, error * share);
            }
        }
        let table_errors = where_active(&table_errors, &table_sums, LINEAR_UNITS);
        spread(&mut gradient.table_inputs, &self.table_inputs, &table_errors);

        for (weights, unit) in gradient.suit_units.iter_mut().zip(suit_units.0) {
            weights.add_scaled(&table_errors, unit);
        }
        let suit_errors = Row(std::array::from_fn(|unit| network.suit_units[unit].dot(&table_errors)));
        for (inputs, sums) in self.suit_inputs.iter().zip(&suit_sums) {
            spread(&mut gradient.suit_inputs, inputs, &where_active(&suit_errors, sums, 0));
        }
    }
}

#[inline(never)]
fn spread<const N: usize>(rows: &mut [Row<N>], inputs: &[u16], errors: &Row<N>) {
    for &input in inputs {
        rows[usize::from(input)].add(errors);
    }
}

/// The errors of the units that [`Row::rectified`] lets through.
fn where_active<const N: usize>(errors: &Row<N>, sums: &Row<N>, first: usize) -> Row<N> {
    Row(std::array::from_fn(|lane| if lane < first || sums.0[lane] > 0.0 { errors.0[lane] } else { 0.0 }))
}
