//! Play within a review.

use forty_thieves_table::Event;

use crate::harness::disk::Disk;
use crate::harness::games::win;
use crate::harness::{Phone, Style, art};
use crate::review::{depth, reviewed_loss, scrubber};
use crate::solver::{ask, wasteful_line};
use crate::transfer::{export, import};

fn play_from(phone: &mut Phone, depth: usize, actions: &str) {
    phone.choose(scrubber(phone).command, &[&depth.to_string()]);
    phone.play(actions);
    phone.think();
}

#[test]
fn any_card_moves_from_any_position_and_the_chance_and_the_plan_follow() {
    for (rules, figure) in [("classic", "Chance: "), ("points", "Expected: ")] {
        let mut phone = reviewed_loss(rules);
        let frames = |phone: &Phone| (phone.pile("s").frame, scrubber(phone).frame);
        let before = frames(&phone);
        play_from(&mut phone, 0, "1f");
        assert!(phone.moves() == 1 && phone.notice().starts_with(figure), "{}", phone.notice());
        assert!(phone.offers("Hint: play it") && frames(&phone) == before, "nothing jumps");
        let hopeful = phone.screen.labels[1].spoken.clone();
        phone.play(&"d ".repeat(30));
        phone.think();
        assert!(phone.screen.labels[1].spoken != hopeful && phone.sprites_of(art::RING).len() == 1);
        phone.choose(scrubber(&phone).command, &["7"]);
        phone.assert_says("Review, Deal 8");
        assert_eq!((depth(&phone), phone.moves()), (7, 7));
    }
}

#[test]
fn a_move_that_is_refused_begins_nothing() {
    let mut phone = reviewed_loss("classic");
    play_from(&mut phone, 0, "0f");
    phone.assert_says("Review, Deal 8");
    assert!(phone.notice().contains("can’t go home") && !phone.disk.files.contains_key("retry.json"));
}

#[test]
fn lose_review_play_on_and_win_with_a_kill_on_the_way() {
    for style in [Style::Taps, Style::ScreenReader] {
        let mut phone = reviewed_loss("classic");
        phone.open(&["Show", "Cards"]);
        let rest = &win()[depth(&phone).min(wasteful_line(30).split_whitespace().count() - 30)..];
        phone.choose(scrubber(&phone).command, &[&(win().len() - rest.len()).to_string()]);
        let before = phone.disk.files.clone();
        phone.play_by(style, &rest[..5].join(" "));
        let state = phone.state();
        phone.kill();
        assert_eq!(phone.state(), state);
        phone.play_by(style, &rest[5..].join(" "));
        phone.pass(3000.0);
        phone.assert_says("You won this time!");
        phone.assert_says("Cards home now: 104");
        phone.disk.files.remove("retry.json");
        assert_eq!(phone.disk.files, before, "no real game or figure is touched");
        phone.send(Event::Back);
        phone.think();
        phone.assert_says("Review, Deal 8");
        phone.send(Event::Back);
        phone.kill();
        assert_eq!(phone.moves(), wasteful_line(30).split_whitespace().count() as u64);
    }
}

#[test]
fn undo_stops_where_it_began_and_it_waits_in_the_menu() {
    let mut phone = reviewed_loss("classic");
    play_from(&mut phone, 9, "d u");
    phone.play("u");
    phone.assert_says("nothing to undo");
    phone.play("d");
    let state = phone.state();
    phone.follow("new");
    phone.kill();
    ask(&mut phone, &["Menu", "Unfinished Games", "Trying Again"]);
    assert!(phone.state() == state && !phone.sprites_of(art::RING).is_empty());
    phone.press("Restart This Try");
    assert_eq!(phone.moves(), 9);
}

#[test]
fn a_game_keeps_its_long_variations_and_its_latest_looks_and_they_are_exported() {
    let mut phone = reviewed_loss("classic");
    let mut states = Vec::new();
    for (depth, draws) in [(3, 12), (4, 1), (5, 2), (6, 3)] {
        play_from(&mut phone, depth, &"d ".repeat(draws));
        states.push(phone.state());
        ask(&mut phone, &["Back to Review"]);
    }
    phone.press("Close");
    let mut other = Phone::new();
    import(&mut other, export(&mut phone));
    for mut phone in [phone, other] {
        for (index, label) in [(0, "From move 4"), (3, "From move 7")] {
            phone.follow("statistics");
            phone.kill();
            ask(&mut phone, &["Menu", "Records", "History", "16 of 104"]);
            phone.press("Details");
            assert!(!phone.offers("From move 5"));
            phone.press(label);
            assert_eq!(phone.state(), states[index]);
        }
    }
}

#[test]
fn a_damaged_variation_is_set_aside_once_and_costs_no_game() {
    let mut phone = reviewed_loss("classic");
    play_from(&mut phone, 9, "d");
    let files = phone.disk.files.clone();
    let text = String::from_utf8(files["retry.json"].clone()).unwrap();
    for damaged in [text[..text.len() / 2].to_owned(), text.replace("\"depth\":", "\"depth\":9")] {
        let mut phone = Phone::with(Disk { files: files.clone(), ..Disk::default() });
        phone.disk.files.insert("retry.json".into(), damaged.into_bytes());
        phone.kill();
        phone.assert_says("retry.json was damaged");
        phone.kill();
        assert!(!phone.text().contains("damaged") && phone.text().contains("Game over"));
    }
}
