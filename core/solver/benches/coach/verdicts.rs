//! How often the solver that sees the stock decides a player's position.

use std::time::Duration;

use cpu_time::ThreadTime;
use forty_thieves_rules::RuleSet;
use forty_thieves_solver::{Search, Verdict};

use crate::players::{Random, deals, plain_turn};
use crate::statistics::{millions, share};

pub fn undecided(count: usize, random: &mut Random) -> Vec<(String, String)> {
    let (mut verdicts, mut peak) = (Vec::new(), 0);
    for mut game in deals(RuleSet::Classic, count.div_ceil(10), random) {
        // After 16, 32 and 48 draws.
        for _ in 0..3 {
            for _ in 0..16 {
                plain_turn(&mut game);
            }
            let memory = allocation_counter::measure(|| {
                let (start, mut search) = (ThreadTime::now(), Search::new(&game));
                let steps = std::iter::repeat_with(|| search.step());
                let verdict = steps.take_while(|_| start.elapsed() <= Duration::from_secs(1)).flatten().next();
                verdicts.push(verdict.unwrap_or(Verdict::Unknown));
            });
            peak = memory.bytes_max.max(peak);
        }
    }
    let share_of =
        |is_counted: fn(&&Verdict) -> bool| share(verdicts.iter().filter(is_counted).count(), verdicts.len());
    let rows = [
        ("won in 1 s", share_of(|verdict| matches!(verdict, Verdict::Solved(_)))),
        ("proved impossible in 1 s", share_of(|verdict| **verdict == Verdict::Impossible)),
        ("undecided in 1 s", share_of(|verdict| **verdict == Verdict::Unknown)),
        ("most memory in 1 s", format!("{:.1} MB", millions(peak))),
    ];
    rows.map(|(name, figure)| (format!("Search, from plain play: {name}"), figure)).into()
}

/// How soon the solver wins a fresh deal, in steps.
pub fn quick_wins(rules: RuleSet, count: usize, random: &mut Random) -> Vec<(String, String)> {
    const LIMITS: [usize; 2] = [1, 8];
    let steps_to_win = |game| {
        let mut search = Search::new(&game);
        let (steps, verdict) = (1..=LIMITS[1]).find_map(|steps| Some((steps, search.step()?)))?;
        matches!(verdict, Verdict::Solved(_)).then_some(steps)
    };
    let (count, mut wins) = (count.div_ceil(2), Vec::new());
    wins.extend(deals(rules, count, random).filter_map(steps_to_win));
    let won_in = |limit| share(wins.iter().filter(|&&steps| steps <= limit).count(), count);
    LIMITS.map(|limit| (format!("{rules}: won by the solver by step {limit}"), won_in(limit))).into()
}
