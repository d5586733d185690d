//! The deals that the solver has spoken about. Every later game of one is practice.

use std::collections::BTreeSet;

use forty_thieves_rules::Deal;
use serde::{Deserialize, Serialize};

use super::format::Format;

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

    pub fn contains(&self, deal: &Deal) -> bool {
        self.deals.contains(&deal.to_string())
    }

    pub fn deals(&self) -> &BTreeSet<String> {
        &self.deals
    }

    /// Whether any was new.
    pub fn add<'a>(&mut self, deals: impl IntoIterator<Item = &'a String>) -> bool {
        let before = self.deals.len();
        for deal in deals {
            if !self.deals.contains(deal) {
                self.deals.insert(deal.clone());
            }
        }
        self.deals.len() > before
    }
}
