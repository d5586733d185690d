//! The parts, and the way of an event through them. The app itself only routes.

mod keys;
mod outbox;
mod reminders;
mod routes;
#[cfg(test)]
mod tests;

use std::panic::{AssertUnwindSafe, catch_unwind};

use self::outbox::Outbox;
use self::reminders::{Reminders, Schedule};
use self::routes::{Request, outcomes};
use crate::analysis::{Analysis, Thinker};
use crate::board::Board;
use crate::calendar::Day;
use crate::library::{self, Columns, Import, Library, LibraryCommand, Loader, Opened, Pieces, Setting};
use crate::mode::{self, Input, Modes, Table};
use crate::navigation::{self, Navigation, PageCommand};
use crate::rankings::{self, Rankings};
use crate::seam::{Clock, Effect, Environment, Event, Frame, Gesture, Picture, Publisher, Update};
use crate::view::{self, Presenter, State};

/// The whole app, but for its pixels and its input and output.
#[derive(Debug)]
pub struct App {
    /// None until the window is known.
    board: Option<Board>,
    modes: Modes,
    library: Library,
    navigation: Navigation,
    analysis: Analysis,
    rankings: Rankings,
    presenter: Presenter,
    outbox: Outbox,
    reminders: Reminders,
    is_visible: bool,
}

/// What an event may have changed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Reach {
    Nothing,
    Words,
    /// A drag sends an event for every frame, and moves nothing but its card.
    Cards,
    Everything,
}

impl App {
    /// There is no screen until [`Event::Configured`] has come.
    pub fn open(loader: Loader, publisher: &Publisher, seed: i64, clock: Clock) -> Self {
        let seed = (seed ^ clock.unix_ms).cast_unsigned();
        let Opened { library, rankings, account, outcomes: opening } = Library::open(loader, seed, clock);
        let mut app = Self {
            board: None,
            modes: Modes::new(library.session()),
            library,
            navigation: Navigation::default(),
            analysis: Analysis::default(),
            rankings: Rankings::new(&publisher.rankings, rankings, account, seed),
            presenter: Presenter::new(&publisher.contact),
            outbox: Outbox::default(),
            reminders: Reminders::default(),
            is_visible: true,
        };
        app.run(onward(opening, outcomes::of_library), clock);
        app
    }

    /// A panic inside it is caught, and the table is laid again from the game.
    pub fn send(&mut self, event: Event, clock: Clock) -> Update {
        let reach = self.reach_of(&event);
        let window = if let Event::Configured { environment } = event { Some(environment) } else { None };
        if matches!(event, Event::Shown | Event::Localised { .. }) {
            self.reminders.renew();
        }
        self.is_visible = event == Event::Shown || (self.is_visible && event != Event::Hidden);
        self.guarded(clock, |app| {
            let requests = routes::event(event, app.navigation.covers_table(), app.library.active().rules);
            app.update(requests, window, reach, clock)
        })
    }

    /// The answer to [`Effect::Import`].
    pub fn finish_import(&mut self, import: Import, clock: Clock) -> Update {
        self.guarded(clock, |app| app.update(routes::import(import, false), None, Reach::Everything, clock))
    }

    /// A file that another app has sent. Nothing changes unless the player agrees.
    pub fn offer_import(&mut self, import: Import, clock: Clock) -> Update {
        self.guarded(clock, |app| app.update(routes::import(import, true), None, Reach::Everything, clock))
    }

    /// Gives the app a fresh start after a panic, with its games as they were.
    pub fn recover(&mut self, clock: Clock) -> Update {
        self.presenter.forget_screen();
        self.update(routes::recovery(), None, Reach::Everything, clock)
    }

    /// What follows the bytes of the file with this name in the latest [`Effect::Save`] or [`Effect::Export`].
    pub fn rest_of(&mut self, name: &str) -> Option<Pieces> {
        self.outbox.rest_of(name)
    }

    /// What answers [`Effect::Think`].
    pub fn thinker(&self) -> Thinker {
        self.analysis.thinker()
    }

