//! Visits every state of the easier game, one draw at a time.
//!
//! States with the same talon form a *group*. Taking a card off the waste makes the talon's mask smaller, so groups are
//! opened from the largest mask down, and each has all its ways in by then.

use std::collections::BTreeMap;

use arrayvec::ArrayVec;

use super::cards::Cards;
use super::columns::{Columns, Depths};
use super::room::Room;
use crate::chunked_vec::ChunkedVec;
use crate::layout::{Layout, TALON, Talon};
use crate::packed_card::PackedCard;
use crate::state::State;

/// The cap on memory, in states of four bytes.
const MOST_STATES: usize = 5_000_000;
const DRAWS_A_DOUBLING: usize = 5;
const MOST_DOUBLINGS: usize = 6;
/// What a group takes beside its states, and what opening it costs, in states.
const GROUP_SIZE: usize = 16;
/// So many states take about as long as one of a beam search: to expand, and to offer a drawn card.
const EXPANDED_A_UNIT: usize = 2;
const OFFERED_A_UNIT: usize = 8;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Finding {
    Lost,
    /// The easier game can be won, which says nothing of the real one.
    Winnable,
    TooLarge,
}

#[derive(Default)]
struct Group {
    talon: u64,
    states: Vec<Depths>,
}

pub struct RelaxedSearch {
    talon: Talon,
    talon_cards: ArrayVec<Cards, TALON>,
    columns: Columns,
    room: Room,
    /// How many of the talon's places have been drawn.
    cursor: usize,
    /// Groups that have yet to be offered the card just drawn.
    drawn_from: ChunkedVec<Group>,
    /// The ways into groups that have yet to be opened, by talon.
    waiting: BTreeMap<u64, Vec<Depths>>,
    open: OpenGroup,
    /// Groups that are ready for the next draw.
    closed: ChunkedVec<Group>,
    /// The size of all groups but the open one.
    held: usize,
}

/// The group whose states are being expanded.
struct OpenGroup {
    talon: u64,
    cards: Cards,
    met: Vec<Depths>,
    /// A bit for each of them.
    is_met: Vec<u64>,
    /// How many of them have been expanded.
    done: usize,
    /// Those that have no safe move, and those that can take the waste's card.
    resting: Vec<Depths>,
    taking: Vec<Depths>,
}

impl OpenGroup {
    #[inline]
    fn meet(&mut self, depths: Depths) {
        let (word, bit) = (&mut self.is_met[depths.index() / 64], 1 << (depths.index() % 64));
        if *word & bit == 0 {
            *word |= bit;
            self.met.push(depths);
        }
    }
}

impl RelaxedSearch {
    /// For a position of Classic, the one game for which the proof is argued.
    pub fn new(layout: &Layout, start: &State) -> Self {
        let mut claimed = Cards::default();
        let talon_cards = layout.talon.iter().map(|&card| claimed.claim(card)).collect();
        let columns = Columns::new(layout, layout.columns(start), &mut claimed);
        let (cards, met, resting, taking) = Default::default();
        Self {
            talon: layout.talon.clone(),
            talon_cards,
            room: Room::new(start.heights.map(|[_, higher]| higher)),
            cursor: start.cursor.into(),
            drawn_from: ChunkedVec::default(),
            waiting: BTreeMap::from([(layout.levels(start.talon), vec![columns.start])]),
            open: OpenGroup { talon: 0, cards, met, is_met: vec![0; Depths::COUNT / 64], done: 0, resting, taking },
            closed: ChunkedVec::default(),
            held: 1 + GROUP_SIZE,
            columns,
        }
    }

    /// Goes on until it has a finding, or has done as much as `work` states of a beam search. What is left stays there.
    pub fn run(&mut self, work: &mut usize) -> Option<Finding> {
        while *work > 0 {
            if self.held + 3 * self.open.met.len() > self.most_states() {
                return Some(Finding::TooLarge);
            } else if self.open.done < self.open.met.len() {
                self.expand_some(work);
            } else if !self.open.met.is_empty() {
                if self.open.talon == 0 && self.open.met.contains(&Depths::default()) {
                    return Some(Finding::Winnable);
                }
                self.close_group();
            } else if let Some(group) = self.drawn_from.pop() {
                *work = work.saturating_sub((group.states.len() + GROUP_SIZE) / OFFERED_A_UNIT);
                self.offer_drawn_card(group);
            } else if let Some((talon, states)) = self.waiting.pop_last() {
                *work = work.saturating_sub((states.len() + GROUP_SIZE) / OFFERED_A_UNIT);
                self.held -= states.len() + GROUP_SIZE;
                (self.open.talon, self.open.cards) = (talon, self.cards_in(talon));
                for depths in states {
                    self.open.meet(depths);
                }
            } else if self.cursor < self.talon.len() {
                self.cursor += 1;
                self.drawn_from = std::mem::take(&mut self.closed);
            } else {
                return Some(Finding::Lost);
            }
        }
        None
    }

