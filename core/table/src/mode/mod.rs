//! What is on the table: the player's own game, or a mode that brings its own.

mod drill;
mod free_play;
mod gesture;
mod intents;
mod lesson;
mod play;
mod playhead;
mod protocol;
mod puzzle;
mod replay;
mod review;
mod table;
#[cfg(test)]
mod tests;
mod tips;
mod variation;

pub use self::drill::Drill;
pub use self::lesson::Lesson;
use self::play::Play;
pub use self::protocol::{Input, Mode, Outcome};
pub use self::puzzle::Puzzle;
pub use self::review::Review;
pub use self::table::{
    DrillStatus, Focus, LessonStep, Outlook, PlaybackStatus, PuzzleStatus, ReviewStatus, Standstill, Status, Table,
};
use self::tips::Tips;
use crate::command::Command;
use crate::library::{PlayContext, Session, Settings};
use crate::navigation;
use crate::table_command::TableCommand;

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
    Play(Play, Tips),
    Own(Box<dyn Mode>),
}

#[derive(Debug)]
pub struct Modes(Current);

impl Modes {
    pub fn new(session: &Session) -> Self {
        Self(Current::Play(Play::new(session), Tips::of(session.game())))
    }

    pub fn is_playing(&self) -> bool {
        matches!(self.0, Current::Play(..))
    }

    pub fn table<'a>(&'a self, session: &'a Session, settings: &Settings) -> Table<'a> {
        match &self.0 {
            Current::Play(play, _) => play.table(session, settings),
            Current::Own(mode) => mode.table(settings),
        }
    }

    pub fn allows(&self, command: &Command) -> bool {
        match &self.0 {
            Current::Play(..) => Play::allows(command),
            Current::Own(mode) => command.is_reply() || mode.allows(command),
        }
    }

    pub fn up(&self) -> Option<TableCommand> {
        if let Current::Own(mode) = &self.0 { mode.up() } else { None }
    }

    pub fn wake_ms(&self) -> Option<f64> {
        match &self.0 {
            Current::Play(_, tips) => tips.wake_ms(),
            Current::Own(mode) => mode.wake_ms(),
        }
    }

    pub fn handle(&mut self, request: Request, mut context: PlayContext, now_ms: f64) -> Vec<Outcome> {
        match (request, &mut self.0) {
            (Request::Input(input), Current::Play(play, tips)) => {
                let mut outcomes = play.handle(&input, &mut context);
                let tip = tips.follow(&input, context.session.game(), context.settings, now_ms);
                outcomes.extend(tip.map(|tip| Outcome::Navigation(navigation::Request::Tip(tip))));
                outcomes
            }
            (Request::Input(input), Current::Own(mode)) => mode.handle(input, context.settings, now_ms),
            (Request::Enter(mut mode), _) => {
                let outcomes = mode.begin(now_ms);
                self.0 = Current::Own(mode);
                outcomes
            }
            (Request::Play { is_dealt }, _) => {
                *self = Self::new(context.session);
                vec![Outcome::Entered { is_dealt }]
            }
        }
    }
}
