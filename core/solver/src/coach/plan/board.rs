//! A table on which twins are told apart, so that a card can be followed along a line.

use forty_thieves_rules::{Action, Card, Column, Foundation, Position, Rank, Source, Target};

/// One of the 104 cards.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Piece {
    pub card: Card,
    is_second: bool,
}

impl Piece {
    pub fn twin(self) -> Self {
        Self { is_second: !self.is_second, ..self }
    }
}

/// Where a card goes, with no column's number.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Landing {
    Home,
    Onto(Piece),
    Empty,
}

impl Landing {
    /// Whether the two differ at most in which twin they are on.
    pub fn is_like(self, other: Self) -> bool {
        self == other || matches!((self, other), (Self::Onto(one), Self::Onto(other)) if one.card == other.card)
    }
}

/// A card that changes piles, with the run that it heads.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Shift {
    pub piece: Piece,
    pub count: usize,
    pub from: Source,
    pub to: Source,
    pub landing: Landing,
}

const WASTE: usize = Column::MOST;
const PILES: usize = WASTE + 1 + Foundation::COUNT;

/// It checks no rule: the rules crate has accepted whatever is played on it.
#[derive(Clone)]
pub struct Board {
    piles: [Vec<Piece>; PILES],
    stock: Vec<Piece>,
    columns: usize,
}

impl Board {
    pub fn of(position: &Position) -> Self {
        let mut met = 0_u64;
        let mut pieces = |cards: &[Card]| {
            let piece = |&card: &Card| {
                let bit = 1 << (16 * card.suit as u8 + card.rank as u8);
                met ^= bit;
                Piece { card, is_second: met & bit == 0 }
            };
            cards.iter().map(piece).collect()
        };
        let mut piles: [Vec<Piece>; PILES] = Default::default();
        for source in position.sources() {
            piles[index(source)] = pieces(match source {
                Source::Waste => position.waste(),
                Source::Column(column) => position.column(column),
                Source::Foundation(foundation) => position.foundation(foundation),
            });
        }
        Self { piles, stock: pieces(position.stock()), columns: position.columns().count() }
    }

    pub fn columns(&self) -> impl Iterator<Item = Source> + Clone + use<> {
        (0..self.columns).filter_map(Column::new).map(Source::Column)
    }

    /// The waste and the columns.
    pub fn in_play(&self) -> impl Iterator<Item = Source> + Clone + use<> {
        [Source::Waste].into_iter().chain(self.columns())
    }

    pub fn pile(&self, source: Source) -> &[Piece] {
        &self.piles[index(source)]
    }

    pub fn top(&self, source: Source) -> Option<Piece> {
        self.pile(source).last().copied()
    }

    pub fn has_stock(&self) -> bool {
        !self.stock.is_empty()
    }

    pub fn is_to_come(&self, card: Card) -> bool {
        self.stock.iter().any(|piece| piece.card == card)
    }

    pub fn is_won(&self) -> bool {
        !self.has_stock() && self.in_play().all(|source| self.pile(source).is_empty())
    }

    pub fn empty_columns(&self) -> usize {
        self.columns().filter(|&column| self.pile(column).is_empty()).count()
    }

    /// A card's pile and its height there, unless it is in the stock.
    pub fn find(&self, piece: Piece) -> Option<(Source, usize)> {
        let mut sources = self.in_play().chain(Foundation::all().map(Source::Foundation));
        sources.find_map(|source| Some((source, self.pile(source).iter().position(|&other| other == piece)?)))
    }

    /// How many cards lie over one that is not in the stock.
    pub fn cover(&self, piece: Piece) -> Option<usize> {
        self.find(piece).map(|(source, height)| self.pile(source).len() - 1 - height)
    }

    /// The cards in sequence at the end of a column, or the top card of another pile.
    pub fn run(&self, source: Source) -> &[Piece] {
        let is_column = matches!(source, Source::Column(_));
        let mut runs = self.pile(source).chunk_by(|under, over| is_column && over.card.builds_on(under.card));
        runs.next_back().unwrap_or_default()
    }

    /// How many cards must go home before `card` can, on the nearer foundation that still lacks it.
    pub fn wait(&self, card: Card) -> usize {
        let tops = Foundation::all().filter_map(|foundation| self.top(Source::Foundation(foundation)));
        let lower = tops.filter(|top| top.card.suit == card.suit && top.card.rank < card.rank);
        card.rank as usize - 1 - lower.map(|top| top.card.rank as usize).max().unwrap_or(0)
    }

    /// The pile that is such a landing for `card`. A parent's twin will do in its place.
    pub fn place_for(&self, card: Card, landing: Landing) -> Option<Source> {
        let ending_in = |top| self.columns().find(|&column| self.top(column) == top);
        match landing {
            Landing::Empty => ending_in(None),
            Landing::Onto(parent) => ending_in(Some(parent)).or_else(|| ending_in(Some(parent.twin()))),
            Landing::Home => Foundation::all()
                .map(Source::Foundation)
                .find(|&pile| self.top(pile).map_or(card.rank == Rank::Ace, |top| top.card.above() == Some(card))),
        }
    }

    /// How `piece` and the run that it heads could reach a landing from here, room for carrying apart.
    pub fn shift_to(&self, piece: Piece, landing: Landing) -> Option<Shift> {
        let (from, height) = self.find(piece)?;
        let count = self.pile(from).len() - height;
        let longest = if landing == Landing::Home { 1 } else { self.run(from).len() };
        let to = self.place_for(piece.card, landing).filter(|_| count <= longest)?;
        Some(Shift { piece, count, from, to, landing })
    }

    /// There is none for a draw or a refresh.
    pub fn shift_of(&self, action: Action) -> Option<Shift> {
        let (from, target, count) = action.as_move()?;
        let piece = *self.pile(from).iter().nth_back(count.checked_sub(1)?)?;
        let (to, landing) = match target {
            Target::Column(column) => {
                (Source::Column(column), self.top(Source::Column(column)).map_or(Landing::Empty, Landing::Onto))
            }
            Target::Foundation(foundation) => (Source::Foundation(foundation), Landing::Home),
            Target::AnyFoundation => (self.place_for(piece.card, Landing::Home)?, Landing::Home),
        };
        Some(Shift { piece, count, from, to, landing })
    }

    pub fn shift(&mut self, Shift { count, from, to, .. }: Shift) {
        if let Ok([from, to]) = self.piles.get_disjoint_mut([index(from), index(to)]) {
            to.extend(from.drain(from.len() - count..));
        }
    }

    pub fn play(&mut self, action: Action) -> Option<Shift> {
        let shift = self.shift_of(action);
        match (action, shift) {
            (_, Some(shift)) => self.shift(shift),
            (Action::Draw, _) => self.piles[WASTE].extend(self.stock.pop()),
            (Action::Refresh, _) => self.stock.extend(self.piles[WASTE].drain(..).rev()),
            _ => {}
        }
        shift
    }

    pub fn after(&self, line: &[Action]) -> Self {
        let mut board = self.clone();
        for &action in line {
            board.play(action);
        }
        board
    }
}

/// A pile's place among all of them: the columns, the waste, the foundations.
pub fn index(source: Source) -> usize {
    match source {
        Source::Column(column) => column.index(),
        Source::Waste => WASTE,
        Source::Foundation(foundation) => WASTE + 1 + foundation.index(),
    }
}
