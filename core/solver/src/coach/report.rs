use forty_thieves_rules::Action;

use super::account::Luck;
use super::deal_rating::DealRating;
use super::loss::Loss;
use super::moment::Moment;
use super::plan::Plan;
use super::prospect::Prospect;
use super::turning_point::TurningPoint;

/// What falls short of this is more than the coach's own doubt.
const GOOD_PLAY: u8 = 90;

/// What a review finds. Values are those of [`Prospect::value`], and depths those of
/// [`Game::at`](forty_thieves_rules::Game::at).
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Report {
    /// The graph of the game, in rising order of depth, from the deal to the last position. The depth of a draw may come
    /// twice: with the best that could have been reached, and with the table as it lay.
    pub graph: Vec<Moment>,
    /// What the coach expects of the deal at first sight: the graph's first point.
    pub first_sight: Prospect,
    /// How that compares with the game's other deals.
    pub deal: DealRating,
    /// How the cards fell.
    pub luck: Luck,
    /// How well the game was played, from 0 to 100, which is the coach's own play. It is under 90 if there is a turning
    /// point. There is none if too few moves were made while something was at stake.
    pub play: Option<u8>,
    /// The costliest confirmed mistakes, three at most, in the order of play. No two miss the same idea.
    pub turning_points: Vec<TurningPoint>,
    /// The turns that gained most, two at most, in the order of play.
    pub best_moves: Vec<BestMove>,
    /// What happened, if the game is not won and has no turning point.
    pub loss: Option<Loss>,
}

impl Report {
    /// Whether no mistake was confirmed and, if there was enough to judge, all choices together cost little.
    pub fn is_well_played(&self) -> bool {
        self.play.is_none_or(|play| play >= GOOD_PLAY)
    }

    /// The most that a game with a turning point is given.
    pub(super) const BEST_FLAWED_PLAY: u8 = GOOD_PLAY - 1;
}

/// A turn in which the player found what plain play, and drawing at once, would both have missed.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct BestMove {
    /// Where the turn begins.
    pub depth: usize,
    /// The player's moves, without the draw, and with the idea first.
    pub line: Vec<Action>,
    /// The start of `line` as one plan: what plain play lacks.
    pub idea: Plan,
    /// What the better of those two would have left.
    pub plain: Prospect,
    /// What the player's moves left.
    pub reached: Prospect,
}

impl BestMove {
    /// The value gained.
    pub fn gain(&self) -> f32 {
        self.reached.value() - self.plain.value()
    }
}
