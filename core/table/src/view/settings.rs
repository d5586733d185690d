//! The few settings that most players change, and a page for the rest.

use forty_thieves_rules::RuleSet;

use super::buttons::button;
use super::learn::illustration;
use super::rows::{action, choice, link, paragraph, tabs, toggle};
use super::words::Words;
use super::{columns, reminder, welcome};
use crate::board::{Appearance, Back, Look, Speed, Theme, illustrations};
use crate::command::Command;
use crate::language::{LANGUAGES, RankLetters};
use crate::library::{LibraryCommand, Setting, Settings, Switch};
use crate::navigation::PageId;
use crate::rankings::Form;
use crate::seam::{Item, LanguageSetting, Orientation, PageRow, Section, Swatch, Symbol};

pub fn sections(words: &Words, settings: &Settings, rules: RuleSet, look: Look) -> Vec<Section> {
    let themes = Theme::ALL.into_iter().zip(["theme-baize", "theme-lapis", "theme-dunes"]).map(|(theme, key)| Swatch {
        picture: illustrations::table_swatch(Look { theme, ..look }),
        button: button(say!(words, key), LibraryCommand::Change(Setting::Theme(theme))),
        selected: theme == settings.theme,
    });
    let language = match words.language_setting {
        LanguageSetting::InSystemSettings => {
            action(Symbol::Globe, say!(words, "language"), Command::SetLanguage { tag: None })
        }
        _ => link(Symbol::Globe, say!(words, "language"), PageId::Language),
    };
    let switches = [Switch::LargePrint, Switch::Sounds].map(|switch| switch_row(words, switch, settings.is_on(switch)));
    vec![
        welcome::setting(words, settings.is_on(Switch::OneTap), look),
        Section::of(switches),
        Section::of([reminder::row(words, settings), language.valued(words.language.name.to_owned())]),
        Section::of([PageRow::Swatches { swatches: themes.collect() }]).headed(say!(words, "settings-theme")),
        columns::section(words, settings, rules, look),
        Section::of([
            link(Symbol::Settings, say!(words, "more-settings"), PageId::MoreSettings),
            link(Symbol::Export, say!(words, "backup"), PageId::Backup),
            link(Symbol::Info, say!(words, "about"), PageId::About),
        ]),
    ]
}

pub fn more(words: &Words, settings: &Settings, look: Look, server: Option<String>) -> Vec<Section> {
    let toggles = |switches: &[Switch]| {
        switches.iter().map(|&switch| switch_row(words, switch, settings.is_on(switch))).collect::<Vec<PageRow>>()
    };
    let backs =
        Back::ALL.into_iter().zip(["back-keyhole", "back-jar", "back-lantern", "back-moon"]).map(|(back, key)| {
            Swatch {
                picture: illustrations::back_swatch(Look { back, ..look }),
                button: button(say!(words, key), LibraryCommand::Change(Setting::Back(back))),
                selected: back == settings.back,
            }
        });
    let speeds = [(Speed::Slow, "speed-slow"), (Speed::Normal, "speed-normal"), (Speed::Fast, "speed-fast")];
    let speeds = speeds.map(|(speed, key)| (speed, say!(words, key)));
    // A spread waste is there to be looked through.
    let browse = settings.is_on(Switch::SquareWaste).then_some(Switch::BrowseWaste);
    let table = [Switch::SquareWaste].into_iter().chain(browse);
    let table: Vec<Switch> =
        table.chain([Switch::Mirror, Switch::StockAtBottom, Switch::Clock, Switch::KeepAwake]).collect();
    let appearances = [
        (Appearance::System, say!(words, "automatic")),
        (Appearance::Light, say!(words, "light")),
        (Appearance::Dark, say!(words, "dark")),
    ];
    let orientations = [
        (Orientation::Any, say!(words, "automatic")),
        (Orientation::Portrait, say!(words, "portrait")),
        (Orientation::Landscape, say!(words, "landscape")),
    ];
    let letters = (words.language.rank_letters != RankLetters::ENGLISH).then_some(Switch::EnglishRanks);
    let cards = toggles(&[Switch::FourColours].into_iter().chain(letters).collect::<Vec<_>>());
    let play = [
        Switch::Glow,
        Switch::MarkMovable,
        Switch::OneTap,
        Switch::AutoHome,
        Switch::Runs,
        Switch::SlowDoubleTap,
        Switch::AskBeforeHelp,
        Switch::Tips,
        Switch::Haptics,
    ];
    vec![
        Section::of([illustration(words, "AS|7D|TC|JH|QS|KD", look)].into_iter().chain(cards))
            .headed(say!(words, "settings-cards")),
        Section::of([PageRow::Swatches { swatches: backs.collect() }]).headed(say!(words, "settings-back")),
        Section::of(
            [tabs(appearances, settings.appearance, |chosen| LibraryCommand::Change(Setting::Appearance(chosen)))]
                .into_iter()
                .chain(toggles(&table)),
        )
        .headed(say!(words, "settings-table")),
        Section::of([tabs(orientations, settings.orientation, |chosen| {
            LibraryCommand::Change(Setting::Orientation(chosen))
        })])
        .headed(say!(words, "settings-orientation")),
        Section::of([tabs(speeds, settings.speed, |speed| LibraryCommand::Change(Setting::Speed(speed)))])
            .headed(say!(words, "settings-speed")),
        Section::of(toggles(&play)).headed(say!(words, "settings-play")).noting(say!(words, "settings-play-note")),
        Section::of([action(Symbol::Globe, say!(words, "server"), Form::Server(None))
            .detailed(server.unwrap_or_else(|| say!(words, "server-none")))])
        .headed(say!(words, "rankings")),
    ]
}

