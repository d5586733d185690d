//! Checks that one table is worth less than another, by blind games from both, on the same shuffles of the stock.

use forty_thieves_rules::RuleSet;

use super::choice::Choice;
use super::playout::{Effort, Player};

/// A smaller loss of value is not called a mistake.
pub const LEAST_LOSS: f32 = 0.03;
/// The games must show at least this share of the loss that is claimed.
const LEAST_SHARE: f32 = 0.4;

/// A near horizon takes out most of the luck.
const EFFORT: Effort = Effort { turn_width: 16, endgame_width: 64, horizon: 12 };
/// In tables looked at, since a game with many empty columns takes ten times as long as one with none.
const STEP_WORK: usize = 10_000;
const MOST_WORK: usize = 250_000;
/// The games are weighed after every so many pairs.
const PAIRS_A_LOOK: u16 = 16;
const MOST_PAIRS: u16 = 256;
/// How many standard errors a loss must be above nothing.
const SURE: f32 = 3.0;

pub enum Finding {
    Confirmed,
    Unconfirmed,
}

pub struct Confirmation {
    player: Player,
    played: Choice,
    better: Choice,
    /// The least loss that confirms the claim.
    least: f32,
    pairs: u16,
    /// Of the differences between the games of a pair.
    sum: f32,
    sum_of_squares: f32,
}

impl Confirmation {
    /// For the claim that `played` is worth `loss` less than `better`.
    pub fn new(rules: RuleSet, played: Choice, better: Choice, loss: f32) -> Self {
        let least = LEAST_LOSS.max(LEAST_SHARE * loss);
        Self {
            player: Player::new(rules, &played, EFFORT),
            played,
            better,
            least,
            pairs: 0,
            sum: 0.0,
            sum_of_squares: 0.0,
        }
    }

    /// Plays a few more games. `None` means call again.
    pub fn step(&mut self) -> Option<Finding> {
        let pause = self.player.work + STEP_WORK;
        while self.player.work < pause {
            let [played, better] =
                [&self.played, &self.better].map(|table| self.player.play_on(table, self.pairs.into()));
            let difference = better.value() - played.value();
            self.sum += difference;
            self.sum_of_squares += difference * difference;
            self.pairs += 1;
            if self.pairs.is_multiple_of(PAIRS_A_LOOK) {
                return self.finding();
            }
        }
        None
    }

    fn finding(&self) -> Option<Finding> {
        let pairs = f32::from(self.pairs);
        let loss = self.sum / pairs;
        let error = ((self.sum_of_squares / pairs - loss * loss).max(0.0) / (pairs - 1.0)).sqrt();
        let is_last_look = self.pairs >= MOST_PAIRS || self.player.work >= MOST_WORK;
        // An early verdict needs more room, since there are several looks.
        let margin = if is_last_look { 0.0 } else { error };
        if loss - margin >= self.least && loss >= SURE * error {
            Some(Finding::Confirmed)
        } else {
            // A loss that comes in few games may not have shown in the first.
            let is_cleared = self.pairs > PAIRS_A_LOOK && loss + margin < self.least;
            (is_last_look || is_cleared).then_some(Finding::Unconfirmed)
        }
    }
}
