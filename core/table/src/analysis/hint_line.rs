//! The line that hints follow through one turn. Advice from halfway along a line could lead in circles.

use std::sync::Arc;

use forty_thieves_rules::{Action, Game};
use forty_thieves_solver::coach::{Plan, Prospect};

use super::answer::{Basis, Hint, Odds};
use super::lines::KnownLine;

/// A plan is sought among so many actions, which keeps it quick on a line that runs to the end of the game.
const HORIZON: usize = 48;

#[derive(Clone, Debug)]
pub struct HintLine {
    line: Arc<KnownLine>,
    basis: Basis,
    odds: Odds,
    /// What the coach expects of it.
    pub prospect: Prospect,
}

impl HintLine {
    pub fn new(from: &Game, line: &[Action], basis: Basis, odds: Odds, prospect: Prospect) -> Self {
        Self { line: Arc::new(KnownLine::new(from, line)), basis, odds, prospect }
    }

    /// None if the game has left it, or reached its end.
    pub fn next(&mut self, game: &Game) -> Option<Hint> {
        let rest = self.line.playable_rest(game)?;
        let (near, far) = rest.split_at(rest.len().min(HORIZON));
        let plans = Plan::cut(game, near);
        let ordered: Vec<Action> = plans.iter().flat_map(Plan::actions).collect();
        if ordered != near {
            self.line = Arc::new(KnownLine::new(game, &[&ordered, far].concat()));
        }
        Some(Hint::Play { plan: plans.into_iter().next()?, basis: self.basis, odds: self.odds })
    }
}
