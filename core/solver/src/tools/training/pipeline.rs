use super::calibration::calibrate;
use super::trainer::learn;
use crate::coach::model::Model;

/// For so many games of training there is one of calibration under each rule set.
const TRAINING_PER_CALIBRATION: u32 = 256;

/// The file of the coach's weights, trained from nothing by so many games and then calibrated.
///
/// `on_progress` is given the games played so far, those of calibration included, and how many there will be.
pub fn coach_file(games: u32, mut on_progress: impl FnMut(u64, u64)) -> Vec<u8> {
    let calibration_games = games / TRAINING_PER_CALIBRATION;
    let total = u64::from(games) + 2 * u64::from(calibration_games);
    let network = learn(games, |done| on_progress(done.into(), total));
    let mut done = u64::from(games);
    let on_game = || {
        done += 1;
        on_progress(done, total);
    };
    // Calibrate the weights as the file will round them.
    calibrate(Model::uncalibrated(network).rounded().network, calibration_games, on_game).write()
}
