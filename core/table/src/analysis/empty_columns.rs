//! How much use a game made of empty columns, which is what the lesson says wins.

use forty_thieves_rules::{Action, Game};

/// Less than this share of the draws, out of 100, says nothing of why a game was won.
const WORTH_TELLING: usize = 20;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct EmptyColumns {
    /// The move, from 1, that first left a column empty.
    pub first_move: usize,
    /// The draws that were made with an empty column, out of 100.
    pub share_of_draws: usize,
}

impl EmptyColumns {
    pub fn of(game: &Game) -> Option<Self> {
        let mut replay = game.at(0)?;
        let (mut first_move, mut draws, mut with_room) = (None, 0, 0);
        for (number, &action) in (1..).zip(game.line()) {
            replay.play(action).ok()?;
            let has_room = game.rules().columns().any(|column| replay.position().column(column).is_empty());
            first_move = first_move.or(has_room.then_some(number));
            if action == Action::Draw {
                draws += 1;
                with_room += usize::from(has_room);
            }
        }
        let share_of_draws = (100 * with_room).checked_div(draws).filter(|&share| share >= WORTH_TELLING)?;
        Some(Self { first_move: first_move?, share_of_draws })
    }
}
