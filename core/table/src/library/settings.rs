//! The player's choices. Each is read apart from the others, so that an unknown or a missing one costs no other.

use std::collections::{BTreeMap, BTreeSet};

use forty_thieves_rules::RuleSet;
use serde::de::DeserializeOwned;
use serde::{Deserialize, Deserializer, Serialize};
use serde_json::Value;

use super::format::Format;
use super::slot::Slot;
use crate::board::{Appearance, Back, Preferences, Speed, Theme};
use crate::calendar::MINUTES_A_DAY;
use crate::language::RankLetters;
use crate::seam::Orientation;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Switch {
    FourColours,
    LargePrint,
    Sounds,
    Haptics,
    Mirror,
    StockAtBottom,
    KeepAwake,
    Clock,
    Glow,
    BrowseWaste,
    OneTap,
    AutoHome,
    Runs,
    SlowDoubleTap,
    AskBeforeHelp,
    SquareWaste,
    MarkMovable,
    Tips,
    EnglishRanks,
}

/// What the one-tap style turns on.
const ONE_TAP_STYLE: [Switch; 3] = [Switch::OneTap, Switch::AutoHome, Switch::Runs];

/// Each is shown once.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Tip {
    Finish,
    Run,
    EmptyColumn,
    LastCard,
    Twins,
    LookFirst,
    StockIsOut,
    SecondPass,
    Hold,
    OneTap,
}

/// What New Deal deals in Forty Thieves.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum DealKind {
    #[default]
    Any,
    Easy,
    Medium,
    Hard,
}

/// How the columns lie on an upright phone.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Columns {
    TwoRows,
    TenAcross,
}

/// A change to the settings.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Setting {
    Toggle(Switch),
    Theme(Theme),
    Appearance(Appearance),
    Back(Back),
    Speed(Speed),
    Orientation(Orientation),
    DealKind(DealKind),
    RelativesAreWinnable(bool),
    Columns(Columns),
    /// One tap with safe cards and runs played for the player, or else none of the three.
    Style {
        one_tap: bool,
    },
    Reminder(bool),
    ReminderTime {
        minute_of_day: u16,
    },
    /// The player has answered the welcome, or played on past it.
    PassedWelcome,
    /// Someone who comes by a deal link gets that deal and the first release's defaults.
    CameByLink,
    SawTip(Tip),
    WarnedOfHelp,
    /// Help can now cost a place in the global rankings.
    SignedIn,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
#[allow(clippy::struct_excessive_bools, reason = "each is stored by itself")]
pub struct Settings {
    #[serde(deserialize_with = "or_default")]
    pub theme: Theme,
    #[serde(deserialize_with = "or_default")]
    pub appearance: Appearance,
    #[serde(deserialize_with = "or_default")]
    pub orientation: Orientation,
    /// Only those that the player has touched.
    #[serde(deserialize_with = "known_entries")]
    switches: BTreeMap<Switch, bool>,
    #[serde(deserialize_with = "or_default")]
    pub deal_kind: DealKind,
    /// Until the player chooses, they are winnable if Forty Thieves' deals are.
    #[serde(deserialize_with = "or_default", skip_serializing_if = "Option::is_none")]
    winnable_relatives: Option<bool>,
    /// Where each grade of winnable deals has got to in the catalogue.
    #[serde(deserialize_with = "known_entries")]
    pub(super) next_winnable: BTreeMap<DealKind, u32>,
    #[serde(deserialize_with = "or_default")]
    pub was_welcomed: bool,
    #[serde(deserialize_with = "or_default")]
    pub was_warned_of_help: bool,
    #[serde(deserialize_with = "or_default")]
    pub back: Back,
    #[serde(deserialize_with = "or_default")]
    pub speed: Speed,
    /// None for a player who has upgraded: they keep ten across, and have still to be offered two rows.
    #[serde(deserialize_with = "or_default", skip_serializing_if = "Option::is_none")]
    pub columns: Option<Columns>,
    #[serde(deserialize_with = "or_default", skip_serializing_if = "std::ops::Not::not")]
    pub reminds: bool,
    #[serde(deserialize_with = "or_default", skip_serializing_if = "Option::is_none")]
    reminder_minute: Option<u16>,
    /// The first release squared the waste.
    #[serde(deserialize_with = "or_default")]
    knows_of_spread: bool,
    /// Only a first launch sets it, so nobody who upgrades is welcomed.
    #[serde(deserialize_with = "or_default", skip_serializing_if = "std::ops::Not::not")]
    pub awaits_welcome: bool,
    #[serde(deserialize_with = "known_members", skip_serializing_if = "BTreeSet::is_empty")]
    pub tips_seen: BTreeSet<Tip>,
    #[serde(deserialize_with = "known_members", skip_serializing_if = "BTreeSet::is_empty")]
    pub(super) levels_offered: BTreeSet<DealKind>,
}

