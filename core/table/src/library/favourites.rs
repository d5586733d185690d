//! The deals that the player wants to find again.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::deal_id::DealId;
use super::format::Format;

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Favourites {
    /// Each with when it was added.
    deals: BTreeMap<DealId, i64>,
}

impl Format for Favourites {
    const VERSION: u64 = 1;
}

impl Favourites {
    pub fn contains(&self, deal: &DealId) -> bool {
        self.deals.contains_key(deal)
    }

    pub fn latest_first(&self) -> Vec<&DealId> {
        let mut deals: Vec<&DealId> = self.deals.keys().collect();
        deals.sort_by_key(|&deal| Reverse(self.deals[deal]));
        deals
    }

    pub(super) fn set(&mut self, deal: DealId, is_favourite: bool, unix_ms: i64) {
        if is_favourite {
            self.deals.entry(deal).or_insert(unix_ms);
        } else {
            self.deals.remove(&deal);
        }
    }

    /// Says whether anything changed.
    pub(super) fn merge(&mut self, others: Self) -> bool {
        let before = self.deals.clone();
        for (deal, added_ms) in others.deals {
            self.deals.entry(deal).and_modify(|own| *own = added_ms.min(*own)).or_insert(added_ms);
        }
        self.deals != before
    }
}
