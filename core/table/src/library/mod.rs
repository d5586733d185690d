//! All that is kept on the device: games in progress, the history and the settings. `docs/storage.md` has the files.

mod bookmarks;
mod choosing;
mod daily;
mod deal_id;
mod dealer;
mod disk;
mod drills;
mod export;
mod favourites;
mod filter;
mod format;
mod games;
mod gestures;
mod habits;
mod help;
mod history;
mod history_reader;
mod loader;
mod milestones;
mod notes;
mod pieces;
mod playthrough;
mod practice;
mod protocol;
mod puzzles;
mod rankings_files;
mod record;
mod session;
mod settings;
mod slot;
mod spreadsheet;
mod statistics;
mod stopwatch;
#[cfg(test)]
mod tests;
mod transfer;
mod trend;
mod unfinished;
mod variations;

use std::mem::take;
use std::sync::Arc;

pub use self::bookmarks::{Bookmarks, MOST_BOOKMARKS, way_to};
pub use self::daily::{DailyResults, DayResult};
pub use self::deal_id::DealId;
pub use self::dealer::DealRequest;
use self::dealer::Dealer;
use self::disk::{Disk, File};
pub use self::disk::{Write, file_names};
pub use self::drills::{Drills, Sitting};
pub use self::export::{DamagedPart, Import, ImportError, Imported, Importer};
pub use self::favourites::Favourites;
pub use self::filter::{Filter, GameKind, Period};
use self::games::Games;
pub use self::habits::{Weakness, weekly_play};
use self::help::HelpedDeals;
pub use self::history::{History, Summary};
pub use self::loader::{LoadCause, LoadError, Loader};
pub use self::milestones::{Milestone, WINS_A_LEVEL};
pub use self::notes::{GameKey, Note, Notes};
pub use self::pieces::Pieces;
pub use self::playthrough::Playthrough;
pub use self::practice::Waiting;
pub use self::protocol::{Confirmation, LibraryCommand, News, Outcome, PlayContext, Request};
pub use self::puzzles::{Attempt, PuzzleMark, Puzzles};
pub use self::rankings_files::{
    Account, AccountFile, Ranked, RankingsFile, Results, ServerChoice, Submission, Unranked, UnrankedCause,
};
pub use self::record::{Origin, Record};
pub use self::session::Session;
use self::settings::SettingsFile;
pub use self::settings::{ActiveGame, Columns, DealKind, Setting, Settings, Switch, Tip};
pub use self::slot::Slot;
pub use self::statistics::{Statistics, Tally};
use self::stopwatch::Stopwatch;
pub use self::trend::{Change, Direction, TREND_NEEDS, Trend};
use self::unfinished::Unfinished;
pub use self::variations::{Variation, Variations};
use crate::calendar::Day;
use crate::seam::Clock;

/// What the library found at launch that belongs to another part.
pub struct Opened {
    pub library: Library,
    pub rankings: RankingsFile,
    pub account: AccountFile,
    pub outcomes: Vec<Outcome>,
}

#[derive(Debug)]
pub struct Library {
    settings: Settings,
    /// What their file holds.
    saved_settings: SettingsFile,
    games: Games,
    history: History,
    helped: HelpedDeals,
    variations: Variations,
    /// Once there is a file of unfinished games, it is kept up to date.
    has_unfinished_file: bool,
    puzzles: Puzzles,
    favourites: Favourites,
    notes: Notes,
    drills: Drills,
    load_errors: Vec<LoadError>,
    dealer: Dealer,
    stopwatch: Stopwatch,
    disk: Disk,
}

