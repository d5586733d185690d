use forty_thieves_rules::{Action, Figures, Foundation, Game, Refusal, RuleSet};

use crate::{cards, crafted, played, refusal, winning_games};

fn game(columns: &[&str]) -> Game {
    crafted(RuleSet::Classic, columns, "")
}

#[test]
fn the_recorded_games_win_under_both_rule_sets() {
    for (deal, actions) in winning_games() {
        for rules in [RuleSet::Classic, RuleSet::Points] {
            let game = played(Game::new(rules, deal.parse().unwrap()), actions);
            assert!(game.figures().won);
            assert_eq!(game.figures().moves as usize, actions.split(' ').count());
            assert_eq!(game.figures().is_perfect(), rules == RuleSet::Points);
            assert_eq!(refusal(&game, "u"), Refusal::AlreadyWon);
            assert_eq!(refusal(&game, "f00"), Refusal::AlreadyWon);
        }
    }
}

#[test]
fn a_column_builds_down_by_one_in_suit() {
    let game = game(&["5H", "6H", "6D", "7H", "4H"]);
    assert!(game.check("01".parse().unwrap()).is_ok());
    for wrong in ["02", "03", "04"] {
        assert!(matches!(refusal(&game, wrong), Refusal::ColumnMismatch { .. }));
    }
    assert_eq!(refusal(&game, "00"), Refusal::SamePile);
}

#[test]
fn one_card_moves_at_a_time_and_an_empty_column_takes_any() {
    let game = played(game(&["4S 3S 2S AS", "6H 5H", "7H"]), "0f 0f 0f 0f");
    assert!(matches!(refusal(&game, "12"), Refusal::ColumnMismatch { .. }));
    assert_eq!(refusal(&game, "01"), Refusal::NoCard);
    played(game, "10 12 02");
}

#[test]
fn foundations_take_any_ace_and_keep_their_cards() {
    let game = played(game(&["AS", "AS", "2S", "3H", "2S"]), "0f5 1f 2f");
    assert_eq!(game.position().foundation(Foundation::new(0).unwrap()), cards("AS 2S"));
    assert_eq!(refusal(&game, "f54"), Refusal::NoTakeBack);
    assert_eq!(refusal(&game, "f5f1"), Refusal::BetweenFoundations);
    assert!(matches!(refusal(&game, "3f"), Refusal::NoFoundation { .. }));
    assert!(matches!(refusal(&game, "4f0"), Refusal::FoundationMismatch { .. }));
}

#[test]
fn there_is_one_pass_through_the_stock() {
    let game = played(game(&[]), &"d ".repeat(64));
    assert_eq!(refusal(&game, "d"), Refusal::StockEmpty);
    assert_eq!(refusal(&game, "r"), Refusal::NoRefresh);
}

#[test]
fn undone_moves_still_count_and_redo_survives_a_replay() {
    let game = played(game(&["AS", "5H", "6H"]), "0f d 12 u u u 0f0");
    assert_eq!((game.figures().moves, game.figures().undos), (4, 3));
    assert_eq!(game.line().len(), 1);
    assert_eq!(game.redo(), Some(Action::Draw));
    assert_eq!(played(game.clone(), "d").redo(), "12".parse().ok());
    assert_eq!(played(game.clone(), "12").redo(), None);
    assert_eq!(refusal(&played(game, "u"), "u"), Refusal::NothingToUndo);
}

#[test]
fn only_wins_rank_by_moves_and_then_undos() {
    let key = |won, moves, undos| Figures { won, moves, undos, score: None }.ranking_key(RuleSet::Classic);
    assert_eq!(key(false, 10, 0), None);
    assert!(key(true, 200, 9) < key(true, 201, 0));
    assert!(key(true, 200, 1) < key(true, 200, 2));
}

#[test]
fn a_game_has_a_limit_and_the_longest_can_be_read_back() {
    let game = played(game(&["AS"]), &"0f0 u ".repeat(Game::MAX_ACTIONS / 2));
    assert_eq!(refusal(&game, "d"), Refusal::TooManyActions);
}
