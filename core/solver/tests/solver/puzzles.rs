use std::collections::HashSet;

use forty_thieves_rules::{Action, Deal, Game, RuleSet, Source, Target};
use forty_thieves_solver::catalogue::{self, Grade};
use forty_thieves_solver::puzzles::{self, Level, Puzzle};

use crate::{numbered, played, wins};

fn all() -> impl Iterator<Item = Puzzle> {
    (0..puzzles::count()).map(|index| puzzles::get(index).unwrap())
}

fn start(puzzle: &Puzzle) -> Game {
    played(numbered(RuleSet::Classic, puzzle.deal), &puzzle.setup)
}

/// Written from the definition in docs/solver.md, apart from the one that set the puzzles.
fn greedy_play_wins(mut game: Game) -> bool {
    let mut seen = HashSet::from([game.position().clone()]);
    loop {
        let ranked = game.legal_actions().filter_map(|action| {
            let Action::Move(from, to) = action else { return None };
            let kind =
                if let Target::Column(to) = to { 1 + u8::from(game.position().column(to).is_empty()) } else { 0 };
            Some(((kind, game.position().columns().position(|column| from == Source::Column(column))), action))
        });
        let mut ranked: Vec<_> = ranked.collect();
        ranked.sort_by_key(|&(rank, _)| rank);
        let mut next = ranked.into_iter().map(|(_, action)| played(game.clone(), &[action]));
        match next.find(|next| seen.insert(next.position().clone())) {
            Some(next) => game = next,
            None => return game.position().is_won(),
        }
    }
}

#[test]
fn every_puzzle_has_no_stock_and_a_solution_that_greedy_play_misses() {
    for puzzle in all() {
        let game = start(&puzzle);
        assert!(game.position().stock().is_empty() && wins(&game, &puzzle.solution), "deal {}", puzzle.deal);
        assert!(!greedy_play_wins(game.clone()), "deal {}", puzzle.deal);
        assert!(greedy_play_wins(played(game, &puzzle.solution[..puzzle.solution.len() - 5])));
    }
}

#[test]
fn each_puzzle_has_a_deal_of_its_own() {
    let listed = Grade::ALL.into_iter().flat_map(catalogue::deals).chain((0..732).map(catalogue::daily));
    let mut deals: HashSet<_> = listed.chain([catalogue::first_deal()]).collect();
    assert!(all().all(|puzzle| deals.insert(puzzle.deal)));
}

#[test]
fn there_are_hundreds_from_short_ones_to_an_experts() {
    assert!(puzzles::count() >= 300 && puzzles::get(puzzles::count()).is_none());
    let mut levels: Vec<Level> = all().map(|puzzle| puzzle.level).collect();
    levels.dedup();
    assert_eq!(levels, Level::ALL);
    for puzzle in all().take(10) {
        assert!(Deal::SIZE - start(&puzzle).position().cards_home() < 35 && puzzle.solution.len() < 50);
    }
}
