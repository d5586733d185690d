//! A whole game played back on a table of its own, which is never saved or recorded.

use forty_thieves_rules::Game;

use super::intents::{self, Step};
use super::playhead::Playhead;
use super::protocol::{Input, Mode, Outcome};
use super::table::{Access, Status, Table};
use crate::board::{Graph, Intent};
use crate::command::Command;
use crate::library::Settings;
use crate::navigation::{Notice, TableRefusal};
use crate::table_command::{Playback, TableCommand};

const FIRST_PAUSE_MS: f64 = 1400.0;

#[derive(Debug)]
pub struct Replay {
    playhead: Playhead,
    /// Of the cards that are home.
    graph: Graph,
}

impl Replay {
    /// The first `start` moves are not shown, or counted.
    pub fn new(whole: Game, start: usize) -> Self {
        let playhead = Playhead::new(whole, start, start);
        Self { graph: playhead.graph(), playhead }
    }

    /// A move is spoken only when the player steps to it.
    fn steer(&mut self, playback: Playback, now_ms: f64) -> Vec<Outcome> {
        let Some((played, notice)) = self.playhead.steer(playback, now_ms) else { return Vec::new() };
        [played].into_iter().chain((playback != Playback::Play).then_some(Outcome::notify(notice))).collect()
    }
}

impl Mode for Replay {
    fn table(&self, _settings: &Settings) -> Table<'_> {
        let playback = self.playhead.playback_status(&self.graph);
        Table {
            game: self.playhead.shown(),
            status: Status::Replay(playback),
            suggestion: self.playhead.suggestion(),
            access: Access::Closed(TableRefusal::Watching),
        }
    }

    fn allows(&self, command: &Command) -> bool {
        matches!(command, Command::Board(_) | Command::Scrub | Command::Table(TableCommand::Playback(_)))
    }

    fn begin(&mut self, now_ms: f64) -> Vec<Outcome> {
        self.playhead.play_from(now_ms + FIRST_PAUSE_MS);
        vec![Outcome::Entered { is_dealt: false }, Outcome::notify(Notice::ReplayBegan { moves: self.graph.length })]
    }

    fn handle(&mut self, input: Input, settings: &Settings, now_ms: f64) -> Vec<Outcome> {
        match input {
            Input::Command(TableCommand::Playback(playback)) => self.steer(playback, now_ms),
            Input::Hidden => self.steer(Playback::Pause, now_ms),
            Input::Wake if self.playhead.is_due(now_ms) => self.steer(Playback::Play, now_ms),
            Input::Intent(Intent::Seek(moves)) => vec![self.playhead.seek(self.playhead.start().saturating_add(moves))],
            Input::Intent(intent) => match intents::read(intent, &self.table(settings)) {
                Step::Answer(outcome) => outcome.into_iter().collect(),
                Step::Play { .. } | Step::Ask(_) => Vec::new(),
            },
            _ => Vec::new(),
        }
    }

    fn wake_ms(&self) -> Option<f64> {
        self.playhead.due_ms()
    }
}
