//! The real binary on a real database, reached over loopback. The benchmark uses it too.

mod client;
mod database;
mod games;
mod process;

pub use self::client::{Client, PASSWORD};
pub use self::database::{Database, Engine};
pub use self::games::{distinct_wins, points_game, win_of_deal_8, winning_games, winning_relatives};
pub use self::process::{Server, command};
