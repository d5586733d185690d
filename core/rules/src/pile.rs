use crate::rule_set::{RuleSet, most_columns};

macro_rules! numbered_pile {
    ($(#[$doc:meta])* $name:ident, $limit:ident) => {
        $(#[$doc])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
        pub struct $name(u8);

        impl $name {
            /// The pile with this index, if any game has one.
            pub fn new(index: usize) -> Option<Self> {
                u8::try_from(index).ok().filter(|_| index < Self::$limit).map(Self)
            }

            /// Its place in the row, from 0.
            pub fn index(self) -> usize {
                usize::from(self.0)
            }

            pub(crate) fn first(count: usize) -> impl DoubleEndedIterator<Item = Self> + Clone {
                (0..u8::try_from(count).unwrap_or(u8::MAX)).map(Self)
            }
        }
    };
}

numbered_pile!(
    /// A column. [`Position::columns`](crate::Position::columns) lists those that a game has.
    Column, MOST
);
numbered_pile!(
    /// One of the eight foundations.
    Foundation, COUNT
);

impl Column {
    /// The most that any game has.
    pub const MOST: usize = most_columns();
}

impl RuleSet {
    /// Its columns, in order.
    pub fn columns(self) -> impl DoubleEndedIterator<Item = Column> + Clone {
        Column::first(self.column_count())
    }
}

const _: () = assert!(Column::MOST <= 15, "a column is written as one hexadecimal digit, and f is a foundation");

impl Foundation {
    /// How many there are.
    pub const COUNT: usize = 8;

    /// All of them, in order.
    pub fn all() -> impl DoubleEndedIterator<Item = Self> + Clone {
        Self::first(Self::COUNT)
    }
}