pub fn languages(words: &Words) -> Vec<Section> {
    let is_set = words.language_setting == LanguageSetting::Set;
    let each = LANGUAGES.iter().map(|language| {
        let command = Command::SetLanguage { tag: Some(language.tag.to_owned()) };
        choice(language.name.to_owned(), is_set && language.tag == words.language.tag, command)
    });
    vec![
        Section::of([choice(say!(words, "language-of-phone"), !is_set, Command::SetLanguage { tag: None })]),
        Section::of(each),
    ]
}

pub fn backup(words: &Words) -> Vec<Section> {
    let export = action(Symbol::Export, say!(words, "export"), LibraryCommand::Export);
    let import = action(Symbol::Import, say!(words, "import"), Command::Import);
    vec![
        Section::of([paragraph(say!(words, "backup-text"))]),
        Section::of([
            paragraph(say!(words, "new-phone-text")),
            export.detailed(say!(words, "export-detail")).into(),
            import.detailed(say!(words, "import-detail")).into(),
        ])
        .headed(say!(words, "new-phone")),
    ]
}

fn switch_row(words: &Words, switch: Switch, on: bool) -> PageRow {
    let (title, detail) = match switch {
        Switch::FourColours => (say!(words, "four-colours"), Some(say!(words, "four-colours-detail"))),
        Switch::LargePrint => (say!(words, "large-print"), Some(say!(words, "large-print-detail"))),
        Switch::EnglishRanks => (say!(words, "english-ranks"), Some(say!(words, "english-ranks-detail"))),
        Switch::Sounds => (say!(words, "sounds"), Some(say!(words, "sounds-detail"))),
        Switch::Haptics => (say!(words, "haptics"), None),
        Switch::Mirror => (say!(words, "mirror"), Some(say!(words, "mirror-detail"))),
        Switch::StockAtBottom => (say!(words, "stock-at-bottom"), Some(say!(words, "stock-at-bottom-detail"))),
        Switch::KeepAwake => (say!(words, "keep-awake"), None),
        Switch::Clock => (say!(words, "show-clock"), None),
        Switch::Glow => (say!(words, "glow"), Some(say!(words, "glow-detail"))),
        Switch::BrowseWaste => (say!(words, "waste-browse"), Some(say!(words, "waste-browse-detail"))),
        Switch::OneTap => (say!(words, "one-tap"), Some(say!(words, "one-tap-detail"))),
        Switch::AutoHome => (say!(words, "auto-home"), Some(say!(words, "auto-home-detail"))),
        Switch::Runs => (say!(words, "runs"), Some(say!(words, "runs-detail"))),
        Switch::SlowDoubleTap => (say!(words, "slow-double-tap"), Some(say!(words, "slow-double-tap-detail"))),
        Switch::SquareWaste => (say!(words, "square-waste"), Some(say!(words, "square-waste-detail"))),
        Switch::MarkMovable => (say!(words, "mark-movable"), Some(say!(words, "mark-movable-detail"))),
        Switch::Tips => (say!(words, "tips"), Some(say!(words, "tips-detail"))),
        Switch::AskBeforeHelp => (say!(words, "ask-before-help"), Some(say!(words, "ask-before-help-detail"))),
    };
    Item { detail, ..toggle(title, on, LibraryCommand::Change(Setting::Toggle(switch))) }.into()
}
