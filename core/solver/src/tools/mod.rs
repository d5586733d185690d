//! What makes the files under `data/` and the table of weights.

mod careless;
mod deals;
mod drill_setting;
mod effort;
mod first_deal;
mod grading;
mod puzzle_setting;
mod selection;
mod training;
mod tuning;
mod winnable;

pub use drill_setting::drills_file;
pub use first_deal::{FirstDeal, first_deal};
pub use puzzle_setting::puzzles_file;
pub use selection::{catalogue_file, daily_file};
pub use training::{calibrated_coach_file, calibration_games, trained_coach_file, training_games};
pub use tuning::Tuner;
pub use winnable::winnable_file;
