//! Lines as a player would tell them: a few steps, and what they are for.

pub(super) mod board;
mod gain;
mod goal;
mod idea;
pub(super) mod named;
mod order;
mod outline;
mod sequence;
mod step;
pub(super) mod stroke;
#[cfg(test)]
mod tests;
pub(super) mod tidy;

use forty_thieves_rules::{Action, Game};

pub use self::goal::{Goal, Role};
pub(super) use self::idea::{is_new, lead_with_idea};
pub use self::named::{Landmark, Named};
use self::outline::outline;
pub use self::sequence::Plan;
pub use self::step::{Deed, Step};
pub use self::tidy::tidy;

impl Plan {
    /// Cuts a line into plans that follow one another, up to any undo or illegal action.
    ///
    /// Moves that do not depend on each other may change places, never across a draw, and the plans reach the same
    /// table as the line. Once a step has been played, the rest of the *plans'* actions are cut in the same places, with
    /// the same goals.
    pub fn cut(game: &Game, line: &[Action]) -> Vec<Self> {
        let outline = outline(game, line);
        outline.spans().iter().map(|span| outline.plan(span)).collect()
    }
}
