//! What was wrong with one action. The better line is followed only up to a draw, so no hidden card counts.

use forty_thieves_rules::{Action, Game, Source};

use super::mistake::Mistake;
use super::plan::Named;
use super::plan::board::{Board, Landing, Piece, Shift};
use super::plan::named::Namer;
use super::plan::stroke::Stroke;

/// A whole endgame moves every card, so only so many strokes of it say why it is better.
const HORIZON: usize = 12;
/// In cards.
const NEARLY: usize = 2;

/// Something that is true of an action, and that the better line avoids. Cards are named as they lay just before it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[allow(missing_docs, reason = "each variant explains its fields")]
pub enum Reason {
    /// It moved `card`, and the better line puts its `twin` there instead.
    WrongTwin { card: Named, twin: Named },
    /// It built with `card`, which the better line puts `onto` the parent's twin, or else sends home.
    WrongPlace { card: Named, onto: Option<Named> },
    /// It filled an empty column with `card`. The better line keeps the column, at least for a while, or its idea
    /// gives it to `instead`.
    EmptyColumnSpent { card: Named, instead: Option<Named> },
    /// It sent `card` home. The better line keeps it in play, and may build `child` on it.
    HomeTooSoon { card: Named, child: Option<Named> },
    /// It built on the column of `card`, which the better line needs, or leaves under fewer cards.
    CardBuried { card: Named },
    /// It was a draw, over the waste's `card`, which could move at once. The better line plays it.
    DrewWithMoveLeft { card: Named },
    /// It was a draw, over the waste's `card`, which had no move yet. The better line makes a place for it.
    PlaceNotMade { card: Named },
    /// The better line clears the column that has `card` at the bottom, and so has one more empty.
    EmptyColumnMissed { card: Named },
    /// It was a refresh. The better line plays on first, or ends the game.
    BadRefresh,
}

impl Reason {
    /// Its kind.
    pub fn mistake(self) -> Mistake {
        match self {
            Self::WrongTwin { .. } => Mistake::WrongTwin,
            Self::WrongPlace { .. } => Mistake::WrongPlace,
            Self::EmptyColumnSpent { .. } => Mistake::EmptyColumnSpent,
            Self::HomeTooSoon { .. } => Mistake::HomeTooSoon,
            Self::CardBuried { .. } => Mistake::CardBuried,
            Self::DrewWithMoveLeft { .. } => Mistake::DrewWithMoveLeft,
            Self::PlaceNotMade { .. } => Mistake::PlaceNotMade,
            Self::EmptyColumnMissed { .. } => Mistake::EmptyColumnMissed,
            Self::BadRefresh => Mistake::BadRefresh,
        }
    }

    /// The most telling reason that holds, if any does. The line's idea is its first `idea_length` strokes.
    pub(super) fn of(fork: &Game, action: Action, better: &[Action], idea_length: usize) -> Option<Self> {
        let start = Board::of(fork.position());
        let shifts: Vec<Shift> = Stroke::all(&start, better).iter().take(HORIZON).map_while(|it| it.shift).collect();
        let mut end = start.clone();
        for &shift in &shifts {
            end.shift(shift);
        }
        let line = Better { start, shifts, end };
        let Some(played) = line.start.shift_of(action) else {
            return match action {
                Action::Draw => line.empty_column_missed().or_else(|| line.waste_card_passed_over()),
                _ => Some(Self::BadRefresh),
            };
        };
        let of_its_own = line.wrong_twin(played).or_else(|| match played.landing {
            Landing::Empty => Some(line.empty_column_spent(played, idea_length)),
            Landing::Home => line.home_too_soon(played),
            Landing::Onto(parent) => line.wrong_place(played, parent).or_else(|| {
                let is_cleared = line.first_cleared() == Some(played.to);
                line.empty_column_missed().filter(|_| is_cleared).or_else(|| line.card_buried(played, idea_length))
            }),
        });
        of_its_own.or_else(|| line.empty_column_missed())
    }
}

struct Better {
    start: Board,
    shifts: Vec<Shift>,
    end: Board,
}

impl Better {
    fn name(&self, piece: Piece, beside: &[Piece]) -> Named {
        Namer { board: &self.start, cast: beside.to_vec() }.name(piece)
    }

    fn landings(&self, piece: Piece) -> impl Iterator<Item = Landing> {
        self.shifts.iter().filter(move |shift| shift.piece == piece).map(|shift| shift.landing)
    }

