use forty_thieves_rules::{Action, Card, Game, Source};

use super::mistake::Mistake;
use super::plan::board::Board;
use super::plan::stroke::Stroke;
use super::plan::{Plan, Step, lead_with_idea, tidy};
use super::prospect::Prospect;
use super::reason::Reason;

/// One action that cost, and what was better.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct TurningPoint {
    /// How many moves stood before it: the action is `game.line()[depth]`.
    pub depth: usize,
    /// The action.
    pub played: Step,
    /// What the best play could still reach just before it.
    pub before: Prospect,
    /// The same just after it. A draw is judged before its card is seen, and a fee for a later undo does not count.
    pub after: Prospect,
    /// The shortest line from `depth` that keeps nearly all of `before`, with its idea first. It goes up to the next draw
    /// or, once no card is hidden, to the end. It is empty only under Points, if it was best to end the game.
    pub better: Vec<Action>,
    /// The start of `better` as one plan: what was missed. There is none if `better` is empty.
    pub idea: Option<Plan>,
    /// What was wrong with the action, if a [`Reason`] names it.
    pub reason: Option<Reason>,
    /// The cards that the idea moves, and where each lay.
    cast: Vec<(Card, Option<(Source, usize)>)>,
}

impl TurningPoint {
    /// `played` is the action at `fork`, and then the best that could follow it.
    pub(super) fn new(
        fork: &Game,
        played: &[Action],
        better: &[Action],
        [before, after]: [Prospect; 2],
    ) -> Option<Self> {
        let action = *played.first()?;
        let (better, idea) = lead_with_idea(fork, &tidy(fork, better), played).unzip();
        let (better, board) = (better.unwrap_or_default(), Board::of(fork.position()));
        let strokes = Stroke::all(&board, &idea.iter().flat_map(Plan::actions).collect::<Vec<_>>());
        let cast = strokes.iter().filter_map(|stroke| stroke.shift).map(|it| (it.piece.card, board.find(it.piece)));
        Some(Self {
            depth: fork.depth(),
            played: Step::of(fork, action)?,
            reason: Reason::of(fork, action, &better),
            cast: cast.collect(),
            before,
            after,
            better,
            idea,
        })
    }

    /// The value lost.
    pub fn loss(&self) -> f32 {
        self.before.value() - self.after.value()
    }

    /// The kind of its reason.
    pub fn mistake(&self) -> Mistake {
        self.reason.map_or(Mistake::Other, Reason::mistake)
    }

    /// Whether the two ideas mostly move the same cards from the same places.
    pub(super) fn has_idea_of(&self, other: &Self) -> bool {
        let shared = self.cast.iter().filter(|card| other.cast.contains(card)).count();
        shared > 0 && 2 * shared >= self.cast.len().min(other.cast.len())
    }
}
