use forty_thieves_rules::{Action, RuleSet};
use forty_thieves_solver::catalogue::{self, Grade};
use forty_thieves_solver::{Search, Verdict};

use crate::{FORTY_THIEVES, numbered, played, verdict_within, wins};

#[test]
fn easy_deals_are_won_under_both_rule_sets_without_a_fee() {
    for deal in catalogue::deals(Grade::Medium).take(10) {
        for rules in FORTY_THIEVES {
            let game = numbered(rules, deal);
            let Some(Verdict::Solved(line)) = verdict_within(50, &game) else { panic!("deal {deal} is not won") };
            assert!(wins(&numbered(RuleSet::Classic, deal), &line));
        }
    }
}

#[test]
fn a_game_that_is_won_needs_no_action() {
    let deal = catalogue::daily(0);
    let game = played(numbered(RuleSet::Classic, deal), &catalogue::line(deal).unwrap());
    assert_eq!(verdict_within(1, &game), Some(Verdict::Solved(Vec::new())));
}

#[test]
fn a_verdict_is_final() {
    let mut search = Search::new(&played(numbered(RuleSet::Classic, "1".parse().unwrap()), &[Action::Draw; 64]));
    assert_eq!((0..100).find_map(|_| search.step()), Some(Verdict::Impossible));
    assert_eq!(search.step(), Some(Verdict::Impossible));
}

#[test]
fn a_relative_has_no_likelihood_before_its_verdict() {
    let mut search = Search::new(&numbered(RuleSet::Limited, "8".parse().unwrap()));
    assert_eq!(search.likelihood(), None);
    assert!(matches!((0..10).find_map(|_| search.step()), Some(Verdict::Solved(_))));
    assert_eq!(search.likelihood(), Some(1.0));
}

#[test]
fn the_likelihood_falls_until_a_verdict_settles_it() {
    let (mut before_wins, mut before_none) = (Vec::new(), Vec::new());
    for deal in 1..=60 {
        let mut search = Search::new(&numbered(RuleSet::Classic, deal.to_string().parse().unwrap()));
        let mut likelihoods = Vec::new();
        let verdict = (0..24).find_map(|_| {
            likelihoods.push(search.likelihood().unwrap());
            search.step()
        });
        assert!(likelihoods.iter().all(|&likelihood| 0.0 < likelihood && likelihood < 1.0));
        assert!(likelihoods.iter().skip(8).is_sorted_by(|earlier, later| earlier >= later));
        match verdict {
            Some(Verdict::Solved(_)) => {
                assert_eq!(search.likelihood(), Some(1.0));
                before_wins.extend(likelihoods.get(3));
            }
            Some(_) => assert_eq!(search.likelihood(), Some(0.0)),
            None => {
                assert!(likelihoods[23] < likelihoods[8] || likelihoods[8] < 0.01);
                before_none.push(likelihoods[3]);
            }
        }
    }
    let [wins, none] = [before_wins, before_none].map(|mut likelihoods| {
        likelihoods.sort_by(f32::total_cmp);
        likelihoods[likelihoods.len() / 2]
    });
    assert!(wins > 1.5 * none, "{wins} before a win, and {none} before none");
}
