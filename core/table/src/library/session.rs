//! One of the player's own games, from its deal to its record.

use forty_thieves_rules::{Deal, Game, RuleSet, read_actions, write_actions};

use super::format::{Fault, decode};
use super::playthrough::Playthrough;
use super::record::{Help, Origin, Record, Standing};
use super::saved_game::SavedGame;
use crate::seam::Clock;

#[derive(Clone, Debug, PartialEq)]
pub struct Session {
    id: String,
    origin: Origin,
    playthrough: Playthrough,
    played_ms: u64,
    help: Help,
    /// It has been recorded, and takes no more actions.
    is_ended: bool,
}

impl Session {
    pub fn new(id: String, rules: RuleSet, deal: Deal, origin: Origin) -> Self {
        Self {
            id,
            origin,
            playthrough: Playthrough::new(Game::new(rules, deal)),
            played_ms: 0,
            help: Help::None,
            is_ended: false,
        }
    }

    pub fn id(&self) -> &str {
        &self.id
    }

    pub fn origin(&self) -> Origin {
        self.origin
    }

    pub fn game(&self) -> &Game {
        self.playthrough.game()
    }

    pub fn played_ms(&self) -> u64 {
        self.played_ms
    }

    pub fn is_assisted(&self) -> bool {
        self.help != Help::None
    }

    pub fn is_ended(&self) -> bool {
        self.is_ended
    }

    /// Committed, and not yet recorded.
    pub fn is_live(&self) -> bool {
        !self.is_ended && !self.game().actions().is_empty()
    }

    /// What the statistics count of it already, though it goes on.
    pub fn counted(&self) -> Option<Standing> {
        if let (Help::During(then), false) = (self.help, self.is_ended) { Some(then) } else { None }
    }

    pub fn playthrough(&self) -> &Playthrough {
        &self.playthrough
    }

    /// None once it has ended.
    pub fn playthrough_mut(&mut self) -> Option<&mut Playthrough> {
        (!self.is_ended).then_some(&mut self.playthrough)
    }

    pub(super) fn add_time(&mut self, milliseconds: u64) {
        self.played_ms = self.played_ms.saturating_add(milliseconds);
    }

    pub(super) fn help(&self) -> Help {
        self.help
    }

    pub(super) fn set_help(&mut self, help: Help) {
        self.help = help;
    }

    pub(super) fn standing(&self) -> Standing {
        Standing::of(self.game(), self.played_ms)
    }

    /// Gives its record, if it is committed and has not been recorded.
    pub(super) fn end(&mut self, clock: Clock) -> Option<Record> {
        if !self.is_live() {
            return None;
        }
        self.is_ended = true;
        let Standing { figures, cards_home, played_ms } = self.standing();
        Some(Record {
            id: self.id.clone(),
            rules: self.game().rules(),
            deal: self.game().deal().to_string(),
            origin: self.origin,
            help: self.help,
            figures,
            cards_home,
            ended_ms: clock.unix_ms,
            utc_offset_seconds: clock.utc_offset_seconds,
            played_ms,
            actions: write_actions(self.game().actions()),
        })
    }

    /// Ends it as `record` says, which the history has already.
    pub(super) fn end_as(&mut self, record: &Record) {
        if !self.is_ended
            && let Some(game) = record.replayed().filter(|game| game.rules() == self.game().rules())
        {
            self.playthrough = Playthrough::new(game);
        }
        (self.played_ms, self.help, self.is_ended) = (record.played_ms, record.help, true);
    }

    pub(super) fn saved(&self) -> SavedGame {
        SavedGame {
            id: self.id.clone(),
            rules: self.game().rules(),
            deal: self.game().deal().clone(),
            origin: self.origin,
            played_ms: self.played_ms,
            help: self.help,
            ended: self.is_ended,
            actions: write_actions(self.game().actions()),
            gestures: self.playthrough.long_gestures().clone(),
        }
    }

    /// Reads a saved game that should be under `rules`, and checks it by playing it again.
    pub(super) fn decode(bytes: &[u8], rules: RuleSet) -> Result<Self, Fault> {
        let saved: SavedGame = decode(bytes)?;
        let actions = read_actions(&saved.actions).map_err(|_| Fault::Damaged)?;
        if saved.rules != rules || !saved.help.is_possible(rules) {
            return Err(Fault::Damaged);
        }
        let SavedGame { id, deal, origin, played_ms, help, ended, gestures, .. } = saved;
        let playthrough =
            Playthrough::restore(Game::new(rules, deal), &actions, &gestures).map_err(|_| Fault::Damaged)?;
        Ok(Self { id, origin, playthrough, played_ms, help, is_ended: ended })
    }
}
