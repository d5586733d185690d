//! Runs, and the fewest single moves that carry one by way of the empty columns.

use std::sync::LazyLock;

use crate::{Action, Column, Position, Rank, Source, Target};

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
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Carry {
    cards: usize,
    spare: usize,
    target_is_empty: bool,
    empties_source: bool,
}

/// How best to carry two or more cards: park the last `parked` of them, move the rest, and bring the parked ones over.
#[derive(Clone, Copy)]
struct Method {
    parked: usize,
    moves: usize,
}

/// Indexed by [`Carry::index`]. A carry's parts are shorter than it is, so they come before it.
static METHODS: LazyLock<Vec<Option<Method>>> = LazyLock::new(|| {
    let mut methods: Vec<Option<Method>> = Vec::new();
    for cards in 0..=LONGEST_RUN {
        for spare in 0..Column::COUNT {
            for (target_is_empty, empties_source) in [(false, false), (false, true), (true, false), (true, true)] {
                let carry = Carry { cards, spare, target_is_empty, empties_source };
                let method = |parked: usize| {
                    let moves = carry.parts(parked)?.iter().map(|part| part.moves_by(&methods)).sum::<Option<_>>()?;
                    Some(Method { parked, moves })
                };
                methods.push((1..cards).filter_map(method).min_by_key(|method| method.moves));
            }
        }
    }
    methods
});

impl Carry {
    /// `spare` counts the empty columns other than the target.
    pub fn new(cards: usize, spare: usize, target_is_empty: bool, empties_source: bool) -> Self {
        Self { cards, spare: spare.min(Column::COUNT - 1), target_is_empty, empties_source }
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
        self.moves_by(&METHODS)
    }

    fn moves_by(self, methods: &[Option<Method>]) -> Option<usize> {
        if self.cards == 1 { Some(1) } else { self.method(methods).map(|method| method.moves) }
    }

    fn method(self, methods: &[Option<Method>]) -> Option<Method> {
        if self.cards > LONGEST_RUN { None } else { methods[self.index()] }
    }

    fn index(self) -> usize {
        let room = self.cards * Column::COUNT + self.spare;
        4 * room + 2 * usize::from(self.target_is_empty) + usize::from(self.empties_source)
    }

    /// An empty target is spare until the rest lands on it, and an emptied source once the rest has left.
    fn parts(self, parked: usize) -> Option<[Self; 3]> {
        let others = self.spare.checked_sub(1)?;
        Some([
            Self::new(parked, others + usize::from(self.target_is_empty), true, false),
            Self { cards: self.cards - parked, spare: others, ..self },
            Self::new(parked, others + usize::from(self.empties_source), false, true),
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

    /// The fewest single moves that carry the last `count` cards of `from` to `to` by way of the empty columns.
    ///
    /// # Errors
    /// If the cards cannot go there, or the empty columns are too few.
    pub fn carry(&self, from: Column, to: Column, count: usize) -> Result<Vec<Action>, CarryError> {
        let fits = if self.column(to).is_empty() {
            (1..=self.run_length(from)).contains(&count)
        } else {
            self.joining_length(from, to) == Some(count)
        };
        if !fits {
            return Err(CarryError::Mismatch);
        }
        let mut lengths: Vec<usize> = Column::all().map(|column| self.column(column).len()).collect();
        let carry = carry_among(&lengths, from, to, count);
        let mut moves = Vec::new();
        if write_moves(&mut lengths, from, to, count, &mut moves).is_some() {
            return Ok(moves);
        }
        let needed = (carry.spare..Column::COUNT).find(|&spare| Carry { spare, ..carry }.moves().is_some());
        Err(CarryError::NoRoom { needed: needed.unwrap_or(Column::COUNT), spare: carry.spare })
    }
}

fn spare_columns(lengths: &[usize], to: Column) -> impl Iterator<Item = Column> {
    Column::all().filter(move |&column| column != to && lengths[column.index()] == 0)
}

fn carry_among(lengths: &[usize], from: Column, to: Column, count: usize) -> Carry {
    Carry::new(count, spare_columns(lengths, to).count(), lengths[to.index()] == 0, lengths[from.index()] == count)
}

fn write_moves(lengths: &mut [usize], from: Column, to: Column, count: usize, moves: &mut Vec<Action>) -> Option<()> {
    if count == 1 {
        lengths[from.index()] -= 1;
        lengths[to.index()] += 1;
        moves.push(Action::Move(Source::Column(from), Target::Column(to)));
        return Some(());
    }
    let parked = carry_among(lengths, from, to, count).method(&METHODS)?.parked;
    let park = spare_columns(lengths, to).next()?;
    write_moves(lengths, from, park, parked, moves)?;
    write_moves(lengths, from, to, count - parked, moves)?;
    write_moves(lengths, park, to, parked, moves)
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
                    if next[to].last().is_none_or(|&under| under + 1 == card) {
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
        for (cards, spare) in (1..=LONGEST_RUN).flat_map(|cards| (0..=4).map(move |spare| (cards, spare))) {
            for flags in [(false, false), (false, true), (true, false), (true, true)] {
                let carry = Carry::new(cards, spare, flags.0, flags.1);
                assert_eq!(carry.moves(), fewest_by_search(carry), "{carry:?}");
            }
        }
    }
}
