use forty_thieves_rules::RuleSet::{self, Classic, FortyAndEight, Josephine, Limited, NapoleonsSquare, Points};
use forty_thieves_rules::{Action, CarryError, Column, Game, NotationError, Refusal, write_actions};

use crate::{cards, crafted, fixture, played, refusal, stock_drawn, wins};

fn column(index: usize) -> Column {
    Column::new(index).unwrap()
}

/// Column 0 is empty, and column 1 ends in a run of three, each card of which has a parent.
fn with_a_run(rules: RuleSet) -> Game {
    let spades = ["4S", "3S", "2S", "AS"][4 - rules.rows()..].join(" ");
    played(crafted(rules, &[&spades, "7H 6H 5H", "8H", "7H", "6H"], ""), &"0f ".repeat(rules.rows()))
}

#[test]
fn each_game_is_dealt_as_pysol_deals_it() {
    // Of deal 1: the first and last columns, the first card drawn, and the size of the stock.
    let layouts = [
        (Classic, 10, "3D AS KD 7D", "JD 4H 8S 2S", "3S", 64),
        (Points, 10, "3D AS KD 7D", "JD 4H 8S 2S", "3S", 64),
        (NapoleonsSquare, 12, "3D 6C AC 6H", "8C 8S 2D JC", "4H", 56),
        (Josephine, 10, "3D AS KD 7D", "JD 4H 8S 2S", "3S", 64),
        (FortyAndEight, 8, "3D 8D 4C AC", "KC 8D 8S 9S", "8H", 72),
        (Limited, 12, "3D 6C AC", "8C 8S 2D", "6H", 68),
    ];
    assert_eq!(layouts.map(|layout| layout.0), RuleSet::ALL);
    for (rules, count, first, last, drawn, stock) in layouts {
        let game = Game::new(rules, "1".parse().unwrap());
        let position = game.position();
        assert_eq!((position.columns().count(), position.stock().len()), (count, stock), "{rules}");
        assert_eq!([0, count - 1].map(|index| position.column(column(index))), [cards(first), cards(last)], "{rules}");
        assert_eq!((position.waste().len(), position.cards_home()), (0, 0));
        assert_eq!(played(game, "d").position().waste(), cards(drawn), "{rules}");

        for (number, order) in fixture(include_str!("../../../fixtures/pysol-deals.txt")) {
            let game = stock_drawn(Game::new(rules, number.parse().unwrap()));
            let position = game.position();
            let rows = (0..rules.rows()).flat_map(|row| position.columns().map(move |at| position.column(at)[row]));
            assert_eq!([&rows.collect::<Vec<_>>(), position.waste()].concat(), cards(order), "{rules} {number}");
        }
    }
}

#[test]
fn every_game_has_a_recorded_win() {
    for rules in RuleSet::ALL {
        let (deal, actions) = wins(rules)[0];
        let figures = played(Game::new(rules, deal.parse().unwrap()), actions).figures();
        assert!(figures.won && figures.ranking_key(rules).is_some(), "{rules}");
        assert_eq!(figures.moves as usize, actions.split(' ').count());
        assert_eq!(figures.score.is_some(), rules == Points);
    }
}

#[test]
fn a_deal_in_perfect_order_is_won_in_the_fewest_moves() {
    assert_eq!(RuleSet::ALL.map(RuleSet::fewest_moves), [168, 168, 160, 168, 176, 172]);
    for rules in RuleSet::ALL {
        let game = stock_drawn(crafted(rules, &[], ""));
        let finish = write_actions(&game.position().finish().unwrap());
        let figures = played(game, &finish).figures();
        assert_eq!((figures.won, figures.moves as usize), (true, rules.fewest_moves()), "{rules}");
    }
}

#[test]
fn any_part_of_a_run_goes_onto_its_parent_or_into_an_empty_column_in_one_move() {
    for start in [NapoleonsSquare, Josephine].map(with_a_run) {
        let before = start.position();
        for (to, count) in [(2, 3), (3, 2), (4, 1), (0, 3), (0, 2), (0, 1)] {
            let (from, to) = (column(1), column(to));
            let action = Action::run(from, to, count);
            assert_eq!(before.carry(from, to, count), Ok(vec![action]));
            let game = played(start.clone(), &action.to_string());
            let (stays, run) = before.column(from).split_at(4 - count);
            assert_eq!(game.position().column(from), stays);
            assert_eq!(game.position().column(to), [before.column(to), run].concat());
            assert_eq!(game.figures().moves, start.figures().moves + 1);

            let undone = played(game.clone(), "u");
            assert_eq!((undone.position(), undone.redo()), (before, Some(action)));
            assert_eq!(played(undone, &action.to_string()).position(), game.position());
        }
    }
}

#[test]
fn cards_that_are_no_run_or_do_not_fit_stay() {
    let game = with_a_run(Josephine);
    assert_eq!(refusal(&game, "10:4"), Refusal::NotARun { count: 4 });
    assert_eq!(refusal(&game, "10:13"), Refusal::NotARun { count: 13 });
    assert_eq!(refusal(&game, "01:2"), Refusal::NoCard);
    assert_eq!(refusal(&game, "11:2"), Refusal::SamePile);
    for wrong in ["12", "12:2", "13:3"] {
        assert!(matches!(refusal(&game, wrong), Refusal::ColumnMismatch { .. }), "{wrong}");
    }
    assert_eq!(game.check(Action::run(column(1), column(0), 0)), Err(Refusal::NotARun { count: 0 }));
}

