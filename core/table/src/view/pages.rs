//! Which page is on top, and its title.

use super::buttons::button;
use super::state::State;
use super::words::Words;
use super::{
    daily, home, learn, line, new_game, practice, puzzles, rankings, records, reminder, review_summary, settings,
    statistics, stock, unfinished, waste, welcome,
};
use crate::library::{DealId, Filter, LibraryCommand, Setting};
use crate::mode::Status;
use crate::navigation::{PageCommand, PageId};
use crate::seam::{Environment, Page, Symbol};

/// The welcome lies under any other page, until the player has done anything at all.
pub fn top(words: &Words, state: &State, contact: Option<&str>) -> Option<Page> {
    let welcome = state.library.settings().awaits_welcome.then_some(PageId::Welcome);
    state.navigation.pages().last().copied().or(welcome).map(|id| page(words, id, state, contact))
}

fn page(
    words: &Words,
    id: PageId,
    &State { ref table, board, library, navigation, rankings, today, .. }: &State,
    contact: Option<&str>,
) -> Page {
    let (look, settings, history) = (board.look(), library.settings(), library.history());
    let rules = library.session().game().rules();
    let style = (look, board.environment().font_scale);
    let statistics = |filter| {
        (
            say!(words, "records"),
            statistics::sections(words, library, filter, today, rankings.server().is_some(), style),
        )
    };
    let (title, sections) = match id {
        PageId::Menu => (say!(words, "app-name"), home::sections(words, library, today, look, board.environment())),
        PageId::Waste => (say!(words, "waste-title"), waste::sections(words, table.game.position().waste(), look)),
        PageId::Stock => (say!(words, "to-come"), stock::sections(words, table.game.position().stock(), look)),
        PageId::Line => {
            let bookmarks = matches!(table.status, Status::Play { .. }).then(|| library.session().bookmarks());
            (say!(words, "line"), line::sections(words, table, bookmarks))
        }
        PageId::ReviewSummary => (say!(words, "review"), review_summary::sections(words, table, library.variations())),
        PageId::NewGame(rules) => {
            (say!(words, "new-game"), new_game::sections(words, library, rules, look, board.environment()))
        }
        PageId::Daily { months_back } => {
            (say!(words, "daily-deals"), daily::sections(words, library, today, months_back, style))
        }
        PageId::Practice => (say!(words, "practice"), practice::sections(words, library, rules, today, look)),
        PageId::Puzzles { near } => {
            (say!(words, "puzzles"), puzzles::sections(words, library.puzzles(), near, look, board.environment().width))
        }
        PageId::Day(day) => (say!(words, "daily-deal"), daily::day(words, library, day, today, look)),
        PageId::Rankings(ranking) => (say!(words, "rankings"), rankings::sections(words, rankings, ranking, history)),
        PageId::Leaderboard(rules) => (say!(words, "leaderboard"), records::leaderboard(words, history, rules)),
        PageId::RecoveryCode => {
            (say!(words, "recovery-code"), rankings::recovery_code(words, rankings.recovery_code()))
        }
        PageId::Unfinished => (say!(words, "unfinished"), unfinished::sections(words, library)),
        PageId::Statistics => statistics((Filter::all(rules), false)),
        PageId::StatisticsOf { filter, is_choosing } => statistics((filter, is_choosing)),
        PageId::MoreFigures(filter) => {
            (say!(words, "more-figures"), statistics::more(words, history, filter, today, style))
        }
        PageId::Favourites => {
            (say!(words, "favourites"), records::favourites(words, library.favourites(), library.active().rules))
        }
        PageId::Attempts => (say!(words, "attempts"), records::attempts(words, history, &DealId::of(table.game))),
        PageId::History { rules, page } => (say!(words, "history"), records::history(words, history, rules, page)),
        PageId::Settings => (say!(words, "settings"), settings::sections(words, settings, rules, look)),
        PageId::MoreSettings => {
            (say!(words, "more-settings"), settings::more(words, settings, look, rankings.server()))
        }
        PageId::Reminder => (say!(words, "reminder"), reminder::sections(words, settings)),
        PageId::Language => (say!(words, "language"), settings::languages(words)),
        PageId::Backup => (say!(words, "backup"), settings::backup(words)),
        PageId::Welcome => (say!(words, "welcome"), welcome::sections(words, look)),
        PageId::Learn => (say!(words, "learn"), learn::contents(words)),
        PageId::Topic(topic) => (learn::title(words, topic), learn::topic(words, topic, rules, settings, look)),
        PageId::About => (say!(words, "about"), learn::about(words, look, rankings.policy(), contact)),
        PageId::Licences => (say!(words, "licences"), learn::licences()),
    };
    let (back, close) = if id == PageId::Welcome {
        let skip = button(say!(words, "skip"), LibraryCommand::Change(Setting::PassedWelcome)).showing(Symbol::Close);
        (skip.clone(), skip)
    } else {
        let back = button(say!(words, "back"), PageCommand::Back).showing(Symbol::Back);
        (back, button(say!(words, "done"), PageCommand::ClosePages).showing(Symbol::Close))
    };
    Page {
        id: match id {
            PageId::History { page, .. } => format!("{title} {page}"),
            PageId::NewGame(rules) => format!("{title} {rules}"),
            PageId::Day(day) => format!("{title} {}", day.0),
            _ => title.clone(),
        },
        depth: i32::try_from(navigation.pages().len().saturating_sub(1)).unwrap_or(i32::MAX),
        title,
        back,
        close,
        sections,
        scale: page_scale(board.environment()),
    }
}

/// A tablet is held further off than a phone, and has the room.
fn page_scale(window: Environment) -> f32 {
    (window.width.min(window.height) / 560.0).clamp(1.0, 1.5)
}
