//! Whether the account ranks players, how long plans are, and how quickly drills are judged.

use cpu_time::ThreadTime;
use forty_thieves_rules::{Deal, Game, RuleSet};
use forty_thieves_solver::coach::{Attempt, Coach, Crux, Drill, Goal, Plan, Review};
use forty_thieves_solver::puzzles;

use crate::estimates::{Estimate, times};
use crate::players::{Random, careless_turn, coach_turn, deals, plain_turn, play};
use crate::statistics::share;

type Turn = fn(&mut Game, &mut Random) -> bool;

const PLAYERS: [(&str, Turn); 3] = [
    ("plain play", |game, _| plain_turn(game)),
    ("the coach with slips", careless_turn),
    ("the coach", |game, _| coach_turn(game)),
];

pub fn account(count: usize, random: &mut Random) -> Vec<(String, String)> {
    let games: Vec<Game> = RuleSet::ALL.into_iter().flat_map(|it| deals(it, count.div_ceil(200), random)).collect();
    let row = |(name, turn): (&str, Turn)| {
        let (mut figures, mut blamed, mut praised) = (Vec::new(), 0, 0);
        for mut game in games.iter().cloned() {
            while turn(&mut game, random) {}
            let report = Review::new(&game).finish();
            figures.extend(report.play);
            blamed += usize::from(!report.turning_points.is_empty());
            praised += usize::from(!report.best_moves.is_empty());
        }
        figures.sort_unstable();
        let mean = Estimate::of(figures.iter().map(|&figure| figure.into())).text(0);
        let range = format!("{:?} to {:?}", figures.first().unwrap_or(&0), figures.last().unwrap_or(&0));
        let heading =
            format!("Account of {name}: play; its range; games judged; with a turning point; with a best move");
        (heading, format!("{mean}; {range}; {} of {}; {blamed}; {praised}", figures.len(), games.len()))
    };
    PLAYERS.map(row).into()
}

pub fn plans(count: usize, random: &mut Random) -> Vec<(String, String)> {
    let (mut plans, mut durations) = (Vec::new(), Vec::new());
    for mut game in RuleSet::ALL.into_iter().flat_map(|rules| deals(rules, count.div_ceil(100), random)) {
        while let line @ [_, ..] = &Coach::new(&game).finish().line[..] {
            let start = ThreadTime::now();
            plans.extend(Plan::cut(&game, line));
            durations.push(start.elapsed());
            play(&mut game, line);
        }
    }
    plans.retain(|plan| !matches!(plan.goal, Goal::TurnsUp { .. }));
    let share_of = |is: fn(&Plan) -> bool| share(plans.iter().filter(|plan| is(plan)).count(), plans.len());
    vec![
        ("Plans of the coach, draws apart: three steps at most".into(), share_of(|plan| plan.steps.len() <= 3)),
        ("Plans with no goal".into(), share_of(|plan| plan.goal == Goal::Nothing)),
        ("Time to cut a line: median; 99th percentile; longest".into(), times(durations)),
    ]
}

pub fn drills(_: usize, _: &mut Random) -> Vec<(String, String)> {
    let judging = RuleSet::ALL.into_iter().flat_map(Drill::shipped).map(|drill| {
        let start = ThreadTime::now();
        Attempt::new(&drill.start, drill.played, &[drill.played]).finish();
        start.elapsed()
    });
    let cruxes = (0..puzzles::count()).filter_map(puzzles::get).map(|puzzle| {
        let mut game = Game::new(RuleSet::Classic, Deal::numbered(puzzle.deal));
        play(&mut game, &puzzle.setup);
        let start = ThreadTime::now();
        Crux::of(&game, &puzzle.solution);
        start.elapsed()
    });
    vec![
        ("Time to judge a drill: median; 99th percentile; longest".into(), times(judging.collect())),
        ("Time to find a puzzle's idea".into(), times(cruxes.collect())),
    ]
}
