//! Sets drills from the mistakes of simulated games.

use std::collections::BTreeMap;

use forty_thieves_rules::{Action, Deal, DealNumber, Game, RuleSet};
use rand::{RngExt, SeedableRng, rngs::Xoshiro256PlusPlus};

use crate::coach::choice::Choice;
use crate::coach::drill::book;
use crate::coach::plain::plain_moves;
use crate::coach::{Attempt, Drill, Mark, Mistake, Review, TurningPoint, has_hidden_cards};

/// Clear of the catalogue, the daily lists and the puzzles.
const FIRST_DEAL: u128 = 9_000_001;
/// More games than drills are played, so that the rarer kinds of mistake turn up.
const GAMES_A_DRILL: usize = 10;
/// A forgiving game has few mistakes that matter, and gets up to this many times as long.
const MOST_ROUNDS: usize = 3;
/// The share of its turns in which the player draws at once, and of the rest that it takes plainly. In the others it
/// follows the network.
const HASTY_TURNS: f64 = 0.08;
const PLAIN_TURNS: f64 = 0.4;
const LEAST_LOSS: f32 = 0.08;
const MOST_STEPS: usize = 3;
const MOST_ACTIONS: usize = 12;

/// The text of `data/drills.txt`, with up to `count` drills for each rule set. `tick` is called for each game, with
/// how many there are in all.
pub fn drills_file(count: usize, mut tick: impl FnMut(usize)) -> String {
    let games = count * GAMES_A_DRILL;
    let of_rules = |rules| {
        let mut by_kind: BTreeMap<Mistake, Vec<(f32, Drill)>> = BTreeMap::new();
        for (seed, number) in (0..).zip((FIRST_DEAL..).filter_map(DealNumber::new).take(games * MOST_ROUNDS)) {
            if seed < games {
                tick(games * RuleSet::ALL.len());
            } else if by_kind.values().flatten().count() >= count {
                break;
            }
            let game = played(Game::new(rules, Deal::numbered(number)), seed as u64);
            let points = Review::new(&game).finish().turning_points;
            let drills = points.iter().filter_map(|point| Some((point.loss(), drill(&game, point)?)));
            // A deal gives one drill, of the kind that there are fewest of.
            if let Some(found) = drills.min_by_key(|(_, drill)| by_kind.get(&drill.mistake).map_or(0, Vec::len)) {
                by_kind.entry(found.1.mistake).or_default().push(found);
            }
        }
        in_turn(by_kind).take(count)
    };
    book::write(&RuleSet::ALL.into_iter().flat_map(of_rules).collect::<Vec<_>>())
}

/// Up to the last hidden card, since endgames are the puzzles' business.
fn played(mut game: Game, seed: u64) -> Game {
    let mut random = Xoshiro256PlusPlus::seed_from_u64(seed);
    while has_hidden_cards(&game) {
        let line = if random.random_bool(HASTY_TURNS) {
            vec![Action::Draw]
        } else if random.random_bool(PLAIN_TURNS) {
            [plain_moves(&game).0, vec![Action::Draw]].concat()
        } else {
            Choice::best(&game).1
        };
        line.into_iter().try_for_each(|action| game.play(action)).expect("the line is legal");
    }
    game
}

/// There is none unless the gain is clear, the plan is short and has a move, and the judge marks each line as it should.
fn drill(game: &Game, point: &TurningPoint) -> Option<Drill> {
    let drill = Drill::of(game, point).filter(|drill| has_hidden_cards(&drill.start))?;
    let is_short = point.idea.as_ref()?.steps.len() <= MOST_STEPS && point.better.len() <= MOST_ACTIONS;
    let mark = |line: &[Action]| Attempt::new(&drill.start, drill.played, line).finish().mark;
    let is_clear = point.loss() >= LEAST_LOSS && point.reason.is_some();
    let is_fair =
        || mark(&point.better) == Mark::Found && mark(&[drill.played]) == Mark::Missed && mark(&[]) < Mark::Found;
    (is_clear && is_short && is_fair()).then_some(drill)
}

/// The costliest of each kind, then the second of each, and so on.
fn in_turn(by_kind: BTreeMap<Mistake, Vec<(f32, Drill)>>) -> impl Iterator<Item = Drill> {
    let ranked = by_kind.into_values().flat_map(|mut drills| {
        drills.sort_by(|left, right| right.0.total_cmp(&left.0));
        drills.into_iter().enumerate()
    });
    let mut ranked: Vec<_> = ranked.collect();
    ranked.sort_by_key(|&(rank, _)| rank);
    ranked.into_iter().map(|(_, (_, drill))| drill)
}
