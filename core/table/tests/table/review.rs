//! Review, as the player meets them.

use forty_thieves_table::{Event, Gesture, Point2, Scrubber};

use crate::harness::games::{crafted, win};
use crate::harness::{Phone, Style, art};
use crate::solver::{ask, thrown_away};

pub fn reviewed_loss(rules: &'static str) -> Phone {
    let mut phone = thrown_away(rules, 30);
    ask(&mut phone, &["Menu", "End Game", "End Game", "Review"]);
    phone
}

pub fn scrubber(phone: &Phone) -> Scrubber {
    phone.screen.scrubber.clone().expect("there is a scrubber")
}

pub fn depth(phone: &Phone) -> usize {
    scrubber(phone).position.try_into().unwrap()
}

fn title(phone: &Phone) -> &str {
    &phone.screen.panel.as_ref().expect("there is a panel").title
}

#[test]
fn the_panel_and_the_page_give_one_account_in_every_game() {
    for rules in forty_thieves_rules::RuleSet::ALL {
        let mut phone = Phone::resumed(rules.name(), "8", &"d ".repeat(40));
        phone.resize(800.0, 1280.0);
        ask(&mut phone, &["Menu", "End Game", "End Game", "Review"]);
        let account = phone.screen.panel.clone().unwrap().text;
        assert!([" deal", "The cards fell"].iter().all(|part| account.contains(part)), "{account}");
        phone.press("Details");
        phone.assert_says(&account);
        phone.assert_says("of 104 cards home");
        assert_eq!(phone.disk.records()[0]["helped"], false);
    }
}

#[test]
fn a_game_that_the_coach_loses_says_what_happened_and_one_of_draws_alone_is_never_well_played() {
    let mut game = forty_thieves_rules::Game::new(forty_thieves_rules::RuleSet::Classic, "1".parse().unwrap());
    while let line @ [_, ..] = &forty_thieves_solver::coach::Coach::new(&game).finish().line[..] {
        line.iter().try_for_each(|&action| game.play(action)).unwrap();
    }
    let mut phone = Phone::resumed("classic", "1", &forty_thieves_rules::write_actions(game.actions()));
    ask(&mut phone, &["Menu", "Review"]);
    assert!(
        title(&phone).ends_with("against you")
            && phone.text().contains("Your chance never") | phone.text().contains("took your chance"),
        "{}",
        phone.text()
    );
    for deal in ["1", "2", "3", "4", "5"] {
        let mut phone = Phone::resumed("classic", deal, &"d ".repeat(64));
        phone.open(&["Menu", "Review"]);
        phone.think_until(|phone| phone.offers("Details") && !phone.offers("Stop"));
        assert!(!title(&phone).starts_with("Well"), "deal {deal}");
    }
}

#[test]
fn a_game_that_was_ended_with_hope_left_is_not_called_open() {
    for rules in ["classic", "points"] {
        let mut phone = Phone::resumed(rules, "8", &win()[..180].join(" "));
        ask(&mut phone, &["Menu", "Review"]);
        assert!(["Well played so far", "Still open"].contains(&title(&phone)));
        phone.send(Event::Back);
        ask(&mut phone, &["Menu", "End Game", "End Game", "Review"]);
        assert_eq!(title(&phone), "There was more in this game");
        phone.press("Details");
        phone.assert_says("You stopped");
    }
}

#[test]
fn a_turning_points_panel_is_never_too_narrow_to_read_and_can_be_put_away() {
    let mut phone = reviewed_loss("classic");
    phone.press("Show");
    for (width, height) in [(320.0, 568.0), (360.0, 800.0), (800.0, 360.0)] {
        phone.resize(width, height);
        assert!(phone.screen.overlay.frame.width >= 280.0);
        phone.press("Cards");
        assert!(phone.screen.panel.is_none());
        phone.press("Note");
        phone.assert_says("Your chance fell from");
    }
}

#[test]
fn review_is_offered_at_every_loss() {
    let columns = ["KS KH 7H 6H", "7H", "2C", "2C", "2D", "2D", "2S", "2S", "2H", "2H"];
    let stuck = Phone::resumed("classic", &crafted(&columns, "AC AC AD AD AS AS AH AH"), &"d ".repeat(64));
    let after = |path: &[&str]| {
        let mut phone = thrown_away("classic", 30);
        phone.open(path);
        phone
    };
    for mut phone in [stuck, after(&["New Deal"]), after(&["Menu", "End Game", "End Game"])] {
        let own = phone.state();
        ask(&mut phone, &["Review"]);
        assert!(phone.screen.dialog.is_none() && phone.screen.scrubber.is_some(), "{}", phone.text());
        phone.send(Event::Back);
        assert_eq!((phone.state(), &phone.screen.scrubber), (own, &None));
    }
}

#[test]
fn a_review_shows_progress_can_be_scrubbed_meanwhile_and_can_be_left_at_any_time() {
    let mut phone = thrown_away("classic", 30);
    phone.open(&["Menu", "Review"]);
    assert!(phone.screen.panel.as_ref().unwrap().progress.is_some());
    phone.press("Previous");
    phone.send(Event::Hidden);
    phone.think();
    phone.assert_says("The cards fell");

    let mut phone = thrown_away("classic", 30);
    phone.open(&["Menu", "Review", "Stop"]);
    phone.think();
    assert!(phone.screen.scrubber.is_none() && phone.screen.panel.is_none());
}

