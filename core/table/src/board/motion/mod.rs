//! Cards catching up with the game.
//!
//! The game changes at once. Each card then glides from wherever it is to where it now belongs, so no input has to wait
//! and no interruption can leave a card in the wrong place.

pub mod celebration;

use forty_thieves_rules::{Card, Position};

use crate::pile::{Pile, Place};
use crate::seam::{Point2, Rectangle, is_due};

const DEAL_GAP_MS: f64 = 16.0;
const SHAKE_MS: f64 = 340.0;

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Pose {
    pub at: Point2,
    /// Its width and its height.
    pub size: Point2,
    /// 0 on the table, 1 in the hand.
    pub lift: f32,
    /// 0 face down, 1 face up.
    pub turn: f32,
}

impl Pose {
    /// Face down on the table.
    pub fn of(card: Rectangle) -> Self {
        Self { at: card.centre(), size: Point2 { x: card.width, y: card.height }, ..Self::default() }
    }
}

#[derive(Clone, Debug)]
struct Actor {
    card: Card,
    from: Pose,
    to: Pose,
    starts_ms: f64,
    ends_ms: f64,
    /// Where it lay before it last changed pile.
    left: Place,
    is_travelling: bool,
    /// Set when it has changed pile and has not been aimed since.
    delay_ms: Option<f64>,
}

impl Actor {
    fn pose(&self, now_ms: f64) -> Pose {
        if now_ms >= self.ends_ms {
            return self.to;
        }
        let time = ((now_ms - self.starts_ms) / (self.ends_ms - self.starts_ms)).max(0.0) as f32;
        let eased = 1.0 - (1.0 - time) * (1.0 - time) * (1.0 - time);
        let arc = if self.is_travelling { 2.0 * eased * (1.0 - eased) } else { 0.0 };
        Pose {
            at: self.from.at.toward(self.to.at, eased),
            size: self.from.size.toward(self.to.size, eased),
            lift: self.from.lift + (self.to.lift - self.from.lift) * eased + arc,
            turn: self.from.turn + (self.to.turn - self.from.turn) * (1.4 * time).min(1.0),
        }
    }
}

/// A card at one moment.
#[derive(Clone, Copy, Debug)]
pub struct Sighting {
    pub card: Card,
    pub pose: Pose,
    /// Where it is stacked: where it belongs or, while it waits to leave, where it was.
    pub place: Place,
    pub is_airborne: bool,
}

#[derive(Debug, Default)]
pub struct Motion {
    piles: [Vec<Actor>; Pile::MOST],
    shaken: Option<(Pile, f64)>,
}

impl Motion {
    /// Gathers every card on the stock, ready to be dealt row by row.
    pub fn gather(&mut self, position: &Position, stock: Rectangle) {
        let pose = Pose::of(stock);
        for pile in Pile::all() {
            let actors = pile.cards(position).iter().enumerate().map(|(depth, &card)| {
                let (turn, left) = match pile {
                    Pile::Column(column) => (position.columns().count() * depth + column.index(), 200 - depth),
                    _ => (0, depth),
                };
                let delay_ms = (pile != Pile::Stock).then_some(DEAL_GAP_MS * turn as f64);
                let left = (Pile::Stock, left);
                Actor { card, from: pose, to: pose, starts_ms: 0.0, ends_ms: 0.0, left, is_travelling: false, delay_ms }
            });
            self.piles[pile.index()] = actors.collect();
        }
    }

    /// Hands each card that has changed pile to its new one. It will set off `delay_ms` after it is aimed.
    pub fn follow(&mut self, position: &Position, delay_ms: f64) {
        let mut loose = Vec::new();
        for (pile, actors) in Pile::all().zip(&mut self.piles) {
            let kept = actors.iter().zip(pile.cards(position)).take_while(|(actor, card)| actor.card == **card).count();
            loose.extend(actors.drain(kept..).zip(kept..).map(|(actor, depth)| {
                let left = if actor.delay_ms.is_some() { actor.left } else { (pile, depth) };
                Actor { left, delay_ms: Some(delay_ms), ..actor }
            }));
        }
        for (pile, actors) in Pile::all().zip(&mut self.piles) {
            for card in &pile.cards(position)[actors.len()..] {
                let found = loose.iter().position(|actor| actor.card == *card);
                actors.extend(found.map(|index| loose.swap_remove(index)));
            }
        }
    }

