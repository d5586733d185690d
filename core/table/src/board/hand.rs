//! What a tap, a double-tap, a drag or a hold means.

use forty_thieves_rules::Card;

use super::referee::{Grip, Intent, Referee};
use super::relatives::{Relative, relatives};
use super::surface::Surface;
use crate::pile::{Pile, Place};
use crate::seam::{Gesture, Point2};

/// A drag that stays within this distance, and reaches no other pile, was an unsteady tap.
const SLIP: f32 = 24.0;
/// For a player who has asked for more time between taps, a second draw this soon was a bounce of the finger.
const BOUNCE_MS: f64 = 300.0;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Outcome {
    /// A finger has come up.
    Released,
    Intent(Intent),
    Announce(Announcement),
    /// The player wants the cards of the waste that are out of sight.
    HeldWaste,
    /// The player wants the cards that are still to come.
    HeldStock,
}

/// What a screen reader is told of the hand.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Announcement {
    /// The top card first.
    PickedUp(Vec<Card>),
    PutDown,
    Inspected {
        card: Card,
        relatives: Vec<Relative>,
    },
}

#[derive(Clone, Copy, Debug)]
struct Finger {
    down: Point2,
    down_ms: f64,
    /// It came down soon enough to be the second of a double-tap.
    follows: bool,
    /// The furthest that it has been from where it came down.
    reach: f32,
    doing: Doing,
    /// The card that was shown large until it came down.
    cleared: Option<Place>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
enum Doing {
    Resting,
    /// It has rested for too long to be a tap.
    Holding,
    /// It is on a card of an opened run, which is to be the head of these.
    Choosing(Grip),
    /// It has moved, with nothing that could be lifted.
    Sliding {
        at: Point2,
    },
    Dragging {
        grip: Grip,
        at: Point2,
    },
}

/// What the last tap did, which decides what a quick second one on the same pile means.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum LastTap {
    /// It lifted a card or put it down, so the second completes a double-tap.
    Handled(Pile),
    /// It drew a card, or played one by itself, so the second is a habit and not a choice.
    Played(Pile),
}

#[derive(Debug, Default)]
pub struct Hand {
    held: Option<Grip>,
    /// The card that is shown large. It stays so until the next touch, so that the finger need not be in the way.
    inspected: Option<Place>,
    finger: Option<Finger>,
    last_tap: Option<LastTap>,
    released_ms: f64,
}

impl Hand {
    /// What a tap has picked up.
    pub fn held(&self) -> Option<Grip> {
        self.held
    }

    pub fn inspected(&self) -> Option<Place> {
        self.inspected
    }

    pub fn is_touching(&self) -> bool {
        self.finger.is_some()
    }

    /// What is being dragged, and how far the finger has carried it.
    pub fn drag(&self) -> Option<(Grip, Point2)> {
        let Finger { down, doing: Doing::Dragging { grip, at }, .. } = self.finger? else { return None };
        Some((grip, at.offset(-down.x, -down.y)))
    }

    /// What is in the air.
    pub fn lifted(&self) -> Option<Grip> {
        self.drag().map(|(grip, _)| grip).or(self.held)
    }

    /// Ends the touch in progress, and keeps a card that a tap picked up.
    pub fn let_go(&mut self) {
        self.finger = None;
    }

    /// The cards have moved under it. The last tap may be what moved them, and is remembered.
    pub fn drop_cards(&mut self) {
        (self.held, self.inspected, self.finger) = (None, None, None);
    }

    pub fn touch(&mut self, gesture: Gesture, surface: &Surface, now_ms: f64) -> Vec<Outcome> {
        match gesture {
            Gesture::Press { at, follows } => {
                let chosen = self.inspected.and_then(|held| surface.opened_at(at, held));
                self.finger = Some(Finger {
                    down: at,
                    down_ms: now_ms,
                    follows,
                    reach: 0.0,
                    doing: chosen.map_or(Doing::Resting, Doing::Choosing),
                    cleared: self.inspected.take(),
                });
            }
            Gesture::Drag { to } => self.drag_to(to, surface),
            Gesture::Cancel => self.let_go(),
            Gesture::Tap => return self.release(surface, now_ms),
            Gesture::Drop { at } => {
                self.drag_to(at, surface);
                return self.release(surface, now_ms);
            }
        }
        Vec::new()
    }

    /// A screen reader's click or a key: a tap that is never half of a double-tap.
    pub fn click(&mut self, pile: Pile, referee: &dyn Referee) -> Vec<Outcome> {
        self.inspected = None;
        self.tap(Grip::top_of(pile), None, referee)
    }

