//! The file of the games and variations that are aside.

use serde::{Deserialize, Serialize};

use super::format::Format;
use super::games::Games;
use super::session::Session;
use super::variations::{Variation, Variations};

/// It has a copy of those in progress too. So one that is brought back is here until its own file has it.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Unfinished {
    pub games: Vec<Session>,
    #[serde(rename = "tries")]
    pub variations: Vec<Variation>,
}

impl Format for Unfinished {
    const VERSION: u64 = 1;
}

impl Unfinished {
    pub fn of(games: &Games, variations: &Variations) -> Self {
        let games = games.all().filter(|session| session.is_live()).cloned().collect();
        Self { games, variations: variations.all().filter(|variation| variation.length() > 0).cloned().collect() }
    }
}
