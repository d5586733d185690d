//! All that is kept on the device: games in progress, the history and the settings. `docs/storage.md` has the files.

mod assisted;
mod dealer;
mod disk;
mod export;
mod format;
mod games;
mod gestures;
mod history;
mod history_reader;
mod loader;
mod merge;
mod pieces;
mod rankings_files;
mod record;
mod saved_game;
mod session;
mod settings;
mod slot;
mod statistics;
mod stopwatch;
#[cfg(test)]
mod tests;

use std::sync::Arc;

use forty_thieves_rules::{Deal, DealNumber, RuleSet};

use self::assisted::AssistedDeals;
pub use self::dealer::DealRequest;
use self::dealer::{Dealer, daily_deal};
use self::disk::{Disk, File};
pub use self::disk::{Write, file_names};
use self::export::Export;
pub use self::export::{Import, ImportError, Importer};
use self::games::Games;
pub use self::history::History;
use self::loader::Loaded;
pub use self::loader::{LoadCause, LoadError, Loader, READ_LIMIT};
pub use self::merge::Merged;
pub use self::pieces::Pieces;
pub use self::rankings_files::{Account, AccountFile, RankingsFile, ServerChoice, Submission};
pub use self::record::{Origin, Record, Standing};
pub use self::session::Session;
use self::settings::SettingsFile;
pub use self::settings::{DealKind, Seat, Setting, Settings, Switch};
pub use self::slot::Slot;
pub use self::statistics::{Average, Statistics, Tally, daily_streak, days_won};
use self::stopwatch::Stopwatch;
use crate::calendar::Day;
use crate::seam::Clock;

#[derive(Debug)]
pub enum Request {
    /// Asks first, if it would end a committed game.
    Deal(DealRequest),
    LeaveAndDeal(DealRequest),
    Show(Slot),
    EndGame,
    /// The solver is about to speak about the game on the table.
    GiveHelp,
    Change(Setting),
    Share,
    AskToReset,
    Reset,
    Export,
    Import(Import),
    DismissLoadErrors,
    /// For a player who has just signed in.
    ListBestGames,
    KeepRankings(RankingsFile),
    KeepAccount(AccountFile),
    /// The answer to the last batch of writes.
    Saved(Result<(), String>),
    RetrySave,
    /// Whatever a panic may have interrupted.
    SaveAgain,
}

#[derive(Debug)]
pub enum Outcome {
    MustLeave(DealRequest),
    BadDeal,
    /// The game on the table is a new one, or another of the player's.
    Seated {
        rules: RuleSet,
        deal: Deal,
        is_new: bool,
    },
    Rankable(Vec<Submission>),
    Share(DealNumber, RuleSet),
    MustConfirmReset,
    /// The games in this file could not be erased.
    CannotReset {
        file: String,
    },
    Exported {
        name: String,
        content: Pieces,
    },
    Imported(Result<Merged, ImportError>),
    SaveFailed(String),
}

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
    games: Games,
    history: History,
    assisted: AssistedDeals,
    load_errors: Vec<LoadError>,
    dealer: Dealer,
    stopwatch: Stopwatch,
    disk: Disk,
}

impl Library {
    pub fn open(loader: Loader, seed: u64, clock: Clock) -> Opened {
        let Loaded { settings, sessions, damaged_games, history, assisted, rankings, account, mut disk, errors } =
            loader.finish(clock.unix_ms);
        let SettingsFile { seat, mut settings } = settings;
        let mut dealer = Dealer::new(seed);
        let games = Games::new(seat, sessions, |slot| {
            let deal = dealer.next(settings.deal_kind, &mut settings.next_winnable);
            let session = dealer.begin(slot.rules(), deal, clock.unix_ms);
            // A deal that is being judged must still be there after a kill.
            disk.save(File::Game(slot), &session.saved());
            if session.origin() == Origin::Winnable {
                disk.save(File::Settings, &SettingsFile { seat, settings: settings.clone() });
            }
            session
        });
        let stopwatch = Stopwatch::default();
        let mut library = Self { settings, games, history, assisted, load_errors: errors, dealer, stopwatch, disk };
        let on_table = library.seat().slot();
        for slot in damaged_games.into_iter().filter(|&slot| slot != on_table) {
            let today = Day::of_clock(clock);
            let deal = if slot == Slot::Daily { daily_deal(today) } else { library.next_deal() };
            library.begin(slot, deal, clock);
        }
        library.learn_assisted_deals(Session::make_practice);
        let outcomes = library.reconcile(clock);
        Opened { library, rankings, account, outcomes }
    }

