use forty_thieves_rules::{Action, Game, RuleSet, Source, write_actions};
use forty_thieves_solver::Verdict;
use forty_thieves_solver::catalogue::{self, Grade};
use rand::{SeedableRng, rngs::Xoshiro256PlusPlus};

use crate::endgame::endgame;
use crate::exhaustive::can_be_won;
use crate::{FORTY_THIEVES, numbered, played, verdict_within, wins};

/// An endgame is small if the exhaustive search decides it within so many positions.
const SMALL: usize = 200;

fn endgames(rules: RuleSet) -> impl Iterator<Item = Game> {
    let mut random = Xoshiro256PlusPlus::seed_from_u64(40);
    std::iter::repeat_with(move || endgame(rules, &mut random))
}

fn small_endgames(rules: RuleSet) -> impl Iterator<Item = (Game, bool)> {
    endgames(rules).filter_map(|game| can_be_won(&game, SMALL).map(|can_win| (game, can_win)))
}

fn described(game: &Game) -> String {
    let cards: Vec<String> = game.deal().cards().iter().map(ToString::to_string).collect();
    format!("--rules {} --deal {} --after '{}'", game.rules(), cards.join(","), write_actions(game.actions()))
}

#[test]
fn classic_verdicts_equal_those_of_an_exhaustive_search() {
    let (mut won, mut lost) = (0, 0);
    for (game, can_win) in small_endgames(RuleSet::Classic).take(2500) {
        match verdict_within(100, &game) {
            Some(Verdict::Solved(line)) if can_win && wins(&game, &line) => won += 1,
            Some(Verdict::Impossible) if !can_win => lost += 1,
            verdict => panic!("{verdict:?} for {}", described(&game)),
        }
    }
    assert!(won >= 500 && lost >= 500, "{won} won and {lost} lost");
}

#[test]
fn the_verdicts_of_each_relative_equal_those_of_an_exhaustive_search() {
    for rules in RuleSet::ALL.into_iter().filter(|rules| !rules.is_forty_thieves()) {
        let (mut won, mut lost, mut by_run, mut by_pass) = (0, 0, 0, 0);
        for (game, can_win) in small_endgames(rules).take(300) {
            match verdict_within(100, &game) {
                Some(Verdict::Solved(line)) if can_win && wins(&game, &line) => {
                    won += 1;
                    by_run += usize::from(line.iter().any(|action| matches!(action, Action::Run { .. })));
                    by_pass += usize::from(line.contains(&Action::Refresh));
                }
                Some(Verdict::Impossible) if !can_win => lost += 1,
                verdict => panic!("{verdict:?} for {}", described(&game)),
            }
        }
        assert!(won >= 15 && lost >= 15, "{rules}: {won} won and {lost} lost");
        assert_eq!((by_run > 0, by_pass > 0), (rules.moves_runs(), rules.passes() > 1), "{rules}");
    }
}

#[test]
fn points_verdicts_never_contradict_an_exhaustive_search() {
    let (mut won, mut lost, mut by_refresh, mut by_take_back) = (0, 0, 0, 0);
    for (game, can_win) in small_endgames(RuleSet::Points).take(2000) {
        match verdict_within(100, &game) {
            Some(Verdict::Solved(line)) if can_win && wins(&game, &line) => {
                won += 1;
                by_refresh += usize::from(line.contains(&Action::Refresh));
                by_take_back += usize::from(line.iter().any(|it| matches!(it, Action::Move(Source::Foundation(_), _))));
            }
            Some(Verdict::Impossible) if !can_win => lost += 1,
            None | Some(Verdict::Unknown) => {}
            verdict => panic!("{verdict:?} for {}", described(&game)),
        }
    }
    let counts = [won, lost, by_refresh, by_take_back];
    assert!(counts.iter().all(|&count| count >= 20), "too few of some kind: {counts:?}");
}

/// A wrong proof can only hide in an endgame that is called lost, so these get a longer look.
#[test]
fn no_win_turns_up_in_larger_endgames_that_are_called_impossible() {
    for rules in RuleSet::ALL {
        let called_lost = endgames(rules).filter(|game| verdict_within(1, game) == Some(Verdict::Impossible));
        for game in called_lost.take(if rules.is_forty_thieves() { 400 } else { 40 }) {
            assert_ne!(can_be_won(&game, 10 * SMALL), Some(true), "{}", described(&game));
        }
    }
}

#[test]
fn no_position_on_a_winning_line_is_called_impossible() {
    let deals = Grade::ALL.into_iter().flat_map(|grade| catalogue::deals(grade).take(2));
    for (deal, rules) in deals.zip(FORTY_THIEVES.into_iter().cycle()) {
        let line = catalogue::line(deal).unwrap();
        for length in 0..=line.len() {
            let game = played(numbered(rules, deal), &line[..length]);
            assert_ne!(verdict_within(1, &game), Some(Verdict::Impossible), "deal {deal} after {length} moves");
        }
    }
}
