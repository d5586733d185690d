use forty_thieves_rules::Card;

use super::*;
use crate::coach::stacked::{actions, card, stacked};

/// Four moves home empty this column.
const CLUBS: &str = "4C 3C 2C AC";

fn reason(game: &Game, played: &str, better: &str) -> Option<Reason> {
    for line in [played, better] {
        game.clone().replay(line).unwrap();
    }
    Reason::of(game, played.parse().unwrap(), &actions(better), 1)
}

/// The kind, and the cards that it names.
fn told(game: &Game, played: &str, better: &str) -> Option<(Mistake, Vec<Card>)> {
    let reason = reason(game, played, better)?;
    let (first, second) = match reason {
        Reason::WrongTwin { card, twin } => (card, Some(twin)),
        Reason::WrongPlace { card, onto: other }
        | Reason::EmptyColumnSpent { card, instead: other }
        | Reason::HomeTooSoon { card, child: other } => (card, other),
        Reason::CardBuried { card }
        | Reason::DrewWithMoveLeft { card }
        | Reason::PlaceNotMade { card }
        | Reason::EmptyColumnMissed { card } => (card, None),
        Reason::BadRefresh => return Some((Mistake::BadRefresh, Vec::new())),
    };
    Some((reason.mistake(), [first].into_iter().chain(second).map(|named| named.card).collect()))
}

fn is(kind: Mistake, cards: &str) -> (Mistake, Vec<Card>) {
    (kind, cards.split(' ').map(card).collect())
}

#[test]
fn the_wrong_twin_is_told_from_the_right_one() {
    let game = stacked(&["KS KS QS 8H", "KH KH QS 9H", "KD KD QD 9H"], "8H", "d");
    let Some(Reason::WrongTwin { card, twin }) = reason(&game, "01", "w1 d") else { panic!("it is the wrong twin") };
    assert!(twin.pile == Source::Waste && card.pile != twin.pile);
    assert!(card.landmark.is_some() && twin.landmark.is_some() && card.landmark != twin.landmark);
    assert_eq!(told(&game, "01", "02 d"), Some(is(Mistake::WrongPlace, "8H 9H")), "the same twin");
}

#[test]
fn an_empty_column_is_spent_on_a_card_and_perhaps_needed_for_another() {
    let game = stacked(&[CLUBS, "KH KH QS 9H"], "JS", "0f 0f 0f 0f d");
    assert_eq!(told(&game, "w0", "d"), Some(is(Mistake::EmptyColumnSpent, "JS")));
    assert_eq!(told(&game, "w0", "10 d"), Some(is(Mistake::EmptyColumnSpent, "JS 9H")));
    let game = stacked(&[CLUBS, "KH KH QS 9H", "KD KD QD AD"], "JS", "0f 0f 0f 0f d");
    assert_eq!(told(&game, "w0", "2f 10 d"), Some(is(Mistake::EmptyColumnSpent, "JS")), "it is no part of the idea");
}

#[test]
fn a_draw_is_blamed_for_the_card_that_it_buries() {
    let game = stacked(&["KS KS QS 7D", "KH KH QS 9H", "KD KD QD 8D"], "8H", "d");
    assert_eq!(told(&game, "d", "w1 d"), Some(is(Mistake::DrewWithMoveLeft, "8H")));
    assert_eq!(told(&game, "d", "02 d"), None, "that move is still there after the draw");

    let game = stacked(&["KS KS 9H 7D", "KH KH QS TS", "KD KD QD 8D", "QH QH JH 9H"], "8H", "d");
    assert_eq!(told(&game, "d", "02 w0 d").unwrap().0, Mistake::DrewWithMoveLeft, "the other Nine was free");
    let game = stacked(&["KS KS 9H 7D", "KH KH QS TS", "KD KD QD 8D", "QH QH 9H JH"], "8H", "d");
    assert_eq!(told(&game, "d", "02 w0 d"), Some(is(Mistake::PlaceNotMade, "8H")));
}

#[test]
fn a_card_is_home_too_soon_only_if_the_better_line_has_a_use_for_it() {
    let game = stacked(&["KS 3C 2C AC", "KH KH QS 9H", "KD KD QD 8H"], "2C", "0f 0f d");
    assert_eq!(told(&game, "0f", "w0 d"), Some(is(Mistake::HomeTooSoon, "3C 2C")));
    assert_eq!(told(&game, "0f", "21 d"), Some(is(Mistake::HomeTooSoon, "3C")));
    assert_eq!(told(&game, "0f", "21 0f d"), None);
    let game = stacked(&["KS KS 2C AC", "KH KH QS 9H"], "3C", "0f 0f d");
    assert_eq!(told(&game, "wf", "d"), None, "the draw buries it");
}

#[test]
fn the_buried_card_is_the_one_that_the_better_line_wants() {
    let game = stacked(&["KS 2D QS 9H", "KH KH QS TH"], "8H", "d");
    assert_eq!(told(&game, "w0", "d"), Some(is(Mistake::CardBuried, "2D")));
    assert_eq!(told(&game, "w0", "01 w1 d"), Some(is(Mistake::CardBuried, "9H")));
    let game = stacked(&["2D KS QS 9H", "KH KH QS TH"], "8H", "d");
    assert_eq!(told(&game, "w0", "d"), None, "the Two was deep already");
}

#[test]
fn an_empty_column_is_missed_only_if_the_better_line_keeps_it() {
    let game = stacked(&["9S 3C 2C AC", "KH KH QS 9D"], "TS 4C", "0f 0f 0f d d");
    assert_eq!(told(&game, "d", "wf d").unwrap().0, Mistake::DrewWithMoveLeft);
    let game = stacked(&["5C 3C 2C AC", "KH KH QS 9D"], "4C", "0f 0f 0f d");
    assert_eq!(told(&game, "d", "wf 0f d"), Some(is(Mistake::EmptyColumnMissed, "5C")));
    assert_eq!(told(&game, "d", "wf 0f 10 d"), Some(is(Mistake::DrewWithMoveLeft, "4C")));
}

#[test]
fn the_names_of_the_kinds_never_change() {
    let names = "wrong-twin wrong-place empty-column-spent home-too-soon card-buried drew-with-move-left place-not-made \
                 empty-column-missed bad-refresh other";
    assert!(names.split(' ').map(Mistake::named).eq(Mistake::ALL.map(Some)));
}
