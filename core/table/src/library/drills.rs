//! The player's progress with drills, which enters no figure, streak or ranking.

use std::collections::BTreeMap;

use forty_thieves_rules::{Action, Game, RuleSet};
use forty_thieves_solver::coach::{Mark, with_stock_shuffled};
use serde::{Deserialize, Serialize};

use super::disk::{Disk, File};
use super::format::Format;
use super::playthrough::Playthrough;
use crate::calendar::Day;
use crate::seam::Clock;

/// One that has been missed comes again until it is found on two days, so many apart.
const DAYS_TO_CONFIRM: i32 = 4;

/// A drill as its player has left it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Sitting {
    pub(super) id: String,
    /// It comes from one of the player's own games.
    pub is_own: bool,
    /// How many moves lead to its position.
    pub floor: usize,
    /// What was once played there.
    pub mistake: Action,
    /// Only the first attempt decides when it comes again.
    pub is_marked: bool,
    #[serde(flatten)]
    pub playthrough: Playthrough,
}

impl Sitting {
    /// What had not been seen at `start` is shuffled, so that remembering the game is no help.
    pub(super) fn new(id: String, is_own: bool, start: &Game, mistake: Action, seed: u64) -> Self {
        let playthrough = Playthrough::new(with_stock_shuffled(start, seed));
        Self { id, is_own, floor: start.depth(), mistake, is_marked: false, playthrough }
    }

    /// Back at its position.
    pub fn restarted(&self) -> Option<Self> {
        let game = self.playthrough.game();
        let dealt = Game::new(game.rules(), game.deal().clone());
        let playthrough = Playthrough::restore(dealt, game.line().get(..self.floor)?, &BTreeMap::new()).ok()?;
        Some(Self { playthrough, ..self.clone() })
    }
}

/// Of two phones', the later stands.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
struct Progress {
    tried_ms: i64,
    /// None once it has been learnt.
    due: Option<Day>,
    was_found: bool,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Drills {
    progress: BTreeMap<String, Progress>,
    sittings: BTreeMap<RuleSet, Sitting>,
    on_table: Option<RuleSet>,
}

impl Format for Drills {
    const VERSION: u64 = 1;
}

impl Drills {
    /// The one that has been begun and not yet marked.
    pub fn unfinished(&self, rules: RuleSet) -> Option<&Sitting> {
        self.sitting(rules).filter(|sitting| !sitting.is_marked)
    }

    fn sitting(&self, rules: RuleSet) -> Option<&Sitting> {
        let is_sound = |sitting: &&Sitting| sitting.floor <= sitting.playthrough.game().depth();
        self.sittings.get(&rules).filter(is_sound)
    }

    pub(super) fn is_new(&self, id: &str) -> bool {
        !self.progress.contains_key(id)
    }

    pub(super) fn is_due(&self, id: &str, today: Day) -> bool {
        self.progress.get(id).and_then(|progress| progress.due).is_some_and(|due| due <= today)
    }

    pub(super) fn on_table(&self) -> Option<&Sitting> {
        self.sitting(self.on_table?)
    }

    pub(super) fn put_away(&mut self, disk: &mut Disk) {
        if self.on_table.take().is_some() {
            disk.save(File::Drills, self);
        }
    }

    /// `mark` is that of its first attempt, when that has just been judged.
    pub(super) fn keep(&mut self, sitting: Sitting, mark: Option<Mark>, clock: Clock, disk: &mut Disk) {
        if let Some(mark) = mark {
            let was_missed = self.progress.get(&sitting.id).is_some_and(|progress| !progress.was_found);
            let days = if mark == Mark::Found { was_missed.then_some(DAYS_TO_CONFIRM) } else { Some(1) };
            let due = days.map(|days| Day(Day::of_clock(clock).0 + days));
            let progress = Progress { tried_ms: clock.unix_ms, due, was_found: mark == Mark::Found };
            self.progress.insert(sitting.id.clone(), progress);
        }
        let rules = sitting.playthrough.game().rules();
        self.on_table = Some(rules);
        self.sittings.insert(rules, sitting);
        disk.save(File::Drills, self);
    }

    /// Takes another phone's. One that has been begun here stays.
    pub(super) fn merge(&mut self, theirs: Self, disk: &mut Disk) {
        let before = self.clone();
        for (id, progress) in theirs.progress {
            self.progress.entry(id).and_modify(|ours| *ours = progress.max(*ours)).or_insert(progress);
        }
        for (rules, sitting) in theirs.sittings {
            self.sittings.entry(rules).or_insert(sitting);
        }
        if *self != before {
            disk.save(File::Drills, self);
        }
    }
}
