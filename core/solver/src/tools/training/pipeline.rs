use forty_thieves_rules::RuleSet;

use super::calibration::calibrate;
use super::trainer::{Schedule, learn};
use crate::coach::model::Model;
use crate::coach::model_file::{ModelFile, trained_as};

/// How many games the network that ships for `rules` has learnt from.
pub fn training_games(rules: RuleSet) -> u32 {
    Schedule::of(rules).games
}

/// How many games under each rule set the network that ships for `rules` is calibrated by.
pub fn calibration_games(rules: RuleSet) -> u32 {
    match rules {
        // The coach wins nearly all of these, so their outcomes have little noise.
        RuleSet::NapoleonsSquare | RuleSet::FortyAndEight | RuleSet::Limited => 600,
        _ => 2000,
    }
}

/// The coach's file, with the game's network trained afresh by so many games, and not yet calibrated.
///
/// Forty Thieves starts from nothing. A relative starts from the network that `file` has for Forty Thieves, and there
/// is no result if it has none. `on_round` is given the games played so far.
pub fn trained_coach_file(file: &[u8], rules: RuleSet, games: u32, on_round: impl FnMut(u32)) -> Option<Vec<u8>> {
    let file = ModelFile::read(file).unwrap_or_default();
    let start = if rules.is_forty_thieves() { None } else { Some(file.model(RuleSet::Classic)?.network) };
    let network = learn(trained_as(rules), start, Schedule { games, ..Schedule::of(rules) }, on_round);
    Some(file.write_with(rules, &Model::uncalibrated(network)))
}

/// The coach's file, with the game's network calibrated afresh by so many games under each rule set that it serves.
///
/// There is no result if `file` has no network for it. `on_game` is given how many games there will be.
pub fn calibrated_coach_file(file: &[u8], rules: RuleSet, games: u32, on_game: impl FnMut(u64)) -> Option<Vec<u8>> {
    let file = ModelFile::read(file)?;
    Some(file.write_with(rules, &calibrate(file.model(rules)?.network, rules, games, on_game)))
}
