use crate::{DealNumber, DealNumberError, RuleSet};

/// The longest text that is searched for a deal.
pub const MAX_BYTES: usize = 1 << 16;

/// Why a text does not name one deal.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
#[allow(missing_docs)]
pub enum PasteError {
    #[error("the text names no deal: give a deal number, or a link such as fortythieves://deal/123")]
    NoDeal,
    #[error("the text names two different deals, {0} and {1}: give only one")]
    TwoDeals(DealNumber, DealNumber),
    /// Forty Thieves is given as Classic, unless a link asks for Points.
    #[error("the text names two different games, {} and {}: give only one", game(*.0), game(*.1))]
    TwoGames(RuleSet, RuleSet),
    #[error(transparent)]
    BadNumber(#[from] DealNumberError),
    /// From 32000, `PySolFC`'s game "ms" N has other cards than its game N.
    #[error("PySolFC's game ms{0} has other cards than deal {0}: they are the same only below 32000")]
    OtherShuffle(DealNumber),
    #[error("the number is another solitaire's, whose cards differ: give it alone for that deal of Forty Thieves")]
    OtherGame,
    #[error("the link's rules must be one of {}", crate::rule_set::names())]
    UnknownRules,
    #[error("the text is longer than the limit of {MAX_BYTES} bytes")]
    TooLong,
}

fn game(rules: RuleSet) -> &'static str {
    if rules.is_forty_thieves() { "Forty Thieves" } else { rules.name() }
}
