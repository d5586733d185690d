use serde::{Deserialize, Serialize};

use super::art::{Look, Theme};
use super::layout::Options;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Appearance {
    #[default]
    System,
    Light,
    Dark,
}

/// The settings that the board follows.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[allow(clippy::struct_excessive_bools, reason = "each is a switch in Settings")]
pub struct Preferences {
    pub theme: Theme,
    pub appearance: Appearance,
    pub four_colours: bool,
    pub large_print: bool,
    pub mirrored: bool,
    pub stock_at_bottom: bool,
    pub marks_targets: bool,
    pub browses_waste: bool,
    pub taps_take_runs: bool,
}

impl Preferences {
    pub(super) fn look(self, system_is_dark: bool) -> Look {
        let is_dark = match self.appearance {
            Appearance::System => system_is_dark,
            chosen => chosen == Appearance::Dark,
        };
        Look { theme: self.theme, is_dark, four_colours: self.four_colours, large_print: self.large_print }
    }

    pub(super) fn layout_options(self) -> Options {
        Options { mirrored: self.mirrored, stock_at_bottom: self.stock_at_bottom, large_print: self.large_print }
    }
}
