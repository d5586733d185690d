mod catalogue;
mod coach;
mod drills;
mod endgame;
mod exhaustive;
mod guess;
mod plans;
mod puzzles;
mod review;
mod search;
mod shortener;
mod verdicts;

use forty_thieves_rules::{Action, Deal, DealNumber, Game, RuleSet};
use forty_thieves_solver::{Search, Verdict};

const FORTY_THIEVES: [RuleSet; 2] = [RuleSet::Classic, RuleSet::Points];

fn numbered(rules: RuleSet, deal: DealNumber) -> Game {
    Game::new(rules, Deal::numbered(deal))
}

fn played(mut game: Game, line: &[Action]) -> Game {
    for &action in line {
        game.play(action).unwrap();
    }
    game
}

fn wins(game: &Game, line: &[Action]) -> bool {
    played(game.clone(), line).position().is_won()
}

fn verdict_within(steps: usize, game: &Game) -> Option<Verdict> {
    let mut search = Search::new(game);
    (0..steps).find_map(|_| search.step())
}
