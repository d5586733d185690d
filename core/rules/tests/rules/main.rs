mod classic;
mod deals;
mod notation;
mod pasted;
mod pasted_family;
mod pasted_languages;
mod pasted_other_games;
mod points;
mod progress;
mod properties;

use forty_thieves_rules::{Action, Card, Deal, Game, Refusal, RuleSet};

fn fixture(text: &'static str) -> impl Iterator<Item = (&'static str, &'static str)> {
    text.lines().filter(|line| !line.starts_with('#')).map(|line| line.split_once(' ').unwrap())
}

fn winning_games() -> impl Iterator<Item = (&'static str, &'static str)> {
    fixture(include_str!("../../../fixtures/winning-games.txt"))
}

fn cards(text: &str) -> Vec<Card> {
    text.split_whitespace().map(|card| card.parse().unwrap()).collect()
}

/// A game whose columns end, and whose stock begins, with the given cards. The highest spare cards fill the columns.
fn crafted(rules: RuleSet, columns: &[&str], stock: &str) -> Game {
    let mut slots = vec![None; Deal::SIZE];
    for (column, text) in columns.iter().enumerate() {
        for (depth, card) in cards(text).into_iter().rev().enumerate() {
            slots[30 - 10 * depth + column] = Some(card);
        }
    }
    for (index, card) in cards(stock).into_iter().enumerate() {
        slots[40 + index] = Some(card);
    }
    let mut spare: Vec<Card> = Card::pack().chain(Card::pack()).collect();
    spare.sort_by_key(|card| card.rank);
    for card in slots.iter().flatten() {
        spare.remove(spare.iter().position(|other| other == card).unwrap());
    }
    let order = slots.into_iter().map(|slot| slot.or_else(|| spare.pop()).unwrap()).collect();
    Game::new(rules, Deal::from_cards(order).unwrap())
}

fn played(mut game: Game, actions: &str) -> Game {
    game.replay(actions).unwrap();
    game
}

fn refusal(game: &Game, action: &str) -> Refusal {
    let mut copy = game.clone();
    let reason = copy.play(action.parse::<Action>().unwrap()).unwrap_err();
    assert_eq!(&copy, game, "a refusal changed the game");
    reason
}
