//! Hints, ways back and solutions, as the player meets them.

use std::collections::HashSet;

use forty_thieves_table::Event;

use crate::harness::games::{crafted, to_last_draw, win};
use crate::harness::{Phone, art, card_of};

/// So many draws from the start of deal 8 leave a position that a short search cannot decide.
const UNDECIDED_DRAWS: usize = 24;

pub fn ask(phone: &mut Phone, path: &[&str]) {
    phone.open(path);
    phone.think();
}

pub fn watch_solution(phone: &mut Phone) {
    ask(phone, &["Menu", "Review"]);
    ask(phone, &["Details", "Watch the Solution"]);
}

/// Taps what the hint marks.
pub fn follow_hint(phone: &mut Phone) {
    for mark in [art::RING, art::TARGET].map(|kind| phone.sprites_of(kind)).concat() {
        phone.tap_at(forty_thieves_table::Point2 { x: mark.x, y: mark.y }, false);
    }
}

/// Deal 8, well played until the stock's last `wasted` cards are drawn without a thought.
pub fn wasteful_line(wasted: usize) -> String {
    let win = win();
    let draws: Vec<usize> = (0..win.len()).filter(|&index| win[index] == "d").collect();
    format!("{} {}", win[..draws[64 - wasted]].join(" "), "d ".repeat(wasted))
}

pub fn thrown_away(rules: &'static str, wasted: usize) -> Phone {
    Phone::resumed(rules, "8", &wasteful_line(wasted))
}

#[test]
fn following_hints_wins_without_going_in_circles() {
    let mut phone = Phone::resumed("classic", "8", &win()[..120].join(" "));
    let (mut seen, mut was_told_to_draw) = (HashSet::new(), false);
    while phone.offers("Hint") {
        ask(&mut phone, &["Hint"]);
        assert!(!phone.notice().contains("guess"));
        was_told_to_draw |= phone.notice().starts_with("Draw a card.");
        follow_hint(&mut phone);
        let state = phone.state();
        assert!(seen.insert(format!("{}{}{}", state["tableau"], state["waste"], state["stock"])));
    }
    phone.press("Finish");
    assert!(phone.screen.panel.is_none(), "the result waits for the cards");
    phone.pass(3000.0);
    assert!(phone.is_won() && was_told_to_draw);
    phone.assert_says(" moves, with help");
}

#[test]
fn a_hint_moves_a_ghost_of_its_card_and_a_second_tap_plays_it() {
    let mut phone = Phone::resumed("classic", "8", "");
    ask(&mut phone, &["Hint"]);
    assert!(phone.notice().starts_with("Send ") || phone.notice().starts_with("Put "), "{}", phone.notice());
    let [from, to] = [art::RING, art::TARGET].map(|mark| phone.sprites_of(mark)[0]);
    let ghost = |ms: f64| {
        let frame = phone.app.frame(phone.clock.uptime_ms + ms);
        let ghost = frame.sprites[frame.sprites.len() - 2];
        assert!(frame.moving && ghost.alpha < 1.0 && card_of(&ghost).is_some());
        (ghost.x.round(), ghost.y.round())
    };
    assert_eq!([ghost(100.0), ghost(1000.0)], [from, to].map(|mark| (mark.x.round(), mark.y.round())));
    assert!(!phone.app.frame(phone.clock.uptime_ms + 3000.0).moving && phone.moves() == 0);
    phone.press("Hint: play it");
    assert!(phone.moves() > 0);
}

#[test]
fn a_hint_says_that_the_game_is_lost_and_one_tap_goes_back_to_where_it_was_not() {
    let mut phone = thrown_away("classic", 30);
    phone.press("Undo");
    ask(&mut phone, &["Hint"]);
    phone.assert_says("This can’t be won now\nGo back, or play on: ");
    ask(&mut phone, &["Go Back"]);
    assert!((2..=30).contains(&phone.figure("undos")) && phone.screen.panel.is_none());
    phone.assert_says("From here you can still win");
    ask(&mut phone, &["Hint"]);
    phone.assert_says("You can still win");
}

#[test]
fn a_hint_calls_a_win_very_unlikely_when_it_cannot_prove_the_loss() {
    let mut phone = Phone::resumed("classic", "8", &"d ".repeat(UNDECIDED_DRAWS));
    ask(&mut phone, &["Hint"]);
    phone.assert_says("A win is very unlikely now");
    phone.open(&["Close", "Hint"]);
    assert!(phone.moves() > UNDECIDED_DRAWS as u64, "the player may play on");
}

