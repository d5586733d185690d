//! Gradient descent by `RMSProp`, with a running average of the weights.

use rand::{Rng, RngExt};

use super::gradient::Sample;
use crate::coach::network::{KNOTS, Network};
use crate::coach::row::Row;
use crate::coach::suit_features::PLACE_INPUTS;

/// How much of the mean squared gradient each batch replaces.
const SQUARES_RATE: f32 = 0.005;
/// Keeps the steps of rare inputs small.
const DAMPING: f32 = 0.02;
/// How much of the average each batch replaces.
const AVERAGE_RATE: f32 = 0.005;
/// The share of a weight that is lost in a batch, at a rate of one.
const DECAY: f32 = 0.01;

pub struct Optimizer {
    weights: Network,
    gradient: Network,
    mean_squares: Network,
    average: Network,
}

impl Optimizer {
    pub fn new(weights: Network) -> Self {
        let mut mean_squares = Network::zero();
        // Large at first, so that the first steps are small.
        rows(&mut mean_squares).flatten().for_each(|square| *square = 100.0);
        Self { average: weights.clone(), weights, gradient: Network::zero(), mean_squares }
    }

    /// The average of recent weights, which plays better than the latest.
    pub fn network(&self) -> &Network {
        &self.average
    }

    pub fn learn<'a>(&mut self, batch: impl Iterator<Item = &'a Sample>, rate: f32) {
        for sample in batch {
            sample.backpropagate(&self.weights, &mut self.gradient);
        }
        let moving = rows(&mut self.weights).zip(rows(&mut self.gradient));
        let running = rows(&mut self.mean_squares).zip(rows(&mut self.average));
        for ((weights, gradient), (squares, average)) in moving.zip(running) {
            for (((weight, gradient), square), average) in weights.iter_mut().zip(gradient).zip(squares).zip(average) {
                // The floor keeps unused inputs clear of subnormal numbers, which are slow.
                *square += SQUARES_RATE * (*gradient * *gradient + 1e-12 - *square);
                *weight -= rate * (*gradient / (square.sqrt() + DAMPING) + DECAY * *weight);
                *average += AVERAGE_RATE * (*weight - *average);
                *gradient = 0.0;
            }
        }
    }
}

/// A network to start from. Inputs that never occur keep weights of zero, which take no room in a file.
pub fn random_network(random: &mut impl Rng) -> Network {
    let mut network = Network::zero();
    randomize(&mut network.suit_inputs[..PLACE_INPUTS], 0.05, random);
    randomize(&mut network.suit_units, 0.15, random);
    for knots in network.outputs.chunks_mut(KNOTS) {
        randomize(&mut knots[..1], 0.2, random);
        knots.fill(knots[0]);
    }
    network
}

fn randomize<const N: usize>(rows: &mut [Row<N>], size: f32, random: &mut impl Rng) {
    rows.iter_mut().flat_map(|row| &mut row.0).for_each(|weight| *weight = random.random_range(-size..size));
}

/// Every weight, a row at a time.
fn rows(network: &mut Network) -> impl Iterator<Item = &mut [f32]> {
    let Network { suit_inputs, suit_units, table_inputs, outputs } = network;
    let table_rows = suit_units.iter_mut().chain(table_inputs).chain(outputs).map(|row| row.0.as_mut_slice());
    suit_inputs.iter_mut().map(|row| row.0.as_mut_slice()).chain(table_rows)
}
