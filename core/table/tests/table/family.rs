//! Forty Thieves' relatives.

use forty_thieves_rules::RuleSet;
use forty_thieves_solver::winnable;
use forty_thieves_table::Event;

use crate::harness::games::{crafted, family_wins};
use crate::harness::{Phone, Style, art};
use crate::transfer::{export, import};

fn win_of(rules: &str) -> [&'static str; 3] {
    family_wins().find(|win| win[0] == rules).unwrap()
}

/// With the actions of its win up to the first that `is_next`, which comes with it.
fn before(rules: &'static str, is_next: impl Fn(&str) -> bool) -> (Phone, &'static str) {
    let [_, deal, actions] = win_of(rules);
    let played: Vec<&str> = actions.split(' ').take_while(|action| !is_next(action)).collect();
    (Phone::resumed(rules, deal, &played.join(" ")), actions.split(' ').nth(played.len()).unwrap())
}

#[test]
fn each_relative_is_won_by_touch_and_by_screen_reader_and_keeps_its_own_records() {
    let mut phone = Phone::new();
    for ([rules, deal, actions], style) in family_wins().flat_map(|win| [(win, Style::Taps), (win, Style::Drags)]) {
        phone.deal(deal, rules);
        phone.assert_says(if style == Style::Taps { "Best: none yet" } else { "moves" });
        assert_eq!(phone.screen.piles.len(), 10 + rules.parse::<RuleSet>().unwrap().column_count());
        for (moves, action) in (1..).zip(actions.split(' ')) {
            phone.play_by(style, action);
            assert_eq!(phone.moves(), moves, "{rules}, {action} by {style:?}: {}", phone.notice());
        }
        phone.pass(9000.0);
        phone.assert_says(&format!("Best: {} moves", actions.split(' ').count()));
        phone.assert_sound();
        assert!(!phone.text().contains("Par"), "{}", phone.text());
    }
    phone.kill();
    phone.follow("statistics");
    phone.assert_says("Games: 2");
    phone.open(&["Show", "Classic"]);
    phone.assert_says("Games: 0");

    for [rules, deal, actions] in family_wins() {
        let mut phone = Phone::dealt(deal, rules);
        phone.play_by(Style::ScreenReader, actions);
        assert!(phone.is_won(), "{rules}");
    }
}

#[test]
fn each_game_keeps_its_own_game_in_progress_through_a_kill_and_an_export() {
    let mut phone = Phone::new();
    for (draws, rules) in (1..).zip(RuleSet::ALL) {
        phone.deal("14", rules.name());
        phone.play(&"d ".repeat(draws));
    }
    phone.kill();
    let mut other = Phone::new();
    import(&mut other, export(&mut phone));
    for (draws, rules) in (1..).zip(RuleSet::ALL) {
        for phone in [&mut phone, &mut other] {
            phone.follow(&format!("play?rules={rules}"));
            assert_eq!((phone.moves(), phone.state()["rules"].as_str()), (draws, Some(rules.name())));
            phone.assert_sound();
        }
    }
    assert!(phone.disk.records().is_empty());
}

#[test]
fn a_run_is_one_move_and_one_undo_with_no_setting_and_one_tap_moves_it() {
    let (mut phone, run) = before("josephine", |action| action.contains(':'));
    let (moves, table) = (phone.moves(), phone.state()["tableau"].clone());
    phone.play(run);
    let after = phone.state()["tableau"].clone();
    assert_eq!(phone.moves(), moves + 1);
    assert!(phone.on_table()["actions"].as_str().unwrap().ends_with(run));
    phone.press("Undo");
    assert_eq!(phone.state()["tableau"], table);
    phone.press("Redo");
    assert_eq!(phone.state()["tableau"], after);

    let deal = crafted(&["8H 7H 6H", "9H"], "");
    let mut phone = Phone::resumed("josephine", &deal, "");
    phone.set("One tap");
    phone.tap("0");
    assert_eq!(phone.on_table()["actions"], "01:3");
    let mut phone = Phone::resumed("classic", &deal, "");
    phone.play("01");
    phone.assert_says("Only one card moves at a time");
}

#[test]
fn the_second_pass_is_free_is_taken_once_and_can_be_undone() {
    let mut phone = Phone::resumed("forty-and-eight", "14", &"d ".repeat(71));
    phone.assert_says("Pass 1 of 2");
    phone.tap("s");
    phone.tap_again("s");
    assert_eq!(phone.moves(), 72, "a hurried tap must not spend the pass");
    assert!(phone.screen.panel.is_none() && phone.pile("s").label.contains("second pass"));
    assert_eq!(phone.sprites_of(art::REFRESH).len(), 1);
    phone.tap("s");
    assert_eq!((phone.moves(), phone.cards("s").len(), phone.screen.dialog.is_none()), (73, 72, true));
    phone.assert_says("Pass 2 of 2");
    phone.press("Undo");
    assert_eq!(phone.cards("w").len(), 72);
    phone.assert_sound();
    phone.play(&format!("r {}", "d ".repeat(72)));
    assert_eq!(phone.cards("w").len(), 72, "the stock draws in the second pass too");
    phone.play("d");
    assert!(phone.notice().contains("no other pass"), "{}", phone.notice());
}

