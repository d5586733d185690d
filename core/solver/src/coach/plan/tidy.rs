//! Takes the detours out of a line.

use forty_thieves_rules::{Action, Card, Game, Position, Source, Target};

use super::board::{Board, Landing, Piece};
use super::order::ordered;
use super::outline::legal_part;
use super::stroke::{Stroke, actions};

/// How many strokes apart two moves of a card may be, for one of them to be tried without the other.
const REACH: usize = 24;

/// A stroke with no column's number, so that it keeps its meaning when those before it change.
#[derive(Clone, Copy, PartialEq)]
enum Intent {
    Put(Piece, Landing),
    Turn(Action),
}

/// A line that is no longer, and reaches the same table but for the order of its piles, with no lower score.
///
/// It has no card moved twice for nothing, carries each run in the fewest moves, and is in the order of its
/// [plans](super::Plan::cut). It ends before any undo or illegal action.
pub fn tidy(game: &Game, line: &[Action]) -> Vec<Action> {
    // Most turns are this short.
    if let [] | [Action::Draw] = line
        && line.iter().all(|&action| game.check(action).is_ok())
    {
        return line.to_vec();
    }
    let (line, end) = legal_part(game, line);
    let board = Board::of(game.position());
    let mut tidier = Tidier { game, board: &board, end: &end, line: line.to_vec() };
    while tidier.shorten() {}
    actions(&ordered(&board, &tidier.line))
}

struct Tidier<'game> {
    game: &'game Game,
    board: &'game Board,
    end: &'game Game,
    line: Vec<Action>,
}

impl Tidier<'_> {
    /// Goes once through the line, and says whether that saved a move.
    fn shorten(&mut self) -> bool {
        let (strokes, length) = (Stroke::all(self.board, &self.line), self.line.len());
        let intent = |stroke: &Stroke| match stroke.shift {
            Some(shift) => Intent::Put(shift.piece, shift.landing),
            None => Intent::Turn(stroke.actions[0]),
        };
        let mut intents: Vec<Intent> = strokes.iter().map(intent).collect();
        if strokes.len() < length {
            self.adopts(&intents);
        }
        for at in (0..intents.len()).rev() {
            if let Some(shorter) = short_cuts(&intents, at).into_iter().find(|shorter| self.adopts(shorter)) {
                intents = shorter;
            }
        }
        self.line.len() < length
    }

    fn adopts(&mut self, intents: &[Intent]) -> bool {
        let Some(played) = self.played(intents) else { return false };
        let line = &played.line()[self.game.depth()..];
        let is_as_good = || played.score() >= self.end.score() && is_alike(played.position(), self.end.position());
        let is_better = line.len() < self.line.len() && is_as_good();
        if is_better {
            self.line = line.to_vec();
        }
        is_better
    }

    fn played(&self, intents: &[Intent]) -> Option<Game> {
        let (mut game, mut board) = (self.game.clone(), self.board.clone());
        for &intent in intents {
            for action in spelt(intent, &board, game.position())? {
                game.play(action).ok()?;
                board.play(action);
            }
        }
        Some(game)
    }
}

/// The line without the stroke at `at`, or with its card's next move in its place, or without both.
fn short_cuts(intents: &[Intent], at: usize) -> Vec<Vec<Intent>> {
    let Some(&Intent::Put(piece, landing)) = intents.get(at) else { return Vec::new() };
    let without = |dropped: usize| [&intents[..dropped], &intents[dropped + 1..]].concat();
    let moves_again = |&later: &usize| matches!(intents[later], Intent::Put(other, _) if other.card == piece.card);
    let Some(again) = (at + 1..intents.len()).take(REACH).find(moves_again) else {
        // A whole column that moves to an empty one changes nothing.
        return if landing == Landing::Empty { vec![without(at)] } else { Vec::new() };
    };
    let (mut sooner, mut neither) = (without(again), without(again));
    sooner[at] = intents[again];
    neither.remove(at);
    vec![neither, without(at), sooner]
}

/// The actions that carry out an intent. There are none to make if the card is there already.
fn spelt(intent: Intent, board: &Board, position: &Position) -> Option<Vec<Action>> {
    let (piece, landing) = match intent {
        Intent::Turn(action) => return Some(vec![action]),
        Intent::Put(piece, landing) => (piece, landing),
    };
    let (pile, height) = board.find(piece)?;
    let lies = height.checked_sub(1).map_or(Landing::Empty, |under| Landing::Onto(board.pile(pile)[under]));
    if matches!(pile, Source::Column(_)) && lies == landing {
        return Some(Vec::new());
    }
    let shift = board.shift_to(piece, landing)?;
    match (shift.from, shift.to) {
        (Source::Column(from), Source::Column(to)) if shift.count > 1 => position.carry(from, to, shift.count).ok(),
        (from, Source::Column(to)) => Some(vec![Action::Move(from, Target::Column(to))]),
        (from, _) => Some(vec![Action::Move(from, Target::AnyFoundation)]),
    }
}

/// Whether two tables differ at most in the order of their columns and foundations.
pub fn is_alike(one: &Position, other: &Position) -> bool {
    fn columns(position: &Position) -> Vec<&[Card]> {
        let mut columns: Vec<&[Card]> = position.columns().map(|column| position.column(column)).collect();
        columns.sort_unstable();
        columns
    }
    let talon = |position: &Position| (position.stock().len(), position.passes_left());
    one.waste() == other.waste() && talon(one) == talon(other) && columns(one) == columns(other)
}
