//! A solver for Forty Thieves solitaire, which sees the stock, and a [`coach`], which does not.
//!
//! A [`Search`] says whether a game can still be won, and a [`Shortener`] improves the line that it finds. Both work
//! in steps of a few milliseconds and read no clock, so the caller decides when to stop. [`guess`] suggests a move
//! when no line is known, the [`catalogue`] lists deals that can be won, and [`puzzles`] has endgames to solve.
//!
//! ```
//! use forty_thieves_rules::{Game, RuleSet};
//! use forty_thieves_solver::{Search, Shortener, Verdict};
//!
//! let mut game = Game::new(RuleSet::Classic, "8".parse()?);
//! let mut search = Search::new(&game);
//! let Some(Verdict::Solved(line)) = (0..100).find_map(|_| search.step()) else { panic!("deal 8 can be won") };
//!
//! let mut shortener = Shortener::new(&game, line.clone());
//! shortener.step();
//! assert!(shortener.line().len() <= line.len());
//! shortener.line().iter().try_for_each(|&action| game.play(action))?;
//! assert!(game.position().is_won());
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
#![warn(missing_docs)]

mod beam;
pub mod catalogue;
mod chunked_vec;
pub mod coach;
mod deal_list;
mod evaluator;
mod greedy;
mod guess;
mod guide;
mod hash;
mod keys;
mod layout;
mod likelihood;
mod move_tree;
mod movegen;
mod moves;
mod pack;
mod packed_card;
mod puzzle_book;
pub mod puzzles;
mod queue;
mod relaxation;
mod search;
mod shortener;
mod stack;
mod state;
mod suit_cache;
mod suit_evaluation;
#[cfg(feature = "tools")]
pub mod tools;
mod transcript;
mod weights;

pub use guess::guess;
pub use search::{Search, Verdict};
pub use shortener::Shortener;
