//! Everything but the sign-in, as one file for another phone. Each part inside has its own version.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;

use serde::{Deserialize, Serialize};
use serde_json::value::RawValue;

use super::deal_id::DealId;
use super::drills::Drills;
use super::favourites::Favourites;
use super::format::{Fault, Format, Versioned, decode, version_of, write_json};
use super::notes::Notes;
use super::pieces::Pieces;
use super::puzzles::Puzzles;
use super::record::Record;
use super::session::Session;
use super::settings::SettingsFile;
use super::slot::Slot;
use super::unfinished::Unfinished;
use crate::calendar::Day;

const FORMAT: &str = "forty-thieves-export";
/// The number rises with its parts', so that an older app says "newer" and not "damaged".
const VERSION: u64 = 4;
const FIELDS: [&str; 11] = [
    "format",
    "version",
    "settings",
    "games",
    "unfinished",
    "assisted",
    "puzzles",
    "favourites",
    "notes",
    "drills",
    "history",
];
/// Enough to reach the first field, however the file has been indented.
const OPENING_BYTES: usize = 4096;
const MAX_BYTES: usize = 1 << 30;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum ImportError {
    Unreadable(String),
    TooLarge,
    NotAnExport,
    Damaged,
    Newer,
}

/// A part of an export that is damaged, or does not replay to its figures.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum DamagedPart {
    Game { deal: String, day: Day },
    Other,
}

/// What an import has brought.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Imported {
    pub finished: usize,
    /// Games in progress and variations.
    pub unfinished: usize,
    pub damaged: Vec<DamagedPart>,
    /// The file that keeps the damaged parts.
    pub copy: Option<String>,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Export {
    pub settings: Option<SettingsFile>,
    pub games: BTreeMap<Slot, Session>,
    pub unfinished: Unfinished,
    pub helped_deals: BTreeSet<DealId>,
    pub puzzles: Puzzles,
    pub favourites: Favourites,
    pub notes: Notes,
    pub drills: Drills,
    pub history: Vec<Arc<Record>>,
    /// What had to be left out of the rest, as it stood in the file.
    pub damaged: Vec<(DamagedPart, String)>,
}

impl Export {
    pub fn write(&self) -> Pieces {
        #[derive(Serialize)]
        struct Head<'a> {
            format: &'a str,
            version: u64,
            settings: Option<Versioned<'a, SettingsFile>>,
            games: BTreeMap<Slot, Versioned<'a, Session>>,
            unfinished: Versioned<'a, Unfinished>,
            assisted: &'a BTreeSet<DealId>,
            puzzles: Versioned<'a, Puzzles>,
            favourites: Versioned<'a, Favourites>,
            notes: Versioned<'a, Notes>,
            drills: Versioned<'a, Drills>,
        }

        let head = Head {
            format: FORMAT,
            version: VERSION,
            settings: self.settings.as_ref().map(Format::versioned),
            games: self.games.iter().map(|(&slot, game)| (slot, game.versioned())).collect(),
            unfinished: self.unfinished.versioned(),
            assisted: &self.helped_deals,
            puzzles: self.puzzles.versioned(),
            favourites: self.favourites.versioned(),
            notes: self.notes.versioned(),
            drills: self.drills.versioned(),
        };
        let mut bytes = Vec::new();
        write_json(&head, &mut bytes);
        // The history takes the place of the closing brace.
        bytes.pop();
        bytes.extend(br#","history":["#);
        Pieces::of(&bytes).then(Pieces::elements(&self.history)).then(Pieces::of(b"]}\n"))
    }

    /// Every game in it is replayed.
    fn read(bytes: &[u8]) -> Result<Self, ImportError> {
        #[derive(Deserialize)]
        struct Parts<'a> {
            format: String,
            version: u64,
            #[serde(borrow)]
            settings: Option<&'a RawValue>,
            games: BTreeMap<Slot, &'a RawValue>,
            unfinished: Option<&'a RawValue>,
            assisted: BTreeSet<DealId>,
            puzzles: Option<&'a RawValue>,
            favourites: Option<&'a RawValue>,
            notes: Option<&'a RawValue>,
            drills: Option<&'a RawValue>,
            history: Vec<&'a RawValue>,
        }

