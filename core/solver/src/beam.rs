//! A beam search from a state to the end of the game.
//!
//! A game falls into *stages*: a new one begins at each draw or refresh and, once the last stock is empty, with each card
//! taken off the waste. Play never returns to an earlier stage, so only the present stage's states are kept.

use std::sync::LazyLock;

use hashbrown::{HashTable, hash_table::Entry};

use crate::chunked_vec::{ChunkedVec, Drain};
use crate::evaluator::Evaluator;
use crate::guide::Guide;
use crate::keys::Keys;
use crate::move_tree::{MoveId, MoveTree};
use crate::movegen::{MOST_MOVES, MoveSet, moves};
use crate::moves::Move;
use crate::queue::Queue;
use crate::state::State;

/// How many states one step of a search looks at: a few milliseconds' worth.
pub const STEP_WORK: usize = 20_000;

/// With [`MAX_STATES`] and [`MAX_TREE`], the cap on memory.
pub const MAX_WIDTH: usize = 1 << 18;
/// The most states that one stage holds, and half as many may wait for the next.
const MAX_STATES: usize = 1 << 19;
const MAX_TREE: usize = 1 << 21;
/// Expansions beyond the width, for a stage that has found no way on. The last stage needs them to clear the table.
const EXTRA_EXPANSIONS: usize = 100;

/// For a state with so many earlier relatives, the logarithm of its rank in the family.
pub static LOG_RANK: LazyLock<[f32; 256]> = LazyLock::new(|| {
    let mut rank = 0.0;
    [(); 256].map(|()| {
        rank += 1.0;
        libm::logf(rank)
    })
});

/// The settings of a beam search.
#[derive(Clone, Copy)]
pub struct BeamConfig {
    pub move_set: MoveSet,
    /// How many states to expand in each stage, the best first.
    pub width: usize,
    /// The value that a state loses for each move onto a column.
    pub move_price: f32,
    /// The n-th state of a family loses this times ln n, or one idea's variations would crowd out all other ideas.
    pub diversity_penalty: f32,
    /// Lines that cost this much are of no interest.
    pub cost_limit: Option<u16>,
    /// Whether to keep [`BeamSearch::best_scoring_line`].
    pub tracks_best_score: bool,
}

impl BeamConfig {
    /// For any win at all.
    pub const fn to_win(width: usize) -> Self {
        Self {
            move_set: MoveSet::Likely,
            width,
            move_price: 0.03,
            diversity_penalty: 0.7,
            cost_limit: None,
            tracks_best_score: false,
        }
    }
}

pub enum Outcome {
    Won(Vec<Move>),
    /// Every state was expanded, and none wins.
    Exhausted,
    /// No win turned up, but some states were passed over.
    CutShort,
}

#[derive(Clone, Copy)]
struct Node {
    state: State,
    /// The line up to the last move. Most nodes are never expanded, so that move is not in the tree yet.
    line: Option<MoveId>,
    last: Option<Move>,
    cost: u16,
}

pub struct BeamSearch {
    pub evaluator: Evaluator,
    guide: Option<Guide>,
    config: BeamConfig,
    nodes: ChunkedVec<Node>,
    /// Hashes and indices of `nodes`. States are compared in full, so a proof never rests on a hash.
    seen: HashTable<(u32, u32)>,
    open: Queue,
    /// How many states of each family this stage has met, by hash.
    families: Vec<u8>,
    /// Nodes that begin this stage and are not evaluated yet, the best first.
    entering: Drain<Node>,
    /// Nodes that begin the next stage.
    next_stage: ChunkedVec<Node>,
    expansions: usize,
    tree: MoveTree,
    tree_kept: usize,
    is_cut_short: bool,
    /// The state with the highest standing so far, and the line to it.
    best_scoring: (State, Vec<Move>),
    /// The highest value of any state with an empty stock, in this pass or an earlier one.
    best_endgame: Option<f32>,
}

impl BeamSearch {
    pub fn new(evaluator: Evaluator, start: State, config: BeamConfig) -> Self {
        let mut beam = Self {
            evaluator,
            guide: None,
            config,
            nodes: ChunkedVec::default(),
            seen: HashTable::new(),
            open: Queue::default(),
            families: Vec::new(),
            entering: Drain::default(),
            next_stage: ChunkedVec::default(),
            expansions: 0,
            tree: MoveTree::default(),
            tree_kept: 0,
            is_cut_short: false,
            best_scoring: (start, Vec::new()),
            best_endgame: None,
        };
        beam.restart(start, config);
        beam
    }

    /// Keeps the beam search near a known line, and has it look again at any state that it reaches more cheaply.
    pub fn guided_by(self, guide: Guide) -> Self {
        Self { guide: Some(guide), ..self }
    }

    pub fn config(&self) -> BeamConfig {
        self.config
    }

    /// Begins again, with the memory and the evaluator's cache so far.
    pub fn restart(&mut self, mut start: State, config: BeamConfig) {
        start.settle(&self.evaluator.layout);
        self.config = config;
        self.tree.clear();
        self.tree_kept = 0;
        self.next_stage.truncate(0);
        self.next_stage.push(Node { state: start, line: None, last: None, cost: 0 });
        self.is_cut_short = false;
        self.best_scoring = (start, Vec::new());
        self.begin_stage();
    }

    /// Goes on until there is an outcome, or about `work` states have been looked at. What is left stays in `work`.
    pub fn run(&mut self, work: &mut usize) -> Option<Outcome> {
        while *work > 0 {
            if let Some(line) = self.run_stage(work) {
                return Some(Outcome::Won(line));
            }
            if *work > 0 {
                self.is_cut_short |= !self.open.is_exhausted();
                if self.next_stage.is_empty() {
                    return Some(if self.is_cut_short { Outcome::CutShort } else { Outcome::Exhausted });
                }
                self.begin_stage();
            }
        }
        None
    }

