//! The database. Every query is written once, in SQL that both engines read.
//!
//! Nothing that is stored is also kept in memory, so instances that share a database always agree.

mod accounts;
mod connection;
mod games;
mod location;
mod migrations;
mod rankings;

pub use self::accounts::AccountId;
pub use self::connection::Store;
pub use self::location::Location;
