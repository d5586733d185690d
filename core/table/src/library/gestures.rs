//! Which actions were played together, so that Undo and Redo take them together.

use std::collections::BTreeMap;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Gestures {
    /// Those of several actions: the place of the first among the game's actions, and how many there are.
    long: BTreeMap<usize, usize>,
    /// How many moves each Undo would take back, the next last.
    undoable: Vec<usize>,
    /// How many moves each Redo would repeat, the next last.
    redoable: Vec<usize>,
}

impl Gestures {
    pub fn long(&self) -> &BTreeMap<usize, usize> {
        &self.long
    }

    pub fn next_undo(&self) -> Option<usize> {
        self.undoable.last().copied()
    }

    pub fn next_redo(&self) -> Option<usize> {
        self.redoable.last().copied()
    }

    /// `can_redo`: whether the moves kept to those that had been undone, and some are left.
    pub fn note_moves(&mut self, place: usize, count: usize, can_redo: bool) {
        self.note(place, count);
        self.undoable.push(count);
        if can_redo {
            take(&mut self.redoable, count);
        } else {
            self.redoable.clear();
        }
    }

    pub fn note_undos(&mut self, place: usize, count: usize) {
        self.note(place, count);
        take(&mut self.undoable, count);
        self.redoable.push(count);
    }

    fn note(&mut self, place: usize, count: usize) {
        if count > 1 {
            self.long.insert(place, count);
        }
    }
}

/// Takes `count` moves off the end, splitting a gesture if it must.
fn take(gestures: &mut Vec<usize>, mut count: usize) {
    while count > 0
        && let Some(last) = gestures.pop()
    {
        if last > count {
            gestures.push(last - count);
        }
        count = count.saturating_sub(last);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn going_back_into_a_gesture_splits_it_and_is_redone_at_once() {
        let mut gestures = Gestures::default();
        gestures.note_moves(0, 9, false);
        gestures.note_moves(9, 1, false);
        gestures.note_undos(10, 4);
        assert_eq!((gestures.next_undo(), gestures.next_redo()), (Some(6), Some(4)));
        gestures.note_moves(14, 1, true);
        assert_eq!((gestures.next_undo(), gestures.next_redo()), (Some(1), Some(3)));
        gestures.note_moves(15, 1, false);
        assert_eq!((gestures.next_redo(), gestures.long().len()), (None, 2));
    }
}
