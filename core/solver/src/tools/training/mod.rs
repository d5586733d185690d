//! Makes `data/coach.bin`.

mod calibration;
mod gradient;
mod optimizer;
mod pipeline;
mod self_play;
mod starts;
mod trainer;

pub use pipeline::coach_file;
