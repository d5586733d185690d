//! What has been found out about one deal.

use std::sync::Arc;

use forty_thieves_rules::{Action, Deal, Game, RuleSet};
use forty_thieves_solver::catalogue;
use forty_thieves_solver::coach::Report;

use super::answer::DealVerdict;
use super::lines::Wins;
use super::probe::Finding;
use crate::library::DealId;

#[derive(Clone, Debug)]
pub struct Knowledge {
    deal: Deal,
    /// The game's rules, or Classic for Points: those that pay no fee.
    plain: RuleSet,
    pub wins: Wins,
    /// What a search of the untouched deal found under each rule set. Par comes from the plain one and nothing else,
    /// so no hint can change it.
    from_deal: [Option<Finding>; RuleSet::ALL.len()],
    /// The latest review, which a player comes back to between tries.
    reviewed: Option<(RuleSet, Arc<[Action]>, Arc<Report>)>,
}

impl Knowledge {
    pub fn of(game: &Game) -> Self {
        let (deal, plain) = (game.deal().clone(), DealId::of(game).game());
        let line = deal.number().filter(|_| plain.is_forty_thieves()).and_then(catalogue::line);
        let mut knowledge = Self { deal, plain, wins: Wins::default(), from_deal: Default::default(), reviewed: None };
        if let Some(line) = line {
            knowledge.note_deal(plain, Finding::Win(line));
        }
        knowledge
    }

    pub fn is_of(&self, game: &Game) -> bool {
        (&self.deal, self.plain) == (game.deal(), DealId::of(game).game())
    }

    pub fn note_deal(&mut self, rules: RuleSet, finding: Finding) {
        if let Finding::Win(line) = &finding {
            self.wins.add(&Game::new(rules, self.deal.clone()), line);
        }
        self.from_deal[rules as usize] = Some(finding);
    }

    /// The untouched game that has still to be searched before the deal can be judged under `rules`.
    pub fn unsearched(&self, rules: RuleSet) -> Option<Game> {
        let rules = match self.finding(self.plain) {
            None => self.plain,
            Some(Finding::Win(_)) => return None,
            Some(Finding::Lost | Finding::Undecided) => rules,
        };
        self.finding(rules).is_none().then(|| Game::new(rules, self.deal.clone()))
    }

    pub fn verdict(&self, rules: RuleSet) -> DealVerdict {
        match (self.finding(self.plain), self.finding(rules)) {
            (Some(Finding::Win(line)), _) => DealVerdict::Par(line.len()),
            (_, Some(Finding::Win(line))) => DealVerdict::WonUnderPoints(line.len()),
            (_, Some(Finding::Lost)) => DealVerdict::Impossible,
            (_, Some(Finding::Undecided) | None) => DealVerdict::Undecided,
        }
    }

    /// The won game that the verdict counts.
    pub fn solution(&self, rules: RuleSet) -> Option<Game> {
        let line = [self.plain, rules].into_iter().find_map(|rules| match self.finding(rules) {
            Some(Finding::Win(line)) => Some(line),
            _ => None,
        })?;
        let mut won = Game::new(rules, self.deal.clone());
        line.iter().all(|&action| won.play(action).is_ok()).then_some(won)
    }

    pub fn note_report(&mut self, game: &Game, report: Arc<Report>) {
        self.reviewed = Some((game.rules(), game.actions().into(), report));
    }

    pub fn report_on(&self, game: &Game) -> Option<Arc<Report>> {
        let (rules, actions, report) = self.reviewed.as_ref()?;
        (*rules == game.rules() && **actions == *game.actions()).then(|| Arc::clone(report))
    }

    fn finding(&self, rules: RuleSet) -> Option<&Finding> {
        self.from_deal[rules as usize].as_ref()
    }
}