#[test]
fn the_scrubber_follows_a_finger_and_a_screen_reader_in_a_review_and_in_a_solution() {
    let mut solution = Phone::resumed("classic", "8", "d");
    crate::solver::watch_solution(&mut solution);
    for mut phone in [reviewed_loss("classic"), solution] {
        for (width, height) in [(360.0, 800.0), (568.0, 320.0)] {
            phone.resize(width, height);
            let Scrubber { frame, last, command, .. } = scrubber(&phone);
            assert!(frame.height >= 48.0 && frame.y + frame.height <= height);
            let at = |share: f32| Point2 { x: frame.x + share * frame.width, y: frame.y + 10.0 };
            phone.touch(Gesture::Press { at: at(0.99), follows: false });
            assert_eq!(scrubber(&phone).position, last);
            phone.touch(Gesture::Drag { to: Point2 { y: 0.0, ..at(-0.5) } });
            assert_eq!((depth(&phone), phone.cards("s").len()), (0, 64));
            phone.touch(Gesture::Drop { at: at(0.0) });
            phone.choose(command, &["7"]);
            phone.assert_sound();
            assert!(scrubber(&phone).value.starts_with(&format!("Move 7 of {last}")));
        }
    }
}

#[test]
fn a_puzzles_solution_has_a_scrubber_that_starts_where_the_puzzle_does() {
    let mut phone = Phone::dealt("8", "classic");
    phone.open(&["Menu", "Practice", "Play This Puzzle"]);
    let start = phone.state();
    phone.press("Solution");
    let Scrubber { last, command, .. } = scrubber(&phone);
    phone.choose(command.clone(), &[&last.to_string()]);
    assert!(phone.is_won());
    phone.choose(command, &["0"]);
    assert_eq!(phone.state(), start);
}

#[test]
fn a_turning_point_has_one_arrow_and_its_better_plan_is_played_a_step_a_tap() {
    let mut phone = reviewed_loss("classic");
    phone.press("Show");
    let (fork, stock) = (phone.state(), phone.cards("s"));
    phone.assert_says("Turning point 1 of");
    assert!(phone.notice().contains("Your chance fell from") && phone.sprites_of(art::BADGE).len() == 1);
    let told = phone.notice().split_once("Better: ").unwrap().1.split(',').next().unwrap().to_owned();
    let chance = phone.screen.labels[1].spoken.clone();
    assert!(phone.notice().contains(&format!("fell from {} to", chance.strip_prefix("Chance: ").unwrap())));

    phone.press("Show Better");
    assert!(phone.notice().starts_with(&format!("{chance}. {told}")), "{}", phone.notice());
    while !phone.notice().contains("Draw a card") {
        ask(&mut phone, &["Hint: play it"]);
        phone.assert_sound();
    }
    assert!(phone.state() != fork && phone.cards("s") == stock);
    phone.send(Event::Back);
    phone.assert_says("Turning point 1 of");
    phone.press("Cards");
    phone.choose(scrubber(&phone).command, &["0"]);
    phone.press("Play");
    phone.pass(300_000.0);
    assert_eq!(phone.state(), fork, "playing stops at a turning point");
}

#[test]
fn a_game_of_the_history_opens_in_review_which_is_help_with_its_deal() {
    let mut phone = thrown_away("classic", 30);
    phone.open(&["Restart Deal", "Leave"]);
    phone.play("d");
    phone.open(&["Menu", "Records", "History", "16 of 104"]);
    phone.think();
    phone.press("Details");
    phone.assert_says("which is par");
    phone.open(&["Back", "Close"]);
    assert_eq!(phone.screen.page.as_ref().unwrap().title, "History");
    phone.press("Done");
    phone.assert_says("Classic, with help");
    assert_eq!(phone.moves(), 1);
}

/// Wins a deal and opens its review. Gives the move that first emptied a column, and the share of draws made with one.
fn reviewed_win(deal: &str, line: &[&str]) -> (Phone, usize, usize) {
    let mut phone = Phone::dealt(deal, "classic");
    let mut room = Vec::new();
    for &action in line {
        phone.play_by(Style::ScreenReader, action);
        room.push((action, (0..10).any(|column| phone.cards(&column.to_string()).is_empty())));
    }
    phone.pass(3000.0);
    ask(&mut phone, &["Review"]);
    phone.press("Details");
    let first = room.iter().position(|(_, has_room)| *has_room).unwrap() + 1;
    (phone, first, 100 * room.iter().filter(|&&step| step == ("d", true)).count() / 64)
}

#[test]
fn a_review_credits_empty_columns_only_with_a_win_that_made_use_of_them() {
    let deal = forty_thieves_solver::catalogue::first_deal();
    let line = forty_thieves_rules::write_actions(&forty_thieves_solver::catalogue::line(deal).unwrap());
    let (phone, first, share) = reviewed_win(&deal.to_string(), &line.split_whitespace().collect::<Vec<_>>());
    phone.assert_says(&format!("You made your first at move {first}, and had one free at {share}% of your draws."));
    let (phone, _, share) = reviewed_win("8", &win());
    assert!(share < 20 && !phone.text().contains("Empty columns win"), "{share}");
    assert!(!reviewed_loss("classic").text().contains("Empty columns win"));
}
