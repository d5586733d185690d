use forty_thieves_rules::RuleSet;
use serde::{Deserialize, Serialize};

/// Each rule set keeps a game in progress, and so does the daily deal.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Slot {
    Classic,
    Points,
    Daily,
}

impl Slot {
    pub fn rules(self) -> RuleSet {
        if self == Self::Points { RuleSet::Points } else { RuleSet::Classic }
    }
}

impl From<RuleSet> for Slot {
    fn from(rules: RuleSet) -> Self {
        if rules == RuleSet::Points { Self::Points } else { Self::Classic }
    }
}
