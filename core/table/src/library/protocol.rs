//! What the library takes and gives.

use forty_thieves_rules::{Game, RuleSet};
use forty_thieves_solver::coach::Mark;
use serde::{Deserialize, Serialize};

use super::deal_id::DealId;
use super::dealer::DealRequest;
use super::drills::Sitting;
use super::export::{Export, ImportError, Imported};
use super::history::History;
use super::notes::{GameKey, Note};
use super::pieces::Pieces;
use super::puzzles::Attempt;
use super::rankings_files::{AccountFile, RankingsFile, Submission};
use super::session::Session;
use super::settings::{DealKind, Setting, Settings};
use super::slot::Slot;
use super::variations::Variation;
use crate::calendar::Day;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum LibraryCommand {
    /// Asks first, if it would end a committed game that has a move left.
    Deal(DealRequest),
    Show(Slot),
    /// That day's game in progress, or else a new one. With no day named, today's.
    PlayDaily(Option<Day>),
    /// The game at this place among those that are aside.
    Recall(usize),
    /// By its place among them all.
    ResumeVariation(usize),
    OpenDrill(RuleSet),
    OpenPuzzle(usize),
    Change(Setting),
    Favour {
        deal: DealId,
        is_favourite: bool,
    },
    /// At the position on the table.
    ToggleBookmark,
    Export,
    ExportSpreadsheet,
    /// Asks first.
    Reset,
    DismissLoadErrors,
}

/// What waits for the player's yes.
#[derive(Clone, Debug, PartialEq)]
pub enum Confirmation {
    Leave(DealRequest),
    /// Nothing is dealt until the player has said whether to move up to this kind.
    NextLevel(DealKind),
    Reset,
    Import(Box<Export>),
}

#[derive(Clone, Debug, PartialEq)]
pub enum Request {
    Command(LibraryCommand),
    Confirmed(Confirmation),
    KeepVariation(Box<Variation>),
    /// With the mark of its first attempt, when that has just been judged.
    KeepDrill(Box<Sitting>, Option<Mark>),
    KeepNote(GameKey, Note),
    KeepPuzzle(Box<Attempt>),
    EndGame,
    /// The solver is about to speak about the game on the table.
    GiveHelp,
    /// The coach is about to review a game of this deal.
    GiveHelpWith(DealId),
    /// For a player who has just signed in.
    ListBestGames,
    ListGamesToResend,
    KeepRankings(RankingsFile),
    KeepAccount(AccountFile),
    /// The answer to the last batch of writes.
    Saved {
        error: Option<String>,
    },
    ResumeWrites,
    /// Whether the phone will show the reminder, which is on only if so.
    MayNotify(bool),
    RecoverFromPanic,
}

#[derive(Clone, Debug, PartialEq)]
pub enum News {
    BadRecord,
    /// The games in this file could not be erased.
    CannotReset {
        file: String,
    },
    Imported(Result<Imported, ImportError>),
    SaveFailed(String),
    WasteIsNowSpread,
    ReminderIsBlocked,
}

#[derive(Debug)]
pub enum Outcome {
    Ask(Confirmation),
    /// In a dialog.
    Tell(News),
    /// In a dialog over a page, and in passing on the table.
    Report(News),
    /// In passing.
    Notify(News),
    /// The player has chosen another game for the table, which may be a new one.
    Shown {
        is_new: bool,
    },
    /// An import has put another game there, or taken it further.
    TableChanged,
    /// It is to come to the table.
    Variation(Box<Variation>),
    /// This one is to come to the table, if any is left for today.
    Drill(Option<Box<Sitting>>),
    /// The coach is to review this game when it has nothing else to do.
    Unreviewed(GameKey, Box<Game>),
    /// This one is to come to the table.
    Puzzle(Box<Attempt>),
    Rankable(Vec<Submission>),
    Exported {
        name: String,
        content: Pieces,
    },
    /// The player has yet to hear what help costs.
    FirstHelp,
}

/// All that playing a game needs of the library.
pub struct PlayContext<'a> {
    pub session: &'a mut Session,
    pub settings: &'a Settings,
    /// The player's other games, which help may reach too.
    pub others: Vec<&'a Session>,
    pub history: &'a History,
}
