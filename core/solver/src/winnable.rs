//! Deals of Forty Thieves' relatives that the solver has won. Forty Thieves' own are in the [`catalogue`](crate::catalogue).

use forty_thieves_rules::{DealNumber, RuleSet};

/// Above every other list, so that help with one of these marks no deal of a level or a day.
pub(crate) const BEFORE_FIRST: u32 = 5_000_000;
pub(crate) const RADIX: u32 = 36;

/// Its first line is the version. Each other has a game's name, a space, and a digit in base 36 for each deal: how far its
/// number is above the one before.
const LISTS: &str = include_str!("../data/winnable.txt");

/// In rising order. Forty Thieves has none.
pub fn deals(rules: RuleSet) -> impl Iterator<Item = DealNumber> + Clone {
    let gaps = LISTS.lines().find_map(|line| line.strip_prefix(rules.name())?.strip_prefix(' ')).unwrap_or_default();
    gaps.chars().scan(BEFORE_FIRST, |number, gap| {
        *number += gap.to_digit(RADIX)?;
        DealNumber::new((*number).into())
    })
}
