use forty_thieves_rules::{Action, Game};

use super::plan::Plan;
use crate::greedy;
use crate::search::{Search, Verdict};

/// So many places are tried for a proof, with one step of the search each.
const MOST_PROOFS: usize = 24;

/// The idea of a puzzle: the plan of a winning line at the place where greedy play goes wrong.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Crux {
    /// The actions that lead to that place: those of the line's earlier [plans](Plan::cut).
    pub lead_in: Vec<Action>,
    /// What the line does there.
    pub plan: Plan,
}

impl Crux {
    /// The first plan of `line` in place of which as many greedy moves are proved to lose. Failing that, it is the last
    /// from whose start greedy play loses. There is none if greedy play wins from every one.
    ///
    /// It is for a game with no card hidden, and takes a few tens of milliseconds.
    pub fn of(game: &Game, line: &[Action]) -> Option<Self> {
        let (mut places, mut now) = (Vec::new(), game.clone());
        for plan in Plan::cut(game, line) {
            let start = now.clone();
            plan.actions().try_for_each(|action| now.play(action)).ok()?;
            let greedy = greedy::after(&start, plan.actions().count(), true);
            let differs = greedy.depth() > start.depth() && greedy.position() != now.position();
            places.push((start, plan, differs.then_some(greedy)));
        }
        let mut forks = places.iter().filter_map(|place| Some((place, place.2.as_ref()?))).take(MOST_PROOFS);
        let proved = forks.find(|(_, greedy)| Search::new(greedy).step() == Some(Verdict::Impossible));
        let last_lost = || places.iter().rev().find(|(start, ..)| greedy::loses(start));
        let (start, plan, _) = proved.map(|(place, _)| place).or_else(last_lost)?;
        Some(Self { lead_in: start.line()[game.depth()..].to_vec(), plan: plan.clone() })
    }
}
