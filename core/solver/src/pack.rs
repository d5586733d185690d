use forty_thieves_rules::{Column, Foundation, Game};

use crate::layout::Layout;
use crate::stack::Stack;
use crate::state::State;

/// The position of a game, in the form that searches use.
#[allow(clippy::cast_possible_truncation, reason = "no count exceeds 104, and no fee 728")]
pub fn pack(game: &Game) -> (Layout, State) {
    let position = game.position();
    let talon = position.waste().iter().chain(position.stock().iter().rev());
    let mut layout = Layout::new(talon.map(|&card| card.into()).collect());
    let talon = layout.talon_of_suit.iter().sum();
    let mut state = State { talon, cursor: position.waste().len() as u8, ..State::default() };
    for (column, stack) in Column::all().zip(&mut state.stacks) {
        for run in position.column(column).chunk_by(|under, over| over.above() == Some(*under)) {
            let bed = if stack.is_empty() { Stack::FLOOR } else { layout.add_bed(*stack) };
            *stack = Stack::new(run[run.len() - 1].into(), run.len() as u8, bed);
        }
    }
    for &top in Foundation::all().filter_map(|foundation| position.foundation(foundation).last()) {
        let heights = &mut state.heights[top.suit as usize];
        heights[0] = top.rank as u8;
        heights.sort_unstable();
    }
    state.fees = game.score().map_or(0, |score| state.value_home() - score as u16);
    (layout, state)
}
