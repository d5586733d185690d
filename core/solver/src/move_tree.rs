use std::num::NonZeroU32;

use crate::chunked_vec::ChunkedVec;
use crate::moves::Move;

/// A move in a [`MoveTree`], which stands for the line that ends with it. The empty line has none.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct MoveId(NonZeroU32);

impl MoveId {
    #[allow(clippy::cast_possible_truncation, reason = "the memory cap keeps a tree far below 2³² moves")]
    fn new(index: usize) -> Self {
        Self(NonZeroU32::MIN.saturating_add(index as u32))
    }

    fn index(self) -> usize {
        self.0.get() as usize - 1
    }
}

/// The lines of moves that led to a search's states.
#[derive(Default)]
pub struct MoveTree {
    /// Each move with the one that it follows, which comes earlier in the list.
    moves: ChunkedVec<(Option<MoveId>, Move)>,
}

impl MoveTree {
    pub fn len(&self) -> usize {
        self.moves.len()
    }

    pub fn clear(&mut self) {
        self.moves.truncate(0);
    }

    pub fn extend(&mut self, line: Option<MoveId>, next: Move) -> MoveId {
        self.moves.push((line, next));
        MoveId::new(self.moves.len() - 1)
    }

    pub fn line(&self, end: Option<MoveId>) -> Vec<Move> {
        let ids = std::iter::successors(end, |id| self.moves[id.index()].0);
        let mut line: Vec<Move> = ids.map(|id| self.moves[id.index()].1).collect();
        line.reverse();
        line
    }

    /// Forgets all but the lines with these ends, and renumbers the ends.
    pub fn keep_only(&mut self, ends: &mut [&mut MoveId]) {
        let mut new_ids: Vec<Option<MoveId>> = vec![None; self.moves.len()];
        for end in ends.iter() {
            let mut next = Some(**end);
            while let Some(id) = next.filter(|id| new_ids[id.index()].is_none()) {
                new_ids[id.index()] = Some(id);
                next = self.moves[id.index()].0;
            }
        }
        let mut kept = 0;
        for index in 0..self.moves.len() {
            if new_ids[index].is_some() {
                let (parent, last) = self.moves[index];
                self.moves[kept] = (parent.and_then(|id| new_ids[id.index()]), last);
                new_ids[index] = Some(MoveId::new(kept));
                kept += 1;
            }
        }
        self.moves.truncate(kept);
        for end in ends {
            **end = new_ids[end.index()].unwrap_or(**end);
        }
    }
}
