//! The `forty-thieves` command.

mod coach;
mod daily;
mod generate;
mod input;
mod level;
mod picture;
mod printed;
mod review;
mod rules;
mod sentence;
mod solve;
mod start;

use std::io::{ErrorKind, Write};
use std::path::{Path, PathBuf};
use std::process::ExitCode;
use std::time::Duration;

use anyhow::Result;
use clap::{Parser, Subcommand};
use forty_thieves_rules::{Deal, Game, RuleSet, pasted};
use forty_thieves_solver::catalogue::{self, Grade};
use forty_thieves_solver::tools::FirstDeal;
use serde_json::json;

use crate::rules::Rules;
use crate::start::Start;

/// Deals, replays and solves games of Forty Thieves solitaire and its relatives.
#[derive(Parser)]
#[command(version)]
struct Arguments {
    #[command(subcommand)]
    command: Command,
    /// Print JSON, for programs
    #[arg(long, global = true)]
    json: bool,
}

#[derive(Subcommand)]
enum Command {
    /// Show a numbered deal
    Deal {
        /// From 1 to 99999999999999999999, or a deal link, as typed or pasted
        #[arg(allow_negative_numbers = true)]
        number: String,
        #[command(flatten)]
        rules: Rules,
    },
    /// List the winnable deals of a level
    Deals {
        /// easy, medium or hard
        #[arg(long, value_parser = level::parse)]
        level: Grade,
    },
    /// Name a day's deal and its par
    Daily {
        /// Such as 2027-02-20, or a day's link
        #[arg(value_parser = daily::parse_date)]
        date: jiff::civil::Date,
    },
    /// Play a list of actions and show the table that they lead to
    Replay {
        #[command(flatten)]
        start: Start,
        /// The actions, such as "d w3 72 4f u", or what solve or coach printed [default: standard input]
        file: Option<PathBuf>,
    },
    /// Look for a win, or for proof that there is none
    Solve {
        #[command(flatten)]
        start: Start,
        /// When to give up, shortening included
        #[arg(long, default_value = "10", value_parser = solve::parse_seconds, allow_negative_numbers = true)]
        seconds: Duration,
        /// Spend the time left over on a shorter win
        #[arg(long)]
        shorten: bool,
    },
    /// Have the coach play the game out, with no undo and no sight of the stock
    Coach {
        #[command(flatten)]
        start: Start,
    },
    /// Say where a game was won or lost, judging each move by what the player had seen
    Review {
        #[command(flatten)]
        start: Start,
        /// The actions, as for replay [default: standard input]
        file: Option<PathBuf>,
    },
    /// Train the coach's network for one game afresh
    Train {
        /// Where coach.bin goes: core/solver/data for the one that ships
        folder: PathBuf,
        /// The game. Classic and Points share a network, from which the others start
        #[arg(long, default_value_t)]
        rules: RuleSet,
        /// How many games to learn from [default: as many as for the one that ships]
        #[arg(long, value_parser = clap::value_parser!(u32).range(1..))]
        games: Option<u32>,
    },
    /// Fit the coach's chances in one game to its play, after training or a change in how it plays
    Calibrate {
        /// Where coach.bin is: core/solver/data for the one that ships
        folder: PathBuf,
        /// The game. Classic and Points are calibrated together
        #[arg(long, default_value_t)]
        rules: RuleSet,
        /// How many games to play under each rule set [default: as many as for the one that ships]
        #[arg(long, value_parser = clap::value_parser!(u32).range(1..))]
        games: Option<u32>,
    },
    /// Make the catalogue of winnable deals afresh
    Catalogue {
        /// Where the files go: core/solver/data for those that ship
        folder: PathBuf,
        /// How many deals of each level, or in the daily list [default: as many as ship]
        #[arg(long, value_parser = clap::value_parser!(u16).range(1..=10_000))]
        deals: Option<u16>,
        /// Make only this level: easy, medium or hard
        #[arg(long, value_parser = level::parse, conflicts_with = "daily")]
        level: Option<Grade>,
        /// Make a daily list instead, unless the folder has one
        #[arg(long)]
        daily: bool,
    },
    /// Set the puzzles afresh
    Puzzles {
        /// Where puzzles.bin goes: core/solver/data for the one that ships
        folder: PathBuf,
        /// How many of each level
        #[arg(long, default_value = "90", value_parser = clap::value_parser!(u16).range(1..=10_000))]
        count: u16,
    },
    /// List the winnable deals of Forty Thieves' relatives afresh
    Winnable {
        /// Where winnable.txt goes: core/solver/data for the one that ships
        folder: PathBuf,
        /// How many of each game
        #[arg(long, default_value = "1100", value_parser = clap::value_parser!(u16).range(1..=10_000))]
        count: u16,
    },
    /// Set the drills afresh, from simulated games
    Drills {
        /// Where drills.txt goes: core/solver/data for the one that ships
        folder: PathBuf,
        /// How many for each rule set
        #[arg(long, default_value = "30", value_parser = clap::value_parser!(u16).range(1..=10_000))]
        count: u16,
    },
    /// Choose a new player's first deal afresh
    FirstDeal {
        /// Where first.bin goes: core/solver/data for the one that ships
        folder: PathBuf,
        /// How many deals to choose from
        #[arg(long, default_value = "200000", value_parser = clap::value_parser!(u32).range(1..))]
        deals: u32,
    },
    /// Tune the solver's weights, and print the rows for core/solver/src/weights.rs
    Tune {
        /// How many deals to learn from
        #[arg(long, default_value = "10000")]
        deals: u16,
    },
}

