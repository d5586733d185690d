//! How often the solver that sees the stock decides a player's position.

use std::time::Duration;

use cpu_time::ThreadTime;
use forty_thieves_rules::RuleSet;
use forty_thieves_solver::{Search, Verdict};

use crate::players::{Random, deals, plain_turn};
use crate::statistics::share;

const EARLY_STEPS: usize = 25;

pub fn undecided(count: usize, random: &mut Random) -> Vec<(String, String)> {
    let (mut positions, mut late_verdicts) = (0, Vec::new());
    for mut game in deals(RuleSet::Classic, count.div_ceil(10), random) {
        // After 16, 32 and 48 draws.
        for _ in 0..3 {
            for _ in 0..16 {
                plain_turn(&mut game);
            }
            positions += 1;
            let (start, mut search) = (ThreadTime::now(), Search::new(&game));
            if (0..EARLY_STEPS).find_map(|_| search.step()).is_none() {
                let steps = std::iter::repeat_with(|| search.step());
                let verdict = steps.take_while(|_| start.elapsed() <= Duration::from_secs(1)).flatten().next();
                late_verdicts.push(verdict.unwrap_or(Verdict::Unknown));
            }
        }
    }
    let late = |is_counted: fn(&&Verdict) -> bool| late_verdicts.iter().filter(is_counted).count();
    let rows = [
        ("undecided in 1 s", share(late(|verdict| **verdict == Verdict::Unknown), positions)),
        ("undecided in 25 steps", share(late_verdicts.len(), positions)),
        ("of those, won in 1 s", share(late(|verdict| matches!(verdict, Verdict::Solved(_))), late_verdicts.len())),
    ];
    rows.map(|(name, figure)| (format!("Search, from plain play: {name}"), figure)).into()
}
