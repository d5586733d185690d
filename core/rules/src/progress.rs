//! Whether card moves can still get anywhere.

use std::collections::{HashSet, VecDeque};

use crate::game::step_of_move;
use crate::{Action, Game, Position, Target};

/// A table with this many arrangements left to try is not one to call stuck.
const MAX_POSITIONS: usize = 2_000;

/// What draws and card moves can still do.
///
/// Progress is to draw or take a free pass, to have more cards or more value home, to take a card off the waste,
/// to uncover one that lay under a stranger, or to join two runs. Shuttling between twins is none of those.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Progress {
    /// These actions, the fewest that do, make progress.
    By(Vec<Action>),
    /// Every position that they can reach has been tried, and none is progress.
    Impossible,
    /// None was found, among more positions than are worth trying.
    Unknown,
}

impl Game {
    /// Whether no sequence of card moves makes [`Progress`], and there is nothing to draw.
    /// Undo and a bought refresh are not considered.
    pub fn is_stuck(&self) -> bool {
        !self.position().is_won() && self.progress() == Progress::Impossible
    }

    /// The shortest way to get somewhere without an undo or a bought refresh. Take-backs count, where they can be paid for.
    pub fn progress(&self) -> Progress {
        let start = self.position();
        if !start.stock().is_empty() {
            return Progress::By(vec![Action::Draw]);
        } else if start.is_won() {
            return Progress::Impossible;
        } else if start.passes_left() > 0 && !start.waste().is_empty() {
            return Progress::By(vec![Action::Refresh]);
        }
        let before = Measures::of(start);
        let mut seen = HashSet::from([start.clone()]);
        let mut open = VecDeque::from([(start.clone(), Vec::new())]);
        while let Some((position, line)) = open.pop_front() {
            let score = self.score().map(|_| position.value_home() - self.fees());
            for (action, next) in successors(&position, score) {
                let line = [&line[..], &[action]].concat();
                if Measures::of(&next).is_anywhere_ahead_of(&before) {
                    return Progress::By(line);
                } else if seen.len() >= MAX_POSITIONS {
                    return Progress::Unknown;
                } else if seen.insert(next.clone()) {
                    open.push_back((next, line));
                }
            }
        }
        Progress::Impossible
    }
}

/// Two foundations that take the same card are alike, so one of them is tried.
fn successors(position: &Position, score: Option<u32>) -> impl Iterator<Item = (Action, Position)> {
    let targets = [Target::AnyFoundation].into_iter().chain(position.columns().map(Target::Column));
    let moves = targets.flat_map(|to| position.sources().map(move |from| Action::Move(from, to)));
    moves.chain(position.run_moves()).filter_map(move |action| {
        let step = step_of_move(position, score, action).ok()?;
        let mut next = position.clone();
        step.make(&mut next);
        Some((action, next))
    })
}

struct Measures {
    cards_home: usize,
    value_home: u32,
    waste: usize,
    /// Cards that lie on something that they do not build on.
    strangers: usize,
    runs: usize,
}

impl Measures {
    fn of(position: &Position) -> Self {
        let columns = position.columns().map(|column| position.column(column));
        let pairs = columns.clone().flat_map(|cards| cards.windows(2));
        let strangers = pairs.filter(|pair| !pair[1].builds_on(pair[0])).count();
        Self {
            cards_home: position.cards_home(),
            value_home: position.value_home(),
            waste: position.waste().len(),
            strangers,
            runs: strangers + columns.filter(|cards| !cards.is_empty()).count(),
        }
    }

    fn is_anywhere_ahead_of(&self, other: &Self) -> bool {
        self.cards_home > other.cards_home
            || self.value_home > other.value_home
            || self.waste < other.waste
            || self.strangers < other.strangers
            || self.runs < other.runs
    }
}