impl Settings {
    pub(super) fn for_newcomer() -> Self {
        let switches = [(Switch::Tips, true)].into();
        Self {
            switches,
            columns: Some(Columns::TwoRows),
            deal_kind: DealKind::Easy,
            awaits_welcome: true,
            knows_of_spread: true,
            ..Self::default()
        }
    }

    pub fn is_on(&self, switch: Switch) -> bool {
        let default = matches!(switch, Switch::Sounds | Switch::Haptics | Switch::Glow);
        self.switches.get(&switch).copied().unwrap_or(default)
    }

    pub fn change(&mut self, setting: Setting) {
        match setting {
            Setting::Toggle(switch) => drop(self.switches.insert(switch, !self.is_on(switch))),
            Setting::Theme(theme) => self.theme = theme,
            Setting::Appearance(appearance) => self.appearance = appearance,
            Setting::Back(back) => self.back = back,
            Setting::Speed(speed) => self.speed = speed,
            Setting::Orientation(orientation) => self.orientation = orientation,
            Setting::DealKind(kind) => self.deal_kind = kind,
            Setting::RelativesAreWinnable(are) => self.winnable_relatives = Some(are),
            Setting::Columns(columns) => self.columns = Some(columns),
            Setting::Style { one_tap } => self.switches.extend(ONE_TAP_STYLE.map(|switch| (switch, one_tap))),
            Setting::Reminder(is_on) => self.reminds = is_on,
            Setting::ReminderTime { minute_of_day } => self.reminder_minute = Some(minute_of_day),
            Setting::CameByLink if self.awaits_welcome => {
                self.switches.remove(&Switch::Tips);
                self.deal_kind = DealKind::Any;
            }
            Setting::PassedWelcome if !self.was_welcomed => (self.was_welcomed, self.knows_of_spread) = (true, true),
            Setting::CameByLink | Setting::PassedWelcome => {}
            Setting::SawTip(tip) => drop(self.tips_seen.insert(tip)),
            Setting::SignedIn => drop(self.switches.insert(Switch::AskBeforeHelp, true)),
            Setting::WarnedOfHelp => self.was_warned_of_help = true,
        }
        // Whoever has chosen anything has no more need of it, and a link must not undo the choice.
        self.awaits_welcome = false;
    }

    pub fn relatives_are_winnable(&self) -> bool {
        self.winnable_relatives.unwrap_or(self.deal_kind != DealKind::Any)
    }

    /// Whether a gesture takes a whole run: by the rules, or by single moves that the app plays.
    pub fn moves_runs(&self, rules: RuleSet) -> bool {
        rules.moves_runs() || self.is_on(Switch::Runs)
    }

    /// After midnight, whether or not the reminder is on.
    pub fn reminder_minute(&self) -> u16 {
        self.reminder_minute.map_or(10 * 60, |minute| minute % MINUTES_A_DAY)
    }

    /// Whether the player has said how many taps they like.
    pub fn has_chosen_style(&self) -> bool {
        self.switches.contains_key(&Switch::OneTap)
    }

    pub fn has_two_rows(&self) -> bool {
        self.columns == Some(Columns::TwoRows)
    }

    /// Whether the player may see what lies in the waste.
    pub fn waste_is_open(&self) -> bool {
        !self.is_on(Switch::SquareWaste) || self.is_on(Switch::BrowseWaste)
    }

    /// Whether this player knew the table before its waste was spread, and has still to be told. It is asked once.
    pub(super) fn take_news_of_spread(&mut self) -> bool {
        self.was_welcomed && !std::mem::replace(&mut self.knows_of_spread, true)
    }

