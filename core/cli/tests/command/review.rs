use std::fs;
use std::path::Path;

use assert_cmd::cargo::cargo_bin_cmd;
use forty_thieves_rules::RuleSet;
use forty_thieves_solver::coach::Mistake;
use serde_json::json;

use crate::{json_of, run};

const GAME: &str = include_str!("../../../solver/tests/games/800053.txt");

#[test]
fn a_turning_point_names_its_action_by_place_and_has_a_legal_better_line() {
    // Undone actions have places too.
    let actions: Vec<&str> = ["d", "u"].into_iter().chain(GAME.split_whitespace()).collect();
    let review = json_of("review --deal 800053 --json", actions.join(" ").as_bytes());
    let points = review["turning_points"].as_array().unwrap();
    assert!(!points.is_empty() && review["play"].as_u64().unwrap() < 90);
    for point in points {
        let place = usize::try_from(point["move"].as_u64().unwrap()).unwrap();
        assert_eq!(point["played"], actions[place - 1]);
        let [before, after] = ["before", "after"].map(|name| point[name].as_f64().unwrap());
        assert!(0.0 <= after && after < before && before <= 1.0);
        assert!(Mistake::named(point["reason"].as_str().unwrap()).is_some());
        let better = format!("{} {}", actions[..place - 1].join(" "), point["better"].as_str().unwrap());
        assert_eq!(json_of("replay --deal 800053 --json", better.as_bytes())["won"], false);
    }
}

#[test]
fn the_text_gives_the_account_and_the_missed_plan() {
    let text = run("review --deal 800053", GAME.as_bytes()).1;
    assert!(
        text.starts_with("Deal: ") && text.contains(" out of 100.") && text.contains("Better: park the 3S"),
        "{text}"
    );
}

#[test]
fn every_game_is_reviewed_from_what_the_coach_prints() {
    for rules in RuleSet::ALL {
        let start = format!("--deal 8 --rules {rules}");
        let review = json_of(&format!("review {start} --json"), run(&format!("coach {start}"), b"").1.as_bytes());
        assert_eq!(review["turning_points"], json!([]));
        assert_eq!(review["loss"].is_null(), review["won"] == true);
        assert_eq!(review["first_sight_score"].is_number(), rules.is_scored());
    }
}

#[test]
fn an_illegal_action_is_refused_as_replay_refuses_it() {
    let [review, replay] = ["review", "replay"].map(|command| run(&format!("{command} --deal 8"), b"d r"));
    assert!(review == replay && review.2.contains("action 2"));
}

#[test]
fn drills_are_set_in_the_format_that_ships() {
    let folder = Path::new(env!("CARGO_TARGET_TMPDIR")).join(format!("drills-{}", std::process::id()));
    fs::create_dir_all(&folder).unwrap();
    cargo_bin_cmd!("forty-thieves").arg("drills").arg(&folder).args(["--count", "1"]).assert().success();
    let set = fs::read_to_string(folder.join("drills.txt")).unwrap();
    assert_eq!(set.lines().next(), include_str!("../../../solver/data/drills.txt").lines().next());
    assert!((2..=1 + RuleSet::ALL.len()).contains(&set.lines().count()));
    fs::remove_dir_all(folder).unwrap();
}
