//! The daily deal and its calendar.

use std::collections::BTreeSet;

use super::rows::{action, figure, paragraph};
use super::words::Words;
use crate::calendar::Day;
use crate::command::Command;
use crate::library::{DealRequest, Library, Origin, Session, Slot, daily_streak, days_won};
use crate::navigation::PageId;
use crate::seam::{Cell, CellLook, Icon, Row, Section};

pub fn sections(words: &Words, library: &Library, today: Day, months_back: u16) -> Vec<Section> {
    let won = days_won(library.history());
    let origin = library.session_in(Slot::Daily).filter(|session| session.is_live()).map(Session::origin);
    let in_progress = if let Some(Origin::Daily(day)) = origin { Some(day) } else { None };
    let resume = in_progress.map(|day| {
        action(Icon::Play, say!(words, "daily-continue"), &Command::SwitchTo(Slot::Daily)).detailed(words.date(day))
    });
    let start = (in_progress != Some(today)).then(|| {
        let title = if won.contains(&today) { say!(words, "daily-again") } else { say!(words, "daily-play") };
        action(Icon::Calendar, title, &Command::Deal(DealRequest::Daily(today))).detailed(words.date(today))
    });
    let figures = vec![
        figure(words, say!(words, "daily-streak"), Some(daily_streak(&won, today))),
        figure(words, say!(words, "daily-days-won"), Some(won.len())),
    ];

    let first = today.month_start(months_back);
    let turn = |icon, title, months_back| action(icon, title, &Command::Turn(PageId::Daily { months_back })).into();
    let has_earlier = won.first().is_some_and(|&earliest| earliest < Day::of(first));
    let earlier = has_earlier.then(|| turn(Icon::History, say!(words, "earlier-month"), months_back.saturating_add(1)));
    let later = months_back.checked_sub(1).map(|later| turn(Icon::Calendar, say!(words, "later-month"), later));
    let month = say!(words, "month-of-year", month = say!(words, "month", month = first.month()), year = first.year());
    vec![
        Section::of(
            [paragraph(say!(words, "daily-text"))].into_iter().chain(resume.into_iter().chain(start).map(Row::from)),
        ),
        Section::of([Row::Grid { columns: 2, cells: figures }]),
        Section::of([calendar(words, Day::of(first), today, &won)].into_iter().chain(earlier).chain(later))
            .headed(month)
            .noting(say!(words, "calendar-note")),
    ]
}

fn calendar(words: &Words, first: Day, today: Day, won: &BTreeSet<Day>) -> Row {
    let silent = |text: String| Cell { text, caption: None, spoken: None, look: CellLook::Soft };
    let initials = (1..=7).map(|day| silent(say!(words, "weekday-initial", day = day)));
    let blanks = (0..first.date().weekday().to_monday_zero_offset()).map(|_| silent(String::new()));
    let days = (0..first.date().days_in_month()).map(|index| {
        let day = Day(first.0 + i32::from(index));
        let (look, spoken) = match day {
            _ if won.contains(&day) => (CellLook::Filled, Some(say!(words, "day-won", date = words.date(day)))),
            _ if day == today => (CellLook::Outlined, Some(say!(words, "day-today", date = words.date(day)))),
            _ if day < today => (CellLook::Plain, None),
            _ => (CellLook::Soft, None),
        };
        Cell { text: (index + 1).to_string(), caption: None, spoken, look }
    });
    Row::Grid { columns: 7, cells: initials.chain(blanks).chain(days).collect() }
}
