use crate::{Card, Column, Deal, Foundation, Rank, Refusal, RuleSet, Source, Target};

/// Where the 104 cards lie, and how they may move. In every pile the last card is the top one.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Position {
    columns: [Vec<Card>; Column::MOST],
    column_count: usize,
    moves_runs: bool,
    passes_left: usize,
    foundations: [Vec<Card>; Foundation::COUNT],
    waste: Vec<Card>,
    stock: Vec<Card>,
}

impl Position {
    /// The table before the first move.
    pub(crate) fn dealt(rules: RuleSet, deal: &Deal) -> Self {
        let (rows, stock) = deal.cards().split_at(Deal::SIZE - rules.stock_size());
        let column_count = rules.column_count();
        let dealt_to = |column| rows.chunks(column_count).filter_map(|row| row.get(column)).copied().collect();
        Self {
            columns: std::array::from_fn(dealt_to),
            column_count,
            moves_runs: rules.moves_runs(),
            passes_left: rules.passes() - 1,
            foundations: Default::default(),
            waste: Vec::new(),
            stock: stock.iter().rev().copied().collect(),
        }
    }

    /// The columns that this game has, in order.
    pub fn columns(&self) -> impl DoubleEndedIterator<Item = Column> + Clone + use<> {
        Column::first(self.column_count)
    }

    /// The waste, the columns and the foundations, in that order.
    pub fn sources(&self) -> impl Iterator<Item = Source> + Clone + use<> {
        let columns = self.columns().map(Source::Column);
        [Source::Waste].into_iter().chain(columns).chain(Foundation::all().map(Source::Foundation))
    }

    /// Whether any part of a run moves as one.
    pub fn moves_runs(&self) -> bool {
        self.moves_runs
    }

    /// How many more times the waste may be turned over for free.
    pub fn passes_left(&self) -> usize {
        self.passes_left
    }

    /// A column, its buried card first. One that the game lacks has no cards.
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
        let in_play = self.columns().map(Source::Column).chain([Source::Waste]);
        in_play.filter_map(|source| Some((source, self.top(source)?)))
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

    fn check_column(&self, column: Column) -> Result<(), Refusal> {
        let count = self.column_count;
        if column.index() < count {
            Ok(())
        } else {
            Err(Refusal::NoSuchColumn { count: u8::try_from(count).unwrap_or(u8::MAX) })
        }
    }

    pub(crate) fn card_to_move(&self, from: Source) -> Result<Card, Refusal> {
        if let Source::Column(column) = from {
            self.check_column(column)?;
        }
        self.top(from).ok_or(Refusal::NoCard)
    }

    /// The highest of the last `count` cards of a column, if they may move as one.
    pub(crate) fn head_of_run(&self, from: Column, count: u8) -> Result<Card, Refusal> {
        if !self.moves_runs {
            return Err(Refusal::OneCardAtATime);
        }
        self.card_to_move(Source::Column(from))?;
        if !(2..=self.run_length(from)).contains(&count.into()) {
            return Err(Refusal::NotARun { count });
        }
        let cards = self.column(from);
        Ok(cards[cards.len() - usize::from(count)])
    }

    /// The pile on which `card` would land, by the building rules that every game shares.
    pub(crate) fn landing(&self, card: Card, from: Source, to: Target) -> Result<Source, Refusal> {
        if let Target::Column(column) = to {
            self.check_column(column)?;
        }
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

    pub(crate) fn shift(&mut self, from: Source, to: Source, count: usize) {
        let mut source = std::mem::take(self.pile_mut(from));
        self.pile_mut(to).extend(source.drain(source.len() - count..));
        *self.pile_mut(from) = source;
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

    pub(crate) fn spend_pass(&mut self) {
        self.passes_left -= 1;
        self.refresh();
    }

    pub(crate) fn unspend_pass(&mut self) {
        self.passes_left += 1;
        self.unrefresh();
    }

    fn pile_mut(&mut self, pile: Source) -> &mut Vec<Card> {
        match pile {
            Source::Waste => &mut self.waste,
            Source::Column(column) => &mut self.columns[column.index()],
            Source::Foundation(foundation) => &mut self.foundations[foundation.index()],
        }
    }
}