    pub fn settings(&self) -> &Settings {
        &self.settings
    }

    pub fn seat(&self) -> Seat {
        self.games.seat()
    }

    /// The player's game that is on the table, or that waits under a lesson or a replay.
    pub fn session(&self) -> &Session {
        self.games.shown()
    }

    pub fn session_in(&self, slot: Slot) -> Option<&Session> {
        self.games.get(slot)
    }

    pub fn history(&self) -> &History {
        &self.history
    }

    pub fn statistics(&self, rules: RuleSet) -> Statistics {
        Statistics::of(&self.history, &self.games, rules)
    }

    pub fn average_score(&self) -> Option<Average> {
        Average::of(&self.history, &self.games)
    }

    pub fn load_errors(&self) -> &[LoadError] {
        &self.load_errors
    }

    /// Lends the game on the table, and saves whatever is played in it.
    pub fn lend_session<T>(&mut self, borrow: impl FnOnce(&mut Session, &Settings) -> T) -> T {
        let before = self.session().game().actions().len();
        let result = borrow(self.games.shown_mut(), &self.settings);
        if self.session().game().actions().len() != before {
            self.save_game(self.seat().slot());
            self.load_errors.clear();
            self.change(Setting::PassedWelcome);
        }
        result
    }

    pub fn handle(&mut self, request: Request, clock: Clock) -> Vec<Outcome> {
        match request {
            Request::Deal(deal) if self.games.get(deal.slot(self.seat())).is_some_and(Session::is_live) => {
                return vec![Outcome::MustLeave(deal)];
            }
            Request::Deal(deal) | Request::LeaveAndDeal(deal) => return self.deal(&deal, clock),
            Request::Show(slot) => return vec![self.show(self.seat().moved_to(slot), false, clock)],
            Request::EndGame => return self.end_game(self.seat().slot(), clock).into_iter().collect(),
            Request::Share => {
                let game = self.session().game();
                return game.deal().number().map(|number| Outcome::Share(number, game.rules())).into_iter().collect();
            }
            Request::AskToReset => return vec![self.refusal_to_reset().unwrap_or(Outcome::MustConfirmReset)],
            Request::Export => return vec![self.export(Day::of_clock(clock))],
            Request::Import(Import(Ok(export))) => return self.import(*export, clock),
            Request::Import(Import(Err(error))) => return vec![Outcome::Imported(Err(error))],
            Request::ListBestGames => return vec![Outcome::Rankable(best_games(&self.history))],
            Request::Saved(Err(cause)) => {
                self.disk.fail_batch(self.history.records());
                return vec![Outcome::SaveFailed(cause)];
            }
            Request::SaveAgain => {
                self.save_game(self.seat().slot());
                return self.reconcile(clock);
            }
            Request::Saved(Ok(())) => self.disk.finish_batch(),
            Request::GiveHelp => self.give_help(),
            Request::Change(setting) => self.change(setting),
            Request::Reset => self.reset(),
            Request::DismissLoadErrors => self.load_errors.clear(),
            Request::KeepRankings(file) => self.disk.save(File::Rankings, &file),
            Request::KeepAccount(file) => self.disk.save(File::Account, &file),
            Request::RetrySave => self.disk.retry(),
        }
        Vec::new()
    }

    /// Adds the time since the last event. That is not worth a write of its own: it goes with the next one.
    pub fn count_time(&mut self, now_ms: f64) {
        self.games.shown_mut().add_time(self.stopwatch.read(now_ms));
    }