    /// A screen reader's hold: on the top card of `pile`, or on the one under the card that it last looked at there.
    pub fn inspect_next(&mut self, pile: Pile, surface: &Surface) -> Option<Outcome> {
        let top = pile.cards(surface.referee.position()).len().checked_sub(1)?;
        let goes_deeper = matches!(pile, Pile::Column(_)) || (pile == Pile::Waste && surface.waste_is_open);
        let under =
            self.inspected.filter(|place| place.0 == pile && goes_deeper).and_then(|(_, depth)| depth.checked_sub(1));
        self.held = None;
        self.inspect((pile, under.unwrap_or(top)), surface)
    }

    fn inspect(&mut self, place: Place, surface: &Surface) -> Option<Outcome> {
        let position = surface.referee.position();
        let card = *place.0.cards(position).get(place.1)?;
        self.inspected = Some(place);
        Some(Outcome::Announce(Announcement::Inspected {
            card,
            relatives: relatives(position, place, surface.waste_is_open),
        }))
    }

    /// The card in hand, or else the waste's.
    pub fn send_home(&mut self) -> Outcome {
        Outcome::Intent(Intent::SendHome(std::mem::take(self).held.map_or(Pile::Waste, |held| held.pile)))
    }

    /// When a resting finger will have become a hold.
    pub fn hold_due_ms(&self, surface: &Surface) -> Option<f64> {
        self.finger.filter(|finger| finger.doing == Doing::Resting).map(|finger| finger.down_ms + surface.long_press_ms)
    }

    /// It plays nothing, wherever it is.
    pub fn hold(&mut self, surface: &Surface) -> Option<Outcome> {
        let finger = self.finger.as_mut()?;
        finger.doing = Doing::Holding;
        let place = surface.layout.place_at(finger.down, surface.referee.position())?;
        self.held = None;
        if place.0 == Pile::Stock {
            *self = Self::default();
            return Some(Outcome::HeldStock);
        }
        self.look_at(place, surface)
    }

    /// The waste's playable card and its heap both stand for the cards that are out of sight, if there are any.
    fn look_at(&mut self, place: Place, surface: &Surface) -> Option<Outcome> {
        let (layout, position) = (surface.layout, surface.referee.position());
        let stands_for_rest = place.1 + 1 == position.waste().len() || !layout.shows(place, position);
        if place.0 == Pile::Waste
            && surface.waste_is_open
            && stands_for_rest
            && !layout.shows((Pile::Waste, 0), position)
        {
            *self = Self::default();
            return Some(Outcome::HeldWaste);
        }
        self.inspect(place, surface)
    }

    fn drag_to(&mut self, at: Point2, surface: &Surface) {
        let Some(finger) = &mut self.finger else { return };
        finger.reach = finger.reach.max(finger.down.distance(at));
        finger.doing = match finger.doing {
            Doing::Holding | Doing::Choosing(_) if finger.reach < SLIP => return,
            // The cards come from their column to the finger.
            Doing::Choosing(grip) if surface.referee.can_lift(grip.pile) => {
                finger.down = surface.head_of(grip);
                Doing::Dragging { grip, at }
            }
            Doing::Sliding { .. } | Doing::Choosing(_) => Doing::Sliding { at },
            Doing::Dragging { grip, .. } => Doing::Dragging { grip, at },
            // A run is lifted even if it may not move, or its last card would be played in its place.
            Doing::Resting | Doing::Holding => match surface.grip_at(finger.down, true) {
                Some(grip) if surface.referee.can_lift(grip.pile) => {
                    self.inspected = None;
                    Doing::Dragging { grip, at }
                }
                _ => Doing::Sliding { at },
            },
        };
    }

