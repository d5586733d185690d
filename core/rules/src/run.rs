//! Runs, and the fewest single moves that carry one by way of the empty columns and its cards' twins.

use std::array::from_fn;
use std::collections::HashMap;
use std::sync::LazyLock;

use crate::{Action, Card, Column, Position, Rank, Source, Target};

const LONGEST_RUN: usize = Rank::ALL.len();

/// Why some cards cannot be carried.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
#[allow(missing_docs)]
pub enum CarryError {
    #[error("those cards are not a run that builds on that column")]
    Mismatch,
    #[error("the run needs {needed} empty columns to pass through, and there are {spare}")]
    NoRoom { needed: usize, spare: usize },
}

/// All that decides how many moves a run takes.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Carry {
    cards: usize,
    spare: usize,
    target_is_empty: bool,
    empties_source: bool,
    /// Bit n is set if another column ends in a card that the last n cards of the run can be parked on.
    twins: u16,
}

/// How to carry two or more cards: park the last `parked` of them, move the rest, and bring the parked ones over.
#[derive(Clone, Copy)]
struct Method {
    parked: usize,
    moves: usize,
}

/// The best method for each carry that has been worked out.
#[derive(Default)]
struct Methods(HashMap<Carry, Option<Method>>);

impl Methods {
    fn moves(&mut self, carry: Carry) -> Option<usize> {
        if carry.cards == 1 { Some(1) } else { self.best(carry).map(|method| method.moves) }
    }

    fn best(&mut self, carry: Carry) -> Option<Method> {
        if let Some(&known) = self.0.get(&carry) {
            return known;
        }
        let mut best: Option<Method> = None;
        for parked in 1..carry.cards {
            let moves = carry.parts(parked).and_then(|parts| parts.into_iter().map(|part| self.moves(part)).sum());
            let method = moves.map(|moves| Method { parked, moves });
            best = best.into_iter().chain(method).min_by_key(|method| method.moves);
            // Every card but the first moves at least twice.
            if moves == Some(2 * carry.cards - 1) {
                break;
            }
        }
        self.0.insert(carry, best);
        best
    }
}

impl Carry {
    /// A carry by way of empty columns alone. `spare` counts those other than the target.
    pub fn new(cards: usize, spare: usize, target_is_empty: bool, empties_source: bool) -> Self {
        Self { cards, spare: spare.min(Column::MOST), target_is_empty, empties_source, twins: 0 }
    }

    /// The fewest moves that it takes, if there is room.
    ///
    /// ```
    /// use forty_thieves_rules::Carry;
    ///
    /// assert_eq!(Carry::new(9, 4, false, false).moves(), Some(25));
    /// assert_eq!(Carry::new(3, 1, false, false).moves(), None);
    /// ```
    pub fn moves(self) -> Option<usize> {
        // The solver asks millions of times a second.
        static MOVES: LazyLock<[[[Option<usize>; 4]; Column::MOST + 1]; LONGEST_RUN + 1]> = LazyLock::new(|| {
            let mut methods = Methods::default();
            let ends = [(false, false), (false, true), (true, false), (true, true)];
            from_fn(|cards| from_fn(|spare| ends.map(|ends| methods.moves(Carry::new(cards, spare, ends.0, ends.1)))))
        });
        MOVES.get(self.cards)?[self.spare][2 * usize::from(self.target_is_empty) + usize::from(self.empties_source)]
    }

    fn has_twin_for(self, parked: usize) -> bool {
        self.twins >> parked & 1 == 1
    }

    /// An empty target is spare until the rest lands on it, and an emptied source once the rest has left.
    fn parts(self, parked: usize) -> Option<[Self; 3]> {
        let on_empty = !self.has_twin_for(parked);
        let others = self.spare.checked_sub(on_empty.into())?;
        let part = |spare, target_is_empty, empties_source| Self {
            twins: self.twins & ((1 << parked) - 1),
            ..Self::new(parked, spare, target_is_empty, empties_source)
        };
        Some([
            part(others + usize::from(self.target_is_empty), on_empty, false),
            Self { cards: self.cards - parked, spare: others, twins: self.twins >> parked & !1, ..self },
            part(others + usize::from(self.empties_source), false, on_empty),
        ])
    }
}

impl Position {
    /// How many cards at the end of a column are in sequence.
    pub fn run_length(&self, column: Column) -> usize {
        self.column(column).chunk_by(|under, over| over.builds_on(*under)).next_back().map_or(0, <[_]>::len)
    }

    /// How many cards of the run that ends `from` have to move for it to join the end of `to`.
    pub fn joining_length(&self, from: Column, to: Column) -> Option<usize> {
        let onto = *self.column(to).last()?;
        let run = self.column(from).iter().rev().take(self.run_length(from));
        (1..).zip(run).find(|(_, card)| card.builds_on(onto)).map(|(count, _)| count)
    }

    /// Every move of two or more cards as one that is legal here.
    pub(crate) fn run_moves(&self) -> impl Iterator<Item = Action> {
        let columns = self.columns().filter(|_| self.moves_runs());
        columns.flat_map(move |from| {
            let candidates = (2..=self.run_length(from)).flat_map(|count| self.columns().map(move |to| (to, count)));
            candidates
                .filter(move |&(to, count)| self.fits(from, to, count))
                .map(move |(to, count)| Action::run(from, to, count))
        })
    }

