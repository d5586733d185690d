//! What a release has stored must open, whole, for ever. Never edit a sample: add a folder for each new version.

use std::path::Path;

use serde_json::Value;

use crate::harness::disk::Disk;
use crate::harness::{Phone, SERVER};
use crate::transfer::{export, import};

fn samples(version: &str) -> (Disk, String) {
    let mut disk = Disk::from_folder(&Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/frozen").join(version));
    let export = String::from_utf8(disk.files.remove("export.json").unwrap()).unwrap();
    (disk, export)
}

/// Every value of `old` is in `new`, but for the versions and for when help came.
#[track_caller]
fn assert_kept(old: &Value, new: &Value) {
    match old {
        Value::Object(fields) => fields.iter().for_each(|(name, value)| match (name.as_str(), value) {
            ("version", _) => {}
            ("help", when) => assert_eq!(new["helped"], when != "none"),
            ("assisted", Value::Bool(_)) => assert_eq!(new["helped"], *value),
            (deal, mark) if mark == "helped" => assert!(new[deal].is_null()),
            _ => assert_kept(value, &new[name]),
        }),
        Value::Array(items) => {
            assert_eq!(items.len(), new.as_array().unwrap().len());
            items.iter().enumerate().for_each(|(index, item)| assert_kept(item, &new[index]));
        }
        _ => assert_eq!(old, new),
    }
}

/// A phone that has opened the files, and one that has imported their export.
fn opened_and_imported(version: &str) -> [Phone; 2] {
    let (disk, old_export) = samples(version);
    let mut phones = [Phone::with(disk), Phone::new()];
    import(&mut phones[1], old_export.clone());
    for phone in &mut phones {
        phone.follow("statistics");
        phone.press("Done");
        assert!(phone.screen.panel.as_ref().is_none_or(|panel| panel.title == "Bigger cards"), "{}", phone.text());
        assert_kept(&serde_json::from_str(&old_export).unwrap(), &serde_json::from_str(&export(phone)).unwrap());
    }
    phones
}

fn assert_whole(phone: &mut Phone) {
    phone.assert_says("Daily Deal");
    assert_eq!((phone.moves(), phone.screen.panel.is_none(), phone.screen.keep_awake), (2, true, true));
    phone.follow("play?rules=classic");
    phone.assert_says("Classic, with help, Deal 13");
    phone.assert_says("Best: 257 moves");
    phone.press("Redo");
    assert_eq!((phone.moves(), phone.cards("w").len()), (4, 2));
    phone.follow("play?rules=points");
    assert_eq!((phone.figure("score"), phone.figure("undos"), phone.cards("1").len()), (1, 1, 3));
    phone.open(&["Menu", "Records", "History"]);
    phone.assert_says("0 of 104 home | 0 points | Deal 99999999999999999999");
    phone.press("Done");
}

#[test]
fn version_1_files_and_their_export_open_whole() {
    let [mut opened, mut imported] = opened_and_imported("v1");
    assert_whole(&mut opened);
    assert_whole(&mut imported);
    let request = opened.requests.pop_front().unwrap();
    assert_eq!(request.url, format!("{SERVER}/v1/games"));
    assert!(request.headers.iter().any(|header| header.value == "Bearer sample-token"));
}

#[test]
fn version_2_files_and_their_export_open_whole() {
    for mut phone in opened_and_imported("v2") {
        phone.assert_says("Points, with help, Deal 8");
        assert!(phone.offers("Undo, costs 3 points"));
        phone.open(&["Menu", "Records", "Show", "Classic"]);
        phone.assert_says("Games: 2\n");
    }
}

#[test]
fn a_version_1_try_opens_whole() {
    let mut phone = Phone::with(Disk::from_folder(&Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/frozen/retry-1")));
    phone.assert_says("Trying Again, Deal 8");
    phone.open(&["Undo", "Undo"]);
    assert_eq!((phone.moves(), phone.figure("undos"), phone.cards("w").len()), (3, 2, 1));
    phone.play("d");
    phone.think();
    assert!(phone.notice().starts_with("Chance: "));
    phone.press("Back to Review");
    phone.think();
    phone.assert_says("Review, Deal 8");
    phone.choose(phone.screen.scrubber.clone().unwrap().command, &["999"]);
    assert_eq!(phone.cards("w").len(), 3);
}

#[test]
fn version_2_of_the_rankings_file_opens_whole() {
    let mut phone =
        Phone::with(Disk::from_folder(&Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/frozen/rankings-2")));
    assert_eq!(phone.requests[0].url, format!("{SERVER}/v1/rankings/classic?deal=13&limit=1"));
    phone.open(&["Menu", "Records", "Global Rankings"]);
    for words in ["1 result is waiting", "deal 14 was not ranked. Its moves match", "Too late.", "Show Hidden Names"] {
        phone.assert_says(words);
    }
}

#[test]
fn version_3_files_and_their_export_open_whole() {
    Phone::with(samples("v3").0).assert_says("Puzzle 3, Beginner\nMoves: 2\n");
    for mut phone in opened_and_imported("v3") {
        phone.assert_says("Daily Deal, 13 January 2027");
        phone.open(&["Menu", "Practice", "All Puzzles"]);
        phone.assert_says("Puzzle 1, solved\nPuzzle 2, solved with help\nPuzzle 3, begun");
        phone.open(&["Back", "Back", "Daily Deal"]);
        phone.assert_says("Days won in a row: 0\nLongest streak: 0\nDays won in all: 1");
    }
}

#[test]
fn a_player_who_upgrades_gets_their_helped_wins_and_their_streak_back() {
    let mut phones = opened_and_imported("v3-every-file");
    for phone in &mut phones {
        phone.follow("daily");
        phone.assert_says("Days won in a row: 3\nLongest streak: 3\nDays won in all: 4");
        phone.follow("statistics");
        phone.assert_says("Games: 5\nWins: 4\nWin rate: 80%\nWon without help: 2");
        phone.follow("play?rules=points");
        phone.assert_says("Best: 2 points, with help · Average: 2 in 1 game");
        let attempts = &serde_json::from_str::<Value>(&export(phone)).unwrap()["puzzles"]["attempts"];
        assert_eq!([&attempts["2000281"]["helped"], &attempts["2009788"]["helped"]], [true, false]);
    }
    phones[0].open(&["Menu", "Unfinished Games", "Trying Again · Deal 14"]);
    assert_eq!(phones[0].moves(), 2);
}

#[test]
fn version_4_files_and_their_export_open_whole() {
    for mut phone in opened_and_imported("v4") {
        phone.follow("statistics");
        phone.assert_says("Games: 6\nWins: 3\nWin rate: 50%\nWon without help: 0");
        phone.open(&["Done", "Menu", "Unfinished Games"]);
        for day in ["1 January 2027", "2 January 2027"] {
            phone.assert_says(day);
        }
        phone.open(&["Back", "Practice", "All Puzzles"]);
        phone.assert_says("Puzzle 1, begun");
    }
}

#[test]
fn the_family_bookmarks_notes_and_drills_open_whole() {
    let mut drilling = Phone::with(samples("v4-family").0).connected();
    drilling.assert_says("From one of your games");
    drilling.open(&["Practice", "Done", "Menu", "Records", "Global Rankings"]);
    drilling.assert_says("1 result is waiting");
    for mut phone in opened_and_imported("v4-family") {
        phone.follow("play?rules=forty-and-eight");
        phone.assert_says("Pass 2 of 2");
        phone.open(&["Menu", "Earlier Positions", "Bookmark after move 72"]);
        assert_eq!(phone.cards("w").len(), 72);
        phone.deal("14", "limited");
        phone.assert_says("Limited, with help");
        phone.follow("play?rules=josephine");
        phone.assert_says("Best: 229 moves");
        phone.follow("play?rules=classic");
        phone.follow("statistics");
        phone.assert_says("out of 100");
        phone.open(&["Favourite Deals"]);
        phone.assert_says("Forty and Eight · Deal 14");
        phone.open(&["Done", "Menu", "Unfinished Games", "Trying Again · Deal 8"]);
        assert_eq!(phone.moves(), 21);
    }
}
