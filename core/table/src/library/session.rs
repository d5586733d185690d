//! One of the player's own games. All that decides how it plays on follows from what is saved of it.

use forty_thieves_rules::{Action, Card, Deal, Foundation, Game, Position, Refusal, RuleSet, Source, write_actions};

use super::format::{Fault, decode};
use super::gestures::Gestures;
use super::record::{Help, Origin, Record, Standing};
use super::saved_game::SavedGame;
use crate::seam::Clock;

#[derive(Clone, Debug, PartialEq)]
pub struct Session {
    id: String,
    origin: Origin,
    game: Game,
    gestures: Gestures,
    taken_back: Vec<Card>,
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
            game: Game::new(rules, deal),
            gestures: Gestures::default(),
            taken_back: Vec::new(),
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
        &self.game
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
        !self.is_ended && !self.game.actions().is_empty()
    }

    /// What the statistics count of it already, though it goes on.
    pub fn counted(&self) -> Option<Standing> {
        if let (Help::During(then), false) = (self.help, self.is_ended) { Some(then) } else { None }
    }

    /// Cards that the player has brought back from a foundation, which must not go home by themselves.
    pub fn taken_back(&self) -> &[Card] {
        &self.taken_back
    }

    /// How many moves an Undo takes back.
    pub fn undo_length(&self) -> usize {
        self.gestures.next_undo().unwrap_or(1)
    }

    /// The moves that a Redo repeats.
    pub fn redo(&self) -> Vec<Action> {
        self.game.redos().take(self.gestures.next_redo().unwrap_or(1)).collect()
    }

    /// Plays the actions of one gesture, which are all undos or all moves, and calls `watch` after each.
    pub fn play(&mut self, gesture: &[Action], mut watch: impl FnMut(&Position)) -> Result<(), Refusal> {
        let place = self.game.actions().len();
        if place + gesture.len() > Game::MAX_ACTIONS {
            return Err(Refusal::TooManyActions);
        }
        let outcome = (1..).zip(gesture).try_for_each(|(number, &action)| {
            self.play_one(action, number == gesture.len())?;
            watch(self.game.position());
            Ok(())
        });
        match &self.game.actions()[place..] {
            [] => {}
            played @ [Action::Undo, ..] => self.gestures.note_undos(place, played.len()),
            played => self.gestures.note_moves(place, played.len(), self.game.redo().is_some()),
        }
        outcome
    }

    fn play_one(&mut self, action: Action, is_last: bool) -> Result<(), Refusal> {
        let position = self.game.position();
        match action {
            Action::Move(from, _) => {
                let (card, cards_home) = (position.top(from), position.cards_home());
                self.game.play(action)?;
                if matches!(from, Source::Foundation(_)) {
                    self.taken_back.extend(card);
                } else if self.game.position().cards_home() > cards_home {
                    self.taken_back.retain(|&spared| Some(spared) != card);
                }
            }
            // A gesture's last undo takes back the move that the player chose. The others only followed it.
            Action::Undo if is_last => {
                let before = position.clone();
                self.game.play(action)?;
                let left = |pile| before.foundation(pile).get(self.game.position().foundation(pile).len()).copied();
                self.taken_back.extend(Foundation::all().find_map(left));
            }
            Action::Undo | Action::Draw | Action::Refresh => self.game.play(action)?,
        }
        Ok(())
    }

    pub(super) fn add_time(&mut self, milliseconds: u64) {
        self.played_ms = self.played_ms.saturating_add(milliseconds);
    }

    /// The solver speaks about its deal now.
    pub(super) fn receive_help(&mut self) {
        if self.is_live() && !self.is_assisted() && !self.game.figures().won {
            self.help = Help::During(Standing::of(&self.game, self.played_ms));
        } else if !self.is_live() {
            self.make_practice();
        }
    }

    /// The solver had spoken about its deal before it began.
    pub(super) fn make_practice(&mut self) {
        if !self.is_ended && !self.is_assisted() {
            self.help = Help::Before;
        }
    }

    /// Takes it out of the statistics, if it is in them already.
    pub(super) fn uncount(&mut self) {
        if self.counted().is_some() {
            self.help = Help::Before;
        }
    }

    /// Gives its record, if it is committed and has not been recorded.
    pub(super) fn end(&mut self, clock: Clock) -> Option<Record> {
        if !self.is_live() {
            return None;
        }
        self.is_ended = true;
        let Standing { figures, cards_home, played_ms } = Standing::of(&self.game, self.played_ms);
        Some(Record {
            id: self.id.clone(),
            rules: self.game.rules(),
            deal: self.game.deal().to_string(),
            origin: self.origin,
            help: self.help,
            figures,
            cards_home,
            ended_ms: clock.unix_ms,
            utc_offset_seconds: clock.utc_offset_seconds,
            played_ms,
            actions: write_actions(self.game.actions()),
        })
    }

    /// Ends it as `record` says, which the history has already.
    pub(super) fn end_as(&mut self, record: &Record) {
        if !self.is_ended
            && let Some(game) = record.replayed().filter(|game| game.rules() == self.game.rules())
        {
            (self.game, self.gestures) = (game, Gestures::default());
        }
        (self.played_ms, self.help, self.is_ended) = (record.played_ms, record.help, true);
    }

    pub(super) fn saved(&self) -> SavedGame {
        SavedGame {
            id: self.id.clone(),
            rules: self.game.rules(),
            deal: self.game.deal().clone(),
            origin: self.origin,
            played_ms: self.played_ms,
            help: self.help,
            ended: self.is_ended,
            actions: write_actions(self.game.actions()),
            gestures: self.gestures.long().clone(),
        }
    }

    /// Reads a saved game that should be under `rules`, and checks it by playing it again.
    pub(super) fn decode(bytes: &[u8], rules: RuleSet) -> Result<Self, Fault> {
        let saved: SavedGame = decode(bytes)?;
        let mut game = Game::new(saved.rules, saved.deal.clone());
        if saved.rules != rules || !saved.help.is_possible(rules) || game.replay(&saved.actions).is_err() {
            return Err(Fault::Damaged);
        }
        let mut session = Self::new(saved.id, rules, saved.deal, saved.origin);
        let mut rest = game.actions();
        while let Some(&first) = rest.first() {
            let length = saved.gestures.get(&session.game.actions().len()).map_or(1, |&length| length.max(1));
            let is_alike = |action: &&Action| (**action == Action::Undo) == (first == Action::Undo);
            let (gesture, later) = rest.split_at(rest.iter().take(length).take_while(is_alike).count());
            session.play(gesture, |_| ()).map_err(|_| Fault::Damaged)?;
            rest = later;
        }
        Ok(Self { played_ms: saved.played_ms, help: saved.help, is_ended: saved.ended, ..session })
    }
}
