//! Faults that players met, each with the files in `core/fixtures/faults` and then with others of its kind.

use forty_thieves_table::Event;
use serde_json::json;

use crate::harness::Phone;
use crate::harness::disk::Disk;
use crate::harness::games::{faults, from_the_future};
use crate::solver::{ask, follow_hint, watch_solution};

fn cards_home(phone: &Phone) -> usize {
    (0..8).map(|index| phone.cards(&format!("f{index}")).len()).sum()
}

#[test]
fn every_example_opens_with_its_games_whole() {
    let folders: Vec<_> = std::fs::read_dir(faults()).unwrap().map(|entry| entry.unwrap().path()).collect();
    assert_eq!(folders.len(), 19);
    let mut games = 0;
    for folder in folders {
        let disk = Disk::from_folder(&folder);
        let phone = Phone::with(disk.clone());
        phone.assert_sound();
        let file = format!("{}.json", phone.state()["rules"].as_str().unwrap());
        assert!(!phone.text().contains(&file) && !phone.text().contains("settings.json"), "{folder:?}");
        if disk.files.contains_key(&file) {
            let actions = disk.json(&file)["actions"].as_str().unwrap().split_whitespace().count() as u64;
            assert_eq!(phone.moves() + phone.figure("undos"), actions, "{folder:?}");
            games += 1;
        }
    }
    assert!(games >= 12, "{games}");
}

#[test]
fn an_unknown_setting_costs_no_other() {
    let mut phone = Phone::with_fault("settings-reset");
    phone.press("No Thanks");
    assert_eq!(phone.screen.panel, None);
    phone.set("Sounds");
    let settings = phone.disk.json("settings.json");
    assert_eq!((&settings["theme"], &settings["switches"]["large_print"]), (&json!("lapis"), &json!(true)));
}

#[test]
fn a_card_that_was_taken_back_stays_after_a_relaunch() {
    let mut phone = Phone::with_fault("auto-home-after-relaunch");
    phone.play("d");
    assert_eq!(phone.cards("9"), ["AC"]);
}

#[test]
fn a_mode_takes_only_its_own_commands() {
    let mut phone = Phone::with_fault("lesson-ends-game");
    phone.deal("8", "classic");
    phone.play("d d");
    let mut commands = phone.buttons();
    phone.press("Menu");
    commands.extend(phone.buttons().into_iter().filter(|(label, _)| label == "End Game" || label == "Review"));
    phone.press("Done");
    for enter in [|phone: &mut Phone| phone.open(&["Menu", "How to Play", "Quick lesson"]), watch_solution] {
        enter(&mut phone);
        let (files, view) = (phone.disk.files.clone(), phone.screen.clone());
        for (_, command) in &commands {
            phone.choose(command.clone(), &[]);
        }
        for key in ["m", "n", "u", "h"] {
            phone.send(Event::Typed { key: key.into(), shortcut: false });
        }
        assert_eq!((&phone.disk.files, &phone.screen), (&files, &view));
        (0..2).for_each(|_| phone.send(Event::Back));
    }
    assert_eq!(phone.moves(), 2);
}

