//! Where a plan is shown on the table.

use forty_thieves_rules::Position;
use forty_thieves_solver::coach::{Deed, Named, Plan};

use crate::board::Suggestion;
use crate::pile::{Pile, Place};

/// Its first step as one move, with the cards of its later steps and its goal.
pub fn suggestion_of(plan: &Plan, position: &Position) -> Option<Suggestion> {
    let (first, later) = plan.steps.split_first()?;
    let mut suggestion = Suggestion::of(*first.actions.first()?, position)?;
    if let Deed::Build { card, .. } | Deed::Park { card, .. } = first.deed {
        // A carried run's last move brings it together where it ends.
        let (_, to, _) = first.actions.last()?.as_move()?;
        (suggestion.from, suggestion.to) = (place_of(card), Pile::landing(to, card.card, position)?);
    }
    let named = plan.goal.card().into_iter().chain(later.iter().filter_map(|step| step.deed.card()));
    let mut places: Vec<Place> = Vec::new();
    for place in named.map(place_of).filter(|&place| place != suggestion.from) {
        places.extend((!places.contains(&place)).then_some(place));
    }
    suggestion.named = std::array::from_fn(|index| places.get(index).copied());
    Some(suggestion)
}

fn place_of(named: Named) -> Place {
    (named.pile.into(), named.height)
}
