//! What has still to be written.
//!
//! One batch of writes is out at a time, and a batch stops at its first failure. So a file is never written ahead of
//! one that precedes it in [`File`]: a game is in the history before its own file lets go of it.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;

use super::format::{Format, encode};
use super::pieces::Pieces;
use super::record::Record;
use super::slot::Slot;
use crate::seam::FileName;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum File {
    Rankings,
    History,
    /// Takes finished games while the history's own file must be left alone.
    SpareHistory,
    /// Before the slot that a game leaves for it.
    Unfinished,
    Game(Slot),
    HelpedDeals,
    /// After the help that it came from.
    Variation,
    Puzzles,
    Notes,
    Drills,
    Favourites,
    Settings,
    Account,
}

impl File {
    pub fn all() -> impl Iterator<Item = Self> {
        let before = [Self::Rankings, Self::History, Self::SpareHistory, Self::Unfinished];
        let after = [
            Self::HelpedDeals,
            Self::Variation,
            Self::Puzzles,
            Self::Notes,
            Self::Drills,
            Self::Favourites,
            Self::Settings,
            Self::Account,
        ];
        before.into_iter().chain(Slot::all().map(Self::Game)).chain(after)
    }

    pub fn name(self) -> FileName {
        let name = match self {
            Self::HelpedDeals => "assisted.json",
            Self::Unfinished => "unfinished.json",
            Self::Variation => "retry.json",
            Self::Notes => "notes.json",
            Self::Drills => "drills.json",
            Self::Puzzles => "puzzles.json",
            Self::Favourites => "favourites.json",
            Self::Rankings => "rankings.json",
            Self::History => "history.jsonl",
            Self::SpareHistory => "history-spare.jsonl",
            Self::Game(slot) => &format!("{slot}.json"),
            Self::Settings => "settings.json",
            Self::Account => "account.json",
        };
        FileName { name: name.to_owned(), secret: self == Self::Account }
    }
}

/// The files to read at launch.
pub fn file_names() -> Vec<FileName> {
    File::all().map(File::name).collect()
}

#[derive(Clone, Debug)]
pub struct Write {
    pub file: FileName,
    pub content: Pieces,
    pub append: bool,
}

#[derive(Debug, Default)]
struct Batch {
    /// Of what was damaged, which go before anything replaces it.
    copies: Vec<Write>,
    writes: BTreeMap<File, Write>,
}

#[derive(Debug, Default)]
pub struct Disk {
    waiting: Batch,
    out: Option<Batch>,
    /// Files that could not be read, or that a later release wrote. They are left as they are.
    untouchable: BTreeSet<File>,
    /// Nothing has changed since the last batch went out. If that fails, the next try waits for a change.
    is_stalled: bool,
}

impl Disk {
    pub fn save(&mut self, file: File, value: &impl Format) {
        self.replace(file, Pieces::of(&encode(value)));
    }

    pub fn replace(&mut self, file: File, content: Pieces) {
        if !self.is_left_alone(file) {
            self.waiting.writes.insert(file, Write { file: file.name(), content, append: false });
            self.is_stalled = false;
        }
    }

    pub fn replace_history(&mut self, records: &[Arc<Record>]) {
        self.replace(self.history_file(), Pieces::lines(records));
    }

    pub fn append_to_history(&mut self, record: Arc<Record>) {
        let file = self.history_file();
        if !self.is_left_alone(file) {
            let blank = || Write { file: file.name(), content: Pieces::default(), append: true };
            let content = &mut self.waiting.writes.entry(file).or_insert_with(blank).content;
            *content = std::mem::take(content).then(Pieces::lines(&[record]));
            self.is_stalled = false;
        }
    }

    /// Keeps a copy of what was damaged, and says under which name.
    pub fn keep_copy(&mut self, name: &str, bytes: &[u8], unix_ms: i64) -> String {
        let file = FileName { name: format!("{name}.damaged-{unix_ms}"), secret: name == File::Account.name().name };
        self.waiting.copies.push(Write { file: file.clone(), content: Pieces::of(bytes), append: false });
        self.is_stalled = false;
        file.name
    }

    pub fn leave_alone(&mut self, file: File) {
        self.untouchable.insert(file);
    }

    pub fn is_left_alone(&self, file: File) -> bool {
        self.untouchable.contains(&file)
    }

    /// Tries a failed batch again without waiting for a change.
    pub fn retry(&mut self) {
        self.is_stalled = false;
    }

    pub fn next_batch(&mut self) -> Option<Vec<Write>> {
        let is_idle = self.waiting.copies.is_empty() && self.waiting.writes.is_empty();
        if self.out.is_some() || self.is_stalled || is_idle {
            return None;
        }
        self.is_stalled = true;
        let batch = self.out.insert(std::mem::take(&mut self.waiting));
        Some(batch.copies.iter().chain(batch.writes.values()).cloned().collect())
    }

    pub fn finish_batch(&mut self) {
        self.out = None;
    }

    /// Puts the batch back, behind any newer content. An append may have left half a line, so `history` is written whole.
    pub fn fail_batch(&mut self, history: &[Arc<Record>]) {
        let Some(mut failed) = self.out.take() else { return };
        let file = self.history_file();
        if failed.writes.contains_key(&file) {
            let whole = Write { file: file.name(), content: Pieces::lines(history), append: false };
            self.waiting.writes.insert(file, whole);
        }
        self.waiting.copies.append(&mut failed.copies);
        for (file, write) in failed.writes {
            self.waiting.writes.entry(file).or_insert(write);
        }
    }

    fn history_file(&self) -> File {
        if self.is_left_alone(File::History) { File::SpareHistory } else { File::History }
    }
}
