//! A review's shares in whole numbers that add up, and what they say of the game.

use forty_thieves_rules::{Action, Figures, Game, RuleSet};
use forty_thieves_solver::coach::{Moment, Report, TurningPoint, has_hidden_cards};

/// A game with less than this left to hope for, in chance or in a share of the perfect score, is decided.
const NOTHING_LEFT: f32 = 0.015;
/// A smaller fall that was not confirmed is not pointed out.
const WORTH_SHOWING: f32 = 0.05;
/// On a poor deal any play costs little. Good play loses less than this share of the best that the game offered.
const MOST_WASTED: f32 = 0.1;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Headline {
    WonWell,
    Won,
    WellSoFar,
    SlipsSoFar,
    LostWell,
    /// The game was ended with more to hope for than any of the three had cost.
    Stopped,
    /// What cost most.
    Deal,
    Luck,
    Choices,
}

/// In wins out of 100 under Classic, and in points under Points.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Assessment {
    pub headline: Headline,
    pub average: i32,
    pub deal: i32,
    pub luck: i32,
    /// With what was given up.
    pub choices: i32,
    /// What the coach still hoped for when the player ended the game.
    pub given_up: i32,
    pub end: i32,
}

impl Assessment {
    /// `is_over`: the game has been recorded, and cannot go on.
    pub fn of(report: &Report, game: &Game, is_over: bool) -> Self {
        let (shares, units) = (report.shares, |value| in_units(value, game.rules()));
        let values = report.graph.iter().map(|moment| moment.prospect.value());
        let (peak, last) = values.fold((0.0, 0.0), |(peak, _), value| (value.max(peak), value));
        let reached = game.score().map_or(0.0, |score| score as f32 / Figures::PERFECT_SCORE as f32);
        let left = if game.position().is_won() { 0.0 } else { last - reached };
        let (is_open, given_up) = (left >= NOTHING_LEFT && !is_over, if is_over { left.max(0.0) } else { 0.0 });
        let choices = shares.choices - given_up;
        let is_well_played = report.is_well_played() && -choices <= MOST_WASTED * peak;
        let headline = match is_well_played {
            true if game.position().is_won() => Headline::WonWell,
            false if game.position().is_won() => Headline::Won,
            true if is_open => Headline::WellSoFar,
            false if is_open => Headline::SlipsSoFar,
            true => Headline::LostWell,
            false if -given_up < shares.choices.min(shares.deal).min(shares.luck) => Headline::Stopped,
            false if choices <= shares.deal.min(shares.luck) => Headline::Choices,
            false if shares.deal <= shares.luck => Headline::Deal,
            false => Headline::Luck,
        };
        let (average, start) = (units(shares.average), units(shares.average + shares.deal));
        let (choices, end) = (units(choices), units(last - given_up));
        let (deal, luck) = (start - average, end - start - choices);
        Self { headline, average, deal, luck, choices, given_up: units(given_up), end }
    }

    pub fn is_open(self) -> bool {
        matches!(self.headline, Headline::WellSoFar | Headline::SlipsSoFar)
    }
}

/// The graph's values on either side of a turning point, in the verdict's units.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Fall {
    pub before: i32,
    pub after: i32,
}

impl Fall {
    /// The steepest that lies between two draws, and so is the player's doing, with the depth that it starts from.
    pub fn steepest(report: &Report, game: &Game) -> Option<(usize, Self)> {
        let is_choice = |pair: &&[Moment]| !game.line()[pair[0].depth..pair[1].depth].contains(&Action::Draw);
        let falls = report.graph.windows(2).filter(is_choice).map(|pair| (pair[0].depth, Self::across(pair, game)));
        let size = |(_, fall): &(usize, Self)| fall.before - fall.after;
        falls.max_by_key(size).filter(|fall| size(fall) >= in_units(WORTH_SHOWING, game.rules()))
    }

    fn across(pair: &[Moment], game: &Game) -> Self {
        let [before, after] = [pair[0], pair[1]].map(|moment| in_units(moment.prospect.value(), game.rules()));
        Self { before, after }
    }

    /// `fork` is the game where the lines part.
    pub fn at(point: &TurningPoint, fork: &Game, report: &Report) -> Option<Self> {
        // What a hidden card brings is luck, and comes after the fall.
        let ends_in_luck = has_hidden_cards(fork) && point.played.last() == Some(&Action::Draw);
        let end = point.depth + point.played.len() - usize::from(ends_in_luck);
        let pair = report.graph.windows(2).rfind(|pair| pair[0].depth <= point.depth && pair[1].depth == end)?;
        Some(Self::across(pair, fork))
    }
}

/// One of the coach's values, as a player is told it.
pub fn in_units(value: f32, rules: RuleSet) -> i32 {
    let whole = if rules.is_scored() { Figures::PERFECT_SCORE } else { 100 };
    libm::roundf(value * whole as f32) as i32
}
