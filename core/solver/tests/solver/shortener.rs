use forty_thieves_rules::{Action, Game, RuleSet};
use forty_thieves_solver::catalogue::{self, Grade};
use forty_thieves_solver::{Shortener, Verdict};
use rand::{SeedableRng, rngs::Xoshiro256PlusPlus};

use crate::endgame::endgame;
use crate::{numbered, played, verdict_within, wins};

fn solved(game: Game) -> Option<(Game, Vec<Action>)> {
    match verdict_within(10, &game)? {
        Verdict::Solved(line) => Some((game, line)),
        Verdict::Impossible | Verdict::Unknown => None,
    }
}

/// Checks that the line wins, and is no longer than before, after every step.
fn shortened(game: &Game, line: &[Action], steps: usize) -> Vec<Action> {
    let mut shortener = Shortener::new(game, line.to_vec());
    for _ in 0..steps {
        let before = shortener.line().len();
        shortener.step();
        assert!(shortener.line().len() <= before && wins(game, shortener.line()));
    }
    shortener.line().to_vec()
}

#[test]
fn a_first_line_gets_shorter_and_always_in_the_same_way() {
    for deal in catalogue::deals(Grade::Hard).take(4) {
        let (game, line) = solved(numbered(RuleSet::Classic, deal)).unwrap();
        let shorter = shortened(&game, &line, 15);
        assert!(shorter.len() < line.len(), "deal {deal}");
        assert_eq!(shortened(&game, &line, 15), shorter);
    }
}

#[test]
fn the_lines_of_each_relative_get_shorter_and_so_does_a_first_pass() {
    for rules in RuleSet::ALL.into_iter().filter(|rules| !rules.is_forty_thieves()) {
        let (game, line) = solved(numbered(rules, "8".parse().unwrap())).unwrap();
        let shorter = shortened(&game, &line, 15);
        let first_pass = |line: &[Action]| line.split(|&action| action == Action::Refresh).next().map(<[_]>::to_vec);
        assert!(shorter.len() < line.len() && first_pass(&shorter) != first_pass(&line), "{rules}");
    }
}

#[test]
fn a_line_with_a_refresh_keeps_it() {
    let mut random = Xoshiro256PlusPlus::seed_from_u64(2);
    let won = (0..5000).filter_map(|_| solved(endgame(RuleSet::Points, &mut random)));
    let with_refresh: Vec<_> = won.filter(|(_, line)| line.contains(&Action::Refresh)).take(20).collect();
    assert_eq!(with_refresh.len(), 20);
    for (game, line) in with_refresh {
        assert!(shortened(&game, &line, 2).contains(&Action::Refresh));
    }
}

#[test]
fn shortening_comes_to_an_end() {
    let deal = catalogue::daily(0);
    let line = catalogue::line(deal).unwrap();
    let (start, rest) = line.split_at(line.len() - 30);
    let mut shortener = Shortener::new(&played(numbered(RuleSet::Classic, deal), start), rest.to_vec());
    assert!((0..1000).any(|_| !shortener.step()));
}

#[test]
fn a_line_that_does_not_win_is_left_alone() {
    let game = numbered(RuleSet::Classic, catalogue::daily(0));
    for line in [vec![], vec![Action::Draw], vec![Action::Refresh]] {
        let mut shortener = Shortener::new(&game, line.clone());
        assert!(!shortener.step());
        assert_eq!(shortener.line(), line);
    }
}
