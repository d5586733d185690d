use forty_thieves_rules::{Action, Deal, Game, Progress, RuleSet, write_actions};

use crate::{crafted, played, stock_drawn, wins};

const KINGS: [&str; 7] = ["KC", "KC", "KS", "KS", "KH", "KH", "KD"];

/// The other columns end in Kings, and the waste in a Two that has no place.
fn stock_spent_in(rules: RuleSet, columns: [&str; 3]) -> Game {
    let columns: Vec<&str> = columns.into_iter().chain(KINGS).take(rules.column_count()).collect();
    let mut order = crafted(rules, &columns, "2D").deal().cards().to_vec();
    order[Deal::SIZE - rules.stock_size()..].rotate_left(1);
    stock_drawn(Game::new(rules, Deal::from_cards(order).unwrap()))
}

fn stock_spent(columns: [&str; 3]) -> Game {
    stock_spent_in(RuleSet::Classic, columns)
}

#[test]
fn a_game_with_a_free_pass_left_is_not_stuck() {
    let game = stock_spent_in(RuleSet::FortyAndEight, ["5H", "5S", "5C"]);
    assert_eq!((game.is_stuck(), game.progress()), (false, Progress::By(vec![Action::Refresh])));
    assert!(stock_drawn(played(game, "r")).is_stuck());
}

#[test]
fn a_run_makes_progress_where_it_moves_as_one() {
    let columns = ["9C 6H 5H", "7H", "5C"];
    assert!(stock_spent(columns).is_stuck());
    assert_eq!(stock_spent_in(RuleSet::Josephine, columns).progress(), Progress::By(vec!["01:2".parse().unwrap()]));
    assert!(stock_spent_in(RuleSet::Josephine, ["7H 6H 5H", "7H", "5C"]).is_stuck(), "between twins");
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
    for rules in RuleSet::ALL {
        for (deal, actions) in wins(rules) {
            let mut game = Game::new(rules, deal.parse().unwrap());
            for action in actions.split(' ') {
                game.replay(action).unwrap();
                assert!(!game.is_stuck(), "{rules} {deal}");
            }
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
