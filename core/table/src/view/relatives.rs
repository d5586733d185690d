//! What holding a card shows, for those who cannot see it.

use forty_thieves_rules::Card;

use super::words::{Words, sentences};
use crate::board::{Kinship, Relative, Whereabouts};
use crate::pile::Pile;

pub fn describe(words: &Words, card: Card, relatives: &[Relative]) -> String {
    let sentence = |kinship: Kinship| {
        let kin: Vec<&Relative> = relatives.iter().filter(|relative| relative.kinship == kinship).collect();
        let card = words.card(kin.first()?.card);
        let places = match &kin.iter().map(|relative| whereabouts(words, relative.whereabouts)).collect::<Vec<_>>()[..]
        {
            [one, other] if one == other => say!(words, "where-both", place = one.clone()),
            places => places.join("; "),
        };
        Some(match kinship {
            Kinship::Twin => say!(words, "related-twin", places = places),
            Kinship::Parent => say!(words, "related-parents", card = card, places = places),
            Kinship::Child => say!(words, "related-children", card = card, places = places),
        })
    };
    let name = say!(words, "related-card", card = words.card(card));
    sentences([name].into_iter().chain(Kinship::ALL.into_iter().filter_map(sentence)))
}

fn whereabouts(words: &Words, whereabouts: Whereabouts) -> String {
    match whereabouts {
        Whereabouts::Seen { place: (Pile::Column(column), _), under } => {
            say!(words, "where-column", number = column.index() + 1, under = under)
        }
        Whereabouts::Seen { place: (Pile::Waste, _), under } => say!(words, "where-waste", under = under),
        Whereabouts::Seen { .. } => say!(words, "where-home"),
        Whereabouts::Stock => say!(words, "where-stock"),
        Whereabouts::Unseen => say!(words, "where-unseen"),
    }
}
