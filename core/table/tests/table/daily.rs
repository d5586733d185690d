use forty_thieves_solver::catalogue;
use forty_thieves_table::{Effect, Event, Localisation, PageRow};

use crate::harness::disk::Disk;
use crate::harness::{DAY_MS, Phone};
use crate::transfer::{export, import};

fn start(phone: &mut Phone) {
    phone.open(&["Menu", "Daily Deal", "Play Today"]);
}

fn win_today(phone: &mut Phone) {
    start(phone);
    phone.win_in_par();
}

#[track_caller]
fn assert_streak(phone: &mut Phone, days: usize) {
    phone.open(&["Menu", "Daily Deal"]);
    phone.assert_says(&format!("Days won in a row: {days}\n"));
    phone.press("Done");
}

#[test]
fn the_daily_deal_goes_by_the_local_date() {
    let deal_at = |hours: i64, offset_hours: i32| {
        let mut phone = Phone::new();
        phone.clock.unix_ms += hours * 3_600_000;
        phone.clock.utc_offset_seconds = offset_hours * 3600;
        start(&mut phone);
        phone.state()["deal"].clone()
    };
    assert_eq!([deal_at(15, 0), deal_at(-20, 14), deal_at(20, -8)], [0; 3].map(|_| deal_at(0, 0)));
    assert_ne!(deal_at(16, 0), deal_at(0, 0));
}

#[test]
fn it_does_not_displace_the_game_in_progress() {
    let mut phone = Phone::dealt("8", "classic");
    phone.play("1f");
    let own = phone.state();
    start(&mut phone);
    phone.play("d d");
    assert!(!phone.offers("New Deal"));
    phone.press("Back to My Game");
    phone.kill();
    assert_eq!((phone.state(), phone.disk.records().len()), (own, 0));
    phone.open(&["Menu", "Daily Deal", "Continue"]);
    assert_eq!(phone.moves(), 2);
}

#[test]
fn a_streak_outlasts_midnight_and_counts_no_day_that_is_still_to_come() {
    let mut phone = Phone::new();
    start(&mut phone);
    phone.clock.unix_ms += DAY_MS;
    phone.win_in_par();
    assert_streak(&mut phone, 1);
    start(&mut phone);
    phone.win_in_par();
    assert_streak(&mut phone, 2);

    phone.clock.utc_offset_seconds = -11 * 3600;
    assert_streak(&mut phone, 1);
    phone.clock.unix_ms -= 400 * DAY_MS;
    phone.kill();
    assert_streak(&mut phone, 0);
    phone.follow("daily");
    phone.assert_says("Longest streak: 0\nDays won in all: 0");
    phone.press("Done");

    (phone.clock.unix_ms, phone.clock.utc_offset_seconds) = (phone.clock.unix_ms + 401 * DAY_MS, 0);
    assert_streak(&mut phone, 2);
    phone.clock.unix_ms += DAY_MS;
    assert_streak(&mut phone, 0);
    phone.open(&["Menu", "Daily Deal"]);
    phone.assert_says("Longest streak: 2\nDays won in all: 2");
    phone.assert_says(
        "15 January 2027: Won in 216 moves, which is par. You needed no help.\n16 January 2027: Won in 209",
    );
}

#[test]
fn a_past_day_can_be_won_but_mends_no_streak() {
    let mut phone = Phone::new();
    win_today(&mut phone);
    phone.clock.unix_ms += 2 * DAY_MS;
    win_today(&mut phone);
    phone.open(&["Menu", "Daily Deal"]);
    assert!(!phone.offers("18 January"));
    phone.open(&["16 January", "Play This Deal"]);
    phone.assert_says("Daily Deal, 16 January 2027");
    phone.play("d u");
    phone.kill();
    phone.win_in_par();
    assert_streak(&mut phone, 1);
    phone.open(&["Menu", "Daily Deal"]);
    phone.assert_says("16 January 2027: Won in 210 moves. You needed no help. It was played after its day.");
    phone.assert_says("Days won in all: 3");
    phone.open(&["Earlier Month", "31 December", "Play This Deal"]);
    phone.assert_says("31 December 2026");
}

#[test]
fn a_deal_that_was_begun_on_its_day_counts_however_late_it_is_won() {
    let mut phone = Phone::new();
    start(&mut phone);
    phone.play("d");
    phone.clock.unix_ms += DAY_MS;
    phone.open(&["Restart Deal", "Leave"]);
    phone.win_in_par();
    assert_streak(&mut phone, 1);
}

