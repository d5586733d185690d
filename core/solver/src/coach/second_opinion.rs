//! Asks the coach, whose search is wider than a review's, whether an action really lost anything.

use forty_thieves_rules::{Action, Game};

use super::advice::Coach;
use super::choice::{Choice, has_hidden_cards};
use super::plan::tidy::is_alike;
use super::turning_point::TurningPoint;

pub struct SecondOpinion {
    /// Just before the action and, unless that is a draw, just after it. Each becomes the table that the coach draws from.
    tables: Vec<Game>,
    asked: usize,
    coach: Coach,
    /// The table after the action must stay below this value.
    ceiling: f32,
    fork: Game,
}

impl SecondOpinion {
    pub fn new(game: &Game, point: &TurningPoint) -> Option<Self> {
        let fork = game.at(point.depth).filter(has_hidden_cards)?;
        let next = game.at(point.depth + 1).filter(|_| point.played.actions != [Action::Draw]);
        let (coach, ceiling) = (Coach::new(&fork), point.before.value().midpoint(point.after.value()));
        Some(Self { tables: [fork.clone()].into_iter().chain(next).collect(), asked: 0, coach, ceiling, fork })
    }

    /// Does a few milliseconds of work, and in the end says whether the coach agrees.
    pub fn step(&mut self) -> Option<bool> {
        let (line, table) = (self.coach.step()?.line, &mut self.tables[self.asked]);
        let _ = line.iter().take_while(|&&action| action != Action::Draw).try_for_each(|&action| table.play(action));
        self.asked += 1;
        if let Some(next) = self.tables.get(self.asked) {
            self.coach = Coach::new(next);
            return None;
        }
        Some(match &self.tables[..] {
            [before, after] => {
                !is_alike(before.position(), after.position())
                    && Choice::as_it_lies(after).prospect.value() < self.ceiling
            }
            // A draw cost nothing if the coach would bury the same card.
            tables => tables[0].position().waste() != self.fork.position().waste(),
        })
    }
}
