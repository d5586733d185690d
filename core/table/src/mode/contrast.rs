//! The arrows that show how the two lines of a turning point differ.

use forty_thieves_rules::{Action, Card, Game};
use forty_thieves_solver::coach::{Reason, TurningPoint, has_hidden_cards};

use crate::board::{Arrow, Side};
use crate::pile::{Pile, Place};

/// A card, where it lay at the turning point, and where a line leaves it.
#[derive(Clone, Copy)]
struct Journey {
    card: Card,
    from: Place,
    to: Pile,
}

impl Journey {
    fn arrow(self, side: Side) -> Arrow {
        Arrow { from: self.from, to: self.to, side }
    }
}

/// For each line, the move that the reason speaks of, or else the first in which it differs.
/// `fork` is the game where the lines part.
pub fn arrows(fork: &Game, point: &TurningPoint) -> Vec<Arrow> {
    let named = |side: Side, line: &[Action]| {
        let is_named = |journey: &Journey| point.reason.is_some_and(|reason| names(reason, side, *journey));
        journeys(fork, line).into_iter().find(is_named).map(|journey| journey.arrow(side))
    };
    let first = |side: Side, line: &[Action]| arrow(fork, *line.first()?, side);
    let played = match point.reason {
        Some(Reason::DrewWithMoveLeft { .. }) => arrow(fork, Action::Draw, Side::Played),
        _ => named(Side::Played, &point.played).or_else(|| first(Side::Played, &point.played)),
    };
    let own = journeys(fork, &point.played);
    let is_new =
        |journey: &Journey| !own.iter().any(|same| same.from == journey.from && is_same_place(same.to, journey.to));
    let differing = || journeys(fork, &point.better).into_iter().find(is_new).map(|it| it.arrow(Side::Better));
    let better = if has_hidden_cards(fork) {
        named(Side::Better, &point.better).or_else(differing).or_else(|| arrow(fork, Action::Draw, Side::Better))
    } else {
        first(Side::Better, &point.better)
    };
    [played, better].into_iter().flatten().collect()
}

fn is_same_place(one: Pile, other: Pile) -> bool {
    one == other || matches!((one, other), (Pile::Foundation(_), Pile::Foundation(_)))
}

pub fn arrow(game: &Game, action: Action, side: Side) -> Option<Arrow> {
    let position = game.position();
    let (from, to) = match action {
        Action::Move(from, to) => (from.into(), Pile::landing(to, position.top(from)?, position)?),
        Action::Draw => (Pile::Stock, Pile::Waste),
        Action::Refresh => (Pile::Waste, Pile::Stock),
        _ => return None,
    };
    Some(Arrow { from: (from, from.cards(position).len().checked_sub(1)?), to, side })
}

/// A line's card moves, up to the draw of a card that the player could not see.
pub fn without_last_draw(line: &[Action]) -> &[Action] {
    line.strip_suffix(&[Action::Draw]).unwrap_or(line)
}

fn names(reason: Reason, side: Side, Journey { card: moved, from: (from, _), to }: Journey) -> bool {
    match (reason, side) {
        (Reason::WrongTwin { card, taken: source, .. }, Side::Played)
        | (Reason::WrongTwin { card, better: source, .. }, Side::Better) => moved == card && from == source.into(),
        (Reason::EmptyColumnSpent { card, column, .. }, Side::Played) => moved == card && to == Pile::Column(column),
        (Reason::DrewWithMoveLeft { card, .. }, Side::Better) => moved == card,
        (Reason::HomeTooSoon { card, .. }, Side::Played) => moved == card && matches!(to, Pile::Foundation(_)),
        (Reason::HomeTooSoon { card, .. }, Side::Better) => moved.builds_on(card) && matches!(to, Pile::Column(_)),
        (Reason::LowCardBuried { column, .. }, Side::Played) => to == Pile::Column(column),
        (Reason::EmptyColumnMissed { column, .. }, Side::Better) => from == Pile::Column(column),
        _ => false,
    }
}

/// In the order in which the cards first move. One that comes back to its pile has none.
fn journeys(fork: &Game, line: &[Action]) -> Vec<Journey> {
    let origins_in = |pile: Pile| (0..pile.cards(fork.position()).len()).map(|depth| (pile, depth)).collect();
    let mut origins: Vec<Vec<Place>> = Pile::all().map(origins_in).collect();
    let (mut game, mut journeys) = (fork.clone(), Vec::<Journey>::new());
    for &action in line.iter().take_while(|action| matches!(action, Action::Move(..))) {
        let Some(Arrow { from: (pile, depth), to, .. }) = arrow(&game, action, Side::Played) else { break };
        let card = pile.cards(game.position())[depth];
        let Some(from) = origins[pile.index()].pop().filter(|_| game.play(action).is_ok()) else { break };
        origins[to.index()].push(from);
        match journeys.iter_mut().find(|journey| journey.from == from) {
            Some(journey) => journey.to = to,
            None => journeys.push(Journey { card, from, to }),
        }
    }
    journeys.retain(|journey| journey.to != journey.from.0);
    journeys
}
