//! Checks that one table is worth less than another, by blind games from both, on the same shuffles of the stock.

use super::choice::Choice;
use super::playout::{Effort, Player};

/// A smaller loss of value is not called a mistake.
pub const LEAST_LOSS: f32 = 0.03;

/// Stopping after a few draws takes out most of the luck, and so clears most claims quickly.
const SHORT_GAMES: Test = Test { horizon: 12, least_share: 0.25, sure: 2.0, most_work: 120_000, fewest_pairs: 32 };
/// The network that made a claim also judges the short games, so only whole ones can show that it is wrong.
const WHOLE_GAMES: Test =
    Test { horizon: usize::MAX, least_share: 0.1, sure: 1.0, most_work: 400_000, fewest_pairs: 48 };

const TURN_WIDTH: usize = 16;
const ENDGAME_WIDTH: usize = 64;
/// In tables looked at, since a game with many empty columns takes ten times as long as one with none.
const STEP_WORK: usize = 10_000;
/// The games are weighed after every so many pairs.
const PAIRS_A_LOOK: u16 = 16;
const MOST_PAIRS: u16 = 256;

#[derive(Clone, Copy)]
struct Test {
    horizon: usize,
    /// The games must show at least this share of the loss that is claimed.
    least_share: f32,
    /// How many standard errors the loss must be above nothing.
    sure: f32,
    most_work: usize,
    /// A loss that comes in few games may not show in fewer pairs.
    fewest_pairs: u16,
}

pub struct Confirmation {
    played: Choice,
    better: Choice,
    claim: f32,
    /// The pairs of games so far, in all its trials. Each has a shuffle of its own.
    shuffles: u64,
    trial: Trial,
}

/// The games of one test.
struct Trial {
    test: Test,
    player: Player,
    pairs: u16,
    /// Of the differences between the games of a pair.
    sum: f32,
    sum_of_squares: f32,
}

impl Confirmation {
    /// For the claim that `played` is worth so much less than `better`.
    pub fn new(played: Choice, better: Choice, claim: f32) -> Self {
        Self { trial: Trial::new(SHORT_GAMES, &played), played, better, claim, shuffles: 0 }
    }

    /// Plays a few more games, and in the end says whether the claim holds. `None` means call again.
    pub fn step(&mut self) -> Option<bool> {
        let pause = self.trial.player.work + STEP_WORK;
        loop {
            self.trial.play_pair([&self.played, &self.better], self.shuffles);
            self.shuffles += 1;
            if self.trial.pairs.is_multiple_of(PAIRS_A_LOOK) {
                break;
            }
            (self.trial.player.work < pause).then_some(())?;
        }
        let holds = self.trial.finding(self.claim)?;
        if holds && self.trial.test.horizon < WHOLE_GAMES.horizon {
            self.trial = Trial::new(WHOLE_GAMES, &self.played);
            return None;
        }
        Some(holds)
    }
}

impl Trial {
    fn new(test: Test, table: &Choice) -> Self {
        let effort = Effort { turn_width: TURN_WIDTH, endgame_width: ENDGAME_WIDTH, horizon: test.horizon };
        Self { test, player: Player::new(table, effort), pairs: 0, sum: 0.0, sum_of_squares: 0.0 }
    }

    fn play_pair(&mut self, tables: [&Choice; 2], seed: u64) {
        let [played, better] = tables.map(|table| self.player.play_on(table, seed).value());
        self.sum += better - played;
        self.sum_of_squares += (better - played) * (better - played);
        self.pairs += 1;
    }

    fn finding(&self, claim: f32) -> Option<bool> {
        let Test { least_share, sure, most_work, fewest_pairs, .. } = self.test;
        let (pairs, least) = (f32::from(self.pairs), LEAST_LOSS.max(least_share * claim));
        let loss = self.sum / pairs;
        let error = ((self.sum_of_squares / pairs - loss * loss).max(0.0) / (pairs - 1.0)).sqrt();
        let is_last_look = self.pairs >= MOST_PAIRS || self.player.work >= most_work;
        // An early verdict needs more room, since there are several looks.
        let margin = if is_last_look { 0.0 } else { error };
        let holds = loss - margin >= least && loss >= sure * error;
        let is_cleared = self.pairs >= fewest_pairs && loss + margin < least;
        (holds || is_cleared || is_last_look).then_some(holds)
    }
}
