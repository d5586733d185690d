use forty_thieves_rules::RuleSet;
use serde::{Deserialize, Serialize};

use super::art::{Back, Look, Theme};
use super::layout::Options;
use crate::language::RankLetters;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Appearance {
    #[default]
    System,
    Light,
    Dark,
}

/// How fast the cards move.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Speed {
    Slow,
    #[default]
    Normal,
    Fast,
}

impl Speed {
    /// What a glide's time is multiplied by.
    pub(super) fn pace(self) -> f64 {
        match self {
            Self::Slow => 1.7,
            Self::Normal => 1.0,
            Self::Fast => 0.5,
        }
    }
}

/// The game and the settings that the board follows.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[allow(clippy::struct_excessive_bools, reason = "each is a switch in Settings")]
pub struct Preferences {
    pub rules: RuleSet,
    pub theme: Theme,
    pub appearance: Appearance,
    pub back: Back,
    pub rank_letters: RankLetters,
    pub speed: Speed,
    pub four_colours: bool,
    pub large_print: bool,
    pub two_rows: bool,
    pub mirrored: bool,
    pub stock_at_bottom: bool,
    pub marks_targets: bool,
    pub marks_movable: bool,
    pub spreads_waste: bool,
    /// Whether the player may see what lies in the waste, spread or not.
    pub waste_is_open: bool,
    pub taps_take_runs: bool,
    pub taps_are_slow: bool,
}

impl Preferences {
    pub(super) fn look(self, system_is_dark: bool) -> Look {
        let is_dark = match self.appearance {
            Appearance::System => system_is_dark,
            chosen => chosen == Appearance::Dark,
        };
        Look {
            theme: self.theme,
            is_dark,
            four_colours: self.four_colours,
            large_print: self.large_print,
            back: self.back,
            rank_letters: self.rank_letters,
        }
    }

    pub(super) fn layout_options(self, has_scrubber: bool) -> Options {
        Options {
            rules: self.rules,
            two_rows: self.two_rows,
            mirrored: self.mirrored,
            stock_at_bottom: self.stock_at_bottom && !has_scrubber,
            has_scrubber,
            large_print: self.large_print,
            spreads_waste: self.spreads_waste,
        }
    }
}