    /// Sends each card toward the pose given for its place. One that is to `jump` gets there at once.
    /// `pace` multiplies every wait and every glide.
    pub fn aim(&mut self, now_ms: f64, pace: f64, pose_of: impl Fn(Place) -> Pose, jump: impl Fn(Place) -> bool) {
        for (pile, actors) in Pile::all().zip(&mut self.piles) {
            for (depth, actor) in actors.iter_mut().enumerate() {
                let (to, delay_ms) = (pose_of((pile, depth)), actor.delay_ms.take());
                // A card of the spread that changes line would cross all the others.
                let wraps = pile == Pile::Waste
                    && delay_ms.is_none()
                    && (to.at.y - actor.to.at.y).abs() > 1.0
                    && to.size.distance(actor.to.size) < 0.1
                    && to.lift + actor.to.lift == 0.0;
                if wraps || jump((pile, depth)) {
                    (actor.to, actor.starts_ms, actor.ends_ms) = (to, f64::MIN, f64::MIN);
                } else if to != actor.to {
                    let was_travelling = actor.is_travelling && now_ms < actor.ends_ms;
                    (actor.from, actor.to) = (actor.pose(now_ms), to);
                    let distance = f64::from(actor.from.at.distance(to.at));
                    actor.is_travelling = delay_ms.is_some() || was_travelling;
                    if delay_ms.is_none_or(|delay_ms| delay_ms == 0.0) {
                        actor.left = (pile, depth);
                    }
                    actor.starts_ms = now_ms + pace * delay_ms.unwrap_or(0.0);
                    let least_ms = if actor.is_travelling { 190.0 } else { 100.0 };
                    actor.ends_ms = actor.starts_ms + pace * (least_ms + 0.45 * distance).min(360.0);
                }
            }
        }
    }

    /// Makes a pile's top card say no.
    pub fn shake(&mut self, pile: Pile, now_ms: f64) {
        self.shaken = Some((pile, now_ms + SHAKE_MS));
    }

    /// When the last card comes to rest, or came.
    pub fn ends_ms(&self) -> f64 {
        let glides = self.piles.iter().flatten().map(|actor| actor.ends_ms);
        glides.chain(self.shaken.map(|(_, ends_ms)| ends_ms)).fold(f64::MIN, f64::max)
    }

    /// The cards that belong on a foundation and have not landed there, each with when it will.
    pub fn homing(&self, now_ms: f64) -> impl Iterator<Item = (Card, f64)> {
        let foundations = Pile::all().zip(&self.piles).filter(|(pile, _)| matches!(pile, Pile::Foundation(_)));
        let actors = foundations.flat_map(|(_, actors)| actors);
        actors.filter(move |actor| !is_due(actor.ends_ms, now_ms)).map(|actor| (actor.card, actor.ends_ms))
    }

    /// Every card, back to front.
    pub fn sightings(&self, now_ms: f64) -> Vec<Sighting> {
        let mut sightings = Vec::with_capacity(104);
        for (pile, actors) in Pile::all().zip(&self.piles) {
            for (depth, actor) in actors.iter().enumerate() {
                let mut pose = actor.pose(now_ms);
                if depth + 1 == actors.len() {
                    pose.at.x += self.sway(pile, now_ms);
                }
                let place = if now_ms < actor.starts_ms { actor.left } else { (pile, depth) };
                sightings.push(Sighting { card: actor.card, pose, place, is_airborne: pose.lift > 0.0 });
            }
        }
        sightings.sort_by_key(|seen| (seen.is_airborne, seen.pose.lift >= 1.0, seen.place.0.index(), seen.place.1));
        sightings
    }

    fn sway(&self, pile: Pile, now_ms: f64) -> f32 {
        match self.shaken {
            Some((shaken, ends_ms)) if shaken == pile && now_ms < ends_ms => {
                let left = ((ends_ms - now_ms) / SHAKE_MS).min(1.0) as f32;
                6.0 * left * libm::sinf(3.0 * std::f32::consts::TAU * left)
            }
            _ => 0.0,
        }
    }
}