    /// The table at a time on the clock of [`Clock::uptime_ms`].
    pub fn frame(&self, now_ms: f64) -> Frame {
        let table = self.table();
        let suggestion = table.suggestion.or(self.analysis.state().hinted());
        self.board.as_ref().map(|board| board.frame(&table, suggestion, now_ms)).unwrap_or_default()
    }

    /// The art of a sprite, for the current [`Screen::art_version`](crate::Screen::art_version).
    pub fn picture(&self, id: i32) -> Picture {
        self.board.as_ref().map(|board| board.picture(id)).unwrap_or_default()
    }

    /// The game on the table as JSON, for bug reports: what `forty-thieves replay --json` prints, its deal and its rules.
    pub fn describe(&self) -> String {
        let game = self.table().game;
        let mut state = serde_json::json!(game.snapshot());
        state["deal"] = game.deal().to_string().into();
        state["rules"] = game.rules().to_string().into();
        state.to_string()
    }

    fn table(&self) -> Table<'_> {
        self.modes.table(self.library.session(), self.library.settings())
    }

    fn guarded(&mut self, clock: Clock, work: impl FnOnce(&mut Self) -> Update) -> Update {
        catch_unwind(AssertUnwindSafe(|| work(self))).unwrap_or_else(|_| self.recover(clock))
    }

    fn reach_of(&self, event: &Event) -> Reach {
        let Some(board) = &self.board else { return Reach::Everything };
        match event {
            Event::Touched { gesture: Gesture::Drag { .. } } if board.is_dragging() => Reach::Cards,
            Event::Saved { error: None } => Reach::Nothing,
            _ if board.is_touched() => Reach::Everything,
            Event::Woke if self.modes.wake_ms().is_none() => Reach::Words,
            Event::Saved { .. } | Event::Exported { .. } | Event::Fetched { .. } | Event::Hidden => Reach::Words,
            _ => Reach::Everything,
        }
    }

    fn update(&mut self, requests: Vec<Request>, window: Option<Environment>, reach: Reach, clock: Clock) -> Update {
        let (now_ms, today) = (clock.uptime_ms, Day::of_clock(clock));
        self.library.count_time(now_ms);
        self.run(requests, clock);
        let ranking = self.navigation.open_ranking();
        self.run(vec![Request::Rankings(rankings::Request::Watch { ranking, today })], clock);
        let is_watched = self.is_visible && self.navigation.pages().is_empty() && self.modes.is_playing();
        self.library.keep_time(is_watched, now_ms);
        let moves_cards = matches!(reach, Reach::Cards | Reach::Everything);
        if moves_cards {
            self.settle_board(window, now_ms);
        }

        let table = self.table();
        let screen = self.board.as_ref().filter(|_| matches!(reach, Reach::Words | Reach::Everything)).map(|board| {
            let Self { library, navigation, analysis, rankings, .. } = &*self;
            let (analysis, prospect) = (analysis.state(), analysis.prospect());
            let state = State { table, board, library, navigation, analysis, prospect, rankings, today };
            self.presenter.screen(&state)
        });
        let wakes = [
            self.board.as_ref().and_then(|board| board.wake_ms(&table)),
            self.modes.wake_ms(),
            self.library.wake_ms(),
            // A page may show the date.
            (self.is_visible && !self.navigation.pages().is_empty()).then(|| now_ms + Day::ms_until_next(clock)),
            self.rankings.wake_ms().filter(|_| self.is_visible),
        ];
        let wake_in_ms = wakes.into_iter().flatten().reduce(f64::min).map(|at_ms| (at_ms - now_ms).max(1.0));
        let screen = screen.and_then(|screen| self.presenter.if_changed(screen));
        if self.reminders.follow(&self.library, today) {
            let worded = |Schedule { days, minute_of_day }| self.presenter.reminder(&days, minute_of_day);
            self.outbox.push(Effect::Remind { reminder: self.reminders.schedule(&self.library).map(worded) });
        }
        // Last of all: a batch that a panic kept from the app would never be answered, and none would follow it.
        if let Some(batch) = self.library.next_batch() {
            self.outbox.save(batch);
        }
        Update { screen, effects: self.outbox.take(), redraw: moves_cards, wake_in_ms }
    }

    fn settle_board(&mut self, window: Option<Environment>, now_ms: f64) {
        let table = self.modes.table(self.library.session(), self.library.settings());
        let preferences = self.library.settings().for_board(
            table.game.rules(),
            table.puzzle().is_some(),
            self.presenter.rank_letters(),
        );
        if let (None, Some(window)) = (&self.board, window) {
            self.board =
                Some(Board::new(window, preferences, table.game.position(), table.game.actions().is_empty(), now_ms));
        }
        if let Some(board) = &mut self.board {
            board.settle(window.unwrap_or(board.environment()), preferences, &table, now_ms);
        }
    }

    /// All that follows from one request is done before the next.
    fn run(&mut self, requests: Vec<Request>, clock: Clock) {
        for request in requests {
            let next = self.route(request, clock);
            #[cfg(test)]
            tests::burn_fuse();
            self.run(next, clock);
        }
    }

    /// Hands a request to its part, with only what that part may touch.
    fn route(&mut self, request: Request, clock: Clock) -> Vec<Request> {
        let Self { board, modes, library, navigation, analysis, rankings, presenter, outbox, .. } = self;
        let now_ms = clock.uptime_ms;
        match request {
            Request::Command(command, texts) if modes.allows(&command) => return routes::command(command, texts),
            Request::LeaveMode if !modes.is_playing() => {
                return vec![Request::Library(library::Request::Command(LibraryCommand::Show(
                    library.active().slot(),
                )))];
            }
            Request::PassOffer => {
                let is_offered = |board: &Board| {
                    view::offers_two_rows(&modes.table(library.session(), library.settings()), board.layout(), library)
                };
                if library.settings().columns.is_none()
                    && !navigation.covers_table()
                    && board.as_ref().is_some_and(is_offered)
                {
                    let keep = LibraryCommand::Change(Setting::Columns(Columns::TenAcross));
                    return vec![Request::Library(library::Request::Command(keep))];
                }
            }
            Request::Board(request) => {
                let table = modes.table(library.session(), library.settings());
                let answers = board.as_mut().map(|board| board.handle(request, &table, now_ms));
                return onward(answers.unwrap_or_default(), outcomes::of_board);
            }
            Request::Mode(mut request) => {
                if let mode::Request::Input(Input::Intent(intent)) = request
                    && let Some(step) = analysis.step_meant_by(intent)
                {
                    request = mode::Request::Input(Input::Hinted(step));
                }
                let answers = library.lend(|context| modes.handle(request, context, now_ms));
                return onward(answers, outcomes::of_mode);
            }
            Request::Library(request) => return onward(library.handle(request, clock), outcomes::of_library),
            Request::Navigation(navigation::Request::Command(PageCommand::Back))
                if !navigation.covers_table() && modes.up().is_some() =>
            {
                return modes.up().map(|up| routes::command(up.into(), Vec::new())).unwrap_or_default();
            }
            Request::Navigation(request) => return onward(navigation.handle(request), outcomes::of_navigation),
            Request::Analysis(request) => {
                let table = modes.table(library.session(), library.settings());
                return onward(analysis.handle(request, table.subject()), outcomes::of_analysis);
            }
            Request::Rankings(request) => return onward(rankings.handle(request, now_ms), outcomes::of_rankings),
            Request::Localise(localisation) => presenter.localise(&localisation),
            Request::Effect(effect) => outbox.push(effect),
            Request::Signal(cue) => outbox.signal(cue, library.settings()),
            Request::Share(shared) => {
                if let Some(text) = presenter.share_text(shared, library, rankings, Day::of_clock(clock)) {
                    outbox.push(Effect::Share { text });
                }
            }
            Request::Export(name, content) => outbox.export(name, content),
            Request::Command(..) | Request::LeaveMode => {}
        }
        Vec::new()
    }
}

fn onward<T>(outcomes: impl IntoIterator<Item = T>, route: fn(T) -> Vec<Request>) -> Vec<Request> {
    outcomes.into_iter().flat_map(route).collect()
}
