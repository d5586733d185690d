use std::collections::HashSet;

use forty_thieves_rules::DealNumber;
use forty_thieves_solver::catalogue::{Grade, daily, deals, first_deal, grade, line, par};

use crate::{FORTY_THIEVES, numbered, wins};

const EARLY_DAYS: i64 = 732;
/// 1 December 2027, and 3,660 days from it.
const LATER_DAYS: std::ops::Range<i64> = 21_153..24_813;

fn every_deal() -> impl Iterator<Item = DealNumber> {
    Grade::ALL.into_iter().flat_map(deals).chain((0..EARLY_DAYS).chain(LATER_DAYS).map(daily)).chain([first_deal()])
}

#[test]
fn every_line_wins_under_both_rule_sets() {
    for deal in every_deal() {
        let line = line(deal).unwrap_or_else(|| panic!("deal {deal} has no line"));
        assert!(FORTY_THIEVES.into_iter().all(|rules| wins(&numbered(rules, deal), &line)), "deal {deal}");
    }
}

#[test]
fn the_catalogue_is_large_and_its_files_are_small() {
    let counts = Grade::ALL.map(|grade| deals(grade).len());
    assert!(counts.iter().all(|&count| count >= 1100), "{counts:?}");
    let size = |list| std::fs::metadata(format!("{}/data/{list}.bin", env!("CARGO_MANIFEST_DIR"))).unwrap().len();
    let bytes: u64 = ["easy", "medium", "hard", "daily", "daily-2027"].map(size).iter().sum();
    assert!(bytes < 1_000_000, "{bytes} bytes");
}

#[test]
fn no_deal_is_listed_twice() {
    assert_eq!(every_deal().collect::<HashSet<_>>().len(), every_deal().count());
    assert!(Grade::ALL.into_iter().all(|grade| deals(grade).is_sorted()));
}

#[test]
fn only_the_catalogue_and_the_first_deal_have_grades() {
    for listed in Grade::ALL {
        assert!(deals(listed).all(|deal| grade(deal) == Some(listed)));
    }
    assert_eq!([first_deal(), daily(0), DealNumber::MAX].map(grade), [Some(Grade::Easy), None, None]);
}

/// Players' results are measured against these pars. Deals may be added, but none may go or change.
#[test]
fn a_deal_that_has_had_a_par_keeps_it() {
    for row in include_str!("../frozen/pars.txt").lines() {
        let (deal, frozen) = row.split_once(' ').unwrap();
        assert_eq!(par(deal.parse().unwrap()), Some(frozen.parse().unwrap()), "deal {deal}");
    }
}

#[test]
fn an_unlisted_deal_has_no_line() {
    assert_eq!(line(DealNumber::MAX), None);
}

#[test]
fn every_day_before_december_2027_goes_round_the_early_list() {
    for day in [i64::MIN, -EARLY_DAYS, -1, 0, 20_000, LATER_DAYS.start - 1] {
        assert_eq!(daily(day), daily(day.rem_euclid(EARLY_DAYS)));
    }
    assert!(line(daily(i64::MAX)).is_some());
}

/// Players of every release share a date's deal and par. If this fails, restore the lists in `data`.
#[test]
fn the_daily_lists_are_frozen() {
    let samples =
        [(0..EARLY_DAYS, include_str!("../frozen/daily.txt")), (LATER_DAYS, include_str!("../frozen/daily-2027.txt"))];
    for (days, sample) in samples {
        let rows = days.map(daily).map(|deal| format!("{} {}", deal.get(), line(deal).unwrap().len()));
        assert_eq!(rows.collect::<Vec<_>>(), sample.lines().collect::<Vec<_>>());
    }
}
