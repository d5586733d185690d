use forty_thieves_rules::{
    Action, Card, Game, MAX_TEXT_BYTES, NotationError, ReplayError, RuleSet, read_actions, write_actions,
};

fn game() -> Game {
    Game::new(RuleSet::Classic, "8".parse().unwrap())
}

#[test]
fn cards_are_read_loosely_and_written_in_upper_case() {
    for typed in ["TH", "th", "10h", "10♥", "T♥\u{fe0f}"] {
        assert_eq!(typed.parse::<Card>().unwrap().to_string(), "TH");
    }
    for wrong in ["", "H", "1H", "11H", "TX", "HT"] {
        assert_eq!(wrong.parse::<Card>(), Err(NotationError::NotACard(wrong.into())));
    }
}

#[test]
fn actions_are_written_as_they_are_read() {
    for text in
        ["d", "u", "r", "w3", "72", "4f", "4f6", "f25", "wf", "f0f1", "ab", "wa", "bf", "af7", "f0b", "72:3", "ba:13"]
    {
        assert_eq!(text.to_uppercase().parse::<Action>().unwrap().to_string(), text);
    }
    for wrong in ["", "w", "f", "f2", "3w", "4f8", "f85", "123", "dd", "é1", "1:", "a", "c0", "0c", "1fa", "fa1"] {
        assert_eq!(wrong.parse::<Action>(), Err(NotationError::NotAnAction(wrong.into())));
    }
}

#[test]
fn a_run_goes_between_columns_and_has_up_to_thirteen_cards() {
    assert_eq!("72:1".parse::<Action>(), "72".parse());
    for wrong in ["72:", "72:0", "72:14", "72:259", "72:+3", "72:a", "72:3:2", "7:3", "w2:3", "7f:3", "f02:2"] {
        assert_eq!(wrong.parse::<Action>(), Err(NotationError::NotAnAction(wrong.into())));
    }
}

#[test]
fn the_longest_game_of_the_longest_actions_can_be_read_back() {
    let actions = vec!["ab:13".parse().unwrap(); Game::MAX_ACTIONS];
    assert_eq!(read_actions(&write_actions(&actions)).map(|read| read.len()), Ok(actions.len()));
}

#[test]
fn a_list_ignores_case_commas_line_ends_and_a_byte_order_mark() {
    let mut game = game();
    game.replay("\u{feff}1F,6f\r\n35\t, 37\rD\n").unwrap();
    assert_eq!(write_actions(game.actions()), "1f 6f 35 37 d");
}

#[test]
fn an_error_names_its_place_in_the_list() {
    assert!(game().replay("d d zz").unwrap_err().to_string().starts_with("action 3: \"zz\" is not an action"));
    assert_eq!(game().replay("d u u").unwrap_err().to_string(), "action 3 (u) is refused: there is nothing to undo");
}

#[test]
fn an_overlong_text_is_refused() {
    assert_eq!(game().replay(&" ".repeat(MAX_TEXT_BYTES + 1)), Err(ReplayError::Text(NotationError::TooLong)));
}
