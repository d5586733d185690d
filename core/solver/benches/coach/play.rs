//! How well the coach plays, and how true its chances are.

use std::time::Duration;

use cpu_time::ThreadTime;
use forty_thieves_rules::{Foundation, Game, RuleSet};
use forty_thieves_solver::coach::{Coach, Prospect};
use rand::RngExt;

use crate::estimates::{Estimate, times};
use crate::players::{Random, deals, play, played_by_either};
use crate::statistics::{median, millions, share};

const BANDS: [f32; 6] = [0.0, 0.1, 0.25, 0.5, 0.75, 1.0];

/// The coach's game from some position.
struct Playout {
    /// What it expected at the start of each turn with hidden cards.
    prospects: Vec<Prospect>,
    times: Vec<Duration>,
    peak_bytes: u64,
    end: Game,
}

impl Playout {
    fn of(mut game: Game) -> Self {
        let (mut prospects, mut times) = (Vec::new(), Vec::new());
        let memory = allocation_counter::measure(|| {
            loop {
                let start = ThreadTime::now();
                let advice = Coach::new(&game).finish();
                times.push(start.elapsed());
                if advice.line.is_empty() {
                    break;
                }
                prospects.extend((!game.position().stock().is_empty()).then_some(advice.prospect));
                play(&mut game, &advice.line);
            }
        });
        Self { prospects, times, peak_bytes: memory.bytes_max, end: game }
    }

    fn is_won(&self) -> bool {
        self.end.position().is_won()
    }

    /// What the game would score under Points.
    fn score(&self) -> f64 {
        let home = Foundation::all().flat_map(|foundation| self.end.position().foundation(foundation));
        (home.map(|card| card.rank.value()).sum::<u32>() - self.end.fees()).into()
    }
}

pub fn classic(count: usize, random: &mut Random) -> Vec<(String, String)> {
    unscored(RuleSet::Classic, 2 * count, random)
}

pub fn unscored(rules: RuleSet, count: usize, random: &mut Random) -> Vec<(String, String)> {
    let mut games: Vec<Playout> = deals(rules, count, random).map(Playout::of).collect();
    games.sort_by(|left, right| left.prospects[0].chance.total_cmp(&right.prospects[0].chance));
    let percent_won = |games: &[Playout]| Estimate::of(games.iter().map(|game| 100.0 * f64::from(game.is_won())));
    let (worst, best) = (percent_won(&games[..count / 5]), percent_won(&games[count - count / 5..]));
    let lengths = games.iter().filter(|game| game.is_won()).map(|game| game.end.depth()).collect();
    let mut rows = outcome_rows(rules.name(), &games);
    rows.push((format!("{rules}: median length of a win"), median(lengths)));
    rows.push((
        format!("{rules}: won in the fifth of deals that it likes best, less the worst fifth"),
        format!("{:.1}% less {:.1}%: {} points", best.mean, worst.mean, best.less(worst).text(1)),
    ));
    rows.extend(calibration_rows(rules.name(), &games, usize::MAX));
    rows
}

pub fn points(count: usize, random: &mut Random) -> Vec<(String, String)> {
    let games: Vec<Playout> = deals(RuleSet::Points, count.div_ceil(2), random).map(Playout::of).collect();
    let surprises = games.iter().filter_map(|game| Some(game.score() - f64::from(game.prospects[0].score?)));
    let mut rows = outcome_rows("Points", &games);
    rows.push(("Points: score less that expected at first sight".into(), Estimate::of(surprises).text(0)));
    rows.extend(calibration_rows("Points", &games, usize::MAX));
    rows
}

pub fn from_players_positions(count: usize, random: &mut Random) -> Vec<(String, String)> {
    let games = deals(RuleSet::Classic, count.div_ceil(2), random).enumerate();
    let positions = games.map(|(index, game)| played_by_either(game, index, random.random_range(1..=48), random));
    calibration_rows("Classic, from players' positions", &positions.map(Playout::of).collect::<Vec<_>>(), 1)
}

fn outcome_rows(title: &str, games: &[Playout]) -> Vec<(String, String)> {
    let peak = games.iter().map(|game| game.peak_bytes).max().unwrap_or(0);
    let rows = [
        ("won blind", share(games.iter().filter(|game| game.is_won()).count(), games.len())),
        ("average score", Estimate::of(games.iter().map(Playout::score)).text(0)),
        (
            "time for advice: median; 99th percentile; longest",
            times(games.iter().flat_map(|game| game.times.clone()).collect()),
        ),
        ("most memory", format!("{:.1} MB", millions(peak))),
    ];
    rows.map(|(name, figure)| (format!("{title}: {name}"), figure)).into()
}

/// For each band of chances, by the first `turns` turns of each game.
fn calibration_rows(title: &str, games: &[Playout], turns: usize) -> Vec<(String, String)> {
    let row = |band: &[f32]| {
        let errors = |game: &Playout| -> Vec<f64> {
            let chances = game.prospects.iter().take(turns).map(|prospect| prospect.chance);
            let in_band = chances.filter(|chance| (band[0]..=band[1]).contains(chance));
            in_band.map(|chance| f64::from(game.is_won()) - f64::from(chance)).collect()
        };
        let groups: Vec<Vec<f64>> = games.iter().map(errors).filter(|errors| !errors.is_empty()).collect();
        let figure = format!("{}, {} games", Estimate::of_groups(&groups).text(3), groups.len());
        (format!("{title}: share won less chance, at {} to {}", band[0], band[1]), figure)
    };
    BANDS.windows(2).map(row).collect()
}
