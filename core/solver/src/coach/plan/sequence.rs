use forty_thieves_rules::Action;

use super::goal::Goal;
use super::named::{Landmark, Named};
use super::step::Step;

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
