//! The long jobs that make the solver's data.

use std::fs;
use std::io::ErrorKind;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use forty_thieves_rules::RuleSet;
use forty_thieves_solver::catalogue::Grade;
use forty_thieves_solver::puzzles::Level;
use forty_thieves_solver::tools::{self, FirstDeal, Tuner, catalogue_file, daily_file, puzzles_file};
use indicatif::{ProgressBar, ProgressFinish, ProgressIterator, ProgressStyle};

use crate::level;

/// Of each grade. No deal may come round again within 1,000 games.
const CATALOGUE_DEALS: [u16; 3] = [1100, 1100, 1400];
const DAILY_DEALS: u16 = 3660;
const DAILY_FILE: &str = "daily-2027.bin";
const PUZZLES_FILE: &str = "puzzles.bin";
const WINNABLE_FILE: &str = "winnable.txt";
const DRILLS_FILE: &str = "drills.txt";
const FIRST_DEAL_FILE: &str = "first.bin";
const COACH_FILE: &str = "coach.bin";

/// Writes the catalogue's files for these grades, and gives their paths. With no `count`, they are those that ship.
pub fn catalogue(folder: &Path, grades: &[Grade], count: Option<u16>) -> Result<Vec<PathBuf>> {
    check_folder(folder)?;
    let count_of = |grade: Grade| count.unwrap_or(CATALOGUE_DEALS[grade as usize]);
    let bar = progress_bar(grades.iter().map(|&grade| u64::from(count_of(grade))).sum(), "deals")?;
    let make = |&grade: &Grade| {
        let bytes = catalogue_file(grade, count_of(grade).into(), || bar.inc(1));
        let path = folder.join(format!("{}.bin", level::name(grade)));
        write(path, &bytes.context("the catalogue does not fit its format")?)
    };
    grades.iter().map(make).collect()
}

/// Writes a daily list, and gives the file's path.
pub fn daily_list(folder: &Path, count: Option<u16>) -> Result<PathBuf> {
    check_folder(folder)?;
    let count = count.unwrap_or(DAILY_DEALS);
    let path = folder.join(DAILY_FILE);
    ensure!(!path.exists(), "{DAILY_FILE} is there already, and a daily list must never change");
    let bar = progress_bar(count.into(), "deals")?;
    let bytes = daily_file(count.into(), || bar.inc(1)).context("the daily list does not fit its format")?;
    write(path, &bytes)
}

/// Writes `count` puzzles of each level, and gives the file's path.
pub fn puzzles(folder: &Path, count: u16) -> Result<PathBuf> {
    check_folder(folder)?;
    let bar = progress_bar(u64::from(count) * Level::ALL.len() as u64, "puzzles")?;
    let bytes = puzzles_file(count.into(), || bar.inc(1)).context("the puzzles do not fit their format")?;
    write(folder.join(PUZZLES_FILE), &bytes)
}

/// Writes `count` winnable deals of each relative, and gives the file's path.
pub fn winnable(folder: &Path, count: u16) -> Result<PathBuf> {
    check_folder(folder)?;
    let relatives = RuleSet::ALL.into_iter().filter(|rules| !rules.is_forty_thieves()).count();
    let bar = progress_bar(u64::from(count) * relatives as u64, "deals")?;
    let text = tools::winnable_file(count.into(), || bar.inc(1)).context("the deals do not fit their format")?;
    write(folder.join(WINNABLE_FILE), text.as_bytes())
}

/// Writes up to `count` drills for each rule set, and gives the file's path.
pub fn drills(folder: &Path, count: u16) -> Result<PathBuf> {
    check_folder(folder)?;
    let bar = progress_bar(0, "games")?;
    let text = tools::drills_file(count.into(), |games| {
        bar.set_length(games as u64);
        bar.inc(1);
    });
    write(folder.join(DRILLS_FILE), text.as_bytes())
}

/// Writes the most forgiving of deals 1 to `last`, and gives it with the file's path.
pub fn first_deal(folder: &Path, last: u32) -> Result<(FirstDeal, PathBuf)> {
    check_folder(folder)?;
    let bar = progress_bar(last.into(), "deals")?;
    let chosen = tools::first_deal(last, || bar.inc(1)).context("none of these deals is forgiving: try more")?;
    let path = write(folder.join(FIRST_DEAL_FILE), &chosen.file)?;
    Ok((chosen, path))
}

/// Trains a game's network by so many games, puts it in the coach's file, and gives the file's path.
pub fn train(folder: &Path, rules: RuleSet, games: Option<u32>) -> Result<PathBuf> {
    let (file, games) = (coach_file(folder)?, games.unwrap_or(tools::training_games(rules)));
    let bar = progress_bar(games.into(), "games")?;
    let bytes = tools::trained_coach_file(&file, rules, games, |done| bar.set_position(done.into()));
    write(folder.join(COACH_FILE), &bytes.context("a relative starts from Classic's network: train that first")?)
}

/// Calibrates a game's network in the coach's file by so many games, and gives the file's path.
pub fn calibrate(folder: &Path, rules: RuleSet, games: Option<u32>) -> Result<PathBuf> {
    let games = games.unwrap_or(tools::calibration_games(rules));
    let (file, bar) = (coach_file(folder)?, progress_bar(games.into(), "games")?);
    let bytes = tools::calibrated_coach_file(&file, rules, games, |total| {
        bar.set_length(total);
        bar.inc(1);
    });
    write(folder.join(COACH_FILE), &bytes.with_context(|| format!("there is no network for {rules}: train it first"))?)
}

/// It is empty if the folder has none yet.
fn coach_file(folder: &Path) -> Result<Vec<u8>> {
    check_folder(folder)?;
    match fs::read(folder.join(COACH_FILE)) {
        Err(error) if error.kind() == ErrorKind::NotFound => Ok(Vec::new()),
        read => read.with_context(|| format!("cannot read {COACH_FILE}")),
    }
}

/// Rows for the solver's table of weights, after tuning on so many deals.
pub fn weights(deals: u16) -> Result<String> {
    let mut tuner = Tuner::new(deals);
    (0..deals).progress_with(progress_bar(deals.into(), "deals")?).for_each(|_| tuner.try_deal());
    Ok(tuner.to_string())
}

/// Fails before the work rather than after it.
fn check_folder(folder: &Path) -> Result<()> {
    ensure!(folder.is_dir(), "\"{}\" is not a folder", folder.to_string_lossy().escape_debug());
    Ok(())
}

fn write(path: PathBuf, bytes: &[u8]) -> Result<PathBuf> {
    fs::write(&path, bytes).with_context(|| format!("cannot write \"{}\"", path.to_string_lossy().escape_debug()))?;
    Ok(path)
}

fn progress_bar(count: u64, unit: &'static str) -> Result<ProgressBar> {
    let style = ProgressStyle::with_template("{wide_bar} {pos}/{len} {msg}, {eta} left")?;
    Ok(ProgressBar::new(count).with_style(style).with_message(unit).with_finish(ProgressFinish::AndClear))
}
