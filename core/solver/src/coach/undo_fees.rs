//! Undos are the player's doing, but no fault of the moves that stand, so a review keeps their fees apart.

use forty_thieves_rules::Game;

use super::prospect::Prospect;

/// The points that a game has paid for undos, of which the n-th costs n.
pub fn undo_fees(game: &Game) -> u16 {
    let undos = game.score().and_then(|_| u16::try_from(game.figures().undos).ok()).unwrap_or(0);
    (1..=undos).sum()
}

impl Prospect {
    /// The same, had so many points not been paid.
    pub(super) fn refunded(self, points: u16) -> Self {
        Self { score: self.score.map(|score| score + f32::from(points)), ..self }
    }
}
