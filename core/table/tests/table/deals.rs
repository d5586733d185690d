use std::collections::HashSet;

use forty_thieves_rules::Deal;
use forty_thieves_solver::catalogue::{self, Grade};
use forty_thieves_table::{Effect, Event, Localisation};

use crate::harness::Phone;
use crate::harness::disk::Disk;
use crate::harness::games::{version_1_history, win};

fn type_number(phone: &mut Phone, typed: &str) {
    phone.open(&["Menu", "New Game", "Deal by Number"]);
    phone.submit("Play", &[typed]);
}

#[test]
fn a_number_is_read_as_people_type_it() {
    for typed in ["1234567", " #1 234 567 ", "1,234,567", "001234567", "١٢٣٤٥٦٧", "try fortythieves://deal/1234567"]
    {
        let mut phone = Phone::new();
        type_number(&mut phone, typed);
        assert_eq!(phone.state()["deal"], "1234567", "{typed}");
    }
}

#[test]
fn a_bad_number_names_its_cause_and_leaves_the_game() {
    let too_long = "9".repeat(21);
    for (typed, cause) in [
        ("", "Type the number"),
        ("12a", "“a” is not"),
        ("0", "start at 1"),
        (&too_long, "20 digits"),
        ("fortythieves://deal/5 or fortythieves://deal/6", "two different deals, 5 and 6"),
        ("see you at 8", "names no deal"),
    ] {
        let mut phone = Phone::dealt("8", "classic");
        phone.play("d");
        type_number(&mut phone, typed);
        phone.assert_says(cause);
        assert_eq!(phone.moves(), 1);
    }
}

#[test]
fn a_deal_is_read_as_people_paste_it_in_the_dialog_or_as_a_link() {
    for (text, rules) in [
        ("Deal 14", "classic"),
        ("<fortythieves://deal/14>", "classic"),
        ("(fortythieves://deal/14?rules=points).", "points"),
        ("Try deal 14 of Forty Thieves, under Points rules: fortythieves://deal/14?rules=points!", "points"),
    ] {
        let (mut typed, mut linked) = (Phone::new(), Phone::new());
        type_number(&mut typed, text);
        linked.send(Event::OpenedLink { url: text.to_owned() });
        for state in [typed.state(), linked.state()] {
            assert_eq!([&state["deal"], &state["rules"]], ["14", rules], "{text}");
        }
    }
}

#[test]
fn a_second_press_of_play_does_not_answer_the_question_that_follows() {
    let mut phone = Phone::resumed("classic", "8", "d");
    phone.open(&["Menu", "New Game", "Deal by Number"]);
    let (_, play) = phone.buttons().pop().unwrap();
    for _ in 0..2 {
        phone.choose(play.clone(), &["13"]);
    }
    assert!(phone.offers("Leave") && phone.moves() == 1);
}

#[test]
fn a_shared_deal_opens_on_another_phone() {
    let mut phone = Phone::dealt("99999999999999999999", "points");
    phone.open(&["Menu", "Share Deal"]);
    let Some(Effect::Share { text }) = phone.effects.pop() else { panic!("nothing was shared") };
    let mut other = Phone::new();
    other.send(Event::OpenedLink { url: text.rsplit(' ').next().unwrap().to_owned() });
    assert_eq!((other.state(), &other.screen.panel), (phone.state(), &None));
}

#[test]
fn a_link_asks_before_leaving_a_committed_game_and_a_bad_one_says_why() {
    let mut phone = Phone::dealt("8", "classic");
    phone.play("d");
    let causes = [("deal/x", "“x” is not"), ("deal/5?rules=vegas", "name no game"), ("shop", "looks like")];
    for (path, cause) in causes.into_iter().chain([("deal/5", "Leave for another deal")]) {
        phone.send(Event::OpenedLink { url: format!("fortythieves://{path}") });
        phone.assert_says(cause);
        assert_eq!(phone.moves(), 1);
    }
}

