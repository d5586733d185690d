//! The moves of a line as a player thinks of them: carrying a run is one.

use forty_thieves_rules::{Action, Column, Rank, Source};

use super::board::{Board, Landing, Shift, index};

/// No run needs more moves, however little room it has.
const LONGEST_CARRY: usize = 256;

/// Bits for piles. After the columns and the waste come a suit's foundations, and then the empty ones.
pub type Piles = u32;
const FIRST_SUIT: usize = Column::MOST + 1;
const EMPTY_FOUNDATIONS: Piles = 1 << (FIRST_SUIT + 4);
const FOUNDATIONS: Piles = 0b1_1111 << FIRST_SUIT;

/// A draw, a refresh, a card's move or a run's.
#[derive(Clone)]
pub struct Stroke {
    pub actions: Vec<Action>,
    /// What it comes to, unless it is a draw or a refresh.
    pub shift: Option<Shift>,
    /// Two strokes that share none of these can change places.
    pub touched: Piles,
}

impl Stroke {
    pub fn all(start: &Board, mut line: &[Action]) -> Vec<Self> {
        let (mut board, mut strokes) = (start.clone(), Vec::new());
        while let Some(&first) = line.first() {
            let (length, shift) = carry(&board, line).map_or((1, board.shift_of(first)), |(n, run)| (n, Some(run)));
            let (actions, rest) = line.split_at(length);
            let touched = actions.iter().fold(0, |piles, &action| piles | board.play(action).map_or(!0, touched));
            strokes.push(Self { actions: actions.to_vec(), shift, touched });
            line = rest;
        }
        strokes
    }

    pub fn goes_home(&self) -> bool {
        self.shift.is_some_and(|shift| shift.landing == Landing::Home)
    }

    /// The piles that it leaves other than it found them.
    pub fn changed(&self) -> Piles {
        self.shift.map_or(0, |shift| pile(shift, shift.from) | pile(shift, shift.to))
    }
}

pub fn actions(strokes: &[Stroke]) -> Vec<Action> {
    strokes.iter().flat_map(|stroke| stroke.actions.iter().copied()).collect()
}

fn pile(shift: Shift, source: Source) -> Piles {
    match source {
        Source::Foundation(_) => 1 << (FIRST_SUIT + shift.piece.card.suit as usize),
        _ => 1 << index(source),
    }
}

fn touched(shift: Shift) -> Piles {
    let others = match shift.from {
        // It is paid for by whatever has gone home.
        Source::Foundation(_) => FOUNDATIONS,
        // The order of the Aces decides which foundation each suit gets.
        _ if shift.landing == Landing::Home && shift.piece.card.rank == Rank::Ace => EMPTY_FOUNDATIONS,
        _ => 0,
    };
    pile(shift, shift.from) | pile(shift, shift.to) | others
}

/// The most actions at the start of a line, if more than one, that move one run and leave all else as it was.
fn carry(start: &Board, line: &[Action]) -> Option<(usize, Shift)> {
    let between_columns = |shift: &Shift| matches!((shift.from, shift.to), (Source::Column(_), Source::Column(_)));
    let first = start.shift_of(*line.first()?).filter(between_columns)?;
    let (mut board, mut longest) = (start.clone(), None);
    for (length, &action) in (1..=LONGEST_CARRY).zip(line) {
        let is_of_the_run = |shift: &Shift| start.run(first.from).contains(&shift.piece);
        let Some(shift) = board.shift_of(action).filter(between_columns).filter(is_of_the_run) else { break };
        board.shift(shift);
        let mut changed = start.columns().filter(|&column| start.pile(column) != board.pile(column));
        let to = changed.clone().find(|&column| column != first.from);
        if let (Some(to), Some(_), None) = (to, changed.nth(1), changed.next())
            && let Some(run) = start.pile(first.from).strip_prefix(board.pile(first.from))
            && board.pile(to).strip_prefix(start.pile(to)) == Some(run)
        {
            let landing = start.top(to).map_or(Landing::Empty, Landing::Onto);
            longest = Some((length, Shift { piece: run[0], count: run.len(), from: first.from, to, landing }));
        }
    }
    longest
}
