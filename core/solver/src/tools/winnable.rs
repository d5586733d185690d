//! Lists the relatives' winnable deals.

use forty_thieves_rules::{Deal, DealNumber, Game, RuleSet};

use crate::winnable::{BEFORE_FIRST, RADIX};
use crate::{Search, Verdict};

/// Fewer than a hint takes, so that the first hint knows a win.
const STEPS: usize = 4;

/// The first `count` deals of each relative that the solver wins at once, unless two lie too far apart for the format.
pub fn winnable_file(count: usize, on_deal: impl Fn()) -> Option<String> {
    let list = |rules: RuleSet| {
        let (mut gaps, mut last) = (String::new(), BEFORE_FIRST);
        for _ in 0..count {
            let gap = (1..RADIX).find(|gap| is_won(rules, last + gap))?;
            gaps.push(char::from_digit(gap, RADIX)?);
            last += gap;
            on_deal();
        }
        Some(format!("{rules} {gaps}\n"))
    };
    let lists = RuleSet::ALL.into_iter().filter(|rules| !rules.is_forty_thieves()).map(list);
    [Some("1\n".to_owned())].into_iter().chain(lists).collect()
}

fn is_won(rules: RuleSet, number: u32) -> bool {
    DealNumber::new(number.into()).is_some_and(|number| {
        let mut search = Search::new(&Game::new(rules, Deal::numbered(number)));
        matches!((0..STEPS).find_map(|_| search.step()), Some(Verdict::Solved(_)))
    })
}