    /// The line to the highest score that has been met, if the configuration asks for it.
    pub fn best_scoring_line(&self) -> Vec<Move> {
        self.best_scoring.1.clone()
    }

    pub fn best_endgame(&self) -> Option<f32> {
        self.best_endgame
    }

    /// The most promising state that the present stage can find, with no look at the next.
    #[cfg(feature = "tools")]
    pub fn best_of_stage(&mut self) -> Option<State> {
        self.run_stage(&mut { usize::MAX });
        let valued = self.nodes.iter_mut().map(|node| (self.evaluator.evaluate(&node.state), node.state));
        valued.max_by(|left, right| left.0.total_cmp(&right.0)).map(|(_, state)| state)
    }

    fn begin_stage(&mut self) {
        self.nodes.truncate(0);
        self.seen.clear();
        self.open.clear();
        self.families.clear();
        self.families.resize((self.config.width * 16).next_power_of_two(), 0);
        self.expansions = 0;
        if self.tree.len() > self.tree_kept * 3 / 2 + self.config.width + 4096 {
            self.tree
                .keep_only(&mut self.next_stage.iter_mut().filter_map(|node| node.line.as_mut()).collect::<Vec<_>>());
            self.tree_kept = self.tree.len();
        }
        self.entering = self.next_stage.drain();
    }

    /// Gives a winning line if this stage has one. The stage is over if it gives none and leaves some work.
    fn run_stage(&mut self, work: &mut usize) -> Option<Vec<Move>> {
        while *work > 0 {
            if let Some(node) = self.entering.next() {
                if node.state.is_won() {
                    return Some(line_to(&self.tree, &node));
                }
                self.admit(node);
                *work -= 1;
                continue;
            }
            let allowance = self.config.width + if self.next_stage.is_empty() { EXTRA_EXPANSIONS } else { 0 };
            if self.expansions >= allowance || self.is_full() {
                break;
            }
            let node = self.nodes[self.open.take_best(allowance - self.expansions)?];
            self.expansions += 1;
            if let Some(line) = self.expand(&node, work) {
                return Some(line);
            }
        }
        None
    }

    fn is_full(&self) -> bool {
        self.nodes.len().max(self.next_stage.len() * 2) + 2 * MOST_MOVES > MAX_STATES || self.tree.len() >= MAX_TREE
    }

    fn expand(&mut self, node: &Node, work: &mut usize) -> Option<Vec<Move>> {
        let parent = &node.state;
        let line = node.last.map_or(node.line, |last| Some(self.tree.extend(node.line, last)));
        let options = moves(&self.evaluator.layout, parent, self.config.move_set);
        *work = work.saturating_sub(options.len());
        for &chosen in &options {
            let cost = node.cost.saturating_add(chosen.cost(&self.evaluator.layout, parent));
            if self.config.cost_limit.is_some_and(|limit| cost >= limit) {
                self.is_cut_short = true;
                continue;
            }
            let child = Node { state: parent.after(&self.evaluator.layout, chosen), line, last: Some(chosen), cost };
            if child.state.is_won() {
                return Some(line_to(&self.tree, &child));
            }
            if begins_stage(parent, &child.state) {
                self.next_stage.push(child);
            } else {
                self.admit(child);
            }
        }
        None
    }

    /// Evaluates a node of this stage and queues it, unless its state has been met before or it is hopeless.
    #[allow(clippy::cast_possible_truncation)]
    fn admit(&mut self, node: Node) {
        let keys = Keys::of(&self.evaluator.layout, &node.state);
        let (hash, index) = (keys.whole, self.nodes.len() as u32);
        let widen = |hash: u32| u64::from(hash) << 32 | u64::from(hash);
        let is_same = |&(other_hash, other): &(u32, u32)| {
            other_hash == hash && self.nodes[other as usize].state.is_like(&node.state)
        };
        let entry = self.seen.entry(widen(hash), is_same, |entry| widen(entry.0));
        if let Entry::Occupied(met) = &entry
            && (self.guide.is_none() || node.cost >= self.nodes[met.get().1 as usize].cost)
        {
            return;
        }
        if self.config.tracks_best_score && node.state.standing() > self.best_scoring.0.standing() {
            self.best_scoring = (node.state, line_to(&self.tree, &node));
        }
        let pull = self.guide.as_ref().map_or(0.0, |guide| guide.pull(&keys));
        let value = self.evaluator.evaluate_keyed(&node.state, &keys) + pull;
        if node.state.stock() == 0 && self.best_endgame < Some(value) {
            self.best_endgame = Some(value);
        }
        let slot = keys.family as usize & (self.families.len() - 1);
        let relatives = &mut self.families[slot];
        let penalty = self.config.diversity_penalty * LOG_RANK[usize::from(*relatives)];
        let priority = value - self.config.move_price * f32::from(node.cost) - penalty;
        if self.open.offer(priority, index) {
            *relatives = relatives.saturating_add(1);
            entry.insert((hash, index));
            self.nodes.push(node);
        }
    }
}

fn line_to(tree: &MoveTree, node: &Node) -> Vec<Move> {
    let mut line = tree.line(node.line);
    line.extend(node.last);
    line
}

/// Whether a move from `parent` to `child` leaves the stage.
fn begins_stage(parent: &State, child: &State) -> bool {
    child.cursor != parent.cursor || (parent.stock() == 0 && parent.passes_left == 0 && child.talon != parent.talon)
}
