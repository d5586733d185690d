//! The panel of a win: its figures, and every record that it broke.

use std::sync::Arc;

use forty_thieves_rules::Figures;
use forty_thieves_solver::catalogue;

use super::buttons::{button, panel as plain};
use super::progress::milestone_name;
use super::rows::figure;
use super::words::{Words, sentences};
use crate::board::calendar::{self, Face};
use crate::board::{Look, trophies};
use crate::calendar::Day;
use crate::command::Shared;
use crate::library::{DailyResults, History, Library, Milestone, Record};
use crate::seam::{ButtonModel, Panel, Picture};

/// A daily deal's has Share Result in the place of the first of `buttons`.
pub fn panel(words: &Words, library: &Library, today: Day, look: Look, mut buttons: [ButtonModel; 3]) -> Panel {
    let (session, history) = (library.session(), library.history());
    let (game, record) = (session.game(), history.ending_of(session).map(|(record, _)| record));
    let title = match game.figures() {
        figures if figures.is_perfect() => say!(words, "perfect-title"),
        Figures { score: Some(score), .. } => say!(words, "won-points-title", score = score),
        _ => say!(words, "won-title"),
    };
    let par = game.deal().number().filter(|_| game.rules().is_forty_thieves()).and_then(catalogue::par);
    let figures = [
        Some(figure(words, say!(words, "moves"), Some(game.figures().moves))),
        Some(figure(words, say!(words, "time"), Some(words.clock(session.played_ms())))),
        par.map(|par| figure(words, say!(words, "par"), Some(par))),
    ];
    let (mut picture, mut lines) = (None, Vec::new());
    if let Some(day) = session.origin().day() {
        buttons[0] = button(say!(words, "share-result"), Shared::Day(day));
        if let Some((prize, text)) = reward(words, &DailyResults::of(history.records(), today), day, look) {
            (picture, lines) = (Some(prize), text);
        }
    }
    if let Some(record) = record {
        lines.extend(records(words, history, record, today, par.is_some()));
    }
    if lines.is_empty() {
        lines.push(say!(words, "won-text"));
    }
    Panel {
        picture,
        figures: figures.into_iter().flatten().collect(),
        ..plain(title, sentences(lines), buttons.into())
    }
}

/// The day's card as the calendar now has it, or the month's trophy. A day that has not come yet has neither.
fn reward(words: &Words, results: &DailyResults, day: Day, look: Look) -> Option<(Picture, Vec<String>)> {
    let (result, month) = (results.days.get(&day)?, day.date().first_of_month());
    let streak = Some(results.streak()).filter(|&days| days > 1 && result.is_in_streak());
    let streak = streak.map(|days| say!(words, "streak-days", days = days));
    let (picture, line) = if results.has_trophy(month) {
        (trophies::prize(month), say!(words, "trophy-won", month = words.formats.month(month)))
    } else {
        let face = Face::Won { is_unaided: !result.best.helped, is_gold: result.is_in_streak() };
        (calendar::prize(day.date().day().unsigned_abs().into(), face, look), say!(words, "day-star"))
    };
    Some((picture, [line].into_iter().chain(streak).collect()))
}

fn records(words: &Words, history: &History, record: &Arc<Record>, today: Day, has_par: bool) -> Vec<String> {
    if history.records().iter().filter(|record| record.figures.won).nth(1).is_none() {
        return [say!(words, "result-first-win")]
            .into_iter()
            .chain(has_par.then(|| say!(words, "result-par")))
            .collect();
    }
    let summary = history.summary(record.rules);
    let holds = |best: &Option<Arc<Record>>| best.as_ref().is_some_and(|best| Arc::ptr_eq(best, record));
    let best = if record.rules.is_scored() { "result-best-score" } else { "result-fewest-moves" };
    let milestone = Milestone::earned_by(history.records(), record, today);
    let lines = [
        if holds(&summary.best) { Some(say!(words, best)) } else { ranked(words, history, record) },
        holds(&summary.fastest).then(|| say!(words, "result-fastest")),
        (summary.streak > 1 && record.origin.day().is_none())
            .then(|| say!(words, "result-streak", wins = summary.streak)),
        milestone.map(|earned| say!(words, "result-milestone", milestone = milestone_name(words, earned))),
    ];
    lines.into_iter().flatten().collect()
}

/// Of the game on the table among the player's ten best, which a Points game can reach without a win.
pub fn place(words: &Words, library: &Library) -> Option<String> {
    ranked(words, library.history(), library.history().ending_of(library.session())?.0)
}

fn ranked(words: &Words, history: &History, record: &Arc<Record>) -> Option<String> {
    let index = history.summary(record.rules).leaders.iter().position(|leader| Arc::ptr_eq(leader, record))?;
    Some(say!(words, "result-place", place = index + 1))
}
