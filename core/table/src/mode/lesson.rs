//! Three moves on a table of its own, which is never saved or recorded.

use forty_thieves_rules::{Action, Deal, DealNumber, Game, RuleSet};

use super::intents::{self, Reading};
use super::protocol::{Input, Mode, Outcome};
use super::table::{Access, Status, Table};
use crate::board::{Grip, Intent};
use crate::command::{Command, TableCommand};
use crate::navigation::{Notice, Report};

const DEAL: u128 = 8;
/// A move by two taps, one by a double-tap, and a draw.
const MOVES: [&str; 3] = ["35", "1f", "d"];

#[derive(Debug)]
pub struct Lesson {
    game: Game,
}

impl Default for Lesson {
    fn default() -> Self {
        Self { game: Game::new(RuleSet::Classic, Deal::numbered(DealNumber::new(DEAL).unwrap_or(DealNumber::MIN))) }
    }
}

impl Lesson {
    fn play(&mut self, action: Action) -> Vec<Outcome> {
        let before = self.game.position().clone();
        if let Err(refusal) = self.game.play(action) {
            return vec![Outcome::refused(refusal)];
        }
        let after = self.game.position().clone();
        let notice = Notice::Played { reports: vec![Report::of(&[action], &before, &after)], then_panel: true };
        vec![Outcome::Played { first: action, positions: vec![after] }, Outcome::Notify(notice)]
    }
}

impl Mode for Lesson {
    fn table(&self) -> Table<'_> {
        let expected = MOVES.get(self.game.depth()).and_then(|text| text.parse().ok());
        let (status, access) = (Status::Lesson { expected }, Access::Only(expected));
        Table { game: &self.game, status, suggestion: expected, access }
    }

    fn allows(&self, command: &Command) -> bool {
        matches!(
            command,
            Command::Click(_) | Command::SendHome | Command::Table(TableCommand::Move(..)) | Command::SwitchTo(_)
        )
    }

    fn begin(&mut self, _now_ms: f64) -> Vec<Outcome> {
        vec![Outcome::Entered { is_dealt: true }, Outcome::Notify(Notice::Panel)]
    }

    fn handle(&mut self, input: Input, _now_ms: f64) -> Vec<Outcome> {
        let intent = match input {
            Input::Intent(intent) => intent,
            Input::Command(TableCommand::Move(from, to)) => Intent::Move { grip: Grip::top_of(from), to },
            _ => return Vec::new(),
        };
        match intents::read(intent, &self.table()) {
            Reading::Play(actions) => actions.into_iter().flat_map(|action| self.play(action)).collect(),
            Reading::Answer(outcome) => outcome.into_iter().collect(),
        }
    }
}
