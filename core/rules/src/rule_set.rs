use std::fmt;

/// Which rules a game is played under.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum RuleSet {
    /// One pass through the stock, with free undo. Fewer moves are better.
    #[default]
    Classic,
    /// Cards on the foundations score, and undos and further passes are paid for.
    Points,
}

impl RuleSet {
    /// Both rule sets.
    pub const ALL: [Self; 2] = [Self::Classic, Self::Points];
}

impl fmt::Display for RuleSet {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.write_str(match self {
            Self::Classic => "classic",
            Self::Points => "points",
        })
    }
}
