//! A game's trained network, with its calibration.

use std::sync::OnceLock;

use forty_thieves_rules::RuleSet;

use super::model_file::{FORMAT, ModelFile, trained_as};
use super::network::{KNOTS, Network, Output, Outputs, knots, sigmoid};

pub const SHIPPED: &[u8] = include_bytes!("../../data/coach.bin");
const _: () = assert!(SHIPPED[0] == FORMAT, "data/coach.bin has another format");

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
    /// The one that ships for a game. Until a new game is trained, it has Classic's.
    pub fn of(rules: RuleSet) -> &'static Self {
        static MODELS: [OnceLock<Model>; RuleSet::ALL.len()] = [const { OnceLock::new() }; RuleSet::ALL.len()];
        MODELS[trained_as(rules) as usize].get_or_init(|| {
            let model =
                ModelFile::read(SHIPPED).and_then(|file| file.model(rules).or_else(|| file.model(RuleSet::Classic)));
            model.expect("data/coach.bin fits the network")
        })
    }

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
