//! The choice of a table to draw from: a best-first search of those that card moves can reach.

use hashbrown::{HashTable, hash_table::Entry};

use super::network::{Network, Output, Outputs};
use super::predictor::Predictor;
use crate::beam::LOG_RANK;
use crate::keys::Keys;
use crate::layout::Layout;
use crate::movegen::{MoveSet, moves};
use crate::moves::Move;
use crate::queue::Queue;
use crate::state::State;

/// The logit that a table loses for each move onto a column, at least, so that the coach does not fiddle.
pub const MOVE_PRICE: f32 = 0.003;
/// The n-th table of a family waits as if it had lost this times ln n, as in the beam search.
const DIVERSITY_PENALTY: f32 = 0.1;
const FAMILIES: usize = 1024;

/// A table that the search has reached.
#[derive(Clone, Copy)]
pub struct Table {
    pub state: State,
    pub logits: Outputs,
    /// The index of the table that it came from, and the move.
    origin: Option<(u32, Move)>,
    /// How many moves onto columns it takes to get there.
    pub cost: u16,
    /// As in [`Keys`].
    pub family: u32,
}

pub struct TurnSearch<'net> {
    /// The logit that a table loses for each move onto a column.
    pub move_price: f32,
    /// How many tables all its searches have looked at.
    pub work: usize,
    predictor: Predictor<'net>,
    tables: Vec<Table>,
    /// Hashes and indices of `tables`.
    seen: HashTable<(u32, u32)>,
    open: Queue,
    expansions_left: usize,
    /// How many tables of each family have been met, by hash.
    families: [u8; FAMILIES],
}

impl<'net> TurnSearch<'net> {
    pub fn new(network: &'net Network, layout: Layout) -> Self {
        Self {
            move_price: MOVE_PRICE,
            predictor: Predictor::new(network, layout),
            tables: Vec::new(),
            seen: HashTable::new(),
            open: Queue::default(),
            expansions_left: 0,
            work: 0,
            families: [0; FAMILIES],
        }
    }

    pub fn layout(&self) -> &Layout {
        self.predictor.layout()
    }

    pub fn set_layout(&mut self, layout: Layout) {
        self.predictor.set_layout(layout);
    }

    /// Expands up to `width` tables, and gives the best one met. The stock must not be empty.
    pub fn run(&mut self, start: State, goal: Output, width: usize) -> Table {
        self.begin(start, goal, width);
        self.advance(goal, width);
        self.best(goal)
    }

    /// Starts a search that may expand `width` tables, and gives the first.
    pub fn begin(&mut self, mut start: State, goal: Output, width: usize) -> Table {
        self.expansions_left = width;
        self.tables.clear();
        self.seen.clear();
        self.open.clear();
        self.families.fill(0);
        start.just_drew = false;
        start.settle(self.layout());
        self.admit(start, None, 0, goal);
        self.tables[0]
    }

    /// Expands up to `count` more tables, and says whether the search is over.
    pub fn advance(&mut self, goal: Output, count: usize) -> bool {
        for _ in 0..count.min(self.expansions_left) {
            let Some(index) = self.open.take_best(self.expansions_left) else { return true };
            self.expansions_left -= 1;
            self.expand(index, goal);
        }
        self.expansions_left == 0
    }

    /// The best table after each card that a draw from `table` may bring, and how many of the stock's cards are that
    /// one. The stock must have two or more.
    pub fn after_each_draw(&mut self, table: &State, goal: Output, width: usize) -> Vec<(Table, u8)> {
        let talon = &self.layout().talon;
        let mut stock: Vec<(u8, usize)> = (table.cursor.into()..talon.len()).map(|at| (talon[at].bits(), at)).collect();
        stock.sort_unstable();
        let outcomes = stock.chunk_by(|one, twin| one.0 == twin.0).map(|twins| {
            self.predictor.swap_next(table, twins[0].1);
            let best = self.run(table.after(self.layout(), Move::Draw), goal, width);
            self.predictor.swap_next(table, twins[0].1);
            (best, 1 + u8::from(twins.len() > 1))
        });
        outcomes.collect()
    }

