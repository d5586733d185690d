//! Whether a review blames the action that cost, and whether it finds real mistakes.

use std::collections::BTreeMap;

use cpu_time::ThreadTime;
use forty_thieves_rules::{Action, Game, RuleSet};
use forty_thieves_solver::coach::{Coach, Review, TurningPoint, has_hidden_cards, play_out};
use forty_thieves_solver::{Search, Verdict};
use rand::RngExt;

use crate::estimates::{Estimate, times};
use crate::players::{Random, coach_turn, deals, play, played_by_either, slip};
use crate::statistics::{millions, share};

/// A named action gets twice as many fresh games each time, until its fall is sure or the games run out.
const FIRST_GAMES: u64 = 100;
const MOST_GAMES: u64 = 1600;
/// In standard errors. Stopping early takes more, since there are several looks.
const SURE_EARLY: f64 = 3.0;
const SURE_AT_LAST: f64 = 2.0;
const SOLVER_STEPS: usize = 32;
/// A slip that loses this share of games is a large mistake.
const LARGE: f64 = 0.15;
/// A few games sift the slips, and fresh ones measure those that are left.
const SIFTING_GAMES: u64 = 12;
const MEASURING_GAMES: u64 = 100;

/// What fresh games make of a turning point.
struct Trial {
    /// The fall across its action, by the first games alone, since stopping early would bias a mean.
    first_fall: f64,
    falls: bool,
    /// Whether the turn had lost less than half as much before it.
    holds: bool,
}

pub fn named_mistakes(count: usize, random: &mut Random) -> Vec<(String, String)> {
    let (mut rows, mut peak, mut tried) = (Vec::new(), 0, Vec::new());
    for rules in RuleSet::ALL {
        let mut durations = Vec::new();
        for (index, game) in deals(rules, count.div_ceil(80), random).enumerate() {
            let game = played_by_either(game, index, usize::MAX, random);
            let (start, mut found) = (ThreadTime::now(), Vec::new());
            let memory = allocation_counter::measure(|| found = Review::new(&game).finish().turning_points);
            durations.push(start.elapsed());
            peak = peak.max(memory.bytes_max);
            tried.extend(found.into_iter().map(|point| (rules, trial(&game, &point, random), point)));
        }
        let verdicts: Vec<bool> = tried.iter().filter(|it| it.0 == rules).map(|it| it.1.falls && it.1.holds).collect();
        let right = verdicts.iter().filter(|&&is_right| is_right).count();
        rows.push((format!("{rules}: right; time"), format!("{right} of {}; {}", verdicts.len(), times(durations))));
    }
    let share_of =
        |is: fn(&Trial, &TurningPoint) -> bool| share(tried.iter().filter(|it| is(&it.1, &it.2)).count(), tried.len());
    let mut kinds = BTreeMap::new();
    for (.., point) in &tried {
        *kinds.entry(point.mistake().name()).or_insert(0) += 1;
    }
    let totals = [
        ("turning points that name the right action", share_of(|trial, _| trial.falls && trial.holds)),
        ("the value falls with the action", share_of(|trial, _| trial.falls)),
        ("the value holds until it", share_of(|trial, _| trial.holds)),
        ("with a reason", share_of(|_, point| point.reason.is_some())),
        (
            "with an idea of three steps at most",
            share_of(|_, it| it.idea.as_ref().is_none_or(|it| it.steps.len() <= 3)),
        ),
        ("their average loss, as named", Estimate::of(tried.iter().map(|it| it.2.loss().into())).text(3)),
        ("their average loss in the fresh games", Estimate::of(tried.iter().map(|it| it.1.first_fall)).text(3)),
        ("their kinds", format!("{kinds:?}")),
        ("most memory", format!("{:.1} MB", millions(peak))),
    ];
    let totals = totals.map(|(name, figure)| (name.to_owned(), figure));
    totals.into_iter().chain(rows).map(|(name, figure)| (format!("Review: {name}"), figure)).collect()
}

