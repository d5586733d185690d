//! The coach's figures in docs/solver.md, by the CPU time of one thread.
//!
//! `cargo bench -p forty-thieves-solver --bench coach` runs every part. After `--`, names choose parts or relatives, and a number
//! takes the place of 2,000 deals, with the other samples in proportion.

mod estimates;
mod likelihood;
mod play;
mod players;
mod review;
#[path = "../figures/statistics.rs"]
mod statistics;
mod teaching;
mod verdicts;

use std::process::ExitCode;

use forty_thieves_rules::RuleSet;
use rand::SeedableRng;

use crate::players::Random;

const DEALS: usize = 2000;
/// Nothing may be tuned on the deals that these and the next few seeds give.
const SEED: u64 = 4100;
const RELATIVES_SEED: u64 = 4200;

type Part = fn(usize, &mut Random) -> Vec<(String, String)>;

const PARTS: [(&str, Part); 10] = [
    ("classic", play::classic),
    ("points", play::points),
    ("positions", play::from_players_positions),
    ("named", review::named_mistakes),
    ("planted", review::planted_mistakes),
    ("verdicts", verdicts::undecided),
    ("likelihood", likelihood::calibration),
    ("account", teaching::account),
    ("plans", teaching::plans),
    ("drills", teaching::drills),
];

fn main() -> ExitCode {
    let relatives = RuleSet::ALL.into_iter().filter(|rules| !rules.is_forty_thieves());
    let names: Vec<&str> = PARTS.iter().map(|part| part.0).chain(relatives.clone().map(RuleSet::name)).collect();
    let (mut deals, mut chosen) = (DEALS, Vec::new());
    for argument in std::env::args().skip(1).filter(|argument| argument != "--bench") {
        match argument.parse() {
            Ok(count @ 1..) => deals = count,
            _ if names.contains(&argument.as_str()) => chosen.push(argument),
            _ => {
                eprintln!("give a number of deals, or parts: {}", names.join(", "));
                return ExitCode::FAILURE;
            }
        }
    }
    println!("| The coach | Figure (95% interval) |\n|---|---|");
    let is_chosen = |name: &str| chosen.is_empty() || chosen.iter().any(|chosen| chosen == name);
    for (seed, (_, part)) in (SEED..).zip(PARTS).filter(|(_, (name, _))| is_chosen(name)) {
        print(part(deals, &mut Random::seed_from_u64(seed)));
    }
    for (seed, rules) in (RELATIVES_SEED..).zip(relatives).filter(|(_, rules)| is_chosen(rules.name())) {
        for part in [play::unscored, verdicts::quick_wins] {
            print(part(rules, deals, &mut Random::seed_from_u64(seed)));
        }
    }
    ExitCode::SUCCESS
}

fn print(rows: Vec<(String, String)>) {
    for (row, figure) in rows {
        println!("| {row} | {figure} |");
    }
}
