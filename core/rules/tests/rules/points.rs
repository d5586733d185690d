use forty_thieves_rules::{Figures, Game, Refusal, RuleSet};

use crate::{crafted, played, refusal};

fn game(columns: &[&str]) -> Game {
    crafted(RuleSet::Points, columns, "")
}

/// The stock is used up, and each of the first suits is home up to the given rank.
fn stock_spent_with(heights: &[usize]) -> Game {
    let ranks = |(suit, &height): (char, &usize)| "A23456789TJQK"[..height].chars().map(move |r| format!("{r}{suit} "));
    let stock: String = "CSHD".chars().zip(heights).flat_map(ranks).collect();
    let home: usize = heights.iter().sum();
    played(crafted(RuleSet::Points, &[], &stock), &("d wf ".repeat(home) + &"d ".repeat(64 - home)))
}

#[test]
fn a_refresh_with_200_costs_132() {
    let game = stock_spent_with(&[13, 13, 5, 2]);
    assert_eq!((game.score(), game.refresh_price()), (Some(200), Some(132)));
    let waste = game.position().waste().to_vec();
    let game = played(game, "r");
    assert_eq!(game.score(), Some(68));
    assert_eq!(refusal(&game, "u"), Refusal::RefreshIsFinal);
    assert_eq!(refusal(&game, "r"), Refusal::StockNotEmpty);
    assert_eq!(played(game, &"d ".repeat(waste.len())).position().waste(), waste);
}

#[test]
fn a_refresh_takes_all_of_146_and_is_refused_with_145() {
    assert_eq!(played(stock_spent_with(&[13, 10]), "r").score(), Some(0));
    assert_eq!(refusal(&stock_spent_with(&[13, 9, 3, 2]), "r"), Refusal::CannotPay { price: 146, score: 145 });
}

#[test]
fn a_refresh_can_be_bought_again_and_is_a_move() {
    let game = played(stock_spent_with(&[13, 13, 13, 13]), &format!("r {} r", "d ".repeat(12)));
    assert_eq!(game.score(), Some(364 - 91 - 114));
    assert_eq!(game.figures().moves, 64 + 52 + 14);
}

#[test]
fn the_nth_undo_costs_n() {
    let game = played(game(&["4S 3S 2S AS"]), "0f 0f 0f 0f d d d d d u u u");
    assert_eq!((game.score(), game.undo_fee()), (Some(4), Some(4)));
    assert_eq!(game.redo(), None);
    let game = played(game, "u");
    assert_eq!(refusal(&game, "u"), Refusal::CannotPay { price: 5, score: 0 });
}

#[test]
fn an_undo_must_also_cover_the_card_that_leaves_a_foundation() {
    let ace_home = played(game(&["2S AS"]), "0f");
    assert_eq!(refusal(&ace_home, "u"), Refusal::CannotPay { price: 2, score: 1 });
    assert_eq!(played(ace_home, "0f u").score(), Some(0));
}

#[test]
fn a_take_back_loses_the_value_and_must_be_affordable() {
    let home = played(game(&["4S 3S 2S AS", "6S 5S", "2H AH"]), "0f 0f 0f 0f 1f");
    assert_eq!(played(home.clone(), "f01").score(), Some(10));
    let poor = played(home, "2f 2f d d d d d u u u u u");
    assert_eq!(refusal(&poor, "f01"), Refusal::CannotPay { price: 5, score: 3 });
}

#[test]
fn no_card_earns_its_point_twice() {
    let game = played(game(&["2S AS"]), "0f");
    assert_eq!(refusal(&game, "f0f1"), Refusal::BetweenFoundations);
    assert_eq!(played(game, "f00 0f3 f30 0f").score(), Some(1));
}

#[test]
fn every_game_ranks_by_score_and_then_moves() {
    let key = |score, moves| Figures { won: false, moves, undos: 0, score: Some(score) }.ranking_key(RuleSet::Points);
    assert!(key(0, 1).is_some());
    assert!(key(100, 300) < key(99, 10));
    assert!(key(100, 10) < key(100, 11));
}

#[test]
fn several_undos_have_one_price() {
    let game = played(crafted(RuleSet::Points, &["4S 3S 2S AS"], ""), "0f 0f 0f 0f d d");
    assert_eq!((game.undo_fees(3), game.check_undos(3)), (Some(6), Ok(())));
    assert_eq!(game.check_undos(4), Err(Refusal::CannotPay { price: 10 + 4 + 3, score: 10 }));
}
