//! The games in progress, of which one is on the table. A slot has no game until it is first shown.

use std::collections::BTreeMap;

use super::session::Session;
use super::settings::Seat;
use super::slot::Slot;

#[derive(Debug)]
pub struct Games {
    seat: Seat,
    shown: Session,
    waiting: BTreeMap<Slot, Session>,
}

impl Games {
    /// `deal` gives a game for a rule set that has none. A daily deal that is missing is not made up.
    pub fn new(mut seat: Seat, mut waiting: BTreeMap<Slot, Session>, deal: impl FnOnce(Slot) -> Session) -> Self {
        seat.on_daily &= waiting.contains_key(&Slot::Daily);
        let shown = waiting.remove(&seat.slot()).unwrap_or_else(|| deal(seat.slot()));
        Self { seat, shown, waiting }
    }

    pub fn seat(&self) -> Seat {
        self.seat
    }

    pub fn shown(&self) -> &Session {
        &self.shown
    }

    pub fn shown_mut(&mut self) -> &mut Session {
        &mut self.shown
    }

    pub fn get(&self, slot: Slot) -> Option<&Session> {
        if slot == self.seat.slot() { Some(&self.shown) } else { self.waiting.get(&slot) }
    }

    pub fn get_mut(&mut self, slot: Slot) -> Option<&mut Session> {
        if slot == self.seat.slot() { Some(&mut self.shown) } else { self.waiting.get_mut(&slot) }
    }

    pub fn iter(&self) -> impl Iterator<Item = (Slot, &Session)> {
        self.waiting.iter().map(|(&slot, session)| (slot, session)).chain([(self.seat.slot(), &self.shown)])
    }

    pub fn slots_where(&self, is_wanted: impl Fn(&Session) -> bool) -> Vec<Slot> {
        self.iter().filter(|(_, session)| is_wanted(session)).map(|(slot, _)| slot).collect()
    }

    pub fn put(&mut self, slot: Slot, session: Session) {
        if slot == self.seat.slot() {
            self.shown = session;
        } else {
            self.waiting.insert(slot, session);
        }
    }

    /// Does nothing if there is no game at `seat`.
    pub fn show(&mut self, seat: Seat) {
        if let Some(next) = self.waiting.remove(&seat.slot()) {
            self.waiting.insert(self.seat.slot(), std::mem::replace(&mut self.shown, next));
            self.seat = seat;
        } else if seat.slot() == self.seat.slot() {
            self.seat = seat;
        }
    }
}
