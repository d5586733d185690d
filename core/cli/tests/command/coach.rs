use std::fs;
use std::path::Path;

use assert_cmd::cargo::cargo_bin_cmd;
use serde_json::json;

use crate::{json_of, run};

#[test]
fn the_coach_plays_the_same_legal_game_each_time_and_says_how_it_ends() {
    for start in ["--deal 8 --after 1f,6f", "--deal 3 --rules points --after d,d"] {
        let answer = json_of(&format!("coach {start} --json"), b"");
        assert_eq!(answer, json_of(&format!("coach {start} --json"), b""));
        assert!((0.001..0.999).contains(&answer["chance"].as_f64().unwrap()));

        let actions = answer["actions"].as_str().unwrap();
        let end = json_of(&format!("replay {start} --json"), actions.as_bytes());
        assert_eq!((&end["won"], &end["score"], &end["undos"]), (&answer["won"], &answer["score"], &json!(0)));
        assert!(actions.matches('d').count() >= 62);
    }
}

#[test]
fn replay_reads_what_solve_and_coach_print() {
    for command in ["solve --seconds 3600", "coach"] {
        let print = |options: &str| run(&format!("{command} --deal 8 --after 1f{options}"), b"").1;
        let (text, json) = (print(""), print(" --json"));
        let answer: serde_json::Value = serde_json::from_str(&json).unwrap();
        let end = json_of("replay --deal 8 --after 1f --json", answer["actions"].as_str().unwrap().as_bytes());
        for printed in [&text, &text.replace('\n', " "), &json, &format!("{answer:#}")] {
            assert_eq!(json_of("replay --deal 8 --after 1f --json", printed.as_bytes()), end, "{printed}");
        }
        for printed in [text, json] {
            assert_eq!(json_of("replay --deal 8 --json", format!("1f\n{printed}").as_bytes()), end, "{printed}");
        }
    }
}

#[test]
fn a_won_game_needs_no_move() {
    let win = json_of("solve --deal 8 --seconds 3600 --json", b"")["actions"].as_str().unwrap().replace(' ', ",");
    let start = format!("--deal 8 --after {win}");
    assert_eq!(json_of(&format!("coach {start} --json"), b""), json!({ "actions": "", "won": true, "chance": 1.0 }));
    for command in ["coach", "solve"] {
        let printed = run(&format!("{command} {start}"), b"").1;
        assert_eq!(json_of(&format!("replay {start} --json"), printed.as_bytes())["won"], true);
    }
}

#[test]
fn training_gives_the_same_file_each_time_and_a_relative_starts_from_classic() {
    let folder = Path::new(env!("CARGO_TARGET_TMPDIR")).join(format!("train-{}", std::process::id()));
    fs::create_dir_all(&folder).unwrap();
    let command = |name: &str, rules: &str, games: &str| {
        cargo_bin_cmd!("forty-thieves").arg(name).arg(&folder).args(["--rules", rules, "--games", games]).assert()
    };
    let file_after = |name, rules, games| {
        command(name, rules, games).success();
        fs::read(folder.join("coach.bin")).unwrap()
    };
    command("train", "limited", "32").failure();
    let classic = file_after("train", "classic", "64");
    command("calibrate", "limited", "1").failure();
    let both = file_after("train", "limited", "32");
    assert!(both.starts_with(&classic) && both.len() > classic.len());

    let calibrated = file_after("calibrate", "limited", "1");
    assert!(calibrated.starts_with(&classic) && calibrated.len() == both.len() && calibrated != both);
    assert!(file_after("train", "points", "64") == calibrated && file_after("train", "limited", "32") == both);
    fs::remove_dir_all(folder).unwrap();
}
