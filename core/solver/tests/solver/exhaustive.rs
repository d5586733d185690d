//! A search that shares nothing with the solver: it tries every action that the rules crate accepts, but undo.

use std::collections::HashSet;
use std::rc::Rc;

use forty_thieves_rules::{Action, Card, Deal, Foundation, Game, Source, Target};

/// Whether the game can be won, unless that takes more than `limit` positions to tell.
pub fn can_be_won(game: &Game, limit: usize) -> Option<bool> {
    let mut seen = HashSet::new();
    // Actions that leave the most cards home come first. The order changes only how soon a win turns up.
    let mut untried: Vec<Vec<(Rc<Game>, Action)>> = vec![Vec::new(); Deal::SIZE + 1];
    let mut game = game.clone();
    while !game.position().is_won() {
        if seen.insert(identity(&game)) {
            let reached = Rc::new(game);
            for action in reached.legal_actions().filter(|&action| action != Action::Undo) {
                untried[cards_home_after(&reached, action)].push((Rc::clone(&reached), action));
            }
        }
        let Some((before, action)) = untried.iter_mut().rev().find_map(Vec::pop) else { return Some(false) };
        if seen.len() > limit {
            return None;
        }
        game = super::played(Rc::unwrap_or_clone(before), &[action]);
    }
    Some(true)
}

fn cards_home_after(game: &Game, action: Action) -> usize {
    let before = game.position().cards_home();
    match action {
        Action::Move(Source::Foundation(_), _) => before - 1,
        Action::Move(_, Target::Foundation(_)) => before + 1,
        _ => before,
    }
}

/// All that the future depends on: not the order of the columns, nor of the foundations.
fn identity(game: &Game) -> (Vec<u8>, Option<u32>, usize) {
    let position = game.position();
    let code = |card: &Card| (card.suit as u8) << 4 | card.rank as u8;
    let mut columns: Vec<&[Card]> = position.columns().map(|column| position.column(column)).collect();
    columns.sort_by_key(|cards| cards.iter().fold(0_u128, |key, card| key << 8 | u128::from(code(card))));
    let mut bytes = Vec::with_capacity(128);
    bytes.extend(Foundation::all().filter_map(|pile| position.foundation(pile).last()).map(code));
    bytes.sort_unstable();
    for pile in columns.into_iter().chain([position.waste(), position.stock()]) {
        bytes.push(0);
        bytes.extend(pile.iter().map(code));
    }
    (bytes, game.score(), position.passes_left())
}
