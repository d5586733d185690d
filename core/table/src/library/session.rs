//! One of the player's own games, from its deal to its record.

use forty_thieves_rules::{Deal, Game, RuleSet, write_actions};
use serde::{Deserialize, Serialize};

use super::bookmarks::Bookmarks;
use super::deal_id::DealId;
use super::format::Format;
use super::playthrough::Playthrough;
use super::record::{Origin, Record, was_helped};
use super::slot::Slot;
use crate::seam::Clock;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Session {
    id: String,
    origin: Origin,
    played_ms: u64,
    #[serde(alias = "help", deserialize_with = "was_helped")]
    helped: bool,
    /// It has been recorded, and takes no more actions.
    ended: bool,
    /// Another phone's ending of it was imported while it lay on the table, where it goes on.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub(super) ended_elsewhere: bool,
    #[serde(default, skip_serializing_if = "Bookmarks::is_empty")]
    bookmarks: Bookmarks,
    #[serde(flatten)]
    playthrough: Playthrough,
}

impl Format for Session {
    const VERSION: u64 = 4;
}

impl Session {
    pub fn new(id: String, rules: RuleSet, deal: Deal, origin: Origin) -> Self {
        let playthrough = Playthrough::new(Game::new(rules, deal));
        let bookmarks = Bookmarks::default();
        Self { id, origin, played_ms: 0, helped: false, ended: false, ended_elsewhere: false, bookmarks, playthrough }
    }

    pub fn id(&self) -> &str {
        &self.id
    }

    pub fn origin(&self) -> Origin {
        self.origin
    }

    pub fn slot(&self) -> Slot {
        let rules = self.game().rules();
        if self.origin.day().is_some() && rules == Slot::Daily.rules() { Slot::Daily } else { rules.into() }
    }

    pub fn game(&self) -> &Game {
        self.playthrough.game()
    }

    pub fn played_ms(&self) -> u64 {
        self.played_ms
    }

    pub fn bookmarks(&self) -> &Bookmarks {
        &self.bookmarks
    }

    pub fn is_helped(&self) -> bool {
        self.helped
    }

    pub fn is_ended(&self) -> bool {
        self.ended
    }

    /// Committed, and not yet recorded.
    pub fn is_live(&self) -> bool {
        !self.ended && !self.game().actions().is_empty()
    }

    /// Whether leaving it would give anything up.
    pub fn can_go_on(&self) -> bool {
        self.is_live() && !self.playthrough.is_over()
    }

    /// Whether help with its deal would mark it. One with no move left is spared until it goes on.
    pub fn is_open_to_help(&self) -> bool {
        !self.ended && !self.helped && !self.playthrough.is_over()
    }

    /// Whether help with `deal` is help with this game's deal too.
    pub fn lies_as(&self, deal: &DealId) -> bool {
        self.game().rules().has_layout_of(deal.game()) && self.game().deal().to_string() == deal.deal()
    }

    pub fn playthrough(&self) -> &Playthrough {
        &self.playthrough
    }

    /// None once it has ended.
    pub fn playthrough_mut(&mut self) -> Option<&mut Playthrough> {
        (!self.ended).then_some(&mut self.playthrough)
    }

    /// Whether it is the same game as `other`, at the same point or a later one.
    pub(super) fn continues(&self, other: &Self) -> bool {
        self.id == other.id && self.playthrough.continues(other.game())
    }

    pub(super) fn toggle_bookmark(&mut self) {
        self.bookmarks.toggle(self.playthrough.game());
    }

    /// The game with the bookmarks of `other` too, if that is a copy of it that has gone no further, and has any that are new.
    pub(super) fn with_bookmarks_of(&self, other: &Self) -> Option<Self> {
        let mut merged = (!other.bookmarks.is_empty() && self.continues(other)).then(|| self.clone())?;
        merged.bookmarks.merge(&other.bookmarks).then_some(merged)
    }

    pub(super) fn with_help(self) -> Self {
        Self { helped: true, ..self }
    }

    pub(super) fn add_time(&mut self, milliseconds: u64) {
        self.played_ms = self.played_ms.saturating_add(milliseconds);
    }

    /// Gives its record, if it is committed and has not been recorded.
    pub(super) fn end(&mut self, clock: Clock) -> Option<Record> {
        self.is_live().then(|| {
            self.ended = true;
            Record {
                id: self.id.clone(),
                rules: self.game().rules(),
                deal: self.game().deal().to_string(),
                origin: self.origin,
                helped: self.helped,
                figures: self.game().figures(),
                cards_home: self.game().position().cards_home() as u32,
                ended_ms: clock.unix_ms,
                utc_offset_seconds: clock.utc_offset_seconds,
                played_ms: self.played_ms,
                actions: write_actions(self.game().actions()),
            }
        })
    }

    /// The game as `record` ends it, if that is where it leads.
    pub(super) fn ended_as(&self, record: &Record) -> Option<Self> {
        let playthrough = Playthrough::new(record.replayed()?);
        let (id, played_ms, helped) = (record.id.clone(), record.played_ms, record.helped);
        let bookmarks = self.bookmarks.clone();
        Some(Self { id, played_ms, helped, ended: true, bookmarks, playthrough, ..*self })
            .filter(|ended| ended.continues(self))
    }
}
