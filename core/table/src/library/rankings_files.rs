//! What is stored for the global rankings.

use std::collections::BTreeSet;

use forty_thieves_rules::{DealNumber, RuleSet};
use serde::{Deserialize, Serialize};

use super::format::Format;
use super::history::History;
use super::record::Record;

/// Weeks of play, and well within the games that a server takes in a minute.
const MOST_RESENT: usize = 300;

/// Where the rankings are, and what has still to be sent there.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct RankingsFile {
    #[serde(rename = "address", default)]
    pub server: ServerChoice,
    #[serde(flatten)]
    pub results: Results,
    #[serde(default)]
    pub hidden_names: BTreeSet<String>,
}

impl Format for RankingsFile {
    const VERSION: u64 = 3;
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Results {
    pub queue: Vec<Submission>,
    pub last_ranked: Option<Ranked>,
    /// The latest first, until the player dismisses them.
    #[serde(default)]
    pub unranked: Vec<Unranked>,
}

/// A game that the server has said is ranked.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Ranked {
    pub rules: RuleSet,
    pub deal: DealNumber,
    pub moves: u32,
    pub score: Option<u32>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Unranked {
    pub rules: RuleSet,
    pub deal: DealNumber,
    pub cause: UnrankedCause,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum UnrankedCause {
    Copy,
    Unexplained,
    Refused { code: Option<String>, error: String },
}

/// Stored as null, an empty text or the address.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(from = "Option<String>", into = "Option<String>")]
pub enum ServerChoice {
    #[default]
    BuiltIn,
    NoServer,
    Address(String),
}

impl From<Option<String>> for ServerChoice {
    fn from(stored: Option<String>) -> Self {
        stored.map_or(Self::BuiltIn, |address| if address.is_empty() { Self::NoServer } else { Self::Address(address) })
    }
}

impl From<ServerChoice> for Option<String> {
    fn from(choice: ServerChoice) -> Self {
        match choice {
            ServerChoice::BuiltIn => None,
            ServerChoice::NoServer => Some(String::new()),
            ServerChoice::Address(address) => Some(address),
        }
    }
}

/// The body of `POST /v1/games`.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Submission {
    pub rules: RuleSet,
    pub deal: DealNumber,
    pub actions: String,
}

impl Submission {
    /// Every leaderboard, and the daily deals, which have rankings of their own.
    pub fn best_of(history: &History) -> Vec<Self> {
        let leaders = RuleSet::ALL.into_iter().flat_map(|rules| &history.summary(rules).leaders);
        let dailies = history.records().iter().rev().filter(|record| record.origin.day().is_some());
        leaders.chain(dailies).filter_map(|record| Self::of(record)).collect()
    }

    /// For a server that has lost its latest games: the best, and then the latest in the order of play.
    pub fn worth_resending(history: &History) -> Vec<Self> {
        let mut games: Vec<Self> =
            history.records().iter().rev().filter_map(|record| Self::of(record)).take(MOST_RESENT).collect();
        games.extend(Self::best_of(history));
        games.reverse();
        games
    }

    /// If the game could be ranked.
    pub fn of(record: &Record) -> Option<Self> {
        record.ranking_key()?;
        Some(Self { rules: record.rules, deal: record.deal.parse().ok()?, actions: record.actions.clone() })
    }
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct AccountFile {
    pub account: Option<Account>,
}

impl Format for AccountFile {
    const VERSION: u64 = 1;
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Account {
    pub name: String,
    pub token: String,
    /// The token goes to no other server.
    pub address: String,
}