    /// The clock runs from the first move, while the game can be seen. The time is saved when it stops.
    pub fn keep_time(&mut self, is_watched: bool, now_ms: f64) {
        if is_watched && self.session().is_live() {
            self.stopwatch.start(now_ms);
        } else if self.stopwatch.stop() {
            self.save_game(self.seat().slot());
        }
    }

    /// When the clock on the table next changes.
    pub fn wake_ms(&self) -> Option<f64> {
        self.stopwatch.next_second_ms(self.session().played_ms()).filter(|_| self.settings.is_on(Switch::Clock))
    }

    /// The writes to start now, if any.
    pub fn next_batch(&mut self) -> Option<Vec<Write>> {
        self.disk.next_batch()
    }

    fn deal(&mut self, request: &DealRequest, clock: Clock) -> Vec<Outcome> {
        let deal = match request {
            DealRequest::New => self.next_deal(),
            DealRequest::Restart => (self.session().game().deal().clone(), self.session().origin()),
            DealRequest::Daily(day) => daily_deal(*day),
            DealRequest::Chosen { deal, .. } => match deal.parse() {
                Ok(deal) => (deal, Origin::Chosen),
                Err(_) => return vec![Outcome::BadDeal],
            },
        };
        let slot = request.slot(self.seat());
        let rankable = self.end_game(slot, clock);
        self.begin(slot, deal, clock);
        rankable.into_iter().chain([self.show(self.seat().moved_to(slot), true, clock)]).collect()
    }

    fn next_deal(&mut self) -> (Deal, Origin) {
        let (deal, origin) = self.dealer.next(self.settings.deal_kind, &mut self.settings.next_winnable);
        if origin == Origin::Winnable {
            self.save_settings();
        }
        (deal, origin)
    }

    fn begin(&mut self, slot: Slot, deal: (Deal, Origin), clock: Clock) {
        let mut session = self.dealer.begin(slot.rules(), deal, clock.unix_ms);
        if self.assisted.contains(session.game().deal()) {
            session.make_practice();
        }
        self.games.put(slot, session);
        self.save_game(slot);
    }

    /// A rule set that has had no game yet gets one of the kind that the menu shows.
    fn show(&mut self, mut seat: Seat, is_new: bool, clock: Clock) -> Outcome {
        seat.on_daily &= self.games.get(Slot::Daily).is_some();
        if self.games.get(seat.slot()).is_none() {
            let deal = self.next_deal();
            self.begin(seat.slot(), deal, clock);
        }
        if seat != self.seat() {
            self.save_game(self.seat().slot());
            self.games.show(seat);
            self.save_settings();
        }
        self.change(Setting::PassedWelcome);
        let game = self.session().game();
        Outcome::Seated { rules: game.rules(), deal: game.deal().clone(), is_new }
    }

    /// Records the game in `slot`, if it is committed and has not been recorded.
    fn end_game(&mut self, slot: Slot, clock: Clock) -> Option<Outcome> {
        let record = Arc::new(self.games.get_mut(slot)?.end(clock)?);
        self.history.add(Arc::clone(&record));
        self.disk.append_to_history(Arc::clone(&record));
        self.save_game(slot);
        Submission::of(&record).map(|game| Outcome::Rankable(vec![game]))
    }

    fn give_help(&mut self) {
        if self.assisted.add([&self.session().game().deal().to_string()]) {
            self.disk.save(File::Assisted, &self.assisted);
        }
        self.mark_assisted_games(Session::receive_help);
        self.change(Setting::PassedWelcome);
    }

    /// Whatever the history or a game knows of help is kept, even if the list of deals has been lost.
    fn learn_assisted_deals(&mut self, mark: fn(&mut Session)) {
        let recorded = self.history.records().iter().filter(|record| record.is_assisted());
        let mut has_grown = self.assisted.add(recorded.map(|record| &record.deal));
        self.mark_assisted_games(mark);
        for (_, session) in self.games.iter().filter(|(_, session)| session.is_assisted()) {
            has_grown |= self.assisted.add([&session.game().deal().to_string()]);
        }
        if has_grown {
            self.mark_assisted_games(Session::receive_help);
            self.disk.save(File::Assisted, &self.assisted);
        }
    }