fn run(arguments: &Arguments) -> Result<String> {
    match &arguments.command {
        Command::Deal { number, rules } => {
            let pasted = pasted::deal(number)?;
            let game = Game::new(rules.chosen()?.or(pasted.rules).unwrap_or_default(), Deal::numbered(pasted.number));
            Ok(if arguments.json { json!({ "cards": game.deal().cards() }).to_string() } else { picture::of(&game) })
        }
        Command::Deals { level } => {
            let deals: Vec<String> = catalogue::deals(*level).map(|deal| deal.to_string()).collect();
            Ok(if arguments.json { json!({ "deals": deals }).to_string() } else { deals.join("\n") })
        }
        Command::Daily { date } => {
            let (deal, par) = daily::deal_and_par(*date)?;
            Ok(if arguments.json {
                json!({ "deal": deal, "par": par }).to_string()
            } else {
                format!("Deal {deal}, par {par}")
            })
        }
        Command::Replay { start, file } => {
            let game = replayed(start, file.as_deref())?;
            Ok(if arguments.json { serde_json::to_string(&game.snapshot())? } else { picture::of(&game) })
        }
        Command::Solve { start, seconds, shorten } => {
            let verdict = solve::verdict(&start.game()?, *seconds, *shorten);
            Ok(if arguments.json { solve::as_json(&verdict).to_string() } else { solve::as_text(&verdict) })
        }
        Command::Coach { start } => {
            let playout = coach::Playout::of(&start.game()?)?;
            Ok(if arguments.json { playout.as_json().to_string() } else { playout.as_text() })
        }
        Command::Review { start, file } => {
            let reviewed = review::Reviewed::of(replayed(start, file.as_deref())?);
            Ok(if arguments.json { reviewed.as_json().to_string() } else { reviewed.as_text() })
        }
        Command::Train { folder, rules, games } => {
            Ok(list_files(&[generate::train(folder, *rules, *games)?], arguments.json))
        }
        Command::Calibrate { folder, rules, games } => {
            Ok(list_files(&[generate::calibrate(folder, *rules, *games)?], arguments.json))
        }
        Command::Catalogue { folder, deals, daily: true, .. } => {
            Ok(list_files(&[generate::daily_list(folder, *deals)?], arguments.json))
        }
        Command::Catalogue { folder, deals, level, daily: false } => {
            let grades = if level.is_some() { level.as_slice() } else { &Grade::ALL };
            Ok(list_files(&generate::catalogue(folder, grades, *deals)?, arguments.json))
        }
        Command::Puzzles { folder, count } => Ok(list_files(&[generate::puzzles(folder, *count)?], arguments.json)),
        Command::Winnable { folder, count } => Ok(list_files(&[generate::winnable(folder, *count)?], arguments.json)),
        Command::Drills { folder, count } => Ok(list_files(&[generate::drills(folder, *count)?], arguments.json)),
        Command::FirstDeal { folder, deals } => {
            let (FirstDeal { deal, wins, games, .. }, path) = generate::first_deal(folder, *deals)?;
            let path = path.display().to_string();
            Ok(if arguments.json {
                json!({ "files": [path], "deal": deal, "wins": wins, "games": games }).to_string()
            } else {
                format!("{path}\nA careless player won deal {deal} in {wins} of {games} fresh games.")
            })
        }
        Command::Tune { deals } => {
            let rows = generate::weights(*deals)?;
            Ok(if arguments.json { json!({ "rows": rows }).to_string() } else { rows })
        }
    }
}

fn replayed(start: &Start, file: Option<&Path>) -> Result<Game> {
    let mut game = start.game()?;
    game.replay(&printed::actions_in(&input::read(file)?)?)?;
    Ok(game)
}

fn list_files(paths: &[PathBuf], as_json: bool) -> String {
    let files: Vec<String> = paths.iter().map(|path| path.display().to_string()).collect();
    if as_json { json!({ "files": files }).to_string() } else { files.join("\n") }
}

fn print(text: &str) -> Result<()> {
    match writeln!(std::io::stdout(), "{text}") {
        Err(error) if error.kind() != ErrorKind::BrokenPipe => Err(error.into()),
        _ => Ok(()),
    }
}

/// The first paragraph of clap's message, on one line.
fn usage_problem(error: &clap::Error) -> String {
    let text = error.to_string();
    let lines: Vec<&str> = text.lines().map(str::trim).take_while(|line| !line.is_empty()).collect();
    format!("{} (see --help)", lines.join(" ").trim_start_matches("error: "))
}

fn main() -> ExitCode {
    let arguments = match Arguments::try_parse() {
        Ok(arguments) => arguments,
        Err(error) if error.use_stderr() && std::env::args_os().len() > 1 => {
            eprintln!("forty-thieves: {}", usage_problem(&error));
            return ExitCode::from(2);
        }
        Err(help) => help.exit(),
    };
    match run(&arguments).and_then(|text| print(&text)) {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            eprintln!("forty-thieves: {error:#}");
            ExitCode::FAILURE
        }
    }
}
