//! An app as small as one can be: it sends events, keeps the screen, and writes to a disk in memory.

pub mod disk;
pub mod games;
mod player;
mod reading;

use std::collections::VecDeque;

use forty_thieves_table::{
    App, Clock, Effect, Emphasis, Environment, Event, HttpRequest, HttpResponse, Publisher, Reminder, Screen, Update,
};

use self::disk::Disk;
pub use self::player::Style;
pub use self::reading::{art, card_of, centre};

/// 15 January 2027, 08:00 UTC.
pub const START_MS: i64 = 1_800_000_000_000;
pub const DAY_MS: i64 = 86_400_000;
pub const SERVER: &str = "https://rankings.example.org";

/// The quick figure, or the long one under `./run soak`.
pub fn rounds(quick: usize, long: usize) -> usize {
    if std::env::var_os("FORTY_THIEVES_SOAK").is_some() { long } else { quick }
}

pub struct Phone {
    pub app: Box<App>,
    pub screen: Screen,
    pub disk: Disk,
    pub clock: Clock,
    pub environment: Environment,
    pub wake_ms: Option<f64>,
    /// Whether the last update asked for a frame.
    pub redraw: bool,
    pub requests: VecDeque<HttpRequest>,
    pub owes_thought: bool,
    pub reminder: Option<Reminder>,
    /// Those that the harness does not carry out.
    pub effects: Vec<Effect>,
    /// Of those that have crossed the seam to be saved.
    pub largest_piece: usize,
    address: &'static str,
}

impl Phone {
    /// At its first launch, with the welcome skipped.
    pub fn new() -> Self {
        let mut phone = Self::unwelcomed();
        phone.press("Skip");
        phone
    }

    pub fn unwelcomed() -> Self {
        Self::with(Disk::default())
    }

    pub fn with(disk: Disk) -> Self {
        let clock = Clock { uptime_ms: 1000.0, unix_ms: START_MS, utc_offset_seconds: 0 };
        Self::launch(disk, clock, Environment::default(), "")
    }

    /// Built with a rankings server's address.
    pub fn connected(self) -> Self {
        Self::launch(self.disk, self.clock, self.environment, SERVER)
    }

    pub fn dealt(number: &str, rules: &str) -> Self {
        let mut phone = Self::unwelcomed();
        phone.deal(number, rules);
        phone
    }

    fn launch(disk: Disk, clock: Clock, environment: Environment, address: &'static str) -> Self {
        let publisher = Publisher { rankings: address.into(), contact: "ali@example.org".into() };
        let mut app = Box::new(App::open(disk.read(), &publisher, 40, clock));
        let mut update = app.send(Event::Configured { environment }, clock);
        let screen = update.screen.take().expect("the first update has a screen");
        let (requests, effects) = (VecDeque::new(), Vec::new());
        let wake_ms = update.wake_in_ms.map(|wait_ms| clock.uptime_ms + wait_ms);
        let (redraw, owes_thought) = (true, false);
        let mut phone = Self {
            app,
            screen,
            disk,
            clock,
            environment,
            wake_ms,
            redraw,
            requests,
            owes_thought,
            effects,
            reminder: None,
            largest_piece: 0,
            address,
        };
        phone.carry_out(update.effects);
        phone
    }

    /// A new process on the same disk. The old one is told nothing.
    pub fn kill(&mut self) {
        let disk = Disk { files: std::mem::take(&mut self.disk.files), ..Disk::default() };
        let clock =
            Clock { uptime_ms: self.clock.uptime_ms + 1000.0, unix_ms: self.clock.unix_ms + 1000, ..self.clock };
        *self = Self::launch(disk, clock, self.environment, self.address);
    }

    pub fn send(&mut self, event: Event) {
        let update = self.app.send(event, self.clock);
        self.apply(update);
    }

    pub fn apply(&mut self, update: Update) {
        if let Some(screen) = update.screen {
            assert!(
                !screen.notice.as_ref().is_some_and(|notice| notice.text.contains("went wrong")),
                "the core panicked"
            );
            let buttons = screen.panel.as_ref().map_or(&[][..], |panel| &panel.buttons);
            let main_buttons = buttons.iter().filter(|button| button.emphasis == Emphasis::Primary).count();
            assert!(buttons.len() <= 3 && main_buttons <= 1, "a crowded panel: {buttons:?}");
            for (index, control) in
                screen.controls.iter().enumerate().filter(|(_, it)| it.frame.width * it.frame.height > 0.0)
            {
                let under = screen.controls[..index].iter().find(|other| other.frame == control.frame);
                assert!(under.is_none(), "{} lies on {under:?}", control.button.label);
            }
            self.screen = screen;
        }
        self.wake_ms = update.wake_in_ms.map(|wait_ms| self.clock.uptime_ms + wait_ms);
        self.carry_out(update.effects);
        self.redraw = update.redraw;
    }

    fn carry_out(&mut self, effects: Vec<Effect>) {
        for effect in effects {
            match effect {
                Effect::Save { mut writes } => {
                    for write in &mut writes {
                        self.largest_piece = self.largest_piece.max(write.bytes.len());
                        for piece in self.app.rest_of(&write.file.name).into_iter().flatten() {
                            self.largest_piece = self.largest_piece.max(piece.len());
                            write.bytes.extend(piece);
                        }
                    }
                    let error = self.disk.write(writes).err();
                    self.send(Event::Saved { error });
                }
                Effect::Fetch { request } => self.requests.push_back(request),
                Effect::Remind { reminder } => self.reminder = reminder,
                Effect::Think => self.owes_thought = true,
                other => self.effects.push(other),
            }
        }
    }

    pub fn configure(&mut self, change: impl FnOnce(&mut Environment)) {
        change(&mut self.environment);
        self.send(Event::Configured { environment: self.environment });
    }

    pub fn resize(&mut self, width: f32, height: f32) {
        self.configure(|window| (window.width, window.height) = (width, height));
    }

    /// Lets time pass, waking the app whenever it has asked.
    pub fn pass(&mut self, milliseconds: f64) {
        let until_ms = self.clock.uptime_ms + milliseconds;
        while let Some(at_ms) = self.wake_ms.filter(|&at_ms| at_ms <= until_ms) {
            self.set_time(at_ms);
            self.send(Event::Woke);
        }
        self.set_time(until_ms);
    }

    fn set_time(&mut self, uptime_ms: f64) {
        self.clock.unix_ms += (uptime_ms - self.clock.uptime_ms) as i64;
        self.clock.uptime_ms = uptime_ms;
    }

    /// Runs the search to its end.
    pub fn think(&mut self) {
        self.think_until(|_| false);
    }

    pub fn think_until(&mut self, is_enough: impl Fn(&Self) -> bool) {
        while !is_enough(self) && std::mem::take(&mut self.owes_thought) {
            self.app.thinker().think();
            self.send(Event::Thought);
        }
    }

    /// Answers the oldest request, and returns it. A status of 0 is no response.
    pub fn reply(&mut self, status: i32, body: &str) -> HttpRequest {
        let request = self.requests.pop_front().expect("a request is out");
        let response = (status != 0).then(|| HttpResponse { status, body: body.into(), retry_after: None });
        self.send(Event::Fetched { id: request.id, response });
        request
    }
}