    fn release(&mut self, surface: &Surface, now_ms: f64) -> Vec<Outcome> {
        let drop = self.drag().and_then(|(grip, shift)| Some((grip, surface.drop_target(grip, shift)?)));
        let Some(finger) = self.finger.take() else { return Vec::new() };
        let last_tap = self.last_tap.take().filter(|_| finger.follows);
        let (is_slip, position) = (finger.reach < SLIP, surface.referee.position());
        let is_bounce = finger.down_ms - std::mem::replace(&mut self.released_ms, now_ms) < BOUNCE_MS;
        if surface.taps_are_slow && is_bounce && last_tap == Some(LastTap::Played(Pile::Stock)) {
            self.last_tap = last_tap;
            return Vec::new();
        } else if finger.doing == Doing::Holding {
            return Vec::new();
        }
        let mut outcomes = vec![Outcome::Released];
        match (surface.grip_at(finger.down, surface.taps_take_runs), finger.doing, drop) {
            (_, Doing::Choosing(grip), _) if surface.referee.can_lift(grip.pile) => {
                outcomes.push(self.pick_up(grip, surface.referee));
            }
            (_, Doing::Choosing(_), _) => {}
            // An empty column takes any card, so that it would take this one shows no purpose.
            (_, _, Some((grip, (to, is_legal))))
                if !is_slip || (is_legal && self.held.is_none() && !to.is_empty_column(position)) =>
            {
                self.held = None;
                outcomes.push(Outcome::Intent(Intent::Move { grip, to }));
            }
            (Some(grip), ..) if is_slip => outcomes.extend(self.tap(grip, last_tap, surface.referee)),
            (Some(grip @ Grip { pile: Pile::Stock, .. }), Doing::Sliding { at }, _)
                if matches!(surface.layout.pile_near(at, position), Some(Pile::Stock | Pile::Waste)) =>
            {
                outcomes.extend(self.tap(grip, None, surface.referee));
            }
            (Some(Grip { pile: pile @ Pile::Foundation(_), .. }), Doing::Sliding { .. }, _) => {
                self.held = None;
                outcomes.push(Outcome::Intent(Intent::ExplainLift(pile)));
            }
            _ if self.held.take().is_some() => outcomes.push(Outcome::Announce(Announcement::PutDown)),
            // A card of the spread cannot be played, so a tap is enough to look at it, and another to stop.
            (None, ..) if is_slip => {
                let place =
                    surface.layout.place_at(finger.down, position).filter(|&place| Some(place) != finger.cleared);
                outcomes.extend(place.and_then(|place| self.look_at(place, surface)));
            }
            _ => {}
        }
        outcomes
    }

    fn pick_up(&mut self, grip: Grip, referee: &dyn Referee) -> Outcome {
        self.held = Some(grip);
        let cards = grip.pile.cards(referee.position()).iter().rev().take(grip.count).copied().collect();
        Outcome::Announce(Announcement::PickedUp(cards))
    }

    /// `previous` is the tap that this one closely follows.
    fn tap(&mut self, grip: Grip, previous: Option<LastTap>, referee: &dyn Referee) -> Vec<Outcome> {
        let (pile, held) = (grip.pile, self.held.take());
        let is_habit = previous == Some(LastTap::Played(pile));
        let (last_tap, outcomes) = match held {
            _ if pile == Pile::Stock => {
                (Some(LastTap::Played(pile)), vec![Outcome::Intent(Intent::TapStock { is_hurried: is_habit })])
            }
            _ if is_habit => (previous, Vec::new()),
            _ if previous == Some(LastTap::Handled(pile)) => (None, vec![Outcome::Intent(Intent::SendHome(pile))]),
            Some(held) if held.pile == pile => {
                (Some(LastTap::Handled(pile)), vec![Outcome::Announce(Announcement::PutDown)])
            }
            Some(held) if referee.can_move(held, pile) || !referee.can_lift(pile) => {
                (None, vec![Outcome::Intent(Intent::Move { grip: held, to: pile })])
            }
            None if !referee.can_lift(pile) => (None, vec![Outcome::Intent(Intent::ExplainLift(pile))]),
            // A card that is home goes back only by a second, deliberate tap.
            _ if referee.plays_at_once() && !matches!(pile, Pile::Foundation(_)) => {
                (Some(LastTap::Played(pile)), vec![Outcome::Intent(Intent::PlayBest(grip))])
            }
            _ => {
                let mistake = held.filter(|held| looks_like_a_move(held.pile, pile, referee));
                let reason = mistake.map(|grip| Outcome::Intent(Intent::ExplainMove { grip, to: pile }));
                (Some(LastTap::Handled(pile)), [self.pick_up(grip, referee)].into_iter().chain(reason).collect())
            }
        };
        self.last_tap = last_tap;
        outcomes
    }
}

/// Whether a tap on `to` was more likely a mistake about the rules than a change of mind.
fn looks_like_a_move(from: Pile, to: Pile, referee: &dyn Referee) -> bool {
    let top = |pile: Pile| pile.cards(referee.position()).last();
    match (to, top(from).zip(top(to))) {
        (Pile::Column(_), Some((card, onto))) => card.suit == onto.suit || card.rank.above() == Some(onto.rank),
        _ => to != Pile::Waste,
    }
}
