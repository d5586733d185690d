//! The figures of the player's games. Each counts as it ended, helped or not.

use std::collections::HashSet;

use super::deal_id::layout_of;
use super::filter::{Filter, GameKind};
use super::history::{History, Summary};
use super::record::Record;
use super::trend::Trend;
use crate::calendar::Day;

/// The figures of some games under one rule set.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Tally {
    pub games: u32,
    pub wins: u32,
    pub unaided_wins: u32,
    pub streak: u32,
    pub longest_streak: u32,
    pub perfect: u32,
    pub fewest_moves: Option<u32>,
    pub best_score: Option<u32>,
    pub played_ms: u64,
    pub best_ms: Option<u64>,
    timed_wins: u32,
    winning_ms: u64,
    winning_moves: u64,
    score: u64,
    cards_home: u64,
}

impl Tally {
    fn add(&mut self, record: &Record) {
        let Record { figures, cards_home, played_ms, helped, .. } = *record;
        if let Some(ms) = record.winning_ms() {
            (self.timed_wins, self.winning_ms) = (self.timed_wins + 1, self.winning_ms.saturating_add(ms));
            self.best_ms = Some(self.best_ms.map_or(ms, |best| best.min(ms)));
        }
        self.games += 1;
        self.streak = if figures.won { self.streak + 1 } else { 0 };
        self.longest_streak = self.longest_streak.max(self.streak);
        if figures.won {
            self.wins += 1;
            self.unaided_wins += u32::from(!helped);
            self.winning_moves += u64::from(figures.moves);
            self.fewest_moves = Some(self.fewest_moves.map_or(figures.moves, |fewest| fewest.min(figures.moves)));
        }
        self.perfect += u32::from(figures.is_perfect());
        self.best_score = self.best_score.max(figures.score);
        self.score += u64::from(figures.score.unwrap_or(0));
        self.cards_home += u64::from(cards_home);
        self.played_ms = self.played_ms.saturating_add(played_ms);
    }

    /// Only none is 0, and only all is 100.
    pub fn win_percent(&self) -> Option<u64> {
        let percent = mean(100 * u64::from(self.wins), self.games)?;
        Some(percent.clamp(u64::from(self.wins > 0), 100 - u64::from(self.wins < self.games)))
    }

    pub fn average_winning_ms(&self) -> Option<u64> {
        mean(self.winning_ms, self.timed_wins)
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
    total.saturating_add(u64::from(count / 2)).checked_div(count.into())
}

impl Summary {
    pub fn average_score(&self) -> Option<u64> {
        mean(self.total_score, self.games)
    }
}

/// Of the games that a [`Filter`] covers.
#[derive(Debug, Default)]
pub struct Statistics<'a> {
    pub tally: Tally,
    /// Oldest first.
    pub games: Vec<&'a Record>,
    pub trend: Option<Trend>,
}

impl<'a> Statistics<'a> {
    pub fn of(history: &'a History, filter: Filter, today: Day) -> Self {
        let (mut statistics, mut attempts) = (Self::default(), Vec::new());
        let mut seen = HashSet::with_capacity(history.records().len());
        for record in history.records() {
            // A deal that was played under other rules with the same layout has been seen too.
            let is_first = seen.insert((layout_of(record.rules), record.deal.as_str()));
            let kind = GameKind::of(record);
            let is_wanted = record.rules == filter.rules && filter.kind.is_none_or(|wanted| wanted == kind);
            if is_wanted && filter.period.covers(record.day(), today) {
                statistics.tally.add(record);
                statistics.games.push(record);
                attempts.extend(is_first.then_some((kind, record.reached())));
            }
        }
        Self { trend: Trend::of(&attempts), ..statistics }
    }
}