#[test]
fn another_part_of_a_run_is_not_a_redo() {
    let game = played(with_a_run(Josephine), "10:3 d u u");
    assert_eq!(played(game.clone(), "10:3").redo(), Some(Action::Draw));
    assert_eq!(played(game, "10:2").redo(), None);
}

#[test]
fn in_the_other_games_a_run_moves_card_by_card() {
    for game in [Classic, Points, FortyAndEight, Limited].map(with_a_run) {
        for run in ["12:3", "10:2"] {
            assert_eq!(refusal(&game, run), Refusal::OneCardAtATime);
        }
        assert_eq!(game.position().carry(column(1), column(3), 2).map(|moves| moves.len()), Ok(3));
    }
}

#[test]
fn columns_a_and_b_are_the_eleventh_and_twelfth() {
    let mut columns = [""; 12];
    [columns[0], columns[10], columns[11]] = ["4H", "5H", "6H"];
    for rules in [NapoleonsSquare, Limited] {
        let game = played(crafted(rules, &columns, "3H"), "ab 0B d wb");
        assert!(game.position().column(column(11)).ends_with(&cards("6H 5H 4H 3H")));
        assert_eq!(game.position().column(column(10)).len(), rules.rows() - 1);
    }
}

#[test]
fn a_column_that_the_game_lacks_is_not_an_empty_one() {
    for (rules, count) in [(Classic, 10), (Points, 10), (Josephine, 10), (FortyAndEight, 8)] {
        let game = played(with_a_run(rules), "d");
        for action in ["1@", "w@", "@1", "@f"].map(|action| action.replace('@', &format!("{count:x}"))) {
            assert_eq!(refusal(&game, &action), Refusal::NoSuchColumn { count }, "{rules} {action}");
        }
        assert_eq!(game.position().carry(column(1), column(count.into()), 1), Err(CarryError::Mismatch));
    }
    for run in ["1a:2", "b0:2"] {
        assert_eq!(refusal(&with_a_run(Josephine), run), Refusal::NoSuchColumn { count: 10 });
    }
}

#[test]
fn the_second_pass_is_free_unshuffled_and_the_last() {
    let start = Game::new(FortyAndEight, "1".parse().unwrap());
    assert_eq!(refusal(&played(start.clone(), "d"), "r"), Refusal::StockNotEmpty);
    let game = played(stock_drawn(start.clone()), "r");
    assert_eq!((game.position().stock(), game.position().waste()), (start.position().stock(), &[][..]));
    assert_eq!((game.figures().moves, game.fees(), game.score()), (73, 0, None));
    assert_eq!(refusal(&stock_drawn(game), "r"), Refusal::NoPassLeft);
}

#[test]
fn the_second_pass_is_undone_and_redone() {
    let before = stock_drawn(Game::new(FortyAndEight, "1".parse().unwrap()));
    let undone = played(before.clone(), "r d u u");
    assert_eq!(undone.position(), before.position());
    assert_eq!(undone.redos().collect::<Vec<_>>(), [Action::Refresh, Action::Draw]);
    assert_eq!(played(undone, "r d").position(), played(before, "r d").position());
}

#[test]
fn a_second_pass_needs_a_waste_and_a_game_that_has_one() {
    let emptied = played(stock_drawn(crafted(FortyAndEight, &[], "")), &"wf ".repeat(72));
    assert_eq!(refusal(&emptied, "r"), Refusal::WasteEmpty);
    for rules in [NapoleonsSquare, Josephine, Limited] {
        assert_eq!(refusal(&stock_drawn(crafted(rules, &[], "")), "r"), Refusal::NoRefresh);
    }
}

#[test]
fn a_relative_has_no_take_back() {
    for game in [NapoleonsSquare, Josephine, FortyAndEight, Limited].map(with_a_run) {
        assert_eq!(refusal(&game, "f00"), Refusal::NoTakeBack);
    }
}

#[test]
fn only_josephine_shares_the_layout_of_forty_thieves() {
    assert_eq!(RuleSet::ALL.map(|rules| rules.has_layout_of(Classic)), [true, true, false, true, false, false]);
    assert!(!Limited.has_layout_of(NapoleonsSquare));
}

#[test]
fn a_name_is_read_loosely_and_written_one_way() {
    let names = ["classic", "points", "napoleons-square", "josephine", "forty-and-eight", "limited"];
    for (rules, name) in RuleSet::ALL.into_iter().zip(names) {
        assert_eq!((rules.to_string().as_str(), name.to_uppercase().parse()), (name, Ok(rules)));
        assert_eq!(serde_json::to_value(rules).unwrap(), name);
    }
    assert_eq!("Napoleon’s Square".parse(), Ok(NapoleonsSquare));
    assert_eq!(["forty_and_eight", "Forty & Eight"].map(str::parse), [Ok(FortyAndEight), Ok(FortyAndEight)]);
    let unknown = "spider".parse::<RuleSet>().unwrap_err();
    assert_eq!(unknown, NotationError::NotARuleSet("spider".into()));
    assert!(unknown.to_string().ends_with(&names.join(", ")));
}