    /// The states multiply with the draws, so a search that is large early is given up early.
    fn most_states(&self) -> usize {
        MOST_STATES >> ((self.talon.len() - self.cursor) / DRAWS_A_DOUBLING).min(MOST_DOUBLINGS)
    }

    fn expand_some(&mut self, work: &mut usize) {
        let waste_top = self.waste_top(self.open.talon).map_or(0, |place| bit(self.talon[place]));
        let open = &mut self.open;
        let first = open.done;
        while open.done < open.met.len() && (open.done - first) / EXPANDED_A_UNIT < *work {
            let depths = open.met[open.done];
            open.done += 1;
            let movable = self.room.movable(open.cards, self.columns.fixed(depths));
            if let Some(dug) = self.columns.digs(depths, movable.safe).next() {
                open.meet(dug);
                continue;
            }
            if movable.from_waste & waste_top != 0 {
                open.taking.push(depths);
            }
            if movable.safe & waste_top == 0 {
                open.resting.push(depths.with_spare_column(movable.has_spare_column));
                self.columns.digs(depths, movable.from_column).for_each(|dug| open.meet(dug));
            }
        }
        *work -= ((open.done - first) / EXPANDED_A_UNIT).min(*work);
    }

    fn close_group(&mut self) {
        let open = &mut self.open;
        open.met.drain(..).for_each(|depths| open.is_met[depths.index() / 64] = 0);
        open.done = 0;
        let (talon, resting, taking) = (open.talon, open.resting.clone(), open.taking.clone());
        open.resting.clear();
        open.taking.clear();
        self.keep(Group { talon, states: resting });
        self.take_from_waste(Group { talon, states: taking });
    }

    /// Moves between columns could as well have come before the draw, so only the drawn card is tried.
    fn offer_drawn_card(&mut self, mut group: Group) {
        let (card, cards) = (self.talon[self.cursor - 1], self.cards_in(group.talon));
        let mut taking = Vec::new();
        self.held -= group.states.len() + GROUP_SIZE;
        group.states.retain(|&resting| {
            let depths = resting.with_spare_column(false);
            let suit = self.room.suit(card.suit(), cards, self.columns.fixed(depths));
            if resting != depths || suit.lands >> card.rank() & 1 == 1 {
                taking.push(depths);
            }
            suit.safe >> card.rank() & 1 == 0
        });
        self.take_from_waste(Group { talon: group.talon, states: taking });
        self.keep(group);
    }

    /// Keeps a group for the next draw, if there is to be one.
    fn keep(&mut self, mut group: Group) {
        if self.cursor < self.talon.len() && !group.states.is_empty() {
            group.states.shrink_to_fit();
            self.held += group.states.len() + GROUP_SIZE;
            self.closed.push(group);
        }
    }

    fn take_from_waste(&mut self, group: Group) {
        let Some(place) = self.waste_top(group.talon).filter(|_| !group.states.is_empty()) else { return };
        let ways_in = self.waiting.entry(group.talon ^ 1 << place).or_default();
        self.held += group.states.len() + if ways_in.is_empty() { GROUP_SIZE } else { 0 };
        ways_in.reserve_exact(group.states.len());
        ways_in.extend(group.states);
    }

    #[allow(clippy::cast_possible_truncation)]
    fn waste_top(&self, talon: u64) -> Option<usize> {
        (talon & !u64::MAX.unbounded_shl(self.cursor as u32)).checked_ilog2().map(|place| place as usize)
    }

    fn cards_in(&self, talon: u64) -> Cards {
        let places = std::iter::successors(Some(talon), |left| Some(left & left.wrapping_sub(1)));
        let cards = places.take_while(|&left| left != 0).map(|left| self.talon_cards[left.trailing_zeros() as usize]);
        cards.fold(Cards::default(), |all, card| all | card)
    }
}

fn bit(card: PackedCard) -> u64 {
    1 << card.bits()
}
