//! Export and import. An import adds, and never takes away.

use std::collections::HashSet;

use super::Library;
use super::disk::File;
use super::export::{DamagedPart, Export, Imported};
use super::protocol::{News, Outcome};
use super::rankings_files::Submission;
use super::session::Session;
use super::slot::Slot;
use super::unfinished::Unfinished;
use crate::seam::Clock;

impl Library {
    pub(super) fn export(&self) -> Export {
        Export {
            settings: Some(self.settings_file()),
            games: self.games.slots().map(|(slot, session)| (slot, session.clone())).collect(),
            unfinished: Unfinished::of(&self.games, &self.variations),
            helped_deals: self.helped.deals.clone(),
            puzzles: self.puzzles.clone(),
            favourites: self.favourites.clone(),
            notes: self.notes.clone(),
            drills: self.drills.clone(),
            history: self.history.records().to_vec(),
            damaged: Vec::new(),
        }
    }

    pub(super) fn import(&mut self, export: Export, clock: Clock) -> Vec<Outcome> {
        let Export { settings, games, unfinished, helped_deals, puzzles, favourites, notes, drills, history, damaged } =
            export;
        let (was_shown, games_before) = (self.session().clone(), self.history.records().len());
        let were_best: HashSet<Submission> = Submission::best_of(&self.history).into_iter().collect();
        let is_new_phone = games_before == 0 && !self.games.all().any(Session::is_live);
        if self.history.merge(&history) {
            self.disk.replace_history(self.history.records());
        }

        let mut added = 0;
        for (slot, theirs) in games {
            if is_new_phone {
                added += usize::from(theirs.is_live());
                self.games.put(slot, theirs);
            } else {
                added += usize::from(self.adopt(theirs));
            }
        }
        added += unfinished.games.into_iter().map(|theirs| usize::from(self.adopt(theirs))).sum::<usize>();
        added +=
            unfinished.variations.into_iter().map(|theirs| usize::from(self.variations.adopt(theirs))).sum::<usize>();
        self.puzzles.merge(puzzles, &mut self.disk);
        self.drills.merge(drills, &mut self.disk);
        if self.notes.merge(notes) {
            self.disk.save(File::Notes, &self.notes);
        }
        if self.favourites.merge(favourites) {
            self.disk.save(File::Favourites, &self.favourites);
        }
        if let Some(file) = settings.filter(|_| is_new_phone) {
            self.settings = file.settings;
            self.show(file.active, false, clock);
        }

        let slot = self.active().slot();
        let is_overtaken = !self.session().is_ended() && self.history.ending_of(self.session()).is_some();
        if let Some(shown) = self.games.get_mut(slot).filter(|_| is_overtaken) {
            shown.ended_elsewhere = true;
        }
        let mut outcomes = self.reconcile(clock);
        if !was_shown.continues(self.session()) {
            self.show(self.active(), false, clock);
            outcomes.push(Outcome::TableChanged);
        }
        self.learn_of_help(helped_deals);

        let (damaged, texts): (Vec<DamagedPart>, Vec<String>) = damaged.into_iter().unzip();
        let copy =
            (!texts.is_empty()).then(|| self.disk.keep_copy("import", texts.join("\n").as_bytes(), clock.unix_ms));
        let imported =
            Imported { finished: self.history.records().len() - games_before, unfinished: added, damaged, copy };
        let best = Submission::best_of(&self.history).into_iter().filter(|game| !were_best.contains(game));
        outcomes.extend([Outcome::Rankable(best.collect()), Outcome::Tell(News::Imported(Ok(imported)))]);
        outcomes
    }

    /// A day's game waits for its day to be opened.
    fn adopt(&mut self, theirs: Session) -> bool {
        let may_take_slot = theirs.slot() != Slot::Daily;
        theirs.is_live() && self.history.ending_of(&theirs).is_none() && self.games.adopt(theirs, may_take_slot)
    }
}
