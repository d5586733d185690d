//! Which piles are marked. A run takes a search to judge, so this is worked out for each event and not for each frame.

use super::preferences::Preferences;
use super::referee::{Grip, Referee};
use crate::pile::Pile;

#[derive(Clone, Debug, Default)]
pub struct Marks {
    /// Where the lifted cards may go.
    pub targets: Vec<Pile>,
    /// Those whose top card or run can go home or onto another card. An empty column takes anything, so it does not count.
    pub movable: Vec<Pile>,
}

impl Marks {
    pub fn of(referee: &dyn Referee, lifted: Option<Grip>, preferences: Preferences) -> Self {
        let position = referee.position();
        let targets_of = |grip: Grip| {
            let home = grip.pile.cards(position).last().and_then(|&card| position.foundation_for(card));
            let piles = position.columns().map(Pile::Column).chain(home.map(Pile::Foundation));
            piles.filter(move |&to| referee.can_move(grip, to))
        };
        let can_move = |&pile: &Pile| targets_of(Grip::top_of(pile)).any(|to| !to.is_empty_column(position));
        let sources = position.columns().map(Pile::Column).chain([Pile::Waste]).filter(|_| preferences.marks_movable);
        Self {
            targets: lifted.filter(|_| preferences.marks_targets).into_iter().flat_map(targets_of).collect(),
            movable: sources.filter(can_move).collect(),
        }
    }
}