#[test]
fn the_picker_tells_each_game_apart_and_deals_winnable_or_any() {
    let mut phone = Phone::new();
    for (name, rules) in [("Napoleon", RuleSet::NapoleonsSquare), ("Forty and Eight", RuleSet::FortyAndEight)] {
        phone.open(&["Menu", "New Game", name]);
        assert!(!phone.offers("Medium"));
        phone.press("New Deal");
        let deal = phone.state()["deal"].as_str().unwrap().parse().unwrap();
        assert!(phone.state()["rules"] == rules.name() && winnable::deals(rules).any(|listed| listed == deal));
    }
    phone.open(&["Menu", "New Game", "Any", "New Deal"]);
    assert_eq!(phone.on_table()["origin"], "random");
    phone.open(&["Menu", "New Game", "Classic", "New Deal"]);
    assert_eq!(phone.on_table()["origin"], "winnable", "Forty Thieves keeps its own level");
}

#[test]
fn a_pasted_deal_opens_the_game_that_it_names_and_else_the_one_that_is_chosen() {
    let mut phone = Phone::dealt("8", "limited");
    for (text, rules) in [
        ("Forty and Eight #14", "forty-and-eight"),
        ("14", "forty-and-eight"),
        ("Forty Thieves deal 14", "classic"),
        ("fortythieves://deal/14?rules=josephine", "josephine"),
        ("fortythieves://deal/14", "classic"),
    ] {
        phone.open(&["Menu", "New Game", "Deal by Number"]);
        phone.submit("Play", &[text]);
        assert_eq!([&phone.state()["rules"], &phone.state()["deal"]], [rules, "14"], "{text}");
    }
    phone.open(&["Menu", "New Game", "Limited", "Deal by Number"]);
    phone.submit("Play", &["Napoleon's Square #3, Forty and Eight #3"]);
    phone.assert_says("two different games");
    phone.submit("Play", &["15"]);
    assert_eq!(phone.state()["rules"], "limited");
}

#[test]
fn help_marks_the_deal_under_rules_with_the_same_layout_alone() {
    let mut phone = Phone::dealt("14", "josephine");
    phone.press("Hint");
    phone.think();
    phone.deal("15", "limited");
    phone.press("Hint");
    phone.think();
    phone.kill();
    for rules in RuleSet::ALL {
        for (deal, helped_in) in [("14", RuleSet::Josephine), ("15", RuleSet::Limited)] {
            phone.deal(deal, rules.name());
            assert_eq!(phone.on_table()["helped"], rules.has_layout_of(helped_in), "{rules} {deal}");
        }
    }
}

#[test]
fn a_favourite_and_earlier_games_belong_to_their_own_game() {
    let mut phone = Phone::dealt("14", "limited");
    phone.play("d");
    phone.open(&["Menu", "Favourite deal", "End Game", "End Game"]);
    phone.deal("14", "classic");
    assert!(!phone.notice().contains("You have played"));
    phone.kill();
    phone.open(&["Menu", "Records", "Favourite Deals", "Limited · Deal 14", "Play"]);
    assert_eq!(phone.state()["rules"], "limited");
    phone.assert_says("You have played this deal once");
}

#[test]
fn hints_lead_each_relative_home_from_the_middle_of_a_win() {
    for [rules, deal, actions] in family_wins() {
        let mut phone = Phone::resumed(rules, deal, &actions.split(' ').take(100).collect::<Vec<_>>().join(" "));
        for _ in 0..1500 {
            if phone.is_won() {
                break;
            }
            phone.press(if phone.offers("Finish") { "Finish" } else { "Hint" });
            phone.think();
        }
        assert!(phone.is_won(), "{rules}: {}", phone.text());
    }
}

#[test]
fn how_to_play_follows_the_game_and_keys_reach_every_column() {
    for (rules, facts) in [
        ("classic", ["10 columns of 4", "one at a time", "other 64", "only once"]),
        ("napoleons-square", ["12 columns of 4", "moves as one", "other 56", "only once"]),
        ("forty-and-eight", ["8 columns of 4", "one at a time", "other 72", "second pass"]),
    ] {
        let mut phone = Phone::dealt("14", rules);
        phone.send(Event::Typed { key: "b".into(), shortcut: false });
        assert_eq!(phone.held(), (rules == "napoleons-square").then_some("b"));
        phone.open(&["Menu", "How to Play", "The Rules"]);
        for fact in facts {
            phone.assert_says(fact);
        }
    }
}
