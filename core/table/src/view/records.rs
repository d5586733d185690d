//! Lists of games and deals: the best, the history, the favourites, and the attempts at one deal.

use forty_thieves_rules::RuleSet;
use forty_thieves_solver::catalogue;

use super::rows::{action, game_tabs, paragraph};
use super::words::{Words, sentences};
use crate::command::{Command, token};
use crate::library::{DealId, DealRequest, Favourites, History, LibraryCommand, Record};
use crate::link;
use crate::navigation::{PageCommand, PageId, Prompt};
use crate::seam::{Item, PageRow, Section, Symbol};
use crate::table_command::TableCommand;

const GAMES_A_PAGE: usize = 40;

fn replayable(words: &Words, record: &Record, title: String, details: Vec<String>) -> Item {
    let command = LibraryCommand::Deal(DealRequest::Chosen { deal: record.deal.clone(), rules: record.rules });
    let detail = details.into_iter().chain([words.deal(&record.deal), words.date(record.day())]).collect::<Vec<_>>();
    Item {
        title,
        detail: Some(detail.join(&say!(words, "detail-gap"))),
        command: Some(token(command)),
        ..Item::default()
    }
}

pub fn leaderboard(words: &Words, history: &History, rules: RuleSet) -> Vec<Section> {
    let entry = |(index, record): (usize, &Record)| {
        let tie_break = if rules.is_scored() {
            say!(words, "count-moves", count = record.figures.moves)
        } else {
            say!(words, "count-undos", count = record.figures.undos)
        };
        Item {
            badge: Some(words.number(index + 1)),
            ..replayable(words, record, words.result(record.figures), vec![tie_break])
        }
    };
    let mut board = Section::of(history.summary(rules).leaders.iter().map(AsRef::as_ref).enumerate().map(entry));
    if board.rows.is_empty() {
        board.rows.push(paragraph(say!(words, "leaderboard-empty", rules = rules.to_string())));
    }
    vec![
        Section::of(game_tabs(words, history, rules, PageId::Leaderboard)),
        board.noting(say!(words, "leaderboard-note", rules = rules.to_string())),
    ]
}

pub fn history(words: &Words, history: &History, rules: RuleSet, page: usize) -> Vec<Section> {
    let newest_first = history
        .records()
        .iter()
        .map(AsRef::as_ref)
        .enumerate()
        .rev()
        .filter(|(_, record): &(usize, &Record)| record.rules == rules);
    let mut games = newest_first.skip(page.saturating_mul(GAMES_A_PAGE));
    let mut list =
        Section::of(games.by_ref().take(GAMES_A_PAGE).map(|(index, record)| reviewable(words, index, record)));
    if list.rows.is_empty() {
        list.rows.push(paragraph(say!(words, "history-empty")));
    }
    let turn = |title, page| action(Symbol::History, title, PageCommand::Turn(PageId::History { rules, page }));
    let newer = page.checked_sub(1).map(|page| turn(say!(words, "newer-games"), page));
    let older = games.next().map(|_| turn(say!(words, "older-games"), page + 1));
    let paging = Section::of(newer.into_iter().chain(older));
    let sections = [
        Section::of(game_tabs(words, history, rules, |rules| PageId::History { rules, page: 0 })),
        list.noting(say!(words, "history-note")),
        paging,
    ];
    sections.into_iter().filter(|section| !section.rows.is_empty()).collect()
}

/// `index`: its place in the history.
fn reviewable(words: &Words, index: usize, record: &Record) -> Item {
    let title = if record.figures.won {
        say!(words, "history-won")
    } else {
        say!(words, "history-lost", home = record.cards_home)
    };
    let details = record
        .helped
        .then(|| say!(words, "with-help"))
        .into_iter()
        .chain(record.winning_ms().map(|ms| words.clock(ms)));
    let review = Command::from(TableCommand::ReviewRecord(index));
    Item { command: Some(token(review)), ..replayable(words, record, title, details.collect()) }
        .valued(words.result(record.figures))
}

/// The latest games of a deal.
pub fn attempts(words: &Words, history: &History, deal: &DealId) -> Vec<Section> {
    let games = history.attempts_at(deal);
    let rows = games.iter().rev().take(GAMES_A_PAGE).map(|&(index, record)| reviewable(words, index, record));
    let summary = played_before(words, &games).unwrap_or_else(|| say!(words, "history-empty"));
    vec![Section::of([paragraph(summary)].into_iter().chain(rows.map(Into::into))).noting(say!(words, "history-note"))]
}

/// How often a deal has been played, and how well. None if it has not been.
pub fn played_before(words: &Words, attempts: &[(usize, &Record)]) -> Option<String> {
    let (_, best) = attempts.iter().max_by_key(|(_, record)| record.merit())?;
    let result = if best.figures.won {
        say!(words, "attempts-won", moves = best.figures.moves)
    } else {
        say!(words, "attempts-home", home = best.cards_home)
    };
    Some(sentences([say!(words, "attempts-count", games = attempts.len()), result]))
}

/// `present`: the rules that the player last chose.
pub fn favourites(words: &Words, favourites: &Favourites, present: RuleSet) -> Vec<Section> {
    let row = |id: &DealId| {
        let number = id.deal().parse().ok().filter(|_| id.game().is_forty_thieves());
        let level = number.and_then(catalogue::grade).map(|grade| words.grade(grade));
        let rules = if id.game().is_forty_thieves() { link::forty_thieves(present) } else { id.game() };
        let ask = PageCommand::Ask(Prompt::Favourite { deal: id.deal().to_owned(), rules });
        Item { value: level, ..action(Symbol::Cards, words.deal_of(rules, id.deal()), ask) }.into()
    };
    let rows: Vec<PageRow> = favourites.latest_first().into_iter().map(row).collect();
    vec![Section::of(if rows.is_empty() { vec![paragraph(say!(words, "favourites-empty"))] } else { rows })]
}
