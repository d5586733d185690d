//! The choice between two rows of columns and one.

use forty_thieves_rules::RuleSet;

use super::buttons::{button, panel};
use super::words::Words;
use crate::board::{Layout, Look, Options, welcome as pictures};
use crate::library::{Columns, Library, LibraryCommand, Setting, Settings};
use crate::mode::{Outlook, Status, Table};
use crate::seam::{Emphasis, PageRow, Panel, Section, Swatch};

/// To a player who has upgraded, at a table that has nothing else to say, until their next action.
pub fn offers_two_rows(table: &Table, layout: &Layout, library: &Library) -> bool {
    let is_quiet =
        matches!(table.status, Status::Play { outlook: Outlook::Open, .. }) && library.load_errors().is_empty();
    is_quiet && layout.suits_two_rows && library.settings().columns.is_none()
}

fn choose(columns: Columns) -> LibraryCommand {
    LibraryCommand::Change(Setting::Columns(columns))
}

pub fn offer(words: &Words, look: Look) -> Panel {
    let buttons = vec![
        button(say!(words, "no-thanks"), choose(Columns::TenAcross)).with(Emphasis::Cancel),
        button(say!(words, "try-it"), choose(Columns::TwoRows)).with(Emphasis::Primary),
    ];
    let picture = Some(pictures::table(Options::default(), look));
    Panel { picture, ..panel(say!(words, "rows-offer-title"), say!(words, "rows-offer"), buttons) }
}

pub fn section(words: &Words, settings: &Settings, rules: RuleSet, look: Look) -> Section {
    let swatches = [(Columns::TwoRows, "two-rows"), (Columns::TenAcross, "ten-across")].map(|(columns, key)| {
        let two_rows = columns == Columns::TwoRows;
        Swatch {
            picture: pictures::table(Options { rules, two_rows, ..Options::default() }, look),
            button: button(say!(words, key, columns = rules.column_count()), choose(columns)),
            selected: two_rows == settings.has_two_rows(),
        }
    });
    Section::of([PageRow::Swatches { swatches: swatches.into() }])
        .headed(say!(words, "settings-columns"))
        .noting(say!(words, "settings-columns-note"))
}
