//! Wins that take skill. They follow from the history, so nothing of them is stored.

use std::collections::HashSet;
use std::sync::Arc;

use forty_thieves_rules::RuleSet;
use forty_thieves_solver::catalogue;

use super::daily::DailyResults;
use super::filter::GameKind;
use super::history::History;
use super::record::{Origin, Record};
use super::settings::DealKind;
use crate::calendar::Day;

const DAYS_IN_A_WEEK: usize = 7;
/// So many deals of one grade are won before the next is offered.
pub const WINS_A_LEVEL: usize = 3;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Milestone {
    FirstWin,
    NoUndo,
    Medium,
    Hard,
    Random,
    Par,
    Week,
    Perfect,
}

impl Milestone {
    pub const ALL: [Self; 8] =
        [Self::FirstWin, Self::NoUndo, Self::Medium, Self::Hard, Self::Random, Self::Par, Self::Week, Self::Perfect];

    /// In one walk, since the history may be long.
    pub fn reached(records: &[Arc<Record>], today: Day) -> Vec<Self> {
        let mut ahead = Self::ALL.to_vec();
        for win in wins(records) {
            let kind = GameKind::of(win);
            ahead.retain(|milestone| !milestone.is_reached_by(win, kind));
        }
        if DailyResults::of(records, today).longest_streak() >= DAYS_IN_A_WEEK {
            ahead.retain(|&milestone| milestone != Self::Week);
        }
        Self::ALL.into_iter().filter(|milestone| !ahead.contains(milestone)).collect()
    }

    /// The hardest that this one of the records was the first to reach.
    pub fn earned_by(records: &[Arc<Record>], game: &Arc<Record>, today: Day) -> Option<Self> {
        let place = records.iter().rposition(|record| Arc::ptr_eq(record, game))?;
        let before = Self::reached(&records[..place], today);
        Self::reached(&records[..=place], today).into_iter().rfind(|milestone| !before.contains(milestone))
    }

    fn is_reached_by(self, win: &Record, kind: GameKind) -> bool {
        match self {
            Self::FirstWin => true,
            Self::NoUndo => win.figures.undos == 0,
            // Deals that were once called Medium are among the Hard ones.
            Self::Medium => matches!(kind, GameKind::Medium | GameKind::Hard),
            Self::Hard => kind == GameKind::Hard,
            Self::Random => kind == GameKind::Random,
            Self::Par => makes_par(win),
            Self::Week => false,
            Self::Perfect => win.figures.is_perfect(),
        }
    }
}

/// The grade above `kind`, once enough deals of `kind` have been won.
pub fn next_level(history: &History, kind: DealKind) -> Option<DealKind> {
    let (played, next) = match kind {
        DealKind::Easy => (GameKind::Easy, DealKind::Medium),
        DealKind::Medium => (GameKind::Medium, DealKind::Hard),
        DealKind::Hard | DealKind::Any => return None,
    };
    let won = wins(history.records()).filter(|win| GameKind::of(win) == played);
    (won.map(|win| &win.deal).collect::<HashSet<_>>().len() >= WINS_A_LEVEL).then_some(next)
}

fn wins(records: &[Arc<Record>]) -> impl Iterator<Item = &Record> {
    records.iter().map(AsRef::as_ref).filter(|record: &&Record| record.figures.won)
}

fn makes_par(win: &Record) -> bool {
    let par = || win.deal.parse().ok().and_then(catalogue::par);
    let is_listed = win.rules == RuleSet::Classic && !matches!(win.origin, Origin::Random | Origin::Chosen);
    is_listed && par().is_some_and(|par| win.figures.moves as usize <= par)
}
