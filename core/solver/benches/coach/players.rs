//! Simulated players.

use std::io::IsTerminal;

use forty_thieves_rules::{Action, Deal, DealNumber, Game, RuleSet, Source, Target};
use forty_thieves_solver::coach::Coach;
use rand::RngExt;
use rand::seq::IteratorRandom;

pub type Random = rand::rngs::Xoshiro256PlusPlus;

/// The share of its turns in which the careless player slips.
const SLIPS: f64 = 0.1;

/// Untouched games, drawn evenly from all deal numbers. A terminal shows how many have been taken.
pub fn deals(rules: RuleSet, count: usize, random: &mut Random) -> impl Iterator<Item = Game> + use<> {
    let numbers = std::iter::repeat_with(|| random.random_range(..=DealNumber::MAX.get())).filter_map(DealNumber::new);
    numbers.take(count).collect::<Vec<_>>().into_iter().enumerate().map(move |(done, number)| {
        if std::io::stderr().is_terminal() {
            eprint!("{done}/{count} deals    \r");
        }
        Game::new(rules, Deal::numbered(number))
    })
}

pub fn play(game: &mut Game, line: &[Action]) {
    for &action in line {
        game.play(action).expect("the line is legal");
    }
}

/// Plays the coach's line, and says whether it had one.
pub fn coach_turn(game: &mut Game) -> bool {
    let line = Coach::new(game).finish().line;
    play(game, &line);
    !line.is_empty()
}

/// Sends cards home, then builds from the waste or with a card that is in no run, then fills an empty column from the
/// waste, and draws when none of that is possible. It says whether it could draw.
pub fn plain_turn(game: &mut Game) -> bool {
    loop {
        let position = game.position();
        let preference = |action| match action {
            Action::Move(Source::Foundation(_), _) => None,
            Action::Move(_, Target::Foundation(_)) => Some(0),
            Action::Move(Source::Waste, Target::Column(to)) => Some(if position.column(to).is_empty() { 3 } else { 1 }),
            Action::Move(Source::Column(from), Target::Column(to)) => {
                (position.run_length(from) == 1 && !position.column(to).is_empty()).then_some(2)
            }
            Action::Draw => Some(4),
            _ => None,
        };
        let ranked = game.legal_actions().filter_map(|action| Some((preference(action)?, action)));
        let Some((_, action)) = ranked.min_by_key(|&(preference, _)| preference) else { return false };
        play(game, &[action]);
        if action == Action::Draw {
            return true;
        }
    }
}

/// So many card moves at random, and a draw. The stock must not be empty.
pub fn slip(game: &mut Game, count: i32, random: &mut Random) {
    for _ in 0..count {
        let moves = game.legal_actions().filter(|action| matches!(action, Action::Move(..)));
        let Some(action) = moves.choose(random) else { break };
        play(game, &[action]);
    }
    play(game, &[Action::Draw]);
}

/// The coach's turn, or now and then a slip.
pub fn careless_turn(game: &mut Game, random: &mut Random) -> bool {
    if game.position().stock().is_empty() || !random.random_bool(SLIPS) {
        return coach_turn(game);
    }
    slip(game, random.random_range(0..=3), random);
    true
}

/// After so many turns at most, of the plain player if `index` is even and otherwise of the careless one.
pub fn played_by_either(mut game: Game, index: usize, turns: usize, random: &mut Random) -> Game {
    for _ in 0..turns {
        if !(if index.is_multiple_of(2) { plain_turn(&mut game) } else { careless_turn(&mut game, random) }) {
            break;
        }
    }
    game
}
