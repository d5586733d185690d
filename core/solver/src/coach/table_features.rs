//! What the network is told about the table as a whole. Nothing here depends on the order of the stock.

use arrayvec::ArrayVec;
use forty_thieves_rules::Column;

use super::block::Block;
use super::suit_features::{MOBILITIES, PARENT_CLASSES, SuitSummary};
use crate::layout::Layout;
use crate::packed_card::{PackedCard, SUITS};
use crate::state::State;

/// Quarters of the stock.
const PHASES: usize = 4;

const STOCK_SIZE: Block<1> = Block::new(0, [33]);
const WASTE_SIZE: Block<1> = Block::new(STOCK_SIZE.end(), [24]);
/// In twenties. It decides whether a refresh can be paid for.
const SCORE: Block<1> = Block::new(WASTE_SIZE.end(), [20]);
/// Empty columns, and other columns with nothing buried.
const ROOM: Block<2> = Block::new(SCORE.end(), [5, 11]);
const EMPTY_COLUMNS: Block<2> = Block::new(ROOM.end(), [PHASES, 5]);
const CROWD: Block<2> = Block::new(EMPTY_COLUMNS.end(), [PHASES, 16]);
const WASTE_CROWD: Block<2> = Block::new(CROWD.end(), [PHASES, 10]);
/// For how many waste cards, in twos, the crowd is six or more.
const OVERCROWDING: Block<1> = Block::new(WASTE_CROWD.end(), [16]);
/// The sixteenths of the stock that could be played if drawn, and whether a column is empty.
const PLAYABLE: Block<2> = Block::new(OVERCROWDING.end(), [12, 2]);
/// The mobility of each of the top waste cards.
const WASTE_TOP: Block<2> = Block::new(PLAYABLE.end(), [WASTE_CARDS, MOBILITIES]);
/// For each column, the mobility of its top run's base, and that of the base under it.
const UNCOVERING: Block<2> = Block::new(WASTE_TOP.end(), [MOBILITIES, MOBILITIES]);
/// For each column: its runs beyond one, the furthest that a base is from home, and the bases that are hard to move.
const CLEARING: Block<3> = Block::new(UNCOVERING.end(), [4, 5, 5]);
pub const TABLE_INPUTS: usize = CLEARING.end();

const WASTE_CARDS: usize = 4;

/// The inputs that are on, some more than once: two for each column, and thirteen more.
pub type TableInputs = ArrayVec<u16, { 2 * Column::MOST + 13 }>;

#[inline]
pub fn table_features(layout: &Layout, state: &State, suits: [&SuitSummary; SUITS]) -> TableInputs {
    let mut inputs = TableInputs::new();
    let mut on = |input| inputs.push(input);
    let mobility = |card: PackedCard| usize::from(suits[card.suit()].mobility[usize::from(card.rank())]);
    let mut cleared = 0;
    for &stack in layout.columns(state).iter().filter(|stack| !stack.is_empty()) {
        let (mut runs, mut furthest, mut stuck, mut above) = (0, 0, 0, 0);
        for run in layout.runs(stack) {
            let base = mobility(run.top().raised(run.length() - 1));
            let (distance, parent) = (base / PARENT_CLASSES, base % PARENT_CLASSES);
            if runs == 1 {
                on(UNCOVERING.at([above, base]));
            }
            above = base;
            runs += 1;
            furthest = furthest.max(distance);
            stuck += usize::from(distance > 1 && parent > 0);
        }
        on(CLEARING.at([runs - 1, furthest, stuck]));
        cleared += usize::from(runs == 1);
    }

    let waste = state.waste();
    let mut left = waste;
    for depth in 0..WASTE_CARDS {
        let Some(place) = left.checked_ilog2() else { break };
        left ^= 1 << place;
        on(WASTE_TOP.at([depth, mobility(layout.talon[place as usize])]));
    }

    let [a, b, c, d] = suits;
    let crowd = a.crowd + b.crowd + c.crowd + d.crowd;
    let waste_crowd = a.waste_crowd + b.waste_crowd + c.waste_crowd + d.waste_crowd;
    let playable = usize::from(a.playable_draws + b.playable_draws + c.playable_draws + d.playable_draws);
    let (stock, empty) = (state.stock().count_ones() as usize, usize::from(state.empty_columns()));
    let (phase, levels) = (stock / 16, layout.levels(waste));
    on(STOCK_SIZE.at([stock / 2]));
    on(WASTE_SIZE.at([(waste.count_ones() as usize).div_ceil(2)]));
    on(SCORE.at([usize::from(state.score()) / 20]));
    on(ROOM.at([empty, cleared]));
    on(EMPTY_COLUMNS.at([phase, empty]));
    on(CROWD.at([phase, crowd.peak(levels)]));
    on(WASTE_CROWD.at([phase, waste_crowd.peak(levels)]));
    on(OVERCROWDING.at([((crowd.six_or_more() & levels).count_ones() as usize).div_ceil(2)]));
    on(PLAYABLE.at([16 * playable / stock.max(1), empty]));
    inputs
}
