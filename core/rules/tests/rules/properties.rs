use std::collections::HashSet;

use forty_thieves_rules::{Action, Card, Deal, Foundation, Game, Position, Rank, RuleSet, write_actions};
use proptest::prelude::*;
use proptest::sample::{Index, select};
use proptest::test_runner::RngSeed;

use crate::{stock_drawn, winning_games, wins};

/// Part of a winning game, so that every stage is reached, and then random legal actions.
fn games() -> impl Strategy<Value = Game> {
    let start = (select(RuleSet::ALL.to_vec()), any::<[Index; 2]>(), prop::bool::weighted(0.2));
    (start, prop::collection::vec(any::<Index>(), 0..80)).prop_map(|((rules, [win, length], draws_all), picks)| {
        let (deal, line) = *win.get(&wins(rules));
        let mut game = Game::new(rules, deal.parse().unwrap());
        let length = length.index(line.split(' ').count() + 1);
        line.split(' ').take(length).for_each(|action| game.replay(action).unwrap());
        if draws_all {
            game = stock_drawn(game);
        }
        for pick in picks {
            let legal: Vec<Action> = game.legal_actions().collect();
            if !legal.is_empty() {
                game.play(*pick.get(&legal)).unwrap();
            }
        }
        game
    })
}

fn games_that_can_buy_a_refresh() -> impl Strategy<Value = Game> {
    (select(winning_games().collect::<Vec<_>>()), 120..280_usize).prop_filter_map(
        "it cannot",
        |((deal, line), length)| {
            let mut game = Game::new(RuleSet::Points, deal.parse().unwrap());
            line.split(' ').take(length).for_each(|action| game.replay(action).unwrap());
            while game.play(Action::Draw).is_ok() {}
            game.check(Action::Refresh).is_ok().then_some(game)
        },
    )
}

/// The rules once more, written differently: the actions that they allow.
fn allowed(game: &Game) -> HashSet<String> {
    let position = game.position();
    let columns = position.columns().map(|c| (format!("{:x}", c.index()), position.column(c).last()));
    let foundations = Foundation::all().map(|f| (format!("f{}", f.index()), position.foundation(f).last()));
    let follows = |low: &Card, high: &Card| low.suit == high.suit && low.rank.value() + 1 == high.rank.value();
    let mut actions = HashSet::new();
    for (from, card) in columns.clone().chain(foundations.clone()).chain([("w".into(), position.waste().last())]) {
        let Some(card) = card.filter(|_| !position.is_won()) else { continue };
        let is_home = from.starts_with('f');
        if !is_home || game.score() >= Some(card.rank.value()) {
            let takers = columns.clone().filter(|(_, top)| top.is_none_or(|top| follows(card, top)));
            actions.extend(takers.map(|(to, _)| format!("{from}{to}")));
        }
        let takers =
            foundations.clone().filter(|(_, top)| top.map_or(card.rank == Rank::Ace, |top| follows(top, card)));
        actions.extend(takers.filter(|_| !is_home).map(|(to, _)| format!("{from}{to}")));
    }
    let has_runs = matches!(game.rules(), RuleSet::NapoleonsSquare | RuleSet::Josephine);
    for from in position.columns().filter(|_| has_runs) {
        let links = position.column(from).windows(2).rev().take_while(|pair| follows(&pair[1], &pair[0]));
        for (count, pair) in (2..).zip(links) {
            let takers = columns.clone().filter(|(_, top)| top.is_none_or(|top| follows(&pair[0], top)));
            actions.extend(takers.map(|(to, _)| format!("{:x}{to}:{count}", from.index())));
        }
    }
    actions
}

