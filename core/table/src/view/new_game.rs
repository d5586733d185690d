//! Choosing a game, and what kind of deal.

use forty_thieves_rules::RuleSet;

use super::buttons::button;
use super::rows::{action, paragraph, tabs, tile};
use super::words::Words;
use crate::board::{Look, games};
use crate::library::{DealKind, DealRequest, Library, LibraryCommand, Session, Setting, Settings};
use crate::navigation::{PageCommand, PageId, Prompt};
use crate::seam::{Banner, Emphasis, Environment, PageRow, Section, Symbol};

/// In a window so wide, at the usual size of text, two games stand in a line.
const ROOM_FOR_TWO: f32 = 300.0;

/// A choice of what to deal, with the keys of its name and of what it means.
type Kind = (Setting, &'static str, &'static str);

const LEVELS: [Kind; 4] = [
    (Setting::DealKind(DealKind::Easy), "kind-easy", "kind-easy-detail"),
    (Setting::DealKind(DealKind::Medium), "kind-medium", "kind-medium-detail"),
    (Setting::DealKind(DealKind::Hard), "kind-hard", "kind-hard-detail"),
    (Setting::DealKind(DealKind::Any), "kind-any", "kind-any-detail"),
];
const KINDS_OF_RELATIVES: [Kind; 2] = [
    (Setting::RelativesAreWinnable(true), "kind-winnable", "kind-winnable-detail"),
    (Setting::RelativesAreWinnable(false), "kind-any", "kind-shuffled-detail"),
];

/// A game's kinds of deal, and the one that is chosen.
fn kinds(rules: RuleSet, settings: &Settings) -> (&'static [Kind], Kind) {
    let (kinds, chosen): (&[Kind], Setting) = if rules.is_forty_thieves() {
        (&LEVELS, Setting::DealKind(settings.deal_kind))
    } else {
        (&KINDS_OF_RELATIVES, Setting::RelativesAreWinnable(settings.relatives_are_winnable()))
    };
    (kinds, *kinds.iter().find(|kind| kind.0 == chosen).unwrap_or(&kinds[0]))
}

pub fn kind_name(words: &Words, rules: RuleSet, settings: &Settings) -> String {
    let (_, (_, name, _)) = kinds(rules, settings);
    say!(words, name)
}

/// How a game differs from the others, and how hard it is.
pub fn summary(words: &Words, rules: RuleSet) -> String {
    ["game-summary", "game-hardness"].map(|key| say!(words, key, rules = rules.name())).join("\n")
}

pub fn sections(words: &Words, library: &Library, chosen: RuleSet, look: Look, window: Environment) -> Vec<Section> {
    let game = Banner {
        picture: Some(games::picture(chosen, look)),
        title: words.rules(chosen),
        text: summary(words, chosen),
        ..Banner::default()
    };
    let (kinds, (kind, _, detail)) = kinds(chosen, library.settings());
    let kinds = tabs(kinds.iter().map(|&(kind, name, _)| (kind, say!(words, name))), kind, LibraryCommand::Change);
    let waiting = library.session_in(chosen.into()).is_some_and(Session::is_live);
    let resume = waiting.then(|| button(say!(words, "leave-daily"), LibraryCommand::Show(chosen.into())));
    let deal = button(say!(words, "new-deal"), LibraryCommand::Deal(DealRequest::NewUnder(chosen)));
    let buttons = resume.into_iter().chain([deal.with(Emphasis::Primary)]).collect();
    let others = RuleSet::ALL.into_iter().filter(|&rules| rules != chosen).map(|rules| {
        let choose = PageCommand::Turn(PageId::NewGame(rules));
        tile(games::picture(rules, look), words.rules(rules), summary(words, rules), choose)
    });
    let columns = if window.width >= ROOM_FOR_TWO * window.font_scale { 2 } else { 1 };
    let by_number = PageCommand::Ask(Prompt::Number { rules: chosen, error: None });
    vec![
        game.into(),
        Section::of([kinds, paragraph(say!(words, detail)), PageRow::Buttons { buttons }]),
        Section::of([PageRow::Tiles { columns, tiles: others.collect() }]).headed(say!(words, "other-games")),
        Section::of([action(Symbol::Number, say!(words, "deal-by-number"), by_number)]),
    ]
}
