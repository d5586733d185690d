use forty_thieves_rules::{Column, Foundation, Game};

use crate::layout::Layout;
use crate::stack::Stack;
use crate::state::State;

/// The position of a game, in the form that searches use.
#[allow(clippy::cast_possible_truncation, reason = "no count exceeds 104, and no fee 728")]
pub fn pack(game: &Game) -> (Layout, State) {
    let position = game.position();
    let talon = position.waste().iter().chain(position.stock().iter().rev());
    let mut layout = Layout::new(game.rules(), talon.map(|&card| card.into()).collect());
    let talon = layout.talon_of_suit.iter().sum();
    let (cursor, passes_left) = (position.waste().len() as u8, position.passes_left() as u8);
    let mut state = State { stacks: [Stack::ABSENT; Column::MOST], talon, cursor, passes_left, ..State::default() };
    for (column, stack) in position.columns().zip(&mut state.stacks) {
        *stack = Stack::EMPTY;
        for run in position.column(column).chunk_by(|under, over| over.builds_on(*under)) {
            let bed = if stack.is_empty() { Stack::FLOOR } else { layout.add_bed(*stack) };
            *stack = Stack::new(run[run.len() - 1].into(), run.len() as u8, bed);
        }
    }
    for &top in Foundation::all().filter_map(|foundation| position.foundation(foundation).last()) {
        let heights = &mut state.heights[top.suit as usize];
        heights[0] = top.rank as u8;
        heights.sort_unstable();
    }
    state.fees = game.fees() as u16;
    (layout, state)
}

#[cfg(test)]
mod tests {
    use forty_thieves_rules::{Action, Deal, RuleSet, Source, Target};
    use rand::{SeedableRng, rngs::Xoshiro256PlusPlus, seq::IteratorRandom};

    use super::*;
    use crate::catalogue::{self, Grade};
    use crate::movegen::{MoveSet, moves};
    use crate::moves::Move;
    use crate::transcript::actions;

    /// Games under Points along winning lines, and a few random actions away from them.
    fn games() -> Vec<Game> {
        let mut random = Xoshiro256PlusPlus::seed_from_u64(1);
        let mut games = Vec::new();
        for deal in catalogue::deals(Grade::Hard).take(10) {
            let mut game = Game::new(RuleSet::Points, Deal::numbered(deal));
            for action in catalogue::line(deal).unwrap() {
                let mut detour = game.clone();
                for _ in 0..3 {
                    games.push(detour.clone());
                    let Some(action) = detour.legal_actions().choose(&mut random) else { break };
                    detour.play(action).unwrap();
                }
                game.play(action).unwrap();
            }
        }
        games
    }

    #[test]
    fn safe_moves_and_the_refresh_price_are_those_of_the_rules() {
        let games = games();
        for game in &games {
            let (layout, state) = pack(game);
            let home = |(source, _): (Source, _)| vec![Action::Move(source, Target::AnyFoundation)];
            let safe = state.safe_move(&layout).map(|safe| actions(game, safe).unwrap());
            assert_eq!(safe, game.position().safe_moves().next().map(home));
            assert_eq!(Some(state.refresh_price().into()), game.refresh_price());
        }
        assert!(games.iter().any(|game| game.fees() > 0));
    }

    #[test]
    fn every_run_that_is_tried_can_be_carried_for_no_more_than_its_cost() {
        let mut longest = 0;
        for game in games() {
            let (layout, state) = pack(&game);
            for chosen in moves(&layout, &state, MoveSet::Points) {
                let Move::Run { count, .. } = chosen else { continue };
                // The cost counts on empty columns alone, and a twin elsewhere may spare some moves.
                let (taken, cost) = (actions(&game, chosen).unwrap().len(), usize::from(chosen.cost(&layout, &state)));
                assert!(taken == cost || (2 * usize::from(count) - 1..cost).contains(&taken), "{taken} for {cost}");
                longest = longest.max(count);
            }
        }
        assert!(longest > 4);
    }
}
