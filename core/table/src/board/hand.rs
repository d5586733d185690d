//! What a tap, a double-tap, a drag or a hold means.

use forty_thieves_rules::{Card, Column};

use super::layout::Layout;
use super::referee::{Grip, Intent, Referee};
use crate::pile::Pile;
use crate::seam::{Gesture, Point};

/// A drag that stays within this distance, and reaches no other pile, was an unsteady tap.
const SLIP: f32 = 20.0;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Outcome {
    /// A finger has come up.
    Released,
    Intent(Intent),
    /// The top card first.
    PickedUp(Vec<Card>),
    PutDown,
    HeldWaste,
}

/// What a touch lands on.
pub struct Surface<'a> {
    pub referee: &'a dyn Referee,
    pub layout: &'a Layout,
    pub long_press_ms: f64,
    pub taps_take_runs: bool,
    pub browses_waste: bool,
}

#[derive(Clone, Copy, Debug)]
struct Finger {
    down: Point,
    down_ms: f64,
    /// It came down soon enough to be the second of a double-tap.
    follows: bool,
    /// The furthest that it has been from where it came down.
    reach: f32,
    doing: Doing,
}

#[derive(Clone, Copy, Debug, PartialEq)]
enum Doing {
    Resting,
    Magnifying(Column),
    /// It has moved, with nothing that could be lifted.
    Sliding {
        at: Point,
    },
    Dragging {
        grip: Grip,
        at: Point,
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
    finger: Option<Finger>,
    last_tap: Option<LastTap>,
}

impl Hand {
    /// What a tap has picked up.
    pub fn held(&self) -> Option<Grip> {
        self.held
    }

    pub fn magnified(&self) -> Option<Column> {
        if let Doing::Magnifying(column) = self.finger?.doing { Some(column) } else { None }
    }

    pub fn is_touching(&self) -> bool {
        self.finger.is_some()
    }

    /// What is being dragged, and how far the finger has carried it.
    pub fn drag(&self) -> Option<(Grip, Point)> {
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
        (self.held, self.finger) = (None, None);
    }

