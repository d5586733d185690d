//! Positions of a game that its player wants to come back to.

use std::collections::BTreeSet;

use forty_thieves_rules::{Action, Game};
use serde::{Deserialize, Serialize};

pub const MOST_BOOKMARKS: usize = 20;

/// Each is how many actions the game had had. Actions are only ever added, so a bookmark outlasts any undo.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Bookmarks(BTreeSet<usize>);

impl Bookmarks {
    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    /// Each with the moves that lead to it from the deal.
    pub fn lines(&self, game: &Game) -> impl Iterator<Item = (usize, Vec<Action>)> {
        self.0.iter().filter_map(|&place| Some((place, standing(game.actions().get(..place)?))))
    }

    /// The one at the game's present position.
    pub fn here(&self, game: &Game) -> Option<usize> {
        self.lines(game).find(|(_, line)| line == game.line()).map(|(place, _)| place)
    }

    pub(super) fn toggle(&mut self, game: &Game) {
        match self.here(game) {
            Some(place) => drop(self.0.remove(&place)),
            None => self.0.extend((self.0.len() < MOST_BOOKMARKS).then_some(game.actions().len())),
        }
    }

    /// Takes those of another copy of the same game, and says whether any was new.
    pub(super) fn merge(&mut self, others: &Self) -> bool {
        let before = self.0.len();
        self.0.extend(&others.0);
        self.0.len() > before
    }
}

fn standing(actions: &[Action]) -> Vec<Action> {
    let mut line = Vec::new();
    for &action in actions {
        if action == Action::Undo {
            line.pop();
        } else {
            line.push(action);
        }
    }
    line
}

/// How many undos lead to where the game's line and `line` part, and the moves from there to the end of `line`.
pub fn way_to<'a>(game: &Game, line: &'a [Action]) -> (usize, &'a [Action]) {
    let shared = game.line().iter().zip(line).take_while(|(own, other)| own == other).count();
    (game.depth() - shared, &line[shared..])
}