#[test]
fn the_panel_of_a_lost_game_plays_the_hints_step() {
    let mut phone = Phone::resumed("classic", "8", &"d ".repeat(UNDECIDED_DRAWS));
    ask(&mut phone, &["Hint"]);
    phone.press("Play It");
    assert!(phone.moves() > UNDECIDED_DRAWS as u64);
}

#[test]
fn under_points_it_never_says_lost_while_a_refresh_could_save_the_game() {
    let said = ["classic", "points"].map(|rules| {
        let mut phone = thrown_away(rules, 14);
        ask(&mut phone, &["Hint"]);
        phone.text().contains("can’t be won")
    });
    assert_eq!(said, [true, false]);
}

#[test]
fn under_points_no_way_back_is_offered_that_cannot_be_paid_for() {
    let columns = ["KS KH 7H 9H", "9H", "2C", "2C", "2D", "2D", "2S", "2S", "2H", "2H"];
    let mut phone = Phone::resumed("points", &crafted(&columns, "AC AC AD AD AS AS AH AH"), &"d ".repeat(64));
    ask(&mut phone, &["Go Back"]);
    phone.assert_says("No way back was found");
    assert!(!phone.offers("Go Back") && phone.figure("undos") == 0);
}

#[test]
fn a_search_stops_when_the_position_changes_or_the_app_is_hidden() {
    let interruptions: [fn(&mut Phone); 3] =
        [|phone| phone.play("d"), |phone| phone.send(Event::Hidden), |phone| phone.press("Stop")];
    for interrupt in interruptions {
        let mut phone = Phone::resumed("classic", "8", &"d ".repeat(UNDECIDED_DRAWS));
        ask(&mut phone, &["Hint"]);
        phone.press("Go Back");
        assert!(phone.screen.panel.as_ref().unwrap().progress.is_some());
        // The answer is ready, and is on its way to the main thread.
        (0..100).for_each(|_| phone.app.thinker().think());
        interrupt(&mut phone);
        phone.think();
        assert_eq!((phone.figure("undos"), &phone.screen.panel), (0, &None));
    }
}

#[test]
fn the_solution_can_be_watched_paused_and_stepped_without_touching_the_game() {
    let mut phone = Phone::resumed("points", "8", &to_last_draw());
    let own = phone.state();
    watch_solution(&mut phone);
    phone.pass(3000.0);
    phone.press("Pause");
    let paused = phone.moves();
    phone.pass(3000.0);
    phone.open(&["Step", "Step", "Previous"]);
    phone.play("d");
    assert!(paused > 0 && phone.moves() == paused + 1);
    phone.press("Play");
    phone.pass(400_000.0);
    assert!(phone.is_won() && phone.wake_ms.is_none());
    phone.send(Event::Back);
    phone.assert_says("Review, Deal 8");
    phone.send(Event::Back);
    assert_eq!((phone.state(), phone.disk.records().len()), (own, 0));
}

#[test]
fn hints_lead_to_a_win_when_safe_cards_go_home_by_themselves() {
    let mut phone = Phone::new();
    phone.set("Send safe");
    phone.open(&["Menu", "Daily Deal", "Play Today"]);
    while phone.offers("Hint") && !phone.is_won() {
        ask(&mut phone, &["Hint"]);
        assert!(phone.moves() < 500 && !phone.notice().contains("guess"), "{}", phone.notice());
        phone.press("Hint");
    }
}

#[test]
fn each_tap_plays_one_step_of_a_plan_whose_goal_stays_and_one_undo_takes_it_back() {
    let mut phone = Phone::resumed("classic", "8", "");
    let mut long_plans = 0;
    while phone.offers("Hint") {
        ask(&mut phone, &["Hint"]);
        let goal = |phone: &Phone| {
            let goals = [" is free", " go home", "is empty", "run of", "going home", "still cover", "is won"];
            let told = phone.notice().split(". It ").next().unwrap();
            goals.into_iter().find(|goal| told.contains(goal))
        };
        let (first, table) = (goal(&phone), phone.state()["tableau"].clone());
        phone.press("Hint: play it");
        if phone.offers("Hint: play it") {
            assert_eq!(goal(&phone), first, "{}", phone.notice());
            phone.press("Undo");
            assert_eq!(phone.state()["tableau"], table);
            phone.press("Redo");
            long_plans += 1;
        }
    }
    assert!(long_plans > 5);
}
