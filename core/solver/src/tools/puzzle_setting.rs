//! Sets the puzzles. Effort is counted in steps, so any machine agrees.

use forty_thieves_rules::{Action, Deal, Game};

use super::deals::numbered_game;
use super::effort::{MOST_EFFORT, effort};

use super::selection::shorten;
use crate::greedy;
use crate::puzzle_book::{self, Entry};
use crate::puzzles::Level;
use crate::search::{Search, Verdict};

/// Beyond the catalogue and the daily list.
const FIRST_PUZZLE_DEAL: u32 = 2_000_001;
/// A winning line leaves little to do after its last draw, so it is left with so many cards in the stock, and those
/// are drawn with no move between them.
const HASTY_DRAWS: [usize; 6] = [4, 8, 12, 16, 20, 26];
const MOST_CARDS_FOR_BEGINNERS: usize = 34;
const SEARCH_STEPS: usize = 2;
const SHORTENING_STEPS: usize = 16;

/// The file of `count` puzzles of each level, and `on_puzzle` is called for each. There is none if that is too many.
pub fn puzzles_file(count: usize, on_puzzle: impl Fn()) -> Option<Vec<u8>> {
    let mut entries: Vec<Entry> = Vec::new();
    let mut deals = FIRST_PUZZLE_DEAL..;
    while entries.len() < count * Level::ALL.len() {
        let (deal, game) = numbered_game(deals.next()?);
        let has_room = |level| entries.iter().filter(|entry| Level::of(entry.effort) == level).count() < count;
        let wants_large = Level::ALL[1..].iter().any(|&level| has_room(level));
        let candidates = candidates(game).filter(|(start, _)| wants_large || is_small(start));
        let measured = candidates.map(|(start, line)| (effort(&start), start, line));
        let fitting = measured.filter(|(effort, start, _)| {
            let level = Level::of(*effort);
            *effort < MOST_EFFORT && has_room(level) && (level != Level::Beginner || is_small(start))
        });
        // The easiest and the hardest are the rarest.
        let rarest = fitting.max_by_key(|&(effort, ..)| (Level::of(effort) == Level::Beginner, effort));
        if let Some((effort, start, line)) = rarest {
            let solution = shorten(&start, line, SHORTENING_STEPS);
            entries.push(Entry { deal, setup: start.line().to_vec(), solution, effort });
            on_puzzle();
        }
    }
    entries.sort_by_key(|entry| (entry.effort, entry.solution.len()));
    puzzle_book::write(&entries)
}

fn is_small(game: &Game) -> bool {
    Deal::SIZE - game.position().cards_home() <= MOST_CARDS_FOR_BEGINNERS
}

/// Positions of a deal that would do as puzzles, each with a winning line.
fn candidates(game: Game) -> impl Iterator<Item = (Game, Vec<Action>)> {
    let endgames = won(game).into_iter().flat_map(|whole| {
        HASTY_DRAWS.into_iter().map_while(move |draws| {
            let mut positions = (0..whole.depth()).filter_map(|depth| whole.at(depth));
            let start =
                played(positions.find(|game| game.position().stock().len() == draws)?, &vec![Action::Draw; draws])?;
            Some((start.depth(), won(start)?))
        })
    });
    endgames.flat_map(|(first_depth, end)| {
        let mut starts = (first_depth..end.depth()).filter_map(|depth| end.at(depth)).filter(is_puzzling);
        let ends = [starts.next_back(), starts.next()].into_iter().flatten();
        ends.map(|start| (start.clone(), end.line()[start.depth()..].to_vec())).collect::<Vec<_>>()
    })
}

/// It has no safe move, which an app might play unasked, and takes more than sending cards home.
fn is_puzzling(game: &Game) -> bool {
    let position = game.position();
    position.safe_moves().next().is_none() && position.finish().is_none() && greedy::loses(game)
}

fn won(game: Game) -> Option<Game> {
    let mut search = Search::new(&game);
    let Verdict::Solved(line) = (0..SEARCH_STEPS).find_map(|_| search.step())? else { return None };
    played(game, &line)
}

fn played(mut game: Game, line: &[Action]) -> Option<Game> {
    line.iter().all(|&action| game.play(action).is_ok()).then_some(game)
}
