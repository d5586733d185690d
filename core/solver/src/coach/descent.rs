//! Finds, by bisection, the action that cost most in a stretch of play with no hidden card drawn.

use std::collections::BTreeMap;

use forty_thieves_rules::Game;

use super::confirmation::LEAST_LOSS;
use super::fall::Fall;
use super::moment::Moment;
use super::prospect::Prospect;
use super::sounding::{Sounder, Sounding};
use super::undo_fees::undo_fees;

pub struct Descent {
    ends: [usize; 2],
    /// By depth.
    soundings: BTreeMap<usize, Sounding>,
    undo_fees: BTreeMap<usize, u16>,
    asking: Option<(usize, Sounder)>,
}

impl Descent {
    pub fn new(first_depth: usize, last_depth: usize) -> Self {
        Self { ends: [first_depth, last_depth], soundings: BTreeMap::new(), undo_fees: BTreeMap::new(), asking: None }
    }

    /// For a turn that ends with a draw from `table`, which is worth `drawn` before its card is seen.
    pub fn to_draw(first_depth: usize, table: &Game, drawn: Prospect) -> Self {
        let mut descent = Self::new(first_depth, table.depth() + 1);
        descent.soundings.insert(table.depth() + 1, Sounding { prospect: drawn, line: Vec::new() });
        descent.undo_fees.insert(table.depth() + 1, undo_fees(table));
        descent
    }

    /// Does a few milliseconds of work, and says whether that was all.
    pub fn step(&mut self, game: &Game) -> bool {
        if let Some((depth, sounder)) = &mut self.asking {
            let Some(sounding) = sounder.step() else { return false };
            self.soundings.insert(*depth, sounding);
        }
        self.asking = self.next_depth().and_then(|depth| game.at(depth)).map(|then| {
            self.undo_fees.insert(then.depth(), undo_fees(&then));
            (then.depth(), Sounder::new(&then))
        });
        self.asking.is_none()
    }

    fn next_depth(&self) -> Option<usize> {
        self.ends.into_iter().find(|depth| !self.soundings.contains_key(depth)).or_else(|| {
            let [before, after] = self.steepest()?.map(|moment| moment.depth);
            (after - before > 1).then(|| before.midpoint(after))
        })
    }

    /// No point lies below a later one: the player's own line shows how to get there.
    pub fn graph(&self) -> Vec<Moment> {
        let mut graph: Vec<Moment> =
            self.soundings.iter().map(|(&depth, sounding)| Moment { depth, prospect: sounding.prospect }).collect();
        for later in (1..graph.len()).rev() {
            if graph[later - 1].prospect.value() < graph[later].prospect.value() {
                graph[later - 1].prospect = graph[later].prospect;
            }
        }
        graph
    }

    /// There is none if no one action costs enough to be a mistake.
    pub fn fall(&self, game: &Game) -> Option<Fall> {
        let [before, after] = self.steepest()?;
        let played = [&[game.line()[before.depth]], &self.soundings[&after.depth].line[..]].concat();
        Some(Fall { depth: before.depth, prospects: [before.prospect, after.prospect], played })
    }

    /// The neighbours in the graph between which the moves cost most, the second with its later undo fees refunded.
    fn steepest(&self) -> Option<[Moment; 2]> {
        let graph = self.graph();
        let neighbours = graph.windows(2).map(|pair| {
            let [before, after] = [pair[0], pair[1]].map(|moment| self.undo_fees[&moment.depth]);
            [pair[0], Moment { prospect: pair[1].prospect.refunded(after - before), ..pair[1] }]
        });
        let cost = |[before, after]: &[Moment; 2]| before.prospect.value() - after.prospect.value();
        neighbours.filter(|pair| cost(pair) >= LEAST_LOSS).max_by(|left, right| cost(left).total_cmp(&cost(right)))
    }
}
