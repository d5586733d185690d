//! Quick blind games, by narrower searches than the coach's.

use forty_thieves_rules::{Game, RuleSet};
use rand::{SeedableRng, rngs::Xoshiro256PlusPlus, seq::SliceRandom};

use super::choice::{Choice, has_hidden_cards};
use super::endgame::EndgameSearch;
use super::model::Model;
use super::network::Output;
use super::prospect::Prospect;
use super::turn::TurnSearch;
use crate::moves::Move;

/// How hard a game is played, and how far.
#[derive(Clone, Copy)]
pub struct Effort {
    pub turn_width: usize,
    pub endgame_width: usize,
    /// After so many draws the network's estimate stands for the rest of the game.
    pub horizon: usize,
}

const TO_THE_END: Effort = Effort { turn_width: 32, endgame_width: 64, horizon: usize::MAX };

/// How a quick blind game ends that begins with a draw from `table`, for each seed's shuffle of the stock. A chance is 1
/// or 0. Two tables of one turn get the same shuffles, so they can be compared. There are none unless a card is hidden.
pub fn play_out<Seeds: Iterator<Item = u64>>(
    table: &Game,
    seeds: Seeds,
) -> impl Iterator<Item = Prospect> + use<Seeds> {
    let (rules, is_blind, table) = (table.rules(), has_hidden_cards(table), Choice::as_it_lies(table));
    let mut search = TurnSearch::new(&Model::of(rules).network, table.layout.clone());
    seeds.take_while(move |_| is_blind).map(move |seed| play_on(&mut search, &table, rules, TO_THE_END, seed))
}

/// What comes of drawing from `table`, with the stock in the order that `seed` gives.
pub fn play_on(search: &mut TurnSearch, table: &Choice, rules: RuleSet, effort: Effort, seed: u64) -> Prospect {
    let (mut layout, mut state) = (table.layout.clone(), table.state);
    let mut talon = layout.talon.clone();
    talon[state.cursor.into()..].shuffle(&mut Xoshiro256PlusPlus::seed_from_u64(seed));
    layout.set_talon(talon);
    search.set_layout(layout.clone());
    let mut prospect = table.prospect;
    for _ in 0..effort.horizon {
        state = state.after(&layout, Move::Draw);
        if state.stock() == 0 {
            return Prospect::at_end(
                rules,
                &EndgameSearch::new(layout, state, rules, effort.endgame_width).finish().end,
            );
        }
        let best = search.run(state, Output::goal(rules), effort.turn_width);
        state = best.state;
        prospect = Prospect::before_draw(Model::of(rules), rules, &state, best.logits);
    }
    prospect
}
