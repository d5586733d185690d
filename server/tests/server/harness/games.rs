use std::collections::HashSet;

use forty_thieves_rules::{Game, RuleSet};
use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};

/// Won games that are legal under Classic and Points, each as its deal and its actions.
pub fn winning_games() -> Vec<(&'static str, &'static str)> {
    let lines = include_str!("../../../../core/fixtures/winning-games.txt").lines();
    lines.filter(|line| !line.starts_with('#')).filter_map(|line| line.split_once(' ')).collect()
}

/// A won game of each relative, as its rules, its deal and its actions.
pub fn winning_relatives() -> Vec<[&'static str; 3]> {
    let lines = include_str!("../../../../core/fixtures/winning-relatives.txt").lines();
    let fields = |line: &'static str| line.splitn(3, ' ').collect::<Vec<_>>().try_into().unwrap();
    lines.filter(|line| !line.starts_with('#')).map(fields).collect()
}

pub fn win_of_deal_8() -> &'static str {
    winning_games().into_iter().find_map(|(deal, win)| (deal == "8").then_some(win)).unwrap()
}

/// A Points win of deal 8 with a take-back and a refresh.
pub fn points_game() -> &'static str {
    let fixture = include_str!("../../../../core/fixtures/points-game.txt").lines().last().unwrap();
    fixture.splitn(3, ' ').last().unwrap()
}

/// Wins of which none is a copy of another. Each is the last on its deal with two neighbouring moves exchanged.
pub fn distinct_wins(count: usize) -> Vec<(&'static str, String)> {
    let mut random = Xoshiro256PlusPlus::seed_from_u64(40);
    let mut latest: Vec<(&str, Vec<&str>)> =
        winning_games().into_iter().map(|(deal, win)| (deal, win.split(' ').collect())).collect();
    let (deals, mut seen) = (latest.len(), HashSet::new());
    let next_win = |number: usize| loop {
        let (deal, moves) = &mut latest[number % deals];
        let place = random.random_range(1..moves.len());
        moves.swap(place - 1, place);
        let (win, mut game) = (moves.join(" "), Game::new(RuleSet::Classic, deal.parse().unwrap()));
        if game.replay(&win).is_err() || !game.position().is_won() {
            moves.swap(place - 1, place);
        } else if seen.insert(win.clone()) {
            return (*deal, win);
        }
    };
    (0..count).map(next_win).collect()
}