impl Library {
    pub fn open(loader: Loader, seed: u64, clock: Clock) -> Opened {
        let is_first_launch = loader.is_first_launch();
        let stored = loader.finish(clock.unix_ms);
        let mut settings = if is_first_launch { Settings::for_newcomer() } else { stored.settings.settings.clone() };
        let mut dealer = Dealer::new(seed);
        let mut fresh = |slot: Slot| {
            if is_first_launch {
                dealer.first(clock)
            } else {
                dealer.fresh(slot, &mut settings, &stored.history, clock)
            }
        };
        let mut games = Games::new(stored.settings.active, stored.sessions, &mut fresh);
        let on_table = games.active().slot();
        for slot in stored.damaged_games.into_iter().filter(|&slot| slot != on_table) {
            games.put(slot, fresh(slot));
        }
        let mut variations = Variations { latest: stored.variation, ..Variations::default() };
        let has_unfinished_file = stored.unfinished.is_some();
        let unfinished = stored.unfinished.unwrap_or_default();
        unfinished.games.into_iter().for_each(|game| _ = games.adopt(game, false));
        unfinished.variations.into_iter().for_each(|variation| _ = variations.adopt(variation));
        (games.is_rearranged, variations.is_rearranged) = (false, false);
        let mut library = Self {
            settings,
            saved_settings: stored.settings,
            games,
            history: stored.history,
            helped: stored.helped,
            variations,
            has_unfinished_file,
            puzzles: stored.puzzles,
            favourites: stored.favourites,
            notes: stored.notes,
            drills: stored.drills,
            load_errors: stored.errors,
            dealer,
            stopwatch: Stopwatch::default(),
            disk: stored.disk,
        };
        let mut outcomes = library.reconcile(clock);
        outcomes.extend(library.settings.take_news_of_spread().then_some(Outcome::Notify(News::WasteIsNowSpread)));
        library.learn_of_help([]);
        outcomes.extend(library.variations.on_table().cloned().map(Box::new).map(Outcome::Variation));
        outcomes.extend(library.puzzles.on_table().map(Box::new).map(Outcome::Puzzle));
        outcomes.extend(library.drills.on_table().cloned().map(|sitting| Outcome::Drill(Some(Box::new(sitting)))));
        outcomes.extend(library.next_to_review());
        Opened { library, rankings: stored.rankings, account: stored.account, outcomes }
    }

    pub fn settings(&self) -> &Settings {
        &self.settings
    }

    pub fn active(&self) -> ActiveGame {
        self.games.active()
    }

    /// The player's game that is on the table, or that waits under a lesson or a replay.
    pub fn session(&self) -> &Session {
        self.games.shown()
    }

    pub fn session_in(&self, slot: Slot) -> Option<&Session> {
        self.games.get(slot)
    }

    /// Committed games that no slot has room for, the latest last.
    pub fn games_aside(&self) -> &[Session] {
        self.games.aside()
    }

    /// The days whose deals have a game in progress.
    pub fn days_in_progress(&self) -> impl Iterator<Item = Day> {
        self.games.all().filter(|session| session.is_live()).filter_map(|session| session.origin().day())
    }

    pub fn variations(&self) -> &Variations {
        &self.variations
    }

    pub fn notes(&self) -> &Notes {
        &self.notes
    }

    pub fn drills(&self) -> &Drills {
        &self.drills
    }

    pub fn puzzles(&self) -> &Puzzles {
        &self.puzzles
    }

    pub fn favourites(&self) -> &Favourites {
        &self.favourites
    }

    pub fn history(&self) -> &History {
        &self.history
    }

    pub fn load_errors(&self) -> &[LoadError] {
        &self.load_errors
    }

    /// Lends the game on the table, and saves whatever is played in it.
    pub fn lend<T>(&mut self, borrow: impl FnOnce(PlayContext) -> T) -> T {
        let (settings, history, before) = (&self.settings, &self.history, self.games.shown().game().actions().len());
        let result = self.games.lend(|session, others| borrow(PlayContext { session, settings, others, history }));
        if self.session().game().actions().len() != before {
            self.mark_helped_games();
            self.load_errors.clear();
            self.settings.change(Setting::PassedWelcome);
        }
        result
    }

    pub fn handle(&mut self, request: Request, clock: Clock) -> Vec<Outcome> {
        let games = self.history.records().len();
        let mut outcomes = self.answer(request, clock);
        outcomes.extend((self.history.records().len() > games).then(|| self.next_to_review()).flatten());
        outcomes
    }

