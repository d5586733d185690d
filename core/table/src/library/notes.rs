//! What the coach found in each finished game. None of it is shown of one game, so it is not help.

use std::collections::BTreeMap;

use forty_thieves_rules::RuleSet;
use forty_thieves_solver::coach::{Mistake, Report};
use serde::{Deserialize, Serialize};

use super::format::Format;
use super::history::History;
use super::record::Record;

/// Of a long history only the latest games are reviewed, which takes some seconds in all.
const MOST_CAUGHT_UP: usize = 40;
/// A game of more moves is a toy, and would take long.
const MOST_MOVES: u32 = 2000;
/// Years of play. Notes are looked for among so many of the latest games, and older ones are let go.
const MOST_NOTES: usize = 2000;

/// One ending of a game: its id, and the length of its actions.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct GameKey(pub(super) String);

impl GameKey {
    pub(super) fn of(record: &Record) -> Self {
        Self(format!("{}/{}", record.id, record.actions.len()))
    }
}

#[derive(Clone, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Note {
    /// From 0 to 100, unless there was too little to judge.
    pub play: Option<u8>,
    pub slips: Vec<Slip>,
}

/// A turning point.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Slip {
    pub depth: usize,
    kind: String,
    /// In hundredths of a win, or of the perfect score.
    pub cost: u32,
}

impl Slip {
    pub fn mistake(&self) -> Mistake {
        Mistake::named(&self.kind).unwrap_or(Mistake::Other)
    }
}

impl Note {
    pub fn of(report: &Report) -> Self {
        let slips = report.turning_points.iter().map(|point| Slip {
            depth: point.depth,
            kind: point.mistake().name().to_owned(),
            cost: libm::roundf(100.0 * point.loss()) as u32,
        });
        Self { play: report.play, slips: slips.collect() }
    }
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Notes {
    games: BTreeMap<GameKey, Note>,
}

impl Format for Notes {
    const VERSION: u64 = 1;
}

impl Notes {
    /// The reviewed games of one rule set, the latest first.
    pub fn of<'a>(&'a self, history: &'a History, rules: RuleSet) -> impl Iterator<Item = (&'a Record, &'a Note)> {
        let records = latest(history, MOST_NOTES).filter(move |record| record.rules == rules);
        records.filter_map(|record| Some((record, self.games.get(&GameKey::of(record))?)))
    }

    /// The latest first.
    pub(super) fn lacking<'a>(&'a self, history: &'a History) -> impl Iterator<Item = &'a Record> {
        let records = latest(history, MOST_CAUGHT_UP).filter(|record| record.figures.moves <= MOST_MOVES);
        records.filter(|record| !self.games.contains_key(&GameKey::of(record)))
    }

    pub(super) fn add(&mut self, key: GameKey, note: Note, history: &History) {
        self.games.insert(key, note);
        if self.games.len() > MOST_NOTES + MOST_CAUGHT_UP {
            let kept = latest(history, MOST_NOTES).filter_map(|record| self.games.remove_entry(&GameKey::of(record)));
            self.games = kept.collect();
        }
    }

    /// Says whether anything changed. Two releases may judge a game differently, so phones agree on the greater note.
    pub(super) fn merge(&mut self, others: Self) -> bool {
        let newer: Vec<_> = others.games.into_iter().filter(|(key, note)| self.games.get(key) < Some(note)).collect();
        let has_changed = !newer.is_empty();
        self.games.extend(newer);
        has_changed
    }
}

fn latest(history: &History, count: usize) -> impl Iterator<Item = &Record> {
    history.records().iter().rev().take(count).map(AsRef::as_ref)
}
