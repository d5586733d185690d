//! The coach's choice of a table to draw from: of the few that the network likes best, the best one draw ahead.

use std::ops::Range;

use super::network::{Output, sigmoid};
use super::turn::{MOVE_PRICE, Table, TurnSearch};
use crate::beam::STEP_WORK;
use crate::moves::Move;
use crate::state::State;

/// How many tables are expanded before each draw: at first, in all, and for each card that the draw may bring.
const QUICK_WIDTH: usize = 512;
const TURN_WIDTH: usize = 4096;
const LOOK_AHEAD_WIDTH: usize = 48;
/// No candidate is begun after so many tables have been looked at, which bounds the time for a hint.
const MOST_WORK: usize = 200_000;

const MOST_CANDIDATES: usize = 10;
/// Tables of one family differ little, so they would crowd out other ideas.
const MOST_OF_A_FAMILY: usize = 2;
/// How far a candidate may be below the best table, in logits.
const MARGIN: f32 = 1.2;
/// Outside these values more search has too little to gain.
const OPEN_VALUES: Range<f32> = 0.015..0.985;

/// The share of its chance that the coach gives up to save a move, in a game that is ranked by moves.
const THRIFT: f32 = 0.002;
const HIGHEST_MOVE_PRICE: f32 = 0.3;

/// In a game that is all but lost, what a card home, a card off the waste and an empty column count for, in chance.
const PLAIN_GAIN: f32 = 0.0005;

/// The table that the network values most after a quick search, which is all that a review can afford.
pub fn favourite(search: &mut TurnSearch, start: State) -> Table {
    let rules = search.layout().rules;
    let goal = Output::goal(rules);
    let thrift = if rules.is_scored() { 0.0 } else { THRIFT };
    // The surer the win, the less a logit is worth.
    let doubt = sigmoid(-search.begin(start, goal, TURN_WIDTH).logits[goal]);
    search.move_price = (MOVE_PRICE + thrift / doubt.max(f32::EPSILON)).min(HIGHEST_MOVE_PRICE);
    search.advance(goal, QUICK_WIDTH);
    search.best(goal)
}

/// A table, and the moves that lead to it.
pub struct Candidate {
    pub table: Table,
    pub moves: Vec<Move>,
}

pub struct Decision {
    /// What the coach expects is calibrated by this table's logits, so that a hint and a review agree.
    pub favourite: Table,
    /// None until the turn's search is over.
    candidates: Vec<Candidate>,
    /// Of the first candidates, one draw ahead.
    values: Vec<f32>,
    /// The search's work at which to look no further.
    deadline: usize,
}

impl Decision {
    /// For a table with a card in the stock. Each step must be given the same search.
    pub fn new(search: &mut TurnSearch, start: State) -> Self {
        let deadline = search.work + MOST_WORK;
        Self { favourite: favourite(search, start), candidates: Vec::new(), values: Vec::new(), deadline }
    }

    /// Does a few milliseconds of work, and in the end gives the best candidate. Of equals, the network's choice.
    pub fn step(&mut self, search: &mut TurnSearch) -> Option<&Candidate> {
        let (goal, pause) = (Output::goal(search.layout().rules), search.work + STEP_WORK);
        while search.work < pause {
            if self.candidates.is_empty() {
                self.search_on(search, goal);
            } else if self.candidates.len() > self.values.len().max(1) && search.work < self.deadline {
                self.values.push(value_ahead(search, &self.candidates[self.values.len()].table, goal));
            } else {
                let better = |best: usize, next: usize| if self.values[next] > self.values[best] { next } else { best };
                return self.candidates.get((0..self.values.len()).fold(0, better));
            }
        }
        None
    }

    /// In a game that is all but lost, the network's small preferences mean nothing, and a player would not believe
    /// in them. So these moves make plain progress where it costs next to nothing. Any other game has none.
    pub fn plain_moves(&self, search: &TurnSearch) -> Option<Vec<Move>> {
        let goal = Output::goal(search.layout().rules);
        let worth = |table: &Table| {
            let state = &table.state;
            let gains = f32::from(state.cards_home()) + f32::from(state.empty_columns());
            let waste = f32::from(u8::try_from(state.waste().count_ones()).unwrap_or(u8::MAX));
            sigmoid(search.value(table, goal)) + PLAIN_GAIN * (gains - waste - f32::from(table.cost) / 4.0)
        };
        let better = |best, table| if worth(table) > worth(best) { table } else { best };
        let is_lost = sigmoid(self.favourite.logits[goal]) < OPEN_VALUES.start;
        Some(search.line_to(search.tables().iter().filter(|_| is_lost).reduce(better)?))
    }

    fn search_on(&mut self, search: &mut TurnSearch, goal: Output) {
        let is_open = OPEN_VALUES.contains(&sigmoid(self.favourite.logits[goal]));
        if !is_open || search.advance(goal, QUICK_WIDTH) {
            let can_look_ahead = is_open && self.favourite.state.stock_size() > 1;
            let tables = if can_look_ahead { shortlist(search, goal) } else { vec![search.best(goal)] };
            self.candidates =
                tables.into_iter().map(|table| Candidate { table, moves: search.line_to(&table) }).collect();
        }
    }
}

/// The tables that are worth a look ahead, the best first.
fn shortlist(search: &TurnSearch, goal: Output) -> Vec<Table> {
    let value = |table: &Table| search.value(table, goal);
    let least = value(&search.best(goal)) - MARGIN;
    let mut near: Vec<&Table> = search.tables().iter().filter(|table| value(table) >= least).collect();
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
fn value_ahead(search: &mut TurnSearch, table: &Table, goal: Output) -> f32 {
    let price = search.move_price * f32::from(table.cost);
    let outcomes = search.after_each_draw(&table.state, goal, LOOK_AHEAD_WIDTH);
    let values = outcomes.iter().map(|(best, cards)| f32::from(*cards) * sigmoid(search.value(best, goal) - price));
    values.sum::<f32>() / f32::from(table.state.stock_size())
}
