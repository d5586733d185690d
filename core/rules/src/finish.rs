//! A win that needs only moves to the foundations.

use std::collections::HashSet;

use crate::{Action, Card, Position, Source, Target};

/// Twins can make the first order tried the wrong one, but never often.
const MAX_STATES: usize = 5_000;

impl Position {
    /// The moves to the foundations that win from here, if such moves are enough and the stock is empty.
    pub fn finish(&self) -> Option<Vec<Action>> {
        if !self.stock().is_empty() || self.is_won() {
            return None;
        }
        let mut search = Search { position: self.clone(), seen: HashSet::new(), line: Vec::new() };
        search.wins().then_some(search.line)
    }
}

struct Search {
    position: Position,
    /// The lengths of the columns and the waste, which say all about a state since cards only leave them.
    seen: HashSet<Vec<usize>>,
    line: Vec<Action>,
}

impl Search {
    fn wins(&mut self) -> bool {
        if self.position.is_won() {
            return true;
        }
        let piles = self.position.columns().map(|column| self.position.column(column)).chain([self.position.waste()]);
        if self.seen.len() >= MAX_STATES || !self.seen.insert(piles.map(<[_]>::len).collect()) {
            return false;
        }
        let mut tops: Vec<(Source, Card)> = self.position.tops_in_play().collect();
        tops.sort_by_key(|(_, card)| card.rank);
        for (source, card) in tops {
            let Some(home) = self.position.foundation_for(card).map(Source::Foundation) else { continue };
            self.position.shift(source, home, 1);
            self.line.push(Action::Move(source, Target::AnyFoundation));
            if self.wins() {
                return true;
            }
            self.line.pop();
            self.position.shift(home, source, 1);
            // Sending a safe card home cost nothing, so no other order does better.
            if self.position.is_safe(card) {
                break;
            }
        }
        false
    }
}
