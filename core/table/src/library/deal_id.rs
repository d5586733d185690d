//! A deal of one game. The same cards make another deal in another game.

use std::fmt;

use forty_thieves_rules::{Game, NotationError, RuleSet};
use serde::{Deserialize, Serialize};

/// It is stored as the deal, after its game's name and a slash unless that is Forty Thieves.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(into = "String", try_from = "String")]
pub struct DealId {
    game: RuleSet,
    deal: String,
}

impl DealId {
    /// `deal` is in the notation.
    pub fn new(rules: RuleSet, deal: &str) -> Self {
        Self { game: game_of(rules), deal: deal.to_owned() }
    }

    pub fn of(game: &Game) -> Self {
        Self::new(game.rules(), &game.deal().to_string())
    }

    /// Classic stands for Points too.
    pub fn game(&self) -> RuleSet {
        self.game
    }

    /// In the notation.
    pub fn deal(&self) -> &str {
        &self.deal
    }

    pub fn is(&self, rules: RuleSet, deal: &str) -> bool {
        self.deal == deal && self.game == game_of(rules)
    }

    /// The same for all games in which these cards lie alike, since what is learnt in one holds in the others.
    pub fn laid_out(self) -> Self {
        Self { game: layout_of(self.game), ..self }
    }
}

fn game_of(rules: RuleSet) -> RuleSet {
    if rules.is_forty_thieves() { RuleSet::Classic } else { rules }
}

/// The first rule set that has the same layout.
pub fn layout_of(rules: RuleSet) -> RuleSet {
    RuleSet::ALL.into_iter().find(|first| first.has_layout_of(rules)).unwrap_or(rules)
}

impl fmt::Display for DealId {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        if self.game.is_forty_thieves() {
            out.write_str(&self.deal)
        } else {
            write!(out, "{}/{}", self.game, self.deal)
        }
    }
}

impl From<DealId> for String {
    fn from(id: DealId) -> Self {
        id.to_string()
    }
}

impl TryFrom<String> for DealId {
    type Error = NotationError;

    fn try_from(text: String) -> Result<Self, Self::Error> {
        match text.split_once('/') {
            Some((game, deal)) => Ok(Self::new(game.parse()?, deal)),
            None => Ok(Self { game: RuleSet::Classic, deal: text }),
        }
    }
}
