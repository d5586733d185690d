//! Positions in which a mistake was made, to be played again.

mod attempt;
pub(crate) mod book;

use forty_thieves_rules::{Action, Deal, Game};
use rand::{SeedableRng, rngs::Xoshiro256PlusPlus, seq::SliceRandom};

pub use self::attempt::{Attempt, Judgement, Mark};
use super::choice::has_hidden_cards;
use super::mistake::Mistake;
use super::turning_point::TurningPoint;

/// A table, and the mistake that was made on it.
///
/// ```
/// use forty_thieves_rules::RuleSet;
/// use forty_thieves_solver::coach::{Attempt, Drill, Mark, with_stock_shuffled};
///
/// let drill = Drill::shipped(RuleSet::Classic).next().unwrap();
/// let start = with_stock_shuffled(&drill.start, 7);
/// let judgement = Attempt::new(&start, drill.played, &[drill.played]).finish();
/// assert_eq!(judgement.mark, Mark::Missed);
/// assert_eq!(Attempt::new(&start, drill.played, &judgement.better).finish().mark, Mark::Found);
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Drill {
    /// The game just before the mistake.
    pub start: Game,
    /// The action that cost.
    pub played: Action,
    /// Its kind.
    pub mistake: Mistake,
}

impl Drill {
    /// Of one of a game's turning points. There is none if the point lies beyond the game.
    pub fn of(game: &Game, point: &TurningPoint) -> Option<Self> {
        Some(Self { start: game.at(point.depth)?, played: *game.line().get(point.depth)?, mistake: point.mistake() })
    }
}

/// The same table, with the cards that have not been seen in the order that `seed` gives.
///
/// Its deal is given by cards, and its actions are the game's [`line`](Game::line), so it has paid for no undo.
#[allow(clippy::missing_panics_doc, reason = "the cards and the moves are those of a game")]
pub fn with_stock_shuffled(game: &Game, seed: u64) -> Game {
    let mut cards = game.deal().cards().to_vec();
    if has_hidden_cards(game) {
        let unseen = &mut cards[Deal::SIZE - game.position().stock().len()..];
        unseen.sort_unstable();
        unseen.shuffle(&mut Xoshiro256PlusPlus::seed_from_u64(seed));
    }
    let mut shuffled = Game::new(game.rules(), Deal::from_cards(cards).expect("these are the same cards"));
    for &action in game.line() {
        shuffled.play(action).expect("fewer fees forbid no move");
    }
    shuffled
}
