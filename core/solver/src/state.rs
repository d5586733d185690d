use forty_thieves_rules::{Column, Figures};

use crate::layout::{Layout, Places, halves};
use crate::moves::Move;
use crate::packed_card::{KING, PackedCard, SUITS};
use crate::stack::Stack;

/// A position in 54 bytes. It has a meaning only beside its [`Layout`].
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[repr(Rust, packed(2))]
pub struct State {
    pub stacks: [Stack; Column::MOST],
    /// A bit for each card that is still in the talon.
    pub talon: Places,
    /// The place in the talon where the waste ends and the stock begins.
    pub cursor: u8,
    /// For each suit, the heights of its two foundations, the lower first.
    pub heights: [[u8; 2]; SUITS],
    /// What has been paid under Points.
    pub fees: u16,
    /// How many more times the waste may be turned over for free.
    pub passes_left: u8,
    /// Whether the last move was a draw.
    pub just_drew: bool,
}

impl Layout {
    /// The columns of a state that the game has.
    pub fn columns<'state>(&self, state: &'state State) -> &'state [Stack] {
        &state.stacks[..self.column_count]
    }
}

impl State {
    /// A bit for each talon card in the stock.
    pub fn stock(&self) -> Places {
        // A table is quicker than a shift of two words.
        static FROM: [Places; 128] = {
            let (mut masks, mut place) = ([0; 128], 0);
            while place < masks.len() {
                masks[place] = Places::MAX << place;
                place += 1;
            }
            masks
        };
        self.talon & FROM[usize::from(self.cursor) % FROM.len()]
    }

    #[allow(clippy::cast_possible_truncation)]
    pub fn stock_size(&self) -> u8 {
        match halves(self.stock()) {
            [low, 0] => low.count_ones() as u8,
            _ => self.stock().count_ones() as u8,
        }
    }

    /// A bit for each talon card in the waste.
    pub fn waste(&self) -> Places {
        self.talon ^ self.stock()
    }

    pub fn waste_top(&self, layout: &Layout) -> Option<PackedCard> {
        self.waste().checked_ilog2().map(|place| layout.talon[place as usize])
    }

    pub fn is_won(&self) -> bool {
        self.heights == [[KING; 2]; SUITS]
    }

    pub fn empty_columns(&self) -> u8 {
        self.stacks.iter().map(|stack| u8::from(stack.is_empty())).sum()
    }

    pub fn cards_home(&self) -> u8 {
        self.heights.as_flattened().iter().sum()
    }

    pub fn value_home(&self) -> u16 {
        self.heights.as_flattened().iter().map(|&height| u16::from(height * (height + 1) / 2)).sum()
    }

    pub fn score(&self) -> u16 {
        self.value_home() - self.fees
    }

    #[allow(clippy::cast_possible_truncation)]
    pub fn refresh_price(&self) -> u16 {
        (Figures::PERFECT_SCORE as u16 - self.score()).div_ceil(4)
    }

    pub fn can_buy_pass(&self) -> bool {
        self.stock() == 0 && self.talon != 0 && self.refresh_price() <= self.score()
    }

    pub fn has_free_pass(&self) -> bool {
        self.passes_left > 0 && self.stock() == 0 && self.talon != 0
    }

    /// Orders states by score, and then by how few cards are left in the talon.
    pub fn standing(&self) -> (u16, u32) {
        (self.score(), self.talon.count_zeros())
    }

    /// Whether the two differ at most in the order of their columns.
    pub fn is_like(&self, other: &Self) -> bool {
        let sorted = |mut state: Self| {
            state.stacks.sort_unstable();
            state
        };
        self == other || sorted(*self) == sorted(*other)
    }

    /// Makes a move, which must be legal.
    #[inline]
    pub fn play(&mut self, layout: &Layout, chosen: Move) {
        self.just_drew = chosen == Move::Draw;
        match chosen {
            #[allow(clippy::cast_possible_truncation)]
            Move::Draw => self.cursor = self.stock().trailing_zeros() as u8 + 1,
            Move::Refresh => {
                match self.passes_left {
                    0 => self.fees += self.refresh_price(),
                    _ => self.passes_left -= 1,
                }
                self.cursor = 0;
            }
            Move::WasteHome => {
                let card = self.take_from_waste(layout);
                self.put_home(card);
            }
            Move::ColumnHome { from } => {
                let card = self.take_from_column(layout, from, 1);
                self.put_home(card);
            }
            Move::WasteToColumn { to } => {
                let card = self.take_from_waste(layout);
                self.put_on_column(to, card, 1);
            }
            Move::Run { from, to, count } => {
                let card = self.take_from_column(layout, from, count);
                self.put_on_column(to, card, count);
            }
            Move::TakeBack { suit, to } => {
                let higher = &mut self.heights[usize::from(suit)][1];
                let card = PackedCard::new(suit.into(), *higher);
                *higher -= 1;
                self.put_on_column(to, card, 1);
            }
        }
    }

    /// A move home that cannot hurt: the suit's lower foundation takes the card, so nothing is left to build on it.
    #[inline]
    pub fn safe_move(&self, layout: &Layout) -> Option<Move> {
        let lowest = |suit: usize| 2_u64 << PackedCard::new(suit, self.heights[suit][0]).bits();
        let safe_cards = (0..SUITS).fold(0, |cards, suit| cards | lowest(suit));
        let is_safe = |card: PackedCard| safe_cards >> card.bits() & 1 == 1;
        let from_column = (0..).zip(&self.stacks).find(|(_, stack)| is_safe(stack.top()));
        from_column
            .map(|(from, _)| Move::ColumnHome { from })
            .or_else(|| self.waste_top(layout).is_some_and(is_safe).then_some(Move::WasteHome))
    }

    /// Makes safe moves while there are any.
    #[inline]
    pub fn settle(&mut self, layout: &Layout) {
        while let Some(safe) = self.safe_move(layout) {
            self.play(layout, safe);
        }
    }

    /// The state after a move and the safe moves that follow it.
    #[inline]
    pub fn after(mut self, layout: &Layout, chosen: Move) -> Self {
        self.play(layout, chosen);
        self.settle(layout);
        self
    }

    fn take_from_waste(&mut self, layout: &Layout) -> PackedCard {
        let place = self.waste().ilog2();
        self.talon ^= 1 << place;
        layout.talon[place as usize]
    }

    fn take_from_column(&mut self, layout: &Layout, column: u8, count: u8) -> PackedCard {
        let stack = &mut self.stacks[usize::from(column)];
        let top = stack.top();
        *stack = stack.without(count).unwrap_or(layout.uncovered(stack.bed()));
        top
    }

    fn put_on_column(&mut self, column: u8, top: PackedCard, count: u8) {
        let stack = &mut self.stacks[usize::from(column)];
        *stack = stack.with(top, count);
    }

    fn put_home(&mut self, card: PackedCard) {
        let heights = &mut self.heights[card.suit()];
        heights[usize::from(heights[1] + 1 == card.rank())] += 1;
    }
}
