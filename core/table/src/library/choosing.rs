//! Bringing a game to the table: a new one, a day's, or one that waits.

use super::dealer::DealRequest;
use super::protocol::{Confirmation, News, Outcome};
use super::record::Origin;
use super::session::Session;
use super::settings::{ActiveGame, Setting};
use super::slot::Slot;
use super::{Library, milestones};
use crate::calendar::Day;
use crate::seam::Clock;

impl Library {
    /// Each level is offered once, as the player moves on from a win.
    pub(super) fn offer_level(&mut self) -> Option<Outcome> {
        let game = self.session().game();
        let has_won =
            game.figures().won && game.rules().is_forty_thieves() && self.session().origin() == Origin::Winnable;
        let next = has_won.then(|| milestones::next_level(&self.history, self.settings.deal_kind))??;
        self.settings.levels_offered.insert(next).then_some(Outcome::Ask(Confirmation::NextLevel(next)))
    }

    pub(super) fn deal(&mut self, request: &DealRequest, clock: Clock) -> Vec<Outcome> {
        let slot = request.slot(self.active());
        let Some(session) =
            self.dealer.deal(request, slot, self.games.shown(), &mut self.settings, &self.history, clock)
        else {
            return vec![Outcome::Tell(News::BadRecord)];
        };
        let rankable = self.end_game(slot, clock);
        self.games.put(slot, session);
        rankable.into_iter().chain([self.show(self.active().moved_to(slot), true, clock)]).collect()
    }

    /// It ends no game: another day's goes aside.
    pub(super) fn play_daily(&mut self, day: Day, clock: Clock) -> Vec<Outcome> {
        let is_its_game = |session: &Session| session.is_live() && session.origin().day() == Some(day);
        let is_new = !self.games.get(Slot::Daily).is_some_and(is_its_game);
        if is_new && let Some(index) = self.games.aside().iter().rposition(is_its_game) {
            return self.recall(index, clock);
        } else if is_new {
            self.games.put(Slot::Daily, self.dealer.daily(day, clock));
        }
        vec![self.show(self.active().moved_to(Slot::Daily), is_new, clock)]
    }

    pub(super) fn recall(&mut self, index: usize, clock: Clock) -> Vec<Outcome> {
        let slot = self.games.recall(index).unwrap_or(self.active().slot());
        self.reconcile(clock).into_iter().chain([self.show(self.active().moved_to(slot), false, clock)]).collect()
    }

    /// A rule set that has had no game yet gets one of the kind that the menu shows.
    pub(super) fn show(&mut self, mut active: ActiveGame, is_new: bool, clock: Clock) -> Outcome {
        active.on_daily &= self.games.get(Slot::Daily).is_some();
        if self.games.get(active.slot()).is_none() {
            self.games.put(active.slot(), self.dealer.fresh(active.slot(), &mut self.settings, &self.history, clock));
        }
        self.mark_helped_games();
        self.games.show(active);
        self.variations.put_away(&mut self.disk);
        self.drills.put_away(&mut self.disk);
        self.puzzles.put_away(&mut self.disk);
        self.settings.change(Setting::PassedWelcome);
        Outcome::Shown { is_new }
    }
}
