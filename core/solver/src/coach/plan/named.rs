use forty_thieves_rules::{Card, Source};

use super::board::{Board, Piece};

/// A card that a sentence names, as it lies when the plan begins.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Named {
    /// Which card it is.
    pub card: Card,
    /// The pile that it lies in.
    pub pile: Source,
    /// How many cards lie under it.
    pub height: usize,
    /// What tells it from its twin, if that is in sight and could be taken for it. A plan that names a card again gives
    /// none the second time, unless it names the twin too.
    pub landmark: Option<Landmark>,
}

/// Something that a player can see of a card, and that is not true of its twin.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Landmark {
    /// It is in the waste.
    InWaste,
    /// It is the only card of its column.
    Alone,
    /// It lies directly on this card.
    On(Card),
    /// It lies directly under this card.
    Under(Card),
    /// Its column also holds this card.
    With(Card),
}

/// Names the cards of one sentence.
pub struct Namer<'board> {
    pub board: &'board Board,
    /// All that the sentence may name.
    pub cast: Vec<Piece>,
}

impl Namer<'_> {
    /// The card must not be in the stock.
    pub fn name(&self, piece: Piece) -> Named {
        let place @ (pile, height) = self.board.find(piece).expect("no plan goes on past a draw");
        let twin = self.board.find(piece.twin()).filter(|&twin| self.is_confusable(piece, place, twin));
        let landmark = twin.and_then(|twin| {
            let of_twin = self.landmarks(twin);
            self.landmarks(place).into_iter().find(|landmark| !of_twin.contains(landmark))
        });
        Named { card: piece.card, pile, height, landmark }
    }

    /// As [`Self::name`], after the sentence has named the `earlier` cards.
    pub fn name_after(&self, earlier: &[Piece], piece: Piece) -> Named {
        let is_known = earlier.contains(&piece) && !self.cast.contains(&piece.twin());
        let named = self.name(piece);
        Named { landmark: named.landmark.filter(|_| !is_known), ..named }
    }

    /// A twin that is buried is not taken for a card that is ready to move.
    fn is_confusable(&self, piece: Piece, (pile, _): (Source, usize), (twins_pile, _): (Source, usize)) -> bool {
        let is_ready = |pile, piece| self.board.run(pile).contains(&piece);
        match (pile, twins_pile) {
            (Source::Foundation(_), _) | (_, Source::Foundation(_)) => false,
            _ if self.cast.contains(&piece.twin()) || is_ready(twins_pile, piece.twin()) => true,
            (Source::Column(_), Source::Waste) => false,
            _ => !is_ready(pile, piece),
        }
    }

    /// All that is true of a place, the plainest first.
    fn landmarks(&self, (source, height): (Source, usize)) -> Vec<Landmark> {
        let (pile, in_waste) = (self.board.pile(source), source == Source::Waste);
        let neighbours = [
            if in_waste { Some(Landmark::InWaste) } else { (pile.len() == 1).then_some(Landmark::Alone) },
            height.checked_sub(1).map(|under| Landmark::On(pile[under].card)),
            pile.get(height + 1).map(|over| Landmark::Under(over.card)),
        ];
        let others = pile.iter().filter(|other| !in_waste && other.card != pile[height].card);
        neighbours.into_iter().flatten().chain(others.map(|other| Landmark::With(other.card))).collect()
    }
}
