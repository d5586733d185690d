// Never edit this file. It stands for a program written against release 0.1.0, which every later release must build
// and answer alike.

use forty_thieves_rules::{Action, Deal, DealNumber, Game, RuleSet};
use forty_thieves_solver::catalogue::{self, Grade};
use forty_thieves_solver::{Search, Shortener, Verdict, guess};

use crate::games::{WIN, after, digest};

/// Only keeps a broken solver from hanging the run.
const MAX_STEPS: usize = 100_000;

/// Which line the solver finds, and which deals the catalogue has, may change.
pub fn print() {
    for rules in RuleSet::ALL {
        solve(&after(rules, ""));
        solve(&after(rules, WIN));
    }
    let drawn_out = after(RuleSet::Classic, &"d ".repeat(64));
    solve(&drawn_out);
    shorten();
    guesses(drawn_out);
    grades();
    daily_deals();
}

fn wins(game: &Game, line: &[Action]) -> bool {
    let mut game = game.clone();
    line.iter().all(|&action| game.play(action).is_ok()) && game.position().is_won()
}

fn solve(game: &Game) {
    let mut search: Search = Search::new(game);
    let verdict: Option<Verdict> = (0..MAX_STEPS).find_map(|_| search.step());
    let is_final = search.step() == verdict;
    let outcome = match verdict {
        Some(Verdict::Solved(line)) => format!("solved, and the line wins: {}", wins(game, Vec::as_slice(&line))),
        Some(Verdict::Impossible) => "impossible".to_owned(),
        Some(Verdict::Unknown) => "unknown".to_owned(),
        None => "no verdict".to_owned(),
    };
    println!("{} after {} actions: {outcome}; final {is_final}", game.rules(), game.actions().len());
}

fn shorten() {
    let game = after(RuleSet::Classic, "");
    let line: Vec<Action> = after(RuleSet::Classic, WIN).line().to_vec();
    let mut shortener: Shortener = Shortener::new(&game, line.clone());
    let always_wins = (0..10).all(|_| {
        let _goes_on: bool = shortener.step();
        wins(&game, shortener.line())
    });
    println!("shortened: wins {always_wins}; no longer {}", shortener.line().len() <= line.len());

    let mut shortener = Shortener::new(&game, vec![Action::Draw]);
    println!("not a win: goes on {}; kept {}", shortener.step(), shortener.line() == [Action::Draw]);
}

fn guesses(mut lost: Game) {
    let game = after(RuleSet::Classic, "d");
    let first: Option<Action> = guess(&game);
    println!("a guess is legal {}", first.is_some_and(|action| action != Action::Undo && game.check(action).is_ok()));
    println!("a guess after a win {}", guess(&after(RuleSet::Classic, WIN)).is_some());
    let comes_to_an_end = (0..MAX_STEPS).any(|_| guess(&lost).map(|action| lost.play(action).unwrap()).is_none());
    println!("guesses come to an end {comes_to_an_end}");
}

fn line_of(deal: DealNumber) -> Vec<Action> {
    let line: Vec<Action> = catalogue::line(deal).unwrap();
    assert!(RuleSet::ALL.iter().all(|&rules| wins(&Game::new(rules, Deal::numbered(deal)), &line)), "deal {deal}");
    line
}

fn grades() {
    let all: [Grade; 3] = Grade::ALL;
    for grade in all {
        let name = match grade {
            Grade::Easy => "easy",
            Grade::Medium => "medium",
            Grade::Hard => "hard",
        };
        let deals = catalogue::deals(grade);
        let is_won = deals.clone().take(3).all(|deal| !line_of(deal).is_empty());
        println!("{name} {}: has deals {}; rising {}; won {is_won}", grade as u8, deals.len() > 0, deals.is_sorted());
    }
    println!("a line for the last deal {}", catalogue::line(DealNumber::MAX).is_some());
}

fn daily_deals() {
    let deal_and_par = |day: i64| {
        let deal: DealNumber = catalogue::daily(day);
        format!("{deal} par {}", line_of(deal).len())
    };
    for day in [i64::MIN, -1, 0, 731, 732, 20_813, i64::MAX] {
        println!("day {day}: {}", deal_and_par(day));
    }
    for first in (0..732).step_by(61) {
        println!("days from {first}: {}", digest(&(first..first + 61).map(deal_and_par).collect::<Vec<_>>().join(",")));
    }
}
