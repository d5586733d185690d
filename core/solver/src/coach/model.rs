//! A game's trained network, with its calibration.

use super::network::{KNOTS, Network, Output, Outputs, knots, sigmoid};

#[derive(Clone, Debug, PartialEq)]
pub struct Model {
    pub network: Network,
    /// The network learns from narrower searches than the coach plays with, so its logits need correcting.
    pub calibration: Outputs<[Correction; KNOTS]>,
}

/// A straight line from one logit to another.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Correction {
    pub slope: f32,
    pub offset: f32,
}

impl Model {
    pub fn uncalibrated(network: Network) -> Self {
        Self { network, calibration: Outputs([[Correction { slope: 1.0, offset: 0.0 }; KNOTS]; Output::ALL.len()]) }
    }

    /// The share that an output's logit stands for, with so many cards in the stock.
    pub fn share(&self, output: Output, logit: f32, stock: u8) -> f32 {
        let [below, above] = knots(stock).map(|(knot, share)| {
            let Correction { slope, offset } = self.calibration[output][knot];
            share * (slope * logit + offset)
        });
        sigmoid(below + above)
    }
}
