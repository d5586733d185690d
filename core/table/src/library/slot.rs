use std::fmt;

use forty_thieves_rules::{NotationError, RuleSet};
use serde::{Deserialize, Serialize};

const DAILY: &str = "daily";

/// Each rule set keeps a game in progress, and so does the daily deal.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(into = "String", try_from = "String")]
pub enum Slot {
    Rules(RuleSet),
    Daily,
}

impl Slot {
    pub fn all() -> impl Iterator<Item = Self> {
        RuleSet::ALL.into_iter().map(Self::Rules).chain([Self::Daily])
    }

    pub fn rules(self) -> RuleSet {
        if let Self::Rules(rules) = self { rules } else { RuleSet::Classic }
    }
}

impl From<RuleSet> for Slot {
    fn from(rules: RuleSet) -> Self {
        Self::Rules(rules)
    }
}

impl fmt::Display for Slot {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.write_str(if let Self::Rules(rules) = self { rules.name() } else { DAILY })
    }
}

impl From<Slot> for String {
    fn from(slot: Slot) -> Self {
        slot.to_string()
    }
}

impl TryFrom<String> for Slot {
    type Error = NotationError;

    fn try_from(name: String) -> Result<Self, Self::Error> {
        if name == DAILY { Ok(Self::Daily) } else { name.parse().map(Self::Rules) }
    }
}
