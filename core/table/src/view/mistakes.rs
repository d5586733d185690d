//! The words for a turning point: its kind, what was played, what it cost, and what to learn.

use forty_thieves_rules::Game;
use forty_thieves_solver::coach::{Deed, Edge, Goal, Mistake, Named, Reason, TurningPoint, has_hidden_cards};

use super::hints;
use super::plans::{self, named};
use super::words::{Words, code, sentences};
use crate::analysis::in_units;

pub fn title(words: &Words, mistake: Mistake) -> String {
    say!(words, "mistake-title", kind = mistake.name())
}

pub fn lesson(words: &Words, mistake: Mistake) -> String {
    say!(words, "mistake-lesson", kind = mistake.name())
}

/// What the player did, what was wrong with it, and what it cost. `fork` is the game just before it.
pub fn fault(words: &Words, point: &TurningPoint, fork: &Game) -> String {
    let (rules, name) = (fork.rules(), |card| named(words, card));
    let played = match point.played.deed {
        Deed::Home { first, .. } => say!(words, "played-home", card = name(first)),
        Deed::Build { card, onto, .. } => say!(words, "played-build", card = name(card), onto = name(onto)),
        Deed::Park { card, .. } => say!(words, "played-park", card = name(card)),
        Deed::TakeBack { card, .. } => say!(words, "played-back", card = name(card)),
        Deed::Draw { .. } => say!(words, "played-draw"),
        Deed::Refresh => say!(words, "played-refresh"),
    };
    let is_parent = |card: Named| matches!(point.played.deed, Deed::Build { onto, .. } if onto.height == card.height);
    let moved = point.idea.iter().flat_map(|idea| &idea.steps).filter_map(|step| step.deed.card());
    let is_moved = |card: Named| moved.clone().any(|other| (other.pile, other.height) == (card.pile, card.height));
    let why = point.reason.and_then(|reason| {
        Some(match reason {
            Reason::WrongTwin { twin, .. } => say!(words, "why-twin", card = code(twin.card)),
            Reason::WrongPlace { onto: Some(onto), .. } => say!(words, "why-place", card = code(onto.card)),
            Reason::WrongPlace { onto: None, .. } => say!(words, "why-not-home"),
            Reason::HomeTooSoon { child: Some(child), .. } => say!(words, "why-home", card = name(child)),
            Reason::HomeTooSoon { card, child: None } => hints::can_wait(words, card.card, fork.position())?,
            Reason::CardBuried { card } if is_parent(card) && !is_moved(card) => say!(words, "why-longer"),
            Reason::CardBuried { card } => say!(words, "why-buried", card = name(card)),
            Reason::DrewWithMoveLeft { card } => say!(words, "why-move-left", card = code(card.card)),
            Reason::PlaceNotMade { card } => say!(words, "why-no-place", card = code(card.card)),
            Reason::EmptyColumnMissed { card } => say!(words, "why-column", card = name(card)),
            // The plan that follows says what the column was needed for.
            Reason::EmptyColumnSpent { .. } | Reason::BadRefresh => return None,
        })
    });
    let cost = if rules.is_scored() || has_hidden_cards(fork) {
        let [before, after] = [point.before, point.after].map(|prospect| in_units(prospect.value(), rules));
        say!(words, "review-cost", rules = rules.name(), before = before, after = after)
    } else {
        say!(words, "review-cost-win")
    };
    sentences([Some(played), why, Some(cost)].into_iter().flatten())
}

/// The plan that was missed, in about `room` letters, and what it would have come to.
pub fn better(words: &Words, point: &TurningPoint, fork: &Game, room: usize) -> String {
    let edge = point.edge.map(|edge| match edge {
        Edge::Columns(count) => say!(words, "gain-columns", count = count),
        Edge::Home(count) => say!(words, "gain-home", count = count),
        Edge::Waste(count) => say!(words, "gain-waste", count = count),
        Edge::Refresh => say!(words, "gain-refresh"),
        Edge::Win => say!(words, "gain-win"),
    });
    let Some(idea) = &point.idea else { return say!(words, "review-better-end") };
    if plans::only_draws(idea) {
        return sentences([say!(words, "review-better-draw")].into_iter().chain(edge));
    }
    let is_told = matches!((point.edge, idea.goal), (Some(Edge::Columns(1)), Goal::Empties { .. }) | (_, Goal::Wins));
    let edge = edge.filter(|_| !is_told);
    let tell = if edge.is_some() { plans::without_role } else { plans::plan };
    sentences([say!(words, "review-better", plan = tell(words, idea, fork.rules(), room))].into_iter().chain(edge))
}
