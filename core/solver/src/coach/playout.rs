//! Quick blind games, by narrower searches than the coach's.

use forty_thieves_rules::Game;
use rand::{SeedableRng, rngs::Xoshiro256PlusPlus, seq::SliceRandom};

use super::choice::{Choice, has_hidden_cards, prospect_of};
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

/// A game this good has the most moves to try, and the least need to.
const ALL_BUT_WON: f32 = 0.97;
const EASY_WIDTH: usize = 4;

const TO_THE_END: Effort = Effort { turn_width: 32, endgame_width: 64, horizon: usize::MAX };

/// How a quick blind game ends that begins with a draw from `table`, for each seed's shuffle of the stock. A chance is 1
/// or 0. Two tables of one turn get the same shuffles, so they can be compared. There are none unless a card is hidden.
pub fn play_out<Seeds: Iterator<Item = u64>>(
    table: &Game,
    seeds: Seeds,
) -> impl Iterator<Item = Prospect> + use<Seeds> {
    let (is_blind, table) = (has_hidden_cards(table), Choice::as_it_lies(table));
    let mut player = Player::new(&table, TO_THE_END);
    seeds.take_while(move |_| is_blind).map(move |seed| player.play_on(&table, seed))
}

pub struct Player {
    effort: Effort,
    search: TurnSearch<'static>,
    /// How many tables it has looked at.
    pub work: usize,
}

impl Player {
    pub fn new(table: &Choice, effort: Effort) -> Self {
        Self { effort, search: TurnSearch::new(&Model::of(table.layout.rules).network, table.layout.clone()), work: 0 }
    }

    /// What comes of drawing from `table`, with the stock in the order that `seed` gives.
    pub fn play_on(&mut self, table: &Choice, seed: u64) -> Prospect {
        let (rules, mut layout, mut state) = (table.layout.rules, table.layout.clone(), table.state);
        let mut talon = layout.talon.clone();
        talon[state.cursor.into()..].shuffle(&mut Xoshiro256PlusPlus::seed_from_u64(seed));
        layout.set_talon(talon);
        self.search.set_layout(layout.clone());
        let mut prospect = table.prospect;
        for _ in 0..self.effort.horizon {
            state = state.after(&layout, Move::Draw);
            if state.stock() == 0 {
                let (mut search, mut left) =
                    (EndgameSearch::new(layout, state, rules, self.effort.endgame_width), usize::MAX);
                let end = search.run(&mut left).map_or(state, |line| line.end);
                self.work += 1 + (usize::MAX - left);
                return Prospect::at_end(rules, &end);
            }
            let width = if prospect.value() >= ALL_BUT_WON { EASY_WIDTH } else { self.effort.turn_width };
            let best = self.search.run(state, Output::goal(rules), width);
            self.work += self.search.tables().len();
            state = best.state;
            prospect = prospect_of(rules, &best);
        }
        prospect
    }
}