fn trial(game: &Game, point: &TurningPoint, random: &mut Random) -> Trial {
    let at = |depth| game.at(depth).expect("the game had this depth");
    let fork = at(point.depth);
    if !has_hidden_cards(&fork) {
        return endgame_trial(&fork, point);
    }
    let turn_start = fork.line().iter().rposition(|&action| action == Action::Draw).map_or(0, |draw| draw + 1);
    let after = if point.played.actions == [Action::Draw] { fork.clone() } else { coached_table(&at(point.depth + 1)) };
    let (start, before) = (coached_table(&at(turn_start)), coached_table(&fork));
    let (first_seed, mut games, mut first_fall) = (random.random::<u64>() >> 1, 0, None);
    let (mut falls, mut earlier_falls) = (Vec::new(), Vec::new());
    loop {
        let seeds = first_seed + games..first_seed + FIRST_GAMES.max(2 * games);
        games = FIRST_GAMES.max(2 * games);
        let from_before = values(&before, seeds.clone());
        falls.extend(differences(&from_before, &values(&after, seeds.clone())));
        if start.position() != before.position() {
            earlier_falls.extend(differences(&values(&start, seeds), &from_before));
        }
        let (fall, earlier) = (Estimate::of(falls.clone()), Estimate::of(earlier_falls.clone()));
        let first_fall = *first_fall.get_or_insert(fall.mean);
        let is_last = games == MOST_GAMES;
        let is_sure = fall.mean > fall.error * if is_last { SURE_AT_LAST } else { SURE_EARLY };
        let margin = fall.mean / 2.0 - earlier.mean;
        if is_last || is_sure && margin.abs() >= SURE_AT_LAST * earlier.error {
            return Trial { first_fall, falls: is_sure, holds: margin > 0.0 || earlier_falls.is_empty() };
        }
    }
}

/// The better line must reach what is claimed, and neither the solver nor the coach may do as well after the action.
fn endgame_trial(fork: &Game, point: &TurningPoint) -> Trial {
    let value = |game: &Game| game.score().map_or(f64::from(game.position().is_won()), |it| f64::from(it) / 728.0);
    let (mut better, mut played) = (fork.clone(), fork.clone());
    play(&mut better, &point.better);
    play(&mut played, &point.played.actions);
    let (mut search, mut solved) = (Search::new(&played), played.clone());
    if let Some(Verdict::Solved(line)) = (0..SOLVER_STEPS).find_map(|_| search.step()) {
        play(&mut solved, &line);
    }
    coach_turn(&mut played);
    let fall = value(&better) - value(&played).max(value(&solved));
    Trial { first_fall: fall, falls: fall > 0.0, holds: value(&better) >= f64::from(point.before.value()) - 0.01 }
}

/// The table from which the coach would draw.
fn coached_table(game: &Game) -> Game {
    let (mut table, line) = (game.clone(), Coach::new(game).finish().line);
    play(&mut table, &line[..line.len() - 1]);
    table
}

fn values(table: &Game, seeds: std::ops::Range<u64>) -> Vec<f64> {
    play_out(table, seeds).map(|end| end.value().into()).collect()
}

fn differences(left: &[f64], right: &[f64]) -> Vec<f64> {
    left.iter().zip(right).map(|(left, right)| left - right).collect()
}

pub fn planted_mistakes(count: usize, random: &mut Random) -> Vec<(String, String)> {
    let (mut planted, mut found) = (0, 0);
    for mut fork in deals(RuleSet::Classic, count / 4, random) {
        for _ in 0..random.random_range(0..60) {
            coach_turn(&mut fork);
        }
        let mut game = fork.clone();
        slip(&mut game, random.random_range(1..=8), random);
        let turn = fork.depth()..game.depth();
        let (best, played) = (coached_table(&fork), game.at(turn.end - 1).expect("the slip ends with a draw"));
        let mut is_large = |games| {
            let first = random.random::<u64>() >> 1;
            let [best, played] = [&best, &played].map(|table| values(table, first..first + games));
            Estimate::of(differences(&best, &played)).mean >= LARGE
        };
        if best.position() != played.position() && is_large(SIFTING_GAMES) && is_large(MEASURING_GAMES) {
            while coach_turn(&mut game) {}
            planted += 1;
            found += usize::from(Review::new(&game).finish().turning_points.iter().any(|it| turn.contains(&it.depth)));
        }
    }
    vec![("Review: large planted mistakes that it names".into(), share(found, planted))]
}
