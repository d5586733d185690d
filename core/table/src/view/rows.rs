//! Short ways to write a page.

use std::fmt::Display;

use forty_thieves_rules::RuleSet;

use super::buttons::button;
use super::words::Words;
use crate::command::{Command, token};
use crate::library::History;
use crate::navigation::{PageCommand, PageId};
use crate::seam::{Accessory, Banner, Cell, CellLook, Item, PageRow, Picture, Section, Symbol, Tile};

/// How the seam says that no tab is selected.
const NO_TAB: i32 = -1;

impl Section {
    pub(super) fn of(rows: impl IntoIterator<Item = impl Into<PageRow>>) -> Self {
        Self { rows: rows.into_iter().map(Into::into).collect(), ..Self::default() }
    }

    pub(super) fn headed(self, heading: String) -> Self {
        Self { heading: Some(heading), ..self }
    }

    pub(super) fn noting(self, footnote: String) -> Self {
        Self { footnote: Some(footnote), ..self }
    }
}

impl Item {
    pub(super) fn detailed(self, detail: String) -> Self {
        Self { detail: Some(detail), ..self }
    }

    pub(super) fn valued(self, value: String) -> Self {
        Self { value: Some(value), ..self }
    }

    pub(super) fn showing(self, icon: Symbol) -> Self {
        Self { icon: Some(icon), ..self }
    }

    pub(super) fn dangerous(self) -> Self {
        Self { is_dangerous: true, ..self }
    }
}

impl From<Item> for PageRow {
    fn from(item: Item) -> Self {
        Self::Entry { item }
    }
}

impl From<Banner> for Section {
    fn from(banner: Banner) -> Self {
        Self::of([PageRow::Banner { banner }])
    }
}

pub fn paragraph(text: String) -> PageRow {
    PageRow::Paragraph { text }
}

pub fn action(icon: Symbol, title: String, command: impl Into<Command>) -> Item {
    Item { icon: Some(icon), title, command: Some(token(command)), ..Item::default() }
}

pub fn link(icon: Symbol, title: String, page: PageId) -> Item {
    Item { accessory: Accessory::Chevron, ..action(icon, title, PageCommand::Open(page)) }
}

pub fn choice(title: String, selected: bool, command: impl Into<Command>) -> Item {
    Item { title, accessory: Accessory::Choice { selected }, command: Some(token(command)), ..Item::default() }
}

pub fn toggle(title: String, on: bool, command: impl Into<Command>) -> Item {
    Item { title, accessory: Accessory::Toggle { on }, command: Some(token(command)), ..Item::default() }
}

pub fn tile(picture: Picture, label: String, detail: String, command: impl Into<Command>) -> Tile {
    Tile { picture, button: button(label, command), detail }
}

pub fn tabs<T: Copy + PartialEq, C: Into<Command>>(
    options: impl IntoIterator<Item = (T, String)>,
    current: T,
    command: impl Fn(T) -> C,
) -> PageRow {
    let options: Vec<(T, String)> = options.into_iter().collect();
    let selected = (0..).zip(&options).find(|(_, (option, _))| *option == current).map_or(NO_TAB, |(index, _)| index);
    PageRow::Tabs {
        tabs: options.into_iter().map(|(option, label)| button(label, command(option))).collect(),
        selected,
    }
}

/// Forty Thieves' rule sets, and the relatives that the player has played or is looking at.
pub fn games_to_show(history: &History, current: Option<RuleSet>) -> Vec<RuleSet> {
    let is_known =
        |&rules: &RuleSet| rules.is_forty_thieves() || Some(rules) == current || history.summary(rules).games > 0;
    RuleSet::ALL.into_iter().filter(is_known).collect()
}

/// Shows the same page for another rule set. Their names are long, so two stand in a line.
pub fn game_tabs(words: &Words, history: &History, current: RuleSet, page: impl Fn(RuleSet) -> PageId) -> Vec<PageRow> {
    let line = |games: &[RuleSet]| {
        tabs(games.iter().map(|&rules| (rules, words.rules(rules))), current, |rules| PageCommand::Turn(page(rules)))
    };
    games_to_show(history, Some(current)).chunks(2).map(line).collect()
}

/// A figure that does not exist yet is a dash.
pub fn figure(words: &Words, caption: String, value: Option<impl Display>) -> Cell {
    let text = value.map(|value| words.number(value));
    let spoken = say!(
        words,
        "figure-spoken",
        caption = caption.clone(),
        value = text.clone().unwrap_or_else(|| say!(words, "none-yet"))
    );
    Cell {
        text: text.unwrap_or_else(|| "–".to_owned()),
        caption: Some(caption),
        spoken: Some(spoken),
        look: CellLook::Figure,
        ..Cell::default()
    }
}

/// Fewer to a line when the text is large.
pub fn figures(cells: Vec<Cell>, font_scale: f32) -> PageRow {
    PageRow::Grid { columns: if font_scale > 1.3 { 2 } else { 3 }, cells }
}

/// Pictures with captions, fewer to a line when the text is large.
pub fn pictures(cells: Vec<Cell>, font_scale: f32) -> PageRow {
    PageRow::Grid { columns: if font_scale > 1.3 { 2 } else { 4 }, cells }
}
