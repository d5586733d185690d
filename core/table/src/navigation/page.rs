use forty_thieves_rules::RuleSet;
use serde::{Deserialize, Serialize};

use crate::calendar::Day;
use crate::library::Filter;
use crate::rankings::Ranking;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum PageId {
    Menu,
    Waste,
    /// The cards that are still to come.
    Stock,
    /// The draws and bookmarks to go back to.
    Line,
    ReviewSummary,
    NewGame(RuleSet),
    Daily {
        months_back: u16,
    },
    Day(Day),
    Practice,
    /// At the level of this puzzle, or else of the first that is unsolved.
    Puzzles {
        near: Option<usize>,
    },
    Rankings(Ranking),
    Leaderboard(RuleSet),
    RecoveryCode,
    Unfinished,
    /// Of every game of the rule set on the table.
    Statistics,
    StatisticsOf {
        filter: Filter,
        is_choosing: bool,
    },
    MoreFigures(Filter),
    Favourites,
    /// At the deal on the table.
    Attempts,
    History {
        rules: RuleSet,
        page: usize,
    },
    Settings,
    MoreSettings,
    Reminder,
    Language,
    Backup,
    Welcome,
    Learn,
    Topic(Topic),
    About,
    Licences,
}

impl PageId {
    /// Whether it only shows more of whatever game is on the table.
    pub fn is_of_table(self) -> bool {
        matches!(self, Self::Waste | Self::Stock | Self::Line)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Topic {
    Playing,
    Scoring,
    Strategy,
    Questions,
    Story,
}
