//! The deals that the player has had help with. No later game of one is ranked, under any rules with its layout.

use std::collections::BTreeSet;

use forty_thieves_rules::Deal;
use serde::{Deserialize, Serialize};

use super::deal_id::DealId;
use super::format::Format;
use super::session::Session;

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct HelpedDeals {
    /// Each is [laid out](DealId::laid_out).
    pub deals: BTreeSet<DealId>,
}

impl Format for HelpedDeals {
    const VERSION: u64 = 2;
}

impl HelpedDeals {
    /// The deals that can still be made out in a damaged file.
    pub fn salvaged(bytes: &[u8]) -> Self {
        let text = String::from_utf8_lossy(bytes);
        let quoted = text.split_inclusive('"').filter_map(|part| part.strip_suffix('"')?.to_owned().try_into().ok());
        let is_deal = |id: &DealId| id.deal().parse::<Deal>().is_ok_and(|deal| deal.to_string() == id.deal());
        Self { deals: quoted.filter(is_deal).collect() }
    }

    /// The game with its mark, if it has still to get one.
    pub fn marked(&self, session: &Session) -> Option<Session> {
        let is_due = self.deals.contains(&DealId::of(session.game()).laid_out()) && session.is_open_to_help();
        is_due.then(|| session.clone().with_help())
    }
}
