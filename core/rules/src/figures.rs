use serde::{Deserialize, Serialize};

use crate::RuleSet;

/// What a game has reached.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Figures {
    /// Whether every card is home.
    pub won: bool,
    /// Draws, card moves and refreshes, undone ones included.
    pub moves: u32,
    /// Undos, which are not moves.
    pub undos: u32,
    /// The score, under Points.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub score: Option<u32>,
}

impl Figures {
    /// The value of all 104 cards.
    pub const PERFECT_SCORE: u32 = 728;

    /// Whether this is a win under Points with no fee paid.
    pub fn is_perfect(self) -> bool {
        self.score == Some(Self::PERFECT_SCORE)
    }

    /// Its place on a leaderboard: lower keys rank higher, and the earlier game takes a tie.
    /// A game with no score that was not won has none.
    pub fn ranking_key(self, rules: RuleSet) -> Option<(u32, u32)> {
        if rules.is_scored() {
            self.score.map(|score| (Self::PERFECT_SCORE.saturating_sub(score), self.moves))
        } else {
            self.won.then_some((self.moves, self.undos))
        }
    }
}
