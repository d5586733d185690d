//! The format of `data/drills.txt`: a heading, and then a drill a line. A line has the rule set, the deal, the kind of
//! mistake, and the actions from the deal, the mistake last.

use forty_thieves_rules::{Game, RuleSet, read_actions};

use super::Drill;
use crate::coach::Mistake;

const HEADING: &str = "drills 1\n";
const SHIPPED: &str = include_str!("../../../data/drills.txt");

impl Drill {
    /// Those from simulated games, with the kinds of mistake in turn. Each has a numbered deal of its own, by which
    /// progress can be saved: the list changes with the coach.
    pub fn shipped(rules: RuleSet) -> impl Iterator<Item = Self> {
        read(SHIPPED, rules)
    }
}

/// A file of another format has none.
fn read(file: &str, rules: RuleSet) -> impl Iterator<Item = Drill> {
    let lines = file.strip_prefix(HEADING).unwrap_or_default().lines();
    lines.filter_map(move |line| {
        let (deal, rest) = line.strip_prefix(rules.name())?.strip_prefix(' ')?.split_once(' ')?;
        let (mistake, actions) = rest.split_once(' ')?;
        let (mut start, mut actions) = (Game::new(rules, deal.parse().ok()?), read_actions(actions).ok()?);
        let played = actions.pop()?;
        actions.into_iter().try_for_each(|action| start.play(action)).ok()?;
        Some(Drill { start, played, mistake: Mistake::named(mistake)? })
    })
}

#[cfg(any(feature = "tools", test))]
pub fn write(drills: &[Drill]) -> String {
    let line = |Drill { start, played, mistake }: &Drill| {
        let actions = forty_thieves_rules::write_actions(&[start.line(), &[*played]].concat());
        format!("{} {} {mistake} {actions}\n", start.rules(), start.deal())
    };
    [HEADING.into()].into_iter().chain(drills.iter().map(line)).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_line_of_the_shipped_file_is_read_and_is_written_as_it_was() {
        let drills: Vec<Drill> = RuleSet::ALL.into_iter().flat_map(Drill::shipped).collect();
        assert!(write(&drills) == SHIPPED && SHIPPED.len() < 50_000);
        assert_eq!(read(&SHIPPED.replacen('1', "2", 1), RuleSet::Classic).count(), 0);
    }
}