    fn wrong_twin(&self, Shift { piece, landing, .. }: Shift) -> Option<Reason> {
        let twins = [piece, piece.twin()];
        let first_there =
            self.shifts.iter().find(|shift| twins.contains(&shift.piece) && shift.landing.is_like(landing))?;
        let goes_there_too = self.landings(piece).any(|other| other == landing);
        (first_there.piece != piece && !goes_there_too)
            .then(|| Reason::WrongTwin { card: self.name(piece, &twins), twin: self.name(piece.twin(), &twins) })
    }

    fn empty_column_spent(&self, Shift { piece, .. }: Shift, idea_length: usize) -> Reason {
        let mut idea = self.shifts.iter().take(idea_length);
        let parked = idea.find(|shift| shift.landing == Landing::Empty).map(|shift| shift.piece);
        let instead = parked.filter(|&other| other != piece);
        let card = self.name(piece, instead.as_slice());
        Reason::EmptyColumnSpent { card, instead: instead.map(|other| self.name(other, &[piece])) }
    }

    fn home_too_soon(&self, Shift { piece, from, .. }: Shift) -> Option<Reason> {
        let child = self.shifts.iter().find(|shift| shift.landing == Landing::Onto(piece)).map(|shift| shift.piece);
        // Nothing can be built on a card that stays in the waste.
        let is_at_hand = from != Source::Waste || self.landings(piece).next().is_some();
        let stays = is_at_hand && self.landings(piece).all(|landing| landing != Landing::Home);
        (stays || child.is_some())
            .then(|| Reason::HomeTooSoon { card: self.name(piece, &[]), child: child.map(|it| self.name(it, &[])) })
    }

    fn wrong_place(&self, Shift { piece, .. }: Shift, parent: Piece) -> Option<Reason> {
        let onto = match self.landings(piece).next()? {
            Landing::Home => None,
            Landing::Onto(other) if other != parent => Some(self.name(other, &[parent])),
            _ => return None,
        };
        Some(Reason::WrongPlace { card: self.name(piece, &[]), onto })
    }

    /// A card that the idea moves, or else one that is nearly free and nearly due at home, or else the parent, if its
    /// column was nearly empty. Any other was as good as buried already.
    fn card_buried(&self, played: Shift, idea_length: usize) -> Option<Reason> {
        let pile = self.start.pile(played.to);
        let column = pile.iter().rev().copied();
        let is_spared = |&piece: &Piece| self.end.cover(piece) < self.start.cover(piece).map(|it| it + played.count);
        let wait = |piece: &Piece| self.start.wait(piece.card);
        let moved = column.clone().filter(|&piece| self.shifts.iter().take(idea_length).any(|it| it.piece == piece));
        let wanted = column.clone().take(NEARLY + 1).filter(|piece| is_spared(piece) && wait(piece) < NEARLY);
        let parent = column.take(1).find(|piece| is_spared(piece) && pile.len() <= NEARLY);
        let card = moved.min_by_key(wait).or_else(|| wanted.min_by_key(wait)).or(parent)?;
        Some(Reason::CardBuried { card: self.name(card, &[]) })
    }

    fn waste_card_passed_over(&self) -> Option<Reason> {
        let piece = self.start.top(Source::Waste)?;
        self.landings(piece).next()?;
        let parents = self.start.columns().filter_map(|column| self.start.top(column));
        let parents = parents.filter(|top| piece.card.builds_on(top.card)).map(Landing::Onto);
        let mut landings = parents.chain([Landing::Home, Landing::Empty]);
        let card = self.name(piece, &[]);
        Some(if landings.any(|landing| self.start.place_for(piece.card, landing).is_some()) {
            Reason::DrewWithMoveLeft { card }
        } else {
            Reason::PlaceNotMade { card }
        })
    }

    /// The first column that the line empties.
    fn first_cleared(&self) -> Option<Source> {
        let mut board = self.start.clone();
        let empties = |&&shift: &&Shift| {
            board.shift(shift);
            let is_column = matches!(shift.from, Source::Column(_)) && !self.start.pile(shift.from).is_empty();
            is_column && board.pile(shift.from).is_empty()
        };
        self.shifts.iter().find(empties).map(|shift| shift.from)
    }

    fn empty_column_missed(&self) -> Option<Reason> {
        let bottom = *self.start.pile(self.first_cleared()?).first()?;
        (self.end.empty_columns() > self.start.empty_columns())
            .then(|| Reason::EmptyColumnMissed { card: self.name(bottom, &[]) })
    }
}

#[cfg(test)]
mod tests;
