//! Tables to draw from, as a player sees them. This is all that the coach learns of a game with hidden cards.

use forty_thieves_rules::{Action, Game};

use super::model::SHIPPED;
use super::network::Output;
use super::predictor::Predictor;
use super::prospect::Prospect;
use super::turn::TurnSearch;
use crate::keys::Keys;
use crate::layout::Layout;
use crate::moves::Move;
use crate::pack::pack;
use crate::state::State;
use crate::transcript::play_line;

/// How many tables the coach expands before each draw.
pub const TURN_WIDTH: usize = 512;

/// Whether the player has yet to see some card. A refresh turns over cards that have all been seen.
pub fn has_hidden_cards(game: &Game) -> bool {
    !game.position().stock().is_empty() && !game.line().contains(&Action::Refresh)
}

/// A table from which the next move is a draw. Its stock is sorted, so the true order cannot leak.
pub struct Choice {
    pub layout: Layout,
    pub state: State,
    pub prospect: Prospect,
}

impl Choice {
    /// The best table that the coach finds from here, and the actions that lead to it, the draw last.
    pub fn best(game: &Game) -> (Self, Vec<Action>) {
        let (layout, start) = pack_blind(game);
        let mut search = TurnSearch::new(&SHIPPED.network, layout.clone());
        let best = search.run(start, Output::goal(game.rules()), TURN_WIDTH);
        let prospect = Prospect::before_draw(&SHIPPED, game.rules(), &best.state, best.logits);
        // Only a game that has run out of actions refuses these.
        let played = play_line(game, &search.line_to(&best)).filter(|played| played.check(Action::Draw).is_ok());
        let line = played.map(|played| [&played.line()[game.depth()..], &[Action::Draw]].concat());
        (Self { layout, state: best.state, prospect }, line.unwrap_or_default())
    }

    /// The table as it lies.
    pub fn as_it_lies(game: &Game) -> Self {
        let (layout, mut state) = pack_blind(game);
        // The network expects safe cards to be home. After a draw a column's can still go, but not the waste's.
        while let Some(safe @ Move::ColumnHome { .. }) = state.safe_move(&layout) {
            state.play(&layout, safe);
        }
        let logits = Predictor::new(&SHIPPED.network, layout.clone()).logits(&state, &Keys::of(&layout, &state));
        Self { layout, state, prospect: Prospect::before_draw(&SHIPPED, game.rules(), &state, logits) }
    }
}

fn pack_blind(game: &Game) -> (Layout, State) {
    let (mut layout, state) = pack(game);
    let mut talon = layout.talon.clone();
    talon[state.cursor.into()..].sort_unstable_by_key(|card| card.bits());
    layout.set_talon(talon);
    (layout, state)
}
