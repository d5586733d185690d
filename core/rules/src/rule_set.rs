use std::fmt;

use crate::card::TWO_PACKS;

/// All that tells one game from another.
struct Row {
    name: &'static str,
    columns: usize,
    rows: usize,
    moves_runs: bool,
    passes: usize,
    is_scored: bool,
}

macro_rules! rule_sets {
    ($($(#[$doc:meta])* $game:ident = $row:expr),+ $(,)?) => {
        /// Which game is played, and under which rules.
        ///
        /// ```
        /// use forty_thieves_rules::RuleSet;
        ///
        /// let rules: RuleSet = "forty-and-eight".parse()?;
        /// assert_eq!((rules.column_count(), rules.stock_size(), rules.passes()), (8, 72, 2));
        /// # Ok::<(), forty_thieves_rules::NotationError>(())
        /// ```
        #[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
        #[non_exhaustive]
        pub enum RuleSet {
            $($(#[$doc])* $game),+
        }

        impl RuleSet {
            /// Every rule set: Forty Thieves' two, and then its relatives, the easiest first.
            pub const ALL: [Self; [$(Self::$game),+].len()] = [$(Self::$game),+];

            const fn row(self) -> Row {
                match self {
                    $(Self::$game => $row),+
                }
            }
        }
    };
}

const CLASSIC: Row = Row { name: "classic", columns: 10, rows: 4, moves_runs: false, passes: 1, is_scored: false };

rule_sets! {
    /// Forty Thieves: one pass through the stock, with free undo. Fewer moves are better.
    #[default]
    Classic = CLASSIC,
    /// Forty Thieves in which cards on the foundations score, and undos and further passes are paid for.
    Points = Row { name: "points", is_scored: true, ..CLASSIC },
    /// Classic with twelve columns, and runs that move as one.
    NapoleonsSquare = Row { name: "napoleons-square", columns: 12, moves_runs: true, ..CLASSIC },
    /// Classic with runs that move as one.
    Josephine = Row { name: "josephine", moves_runs: true, ..CLASSIC },
    /// Classic with eight columns, and a second pass.
    FortyAndEight = Row { name: "forty-and-eight", columns: 8, passes: 2, ..CLASSIC },
    /// Classic with twelve columns of three cards.
    Limited = Row { name: "limited", columns: 12, rows: 3, ..CLASSIC },
}

impl RuleSet {
    /// Its name in flags, links and routes.
    pub const fn name(self) -> &'static str {
        self.row().name
    }

    /// How many columns it has.
    pub const fn column_count(self) -> usize {
        self.row().columns
    }

    /// How many cards are dealt to each column.
    pub const fn rows(self) -> usize {
        self.row().rows
    }

    /// How many cards the stock begins with.
    pub const fn stock_size(self) -> usize {
        TWO_PACKS - self.column_count() * self.rows()
    }

    /// Whether any part of a run moves as one.
    pub const fn moves_runs(self) -> bool {
        self.row().moves_runs
    }

    /// How many passes through the stock are free.
    pub const fn passes(self) -> usize {
        self.row().passes
    }

    /// Whether it has a score, and with it fees, take-backs and passes to buy.
    pub const fn is_scored(self) -> bool {
        self.row().is_scored
    }

    /// The fewest moves that can win: a draw for each card of the stock, and a move home for every card.
    pub const fn fewest_moves(self) -> usize {
        self.stock_size() + TWO_PACKS
    }

    /// Whether a deal lies the same under both, so that what is learnt in one holds in the other.
    pub const fn has_layout_of(self, other: Self) -> bool {
        self.column_count() == other.column_count() && self.rows() == other.rows()
    }

    /// Whether it is Forty Thieves itself, which alone has levels, a daily deal and puzzles.
    pub const fn is_forty_thieves(self) -> bool {
        matches!(self, Self::Classic | Self::Points)
    }
}

impl fmt::Display for RuleSet {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.write_str(self.name())
    }
}

/// Every name, for a message.
pub(crate) fn names() -> String {
    RuleSet::ALL.map(RuleSet::name).join(", ")
}

pub(crate) const fn most_columns() -> usize {
    let (mut most, mut rest) = (0, RuleSet::ALL.as_slice());
    while let [rules, others @ ..] = rest {
        if rules.column_count() > most {
            most = rules.column_count();
        }
        rest = others;
    }
    most
}
