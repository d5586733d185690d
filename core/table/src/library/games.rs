//! The games in progress, of which one is on the table. A slot has no game until it is first shown.

use std::collections::{BTreeMap, BTreeSet};
use std::mem;

use super::session::Session;
use super::settings::ActiveGame;
use super::slot::Slot;

#[derive(Debug)]
pub struct Games {
    active: ActiveGame,
    shown: Session,
    waiting: BTreeMap<Slot, Session>,
    /// Committed games that no slot has room for: other days' deals, and other phones' games. The latest is last.
    aside: Vec<Session>,
    /// Whatever is borrowed for changing is written with the next batch.
    unsaved: BTreeSet<Slot>,
    /// A game has come or gone since the last batch.
    pub is_rearranged: bool,
}

impl Games {
    /// `deal` gives a game for a rule set that has none. A daily deal that is missing is not made up.
    pub fn new(
        mut active: ActiveGame,
        mut waiting: BTreeMap<Slot, Session>,
        deal: impl FnOnce(Slot) -> Session,
    ) -> Self {
        active.on_daily &= waiting.contains_key(&Slot::Daily);
        // A deal that is being judged must still be there after a kill.
        let unsaved = Some(active.slot()).filter(|slot| !waiting.contains_key(slot)).into_iter().collect();
        let shown = waiting.remove(&active.slot()).unwrap_or_else(|| deal(active.slot()));
        Self { active, shown, waiting, aside: Vec::new(), unsaved, is_rearranged: false }
    }

    pub fn active(&self) -> ActiveGame {
        self.active
    }

    pub fn shown(&self) -> &Session {
        &self.shown
    }

    pub fn aside(&self) -> &[Session] {
        &self.aside
    }

    /// Lends the game on the table, beside the others. It is saved if anything is played in it.
    pub fn lend<T>(&mut self, borrow: impl FnOnce(&mut Session, Vec<&Session>) -> T) -> T {
        let before = self.shown.game().actions().len();
        let result = borrow(&mut self.shown, self.waiting.values().chain(&self.aside).collect());
        if self.shown.game().actions().len() != before {
            self.save_shown();
        }
        result
    }

    /// Time passing is not worth a write of its own: it goes with the next one.
    pub fn add_time(&mut self, milliseconds: u64) {
        self.shown.add_time(milliseconds);
    }

    pub fn save_shown(&mut self) {
        self.unsaved.insert(self.active.slot());
    }

    pub fn take_unsaved(&mut self) -> impl Iterator<Item = (Slot, &Session)> {
        let unsaved = mem::take(&mut self.unsaved);
        self.slots().filter(move |(slot, _)| unsaved.contains(slot))
    }

    pub fn get(&self, slot: Slot) -> Option<&Session> {
        if slot == self.active.slot() { Some(&self.shown) } else { self.waiting.get(&slot) }
    }

    pub fn get_mut(&mut self, slot: Slot) -> Option<&mut Session> {
        self.unsaved.insert(slot);
        if slot == self.active.slot() { Some(&mut self.shown) } else { self.waiting.get_mut(&slot) }
    }

    pub fn slots(&self) -> impl Iterator<Item = (Slot, &Session)> {
        self.waiting.iter().map(|(&slot, session)| (slot, session)).chain([(self.active.slot(), &self.shown)])
    }

    pub fn all(&self) -> impl Iterator<Item = &Session> {
        self.aside.iter().chain(self.waiting.values()).chain([&self.shown])
    }

    /// Replaces each game for which `change` has another. One that is aside and has ended is let go.
    pub fn change(&mut self, change: impl Fn(&Session) -> Option<Session>) {
        let slots = self.waiting.iter_mut().map(|(&slot, session)| (Some(slot), session));
        let slots = slots.chain([(Some(self.active.slot()), &mut self.shown)]);
        for (slot, session) in slots.chain(self.aside.iter_mut().map(|session| (None, session))) {
            if let Some(changed) = change(session) {
                (*session, self.is_rearranged) = (changed, true);
                self.unsaved.extend(slot);
            }
        }
        self.aside.retain(Session::is_live);
    }

    /// A committed game that it displaces goes aside.
    pub fn put(&mut self, slot: Slot, session: Session) {
        self.unsaved.insert(slot);
        let displaced = if slot == self.active.slot() {
            Some(mem::replace(&mut self.shown, session))
        } else {
            self.waiting.insert(slot, session)
        };
        self.aside.extend(displaced.filter(Session::is_live));
        self.is_rearranged = true;
    }

    /// Brings the game at this place among those aside to its slot.
    pub fn recall(&mut self, index: usize) -> Option<Slot> {
        let session = (index < self.aside.len()).then(|| self.aside.remove(index))?;
        let slot = session.slot();
        self.put(slot, session);
        Some(slot)
    }

    /// Takes in a committed game, and says whether that added anything. Of two copies, the one that has gone further
    /// stays, with the bookmarks of both. A game that is new here takes its slot if `may_take_slot` and no committed game has it.
    pub fn adopt(&mut self, mut theirs: Session, may_take_slot: bool) -> bool {
        if self.all().any(|ours| ours.continues(&theirs)) {
            self.change(|ours| ours.with_bookmarks_of(&theirs));
            return false;
        }
        for ours in self.all() {
            theirs = theirs.with_bookmarks_of(ours).unwrap_or(theirs);
        }
        let (slot, is_behind) = (theirs.slot(), |ours: &Session| !ours.is_ended() && theirs.continues(ours));
        self.aside.retain(|ours| !is_behind(ours));
        match self.get_mut(slot) {
            Some(ours) if is_behind(ours) => *ours = theirs,
            ours if may_take_slot && !ours.as_deref().is_some_and(Session::is_live) => self.put(slot, theirs),
            _ => self.aside.push(theirs),
        }
        self.is_rearranged = true;
        true
    }

    /// Does nothing if there is no game at `seat`.
    pub fn show(&mut self, active: ActiveGame) {
        if let Some(next) = self.waiting.remove(&active.slot()) {
            self.save_shown();
            self.waiting.insert(self.active.slot(), mem::replace(&mut self.shown, next));
            self.active = active;
        } else if active.slot() == self.active.slot() {
            self.active = active;
        }
    }
}
