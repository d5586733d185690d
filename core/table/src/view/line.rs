//! The game's line: its bookmarks and its draws, each a place to go back to.

use forty_thieves_rules::{Action, Game};

use super::rows::{action, paragraph, toggle};
use super::words::{Words, codes};
use crate::library::{Bookmarks, LibraryCommand, MOST_BOOKMARKS, way_to};
use crate::mode::Table;
use crate::seam::{Item, PageRow, Section, Symbol};
use crate::table_command::TableCommand;

/// Only the player's own game has `bookmarks`.
pub fn sections(words: &Words, table: &Table, bookmarks: Option<&Bookmarks>) -> Vec<Section> {
    let draws = draws(words, table.game, table.floor());
    if draws.is_empty() && bookmarks.is_none_or(Bookmarks::is_empty) {
        return vec![Section::of([paragraph(say!(words, "refuse-nothing-to-undo"))])];
    }
    let draws = Section::of(draws).noting(say!(words, "line-note", rules = table.game.rules().name()));
    let bookmarks = bookmarks.map(|bookmarks| bookmarks_section(words, table.game, bookmarks));
    bookmarks.into_iter().chain([draws]).filter(|section| !section.rows.is_empty()).collect()
}

fn bookmarks_section(words: &Words, game: &Game, bookmarks: &Bookmarks) -> Section {
    let (here, mut lines) = (bookmarks.here(game), bookmarks.lines(game).collect::<Vec<_>>());
    lines.reverse();
    let switch: PageRow = if here.is_none() && lines.len() >= MOST_BOOKMARKS {
        paragraph(say!(words, "bookmarks-full", most = MOST_BOOKMARKS))
    } else {
        toggle(say!(words, "bookmark-here"), here.is_some(), LibraryCommand::ToggleBookmark).into()
    };
    let rows = lines.iter().filter(|(place, _)| Some(*place) != here).map(|(place, line)| {
        let (undos, moves) = way_to(game, line);
        let item =
            action(Symbol::Flag, say!(words, "bookmark", number = line.len()), TableCommand::GoToBookmark(*place));
        priced(words, item, game, undos, moves.len()).into()
    });
    Section::of([switch].into_iter().chain(rows))
}

/// The latest first, down to where undo stops.
fn draws(words: &Words, game: &Game, floor: usize) -> Vec<Item> {
    let bought = game.line().iter().rposition(|&action| action == Action::Refresh).filter(|_| game.rules().is_scored());
    let first = bought.map_or(floor, |index| floor.max(index + 1));
    let Some(mut then) = game.at(first).filter(|_| first < game.depth()) else { return Vec::new() };
    let row = |title: String, depth: usize| {
        priced(words, action(Symbol::Undo, title, TableCommand::GoBackTo { depth }), game, game.depth() - depth, 0)
    };
    let mut rows = vec![row(say!(words, if first == floor { "line-start" } else { "line-pass" }), first)];
    for &played in &game.line()[first..game.depth() - 1] {
        let title = match (played, then.play(played)) {
            (Action::Draw, Ok(())) => say!(words, "line-draw", card = codes(then.position().waste().last())),
            (Action::Refresh, Ok(())) => say!(words, "line-pass"),
            _ => continue,
        };
        rows.push(row(title, then.depth()));
    }
    rows.reverse();
    rows
}

fn priced(words: &Words, item: Item, game: &Game, undos: usize, moves: usize) -> Item {
    let way = [(undos, "line-back"), (moves, "line-forward")].into_iter().filter(|&(count, _)| count > 0);
    let detail =
        way.map(|(count, key)| say!(words, key, count = count)).collect::<Vec<_>>().join(&say!(words, "detail-gap"));
    let value = game.undo_fees(undos).filter(|&fees| fees > 0).map(|fees| say!(words, "line-price", price = fees));
    Item { value, ..item.detailed(detail) }
}
