//! Which games a page of statistics covers.

use std::collections::HashMap;
use std::sync::LazyLock;

use forty_thieves_rules::RuleSet;
use forty_thieves_solver::catalogue::{self, Grade};
use serde::{Deserialize, Serialize};

use super::record::{Origin, Record};
use crate::calendar::Day;

/// By the deal in the notation, since a long history is looked up game by game.
static GRADES: LazyLock<HashMap<String, Grade>> = LazyLock::new(|| {
    let listed = Grade::ALL.into_iter().flat_map(|grade| catalogue::deals(grade).map(move |deal| (deal, grade)));
    listed.chain([(catalogue::first_deal(), Grade::Easy)]).map(|(deal, grade)| (deal.to_string(), grade)).collect()
});

/// The kind of deal that a game was played on.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum GameKind {
    Random,
    Daily,
    Easy,
    Medium,
    Hard,
    /// Of a relative, which has no levels.
    Winnable,
    Chosen,
}

impl GameKind {
    pub(super) fn of(record: &Record) -> Self {
        match record.origin {
            Origin::Random => Self::Random,
            Origin::Chosen => Self::Chosen,
            Origin::Daily(_) | Origin::LateDaily(_) => Self::Daily,
            Origin::Winnable if !record.rules.is_forty_thieves() => Self::Winnable,
            Origin::Winnable => match GRADES.get(&record.deal) {
                Some(Grade::Easy) => Self::Easy,
                Some(Grade::Medium) => Self::Medium,
                Some(Grade::Hard) => Self::Hard,
                None => Self::Chosen,
            },
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Period {
    Week,
    Month,
    Year,
    Ever,
}

impl Period {
    /// Today is the last of its days. A game from a later one, before the clock was set back, is in it too.
    pub(super) fn covers(self, day: Day, today: Day) -> bool {
        let days = match self {
            Self::Week => 7,
            Self::Month => 30,
            Self::Year => 365,
            Self::Ever => return true,
        };
        day.0 > today.0 - days
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Filter {
    pub rules: RuleSet,
    /// None for every kind.
    pub kind: Option<GameKind>,
    pub period: Period,
}

impl Filter {
    pub fn all(rules: RuleSet) -> Self {
        Self { rules, kind: None, period: Period::Ever }
    }
}