#[test]
fn wins_with_help_make_a_streak() {
    let mut phone = Phone::new();
    for _ in 0..3 {
        phone.clock.unix_ms += DAY_MS;
        start(&mut phone);
        phone.press("Hint");
        phone.win_in_par();
    }
    phone.assert_says("3 days in a row!");
    assert_streak(&mut phone, 3);
}

#[test]
fn each_day_keeps_its_own_game_and_the_calendar_tells_them_apart() {
    let mut phone = Phone::new();
    let mut play = |date: &str, label: &str, actions: &str| {
        phone.follow(&format!("daily/2027-01-{date}"));
        phone.press(label);
        assert!(phone.screen.dialog.is_none());
        phone.play(actions);
        phone.kill();
        phone.moves()
    };
    let moves = [play("15", "Play Today", "d"), play("14", "Play This", "d d"), play("13", "Play This", "")];
    assert_eq!((moves, play("15", "Continue", "d d"), play("14", "Continue", "")), ([1, 2, 0], 3, 2));
    phone.open(&["Menu", "End Game", "End Game"]);
    for (date, help) in [("11", &["Hint"][..]), ("12", &[])] {
        phone.follow(&format!("daily/2027-01-{date}"));
        phone.open(&[&["Play This"], help].concat());
        phone.win_in_par();
    }
    phone.follow("daily");
    phone.assert_says("which is par. It was played after its day.\n12 January");
    phone.assert_says("You needed no help. It was played after its day.\n13 January 2027: not played");
    phone.assert_says("14 January 2027: Not won: 0 of 104 cards home.\n15 January 2027: In progress.");
    assert_eq!(phone.disk.records().len(), 3);
}

#[test]
fn no_cut_off_save_loses_a_game_as_two_days_change_places() {
    for writes_left in 0..4 {
        let mut phone = Phone::new();
        for (date, actions) in [("14", "d"), ("15", "d d")] {
            phone.follow(&format!("daily/2027-01-{date}"));
            phone.press("Play T");
            phone.play(actions);
        }
        phone.disk.writes_left = Some(writes_left);
        phone.open(&["Menu", "Unfinished Games", "Daily Deal · 14"]);
        phone.kill();
        for (date, moves) in [("14", 1), ("15", 2)] {
            phone.follow(&format!("daily/2027-01-{date}"));
            phone.press("Continue");
            assert_eq!(phone.moves(), moves);
        }
        phone.open(&["Menu", "Unfinished Games"]);
        assert_eq!(phone.text().lines().count(), 1);
    }
}

#[test]
fn a_page_that_is_left_open_over_midnight_turns_to_the_new_day() {
    for is_woken in [true, false] {
        let mut phone = Phone::new();
        phone.follow("daily");
        if is_woken {
            phone.pass(DAY_MS as f64);
            phone.assert_says("16 January 2027: today");
        } else {
            phone.clock.unix_ms += DAY_MS;
        }
        phone.press("Play Today");
        phone.assert_says("Daily Deal, 16 January 2027");
        assert_eq!(phone.state()["deal"], catalogue::daily(20_834).to_string());
    }
}

#[test]
fn a_link_to_a_day_that_has_not_come_or_does_not_exist_says_so() {
    let mut phone = Phone::new();
    phone.follow("daily/2027-01-16");
    phone.assert_says("has not come yet");
    assert!(!phone.offers("Play"));
    phone.follow("daily/2027-02-30");
    phone.assert_says("Its date does not exist");
}

#[test]
fn the_links_to_a_rule_set_and_to_its_statistics_end_no_game() {
    let mut phone = Phone::resumed("points", "8", "1f");
    start(&mut phone);
    phone.play("d");
    for (link, says) in [
        ("play?rules=points", "Points, Deal 8"),
        ("statistics", "Average score"),
        ("Play/?Rules=CLASSIC", "Classic"),
        ("statistics", "Win rate"),
    ] {
        phone.follow(link);
        phone.assert_says(says);
    }
    phone.follow("play?rules=spider");
    phone.assert_says("name no game");
    assert!(phone.disk.records().is_empty());
}

