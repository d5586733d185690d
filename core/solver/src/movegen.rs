//! The moves that a search tries. docs/solver.md argues that leaving out the rest loses no win.

use arrayvec::ArrayVec;
use forty_thieves_rules::{Carry, Column, Deal, RuleSet};

use crate::layout::Layout;
use crate::moves::Move;
use crate::packed_card::PackedCard;
use crate::state::State;

/// Which moves to try.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum MoveSet {
    /// As [`Self::Free`], but a run is split onto an empty column only to send one of its cards home. It proves nothing.
    Likely,
    /// The same with take-backs, for one pass under Points.
    LikelyWithTakeBacks,
    /// All that cost no points, which in a game with no score is all.
    Free,
    /// Those, take-backs and bought passes.
    Points,
}

impl From<RuleSet> for MoveSet {
    fn from(rules: RuleSet) -> Self {
        if rules.is_scored() { Self::Points } else { Self::Free }
    }
}

/// Each card may lead a move to an empty column. A column takes at most two cards and sends one home, and the talon
/// adds two moves.
pub const MOST_MOVES: usize = Deal::SIZE + 3 * Column::MOST + 2;

pub type Moves = ArrayVec<Move, MOST_MOVES>;

impl Move {
    /// How many moves onto columns it takes or, for a free pass, how many to turn the waste and draw it again. All wins
    /// from a position need the same other draws and moves home, fees apart, so this makes one longer than another.
    #[allow(clippy::cast_possible_truncation)]
    pub fn cost(self, layout: &Layout, before: &State) -> u16 {
        match self {
            Self::Refresh if before.passes_left > 0 => 1 + before.talon.count_ones() as u16,
            Self::Draw | Self::Refresh | Self::WasteHome | Self::ColumnHome { .. } => 0,
            Self::WasteToColumn { .. } | Self::Run { count: 1, .. } => 1,
            Self::TakeBack { .. } => 2,
            Self::Run { .. } if layout.moves_runs => 1,
            Self::Run { from, to, count } => {
                let (source, target) = (before.stacks[usize::from(from)], before.stacks[usize::from(to)]);
                let spare = before.empty_columns() - u8::from(target.is_empty());
                let empties_source = source.is_on_floor() && source.length() == count;
                let carry = Carry::new(count.into(), spare.into(), target.is_empty(), empties_source);
                carry.moves().and_then(|moves| moves.try_into().ok()).expect("only runs that have room are moves")
            }
        }
    }
}

/// The moves to try in a state that has no safe move.
#[inline]
pub fn moves(layout: &Layout, state: &State, move_set: MoveSet) -> Moves {
    let mut list = MoveList::new(state);
    if state.stock() != 0 {
        list.moves.push(Move::Draw);
    } else if state.has_free_pass() || move_set == MoveSet::Points && state.can_buy_pass() {
        list.moves.push(Move::Refresh);
    }
    if let Some(card) = state.waste_top(layout) {
        if list.goes_home(card) {
            list.moves.push(Move::WasteHome);
        }
        list.add_landings(card, |to| Move::WasteToColumn { to });
    }
    // Any other move could as well have come before the draw, and was tried there.
    if !state.just_drew {
        list.add_column_moves(layout, move_set);
        if matches!(move_set, MoveSet::LikelyWithTakeBacks | MoveSet::Points) {
            list.add_take_backs();
        }
    }
    list.moves
}

struct MoveList<'state> {
    state: &'state State,
    /// Empty columns are all alike, so only this one is a target.
    first_empty: Option<u8>,
    /// A bit for each card that some column takes.
    wanted: u64,
    moves: Moves,
}

impl<'state> MoveList<'state> {
    fn new(state: &'state State) -> Self {
        Self {
            state,
            first_empty: (0..).zip(&state.stacks).find(|(_, stack)| stack.is_empty()).map(|(column, _)| column),
            wanted: state.stacks.iter().fold(0, |tops, stack| tops | 1 << stack.top().bits()) >> 1,
            moves: Moves::new(),
        }
    }

    fn goes_home(&self, card: PackedCard) -> bool {
        card.rank() == self.state.heights[card.suit()][1] + 1
    }

    fn add_landings(&mut self, card: PackedCard, move_to: impl Fn(u8) -> Move) {
        if self.wanted >> card.bits() & 1 == 1 {
            let parents = (0..).zip(&self.state.stacks).filter(|(_, stack)| stack.top() == card.raised(1));
            self.moves.extend(parents.map(|(to, _)| move_to(to)));
        }
        self.moves.extend(self.first_empty.map(move_to));
    }

    fn add_column_moves(&mut self, layout: &Layout, move_set: MoveSet) {
        let columns = layout.columns(self.state);
        let longest_carry = if layout.moves_runs { u16::MAX } else { 1 << self.state.empty_columns() };
        for (from, stack) in (0..).zip(columns).filter(|(_, stack)| !stack.is_empty()) {
            let (top, length) = (stack.top(), stack.length());
            if self.goes_home(top) {
                self.moves.push(Move::ColumnHome { from });
            }
            if self.wanted >> top.bits() & ((1 << length) - 1) != 0 {
                for (to, target) in (0..).zip(columns) {
                    let count = target.top().bits().wrapping_sub(top.bits());
                    if (1..=length).contains(&count) && u16::from(count) <= longest_carry {
                        self.moves.push(Move::Run { from, to, count });
                    }
                }
            }
            let Some(to) = self.first_empty else { continue };
            // Where cards move singly, a longer part of the run gets there by such moves.
            for count in 1..if layout.moves_runs { length } else { length.min(2) } {
                if matches!(move_set, MoveSet::Free | MoveSet::Points) || self.goes_home(top.raised(count)) {
                    self.moves.push(Move::Run { from, to, count });
                }
            }
            if !stack.is_on_floor() && u16::from(length) <= longest_carry / 2 {
                self.moves.push(Move::Run { from, to, count: length });
            }
        }
    }

    fn add_take_backs(&mut self) {
        for (suit, [lower, higher]) in (0..).zip(self.state.heights) {
            // Any other card would be safe to send straight home again.
            if higher > lower + 1 && u16::from(higher) <= self.state.score() {
                self.add_landings(PackedCard::new(suit.into(), higher), |to| Move::TakeBack { suit, to });
            }
        }
    }
}
