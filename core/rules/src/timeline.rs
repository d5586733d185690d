//! The states that a game has passed through, with a cursor. Undo, redo and looking back are all moves of the cursor.

use std::sync::OnceLock;

use crate::{Action, Position, Source};

/// A move that has been checked, with the pile that it lands on, so that it can be reversed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Step {
    Draw,
    Shift { from: Source, to: Source, count: usize },
    Refresh,
    FreePass,
}

impl Step {
    pub fn make(self, position: &mut Position) {
        match self {
            Self::Draw => position.draw(),
            Self::Shift { from, to, count } => position.shift(from, to, count),
            Self::Refresh => position.refresh(),
            Self::FreePass => position.spend_pass(),
        }
    }

    fn reverse(self, position: &mut Position) {
        match self {
            Self::Draw => position.undraw(),
            Self::Shift { from, to, count } => position.shift(to, from, count),
            Self::Refresh => position.unrefresh(),
            Self::FreePass => position.unspend_pass(),
        }
    }
}

/// What an undo does not restore.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Counters {
    pub moves: u32,
    pub undos: u32,
    pub fees: u32,
}

/// A state, as its counters and the move that left it. Reversing the later moves gives its position.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
struct Entry {
    counters: Counters,
    action: Action,
    step: Step,
}

#[derive(Clone, Debug)]
pub struct Timeline {
    /// Those before the cursor stand, and the rest were undone.
    entries: Vec<Entry>,
    cursor: usize,
    position: Position,
    counters: Counters,
    /// A cache of the standing entries' actions, which callers borrow as a slice.
    line: OnceLock<Vec<Action>>,
}

impl Timeline {
    pub fn new(position: Position) -> Self {
        Self { entries: Vec::new(), cursor: 0, position, counters: Counters::default(), line: OnceLock::new() }
    }

    pub fn position(&self) -> &Position {
        &self.position
    }

    pub fn counters(&self) -> Counters {
        self.counters
    }

    pub fn depth(&self) -> usize {
        self.cursor
    }

    pub fn line(&self) -> &[Action] {
        self.line.get_or_init(|| self.standing().iter().map(|entry| entry.action).collect())
    }

    pub fn last_action(&self) -> Option<Action> {
        self.standing().last().map(|entry| entry.action)
    }

    pub fn last_step(&self) -> Option<Step> {
        self.standing().last().map(|entry| entry.step)
    }

    /// The undone moves, in the order in which they were played.
    pub fn undone(&self) -> impl Iterator<Item = Action> {
        self.entries[self.cursor..].iter().map(|entry| entry.action)
    }

    pub fn advance(&mut self, action: Action, step: Step, fee: u32) {
        let entry = Entry { counters: self.counters, action, step };
        // A redo is written as the move that it repeats, so repeating a move must keep the undone ones after it.
        if self.entries.get(self.cursor).is_some_and(|undone| undone.step == step) {
            self.entries[self.cursor] = entry;
        } else {
            self.entries.truncate(self.cursor);
            self.entries.push(entry);
        }
        step.make(&mut self.position);
        self.cursor += 1;
        self.counters.moves += 1;
        self.counters.fees += fee;
        self.line.take();
    }

    /// Some move must stand.
    pub fn undo(&mut self, fee: u32) {
        self.cursor -= 1;
        self.entries[self.cursor].step.reverse(&mut self.position);
        self.counters.undos += 1;
        self.counters.fees += fee;
        self.line.take();
    }

    /// The timeline that ends at the state with `depth` moves standing.
    pub fn until(&self, depth: usize) -> Option<Self> {
        let (earlier, later) = self.standing().split_at_checked(depth)?;
        let mut position = self.position.clone();
        for entry in later.iter().rev() {
            entry.step.reverse(&mut position);
        }
        let counters = later.first().map_or(self.counters, |entry| entry.counters);
        Some(Self { entries: earlier.to_vec(), cursor: depth, counters, ..Self::new(position) })
    }

    fn standing(&self) -> &[Entry] {
        &self.entries[..self.cursor]
    }
}

/// Whether the cache is filled makes no difference.
impl PartialEq for Timeline {
    fn eq(&self, other: &Self) -> bool {
        (&self.entries, self.cursor, &self.position, self.counters)
            == (&other.entries, other.cursor, &other.position, other.counters)
    }
}

impl Eq for Timeline {}
