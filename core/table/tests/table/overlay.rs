//! The one place for words.

use forty_thieves_table::Rectangle;

use crate::harness::games::win;
use crate::harness::{Phone, art};
use crate::layout::{WINDOWS, card_rect, overlap};
use crate::solver::{ask, thrown_away};

/// In both layouts, with the stock at either end, and at both ends of the font scale.
#[track_caller]
fn assert_covers_no_card_anywhere(phone: &mut Phone) {
    for ((width, height), font_scale) in WINDOWS.into_iter().flat_map(|size| [(size, 1.0), (size, 2.0)]) {
        phone.configure(|window| (window.width, window.height, window.font_scale) = (width, height, font_scale));
        let (screen, words) = (&phone.screen, phone.screen.overlay.frame);
        let is_shown = screen.notice.as_ref().is_some_and(|notice| notice.visible);
        assert!(is_shown != screen.panel.is_some(), "{:?}", screen.notice);
        assert!(words.height >= 40.0 && words.width >= 300.0, "{words:?} in {width} by {height}");
        let kinds = [art::FACE, art::BURIED, art::SPREAD, art::HEAP, art::BACK];
        let cards = kinds.into_iter().flat_map(|kind| phone.sprites_of(kind)).map(|card| card_rect(phone, card));
        let others = screen.controls.iter().map(|control| control.frame);
        for frame in cards.chain(others) {
            assert!(overlap(frame, words) <= 0.0, "{frame:?} in {width} by {height}");
        }
    }
}

fn places(phone: &Phone) -> Vec<Rectangle> {
    phone.screen.piles.iter().map(|pile| pile.frame).collect()
}

#[test]
fn no_hint_lesson_or_note_covers_a_card_or_a_button() {
    for settings in [&[][..], &["Ten across"], &["Stock at the bottom", "Mirror"]] {
        let (mut hinted, mut taught, mut lost) =
            (Phone::with_longest_column(), Phone::dealt("8", "classic"), thrown_away("classic", 30));
        for phone in [&mut hinted, &mut taught, &mut lost] {
            for setting in settings {
                phone.set(setting);
            }
        }
        ask(&mut hinted, &["Hint"]);
        assert_covers_no_card_anywhere(&mut hinted);
        taught.open(&["Menu", "How to Play", "Quick lesson"]);
        taught.double_tap("0");
        assert_covers_no_card_anywhere(&mut taught);
        lost.open(&["Menu", "Review"]);
        lost.think_until(|phone| !phone.offers("Stop"));
        assert_covers_no_card_anywhere(&mut lost);
        lost.press("Show");
        assert_covers_no_card_anywhere(&mut lost);
    }
}

#[test]
fn words_come_in_one_place_move_no_pile_name_no_column_and_have_their_cards_marked() {
    let mut phone = Phone::resumed("classic", "8", &win()[..60].join(" "));
    let foot = |phone: &Phone| phone.screen.overlay.frame.y + phone.screen.overlay.frame.height;
    let first_foot = foot(&phone);
    for _ in 0..60 {
        let before = places(&phone);
        ask(&mut phone, &["Hint"]);
        assert!(places(&phone) == before && (foot(&phone) - first_foot).abs() < 0.01);
        assert!(!phone.notice().split("column ").skip(1).any(|rest| rest.starts_with(char::is_numeric)));
        let marked =
            |mark| phone.screen.piles.iter().find(|pile| pile.label.ends_with(mark)).map(|pile| pile.id.clone());
        let (from, to, moves) = (marked("Marked to be played").unwrap(), marked("the place to go"), phone.moves());
        assert_eq!(phone.sprites_of(art::RING).len() + phone.sprites_of(art::TARGET).len(), 1 + to.iter().len());
        phone.play(&to.map_or("d".to_owned(), |to| from + &to));
        assert!(phone.moves() > moves);
    }
}

#[test]
fn in_a_short_window_a_hint_keeps_off_the_cards_and_every_rank_shows() {
    for (fault, width, height) in
        [("hint-hides-card", 393.0, 420.0), ("short-window", 360.0, 360.0), ("short-window", 568.0, 260.0)]
    {
        let mut phone = Phone::with_fault(fault);
        phone.resize(width, height);
        ask(&mut phone, &["Hint"]);
        phone.assert_sound();
        assert!(phone.screen.panel.is_some() || phone.screen.notice.as_ref().unwrap().visible);
        assert!(places(&phone).iter().all(|&pile| overlap(pile, phone.screen.overlay.frame) <= 0.0), "{fault}");
    }
}
