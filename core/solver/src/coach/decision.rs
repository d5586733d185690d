//! The coach's choice of a table to draw from: of the few that the network likes best, the best one draw ahead.

use std::ops::Range;

use super::network::{Output, sigmoid};
use super::turn::{MOVE_PRICE, Table, TurnSearch};
use crate::moves::Move;
use crate::state::State;

/// How many tables are expanded before each draw, and for each card that the draw may bring.
const TURN_WIDTH: usize = 512;
const LOOK_AHEAD_WIDTH: usize = 32;

const MOST_CANDIDATES: usize = 5;
/// Tables of one family differ little, so they would crowd out other ideas.
const MOST_OF_A_FAMILY: usize = 2;
/// How far a candidate may be below the best table, in logits.
const MARGIN: f32 = 0.6;
/// Outside these values a look ahead has too little to gain.
const OPEN_VALUES: Range<f32> = 0.01..0.99;

/// The share of its chance that the coach gives up to save a move, in a game that is ranked by moves.
const THRIFT: f32 = 0.002;
const HIGHEST_MOVE_PRICE: f32 = 0.3;

/// Searches the tables that card moves can reach, and gives the one that the network values most.
pub fn search_turn(search: &mut TurnSearch, start: State) -> Table {
    let rules = search.layout().rules;
    let goal = Output::goal(rules);
    let thrift = if rules.is_scored() { 0.0 } else { THRIFT };
    // The surer the win, the less a logit is worth.
    let doubt = sigmoid(-search.run(start, goal, 0).logits[goal]);
    search.move_price = (MOVE_PRICE + thrift / doubt).min(HIGHEST_MOVE_PRICE);
    search.run(start, goal, TURN_WIDTH)
}

/// A table, and the moves that lead to it.
pub struct Candidate {
    pub table: Table,
    pub moves: Vec<Move>,
}

pub struct Decision {
    /// The table that the network values most. What the coach expects is calibrated by its logits.
    pub favourite: Table,
    candidates: Vec<Candidate>,
    /// Of the first candidates, one draw ahead.
    values: Vec<f32>,
}

impl Decision {
    /// For a table with a card in the stock. Each step must be given the same search.
    pub fn new(search: &mut TurnSearch, start: State) -> Self {
        let goal = Output::goal(search.layout().rules);
        let favourite = search_turn(search, start);
        let is_open = start.stock_size() > 1 && OPEN_VALUES.contains(&sigmoid(favourite.logits[goal]));
        let tables = if is_open { shortlist(search, &favourite, goal) } else { vec![favourite] };
        let candidates = tables.into_iter().map(|table| Candidate { table, moves: search.line_to(&table) }).collect();
        Self { favourite, candidates, values: Vec::new() }
    }

    /// Looks ahead from one more candidate, and in the end gives the best. Of equals, the network's choice.
    pub fn step(&mut self, search: &mut TurnSearch) -> Option<&Candidate> {
        if let Some(next) = self.candidates.get(self.values.len()).filter(|_| self.candidates.len() > 1) {
            self.values.push(value_ahead(search, &next.table));
            return None;
        }
        let better = |best: usize, index: usize| if self.values[index] > self.values[best] { index } else { best };
        self.candidates.get((0..self.values.len()).fold(0, better))
    }
}

/// The tables that are worth a look ahead, the best first.
fn shortlist(search: &TurnSearch, favourite: &Table, goal: Output) -> Vec<Table> {
    let value = |table: &Table| search.value(table, goal);
    let mut near: Vec<&Table> =
        search.tables().iter().filter(|table| value(favourite) - value(table) <= MARGIN).collect();
    near.sort_by(|left, right| value(right).total_cmp(&value(left)));
    let mut list: Vec<Table> = Vec::new();
    for table in near {
        let family = list.iter().filter(|other| other.family == table.family);
        if family.clone().count() < MOST_OF_A_FAMILY && family.clone().all(|other| !other.state.is_like(&table.state)) {
            list.push(*table);
        }
        if list.len() == MOST_CANDIDATES {
            break;
        }
    }
    list
}

/// The mean, over the cards that the draw may bring, of the best that could be done next, less both turns' moves.
fn value_ahead(search: &mut TurnSearch, table: &Table) -> f32 {
    let goal = Output::goal(search.layout().rules);
    let price = search.move_price * f32::from(table.cost);
    let outcomes = search.after_each_draw(&table.state, goal, LOOK_AHEAD_WIDTH);
    let values = outcomes.iter().map(|(best, cards)| f32::from(*cards) * sigmoid(search.value(best, goal) - price));
    values.sum::<f32>() / f32::from(table.state.stock_size())
}
