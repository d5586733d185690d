//! "Am I getting better?": the trend, and the milestones.

use forty_thieves_rules::{Deal, Figures, RuleSet};

use super::rows::pictures;
use super::words::{Words, sentences};
use crate::board::Look;
use crate::board::progress::{self as art, Device};
use crate::calendar::Day;
use crate::library::{Change, Direction, GameKind, History, Milestone, TREND_NEEDS, Trend};
use crate::seam::{Banner, Cell, Section};

/// The most that a game can reach: the score, or else the cards home.
pub fn most(rules: RuleSet) -> u32 {
    if rules.is_scored() { Figures::PERFECT_SCORE } else { Deal::SIZE as u32 }
}

pub fn banner(words: &Words, rules: RuleSet, trend: Option<&Trend>, look: Look) -> Banner {
    let (picture, title, text) =
        if let Some(Trend { results, change: Some(Change { direction, earlier, later }), .. }) = trend {
            let title = match direction {
                Direction::Better => say!(words, "trend-better"),
                Direction::Level => say!(words, "trend-level"),
                Direction::Worse => say!(words, "trend-worse"),
            };
            let key = if rules.is_scored() { "trend-scores" } else { "trend-cards" };
            let text = say!(words, key, count = results.len() / 2, earlier = *earlier, later = *later);
            (art::trend(results, [*earlier, *later], most(rules), look), title, text)
        } else {
            let played = trend.map_or(0, |trend| trend.results.len());
            let text = say!(words, "trend-too-few-text", needed = TREND_NEEDS, played = played);
            (art::games_so_far(played, TREND_NEEDS, look), say!(words, "trend-too-few"), text)
        };
    let text = sentences([text].into_iter().chain(trend.map(|trend| basis(words, trend.kind))));
    Banner { picture: Some(picture), title, text, ..Banner::default() }
}

fn basis(words: &Words, kind: GameKind) -> String {
    match kind {
        GameKind::Random => say!(words, "trend-of-random"),
        GameKind::Daily => say!(words, "trend-of-daily"),
        GameKind::Easy => say!(words, "trend-of-easy"),
        GameKind::Medium => say!(words, "trend-of-medium"),
        GameKind::Hard => say!(words, "trend-of-hard"),
        GameKind::Winnable => say!(words, "trend-of-winnable"),
        GameKind::Chosen => say!(words, "trend-of-chosen"),
    }
}

pub fn milestones(words: &Words, history: &History, today: Day, (look, font_scale): (Look, f32)) -> Section {
    let reached = Milestone::reached(history.records(), today);
    let cells = Milestone::ALL.map(|milestone| {
        let caption = milestone_name(words, milestone);
        let is_reached = reached.contains(&milestone);
        let key = if is_reached { "milestone-reached" } else { "milestone-ahead" };
        Cell {
            picture: Some(art::medal(device(milestone), is_reached, look)),
            spoken: Some(say!(words, key, milestone = caption.clone())),
            caption: Some(caption),
            ..Cell::default()
        }
    });
    Section::of([pictures(cells.into(), font_scale)]).headed(say!(words, "milestones"))
}

pub fn milestone_name(words: &Words, milestone: Milestone) -> String {
    match milestone {
        Milestone::FirstWin => say!(words, "milestone-first-win"),
        Milestone::NoUndo => say!(words, "milestone-no-undo"),
        Milestone::Medium => say!(words, "milestone-medium"),
        Milestone::Hard => say!(words, "milestone-hard"),
        Milestone::Random => say!(words, "milestone-random"),
        Milestone::Par => say!(words, "milestone-par"),
        Milestone::Week => say!(words, "milestone-week"),
        Milestone::Perfect => say!(words, "milestone-perfect"),
    }
}

fn device(milestone: Milestone) -> Device {
    match milestone {
        Milestone::FirstWin => Device::Keyhole,
        Milestone::NoUndo => Device::Figure(0),
        Milestone::Medium => Device::Pips(2),
        Milestone::Hard => Device::Pips(3),
        Milestone::Random => Device::Die,
        Milestone::Par => Device::Flag,
        Milestone::Week => Device::Figure(7),
        Milestone::Perfect => Device::Figure(Figures::PERFECT_SCORE),
    }
}
