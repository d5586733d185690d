//! Where the games of training and calibration begin.

use forty_thieves_rules::{Card, Deal, Game, RuleSet};
use rand::seq::{IndexedRandom, SliceRandom};
use rand::{Rng, RngExt};

use crate::layout::Layout;
use crate::movegen::{MoveSet, moves};
use crate::moves::Move;
use crate::pack::pack;
use crate::state::State;

/// The share of games that begin with plain play, so that the network knows players' tables too.
const PLAIN_STARTS: f32 = 0.2;

/// A fresh shuffle. It is no numbered deal, so none of those is seen in training.
fn random_deal(rules: RuleSet, random: &mut impl Rng) -> (Layout, State) {
    let mut cards: Vec<Card> = Card::pack().chain(Card::pack()).collect();
    cards.shuffle(random);
    let deal = Deal::from_cards(cards).expect("these are two packs");
    pack(&Game::new(rules, deal))
}

/// A fresh shuffle, sometimes played for a while.
pub fn random_start(rules: RuleSet, random: &mut impl Rng) -> (Layout, State) {
    let (layout, mut state) = random_deal(rules, random);
    state.settle(&layout);
    if random.random::<f32>() < PLAIN_STARTS {
        let draws = random.random_range(1..=state.stock_size() / 4 * 3);
        while state.cursor < draws {
            state = state.after(&layout, plain_move(&layout, &state, random));
            state.just_drew = false;
        }
    }
    (layout, state)
}

/// Any move that takes a card home or off the waste, or carries a whole run, or else a draw.
fn plain_move(layout: &Layout, state: &State, random: &mut impl Rng) -> Move {
    let mut options = moves(layout, state, MoveSet::Likely);
    options.retain(|option| match *option {
        Move::Run { from, count, .. } => count == state.stacks[usize::from(from)].length(),
        other => other != Move::Draw,
    });
    options.choose(random).copied().unwrap_or(Move::Draw)
}
