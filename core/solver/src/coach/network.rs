//! The network that values a table just before a draw.
//!
//! Each suit's inputs feed the same layer of units. Those, and the inputs of the whole table, feed a second layer.
//! The outputs' weights change gradually as the stock runs down.

use forty_thieves_rules::{Figures, RuleSet};

use super::row::Row;
use super::suit_features::SUIT_INPUTS;
use super::table_features::TABLE_INPUTS;

pub const SUIT_UNITS: usize = 80;
pub const TABLE_UNITS: usize = 32;
/// The first table units are not rectified, so that a plain sum of features needs no detour.
pub const LINEAR_UNITS: usize = 4;
/// Each output has weights for a stock of 0, 16, 32, 48, and 64 or more cards.
pub const KNOTS: usize = 5;

#[allow(clippy::cast_precision_loss)]
pub const PERFECT_SCORE: f32 = Figures::PERFECT_SCORE as f32;

pub type SuitRow = Row<SUIT_UNITS>;
pub type TableRow = Row<TABLE_UNITS>;

/// What the network predicts, each as the logit of a share.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Output {
    /// A win in a game with no score.
    Win,
    PointsWin,
    /// The final score under Points, out of 728, before the fees already paid.
    PointsScore,
}

impl Output {
    pub const ALL: [Self; 3] = [Self::Win, Self::PointsWin, Self::PointsScore];

    /// What the coach plays for.
    pub fn goal(rules: RuleSet) -> Self {
        if rules.is_scored() { Self::PointsScore } else { Self::Win }
    }

    pub fn win(rules: RuleSet) -> Self {
        if rules.is_scored() { Self::PointsWin } else { Self::Win }
    }
}

/// A value for each [`Output`].
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Outputs<T = f32>(pub [T; Output::ALL.len()]);

impl<T> std::ops::Index<Output> for Outputs<T> {
    type Output = T;

    fn index(&self, output: Output) -> &T {
        &self.0[output as usize]
    }
}

impl<T> std::ops::IndexMut<Output> for Outputs<T> {
    fn index_mut(&mut self, output: Output) -> &mut T {
        &mut self.0[output as usize]
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Network {
    /// From each suit input to the suit units.
    pub suit_inputs: Vec<SuitRow>,
    /// From each suit unit to the table units.
    pub suit_units: Vec<TableRow>,
    /// From each table input to the table units.
    pub table_inputs: Vec<TableRow>,
    /// From the table units to each output, at each knot.
    pub outputs: Vec<TableRow>,
}

impl Network {
    pub fn zero() -> Self {
        Self {
            suit_inputs: vec![Row::ZERO; SUIT_INPUTS],
            suit_units: vec![Row::ZERO; SUIT_UNITS],
            table_inputs: vec![Row::ZERO; TABLE_INPUTS],
            outputs: vec![Row::ZERO; Output::ALL.len() * KNOTS],
        }
    }

    /// What a suit adds to the table units, from the sum of its inputs' rows.
    #[inline(never)]
    pub fn suit_share(&self, suit_sums: &SuitRow) -> TableRow {
        let mut share = Row::ZERO;
        for (weights, unit) in self.suit_units.iter().zip(suit_sums.rectified(0).0) {
            share.add_scaled(weights, unit);
        }
        share
    }

    /// The weights of each output with so many cards in the stock.
    pub fn output_weights(&self, stock: u8) -> Outputs<TableRow> {
        Outputs(Output::ALL.map(|output| {
            let mut weights = Row::ZERO;
            for (knot, share) in knots(stock) {
                weights.add_scaled(&self.outputs[output as usize * KNOTS + knot], share);
            }
            weights
        }))
    }
}

/// The two knots that a size of stock lies between, and the share of each.
pub fn knots(stock: u8) -> [(usize, f32); 2] {
    let stock = stock.min(64);
    let below = (stock / 16).min(3);
    let share = f32::from(stock - 16 * below) / 16.0;
    [(usize::from(below), 1.0 - share), (usize::from(below) + 1, share)]
}

pub fn sigmoid(logit: f32) -> f32 {
    1.0 / (1.0 + libm::expf(-logit))
}