#[test]
fn winnable_deals_come_in_one_tap_and_repeat_only_when_they_run_out() {
    let mut phone = Phone::new();
    phone.open(&["Menu", "New Game", "Hard", "Done"]);
    let hard: HashSet<String> = catalogue::deals(Grade::Hard).map(|number| number.to_string()).collect();
    let mut seen = HashSet::new();
    for index in 0..hard.len() {
        phone.press("New Deal");
        seen.insert(phone.state()["deal"].as_str().unwrap().to_owned());
        if index % 50 == 0 {
            phone.kill();
        }
    }
    assert_eq!(seen, hard);
    phone.assert_says("Hard, Par");
}

#[test]
fn no_deal_of_the_last_thousand_games_comes_round_whatever_level_it_was_played_at() {
    let played: Vec<String> = catalogue::deals(Grade::Medium).take(1000).map(|deal| deal.to_string()).collect();
    let history = String::from_utf8(version_1_history(played.len())).unwrap();
    let lines = history
        .lines()
        .zip(&played)
        .map(|(line, deal)| line.replace(r#""deal":"8""#, &format!(r#""deal":"{deal}""#)) + "\n");
    let mut phone = Phone::with(Disk::holding([("history.jsonl", lines.collect::<String>())]));
    phone.open(&["Menu", "New Game", "Medium", "New Deal"]);
    for _ in 0..150 {
        let deal = phone.state()["deal"].as_str().unwrap().to_owned();
        assert!(!played.contains(&deal) && catalogue::grade(deal.parse().unwrap()) == Some(Grade::Medium));
        phone.press("New Deal");
    }
}

#[test]
fn our_own_words_for_a_deal_are_read_in_every_language_and_another_games_are_refused() {
    for tag in ["en", "ar", "de", "es", "fr", "it", "ja", "pl", "pt-BR", "ru", "zh-Hans", "zh-Hant"] {
        let mut writer = Phone::dealt("15", "classic");
        writer.send(Event::Localised {
            localisation: Localisation { locales: vec![tag.into()], ..Localisation::default() },
        });
        let title = &writer.screen.labels[0];
        for text in [title.spoken.clone(), title.caption.clone().unwrap()] {
            let mut reader = Phone::new();
            reader.send(Event::OpenedLink { url: text.clone() });
            assert_eq!(reader.state()["deal"], "15", "{text}");
        }
    }
    let mut phone = Phone::new();
    phone.send(Event::OpenedLink { url: "FreeCell Game #11982".into() });
    phone.assert_says("another solitaire");
}

#[test]
fn a_deal_given_as_cards_is_played_shared_and_never_ranked() {
    let cards = Deal::numbered("8".parse().unwrap()).cards().iter().map(ToString::to_string).collect::<Vec<_>>();
    for typed in [cards.join(" "), cards.join(",\n").to_lowercase(), format!("{cards:?}")] {
        let mut phone = Phone::new();
        phone.open(&["Menu", "New Game", "Deal by Number"]);
        phone.submit("Play", &[&typed]);
        phone.open(&["Menu", "Share Deal", "Back"]);
        let Some(Effect::Share { text }) = phone.effects.pop() else { panic!("nothing was shared") };
        let mut friend = Phone::new();
        friend.send(Event::OpenedLink { url: text });
        friend.play(&win().join(" "));
        friend.open(&["Menu", "Records"]);
        friend.assert_says("Wins: 1");
        friend.press("Best Games");
        friend.assert_says("No wins yet");
    }
    let twice = cards.join(" ").replacen(&cards[0], &cards[1], 1);
    for (typed, cause) in [
        (cards[1..].join(" "), "this one has 103"),
        (twice, "two of each card"),
        (cards.join(" ") + " ZZ", "not a card"),
    ] {
        let mut phone = Phone::new();
        phone.open(&["Menu", "New Game", "Deal by Number"]);
        phone.submit("Play", &[&typed]);
        phone.assert_says(cause);
    }
}