    /// A table's logit, less the price of the moves that lead to it.
    pub fn value(&self, table: &Table, goal: Output) -> f32 {
        table.logits[goal] - self.move_price * f32::from(table.cost)
    }

    /// The tables that the last search met.
    pub fn tables(&self) -> &[Table] {
        &self.tables
    }

    /// The best of them for `goal`. Of equals, the first met.
    pub fn best(&self, goal: Output) -> Table {
        let better = |best, table| if self.value(table, goal) > self.value(best, goal) { table } else { best };
        *self.tables.iter().fold(&self.tables[0], better)
    }

    /// The moves that lead to one of them, safe ones apart.
    pub fn line_to(&self, table: &Table) -> Vec<Move> {
        let origins = std::iter::successors(table.origin, |&(parent, _)| self.tables[parent as usize].origin);
        let mut line: Vec<Move> = origins.map(|(_, chosen)| chosen).collect();
        line.reverse();
        line
    }

    #[allow(clippy::cast_possible_truncation)]
    fn expand(&mut self, index: usize, goal: Output) {
        let Table { state, cost, .. } = self.tables[index];
        for chosen in moves(self.layout(), &state, MoveSet::Likely) {
            if chosen != Move::Draw {
                let next = state.after(self.layout(), chosen);
                self.admit(next, Some((index as u32, chosen)), cost + chosen.cost(self.layout(), &state), goal);
            }
        }
    }

    #[allow(clippy::cast_possible_truncation)]
    fn admit(&mut self, state: State, origin: Option<(u32, Move)>, cost: u16, goal: Output) {
        self.work += 1;
        let keys = Keys::blind(self.layout(), &state);
        let widen = |hash: u32| u64::from(hash) << 32 | u64::from(hash);
        let is_same =
            |&(hash, other): &(u32, u32)| hash == keys.whole && self.tables[other as usize].state.is_like(&state);
        let entry = self.seen.entry(widen(keys.whole), is_same, |entry| widen(entry.0));
        let logits = match &entry {
            Entry::Vacant(_) => self.predictor.logits(&state, &keys),
            Entry::Occupied(met) => match &self.tables[met.get().1 as usize] {
                dearer if dearer.cost > cost => dearer.logits,
                _ => return,
            },
        };
        let index = self.tables.len() as u32;
        entry.insert((keys.whole, index));
        let table = Table { state, logits, origin, cost, family: keys.family };
        let value = self.value(&table, goal);
        let relatives = &mut self.families[keys.family as usize % FAMILIES];
        self.open.offer(value - DIVERSITY_PENALTY * LOG_RANK[usize::from(*relatives)], index);
        *relatives = relatives.saturating_add(1);
        self.tables.push(table);
    }
}

#[cfg(test)]
mod tests {
    use forty_thieves_rules::{Action, Game, RuleSet};

    use super::*;
    use crate::coach::model::Model;
    use crate::pack::pack;

    #[test]
    fn the_cache_that_a_look_ahead_keeps_changes_no_value() {
        for rules in RuleSet::ALL {
            let mut game = Game::new(rules, "8".parse().unwrap());
            (0..30).for_each(|_| game.play(Action::Draw).unwrap());
            let ((layout, start), network, goal) = (pack(&game), &Model::of(rules).network, Output::goal(rules));
            let mut search = TurnSearch::new(network, layout.clone());
            let table = search.run(start, goal, 8).state;
            let kept = search.after_each_draw(&table, goal, 8);

            let mut places: Vec<usize> = (table.cursor.into()..layout.talon.len()).collect();
            places.sort_by_key(|&place| layout.talon[place].bits());
            let fresh = places.into_iter().map(|place| {
                let (mut layout, mut talon) = (layout.clone(), layout.talon.clone());
                talon[table.cursor.into()..=place].rotate_right(1);
                layout.set_talon(talon);
                let drawn = table.after(&layout, Move::Draw);
                TurnSearch::new(network, layout).run(drawn, goal, 8).logits
            });
            assert!(kept.iter().flat_map(|(best, cards)| vec![best.logits; (*cards).into()]).eq(fresh), "{rules}");
        }
    }
}
