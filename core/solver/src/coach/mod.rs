//! A coach that plays as a person must: it knows which cards are left in the stock but not their order, and it never
//! undoes.
//!
//! A [`Coach`] gives a move and its chance of winning, and a [`Review`] says where a game was won or lost. Both work in
//! steps, read no clock, and give the same answer on every device.
//!
//! ```
//! use forty_thieves_rules::{Game, RuleSet};
//! use forty_thieves_solver::coach::{Coach, Review};
//!
//! let mut game = Game::new(RuleSet::Classic, "8".parse()?);
//! let advice = Coach::new(&game).finish();
//! assert!(advice.prospect.chance > 0.0);
//! advice.line.into_iter().try_for_each(|action| game.play(action))?;
//!
//! let mut review = Review::new(&game);
//! let report = loop {
//!     if let Some(report) = review.step() {
//!         break report;
//!     }
//! };
//! assert!(report.is_well_played());
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod advice;
mod block;
pub(crate) mod choice;
mod confirmation;
mod counters;
pub(crate) mod decision;
pub(crate) mod endgame;
mod endgame_review;
pub(crate) mod model;
pub(crate) mod model_file;
pub(crate) mod network;
mod predictor;
mod prospect;
mod purpose;
mod reason;
mod report;
mod review;
pub(crate) mod row;
#[cfg(test)]
mod stacked;
pub(crate) mod suit_features;
mod suspect;
pub(crate) mod table_features;
pub(crate) mod turn;
mod undo_fees;

pub use advice::{Advice, Coach};
pub use choice::has_hidden_cards;
pub use prospect::Prospect;
pub use purpose::Purpose;
pub use reason::Reason;
pub use report::{Moment, Report, Shares, TurningPoint};
pub use review::Review;
