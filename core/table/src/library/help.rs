//! Help never hides a loss: a game counts as it stood when the solver first spoke about its deal, and every later game
//! of that deal is practice. All that changes a game's [`Help`] is here.

use std::collections::BTreeSet;

use forty_thieves_rules::Deal;
use serde::{Deserialize, Serialize};

use super::format::Format;
use super::games::Games;
use super::history::History;
use super::record::Help;
use super::session::Session;

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct AssistedDeals {
    /// In the notation.
    deals: BTreeSet<String>,
}

impl Format for AssistedDeals {
    const VERSION: u64 = 1;
}

impl AssistedDeals {
    /// The deals that can still be made out in a damaged file.
    pub fn salvaged(bytes: &[u8]) -> Self {
        let text = String::from_utf8_lossy(bytes);
        let quoted = text.split_inclusive('"').filter_map(|part| part.strip_suffix('"'));
        let is_deal = |text: &&str| text.parse::<Deal>().is_ok_and(|deal| deal.to_string() == *text);
        Self { deals: quoted.filter(is_deal).map(str::to_owned).collect() }
    }

    fn contains(&self, deal: &Deal) -> bool {
        self.deals.contains(&deal.to_string())
    }

    pub fn of(deals: BTreeSet<String>) -> Self {
        Self { deals }
    }

    pub fn deals(&self) -> &BTreeSet<String> {
        &self.deals
    }

    /// Learns of `deals`, and of all that the history and the games know, so that no one file's loss forgets any help.
    /// Every open game of an assisted deal is then marked. Says whether any deal was new.
    pub fn learn(&mut self, deals: impl IntoIterator<Item = String>, history: &History, games: &mut Games) -> bool {
        let recorded = history.records().iter().filter(|record| record.is_assisted()).map(|record| &record.deal);
        let in_play = games.iter().filter(|(_, session)| session.is_assisted());
        let in_play: Vec<String> = in_play.map(|(_, session)| session.game().deal().to_string()).chain(deals).collect();
        let has_grown = self.add(recorded.chain(&in_play));
        self.mark(games);
        has_grown
    }

    /// Help with a deal is help with every open game of it, under either rule set.
    pub fn mark(&self, games: &mut Games) {
        let help = |session: &Session| {
            let is_news = !session.is_ended() && !session.is_assisted() && self.contains(session.game().deal());
            match session.standing() {
                standing if !is_news || standing.figures.won => None,
                standing if session.is_live() => Some(Help::During(standing)),
                _ => Some(Help::Before),
            }
        };
        games.change(help, Session::set_help);
    }

    /// Version 1 did not mark a game whose deal had been helped before it began.
    pub fn mark_version_1(&self, session: &mut Session, history: &History) {
        let deal = session.game().deal().to_string();
        let in_history = || history.records().iter().any(|record| record.is_assisted() && record.deal == deal);
        if !session.is_ended() && !session.is_assisted() && (self.deals.contains(&deal) || in_history()) {
            session.set_help(Help::Unrecorded);
        }
    }

    fn add<'a>(&mut self, deals: impl IntoIterator<Item = &'a String>) -> bool {
        let before = self.deals.len();
        for deal in deals {
            if !self.deals.contains(deal) {
                self.deals.insert(deal.clone());
            }
        }
        self.deals.len() > before
    }
}

/// What another phone's copy of `ours` must say, if it is to take its place: the help that came here is not undone.
pub fn kept_by_copy(ours: &Session, theirs: Help) -> Help {
    if ours.counted().is_some() || theirs == Help::None { ours.help() } else { theirs }
}

/// Takes the games that count already, though they go on, out of the statistics.
pub fn uncount(games: &mut Games) {
    games.change(|session| session.counted().map(|_| Help::Before), Session::set_help);
}
