//! The game's line with its bookmarks, and the cards still to come.

use crate::harness::Phone;
use crate::harness::games::crafted;
use crate::transfer::{export, import};

fn hold_undo(phone: &mut Phone) {
    let undo = phone.screen.controls.iter().find(|control| control.button.label.starts_with("Undo")).unwrap();
    phone.choose(undo.hold.clone().unwrap().command, &[]);
}

fn bookmark(phone: &mut Phone) {
    hold_undo(phone);
    phone.open(&["Bookmark this position", "Done"]);
}

#[test]
fn holding_undo_goes_back_to_a_draw_for_its_undos_and_one_redo_reverses_it() {
    let mut phone = Phone::resumed("classic", "8", "1f 6f d d d 35");
    let table = phone.state()["waste"].clone();
    hold_undo(&mut phone);
    let first = phone.buttons().into_iter().rfind(|(label, _)| label.starts_with("Drew")).unwrap();
    phone.assert_says("3 moves back");
    phone.choose(first.1, &[]);
    assert!(phone.screen.page.is_none());
    assert_eq!((phone.cards("w").len(), phone.figure("undos"), phone.moves()), (1, 3, 6));
    phone.press("Redo");
    assert_eq!((&phone.state()["waste"], &phone.on_table()["helped"]), (&table, &false.into()));
}

#[test]
fn under_points_the_line_shows_each_price_and_refuses_what_cannot_be_paid() {
    let mut phone = Phone::resumed("points", "8", "1f 6f d d");
    hold_undo(&mut phone);
    phone.assert_says("1 point in fees");
    phone.assert_says("10 points in fees");
    phone.press("The beginning");
    assert!(phone.figure("undos") == 0 && phone.notice().starts_with("That needs"), "{}", phone.notice());
    hold_undo(&mut phone);
    phone.press("Drew");
    assert_eq!((phone.figure("undos"), phone.figure("score")), (1, 1));
}

#[test]
fn a_bookmark_is_reached_from_another_branch_and_outlasts_a_kill_until_it_is_taken_away() {
    let mut phone = Phone::resumed("classic", "8", "1f 6f d");
    let marked = phone.state()["tableau"].clone();
    bookmark(&mut phone);
    phone.play("u u d d");
    phone.kill();
    hold_undo(&mut phone);
    phone.assert_says("2 moves back · 2 moves forward");
    phone.press("Bookmark after move 3");
    assert_eq!((&phone.state()["tableau"], phone.moves(), phone.figure("undos")), (&marked, 7, 4));
    bookmark(&mut phone);
    phone.play("d");
    phone.kill();
    hold_undo(&mut phone);
    assert!(!phone.offers("Bookmark after"));
}

#[test]
fn two_phones_keep_the_bookmarks_of_both_whichever_is_ahead() {
    let (mut one, mut other) = (Phone::resumed("classic", "8", "1f"), Phone::new());
    import(&mut other, export(&mut one));
    other.follow("play");
    bookmark(&mut other);
    one.play("6f");
    bookmark(&mut one);
    one.play("d");
    let (ahead, behind) = (export(&mut one), export(&mut other));
    for (phone, file) in [(&mut one, behind), (&mut other, ahead)] {
        import(phone, file);
        phone.kill();
        assert_eq!((phone.moves(), &phone.on_table()["bookmarks"]), (3, &serde_json::json!([1, 2])));
    }
}

#[test]
fn holding_the_stock_shows_its_cards_by_suit_and_not_their_order() {
    let pages = ["AS 2S 3H", "3H 2S AS"].map(|stock| {
        let mut phone = Phone::resumed("classic", &crafted(&[], stock), "");
        phone.hold(phone.spot("s"));
        let held = phone.screen.page.clone().unwrap();
        phone.press("Done");
        phone.choose(phone.pile("s").actions[0].command.clone(), &[]);
        assert_eq!((phone.screen.page.as_ref(), phone.moves()), (Some(&held), 0));
        assert_eq!(phone.on_table()["helped"], false);
        phone.assert_says("Spades: 16");
        phone.assert_says("Ace of spades, Ace of spades, 2 of spades");
        held
    });
    assert_eq!(pages[0], pages[1]);
}
