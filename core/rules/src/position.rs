use crate::{Card, Column, Deal, Foundation, Rank, Refusal, Source, Target};

const DEALT_TO_COLUMNS: usize = 40;

/// Where the 104 cards lie. In every pile the last card is the top one.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Position {
    columns: [Vec<Card>; Column::COUNT],
    foundations: [Vec<Card>; Foundation::COUNT],
    waste: Vec<Card>,
    stock: Vec<Card>,
}

impl Position {
    /// The table before the first move.
    pub(crate) fn dealt(deal: &Deal) -> Self {
        let (rows, stock) = deal.cards().split_at(DEALT_TO_COLUMNS);
        Self {
            columns: std::array::from_fn(|column| rows[column..].iter().step_by(Column::COUNT).copied().collect()),
            foundations: Default::default(),
            waste: Vec::new(),
            stock: stock.iter().rev().copied().collect(),
        }
    }

    /// A column, its buried card first.
    pub fn column(&self, column: Column) -> &[Card] {
        &self.columns[column.index()]
    }

    /// A foundation, its Ace first.
    pub fn foundation(&self, foundation: Foundation) -> &[Card] {
        &self.foundations[foundation.index()]
    }

    /// The waste, its bottom card first.
    pub fn waste(&self) -> &[Card] {
        &self.waste
    }

    /// The stock. Its last card is drawn next.
    pub fn stock(&self) -> &[Card] {
        &self.stock
    }

    /// The card that would move from `source`.
    pub fn top(&self, source: Source) -> Option<Card> {
        match source {
            Source::Waste => self.waste.last(),
            Source::Column(column) => self.column(column).last(),
            Source::Foundation(foundation) => self.foundation(foundation).last(),
        }
        .copied()
    }

    /// How many cards are on the foundations.
    pub fn cards_home(&self) -> usize {
        self.foundations.iter().map(Vec::len).sum()
    }

    /// Whether every card is on a foundation.
    pub fn is_won(&self) -> bool {
        self.cards_home() == Deal::SIZE
    }

    /// The lowest-numbered foundation that takes `card`.
    pub fn foundation_for(&self, card: Card) -> Option<Foundation> {
        Foundation::all().find(|&foundation| self.foundation_takes(foundation, card))
    }

    /// Whether sending `card` home can never be regretted: both cards that could be built on it are home already.
    pub fn is_safe(&self, card: Card) -> bool {
        let Some(below) = card.below() else { return true };
        let has_reached = |pile: &&Vec<Card>| pile.get(below.rank as usize - 1) == Some(&below);
        self.foundations.iter().filter(has_reached).count() == 2
    }

    /// The columns, and then the waste, whose top card is [safe](Self::is_safe) to send home, each with that card.
    pub fn safe_moves(&self) -> impl Iterator<Item = (Source, Card)> {
        self.tops_in_play().filter(|&(_, card)| self.is_safe(card))
    }

    pub(crate) fn tops_in_play(&self) -> impl Iterator<Item = (Source, Card)> {
        Source::in_play().filter_map(|source| Some((source, self.top(source)?)))
    }

    pub(crate) fn value_home(&self) -> u32 {
        self.foundations.iter().filter_map(|pile| pile.last()).map(|top| (1..=top.rank.value()).sum::<u32>()).sum()
    }

    fn foundation_takes(&self, foundation: Foundation, card: Card) -> bool {
        match self.foundation(foundation).last() {
            None => card.rank == Rank::Ace,
            Some(top) => top.above() == Some(card),
        }
    }

    /// The pile on which `card` would land, by the building rules that both rule sets share.
    pub(crate) fn landing(&self, card: Card, from: Source, to: Target) -> Result<Source, Refusal> {
        match to {
            Target::Column(column) if from == Source::Column(column) => Err(Refusal::SamePile),
            Target::Column(column) => match self.column(column).last() {
                Some(&onto) if !card.builds_on(onto) => Err(Refusal::ColumnMismatch { card, onto }),
                _ => Ok(Source::Column(column)),
            },
            _ if matches!(from, Source::Foundation(_)) => Err(Refusal::BetweenFoundations),
            Target::Foundation(foundation) if self.foundation_takes(foundation, card) => {
                Ok(Source::Foundation(foundation))
            }
            Target::Foundation(_) => Err(Refusal::FoundationMismatch { card }),
            Target::AnyFoundation => {
                self.foundation_for(card).map(Source::Foundation).ok_or(Refusal::NoFoundation { card })
            }
        }
    }

    pub(crate) fn shift(&mut self, from: Source, to: Source) {
        let card = self.pile_mut(from).pop();
        self.pile_mut(to).extend(card);
    }

    pub(crate) fn draw(&mut self) {
        self.waste.extend(self.stock.pop());
    }

    pub(crate) fn undraw(&mut self) {
        self.stock.extend(self.waste.pop());
    }

    pub(crate) fn refresh(&mut self) {
        self.stock.extend(self.waste.drain(..).rev());
    }

    pub(crate) fn unrefresh(&mut self) {
        self.waste.extend(self.stock.drain(..).rev());
    }

    fn pile_mut(&mut self, pile: Source) -> &mut Vec<Card> {
        match pile {
            Source::Waste => &mut self.waste,
            Source::Column(column) => &mut self.columns[column.index()],
            Source::Foundation(foundation) => &mut self.foundations[foundation.index()],
        }
    }
}
