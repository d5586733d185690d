//! Lines as a player would tell them: a few steps, and what they are for.

pub(super) mod board;
mod gain;
mod goal;
mod idea;
pub(super) mod named;
mod order;
mod outline;
mod step;
pub(super) mod stroke;
#[cfg(test)]
mod tests;
pub(super) mod tidy;

use forty_thieves_rules::{Action, Game};

pub use self::goal::{Goal, Role};
pub(super) use self::idea::{is_new, lead_with_idea};
pub use self::named::{Landmark, Named};
use self::outline::{Opening, Outline};
pub use self::step::{Deed, Step};
pub use self::tidy::tidy;

/// A few steps with one goal: "Park the 3♠, send five spades home, and the 2♦ is free."
///
/// ```
/// use forty_thieves_rules::{Game, RuleSet, read_actions};
/// use forty_thieves_solver::coach::{Deed, Goal, Plan};
///
/// let game = Game::new(RuleSet::Classic, "8".parse()?);
/// let plans = Plan::cut(&game, &read_actions("1f 6f d")?);
/// assert!(matches!(plans[0].steps[0].deed, Deed::Home { count: 2, .. }));
/// assert_eq!(plans[1].goal, Goal::TurnsUp { card: None });
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Plan {
    /// At least one, and seldom more than three. Draws and refreshes are plans of their own.
    pub steps: Vec<Step>,
    /// What is true once they have been played.
    pub goal: Goal,
}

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

    /// For telling in order: a card that an earlier step has uncovered needs no other landmark.
    pub fn without_needless_landmarks(&self) -> Self {
        let plainer = |mut named: Named, earlier: &[Step]| {
            let mut moved = earlier.iter().filter_map(|step| step.deed.card());
            named.landmark.take_if(|landmark| moved.any(|over| *landmark == Landmark::Under(over.card)));
            named
        };
        let steps = self.steps.iter().enumerate().map(|(index, step)| Step {
            actions: step.actions.clone(),
            deed: step.deed.map(|named| plainer(named, &self.steps[..index])),
        });
        Self { steps: steps.collect(), goal: self.goal.map(|named| plainer(named, &self.steps)) }
    }

    /// The actions of all its steps.
    pub fn actions(&self) -> impl Iterator<Item = Action> {
        self.steps.iter().flat_map(|step| step.actions.iter().copied())
    }
}

fn outline(game: &Game, line: &[Action]) -> Outline {
    let opening = Opening::of(game);
    let strokes = order::ordered(&opening.board, legal_part(game, line).0);
    Outline::new(opening, strokes)
}

/// A line up to any undo or illegal action, and the game after that.
fn legal_part<'line>(game: &Game, line: &'line [Action]) -> (&'line [Action], Game) {
    let mut end = game.clone();
    let length = line.iter().take_while(|&&action| action != Action::Undo && end.play(action).is_ok()).count();
    (&line[..length], end)
}
