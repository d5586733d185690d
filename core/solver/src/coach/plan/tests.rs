use forty_thieves_rules::{Source, Suit, write_actions};

use super::*;
use crate::coach::stacked::{actions, card, column, stacked};

/// Four moves home empty this column.
const CLUBS: &str = "4C 3C 2C AC";

fn cut(game: &Game, line: &str) -> Vec<Plan> {
    game.clone().replay(line).unwrap();
    Plan::cut(game, &actions(line))
}

/// Steps are parted by commas.
fn spelt(plans: &[Plan]) -> Vec<String> {
    let steps = |plan: &Plan| plan.steps.iter().map(|step| write_actions(&step.actions)).collect::<Vec<_>>().join(", ");
    plans.iter().map(steps).collect()
}

fn goal(plan: &Plan) -> Goal<forty_thieves_rules::Card> {
    plan.goal.map(|named| named.card)
}

fn tidied(game: &Game, line: &str) -> String {
    game.clone().replay(line).unwrap();
    write_actions(&tidy(game, &actions(line)))
}

#[test]
fn parking_a_card_to_send_others_home_is_one_plan() {
    let game = stacked(&[CLUBS, "2D 2S AS 9H", "KH KH QS 7H"], "3S", "0f 0f 0f 0f d");
    let plans = cut(&game, "10 1f 1f wf d");
    assert_eq!(spelt(&plans), ["10, 1f 1f wf", "d"]);
    assert!(matches!(plans[0].steps[0].deed, Deed::Park { card: Named { height: 3, .. }, count: 1 }));
    assert!(matches!(plans[0].steps[1].deed, Deed::Home { count: 3, suit: Some(Suit::Spades), .. }));
    assert_eq!(goal(&plans[0]), Goal::Frees { card: card("2D"), role: Some(Role::Follows(card("AD"))) });
}

#[test]
fn carrying_a_run_is_one_step_and_its_parking_place_is_no_goal() {
    let game = stacked(&[CLUBS, "KS AD 9H 8H", "KH KH QS TH", "KD KD QD 9H"], "JS", "0f 0f 0f 0f d");
    for line in ["10 12 02", "13 12 32"] {
        let plans = cut(&game, line);
        assert_eq!(spelt(&plans), [line]);
        assert!(matches!(plans[0].steps[0].deed, Deed::Build { count: 2, .. }));
        assert_eq!(goal(&plans[0]), Goal::Frees { card: card("AD"), role: Some(Role::GoesHome) });
    }
}

#[test]
fn a_move_is_put_next_to_the_one_that_it_prepares() {
    let game = stacked(&["KS KS AD 9H", "KH KH QS TH", "KD KD AS 5C", "KC KC QD 6C"], "", "");
    assert_eq!(spelt(&cut(&game, "01 23 0f d")), ["23", "01, 0f", "d"]);
}

#[test]
fn nothing_prepares_a_move_that_can_already_be_made() {
    let game = stacked(&["KS KS QS 9H", "KH KH QS TH"], "8H 7H", "d");
    let plans = cut(&game, "01 w1 d");
    assert_eq!(spelt(&plans), ["01", "w1", "d"]);
    assert_eq!(goal(&plans[1]), Goal::Saves { card: card("8H"), role: Role::Takes(card("7H")) });
}

#[test]
fn twins_are_told_apart_only_where_they_could_be_confused() {
    let landmarks = |columns: &[&str], stock| {
        let game = stacked(&[columns, &["KH KH QS JH"]].concat(), stock, "d");
        let Deed::Build { card, .. } = cut(&game, "02")[0].steps[0].deed else { panic!("it builds") };
        assert_eq!((card.pile, card.height), (Source::Column(column(0)), 3));
        card.landmark
    };
    assert_eq!(landmarks(&["KS KS 4D TH", "KD KD 5D TH"], "2C"), Some(Landmark::On(card("4D"))));
    assert_eq!(landmarks(&["KS KS 4D TH", "KD KD 4D TH"], "2C"), Some(Landmark::With(card("KS"))));
    assert_eq!(landmarks(&["KS KS 4D TH", "KD KD 5D 2C"], "TH"), Some(Landmark::On(card("4D"))));
    assert_eq!(landmarks(&["KS KS 4D TH", "KD TH 5D 2C"], "2C"), None, "the twin is buried");
    assert_eq!(landmarks(&["KS KS 4D TH", "KD KD 5D 2C"], "2C TH"), None, "the twin is in the stock");
}

#[test]
fn a_line_is_cut_up_to_an_undo_or_an_illegal_action() {
    let game = stacked(&[CLUBS], "", "");
    for line in ["0f u 0f", "0f wf 0f", "0f r"] {
        assert_eq!(spelt(&Plan::cut(&game, &actions(line))), ["0f"]);
        assert_eq!(tidy(&game, &actions(line)), actions("0f"));
    }
    assert_eq!(Plan::cut(&game, &[]), []);
}

#[test]
fn tidying_drops_what_is_moved_twice_for_nothing() {
    let game = stacked(&[CLUBS, "KS AD 9H 8H", "KH KH QS TH", "KD KD QD 9H", "KC KC QC 5C"], "JS", "0f 0f 0f 0f d");
    assert_eq!(tidied(&game, "10 03 d"), "13 d");
    assert_eq!(tidied(&game, "10 01 w0 d"), "w0 d");
    assert_eq!(tidied(&game, "40 13 0f d"), "13 4f d");
    assert_eq!(tidied(&game, "10 03 12 30 02 1f").split(' ').count(), 4);
    assert_eq!(tidied(&game, "10 12 02 1f"), "10 12 02 1f", "the Eight has to be parked");
}