    /// A puzzle hides nothing, so its waste is always spread.
    pub fn for_board(&self, rules: RuleSet, is_puzzle: bool, local_letters: RankLetters) -> Preferences {
        Preferences {
            rules,
            theme: self.theme,
            appearance: self.appearance,
            four_colours: self.is_on(Switch::FourColours),
            large_print: self.is_on(Switch::LargePrint),
            two_rows: self.has_two_rows(),
            mirrored: self.is_on(Switch::Mirror),
            stock_at_bottom: self.is_on(Switch::StockAtBottom),
            marks_targets: self.is_on(Switch::Glow),
            marks_movable: self.is_on(Switch::MarkMovable),
            spreads_waste: is_puzzle || !self.is_on(Switch::SquareWaste),
            waste_is_open: is_puzzle || self.waste_is_open(),
            back: self.back,
            rank_letters: if self.is_on(Switch::EnglishRanks) { RankLetters::ENGLISH } else { local_letters },
            speed: self.speed,
            taps_are_slow: self.is_on(Switch::SlowDoubleTap),
            taps_take_runs: self.moves_runs(rules),
        }
    }
}

/// Which of the player's games is on the table.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct ActiveGame {
    #[serde(deserialize_with = "or_default")]
    pub rules: RuleSet,
    /// The daily deal is on the table, over the game of `rules`.
    #[serde(deserialize_with = "or_default")]
    pub on_daily: bool,
}

impl ActiveGame {
    pub fn slot(self) -> Slot {
        if self.on_daily { Slot::Daily } else { self.rules.into() }
    }

    pub fn moved_to(self, slot: Slot) -> Self {
        if slot == Slot::Daily {
            Self { on_daily: true, ..self }
        } else {
            Self { rules: slot.rules(), on_daily: false }
        }
    }
}

/// A new setting needs no new version.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct SettingsFile {
    #[serde(flatten)]
    pub active: ActiveGame,
    #[serde(flatten)]
    pub settings: Settings,
}

impl Format for SettingsFile {
    const VERSION: u64 = 1;
}

fn or_default<'de, D: Deserializer<'de>, T: DeserializeOwned + Default>(deserializer: D) -> Result<T, D::Error> {
    Ok(serde_json::from_value(Value::deserialize(deserializer)?).unwrap_or_default())
}

fn known_entries<'de, D, K, V>(deserializer: D) -> Result<BTreeMap<K, V>, D::Error>
where
    D: Deserializer<'de>,
    K: DeserializeOwned + Ord,
    V: DeserializeOwned,
{
    let entries: BTreeMap<String, Value> = or_default(deserializer)?;
    let known = |(key, value): (String, Value)| K::deserialize(Value::String(key)).ok().zip(V::deserialize(value).ok());
    Ok(entries.into_iter().filter_map(known).collect())
}

fn known_members<'de, D: Deserializer<'de>, T: DeserializeOwned + Ord>(
    deserializer: D,
) -> Result<BTreeSet<T>, D::Error> {
    let members: Vec<Value> = or_default(deserializer)?;
    Ok(members.into_iter().filter_map(|member| T::deserialize(member).ok()).collect())
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::library::format::{decode, encode};

    #[test]
    fn a_missing_or_unreadable_setting_costs_no_other() {
        let mut file =
            SettingsFile { active: ActiveGame { rules: RuleSet::Points, on_daily: true }, ..Default::default() };
        file.settings = Settings::for_newcomer();
        for setting in [Setting::Theme(Theme::Lapis), Setting::SawTip(Tip::Run), Setting::PassedWelcome] {
            file.settings.change(setting);
        }
        let whole: serde_json::Map<String, Value> = serde_json::from_slice(&encode(&file)).unwrap();
        for key in whole.keys().filter(|key| *key != "version") {
            for replacement in [None, Some("mauve".into()), Some(serde_json::json!({ "new": [1] }))] {
                let mut changed = whole.clone();
                changed.remove(key);
                changed.extend(replacement.map(|value| (key.clone(), value)));
                changed.insert("unheard_of".into(), 1.into());
                let read: SettingsFile = decode(&serde_json::to_vec(&changed).unwrap()).unwrap();
                let again: Value = serde_json::from_slice(&encode(&read)).unwrap();
                assert!(whole.iter().all(|(other, value)| other == key || again[other] == *value), "{key}");
            }
        }
    }
}
