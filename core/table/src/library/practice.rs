//! Choosing a drill, and having finished games reviewed for more.

use std::cmp::Reverse;

use forty_thieves_rules::RuleSet;
use forty_thieves_solver::coach::Drill;

use super::Library;
use super::deal_id::DealId;
use super::drills::Sitting;
use super::habits::Weakness;
use super::notes::GameKey;
use super::protocol::Outcome;
use super::record::Record;
use crate::calendar::Day;
use crate::seam::Clock;

enum Source<'a> {
    Own { record: &'a Record, depth: usize },
    Simulated(Box<Drill>),
}

/// How many drills wait.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Waiting {
    /// Missed on an earlier day.
    pub due: usize,
    /// Not yet tried, from the player's games and from simulated ones.
    pub own: usize,
    pub simulated: usize,
}

impl Library {
    pub fn drills_waiting(&self, rules: RuleSet, today: Day) -> Waiting {
        let (drills, mut waiting) = (&self.drills, Waiting { due: 0, own: 0, simulated: 0 });
        for (id, source) in self.drill_sources(rules, today) {
            waiting.due += usize::from(drills.is_due(&id, today));
            let new = if matches!(source, Source::Own { .. }) { &mut waiting.own } else { &mut waiting.simulated };
            *new += usize::from(drills.is_new(&id));
        }
        waiting
    }

    /// The one that was begun, or else one that is due again, or else a new one.
    pub(super) fn open_drill(&mut self, rules: RuleSet, clock: Clock) -> Vec<Outcome> {
        if let Some(sitting) = self.drills.unfinished(rules) {
            return vec![Outcome::Drill(Some(Box::new(sitting.clone())))];
        }
        let (today, seed) = (Day::of_clock(clock), self.dealer.seed());
        let sources = self.drill_sources(rules, today);
        let due = sources.iter().filter(|(id, _)| self.drills.is_due(id, today));
        let mut waiting = due.chain(sources.iter().filter(|(id, _)| self.drills.is_new(id)));
        let opened = waiting.find_map(|(id, source)| match source {
            Source::Simulated(drill) => Some((Sitting::new(id.clone(), false, &drill.start, drill.played, seed), None)),
            Source::Own { record, depth } => {
                let game = record.replayed()?;
                let sitting = Sitting::new(id.clone(), true, &game.at(*depth)?, *game.line().get(*depth)?, seed);
                Some((sitting, Some(DealId::of(&game))))
            }
        });
        let (sitting, shown) = opened.unzip();
        self.learn_of_help(shown.flatten());
        vec![Outcome::Drill(sitting.map(Box::new))]
    }

    /// The player's own come first, and of those the costliest kind of mistake. A drill is help with its deal, so there is
    /// none from today's deal, or from one that is being played.
    fn drill_sources(&self, rules: RuleSet, today: Day) -> Vec<(String, Source<'_>)> {
        let weakness = Weakness::of(self.notes.of(&self.history, rules).map(|(_, note)| note));
        let in_play: Vec<DealId> = self
            .games
            .all()
            .filter(|game| !game.is_ended() && !game.is_helped())
            .map(|game| DealId::of(game.game()).laid_out())
            .collect();
        let is_spared = |record: &Record| {
            record.origin.day() == Some(today) || in_play.contains(&DealId::new(rules, &record.deal).laid_out())
        };
        let games =
            self.notes.of(&self.history, rules).filter(|(record, note)| !note.slips.is_empty() && !is_spared(record));
        let mut own: Vec<_> =
            games.flat_map(|(record, note)| note.slips.iter().map(move |slip| (record, slip))).collect();
        own.sort_by_key(|(_, slip)| Reverse(weakness.is_some_and(|weakness| weakness.mistake == slip.mistake())));
        let own = own.into_iter().map(|(record, slip)| {
            (format!("{}/{}", GameKey::of(record).0, slip.depth), Source::Own { record, depth: slip.depth })
        });
        let simulated = Drill::shipped(rules)
            .map(|drill| (format!("{rules}/{}", drill.start.deal()), Source::Simulated(Box::new(drill))));
        own.chain(simulated).collect()
    }

    /// The latest finished game that has no note.
    pub(super) fn next_to_review(&self) -> Option<Outcome> {
        let mut lacking = self.notes.lacking(&self.history);
        lacking.find_map(|record| Some(Outcome::Unreviewed(GameKey::of(record), Box::new(record.replayed()?))))
    }
}
