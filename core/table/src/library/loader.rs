//! Opening the files at launch. Trouble with one never reaches another.

use std::collections::BTreeMap;

use super::disk::{Disk, File};
use super::drills::Drills;
use super::favourites::Favourites;
use super::format::{Fault, Format, decode};
use super::help::HelpedDeals;
use super::history::History;
use super::history_reader::HistoryReader;
use super::notes::Notes;
use super::pieces::Pieces;
use super::puzzles::Puzzles;
use super::rankings_files::{AccountFile, RankingsFile};
use super::session::Session;
use super::settings::SettingsFile;
use super::slot::Slot;
use super::unfinished::Unfinished;
use super::variations::LatestVariation;

/// Something to tell the player about a file.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct LoadError {
    pub file: String,
    pub cause: LoadCause,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum LoadCause {
    Damaged { copy: String },
    Newer,
    Unreadable(String),
}

#[derive(Debug)]
enum Reading {
    Whole(Vec<u8>),
    Lines(Box<HistoryReader>),
    Failed(LoadCause),
}

/// Takes the player's files a piece at a time. They have no limit of size, so the app can read all that it writes.
#[derive(Debug, Default)]
pub struct Loader {
    files: BTreeMap<File, Reading>,
}

/// What the files held.
#[derive(Debug, Default)]
pub struct Loaded {
    pub settings: SettingsFile,
    pub sessions: BTreeMap<Slot, Session>,
    /// Their files must be written over.
    pub damaged_games: Vec<Slot>,
    /// None until the player has had a game aside.
    pub unfinished: Option<Unfinished>,
    pub history: History,
    pub helped: HelpedDeals,
    pub variation: Option<LatestVariation>,
    pub notes: Notes,
    pub drills: Drills,
    pub puzzles: Puzzles,
    pub favourites: Favourites,
    pub rankings: RankingsFile,
    pub account: AccountFile,
    pub disk: Disk,
    pub errors: Vec<LoadError>,
}

impl Loader {
    /// The next piece of one of [`file_names`](crate::file_names). A file that is empty has one, empty piece.
    pub fn add(&mut self, name: &str, piece: &[u8]) {
        let Some(file) = named(name) else { return };
        let reading = self.files.entry(file).or_insert_with(|| match file {
            File::History | File::SpareHistory => Reading::Lines(Box::default()),
            _ => Reading::Whole(Vec::new()),
        });
        match reading {
            Reading::Whole(bytes) => bytes.extend_from_slice(piece),
            Reading::Lines(reader) => reader.add(piece),
            Reading::Failed(_) => {}
        }
    }

    /// The file exists, but could not be read to its end. It will be left untouched.
    pub fn fail(&mut self, name: &str, cause: String) {
        self.files.extend(named(name).map(|file| (file, Reading::Failed(LoadCause::Unreadable(cause)))));
    }

    /// The names of the files that it has been given.
    pub fn names(&self) -> Vec<String> {
        self.files.keys().map(|file| file.name().name).collect()
    }

    /// A sign-in can outlive the app in the Keychain, so it does not count.
    pub(super) fn is_first_launch(&self) -> bool {
        self.files.keys().all(|&file| file == File::Account)
    }

    pub(super) fn finish(self, unix_ms: i64) -> Loaded {
        let mut loaded = Loaded::default();
        let mut histories = Vec::new();
        for (file, reading) in self.files {
            match reading {
                Reading::Whole(bytes) => loaded.read(file, &bytes, unix_ms),
                Reading::Lines(reader) => histories.push((file, reader)),
                Reading::Failed(cause) => loaded.leave_alone(file, cause),
            }
        }
        // A history is judged by the games in progress, and the spare comes after the one that it joins.
        for (file, reader) in histories {
            loaded.read_history(file, *reader, unix_ms);
        }
        loaded
    }
}

fn named(name: &str) -> Option<File> {
    File::all().find(|file| file.name().name == name)
}

