//! A coach that plays as a person must: it knows which cards are left in the stock but not their order, and it never
//! undoes.
//!
//! A [`Coach`] gives a line and its chance of winning, and a [`Plan`] says what a part of a line is for. A [`Review`]
//! says where a game was won or lost, a [`Drill`] sets one of its mistakes again, and an [`Attempt`] judges the answer.
//! Long work is done in steps. Nothing reads a clock, so every device gives the same answer.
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

mod account;
mod advice;
mod block;
pub(crate) mod choice;
mod confirmation;
mod counters;
mod crux;
mod deal_rating;
pub(crate) mod decision;
mod descent;
pub(crate) mod drill;
mod edge;
pub(crate) mod endgame;
mod ending;
mod fall;
mod loss;
mod mistake;
pub(crate) mod model;
pub(crate) mod model_file;
mod moment;
pub(crate) mod network;
pub(crate) mod plain;
mod plan;
mod playout;
mod praise;
mod predictor;
mod prospect;
mod reason;
mod report;
mod review;
pub(crate) mod row;
mod second_opinion;
mod sounding;
#[cfg(test)]
mod stacked;
pub(crate) mod suit_features;
mod suspect;
pub(crate) mod table_features;
pub(crate) mod turn;
mod turning_point;
mod undo_fees;

pub use account::Luck;
pub use advice::{Advice, Coach};
pub use choice::has_hidden_cards;
pub use crux::Crux;
pub use deal_rating::DealRating;
pub use drill::{Attempt, Drill, Judgement, Mark, with_stock_shuffled};
pub use edge::Edge;
pub use loss::Loss;
pub use mistake::Mistake;
pub use moment::Moment;
pub use plan::{Deed, Goal, Landmark, Named, Plan, Role, Step, tidy};
pub use playout::play_out;
pub use prospect::Prospect;
pub use reason::Reason;
pub use report::{BestMove, Report};
pub use review::Review;
pub use turning_point::TurningPoint;
