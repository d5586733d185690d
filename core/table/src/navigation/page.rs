use forty_thieves_rules::RuleSet;
use serde::{Deserialize, Serialize};

use crate::rankings::Ranking;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum PageId {
    Menu,
    Waste,
    DealKinds,
    Daily { months_back: u16 },
    Rankings(Ranking),
    Leaderboard(RuleSet),
    Statistics(RuleSet),
    History { rules: RuleSet, page: usize },
    Settings,
    Learn,
    Topic(Topic),
    About,
    Licences,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Topic {
    Playing,
    Scoring,
    Strategy,
    Questions,
    Story,
}
