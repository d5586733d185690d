//! The figures and charts of the player's games.

use forty_thieves_rules::RuleSet;

use super::progress::{self, most};
use super::rows::{action, figure, figures, link};
use super::words::Words;
use super::{filter, habits};
use crate::board::Look;
use crate::board::illustrations::{self, Bar};
use crate::calendar::Day;
use crate::library::{Filter, History, Library, LibraryCommand, Record, Statistics, Tally};
use crate::navigation::PageId;
use crate::rankings::Ranking;
use crate::seam::{Cell, PageRow, Section, Symbol};

const RECENT_GAMES: usize = 30;
const BANDS: u32 = 8;

/// The figures come first. `is_choosing`: the filter is open.
pub fn sections(
    words: &Words,
    library: &Library,
    (filter, is_choosing): (Filter, bool),
    today: Day,
    has_server: bool,
    style: (Look, f32),
) -> Vec<Section> {
    let history = library.history();
    let (Statistics { tally, trend, .. }, rules) = (Statistics::of(history, filter, today), filter.rules);
    let links = [
        Some(link(Symbol::Trophy, say!(words, "leaderboard"), PageId::Leaderboard(rules))),
        Some(link(Symbol::History, say!(words, "history"), PageId::History { rules, page: 0 })),
        Some(link(Symbol::Cards, say!(words, "favourites"), PageId::Favourites)),
        has_server.then(|| link(Symbol::Globe, say!(words, "rankings"), PageId::Rankings(Ranking::Overall(rules)))),
        Some(link(Symbol::Chart, say!(words, "more-figures"), PageId::MoreFigures(filter))),
    ];
    let first = [
        Section::of([figures(headline(words, rules, &tally), style.1)].into_iter().chain(filter::rows(
            words,
            history,
            filter,
            is_choosing,
        ))),
        Section::of(links.into_iter().flatten()),
    ];
    let last = [
        progress::milestones(words, history, today, style),
        progress::banner(words, rules, trend.as_ref(), style.0).into(),
    ];
    first.into_iter().chain(habits::sections(words, library, rules, today, style)).chain(last).collect()
}

pub fn more(words: &Words, history: &History, filter: Filter, today: Day, style: (Look, f32)) -> Vec<Section> {
    let (Statistics { tally, games, .. }, rules) = (Statistics::of(history, filter, today), filter.rules);
    let mut sections =
        vec![Section::of([figures(details(words, &tally), style.1)]).headed(filter::name(words, filter))];
    if !games.is_empty() {
        sections.extend([recent_chart(words, rules, &games, style), spread_chart(words, rules, &games, style)]);
    }
    if !history.records().is_empty() {
        sections.push(Section::of([
            action(Symbol::Export, say!(words, "spreadsheet"), LibraryCommand::ExportSpreadsheet)
                .detailed(say!(words, "spreadsheet-detail")),
            action(Symbol::Delete, say!(words, "reset-statistics"), LibraryCommand::Reset).dangerous(),
        ]));
    }
    sections
}

fn headline(words: &Words, rules: RuleSet, tally: &Tally) -> Vec<Cell> {
    let time = |key, ms: Option<u64>| figure(words, say!(words, key), ms.map(|ms| words.clock(ms)));
    let rate = tally.win_percent().map(|percent| say!(words, "percent", value = percent));
    let mut cells = vec![
        figure(words, say!(words, "games"), Some(tally.games)),
        figure(words, say!(words, "wins"), Some(tally.wins)),
        figure(words, say!(words, "win-rate"), rate),
        figure(words, say!(words, "unaided-wins"), Some(tally.unaided_wins)),
        time("best-time", tally.best_ms),
        time("average-time", tally.average_winning_ms()),
    ];
    if rules.is_scored() {
        cells.extend([
            figure(words, say!(words, "average-score"), tally.average_score()),
            figure(words, say!(words, "best-score"), tally.best_score),
            figure(words, say!(words, "perfect-games"), Some(tally.perfect)),
        ]);
    }
    cells
}

fn details(words: &Words, tally: &Tally) -> Vec<Cell> {
    vec![
        figure(words, say!(words, "fewest-moves"), tally.fewest_moves),
        figure(words, say!(words, "average-moves"), tally.average_winning_moves()),
        figure(words, say!(words, "average-home"), tally.average_cards_home()),
        figure(words, say!(words, "streak"), Some(tally.streak)),
        figure(words, say!(words, "longest-streak"), Some(tally.longest_streak)),
        figure(words, say!(words, "time-played"), Some(words.clock(tally.played_ms))),
    ]
}

fn chart(bars: &[Bar], top: u32, spoken: String, (look, font_scale): (Look, f32)) -> Section {
    let picture = illustrations::bars(bars, top, font_scale, look);
    Section::of([PageRow::Illustration { picture, spoken }])
}

fn recent_chart(words: &Words, rules: RuleSet, games: &[&Record], style: (Look, f32)) -> Section {
    let recent = &games[games.len().saturating_sub(RECENT_GAMES)..];
    let bars: Vec<Bar> =
        recent.iter().map(|game| Bar { value: game.reached(), is_marked: game.figures.won, tick: None }).collect();
    let spoken = say!(words, "recent-spoken", values = words.list(bars.iter().map(|bar| words.number(bar.value))));
    let top = bars.iter().map(|bar| bar.value).fold(1, u32::max).next_multiple_of(20).min(most(rules));
    chart(&bars, top, spoken, style).headed(say!(words, "recent")).noting(say!(
        words,
        "recent-note",
        rules = rules.to_string(),
        count = recent.len()
    ))
}

fn spread_chart(words: &Words, rules: RuleSet, games: &[&Record], style: (Look, f32)) -> Section {
    let width = most(rules) / BANDS;
    let mut counts = [0; BANDS as usize];
    for game in games {
        counts[(game.reached() / width).min(BANDS - 1) as usize] += 1_u32;
    }
    let bands = || (0..BANDS).map(|band| band * width).zip(counts);
    let bars: Vec<Bar> = bands().map(|(from, value)| Bar { value, is_marked: true, tick: Some(from) }).collect();
    let spoken = words.list(bands().filter(|&(_, count)| count > 0).map(|(from, count)| {
        let to = if from + width == most(rules) { most(rules) } else { from + width - 1 };
        say!(words, "spread-spoken", rules = rules.to_string(), from = from, to = to, count = count)
    }));
    let top = counts.into_iter().max().unwrap_or(0).next_multiple_of(2);
    chart(&bars, top, spoken, style).headed(say!(words, "spread", rules = rules.to_string())).noting(say!(
        words,
        "spread-note",
        rules = rules.to_string(),
        count = games.len()
    ))
}
