//! Greedy play, which every puzzle must defeat.

use std::collections::HashSet;

use forty_thieves_rules::{Action, Card, Game, Position, Source, Target};

/// Play that is still wandering after so many moves has not been defeated.
const MOST_MOVES: usize = 150;

/// Whether greedy play gets stuck, both if the order of the columns makes a position new and if it does not.
pub fn loses(game: &Game) -> bool {
    [true, false].into_iter().all(|sorts_columns| gets_stuck(game, sorts_columns))
}

fn gets_stuck(game: &Game, sorts_columns: bool) -> bool {
    let end = after(game, MOST_MOVES, sorts_columns);
    end.depth() < game.depth() + MOST_MOVES && !end.position().is_won()
}

/// The game after so many greedy moves at most.
pub fn after(game: &Game, moves: usize, sorts_columns: bool) -> Game {
    let (mut game, mut seen) = (game.clone(), HashSet::from([identity(game.position(), sorts_columns)]));
    for _ in 0..moves {
        let next = options(&game).find_map(|action| {
            let mut next = game.clone();
            (next.play(action).is_ok() && seen.insert(identity(next.position(), sorts_columns))).then_some(next)
        });
        let Some(next) = next else { break };
        game = next;
    }
    game
}

/// Moves home, then those that build, then those to an empty column: each from the waste and then columns 0 to 9.
fn options(game: &Game) -> impl Iterator<Item = Action> {
    let sources = || [Source::Waste].into_iter().chain(game.position().columns().map(Source::Column));
    let to_columns = move |are_empty: bool| {
        let targets = game.position().columns().filter(move |&to| game.position().column(to).is_empty() == are_empty);
        sources().flat_map(move |from| targets.clone().map(move |to| Action::Move(from, Target::Column(to))))
    };
    let home = sources().map(|from| Action::Move(from, Target::AnyFoundation));
    home.chain(to_columns(false)).chain(to_columns(true)).filter(|&action| game.check(action).is_ok())
}

/// With no stock, these say which cards are home too.
fn identity(position: &Position, sorts_columns: bool) -> (Vec<u8>, usize) {
    let code = |card: &Card| (card.suit as u8) << 4 | card.rank as u8;
    let mut columns: Vec<&[Card]> = position.columns().map(|column| position.column(column)).collect();
    if sorts_columns {
        columns.sort_by(|left, right| left.iter().map(code).cmp(right.iter().map(code)));
    }
    (columns.iter().flat_map(|cards| cards.iter().map(code).chain([0])).collect(), position.waste().len())
}