#[test]
fn an_import_joins_two_phones_days_into_one_streak() {
    let (mut here, mut there) = (Phone::new(), Phone::new());
    win_today(&mut here);
    here.clock.unix_ms += 2 * DAY_MS;
    win_today(&mut here);
    there.clock.unix_ms += DAY_MS;
    win_today(&mut there);
    there.open(&["Menu", "Daily Deal", "14 January", "Play This Deal"]);
    there.win_in_par();
    assert_streak(&mut here, 1);
    import(&mut here, export(&mut there));
    here.kill();
    assert_streak(&mut here, 3);
}

#[test]
fn every_day_won_in_a_version_1_file_counts() {
    let line = |day: i64| {
        format!(
            "{{\"version\":1,\"id\":\"{day}\",\"rules\":\"classic\",\"deal\":\"8\",\"origin\":{{\"daily\":{day}}},\
             \"assisted\":{},\"figures\":{{\"won\":true,\"moves\":300,\"undos\":0}},\"cards_home\":104,\
             \"ended_ms\":1800000000000,\"utc_offset_seconds\":0,\"played_ms\":5,\"actions\":\"\"}}\n",
            day % 2 == 0
        )
    };
    let history: String = (20_830..=20_833).map(line).collect();
    assert_streak(&mut Phone::with(Disk::holding([("history.jsonl", history)])), 4);
}

#[test]
fn a_shared_result_spoils_nothing_and_leads_to_its_day() {
    let mut phone = Phone::new();
    win_today(&mut phone);
    phone.clock.unix_ms += DAY_MS;
    win_today(&mut phone);
    phone.open(&["Share Result", "Menu", "Daily Deal", "Share Result"]);
    assert_eq!(phone.effects.iter().filter(|effect| matches!(effect, Effect::Share { .. })).count(), 2);
    let Some(Effect::Share { text }) = phone.effects.pop() else { panic!("nothing was shared") };
    let lines = "Forty Thieves, the daily deal of 16 January 2027\nWon in 209 moves, which is par. You needed no help.\n2 days in a row!";
    assert_eq!(text, format!("{lines}\nfortythieves://daily/2027-01-16"));
    let mut friend = Phone::new();
    friend.clock.unix_ms += 5 * DAY_MS;
    friend.open(&["Menu", "New Game", "Deal by Number"]);
    friend.submit("Play", &[&text]);
    friend.press("Play This Deal");
    assert_eq!(friend.state()["deal"], phone.state()["deal"]);
}

#[test]
fn the_launchers_shortcuts_lose_no_game() {
    let link = |name: &str| Event::OpenedLink { url: format!("fortythieves://{name}") };
    let mut phone = Phone::dealt("8", "classic");
    phone.play("d");
    let own = phone.state();
    phone.open(&["Menu", "How to Play", "Quick lesson"]);
    phone.send(link("daily"));
    assert_eq!(phone.screen.notice, None, "what was said of the table stays off the page");
    phone.open(&["Play Today", "Back to My Game"]);
    phone.send(link("new"));
    phone.press("Cancel");
    assert_eq!((phone.state(), phone.disk.records().len()), (own, 0));
    phone.send(link("new"));
    phone.press("Leave");
    assert_eq!((phone.moves(), phone.disk.records().len()), (0, 1));
}

#[test]
fn the_seventh_day_in_a_row_is_a_milestone() {
    let mut phone = Phone::new();
    for day in 1..=7 {
        win_today(&mut phone);
        phone.open(&["Menu", "Records"]);
        assert_eq!(phone.text().contains("Seven days in a row: reached"), day == 7);
        phone.press("Done");
        phone.clock.unix_ms += DAY_MS;
    }
}

#[test]
fn the_week_begins_on_the_phones_own_day_in_any_language() {
    for (first_weekday, initials, blanks) in [(1, "SMTWTFS", 5), (2, "MTWTFSS", 4), (7, "SSMTWTF", 6)] {
        let mut phone = Phone::new();
        let localisation = Localisation { locales: vec!["ko-KR".into()], first_weekday, ..Localisation::default() };
        phone.send(Event::Localised { localisation });
        phone.follow("daily");
        let PageRow::Grid { cells, .. } = &phone.screen.page.unwrap().sections[2].rows[0] else { panic!("no month") };
        let texts: Vec<&str> = cells.iter().map(|cell| cell.text.as_str()).collect();
        assert_eq!((texts[..7].concat().as_str(), texts[7 + blanks]), (initials, "1"));
    }
}