    fn fits(&self, from: Column, to: Column, count: usize) -> bool {
        if self.column(to).is_empty() {
            self.columns().any(|column| column == to) && (1..=self.run_length(from)).contains(&count)
        } else {
            self.joining_length(from, to) == Some(count)
        }
    }

    /// The fewest moves that carry the last `count` cards of `from` to `to`, and leave all else as it was. Where runs move as
    /// one, that is one.
    ///
    /// # Errors
    /// If the cards cannot go there, or the empty columns are too few.
    pub fn carry(&self, from: Column, to: Column, count: usize) -> Result<Vec<Action>, CarryError> {
        if !self.fits(from, to, count) {
            return Err(CarryError::Mismatch);
        } else if self.moves_runs() {
            return Ok(vec![Action::run(from, to, count)]);
        }
        let mut porter = Porter { position: self.clone(), methods: Methods::default(), moves: Vec::new() };
        if porter.carry(from, to, count).is_some() {
            return Ok(porter.moves);
        }
        let carry = self.carry_of(from, to, count);
        let needed =
            (carry.spare..Column::MOST).find(|&spare| porter.methods.moves(Carry { spare, ..carry }).is_some());
        Err(CarryError::NoRoom { needed: needed.unwrap_or(Column::MOST), spare: carry.spare })
    }

    fn spare_columns(&self, to: Column) -> impl Iterator<Item = Column> {
        self.columns().filter(move |&column| column != to && self.column(column).is_empty())
    }

    fn column_taking(&self, card: Card) -> Option<Column> {
        self.columns().find(|&column| self.column(column).last().is_some_and(|&top| card.builds_on(top)))
    }

    fn carry_of(&self, from: Column, to: Column, count: usize) -> Carry {
        let cards = self.column(from);
        let parkable = (1..count).filter(|parked| self.column_taking(cards[cards.len() - parked]).is_some());
        Carry {
            twins: parkable.map(|parked| 1 << parked).sum(),
            ..Carry::new(count, self.spare_columns(to).count(), self.column(to).is_empty(), cards.len() == count)
        }
    }
}

/// Carries a run on a position of its own, and writes down the moves.
struct Porter {
    position: Position,
    methods: Methods,
    moves: Vec<Action>,
}

impl Porter {
    fn carry(&mut self, from: Column, to: Column, count: usize) -> Option<()> {
        if count == 1 {
            self.position.shift(Source::Column(from), Source::Column(to), 1);
            self.moves.push(Action::Move(Source::Column(from), Target::Column(to)));
            return Some(());
        }
        let parked = self.methods.best(self.position.carry_of(from, to, count))?.parked;
        let first = *self.position.column(from).iter().nth_back(parked - 1)?;
        let park = self.position.column_taking(first).or_else(|| self.position.spare_columns(to).next())?;
        self.carry(from, park, parked)?;
        self.carry(from, to, count - parked)?;
        self.carry(park, to, parked)
    }
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;

    use super::*;

    /// Tries every order of moves. Pile 0 is the source and pile 1 the target; card n builds on card n - 1.
    fn fewest_by_search(carry: Carry) -> Option<usize> {
        const STRANGER: usize = 99;
        let mut start = vec![Vec::new(); 2 + carry.spare];
        start[0].extend((!carry.empties_source).then_some(STRANGER).into_iter().chain(1..=carry.cards));
        start[1].extend((!carry.target_is_empty).then_some(0));
        let twins = (1..carry.cards).filter(|&parked| carry.has_twin_for(parked));
        start.extend(twins.map(|parked| vec![STRANGER, carry.cards - parked]));
        let goal: Vec<usize> = start[1].iter().copied().chain(1..=carry.cards).collect();
        let (mut seen, mut level) = (HashSet::new(), vec![start]);
        for moves in 0.. {
            if level.is_empty() || level.iter().any(|piles| piles[1] == goal) {
                return (!level.is_empty()).then_some(moves);
            }
            for piles in std::mem::take(&mut level) {
                for (from, to) in (0..piles.len()).flat_map(|from| (0..piles.len()).map(move |to| (from, to))) {
                    let mut next = piles.clone();
                    let Some(card) = next[from].pop().filter(|card| (1..STRANGER).contains(card)) else { continue };
                    let is_twin = from > 1 && next[from] == [STRANGER];
                    if !is_twin && next[to].last().is_none_or(|&under| under + 1 == card) {
                        next[to].push(card);
                        next[2..].sort();
                        level.extend(seen.insert(next.clone()).then_some(next));
                    }
                }
            }
        }
        None
    }

    #[test]
    fn no_order_of_moves_carries_a_run_in_fewer() {
        let plain = (1..=9).flat_map(|cards| (0..=4).map(move |spare| (cards, spare, 0)));
        let with_twins = (2..=6).flat_map(|cards| (1..1 << (cards - 1)).map(move |twins: u16| (cards, twins << 1)));
        let with_twins = with_twins.flat_map(|(cards, twins)| (0..=2).map(move |spare| (cards, spare, twins)));
        for (cards, spare, twins) in plain.chain(with_twins) {
            for flags in [(false, false), (false, true), (true, false), (true, true)] {
                let carry = Carry { twins, ..Carry::new(cards, spare, flags.0, flags.1) };
                assert_eq!(Methods::default().moves(carry), fewest_by_search(carry), "{carry:?}");
            }
        }
    }
}
