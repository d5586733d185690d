//! What makes the files under `data/` and the table of weights.

mod deals;
mod grading;
mod selection;
mod training;
mod tuning;

pub use selection::{catalogue_files, daily_file};
pub use training::coach_file;
pub use tuning::Tuner;