#[test]
fn help_is_remembered_by_the_history_the_games_or_what_is_left_of_the_list() {
    let mut phone = Phone::with_fault("assisted-forgotten");
    phone.open(&["OK", "Finish"]);
    phone.pass(4000.0);
    phone.assert_says("Best: 248 moves, with help");

    let mut phone = Phone::dealt("8", "points");
    phone.press("Hint");
    phone.disk.files.insert("assisted.json".into(), br#"{"version":1,"deals":["13","14"#.to_vec());
    phone.kill();
    phone.deal("1", "points");
    phone.kill();
    for (deal, is_helped) in [("8", true), ("13", true), ("14", false)] {
        phone.deal(deal, "classic");
        assert_eq!(phone.text().contains("Classic, with help"), is_helped, "{deal}");
    }
}

#[test]
fn reset_erases_for_good_or_says_why_it_cannot() {
    let mut phone = Phone::with_fault("reset-not-erased");
    phone.open(&["Menu", "Records", "More Figures", "Reset Statistics", "Reset"]);
    phone.kill();
    phone.open(&["Menu", "Records"]);
    phone.assert_says("Games: 0");

    for name in ["history.jsonl", "history-spare.jsonl"] {
        let mut disk = Disk::from_folder(&faults().join("assisted-forgotten"));
        let line = disk.text("history.jsonl");
        disk.files.insert(name.into(), format!("{line}{}", from_the_future(&line)).into());
        let mut phone = Phone::with(disk);
        phone.open(&["OK", "Menu", "Records", "More Figures", "Reset Statistics"]);
        phone.assert_says(&format!("Nothing was erased\n{name} comes from a newer version"));
    }
}

#[test]
fn a_line_with_impossible_figures_is_set_aside() {
    let mut phone = Phone::with_fault("statistics-panic");
    phone.assert_says("history.jsonl was damaged");
    phone.open(&["Menu", "Records", "Show", "Points"]);
    phone.assert_says("Games: 0\n");

    let sound = Disk::from_folder(&faults().join("assisted-forgotten")).text("history.jsonl");
    for (field, impossible) in [
        ("\"cards_home\":0", "\"cards_home\":4294967295"),
        ("\"won\":false", "\"won\":true"),
        ("\"moves\":1", "\"moves\":4294967295"),
        ("\"undos\":0", "\"undos\":0,\"score\":5"),
        ("classic", "points"),
    ] {
        let line = sound.replace(field, impossible).replace("old", "bad");
        let phone = Phone::with(Disk::holding([("history.jsonl", format!("{line}{sound}"))]));
        assert_eq!(phone.disk.records().len(), 1, "{impossible}");
        assert!(phone.disk.files.values().any(|bytes| *bytes == line.as_bytes()));
    }
}

#[test]
fn a_game_that_take_backs_can_save_is_not_called_stuck() {
    assert!(!Phone::with_fault("false-stuck").text().contains("No way forward"));
    Phone::with_fault("double-tap-restart").assert_says("No way forward");
}

#[test]
fn hints_go_back_a_step_where_that_sends_cards_home() {
    let mut phone = Phone::with_fault("false-no-useful-move");
    phone.play("10");
    let before = cards_home(&phone);
    for _ in 0..12 {
        ask(&mut phone, &["Hint"]);
        follow_hint(&mut phone);
    }
    assert!(cards_home(&phone) >= before + 4, "{}", phone.text());
}

#[test]
fn review_and_hint_agree_about_fees() {
    let mut phone = Phone::with_fault("review-ignores-fees");
    ask(&mut phone, &["Hint"]);
    phone.assert_says("can’t be won");
    let score = phone.figure("score");
    ask(&mut phone, &["Menu", "End Game", "End Game", "Review"]);
    // Its table has the fees that were paid, so the coach sees no way to a win's score either.
    assert_eq!(phone.figure("score"), score);
    let expected = phone.screen.labels.iter().find_map(|label| label.spoken.strip_prefix("Expected: ")).unwrap();
    assert!((score..200).contains(&expected.parse().unwrap()), "{expected}");
}

#[test]
fn a_deal_has_one_par_whatever_came_first() {
    let par = |rules: &str, first: &[&str]| {
        let mut phone = Phone::with_fault("par-varies");
        phone.deal("700593", rules);
        ask(&mut phone, first);
        phone.play("d");
        ask(&mut phone, &["Menu", "End Game", "End Game", "Review"]);
        phone.press("Details");
        phone.text().split("did it in ").nth(1).unwrap().split(' ').next().unwrap().to_owned()
    };
    assert_eq!(par("classic", &["Hint"]), par("points", &[]));
}

#[test]
fn a_run_is_carried_in_the_fewest_moves() {
    let mut phone = Phone::with_fault("runs-extra-moves");
    phone.play("84");
    phone.assert_says("in 7 moves");
}

#[test]
fn the_first_deal_of_a_rule_set_is_of_the_kind_chosen() {
    for is_killed in [false, true] {
        let mut phone = Phone::new();
        phone.open(&["Menu", "New Game", "Easy", "Done"]);
        if is_killed {
            phone.kill();
        }
        phone.follow("play?rules=points");
        phone.assert_says("Easy, Par");
    }
}

#[test]
fn one_tap_on_the_hinted_card_plays_the_hint() {
    let [mut tapped, mut pressed] = [(); 2].map(|()| Phone::with_fault("hints-go-round"));
    for _ in 0..40 {
        ask(&mut tapped, &["Hint"]);
        let marked = tapped.screen.piles.iter().find(|pile| pile.label.ends_with("Marked to be played")).unwrap();
        tapped.tap(&marked.id.clone());
        if !pressed.offers("Hint: play it") {
            ask(&mut pressed, &["Hint"]);
        }
        pressed.press("Hint: play it");
        assert_eq!(tapped.state(), pressed.state());
    }
}

#[test]
fn hints_solve_a_puzzle_in_no_more_moves_than_its_solution_and_its_idea_is_told() {
    let mut phone = Phone::new();
    phone.follow("puzzles");
    phone.open(&["Expert", "Puzzle 275"]);
    let start = phone.moves();
    while !phone.is_won() {
        let button = if phone.offers("Finish") { "Finish" } else { "Hint" };
        ask(&mut phone, &[button]);
    }
    assert!(phone.moves() - start <= 144, "{}", phone.moves() - start);
    phone.pass(5000.0);
    phone.assert_says("The idea, ");
}
