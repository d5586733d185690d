//! What happened in a game that is not won, and has no turning point.

use forty_thieves_rules::{Action, Card, Game, Source};

use super::choice::has_hidden_cards;
use super::deal_rating::DealRating;
use super::moment::Moment;
use super::plan::board::{Board, Piece};
use super::prospect::Prospect;
use crate::search::{Search, Verdict};

/// A game with this chance or more was still open, and a poor deal that never reached it was never in the running.
const FAIR_CHANCE: f32 = 0.15;
/// A fall is put down to so many draws in a row at most.
const MOST_DRAWS: usize = 8;
/// The fewest draws that have this share of the largest fall are named.
const MOST_OF_THE_FALL: f32 = 0.8;
/// A card was soon needed if no more than this many had to go home first.
const SHORT_WAIT: usize = 1;

/// Why a game is not won, where no one action is to blame.
#[derive(Clone, Copy, Debug, PartialEq)]
#[allow(missing_docs, reason = "each variant explains its fields")]
pub enum Loss {
    /// The game stops with a chance of 15% or more, or with at least half of the best that it ever had: `left`.
    StillOpen { left: Prospect },
    /// The player's choices lost `cost` of the value in all, which is at least half of the best that it ever had.
    SmallSlips { cost: f32 },
    /// The deal was poor, and its chance never reached 15%. The most that it had was `best`.
    PoorDeal { best: Prospect },
    /// The value fell most over `draws` draws, from one point of the graph to another. They turned up `buried`,
    /// which the foundations wanted next or next but one, and it lay covered in the waste to the end. No twin stood in.
    /// It `is_unproved` if the chance at `to` is 0 only because the coach's search found no win.
    Draws { from: Moment, to: Moment, draws: usize, buried: Option<Card>, is_unproved: bool },
}

impl Loss {
    /// `cost` is the value that the player's choices lost.
    pub(super) fn of(game: &Game, graph: &[Moment], deal: DealRating, cost: f32) -> Option<Self> {
        let left = graph.last().filter(|_| !game.position().is_won())?.prospect;
        let most =
            |by: fn(Prospect) -> f32| graph.iter().map(|it| it.prospect).max_by(|a, b| by(*a).total_cmp(&by(*b)));
        let best = most(|prospect| prospect.chance)?;
        if left.chance >= FAIR_CHANCE.min(best.chance / 2.0) {
            Some(Self::StillOpen { left })
        } else if cost >= most(Prospect::value)?.value() / 2.0 {
            Some(Self::SmallSlips { cost })
        } else if deal == DealRating::Poor && best.chance < FAIR_CHANCE {
            Some(Self::PoorDeal { best })
        } else {
            Some(worst_draws(game, graph).unwrap_or(Self::SmallSlips { cost }))
        }
    }
}

/// The graph's points on either side of each draw of a hidden card.
fn draws<'graph>(game: &Game, graph: &'graph [Moment]) -> Vec<&'graph [Moment]> {
    let is_draw = |pair: &&[Moment]| pair[1].depth == pair[0].depth + 1 && game.line()[pair[0].depth] == Action::Draw;
    let was_hidden = |pair: &&[Moment]| game.at(pair[0].depth).as_ref().is_some_and(has_hidden_cards);
    graph.windows(2).filter(is_draw).filter(was_hidden).collect()
}

fn worst_draws(game: &Game, graph: &[Moment]) -> Option<Loss> {
    let draws = draws(game, graph);
    let fall =
        |run: &[&[Moment]]| run.iter().map(|pair| pair[0].prospect.value() - pair[1].prospect.value()).sum::<f32>();
    let worst = |count| draws.windows(count).max_by(|left, right| fall(left).total_cmp(&fall(right)));
    let runs: Vec<&[&[Moment]]> = (1..=MOST_DRAWS).filter_map(worst).collect();
    let largest = runs.iter().map(|run| fall(run)).reduce(f32::max).filter(|&largest| largest > 0.0)?;
    let run = runs.into_iter().find(|run| fall(run) >= MOST_OF_THE_FALL * largest)?;
    let (from, to) = (run[0][0], run[run.len() - 1][1]);
    let is_unproved = to.prospect.value() == 0.0 && !game.rules().is_scored() && !is_proved_lost(&game.at(to.depth)?);
    Some(Loss::Draws { from, to, draws: run.len(), buried: buried(game, from.depth, to.depth), is_unproved })
}

fn is_proved_lost(game: &Game) -> bool {
    !has_hidden_cards(game) && Search::new(game).step() == Some(Verdict::Impossible)
}

fn buried(game: &Game, from: usize, to: usize) -> Option<Card> {
    let mut board = Board::of(game.at(from)?.position());
    let earlier = board.pile(Source::Waste).to_vec();
    board = board.after(&game.line()[from..to]);
    let end = board.after(&game.line()[to..]);

    let drawn = board.pile(Source::Waste).iter().filter(|piece| !earlier.contains(piece));
    let stayed = drawn.filter(|&&piece| end.pile(Source::Waste).contains(&piece) && end.cover(piece) > Some(0));
    let was_missed = |piece: &&Piece| {
        let is_twin_home = matches!(end.find(piece.twin()), Some((Source::Foundation(_), _)));
        board.wait(piece.card) <= SHORT_WAIT && !is_twin_home
    };
    stayed.filter(was_missed).map(|piece| piece.card).min_by_key(|card| card.rank)
}
