//! A finished game: one line of the history.

use std::cmp::Reverse;

use forty_thieves_rules::{Deal, Figures, Game, RuleSet};
use serde::{Deserialize, Deserializer, Serialize};
use serde_json::Value;

use super::format::Format;
use crate::calendar::Day;

/// How a deal came to the table.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Origin {
    Random,
    /// By its number or a link, or from the history.
    Chosen,
    Winnable,
    Daily(Day),
    /// A daily deal that was dealt after its day.
    LateDaily(Day),
}

impl Origin {
    /// Whose daily deal it is.
    pub fn day(self) -> Option<Day> {
        match self {
            Self::Daily(day) | Self::LateDaily(day) => Some(day),
            Self::Random | Self::Chosen | Self::Winnable => None,
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Record {
    /// A game that went two ways on two phones has two records with one id.
    pub id: String,
    pub rules: RuleSet,
    /// In the notation. Reading it as a `Deal` would shuffle the cards.
    pub deal: String,
    pub origin: Origin,
    #[serde(alias = "help", alias = "assisted", deserialize_with = "was_helped")]
    pub helped: bool,
    pub figures: Figures,
    pub cards_home: u32,
    pub ended_ms: i64,
    pub utc_offset_seconds: i32,
    pub played_ms: u64,
    pub actions: String,
}

impl Format for Record {
    const VERSION: u64 = 4;
}

/// Versions 2 and 3 said when the help came, or "none".
pub fn was_helped<'de, D: Deserializer<'de>>(deserializer: D) -> Result<bool, D::Error> {
    Value::deserialize(deserializer).map(|help| help != false && help != "none")
}

impl Record {
    pub fn day(&self) -> Day {
        Day::at(self.ended_ms, self.utc_offset_seconds)
    }

    /// The score, or else the cards home.
    pub fn reached(&self) -> u32 {
        self.figures.score.unwrap_or(self.cards_home)
    }

    /// A deal that is given as cards could have been stacked.
    pub fn ranking_key(&self) -> Option<(u32, u32)> {
        self.figures.ranking_key(self.rules).filter(|_| !self.helped && !self.deal.contains(' '))
    }

    /// The further a game came, and the fewer moves it took, the greater.
    pub fn merit(&self) -> (u32, Reverse<u32>) {
        (self.cards_home, Reverse(self.figures.moves))
    }

    /// How long it took, if it was won and timed.
    pub fn winning_ms(&self) -> Option<u64> {
        (self.figures.won && self.played_ms > 0).then_some(self.played_ms)
    }

    /// What can be told without replaying the game.
    pub fn is_possible(&self) -> bool {
        let Figures { won, moves, undos, score } = self.figures;
        score.is_some() == self.rules.is_scored()
            && score.is_none_or(|score| score <= Figures::PERFECT_SCORE)
            && self.cards_home as usize <= Deal::SIZE
            && won == (self.cards_home as usize == Deal::SIZE)
            && (!won || moves as usize >= self.rules.fewest_moves())
            && moves.max(undos) as usize <= Game::MAX_ACTIONS
    }

    /// The game, if the actions really lead to the figures.
    pub fn replayed(&self) -> Option<Game> {
        let mut game = Game::new(self.rules, self.deal.parse().ok()?);
        game.replay(&self.actions).ok()?;
        (game.figures() == self.figures && game.position().cards_home() == self.cards_home as usize).then_some(game)
    }

    /// Whether `bytes` could be the beginning of game `id`'s line, as this or an earlier release writes it.
    pub fn could_begin(bytes: &[u8], id: &str) -> bool {
        (1..=Self::VERSION).any(|version| {
            let opening = format!(r#"{{"version":{version},"id":{}"#, serde_json::json!(id));
            bytes.starts_with(opening.as_bytes()) || opening.as_bytes().starts_with(bytes)
        })
    }
}
