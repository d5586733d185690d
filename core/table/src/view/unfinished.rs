//! The games and variations that wait off the table.

use forty_thieves_rules::Game;

use super::endings::standing;
use super::words::Words;
use crate::command::token;
use crate::library::{Library, LibraryCommand, Session, Slot};
use crate::seam::{Item, Section};

/// The daily deal's game, if another lies over it.
fn covered_daily(library: &Library) -> Option<&Session> {
    library.session_in(Slot::Daily).filter(|daily| daily.is_live() && !library.active().on_daily)
}

pub fn count(library: &Library) -> usize {
    covered_daily(library).iter().count() + library.games_aside().len() + library.variations().unfinished().count()
}

/// The latest of each kind comes first.
pub fn sections(words: &Words, library: &Library) -> Vec<Section> {
    let item = |name: String, which: String, game: &Game, command: LibraryCommand| Item {
        title: [name, which].join(&say!(words, "detail-gap")),
        detail: Some(standing(words, game)),
        command: Some(token(command)),
        ..Item::default()
    };
    let deal_of = |game: &Game| words.deal(&game.deal().to_string());
    let aside = library.games_aside().iter().enumerate().map(|(index, game)| (game, LibraryCommand::Recall(index)));
    let games = aside.chain(covered_daily(library).map(|daily| (daily, LibraryCommand::Show(Slot::Daily))));
    let games = games.map(|(session, command)| match (session.game(), session.origin().day()) {
        (game, Some(day)) => item(say!(words, "daily-deal"), words.date(day), game, command),
        (game, None) => item(words.rules(game.rules()), deal_of(game), game, command),
    });
    let tries = library.variations().unfinished().map(|(index, variation)| {
        let game = variation.playthrough.game();
        item(
            say!(words, "retry"),
            words.deal_of(game.rules(), &game.deal().to_string()),
            game,
            LibraryCommand::ResumeVariation(index),
        )
    });
    let lists = [games.collect::<Vec<_>>(), tries.collect()];
    lists.into_iter().filter(|list| !list.is_empty()).map(|list| Section::of(list.into_iter().rev())).collect()
}
