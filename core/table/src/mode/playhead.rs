//! A line of play that is watched: stepped through, sought in, or played back.

use forty_thieves_rules::{Action, Deal, Game};

use super::protocol::Outcome;
use super::table::PlaybackStatus;
use crate::board::{Graph, Suggestion};
use crate::navigation::{Notice, Report};
use crate::seam::is_due;
use crate::table_command::Playback;

const PAUSE_MS: f64 = 650.0;

#[derive(Debug)]
pub struct Playhead {
    whole: Game,
    /// The depth at which it begins.
    start: usize,
    /// One of the whole game's states.
    shown: Game,
    /// When the next move is due, unless it is paused.
    due_ms: Option<f64>,
}

impl Playhead {
    pub fn new(whole: Game, start: usize, depth: usize) -> Self {
        Self { shown: whole.at(depth).unwrap_or_else(|| whole.clone()), whole, start, due_ms: None }
    }

    pub fn whole(&self) -> &Game {
        &self.whole
    }

    pub fn shown(&self) -> &Game {
        &self.shown
    }

    pub fn start(&self) -> usize {
        self.start
    }

    /// Of the cards that are home, from its start.
    pub fn graph(&self) -> Graph {
        let mut game = self.whole.at(self.start).unwrap_or_else(|| self.whole.clone());
        let mut homes = vec![game.position().cards_home()];
        let rest = self.whole.line()[game.depth()..].iter();
        homes.extend(rest.map_while(|&action| game.play(action).ok().map(|()| game.position().cards_home())));
        let points = homes.into_iter().map(|home| home as f32).enumerate().collect();
        Graph { length: self.whole.depth() - self.start, points, top: Deal::SIZE as u32, marks: Vec::new() }
    }

    /// With its own [`graph`](Self::graph).
    pub fn playback_status<'a>(&self, graph: &'a Graph) -> PlaybackStatus<'a> {
        let (first, last, is_playing) = (self.start, self.whole.depth(), self.due_ms.is_some());
        PlaybackStatus { graph, cursor: self.shown.depth() - first, first, last, is_playing }
    }

    pub fn next(&self) -> Option<Action> {
        self.whole.line().get(self.shown.depth()).copied()
    }

    /// The next move, while it is paused.
    pub fn suggestion(&self) -> Option<Suggestion> {
        Suggestion::of(self.next().filter(|_| self.due_ms.is_none())?, self.shown.position())
    }

    pub fn due_ms(&self) -> Option<f64> {
        self.due_ms
    }

    pub fn is_due(&self, now_ms: f64) -> bool {
        self.due_ms.is_some_and(|due_ms| is_due(due_ms, now_ms))
    }

    /// Plays on from `due_ms`, if there is anything to play.
    pub fn play_from(&mut self, due_ms: f64) {
        self.due_ms = self.next().map(|_| due_ms);
    }

    pub fn pause(&mut self) {
        self.due_ms = None;
    }

    pub fn seek(&mut self, depth: usize) -> Outcome {
        self.pause();
        if let Some(game) = self.whole.at(depth.clamp(self.start, self.whole.depth())) {
            self.shown = game;
        }
        Outcome::Jumped
    }

    /// The move, and what to say of it if it is to be spoken.
    pub fn steer(&mut self, playback: Playback, now_ms: f64) -> Option<(Outcome, Notice)> {
        let depth = self.shown.depth();
        self.pause();
        let (action, game) = match playback {
            Playback::Play | Playback::Forward => self.next().zip(self.whole.at(depth + 1))?,
            Playback::Backward if depth > self.start => (Action::Undo, self.whole.at(depth - 1)?),
            Playback::Backward | Playback::Pause => return None,
        };
        let before = std::mem::replace(&mut self.shown, game);
        if playback == Playback::Play {
            self.play_from(now_ms + PAUSE_MS);
        }
        let notice = if playback == Playback::Backward {
            Notice::ReplayAt { played: self.shown.depth() - self.start, moves: self.whole.depth() - self.start }
        } else {
            let report = Report::of(&[action], before.position(), self.shown.position());
            Notice::Played { reports: vec![report], then_panel: false }
        };
        Some((Outcome::Played { first: action, positions: vec![self.shown.position().clone()] }, notice))
    }
}
