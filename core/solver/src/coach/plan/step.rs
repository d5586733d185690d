use forty_thieves_rules::{Action, Game, Source, Suit};

use super::board::{Board, Landing, Piece, Shift};
use super::named::{Named, Namer};
use super::stroke::{Stroke, actions};

/// What one tap plays, and one clause says.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Step {
    /// At least one.
    pub actions: Vec<Action>,
    /// What they come to.
    pub deed: Deed,
}

/// What a step does. Where `count` cards move together, `card` is the highest, and the others lie on it in sequence.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[allow(missing_docs, reason = "each variant explains its fields")]
pub enum Deed {
    /// `count` cards go home one after another, `first` first. They have a `suit` if they all have the same.
    Home { first: Named, count: usize, suit: Option<Suit> },
    /// `card` goes onto its parent.
    Build { card: Named, count: usize, onto: Named },
    /// `card` goes into an empty column.
    Park { card: Named, count: usize },
    /// `card` comes back from a foundation, onto its parent or else into an empty column.
    TakeBack { card: Named, onto: Option<Named> },
    /// `count` cards are drawn.
    Draw { count: usize },
    /// The waste is turned over.
    Refresh,
}

impl Deed {
    pub(super) fn map(self, convert: impl Fn(Named) -> Named) -> Self {
        match self {
            Self::Home { first, count, suit } => Self::Home { first: convert(first), count, suit },
            Self::Build { card, count, onto } => Self::Build { card: convert(card), count, onto: convert(onto) },
            Self::Park { card, count } => Self::Park { card: convert(card), count },
            Self::TakeBack { card, onto } => Self::TakeBack { card: convert(card), onto: onto.map(convert) },
            Self::Draw { .. } | Self::Refresh => self,
        }
    }

    /// The first card that it moves.
    pub fn card(self) -> Option<Named> {
        match self {
            Self::Home { first: card, .. }
            | Self::Build { card, .. }
            | Self::Park { card, .. }
            | Self::TakeBack { card, .. } => Some(card),
            Self::Draw { .. } | Self::Refresh => None,
        }
    }
}

impl Step {
    /// One action as a step. There is none if it is an undo, or is not legal.
    pub fn of(game: &Game, action: Action) -> Option<Self> {
        game.check(action).ok().filter(|()| action != Action::Undo)?;
        let board = Board::of(game.position());
        let strokes = Stroke::all(&board, &[action]);
        let namer = Namer { cast: cast(&strokes).collect(), board: &board };
        Some(Self::told(&strokes, |piece| namer.name(piece)))
    }

    /// Of strokes that [`is_one_step`] joins.
    pub(super) fn told(strokes: &[Stroke], mut name: impl FnMut(Piece) -> Named) -> Self {
        let deed = match strokes[0].shift {
            None if strokes[0].actions == [Action::Draw] => Deed::Draw { count: strokes.len() },
            None => Deed::Refresh,
            Some(Shift { piece, count, from, landing, .. }) => {
                let card = name(piece);
                let onto = if let Landing::Onto(parent) = landing { Some(name(parent)) } else { None };
                match (from, onto) {
                    _ if landing == Landing::Home => {
                        let suit = piece.card.suit;
                        let mut shifts = strokes.iter().filter_map(|stroke| stroke.shift);
                        let suit = shifts.all(|shift| shift.piece.card.suit == suit).then_some(suit);
                        Deed::Home { first: card, count: strokes.len(), suit }
                    }
                    (Source::Foundation(_), _) => Deed::TakeBack { card, onto },
                    (_, Some(onto)) => Deed::Build { card, count, onto },
                    (_, None) => Deed::Park { card, count },
                }
            }
        };
        Self { actions: actions(strokes), deed }
    }
}

/// Cards that go home one after another are one step, and so are draws.
pub(super) fn is_one_step(stroke: &Stroke, next: &Stroke) -> bool {
    stroke.goes_home() && next.goes_home() || stroke.actions == [Action::Draw] && next.actions == [Action::Draw]
}

/// The cards that a step's deed names.
pub(super) fn cast(step: &[Stroke]) -> impl Iterator<Item = Piece> + use<> {
    let shift = step.first().and_then(|stroke| stroke.shift);
    let parent = shift.and_then(|shift| if let Landing::Onto(parent) = shift.landing { Some(parent) } else { None });
    shift.map(|shift| shift.piece).into_iter().chain(parent)
}
