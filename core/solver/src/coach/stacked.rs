//! Games with chosen cards, for tests.

use forty_thieves_rules::{Action, Card, Column, Deal, Game, RuleSet};

/// A Classic game whose first columns (buried card first) and stock begin as given, after some actions.
pub fn stacked(columns: &[&str], stock: &str, opening: &str) -> Game {
    let mut cards = vec![None; Deal::SIZE];
    for (column, text) in columns.iter().enumerate() {
        for (row, name) in text.split_whitespace().enumerate() {
            cards[row * RuleSet::Classic.column_count() + column] = Some(card(name));
        }
    }
    for (place, name) in stock.split_whitespace().enumerate() {
        cards[4 * RuleSet::Classic.column_count() + place] = Some(card(name));
    }
    let mut rest: Vec<Card> = Card::pack().chain(Card::pack()).collect();
    for used in cards.iter().flatten() {
        rest.remove(rest.iter().position(|card| card == used).unwrap());
    }
    let cards = cards.into_iter().map(|card| card.or_else(|| rest.pop()).unwrap()).collect();
    let mut game = Game::new(RuleSet::Classic, Deal::from_cards(cards).unwrap());
    game.replay(opening).unwrap();
    game
}

pub fn card(name: &str) -> Card {
    name.parse().unwrap()
}

pub fn column(index: usize) -> Column {
    Column::new(index).unwrap()
}

pub fn actions(text: &str) -> Vec<Action> {
    text.split_whitespace().map(|action| action.parse().unwrap()).collect()
}