impl Loaded {
    fn read(&mut self, file: File, bytes: &[u8], unix_ms: i64) {
        let outcome = match file {
            File::HelpedDeals => {
                read_or(&mut self.helped, file, bytes, &mut self.disk, || HelpedDeals::salvaged(bytes))
            }
            File::Rankings => read_or(&mut self.rankings, file, bytes, &mut self.disk, Default::default),
            File::Puzzles => read_or(&mut self.puzzles, file, bytes, &mut self.disk, Default::default),
            File::Notes => read_or(&mut self.notes, file, bytes, &mut self.disk, Default::default),
            File::Drills => read_or(&mut self.drills, file, bytes, &mut self.disk, Default::default),
            File::Favourites => read_or(&mut self.favourites, file, bytes, &mut self.disk, Default::default),
            File::Settings => read_or(&mut self.settings, file, bytes, &mut self.disk, Default::default),
            File::Account => read_or(&mut self.account, file, bytes, &mut self.disk, Default::default),
            File::Unfinished => {
                read_or(self.unfinished.insert(Unfinished::default()), file, bytes, &mut self.disk, Default::default)
            }
            File::Game(slot) => self.read_game(slot, bytes),
            File::Variation => self.read_variation(bytes),
            File::History | File::SpareHistory => Ok(()),
        };
        match outcome {
            Ok(()) => {}
            Err(Fault::Newer) => self.leave_alone(file, LoadCause::Newer),
            Err(Fault::Damaged) => self.set_aside(file, bytes, unix_ms),
        }
    }

    fn read_game(&mut self, slot: Slot, bytes: &[u8]) -> Result<(), Fault> {
        let has_its_rules = |session: Session| (session.game().rules() == slot.rules()).then_some(session);
        let session = decode(bytes).and_then(|session| has_its_rules(session).ok_or(Fault::Damaged));
        if session == Err(Fault::Damaged) {
            self.damaged_games.push(slot);
        }
        self.sessions.insert(slot, session?);
        Ok(())
    }

    fn read_variation(&mut self, bytes: &[u8]) -> Result<(), Fault> {
        // A damaged file is emptied.
        let outcome = if bytes.is_empty() { Ok(()) } else { decode(bytes).map(|latest| self.variation = Some(latest)) };
        if outcome == Err(Fault::Damaged) {
            self.disk.replace(File::Variation, Pieces::default());
        }
        outcome
    }

    fn read_history(&mut self, file: File, reader: HistoryReader, unix_ms: i64) {
        let open_games = self.sessions.values().filter(|session| !session.is_ended());
        let read = reader.finish(open_games.map(Session::id));
        if read.has_newer_lines {
            self.leave_alone(file, LoadCause::Newer);
        } else if !read.damaged.is_empty() {
            self.set_aside(file, &read.damaged, unix_ms);
        }
        if read.ends_mid_line || !read.damaged.is_empty() {
            self.disk.replace(file, Pieces::lines(read.history.records()));
        }
        if file == File::History {
            self.history = read.history;
            return;
        }
        if !read.history.records().is_empty() {
            self.history.merge(read.history.records());
            if !self.disk.is_left_alone(File::History) {
                self.disk.replace_history(self.history.records());
                self.disk.replace(File::SpareHistory, Pieces::default());
            }
        }
    }

    fn leave_alone(&mut self, file: File, cause: LoadCause) {
        self.disk.leave_alone(file);
        self.errors.push(LoadError { file: file.name().name, cause });
    }

    fn set_aside(&mut self, file: File, bytes: &[u8], unix_ms: i64) {
        let copy = self.disk.keep_copy(&file.name().name, bytes, unix_ms);
        self.errors.push(LoadError { file: file.name().name, cause: LoadCause::Damaged { copy } });
    }
}

/// A damaged file is replaced by what `salvage` gives.
fn read_or<T: Format>(
    value: &mut T,
    file: File,
    bytes: &[u8],
    disk: &mut Disk,
    salvage: impl FnOnce() -> T,
) -> Result<(), Fault> {
    let outcome = decode(bytes).map(|read| *value = read);
    if outcome == Err(Fault::Damaged) {
        *value = salvage();
        disk.save(file, value);
    }
    outcome
}
