//! Finished games, oldest first.

use std::collections::HashSet;
use std::sync::Arc;

use forty_thieves_rules::RuleSet;

use super::record::Record;

const LEADERBOARD_SIZE: usize = 10;

/// What the table shows of one rule set, kept up as games come so that a move never walks the history.
#[derive(Clone, Debug, Default)]
struct Summary {
    leaders: Vec<Arc<Record>>,
    counted_games: u32,
    total_score: u64,
    /// Counted games won in a row, up to the latest.
    streak: u32,
}

/// Records are shared, so that another thread can write a snapshot of them all.
#[derive(Clone, Debug, Default)]
pub struct History {
    records: Vec<Arc<Record>>,
    ids: HashSet<String>,
    summaries: [Summary; RuleSet::ALL.len()],
}

impl History {
    /// A game that is here already stays as it is.
    pub fn add(&mut self, record: Arc<Record>) {
        if !self.ids.insert(record.id.clone()) {
            return;
        }
        let summary = &mut self.summaries[record.rules as usize];
        if let key @ Some(_) = record.ranking_key() {
            let place = summary.leaders.partition_point(|leader| leader.ranking_key() <= key);
            summary.leaders.insert(place, Arc::clone(&record));
            summary.leaders.truncate(LEADERBOARD_SIZE);
        }
        if let Some(standing) = record.counted() {
            summary.counted_games += 1;
            summary.streak = if standing.figures.won { summary.streak + 1 } else { 0 };
            summary.total_score += u64::from(standing.figures.score.unwrap_or(0));
        }
        self.records.push(record);
    }

    /// Adds games from elsewhere, each in its place in time, and says how many were new.
    pub fn merge(&mut self, mut others: Vec<Arc<Record>>) -> usize {
        // One game may have been finished differently on two phones. The ending that is here stays.
        others.retain(|record| !self.ids.contains(&record.id));
        if others.is_empty() {
            return 0;
        }
        let mut all = std::mem::take(self).records;
        let before = all.len();
        all.extend(others);
        all.sort_by_key(|record| record.ended_ms);
        for record in all {
            self.add(record);
        }
        self.records.len() - before
    }

    pub fn records(&self) -> &[Arc<Record>] {
        &self.records
    }

    pub fn find(&self, id: &str) -> Option<&Record> {
        let record = self.ids.contains(id).then(|| self.records.iter().rfind(|record| record.id == id))??;
        Some(record)
    }

    /// The top ten, best first.
    pub fn leaders(&self, rules: RuleSet) -> impl Iterator<Item = &Record> {
        self.summaries[rules as usize].leaders.iter().map(AsRef::as_ref)
    }

    pub fn streak(&self, rules: RuleSet) -> u32 {
        self.summaries[rules as usize].streak
    }

    /// How many Points games count, and the sum of their scores.
    pub fn points_total(&self) -> (u32, u64) {
        let summary = &self.summaries[RuleSet::Points as usize];
        (summary.counted_games, summary.total_score)
    }
}
