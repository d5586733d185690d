//! What help would cost the player, and whether to ask before giving it.

use super::table::{Outlook, Standstill};
use crate::library::{Origin, Session, Settings, Switch};
use crate::navigation::HelpCost;

/// None if it can be given without asking.
pub fn cost_to_confirm(session: &Session, outlook: Outlook, settings: &Settings) -> Option<HelpCost> {
    let (cost, is_worth_asking) = match outlook {
        Outlook::Over => (HelpCost::LaterGames, false),
        _ if session.is_assisted() => (HelpCost::MakesPractice, false),
        _ if session.is_live() => (HelpCost::EndsCountedGame, outlook != Outlook::Stuck(Standstill::Final)),
        _ => (HelpCost::MakesPractice, matches!(session.origin(), Origin::Daily(_))),
    };
    let asks = !settings.was_warned_of_help || (is_worth_asking && settings.is_on(Switch::AskBeforeHelp));
    asks.then_some(cost)
}
