//! The page behind Menu: today's deal, six tiles, and what can be done with the game on the table.

use super::rows::{action, link, tile, toggle};
use super::words::Words;
use super::{daily, new_game, unfinished};
use crate::analysis::Question;
use crate::board::{Look, tiles as art};
use crate::calendar::Day;
use crate::command::Shared;
use crate::library::{DealId, Library, LibraryCommand};
use crate::navigation::{PageCommand, PageId};
use crate::seam::{Environment, PageRow, Section, Symbol};
use crate::table_command::TableCommand;

/// In a window so wide, at the usual size of text, three tiles stand in a line.
const ROOM_FOR_THREE: f32 = 560.0;
/// In a shorter window, the day's picture would push every tile out of sight.
const ROOM_FOR_PICTURE: f32 = 480.0;

pub fn sections(words: &Words, library: &Library, today: Day, look: Look, window: Environment) -> Vec<Section> {
    let rules = library.active().rules;
    let kind = [words.rules(rules), new_game::kind_name(words, rules, library.settings())];
    let tiles = [
        (art::fan("- - AS", look), "new-game", kind.join(&say!(words, "detail-gap")), PageId::NewGame(rules)),
        (art::calendar(look), "daily-deals", say!(words, "daily-deals-detail"), PageId::Daily { months_back: 0 }),
        (art::lantern(look), "practice", say!(words, "practice-detail"), PageId::Practice),
        (art::cup(look), "records", say!(words, "records-detail"), PageId::Statistics),
        (art::fan("9H 8H 7H", look), "learn", say!(words, "learn-detail"), PageId::Learn),
        (art::cog(look), "settings", say!(words, "settings-detail"), PageId::Settings),
    ];
    let tiles =
        tiles.map(|(picture, key, detail, page)| tile(picture, say!(words, key), detail, PageCommand::Open(page)));
    let columns = if window.width >= ROOM_FOR_THREE * window.font_scale { 3 } else { 2 };
    let unfinished = Some(unfinished::count(library)).filter(|&count| count > 0).map(|count| {
        Section::of([link(Symbol::History, say!(words, "unfinished"), PageId::Unfinished).valued(words.number(count))])
    });
    let mut invitation = daily::invitation(words, library, today, look);
    invitation.picture.take_if(|_| window.height < ROOM_FOR_PICTURE);
    let sections =
        [invitation.into(), Section::of([PageRow::Tiles { columns, tiles: tiles.into() }]), this_game(words, library)];
    sections.into_iter().chain(unfinished).collect()
}

fn this_game(words: &Words, library: &Library) -> Section {
    let session = library.session();
    let deal = DealId::of(session.game());
    let (is_favourite, attempts) = (library.favourites().contains(&deal), library.history().attempts_at(&deal).len());
    let favour = LibraryCommand::Favour { deal, is_favourite: !is_favourite };
    let rows = [
        Some(action(Symbol::Chart, say!(words, "review"), TableCommand::Ask(Question::Review))),
        Some(toggle(say!(words, "favourite"), is_favourite, favour).showing(Symbol::Cards)),
        (attempts > usize::from(session.is_ended()))
            .then(|| link(Symbol::History, say!(words, "attempts"), PageId::Attempts)),
        library.settings().waste_is_open().then(|| link(Symbol::Cards, say!(words, "waste-browse"), PageId::Waste)),
        session.is_live().then(|| link(Symbol::Undo, say!(words, "line"), PageId::Line)),
        Some(action(Symbol::Share, say!(words, "share-deal"), Shared::Deal)),
        session.is_live().then(|| action(Symbol::Flag, say!(words, "end-game"), TableCommand::End)),
    ];
    Section::of(rows.into_iter().flatten()).headed(say!(words, "this-game"))
}
