//! The figures of the player's games. Help never hides a loss: a helped game counts as it stood when help came.

use std::collections::{BTreeSet, HashSet};

use forty_thieves_rules::RuleSet;

use super::games::Games;
use super::history::History;
use super::record::{Help, Origin, Standing};
use crate::calendar::Day;

/// The figures of some games under one rule set.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Tally {
    pub games: u32,
    pub wins: u32,
    pub streak: u32,
    pub longest_streak: u32,
    pub perfect: u32,
    pub fewest_moves: Option<u32>,
    pub best_score: Option<u32>,
    pub played_ms: u64,
    winning_moves: u64,
    score: u64,
    cards_home: u64,
}

impl Tally {
    fn add(&mut self, Standing { figures, cards_home, played_ms }: Standing) {
        self.games += 1;
        self.streak = if figures.won { self.streak + 1 } else { 0 };
        self.longest_streak = self.longest_streak.max(self.streak);
        if figures.won {
            self.wins += 1;
            self.winning_moves += u64::from(figures.moves);
            self.fewest_moves = Some(self.fewest_moves.map_or(figures.moves, |fewest| fewest.min(figures.moves)));
        }
        self.perfect += u32::from(figures.is_perfect());
        self.best_score = self.best_score.max(figures.score);
        self.score += u64::from(figures.score.unwrap_or(0));
        self.cards_home += u64::from(cards_home);
        self.played_ms = self.played_ms.saturating_add(played_ms);
    }

    pub fn win_percent(&self) -> Option<u64> {
        mean(100 * u64::from(self.wins), self.games)
    }

    pub fn average_winning_moves(&self) -> Option<u64> {
        mean(self.winning_moves, self.wins)
    }

    pub fn average_score(&self) -> Option<u64> {
        mean(self.score, self.games)
    }

    pub fn average_cards_home(&self) -> Option<u64> {
        mean(self.cards_home, self.games)
    }
}

fn mean(total: u64, count: u32) -> Option<u64> {
    (total + u64::from(count / 2)).checked_div(count.into())
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Statistics {
    /// At random deals.
    pub first_attempts: Tally,
    pub other_games: Tally,
    /// Every game in those two, oldest first.
    pub counted: Vec<Standing>,
    /// Finished games that had help, which stand beside the figures.
    pub games_with_help: u32,
    pub wins_with_help: u32,
}

impl Statistics {
    pub(super) fn of(history: &History, games: &Games, rules: RuleSet) -> Self {
        let mut statistics = Self::default();
        let mut seen = HashSet::with_capacity(history.records().len());
        for record in history.records() {
            // A deal that was played under the other rule set has been seen too.
            let is_first = seen.insert(record.deal.as_str());
            if record.rules == rules {
                statistics.count(record.counted(), is_first && record.origin == Origin::Random);
                statistics.games_with_help += u32::from(record.is_assisted());
                statistics.wins_with_help += u32::from(record.is_assisted() && record.figures.won);
            }
        }
        for (_, session) in games.iter().filter(|(slot, _)| slot.rules() == rules) {
            let is_first = !seen.contains(session.game().deal().to_string().as_str());
            statistics.count(session.counted(), is_first && session.origin() == Origin::Random);
        }
        statistics
    }

    fn count(&mut self, standing: Option<Standing>, is_first_attempt: bool) {
        let Some(standing) = standing else { return };
        let tally = if is_first_attempt { &mut self.first_attempts } else { &mut self.other_games };
        tally.add(standing);
        self.counted.push(standing);
    }
}

/// Of every Points game that counts.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Average {
    pub games: u32,
    pub score: u64,
}

impl Average {
    pub(super) fn of(history: &History, games: &Games) -> Option<Self> {
        let (mut count, mut total) = history.points_total();
        for score in games.iter().filter_map(|(_, session)| session.counted()?.figures.score) {
            count += 1;
            total += u64::from(score);
        }
        Some(Self { games: count, score: mean(total, count)? })
    }
}

/// The dates whose daily deals have been won. A deal keeps its date, whenever it is finished.
pub fn days_won(history: &History) -> BTreeSet<Day> {
    let wins = history.records().iter().filter(|record| record.figures.won);
    let counted = wins.filter(|record| matches!(record.help, Help::None | Help::Unrecorded));
    counted.filter_map(|record| if let Origin::Daily(day) = record.origin { Some(day) } else { None }).collect()
}

/// How many days in a row have been won, up to the latest win. A day that is not over yet does not break the row.
pub fn daily_streak(won: &BTreeSet<Day>, today: Day) -> usize {
    // Flying west, or a clock set back, can leave the latest win in the future.
    let latest = won.last().copied().filter(|&latest| latest >= today.before());
    let count_from = |day: Day| {
        std::iter::successors(Some(day), |day| Some(day.before()))
            .take_while(|day| won.contains(day))
            .take(won.len())
            .count()
    };
    [today, today.before()].into_iter().chain(latest).map(count_from).max().unwrap_or(0)
}
