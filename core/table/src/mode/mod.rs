//! What is on the table: the player's own game, or a mode that brings its own.

mod help;
mod intents;
mod lesson;
mod play;
mod protocol;
mod replay;
mod table;
#[cfg(test)]
mod tests;

pub use self::lesson::Lesson;
use self::play::Play;
pub use self::play::undos;
pub use self::protocol::{Input, Mode, Outcome};
pub use self::replay::Replay;
pub use self::table::{Outlook, Standstill, Status, Table};
use crate::command::Command;
use crate::library::{Session, Settings};

#[derive(Debug)]
pub enum Request {
    Input(Input),
    Enter(Box<dyn Mode>),
    /// Back to the player's own game, which may be another than before.
    Play {
        is_dealt: bool,
    },
}

#[derive(Debug)]
enum Current {
    Play(Play),
    Own(Box<dyn Mode>),
}

#[derive(Debug)]
pub struct Modes(Current);

impl Modes {
    pub fn new(session: &Session) -> Self {
        Self(Current::Play(Play::new(session)))
    }

    pub fn is_playing(&self) -> bool {
        matches!(self.0, Current::Play(_))
    }

    pub fn table<'a>(&'a self, session: &'a Session, settings: &Settings) -> Table<'a> {
        match &self.0 {
            Current::Play(play) => play.table(session, settings),
            Current::Own(mode) => mode.table(),
        }
    }

    pub fn allows(&self, command: &Command) -> bool {
        match &self.0 {
            Current::Play(_) => Play::allows(command),
            Current::Own(mode) => command.is_reply() || mode.allows(command),
        }
    }

    pub fn wake_ms(&self) -> Option<f64> {
        if let Current::Own(mode) = &self.0 { mode.wake_ms() } else { None }
    }

    pub fn handle(
        &mut self,
        request: Request,
        session: &mut Session,
        settings: &Settings,
        now_ms: f64,
    ) -> Vec<Outcome> {
        match (request, &mut self.0) {
            (Request::Input(input), Current::Play(play)) => play.handle(input, session, settings),
            (Request::Input(input), Current::Own(mode)) => mode.handle(input, now_ms),
            (Request::Enter(mut mode), _) => {
                let outcomes = mode.begin(now_ms);
                self.0 = Current::Own(mode);
                outcomes
            }
            (Request::Play { is_dealt }, _) => {
                *self = Self::new(session);
                vec![Outcome::Entered { is_dealt }]
            }
        }
    }
}
