//! The rules of Forty Thieves solitaire, and of four of its relatives.
//!
//! A [`Deal`] is an order of the 104 cards. A [`Position`] is where they lie now. A [`Game`] is a deal and the
//! [`Action`]s taken in it under one [`RuleSet`]. Each reads and writes a short text notation.
//!
//! ```
//! use forty_thieves_rules::{Game, Refusal, RuleSet};
//!
//! let mut game = Game::new(RuleSet::Points, "8".parse()?);
//! game.replay("1f 6f d")?;
//! assert_eq!(game.figures().moves, 3);
//!
//! // An illegal action is refused with its reason, and changes nothing.
//! assert_eq!(game.play("r".parse()?), Err(Refusal::StockNotEmpty));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! Actions can be built and the table read without the notation.
//!
//! ```
//! use forty_thieves_rules::{Action, Column, Deal, DealNumber, Game, Position, Rank, RuleSet, Source, Target};
//! use forty_thieves_rules::{read_actions, write_actions};
//!
//! let mut game = Game::new(RuleSet::Classic, Deal::numbered(DealNumber::new(8).unwrap()));
//! let second = Source::Column(Column::new(1).unwrap());
//! let position: &Position = game.position();
//! assert_eq!(position.top(second).map(|card| card.rank), Some(Rank::Ace));
//!
//! game.play(Action::Move(second, Target::AnyFoundation))?;
//! game.play(Action::Draw)?;
//! assert_eq!(game.position().cards_home(), 1);
//! assert_eq!(read_actions(&write_actions(game.actions()))?, game.actions());
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
#![warn(missing_docs)]

mod action;
mod as_text;
mod card;
mod deal;
mod deal_number;
mod figures;
mod finish;
mod game;
mod notation;
pub mod pasted;
mod pile;
mod position;
mod progress;
mod refusal;
mod rule_set;
mod run;
mod snapshot;
mod timeline;

pub use action::{Action, Source, Target};
pub use card::{Card, Rank, Suit};
pub use deal::Deal;
pub use deal_number::{DealNumber, DealNumberError};
pub use figures::Figures;
pub use game::{Game, ReplayError};
pub use notation::{MAX_TEXT_BYTES, NotationError, read_actions, write_actions};
pub use pile::{Column, Foundation};
pub use position::Position;
pub use progress::Progress;
pub use refusal::Refusal;
pub use rule_set::RuleSet;
pub use run::{Carry, CarryError};