        let text = String::from_utf8_lossy(bytes);
        let json = text.trim_start_matches('\u{feff}');
        let parts = match serde_json::from_str::<Parts>(json) {
            Ok(parts) if parts.format == FORMAT && (1..=VERSION).contains(&parts.version) => parts,
            _ if !json.contains(FORMAT) => return Err(ImportError::NotAnExport),
            _ if version_of(json).is_ok_and(|version| version > VERSION) => return Err(ImportError::Newer),
            _ => return Err(ImportError::Damaged),
        };
        let mut export = Self { helped_deals: parts.assisted, ..Self::default() };
        export.settings = export.read_part(parts.settings, |_| true)?;
        export.unfinished = export.read_part(parts.unfinished, |_| true)?.unwrap_or_default();
        export.puzzles = export.read_part(parts.puzzles, |_| true)?.unwrap_or_default();
        export.favourites = export.read_part(parts.favourites, |_| true)?.unwrap_or_default();
        export.notes = export.read_part(parts.notes, |_| true)?.unwrap_or_default();
        export.drills = export.read_part(parts.drills, |_| true)?.unwrap_or_default();
        for (slot, raw) in parts.games {
            let game = export.read_part(Some(raw), |game: &Session| game.game().rules() == slot.rules())?;
            export.games.extend(game.map(|game| (slot, game)));
        }
        for raw in parts.history {
            let record = export.read_part(Some(raw), |record: &Record| record.replayed().is_some())?;
            export.history.extend(record.map(Arc::new));
        }
        Ok(export)
    }

    fn read_part<T: Format>(&mut self, raw: Option<&RawValue>, is_true: impl Fn(&T) -> bool) -> PartResult<T> {
        let Some(json) = raw.map(RawValue::get) else { return Ok(None) };
        match decode(json.as_bytes()) {
            Ok(part) if is_true(&part) => return Ok(Some(part)),
            Err(Fault::Newer) => return Err(ImportError::Newer),
            _ => {}
        }
        let game = decode(json.as_bytes()).map(|game: Record| DamagedPart::Game { day: game.day(), deal: game.deal });
        self.damaged.push((game.unwrap_or(DamagedPart::Other), json.to_owned()));
        Ok(None)
    }
}

type PartResult<T> = Result<Option<T>, ImportError>;

/// Takes a file that the player has chosen, a piece at a time and on any thread.
#[derive(Debug)]
pub struct Importer(Result<Vec<u8>, ImportError>);

/// What an [`Importer`] made of its file.
#[derive(Debug)]
pub struct Import(pub(crate) Result<Box<Export>, ImportError>);

impl Default for Importer {
    fn default() -> Self {
        Self(Ok(Vec::new()))
    }
}

impl Importer {
    /// Whether to go on. What is not an export is refused by its first bytes.
    pub fn add(&mut self, piece: &[u8]) -> bool {
        let Ok(bytes) = &mut self.0 else { return false };
        let opening: Vec<u8> = bytes.iter().chain(piece).take(OPENING_BYTES).copied().collect();
        if opening.len() == OPENING_BYTES && !opens_like_an_export(&opening) {
            self.0 = Err(ImportError::NotAnExport);
        } else if bytes.len() + piece.len() > MAX_BYTES || bytes.try_reserve(piece.len()).is_err() {
            self.0 = Err(ImportError::TooLarge);
        } else {
            bytes.extend_from_slice(piece);
        }
        self.0.is_ok()
    }

    /// The file could not be read to its end.
    pub fn fail(&mut self, cause: String) {
        self.0 = Err(ImportError::Unreadable(cause));
    }

    /// Replays every game, which takes seconds for a long history.
    pub fn check(self) -> Import {
        Import(self.0.and_then(|bytes| Export::read(&bytes)).map(Box::new))
    }
}

/// A tool that has passed over the file may have put its fields in any order.
fn opens_like_an_export(opening: &[u8]) -> bool {
    let text = String::from_utf8_lossy(opening);
    let inside = text.trim_start_matches('\u{feff}').trim_start().strip_prefix('{');
    let first_field = inside.and_then(|inside| inside.trim_start().strip_prefix('"')?.split('"').next());
    first_field.is_some_and(|name| FIELDS.contains(&name) || text.contains(FORMAT))
}
