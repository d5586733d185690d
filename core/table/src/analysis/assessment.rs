//! What a review says of a game in a few words.

use forty_thieves_rules::{Figures, Game, RuleSet};
use forty_thieves_solver::coach::{Loss, Report};

/// A game with less than this left to hope for, in chance or in a share of the perfect score, is decided.
const NOTHING_LEFT: f32 = 0.015;
/// To end a game with this much left costs more than its mistakes are likely to have.
const MUCH_LEFT: f32 = 0.3;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Headline {
    WonWell,
    Won,
    WellSoFar,
    Open,
    Mistakes,
    Stopped,
    SmallSlips,
    Deal,
    Luck,
}

impl Headline {
    /// `is_over`: the game has been recorded, and cannot go on.
    pub fn of(report: &Report, game: &Game, is_over: bool) -> Self {
        let last = report.graph.last().map_or(0.0, |moment| moment.prospect.value());
        let reached = game.score().map_or(0.0, |score| score as f32 / Figures::PERFECT_SCORE as f32);
        let is_open = !is_over && last - reached >= NOTHING_LEFT;
        match (report.loss, report.play.is_some() && report.is_well_played()) {
            (_, true) if game.position().is_won() => Self::WonWell,
            _ if game.position().is_won() => Self::Won,
            (_, true) if is_open => Self::WellSoFar,
            _ if is_open => Self::Open,
            (Some(Loss::StillOpen { .. }), _) => Self::Stopped,
            _ if last - reached >= MUCH_LEFT => Self::Stopped,
            (Some(Loss::SmallSlips { .. }), _) => Self::SmallSlips,
            (Some(Loss::PoorDeal { .. }), _) => Self::Deal,
            (Some(Loss::Draws { .. }), _) => Self::Luck,
            _ => Self::Mistakes,
        }
    }

    pub fn is_open(self) -> bool {
        matches!(self, Self::WellSoFar | Self::Open)
    }
}

/// One of the coach's values, as a player is told it: in wins out of 100, or in points.
pub fn in_units(value: f32, rules: RuleSet) -> i32 {
    let whole = if rules.is_scored() { Figures::PERFECT_SCORE } else { 100 };
    // Only a sure thing is called one.
    (libm::roundf(value * whole as f32) as i32).min(whole.cast_signed() - i32::from(value < 1.0))
}