    fn answer(&mut self, request: Request, clock: Clock) -> Vec<Outcome> {
        match request {
            Request::Command(command) => return self.obey(command, clock),
            Request::Confirmed(Confirmation::Leave(deal)) => return self.deal(&deal, clock),
            Request::Confirmed(Confirmation::NextLevel(kind)) => {
                self.settings.change(Setting::DealKind(kind));
                return self.obey(LibraryCommand::Deal(DealRequest::New), clock);
            }
            Request::Confirmed(Confirmation::Import(export)) => return self.import(*export, clock),
            Request::Confirmed(Confirmation::Reset) => self.reset(),
            Request::KeepVariation(variation) => self.variations.keep(*variation, &mut self.disk),
            Request::KeepDrill(sitting, mark) => self.drills.keep(*sitting, mark, clock, &mut self.disk),
            Request::KeepNote(key, note) => {
                self.notes.add(key, note, &self.history);
                self.disk.save(File::Notes, &self.notes);
                return self.next_to_review().into_iter().collect();
            }
            Request::KeepPuzzle(attempt) => self.puzzles.keep(&attempt, &mut self.disk),
            Request::EndGame => return self.end_game(self.active().slot(), clock).into_iter().collect(),
            Request::GiveHelp => {
                let (slot, shown) = (self.active().slot(), self.session().clone());
                let deal = DealId::of(shown.game());
                if let Some(session) = self.games.get_mut(slot).filter(|session| !session.is_ended()) {
                    *session = shown.with_help();
                }
                return self.give_help(deal);
            }
            Request::GiveHelpWith(deal) => return self.give_help(deal),
            Request::ListBestGames => return vec![Outcome::Rankable(Submission::best_of(&self.history))],
            Request::ListGamesToResend => return vec![Outcome::Rankable(Submission::worth_resending(&self.history))],
            Request::KeepRankings(file) => self.disk.save(File::Rankings, &file),
            Request::KeepAccount(file) => self.disk.save(File::Account, &file),
            Request::Saved { error: None } => self.disk.finish_batch(),
            Request::Saved { error: Some(cause) } => {
                self.disk.fail_batch(self.history.records());
                return vec![Outcome::Notify(News::SaveFailed(cause))];
            }
            Request::ResumeWrites => self.disk.retry(),
            Request::MayNotify(is_allowed) => {
                self.settings.change(Setting::Reminder(is_allowed));
                return (!is_allowed).then_some(Outcome::Report(News::ReminderIsBlocked)).into_iter().collect();
            }
            Request::RecoverFromPanic => {
                self.games.save_shown();
                return self.reconcile(clock);
            }
        }
        Vec::new()
    }

    fn obey(&mut self, command: LibraryCommand, clock: Clock) -> Vec<Outcome> {
        match command {
            LibraryCommand::Deal(deal) if self.games.get(deal.slot(self.active())).is_some_and(Session::can_go_on) => {
                vec![Outcome::Ask(Confirmation::Leave(deal))]
            }
            LibraryCommand::Deal(DealRequest::New) => {
                self.offer_level().map_or_else(|| self.deal(&DealRequest::New, clock), |offer| vec![offer])
            }
            LibraryCommand::Deal(deal) => self.deal(&deal, clock),
            LibraryCommand::Show(slot) => vec![self.show(self.active().moved_to(slot), false, clock)],
            LibraryCommand::PlayDaily(day) => self.play_daily(day.unwrap_or(Day::of_clock(clock)), clock),
            LibraryCommand::Recall(index) => self.recall(index, clock),
            LibraryCommand::ResumeVariation(index) => {
                self.variations.all().nth(index).cloned().map(Box::new).map(Outcome::Variation).into_iter().collect()
            }
            LibraryCommand::OpenDrill(rules) => {
                self.settings.change(Setting::PassedWelcome);
                self.open_drill(rules, clock)
            }
            LibraryCommand::OpenPuzzle(index) => {
                self.settings.change(Setting::PassedWelcome);
                self.puzzles.open(index).map(Box::new).map(Outcome::Puzzle).into_iter().collect()
            }
            LibraryCommand::Favour { deal, is_favourite } => {
                self.favourites.set(deal, is_favourite, clock.unix_ms);
                self.disk.save(File::Favourites, &self.favourites);
                Vec::new()
            }
            LibraryCommand::ToggleBookmark => {
                self.games.get_mut(self.active().slot()).into_iter().for_each(Session::toggle_bookmark);
                // The copy among the unfinished games would bring back one that was taken away.
                self.games.is_rearranged = true;
                Vec::new()
            }
            LibraryCommand::Export => vec![exported("json", self.export().write(), clock)],
            LibraryCommand::ExportSpreadsheet => {
                vec![exported("csv", Pieces::spreadsheet(self.history.records()), clock)]
            }
            LibraryCommand::Reset => vec![self.refusal_to_reset().unwrap_or(Outcome::Ask(Confirmation::Reset))],
            LibraryCommand::Change(setting) => {
                self.settings.change(setting);
                Vec::new()
            }
            LibraryCommand::DismissLoadErrors => {
                self.load_errors.clear();
                Vec::new()
            }
        }
    }

    /// Adds the time since the last event.
    pub fn count_time(&mut self, now_ms: f64) {
        self.games.add_time(self.stopwatch.read(now_ms));
    }

    /// The clock runs from the first move, while the game can be seen. The time is saved when it stops.
    pub fn keep_time(&mut self, is_watched: bool, now_ms: f64) {
        if is_watched && self.session().is_live() {
            self.stopwatch.start(now_ms);
        } else if self.stopwatch.stop() {
            self.games.save_shown();
        }
    }

