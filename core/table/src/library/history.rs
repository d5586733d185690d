//! Finished games, oldest first.

use std::collections::HashMap;
use std::sync::Arc;

use forty_thieves_rules::RuleSet;

use super::deal_id::DealId;
use super::record::Record;
use super::session::Session;

const LEADERBOARD_SIZE: usize = 10;

/// What the table shows of one rule set, kept up as games come so that a move never walks the history.
#[derive(Clone, Debug, Default)]
pub struct Summary {
    /// The top ten, best first.
    pub leaders: Vec<Arc<Record>>,
    /// Helped or not.
    pub best: Option<Arc<Record>>,
    pub games: u32,
    pub total_score: u64,
    /// Games won in a row, up to the latest.
    pub streak: u32,
    pub fastest: Option<Arc<Record>>,
}

impl Summary {
    fn add(&mut self, record: &Arc<Record>) {
        if let key @ Some(_) = record.ranking_key() {
            let place = self.leaders.partition_point(|leader| leader.ranking_key() <= key);
            self.leaders.insert(place, Arc::clone(record));
            self.leaders.truncate(LEADERBOARD_SIZE);
        }
        let key = |record: &Record| record.figures.ranking_key(record.rules);
        if key(record).is_some() && self.best.as_ref().is_none_or(|best| key(record) < key(best)) {
            self.best = Some(Arc::clone(record));
        }
        if record.winning_ms().is_some_and(|ms| self.fastest.as_ref().is_none_or(|fastest| ms < fastest.played_ms)) {
            self.fastest = Some(Arc::clone(record));
        }
        self.games += 1;
        self.total_score += u64::from(record.figures.score.unwrap_or(0));
        self.streak = if record.figures.won { self.streak + 1 } else { 0 };
    }
}

/// Records are shared, so that another thread can write a snapshot of them all.
#[derive(Clone, Debug, Default)]
pub struct History {
    records: Vec<Arc<Record>>,
    /// By the game's id.
    endings: HashMap<String, Vec<Arc<Record>>>,
    summaries: [Summary; RuleSet::ALL.len()],
}

impl History {
    /// Says whether it is new. A game that ended the same way twice is one game.
    pub fn add(&mut self, record: &Arc<Record>) -> bool {
        let endings = self.endings.entry(record.id.clone()).or_insert_with(|| Vec::with_capacity(1));
        let is_new = !endings.iter().any(|known| key_of(known) == key_of(record));
        if is_new {
            endings.push(Arc::clone(record));
            self.summaries[record.rules as usize].add(record);
            self.records.push(Arc::clone(record));
        }
        is_new
    }

    /// Adds games from elsewhere, and says whether anything changed. The result depends only on which records there
    /// are, so that phones agree: they stand in the order of their endings, and of two alike the earlier stays.
    pub fn merge(&mut self, others: &[Arc<Record>]) -> bool {
        let before = std::mem::take(self).records;
        let mut all: Vec<&Arc<Record>> = before.iter().chain(others).collect();
        all.sort_by_key(|&game| (game.ended_ms, key_of(game), game.helped, game.played_ms, game.utc_offset_seconds));
        for record in all {
            self.add(record);
        }
        self.records != before
    }

    pub fn records(&self) -> &[Arc<Record>] {
        &self.records
    }

    /// The games of a deal, each with its place in the history.
    pub fn attempts_at(&self, deal: &DealId) -> Vec<(usize, &Record)> {
        self.records
            .iter()
            .map(AsRef::as_ref)
            .enumerate()
            .filter(|(_, record): &(usize, &Record)| deal.is(record.rules, &record.deal))
            .collect()
    }

    pub fn summary(&self, rules: RuleSet) -> &Summary {
        &self.summaries[rules as usize]
    }

    /// The record that a game leads to, and the game as it ends there.
    pub fn ending_of(&self, session: &Session) -> Option<(&Arc<Record>, Session)> {
        let endings = self.endings.get(session.id())?.iter();
        let endings = endings.filter_map(|record| Some((record, session.ended_as(record)?)));
        endings.min_by_key(|(record, _)| record.actions.len())
    }
}

fn key_of(record: &Record) -> (&str, RuleSet, &str, &str) {
    (&record.id, record.rules, &record.deal, &record.actions)
}
