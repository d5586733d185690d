mod classic;
mod deals;
mod family;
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

/// Won games under these rules, each as its deal and its actions.
fn wins(rules: RuleSet) -> Vec<(&'static str, &'static str)> {
    if rules.is_forty_thieves() {
        return winning_games().collect();
    }
    let relatives = fixture(include_str!("../../../fixtures/winning-relatives.txt"));
    relatives.filter(|&(name, _)| name == rules.name()).map(|(_, game)| game.split_once(' ').unwrap()).collect()
}

fn cards(text: &str) -> Vec<Card> {
    text.split_whitespace().map(|card| card.parse().unwrap()).collect()
}

/// A game whose columns end, and whose stock begins, with the given cards. The highest spare cards fill the columns.
fn crafted(rules: RuleSet, columns: &[&str], stock: &str) -> Game {
    let mut slots = vec![None; Deal::SIZE];
    for (column, text) in columns.iter().enumerate() {
        for (depth, card) in cards(text).into_iter().rev().enumerate() {
            slots[(rules.rows() - 1 - depth) * rules.column_count() + column] = Some(card);
        }
    }
    for (index, card) in cards(stock).into_iter().enumerate() {
        slots[Deal::SIZE - rules.stock_size() + index] = Some(card);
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

fn stock_drawn(game: Game) -> Game {
    let draws = "d ".repeat(game.position().stock().len());
    played(game, &draws)
}

fn refusal(game: &Game, action: &str) -> Refusal {
    let mut copy = game.clone();
    let reason = copy.play(action.parse::<Action>().unwrap()).unwrap_err();
    assert_eq!(&copy, game, "a refusal changed the game");
    reason
}
