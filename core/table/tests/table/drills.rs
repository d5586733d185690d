//! Reviews in the background, the costliest mistake, and drills.

use forty_thieves_rules::RuleSet;
use forty_thieves_table::Event;

use crate::harness::{DAY_MS, Phone};
use crate::solver::{ask, thrown_away};
use crate::transfer::{export, import};

const START: [&str; 3] = ["Menu", "Practice", "Start a Drill"];

/// With a finished game that has a turning point, and another deal on the table.
fn after_a_loss() -> Phone {
    let mut phone = thrown_away("classic", 30);
    phone.deal("14", "classic");
    phone.think();
    phone
}

fn title(phone: &Phone) -> String {
    phone.screen.panel.as_ref().expect("there is a panel").title.clone()
}

/// Has the coach show its plan, and gives the actions that it came to.
fn watch_better(phone: &mut Phone) -> Vec<String> {
    let actions = |phone: &Phone| {
        let sitting = &phone.disk.json("drills.json")["sittings"][phone.state()["rules"].as_str().unwrap()];
        let all = sitting["actions"].as_str().unwrap().split(' ').map(str::to_owned);
        all.skip(sitting["floor"].as_u64().unwrap() as usize).collect()
    };
    phone.press("Show Better");
    while phone.screen.panel.is_none() {
        let button = if phone.offers("Hint") { "Hint" } else { "Done" };
        ask(phone, &[button]);
    }
    actions(phone)
}

#[test]
fn a_finished_game_is_reviewed_once_only_while_the_app_is_shown_and_that_is_not_help() {
    let mut phone = thrown_away("classic", 30);
    phone.deal("14", "classic");
    phone.send(Event::Hidden);
    phone.think();
    assert!(!phone.disk.files.contains_key("notes.json"));
    phone.send(Event::Shown);
    phone.think();
    assert_eq!(phone.disk.json("notes.json")["games"].as_object().unwrap().len(), 1);
    phone.kill();
    assert!(!phone.owes_thought);
    phone.follow("statistics");
    phone.assert_says("out of 100");
    phone.assert_says("No one mistake stands out yet");
    assert!(!phone.disk.files.contains_key("assisted.json"));
}

#[test]
fn a_hint_does_not_wait_for_a_review_in_the_background() {
    let mut phone = thrown_away("classic", 30);
    phone.deal("8", "classic");
    phone.press("Hint");
    phone.think_until(|phone| phone.offers("Hint: play it"));
    assert!(phone.offers("Hint: play it") && !phone.disk.files.contains_key("notes.json"));
    phone.think();
    assert!(phone.disk.files.contains_key("notes.json"));
}

#[test]
fn statistics_names_the_mistake_of_a_player_who_draws_too_soon() {
    let mut phone = Phone::new();
    for deal in 1..=12 {
        phone.deal(&deal.to_string(), "napoleons-square");
        phone.play(&"d ".repeat(15));
    }
    phone.deal("13", "napoleons-square");
    phone.think();
    phone.follow("statistics");
    phone.assert_says("Your costliest mistake: ");
    phone.assert_says("of your last ");
    assert!(["A draw too soon", "No place made", "column missed"].iter().any(|name| phone.text().contains(name)));
    phone.press("Start a Drill");
    phone.assert_says("From one of your games");
}

#[test]
fn a_drill_from_an_own_game_has_its_stock_shuffled_is_help_and_enters_no_figure() {
    let mut phone = after_a_loss();
    let (history, original) = (phone.disk.text("history.jsonl"), Phone::dealt("8", "classic").cards("s"));
    phone.open(&START);
    phone.assert_says("From one of your games");
    let (stock, table) = (phone.cards("s"), phone.state());
    assert!(!original.ends_with(&stock) && phone.disk.text("assisted.json").contains("\"8\""));
    phone.kill();
    assert_eq!(phone.state(), table);
    phone.play("d");
    phone.think();
    assert_eq!((title(&phone).as_str(), phone.cards("s")), ("Not yet", stock), "the draw ends it, and shows no card");
    phone.assert_says("The best plan leaves");
    let better = watch_better(&mut phone);
    assert_eq!(title(&phone), "The coach’s way");
    phone.press("Restart");
    phone.play(&better.join(" "));
    ask(&mut phone, &["Done"]);
    assert_eq!(title(&phone), "You found it!");
    phone.assert_says("The idea: ");
    assert_eq!(phone.disk.text("history.jsonl"), history);
}

#[test]
fn no_drill_comes_from_a_deal_that_is_being_played() {
    let mut phone = after_a_loss();
    phone.deal("8", "points");
    phone.follow("play?rules=classic");
    phone.open(&START);
    phone.assert_says("From a computer’s game");
    assert!(!phone.disk.files.contains_key("assisted.json"));
}

#[test]
fn a_missed_drill_comes_again_on_later_days_until_it_is_found_twice_on_either_phone() {
    let mut phone = Phone::dealt("14", "classic");
    phone.open(&START);
    let table = phone.state()["tableau"].clone();
    ask(&mut phone, &["Done"]);
    let better = watch_better(&mut phone).join(" ");
    phone.follow("play");
    let file = export(&mut phone);
    let mut phone = Phone::dealt("14", "classic");
    import(&mut phone, file);
    for (days_later, is_due) in [(0, false), (1, true), (3, false), (1, true), (30, false)] {
        phone.clock.unix_ms += days_later * DAY_MS;
        phone.follow("play");
        phone.open(&["Menu", "Practice"]);
        assert_eq!(phone.text().contains("1 has come round again"), is_due, "after {days_later} more days");
        if is_due {
            phone.press("Start a Drill");
            assert_eq!(phone.state()["tableau"], table);
            phone.play(&better);
            ask(&mut phone, &["Done"]);
            assert_eq!(title(&phone), "You found it!");
        }
    }
}

#[test]
fn every_game_has_drills_from_the_start_and_they_run_out_plainly() {
    for rules in RuleSet::ALL {
        let mut phone = Phone::dealt("14", rules.name());
        phone.open(&START);
        assert_eq!(phone.state()["rules"], rules.name());
        phone.assert_sound();
        while phone.offers("Skip") {
            phone.press("Skip");
        }
        phone.assert_says("None is left for today");
        phone.press("Done");
        assert_eq!(phone.state()["deal"], "14");
    }
}