    /// Help with a deal is help with every open game of it, under either rule set.
    fn mark_assisted_games(&mut self, mark: fn(&mut Session)) {
        let assisted = |session: &Session| self.assisted.contains(session.game().deal());
        let slots =
            self.games.slots_where(|session| !session.is_ended() && !session.is_assisted() && assisted(session));
        for slot in slots {
            self.games.get_mut(slot).map(mark);
            self.save_game(slot);
        }
    }

    /// A game whose record was written just before a kill is over, whatever its own file says.
    fn reconcile(&mut self, clock: Clock) -> Vec<Outcome> {
        let mut outcomes = Vec::new();
        for slot in self.games.slots_where(|_| true) {
            let Some(session) = self.games.get_mut(slot) else { continue };
            if let Some(record) = self.history.find(session.id()) {
                let was_ended = session.is_ended();
                session.end_as(record);
                if !was_ended {
                    self.save_game(slot);
                }
            } else if session.game().figures().won {
                outcomes.extend(self.end_game(slot, clock));
            }
        }
        outcomes
    }

    fn refusal_to_reset(&self) -> Option<Outcome> {
        let file = [File::History, File::SpareHistory].into_iter().find(|&file| self.disk.is_left_alone(file))?;
        Some(Outcome::CannotReset { file: file.name().name })
    }

    fn reset(&mut self) {
        self.history = History::default();
        self.disk.replace_history(&[]);
        for slot in self.games.slots_where(|session| session.counted().is_some()) {
            self.games.get_mut(slot).map(Session::uncount);
            self.save_game(slot);
        }
    }

    fn export(&self, today: Day) -> Outcome {
        let content = export::write(&self.settings_file(), &self.games, self.assisted.deals(), self.history.records());
        Outcome::Exported { name: format!("forty-thieves-{}.json", today.date()), content }
    }

    fn import(&mut self, export: Export, clock: Clock) -> Vec<Outcome> {
        let Export { settings: SettingsFile { seat, settings }, mut games, assisted, history } = export;
        // Version 1 did not mark a game whose deal had been helped before it began.
        let was_helped = |session: &&mut Session| assisted.contains(&session.game().deal().to_string());
        games.values_mut().filter(was_helped).for_each(Session::make_practice);
        let merged = merge::merge(&mut self.games, &mut self.history, games, history);
        if merged.new_games > 0 {
            self.disk.replace_history(self.history.records());
        }
        if self.assisted.add(&assisted) {
            self.disk.save(File::Assisted, &self.assisted);
        }
        self.settings = settings;
        let mut outcomes = self.reconcile(clock);
        self.learn_assisted_deals(Session::receive_help);
        self.show(seat, false, clock);
        self.save_settings();
        for slot in self.games.slots_where(|_| true) {
            self.save_game(slot);
        }
        outcomes.push(Outcome::Imported(Ok(merged)));
        outcomes
    }

    fn change(&mut self, setting: Setting) {
        let before = self.settings.clone();
        self.settings.change(setting);
        if self.settings != before {
            self.save_settings();
        }
    }

    fn settings_file(&self) -> SettingsFile {
        SettingsFile { seat: self.seat(), settings: self.settings.clone() }
    }

    fn save_settings(&mut self) {
        self.disk.save(File::Settings, &self.settings_file());
    }

    fn save_game(&mut self, slot: Slot) {
        if let Some(session) = self.games.get(slot) {
            self.disk.save(File::Game(slot), &session.saved());
        }
    }
}

/// Both leaderboards, and the daily deals, which have rankings of their own.
fn best_games(history: &History) -> Vec<Submission> {
    let leaders = RuleSet::ALL.into_iter().flat_map(|rules| history.leaders(rules));
    let dailies = history.records().iter().rev().filter(|record| matches!(record.origin, Origin::Daily(_)));
    leaders.chain(dailies.map(AsRef::as_ref)).filter_map(Submission::of).collect()
}