    /// When the clock on the table next changes.
    pub fn wake_ms(&self) -> Option<f64> {
        self.stopwatch.next_second_ms(self.session().played_ms()).filter(|_| self.settings.is_on(Switch::Clock))
    }

    /// The writes to start now, if any.
    pub fn next_batch(&mut self) -> Option<Vec<Write>> {
        for (slot, session) in self.games.take_unsaved() {
            self.disk.save(File::Game(slot), session);
        }
        self.has_unfinished_file |= !self.games.aside().is_empty() || !self.variations.aside.is_empty();
        if (take(&mut self.games.is_rearranged) | take(&mut self.variations.is_rearranged)) && self.has_unfinished_file
        {
            self.disk.save(File::Unfinished, &Unfinished::of(&self.games, &self.variations));
        }
        if (self.active(), &self.settings) != (self.saved_settings.active, &self.saved_settings.settings) {
            self.saved_settings = self.settings_file();
            self.disk.save(File::Settings, &self.saved_settings);
        }
        self.disk.next_batch()
    }

    /// Records the game in `slot`, if it is committed and has not been recorded.
    fn end_game(&mut self, slot: Slot, clock: Clock) -> Option<Outcome> {
        let record = Arc::new(self.games.get_mut(slot)?.end(clock)?);
        self.games.is_rearranged = true;
        self.history.add(&record).then(|| self.disk.append_to_history(Arc::clone(&record)))?;
        Submission::of(&record).map(|game| Outcome::Rankable(vec![game]))
    }

    fn give_help(&mut self, deal: DealId) -> Vec<Outcome> {
        let deal = deal.laid_out();
        self.learn_of_help([deal.clone()]);
        // Said of a game that is over, the cost would seem to be that game's.
        let marks_a_game = self.games.all().any(|game| !game.is_ended() && game.is_helped() && game.lies_as(&deal));
        let is_first = marks_a_game && !self.settings.was_warned_of_help;
        self.settings.was_warned_of_help |= is_first;
        self.settings.change(Setting::PassedWelcome);
        is_first.then_some(Outcome::FirstHelp).into_iter().collect()
    }

    /// Learns of `deals`, and of all that the history and the games know, so that no one file's loss forgets any help.
    fn learn_of_help(&mut self, deals: impl IntoIterator<Item = DealId>) {
        let recorded = self.history.records().iter().filter(|record| record.helped);
        let recorded = recorded.map(|record| DealId::new(record.rules, &record.deal));
        let in_play = self.games.all().filter(|game| game.is_helped()).map(|game| DealId::of(game.game()));
        let known = self.helped.deals.len();
        self.helped.deals.extend(recorded.chain(in_play).chain(deals).map(DealId::laid_out));
        if self.helped.deals.len() > known {
            self.disk.save(File::HelpedDeals, &self.helped);
        }
        self.mark_helped_games();
    }

    fn mark_helped_games(&mut self) {
        self.games.change(|session| self.helped.marked(session));
    }

    /// A game whose record was written just before a kill is over, whatever its own file says. So is one that is won.
    fn reconcile(&mut self, clock: Clock) -> Vec<Outcome> {
        self.games.change(|session| {
            let may_be_recorded = !session.is_ended() && !session.ended_elsewhere;
            may_be_recorded.then(|| self.history.ending_of(session)).flatten().map(|(_, ended)| ended)
        });
        let won = self.games.slots().filter(|(_, session)| session.is_live() && session.game().figures().won);
        let won: Vec<Slot> = won.map(|(slot, _)| slot).collect();
        won.into_iter().filter_map(|slot| self.end_game(slot, clock)).collect()
    }

    fn refusal_to_reset(&self) -> Option<Outcome> {
        let file = [File::History, File::SpareHistory].into_iter().find(|&file| self.disk.is_left_alone(file))?;
        Some(Outcome::Tell(News::CannotReset { file: file.name().name }))
    }

    fn reset(&mut self) {
        (self.history, self.notes) = Default::default();
        self.disk.save(File::Notes, &self.notes);
        self.disk.replace_history(&[]);
    }

    fn settings_file(&self) -> SettingsFile {
        SettingsFile { active: self.active(), settings: self.settings.clone() }
    }
}

fn exported(extension: &str, content: Pieces, clock: Clock) -> Outcome {
    Outcome::Exported { name: format!("forty-thieves-{}.{extension}", Day::of_clock(clock).date()), content }
}
