//! The one control that chooses which games the figures cover.

use forty_thieves_rules::RuleSet;

use super::rows::{action, game_tabs, tabs};
use super::words::Words;
use crate::library::{Filter, GameKind, History, Period};
use crate::navigation::{PageCommand, PageId};
use crate::seam::{PageRow, Symbol};

const KINDS: [(Option<GameKind>, &str); 6] = [
    (None, "filter-all"),
    (Some(GameKind::Random), "filter-random"),
    (Some(GameKind::Daily), "filter-daily"),
    (Some(GameKind::Easy), "kind-easy"),
    (Some(GameKind::Medium), "kind-medium"),
    (Some(GameKind::Hard), "kind-hard"),
];
const KINDS_OF_RELATIVES: [(Option<GameKind>, &str); 3] =
    [KINDS[0], KINDS[1], (Some(GameKind::Winnable), "kind-winnable")];
const PERIODS: [(Period, &str); 4] = [
    (Period::Ever, "period-ever"),
    (Period::Year, "period-year"),
    (Period::Month, "period-month"),
    (Period::Week, "period-week"),
];

fn kinds(rules: RuleSet) -> &'static [(Option<GameKind>, &'static str)] {
    if rules.is_forty_thieves() { &KINDS } else { &KINDS_OF_RELATIVES }
}

pub fn name(words: &Words, filter: Filter) -> String {
    let kind = kinds(filter.rules).iter().find(|&&(kind, _)| kind == filter.kind).map(|&(_, key)| key);
    let period = PERIODS.into_iter().find(|&(period, _)| period == filter.period).map(|(_, key)| key);
    let parts = kind.into_iter().chain(period).map(|key| say!(words, key));
    [words.rules(filter.rules)].into_iter().chain(parts).collect::<Vec<_>>().join(&say!(words, "detail-gap"))
}

pub fn rows(words: &Words, history: &History, filter: Filter, is_choosing: bool) -> Vec<PageRow> {
    let turn = |filter, is_choosing| PageCommand::Turn(PageId::StatisticsOf { filter, is_choosing });
    let control = action(Symbol::Settings, say!(words, "filter"), turn(filter, !is_choosing));
    let mut rows = vec![control.detailed(name(words, filter)).into()];
    if is_choosing {
        rows.extend(game_tabs(words, history, filter.rules, |rules| {
            let kind = filter.kind.filter(|&kind| kinds(rules).iter().any(|&(listed, _)| listed == Some(kind)));
            PageId::StatisticsOf { filter: Filter { rules, kind, ..filter }, is_choosing }
        }));
        rows.extend(kinds(filter.rules).chunks(3).map(|kinds| {
            let kinds = kinds.iter().map(|&(kind, key)| (kind, say!(words, key)));
            tabs(kinds, filter.kind, |kind| turn(Filter { kind, ..filter }, true))
        }));
        let periods = PERIODS.map(|(period, key)| (period, say!(words, key)));
        rows.push(tabs(periods, filter.period, |period| turn(Filter { period, ..filter }, true)));
    }
    rows
}
