//! The coach's figures in docs/solver.md, by the CPU time of one thread.
//!
//! `cargo bench -p forty-thieves-solver --bench coach` runs every part. After `--`, names choose parts, and a number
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

use rand::SeedableRng;

use crate::players::Random;

const DEALS: usize = 2000;
/// Nothing may be tuned on the deals that this and the next few seeds give.
const SEED: u64 = 4100;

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
    let (mut deals, mut chosen) = (DEALS, Vec::new());
    for argument in std::env::args().skip(1).filter(|argument| argument != "--bench") {
        match argument.parse() {
            Ok(count @ 1..) => deals = count,
            _ if PARTS.iter().any(|(name, _)| *name == argument) => chosen.push(argument),
            _ => {
                eprintln!("give a number of deals, or parts: {}", PARTS.map(|(name, _)| name).join(", "));
                return ExitCode::FAILURE;
            }
        }
    }
    println!("| The coach | Figure (95% interval) |\n|---|---|");
    for (seed, (name, part)) in (SEED..).zip(PARTS) {
        if chosen.is_empty() || chosen.iter().any(|chosen| chosen == name) {
            for (row, figure) in part(deals, &mut Random::seed_from_u64(seed)) {
                println!("| {row} | {figure} |");
            }
        }
    }
    ExitCode::SUCCESS
}