fn all_cards(position: &Position) -> Vec<Card> {
    let columns = position.columns().map(|column| position.column(column));
    let foundations = Foundation::all().map(|foundation| position.foundation(foundation));
    columns.chain(foundations).chain([position.waste(), position.stock()]).flatten().copied().collect()
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 300, rng_seed: RngSeed::Fixed(40), failure_persistence: None, ..Default::default() })]

    #[test]
    fn the_actions_offered_are_exactly_those_accepted(game in games()) {
        let offered: HashSet<String> = game.legal_actions().map(|action| action.to_string()).collect();
        let columns = || (0..12).map(|c| format!("{c:x}"));
        let piles = || columns().chain((0..8).map(|f| format!("f{f}")));
        let moves = piles().chain(["w".into()]).flat_map(|from| piles().map(move |to| format!("{from}{to}")));
        let pairs = columns().flat_map(|from| columns().map(move |to| format!("{from}{to}")));
        let runs = pairs.flat_map(|pair| (2..14).map(move |count| format!("{pair}:{count}")));
        let candidates = moves.chain(runs).chain(["d", "u", "r"].map(String::from));
        let accepted: HashSet<String> = candidates.filter(|action| game.check(action.parse().unwrap()).is_ok()).collect();
        prop_assert_eq!(&offered, &accepted);
        prop_assert_eq!(offered.into_iter().filter(|action| action.len() > 1).collect::<HashSet<_>>(), allowed(&game));
    }

    #[test]
    fn undo_restores_the_position(game in games()) {
        for action in game.legal_actions().filter(|&action| action != Action::Undo) {
            let mut next = game.clone();
            next.play(action).unwrap();
            if next.play(Action::Undo).is_ok() {
                prop_assert_eq!(next.position(), game.position());
                prop_assert_eq!(next.redo(), (game.rules() != RuleSet::Points).then_some(action));
            } else {
                prop_assert!(game.rules() == RuleSet::Points || next.figures().won);
            }
        }
    }

    #[test]
    fn a_free_pass_is_offered_once_and_only_in_forty_and_eight(game in games()) {
        let position = game.position();
        let is_due = position.stock().is_empty() && !position.waste().is_empty() && !game.line().contains(&Action::Refresh);
        let is_free = game.check(Action::Refresh).is_ok() && game.refresh_price().is_none();
        prop_assert_eq!(is_free, is_due && game.rules() == RuleSet::FortyAndEight);
    }

    #[test]
    fn there_are_always_two_whole_packs(game in games()) {
        prop_assert!(Deal::from_cards(all_cards(game.position())).is_ok());
    }

    #[test]
    fn a_game_is_its_deal_and_its_actions(game in games()) {
        let mut again = Game::new(game.rules(), game.deal().clone());
        again.replay(&write_actions(game.actions())).unwrap();
        prop_assert_eq!(again, game);
    }

    #[test]
    fn the_score_never_exceeds_the_value_home(game in games()) {
        let home = Foundation::all().flat_map(|foundation| game.position().foundation(foundation));
        prop_assert!(game.score() <= Some(home.map(|card| card.rank.value()).sum()));
    }

    #[test]
    fn a_refresh_costs_what_it_showed(mut game in games_that_can_buy_a_refresh()) {
        let left = game.score().unwrap() - game.refresh_price().unwrap();
        game.play(Action::Refresh).unwrap();
        prop_assert_eq!(game.score(), Some(left));
    }

    #[test]
    fn an_earlier_state_is_the_game_as_it_last_was_at_that_depth(game in games(), pick in any::<Index>()) {
        let depth = pick.index(game.depth() + 1);
        let mut again = Game::new(game.rules(), game.deal().clone());
        let mut last = again.clone();
        for &action in game.actions() {
            again.play(action).unwrap();
            if again.depth() == depth {
                last = again.clone();
            }
        }
        let then = game.at(depth).unwrap();
        prop_assert_eq!((then.position(), then.figures()), (last.position(), last.figures()));
        prop_assert_eq!((then.actions(), then.line(), then.redo()), (last.actions(), last.line(), None));
    }

    #[test]
    fn a_carry_is_legal_and_moves_the_run_alone(game in games()) {
        let position = game.position();
        for (from, to) in position.columns().flat_map(|from| position.columns().map(move |to| (from, to))) {
            for (count, moves) in (0..14).filter_map(|count| Some((count, position.carry(from, to, count).ok()?))) {
                let mut after = game.clone();
                after.replay(&write_actions(&moves)).unwrap();
                let (stays, run) = position.column(from).split_at(position.column(from).len() - count);
                prop_assert_eq!(after.position().column(from), stays);
                prop_assert_eq!(after.position().column(to), [position.column(to), run].concat());
            }
        }
    }

    #[test]
    fn no_text_panics(
        rules in select(RuleSet::ALL.to_vec()),
        text in "\\PC{0,40}|[0-9abwfdur ,#.:]{0,40}|([0-9a-cw][0-9a-cf](:[0-9]{1,3})? |[dur] ){0,8}",
    ) {
        let mut game = Game::new(rules, text.parse().unwrap_or_else(|_| "1".parse().unwrap()));
        let _ = game.replay(&text);
        prop_assert_eq!(all_cards(game.position()).len(), Deal::SIZE);
    }
}
