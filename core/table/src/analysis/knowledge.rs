//! What the solver has found out about one deal.

use forty_thieves_rules::{Action, Deal, Game, RuleSet};
use forty_thieves_solver::catalogue;

use super::answer::DealVerdict;
use super::lines::Wins;
use super::probe::Finding;

#[derive(Clone, Debug)]
pub struct Knowledge {
    deal: Deal,
    pub wins: Wins,
    /// What a search of the untouched deal found under each rule set. Par comes from the Classic one and nothing else,
    /// so no hint can change it.
    from_deal: [Option<Finding>; RuleSet::ALL.len()],
}

impl Knowledge {
    pub fn of(deal: &Deal) -> Self {
        let mut knowledge = Self { deal: deal.clone(), wins: Wins::default(), from_deal: [None, None] };
        if let Some(line) = deal.number().and_then(catalogue::line) {
            knowledge.note_deal(RuleSet::Classic, Finding::Win(line));
        }
        knowledge
    }

    pub fn is_of(&self, deal: &Deal) -> bool {
        self.deal == *deal
    }

    pub fn note_deal(&mut self, rules: RuleSet, finding: Finding) {
        if let Finding::Win(line) = &finding {
            self.wins.add(&Game::new(rules, self.deal.clone()), line);
        }
        self.from_deal[rules as usize] = Some(finding);
    }

    /// The untouched game that has still to be searched before the deal can be judged under `rules`.
    pub fn unsearched(&self, rules: RuleSet) -> Option<Game> {
        let rules = match self.finding(RuleSet::Classic) {
            None => RuleSet::Classic,
            Some(Finding::Win(_)) => return None,
            Some(Finding::Lost | Finding::Undecided) => rules,
        };
        self.finding(rules).is_none().then(|| Game::new(rules, self.deal.clone()))
    }

    pub fn verdict(&self, rules: RuleSet) -> DealVerdict {
        match (self.finding(RuleSet::Classic), self.finding(rules)) {
            (Some(Finding::Win(line)), _) => DealVerdict::Par(line.len()),
            (_, Some(Finding::Win(line))) => DealVerdict::WonUnderPoints(line.len()),
            (_, Some(Finding::Lost)) => DealVerdict::Impossible,
            (_, Some(Finding::Undecided) | None) => DealVerdict::Undecided,
        }
    }

    /// The line that the verdict counts.
    pub fn solution(&self, rules: RuleSet) -> Option<&[Action]> {
        [RuleSet::Classic, rules].into_iter().find_map(|rules| match self.finding(rules) {
            Some(Finding::Win(line)) => Some(&line[..]),
            _ => None,
        })
    }

    fn finding(&self, rules: RuleSet) -> Option<&Finding> {
        self.from_deal[rules as usize].as_ref()
    }
}
