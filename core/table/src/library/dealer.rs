//! Choosing deals, and naming games.

use std::collections::HashSet;

use forty_thieves_rules::{Deal, DealNumber, RuleSet};
use forty_thieves_solver::catalogue::{self, Grade};
use forty_thieves_solver::winnable;
use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::IteratorRandom;
use rand::{Rng, RngExt, SeedableRng};
use serde::{Deserialize, Serialize};

use super::history::History;
use super::record::Origin;
use super::session::Session;
use super::settings::{ActiveGame, DealKind, Settings};
use super::slot::Slot;
use crate::calendar::Day;
use crate::seam::Clock;

/// Nine digits are easy to pass on, and too many to come round twice.
const RANDOM_DEALS: std::ops::Range<u32> = 100_000_000..1_000_000_000;
/// No winnable deal comes round again within so many games. Each level and each relative has more deals than this.
const GAMES_BETWEEN_REPEATS: usize = 1000;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum DealRequest {
    New,
    NewUnder(RuleSet),
    Restart,
    /// `deal` is in the notation.
    Chosen {
        deal: String,
        rules: RuleSet,
    },
}

impl DealRequest {
    /// Whose game it would replace.
    pub fn slot(&self, active: ActiveGame) -> Slot {
        match self {
            Self::New => active.rules.into(),
            Self::NewUnder(rules) | Self::Chosen { rules, .. } => (*rules).into(),
            Self::Restart => active.slot(),
        }
    }
}

#[derive(Debug)]
pub struct Dealer {
    random: Xoshiro256PlusPlus,
}

impl Dealer {
    pub fn new(seed: u64) -> Self {
        Self { random: Xoshiro256PlusPlus::seed_from_u64(seed) }
    }

    /// The game that `request` asks for in `slot`, unless its deal cannot be read.
    pub fn deal(
        &mut self,
        request: &DealRequest,
        slot: Slot,
        on_table: &Session,
        settings: &mut Settings,
        history: &History,
        clock: Clock,
    ) -> Option<Session> {
        let deal = match request {
            DealRequest::New | DealRequest::NewUnder(_) => self.next(slot.rules(), settings, history),
            DealRequest::Restart => (on_table.game().deal().clone(), on_table.origin()),
            DealRequest::Chosen { deal, .. } => (deal.parse().ok()?, Origin::Chosen),
        };
        Some(self.begin(slot.rules(), deal, clock.unix_ms))
    }

    /// A game for a slot that has none.
    pub fn fresh(&mut self, slot: Slot, settings: &mut Settings, history: &History, clock: Clock) -> Session {
        let deal = match slot {
            Slot::Daily => return self.daily(Day::of_clock(clock), clock),
            Slot::Rules(rules) => self.next(rules, settings, history),
        };
        self.begin(slot.rules(), deal, clock.unix_ms)
    }

    pub fn daily(&mut self, day: Day, clock: Clock) -> Session {
        let origin = if day < Day::of_clock(clock) { Origin::LateDaily(day) } else { Origin::Daily(day) };
        self.begin(RuleSet::Classic, (Deal::numbered(day.deal()), origin), clock.unix_ms)
    }

    pub fn seed(&mut self) -> u64 {
        self.random.next_u64()
    }

    /// A new player's, which forgives careless play.
    pub fn first(&mut self, clock: Clock) -> Session {
        self.begin(RuleSet::Classic, (Deal::numbered(catalogue::first_deal()), Origin::Winnable), clock.unix_ms)
    }

    /// A winnable deal is not one of a recent game.
    fn next(&mut self, rules: RuleSet, settings: &mut Settings, history: &History) -> (Deal, Origin) {
        let recent = history.records().iter().rev().take(GAMES_BETWEEN_REPEATS);
        let recent = || recent.filter_map(|record| record.deal.parse().ok()).collect();
        let winnable = if rules.is_forty_thieves() {
            self.of_level(settings, recent)
        } else {
            settings.relatives_are_winnable().then(|| self.of_relative(rules, &recent())).flatten()
        };
        let number = winnable.or_else(|| DealNumber::new(self.random.random_range(RANDOM_DEALS).into()));
        let origin = if winnable.is_some() { Origin::Winnable } else { Origin::Random };
        (Deal::numbered(number.unwrap_or(DealNumber::MIN)), origin)
    }

    /// Each level goes round the catalogue from a place of the player's own.
    fn of_level(
        &mut self,
        settings: &mut Settings,
        recent: impl FnOnce() -> HashSet<DealNumber>,
    ) -> Option<DealNumber> {
        let deals = catalogue::deals(match settings.deal_kind {
            DealKind::Easy => Grade::Easy,
            DealKind::Medium => Grade::Medium,
            DealKind::Hard => Grade::Hard,
            DealKind::Any => return None,
        });
        let recent = recent();
        let next = settings.next_winnable.entry(settings.deal_kind).or_insert_with(|| self.random.next_u32());
        let mut round = (1..).zip(deals.clone()).cycle().skip(*next as usize % deals.len()).take(deals.len());
        let (after, deal) = round.find(|(_, deal)| !recent.contains(deal))?;
        *next = after;
        Some(deal)
    }

    fn of_relative(&mut self, rules: RuleSet, recent: &HashSet<DealNumber>) -> Option<DealNumber> {
        winnable::deals(rules).filter(|deal| !recent.contains(deal)).choose(&mut self.random)
    }

    fn begin(&mut self, rules: RuleSet, (deal, origin): (Deal, Origin), unix_ms: i64) -> Session {
        Session::new(format!("{unix_ms:x}-{:016x}", self.random.next_u64()), rules, deal, origin)
    }
}
