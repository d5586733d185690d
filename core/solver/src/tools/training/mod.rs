//! Makes `data/coach.bin`.

mod calibration;
mod gradient;
mod optimizer;
mod pipeline;
mod self_play;
mod starts;
mod trainer;

pub use pipeline::{calibrated_coach_file, calibration_games, trained_coach_file, training_games};
