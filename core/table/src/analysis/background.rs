//! Reviews finished games, one at a time, while the app is on the screen and nothing else is asked.

use forty_thieves_rules::Game;

use super::inquiry::Conclusion;
use super::knowledge::Knowledge;
use super::reviewing::Reviewing;
use super::thinker::{Job, Lane, Thinker};
use crate::library::{GameKey, Note};

#[derive(Debug, Default)]
pub struct Background {
    reviewing: Option<GameKey>,
    pub is_resting: bool,
}

impl Background {
    pub fn has_work(&self) -> bool {
        self.reviewing.is_some() && !self.is_resting
    }

    /// One that has been begun is finished first. The library then offers the next.
    pub fn offer(&mut self, key: GameKey, game: Game, thinker: &Thinker) {
        if self.reviewing.is_none() {
            let job = Job { knowledge: Knowledge::of(&game), inquiry: Box::new(Reviewing::brief(game)) };
            thinker.assign(Lane::Background, Some(job));
            self.reviewing = Some(key);
        }
    }

    /// After a turn. A review that panicked is let go, since nobody waits for it.
    pub fn hear(&mut self, thinker: &Thinker) -> Option<(GameKey, Note)> {
        let turn = thinker.last_turn(Lane::Background);
        let key = self.reviewing.take_if(|_| turn.as_ref().is_none_or(|turn| turn.progress.is_none()))?;
        thinker.assign(Lane::Background, None);
        let Conclusion::Review(findings) = turn?.conclusion? else { return None };
        Some((key, Note::of(&findings.report)))
    }
}