    pub fn touch(&mut self, gesture: Gesture, surface: &Surface, now_ms: f64) -> Vec<Outcome> {
        match gesture {
            Gesture::Press { at, follows } => {
                self.finger = Some(Finger { down: at, down_ms: now_ms, follows, reach: 0.0, doing: Doing::Resting });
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
        self.tap(Grip::top_of(pile), None, referee)
    }

    /// The card in hand, or else the waste's.
    pub fn send_home(&mut self) -> Outcome {
        Outcome::Intent(Intent::SendHome(std::mem::take(self).held.map_or(Pile::Waste, |held| held.pile)))
    }

    /// When a resting finger will have become a hold.
    pub fn hold_due_ms(&self, surface: &Surface) -> Option<f64> {
        // With a card in hand, a slow press is still a way to put it somewhere.
        let finger = self.finger.filter(|finger| finger.doing == Doing::Resting && self.held.is_none())?;
        let can_be_held = match surface.layout.pile_at(finger.down)? {
            Pile::Column(column) => !surface.referee.position().column(column).is_empty(),
            Pile::Waste => surface.browses_waste,
            Pile::Stock | Pile::Foundation(_) => false,
        };
        can_be_held.then_some(finger.down_ms + surface.long_press_ms)
    }

    pub fn hold(&mut self, layout: &Layout) -> Option<Outcome> {
        let finger = self.finger.as_mut()?;
        if let Pile::Column(column) = layout.pile_at(finger.down)? {
            finger.doing = Doing::Magnifying(column);
            return None;
        }
        *self = Self::default();
        Some(Outcome::HeldWaste)
    }

    fn drag_to(&mut self, at: Point, surface: &Surface) {
        let Some(finger) = &mut self.finger else { return };
        finger.reach = finger.reach.max(finger.down.distance(at));
        finger.doing = match finger.doing {
            Doing::Magnifying(_) if finger.reach < SLIP => return,
            Doing::Sliding { .. } => Doing::Sliding { at },
            Doing::Dragging { grip, .. } => Doing::Dragging { grip, at },
            // A run is lifted even if it may not move, or its last card would be played in its place.
            Doing::Resting | Doing::Magnifying(_) => match surface.grip_at(finger.down, true) {
                Some(grip) if surface.referee.can_lift(grip.pile) => Doing::Dragging { grip, at },
                _ => Doing::Sliding { at },
            },
        };
    }

    fn release(&mut self, surface: &Surface, now_ms: f64) -> Vec<Outcome> {
        let drop = self.drag().and_then(|(grip, shift)| Some((grip, surface.drop_target(grip, shift)?)));
        let Some(finger) = self.finger.take() else { return Vec::new() };
        let last_tap = self.last_tap.take().filter(|_| finger.follows);
        let is_slip = finger.reach < SLIP;
        let mut outcomes = vec![Outcome::Released];
        match (surface.grip_at(finger.down, surface.taps_take_runs), finger.doing, drop) {
            // A slow press that only meant to pick the card up has seen the magnifier flash by.
            (_, Doing::Magnifying(_), _) if now_ms - finger.down_ms > 2.0 * surface.long_press_ms => {}
            (_, _, Some((grip, (to, is_legal)))) if !is_slip || (is_legal && self.held.is_none()) => {
                self.held = None;
                outcomes.push(Outcome::Intent(Intent::Move { grip, to }));
            }
            (Some(grip), ..) if is_slip => outcomes.extend(self.tap(grip, last_tap, surface.referee)),
            (Some(grip @ Grip { pile: Pile::Stock, .. }), Doing::Sliding { at }, _)
                if matches!(surface.layout.pile_at(at), Some(Pile::Stock | Pile::Waste)) =>
            {
                outcomes.extend(self.tap(grip, None, surface.referee));
            }
            (Some(Grip { pile: pile @ Pile::Foundation(_), .. }), Doing::Sliding { .. }, _) => {
                self.held = None;
                outcomes.push(Outcome::Intent(Intent::ExplainLift(pile)));
            }
            _ => self.held = None,
        }
        outcomes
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
            Some(held) if held.pile == pile => (Some(LastTap::Handled(pile)), vec![Outcome::PutDown]),
            Some(held) if referee.can_move(held, pile) || !referee.can_lift(pile) => {
                (None, vec![Outcome::Intent(Intent::Move { grip: held, to: pile })])
            }
            None if !referee.can_lift(pile) => (None, vec![Outcome::Intent(Intent::ExplainLift(pile))]),
            None if grip.count == 1 && referee.plays_at_once(pile) => {
                (Some(LastTap::Played(pile)), vec![Outcome::Intent(Intent::PlayBest(pile))])
            }
            _ => {
                self.held = Some(grip);
                let cards = pile.cards(referee.position()).iter().rev().take(grip.count).copied().collect();
                let mistake = held.filter(|held| looks_like_a_move(held.pile, pile, referee));
                let reason = mistake.map(|grip| Outcome::Intent(Intent::ExplainMove { grip, to: pile }));
                (Some(LastTap::Handled(pile)), [Outcome::PickedUp(cards)].into_iter().chain(reason).collect())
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

impl Surface<'_> {
    fn grip_at(&self, point: Point, takes_run: bool) -> Option<Grip> {
        let (pile, position) = (self.layout.pile_at(point)?, self.referee.position());
        let count = match pile {
            Pile::Column(column) if takes_run => {
                self.layout.cards_from(point, position.column(column).len()).min(position.run_length(column)).max(1)
            }
            _ => 1,
        };
        Some(Grip { pile, count })
    }

    /// The legal pile that the dragged card overlaps most, else the illegal one, and which it is.
    /// A card that is still mostly over its own pile is being put back.
    fn drop_target(&self, grip: Grip, shift: Point) -> Option<(Pile, bool)> {
        let count = grip.pile.cards(self.referee.position()).len();
        let centre = self.layout.centre(grip.pile, count.saturating_sub(grip.count), count).offset(shift.x, shift.y);
        if self.layout.zone(grip.pile).contains(centre) {
            return None;
        }
        let overlap = |pile: Pile| self.layout.card_at(centre).overlap(self.layout.zone(pile));
        let touched = Pile::all().filter(|&pile| pile != grip.pile && overlap(pile) > 0.0);
        touched
            .map(|pile| (pile, self.referee.can_move(grip, pile)))
            .max_by(|one, other| one.1.cmp(&other.1).then(overlap(one.0).total_cmp(&overlap(other.0))))
    }
}
