use forty_thieves_rules::{Game, Progress, RuleSet, write_actions};

use crate::{crafted, played, winning_games};

const KINGS: [&str; 7] = ["KC", "KC", "KS", "KS", "KH", "KH", "KD"];

/// Seven columns end in Kings, and the waste in a Two that has no place.
fn stock_spent(columns: [&str; 3]) -> Game {
    let columns: Vec<&str> = columns.into_iter().chain(KINGS).collect();
    let mut order = crafted(RuleSet::Classic, &columns, "2D").deal().cards().to_vec();
    order[40..].rotate_left(1);
    let game = Game::new(RuleSet::Classic, forty_thieves_rules::Deal::from_cards(order).unwrap());
    played(game, &"d ".repeat(64))
}

#[test]
fn a_table_with_no_move_is_stuck_once_the_stock_is_spent() {
    let game = stock_spent(["5H", "5S", "5C"]);
    assert!(game.is_stuck());
    assert!(!played(game, "u").is_stuck());
}

#[test]
fn shuttling_between_twins_is_no_progress() {
    let game = stock_spent(["6H 5H", "6H", "5C"]);
    assert!(game.check("01".parse().unwrap()).is_ok());
    assert!(game.is_stuck());
}

#[test]
fn uncovering_a_card_is_progress() {
    assert!(!stock_spent(["9C 5H", "6H", "5C"]).is_stuck());
}

#[test]
fn a_shuttle_that_frees_a_move_is_progress() {
    assert!(!stock_spent(["9C 6H 5H", "7H", "6H"]).is_stuck());
}

#[test]
fn no_position_on_the_way_to_a_win_is_stuck() {
    for (deal, actions) in winning_games() {
        let mut game = Game::new(RuleSet::Classic, deal.parse().unwrap());
        for action in actions.split(' ') {
            game.replay(action).unwrap();
            assert!(!game.is_stuck());
        }
    }
}

#[test]
fn take_backs_that_lead_on_are_progress() {
    let saved: serde_json::Value =
        serde_json::from_str(include_str!("../../../fixtures/faults/false-stuck/points.json")).unwrap();
    let text = |field: &str| saved[field].as_str().unwrap();
    let game = |rules| played(Game::new(rules, text("deal").parse().unwrap()), text("actions"));
    assert!(game(RuleSet::Classic).is_stuck());
    let Progress::By(line) = game(RuleSet::Points).progress() else { panic!("called stuck") };
    assert!(write_actions(&line).starts_with('f'));
}
