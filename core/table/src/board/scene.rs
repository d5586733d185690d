//! The table as sprites.

use forty_thieves_rules::{Action, Column};

use super::art::{self, Art, SHADE_SIZE};
use super::hand::Hand;
use super::layout::{Layout, PANEL_WIDTH};
use super::motion::{Motion, Pose, Sighting, celebration};
use super::referee::Referee;
use crate::pile::Pile;
use crate::seam::{Frame, Point, Rect, Sprite};

pub const LIFT_SCALE: f32 = 0.12;
pub const LIFT_RISE: f32 = 3.0;

pub struct Scene<'a> {
    pub referee: &'a dyn Referee,
    pub layout: &'a Layout,
    pub hand: &'a Hand,
    pub motion: &'a Motion,
    /// When the winning dance begins.
    pub dance_ms: Option<f64>,
    /// The move that is being pointed out.
    pub suggestion: Option<Action>,
    pub marks_targets: bool,
    pub inset_top: f32,
}

impl Scene<'_> {
    pub fn frame(&self, now_ms: f64) -> Frame {
        let dance = self.dance_ms.map(|from_ms| now_ms - from_ms).filter(|&age| age < celebration::DURATION_MS);
        let mut sprites = Vec::with_capacity(160);
        self.add_cloth(&mut sprites, dance);

        let sightings = self.motion.sightings(now_ms);
        match dance.filter(|&age_ms| age_ms > 0.0) {
            Some(age_ms) => self.add_dance(&mut sprites, &sightings, age_ms as f32 / 1000.0),
            None => self.add_cards(&mut sprites, &sightings),
        }
        if let Some(column) = self.hand.magnified() {
            self.add_magnifier(&mut sprites, column);
        }
        Frame { sprites, moving: dance.is_some() || now_ms < self.motion.ends_ms() }
    }

    fn count(&self, pile: Pile) -> usize {
        pile.cards(self.referee.position()).len()
    }

    fn top_of(&self, pile: Pile) -> Point {
        self.layout.top(pile, self.count(pile))
    }

    /// The middle of the room that the result's panel leaves.
    fn stage_centre(&self) -> Point {
        let tableau = self.layout.tableau;
        // A narrow panel's words take a line more.
        let panel_height = if tableau.width < PANEL_WIDTH { 170.0 } else { 140.0 };
        let above_panel = (tableau.height - panel_height).max(0.45 * tableau.height);
        Point { x: tableau.centre().x, y: tableau.y + above_panel / 2.0 }
    }

    fn add_cloth(&self, sprites: &mut Vec<Sprite>, dance_ms: Option<f64>) {
        let refresh = self.referee.refresh_offer();
        let (is_won, tableau) = (self.referee.position().is_won(), self.layout.tableau);
        if is_won {
            let grown = dance_ms.map_or(1.0, |age_ms| (age_ms as f32 / 700.0).clamp(0.0, 1.0));
            let scale = 1.0 - (1.0 - grown) * (1.0 - grown);
            sprites.push(Sprite {
                scale_x: scale,
                scale_y: scale,
                alpha: grown,
                ..Art::Treasure.at(self.stage_centre())
            });
        } else {
            sprites.push(Art::Emblem.at(tableau.centre().offset(0.0, 0.2 * tableau.height)));
        }
        let places = Pile::all().filter_map(|pile| {
            let art = match pile {
                Pile::Stock => refresh.map_or(Art::SpentStock, |offer| Art::Refresh(offer.price)),
                Pile::Foundation(_) => Art::EmptyFoundation,
                Pile::Column(_) if is_won => return None,
                Pile::Column(_) | Pile::Waste => Art::EmptyPlace,
            };
            let is_too_dear = pile == Pile::Stock && refresh.is_some_and(|offer| !offer.is_affordable);
            Some(Sprite { alpha: if is_too_dear { 0.45 } else { 1.0 }, ..art.at(self.layout.top(pile, 0)) })
        });
        sprites.extend(places);
    }

    fn add_cards(&self, sprites: &mut Vec<Sprite>, sightings: &[Sighting]) {
        let (resting, airborne) = sightings.split_at(sightings.partition_point(|seen| !seen.is_airborne));
        // A card squarely under another would only darken its shadow.
        let is_hidden = |index: usize| resting.get(index + 1).is_some_and(|next| next.pose == resting[index].pose);
        sprites.extend((0..resting.len()).filter(|&index| !is_hidden(index)).map(|index| self.card(&resting[index])));

        let in_stock = self.count(Pile::Stock);
        sprites.extend((in_stock > 0).then(|| Art::StockCount(in_stock as u32).at(self.top_of(Pile::Stock))));
        self.add_marks(sprites);

        for seen in airborne {
            let card = self.card(seen);
            let lift = seen.pose.lift.min(1.0);
            sprites.push(Sprite { picture: Art::LiftShadow.id(), y: card.y + 6.0 * lift, alpha: lift, ..card });
            sprites.push(card);
            if self.hand.lifted().is_some_and(|grip| grip.pile == seen.place.0) {
                sprites.push(Sprite { picture: Art::Ring.id(), ..card });
            }
        }
    }

    fn card(&self, seen: &Sighting) -> Sprite {
        let (Pose { at, lift, turn }, (pile, depth)) = (seen.pose, seen.place);
        let count = self.count(pile);
        let is_squeezed = matches!(pile, Pile::Column(_)) && self.layout.step(count) < 0.96 * self.layout.card.strip;
        let art = match seen.card {
            _ if turn < 0.5 => Art::Back,
            card if is_squeezed && depth + 1 < count => Art::TightFace(card),
            card => Art::Face(card),
        };
        let scale = 1.0 + LIFT_SCALE * lift.min(1.0);
        let edge_on = libm::cosf(std::f32::consts::PI * turn).abs().max(0.02);
        Sprite { scale_x: scale * edge_on, scale_y: scale, ..art.at(at.offset(0.0, -LIFT_RISE * lift)) }
    }

    /// Where the held card may go, and the move that is being pointed out.
    fn add_marks(&self, sprites: &mut Vec<Sprite>) {
        let position = self.referee.position();
        let suggestion = self.suggestion;
        if let Some(grip) = self.hand.lifted().filter(|_| self.marks_targets) {
            let home = grip.pile.cards(position).last().and_then(|&card| position.foundation_for(card));
            let targets = Column::all().map(Pile::Column).chain(home.map(Pile::Foundation));
            let legal = targets.filter(|&to| self.referee.can_move(grip, to));
            sprites.extend(legal.map(|to| Art::Target.at(self.top_of(to))));
        } else if let Some(Action::Move(from, to)) = suggestion {
            sprites.push(Art::Ring.at(self.top_of(from.into())));
            let landing = position.top(from).and_then(|card| Pile::landing(to, card, position));
            sprites.extend(landing.map(|pile| Art::Target.at(self.top_of(pile))));
        } else if let Some(Action::Draw | Action::Refresh) = suggestion {
            sprites.push(Art::Ring.at(self.top_of(Pile::Stock)));
        }
    }

    fn add_dance(&self, sprites: &mut Vec<Sprite>, sightings: &[Sighting], seconds: f32) {
        let (centre, tableau) = (self.stage_centre(), self.layout.tableau);
        let height = tableau.width.min(2.0 * (centre.y - self.inset_top));
        let floor = Rect::around(centre, tableau.width.min(1.8 * height), height);
        let mut cards: Vec<(bool, Sprite)> = (sightings.iter().map(|seen| (self.card(seen), seen)))
            .map(|(home, seen)| (home, celebration::dance(home, seen, seconds, floor, self.layout.card.height)))
            .map(|(home, sprite)| (sprite != home, sprite))
            .collect();
        cards.sort_by_key(|&(is_away, _)| is_away);
        cards.dedup_by(|(_, upper), (_, lower)| {
            let is_on_top = Sprite { picture: lower.picture, ..*upper } == *lower;
            lower.picture = if is_on_top { upper.picture } else { lower.picture };
            is_on_top
        });
        sprites.extend(cards.into_iter().map(|(_, sprite)| sprite));
        sprites.extend(celebration::confetti(seconds, self.layout.window));
    }

    /// The column in large cards, in as many lines as it needs, on the side away from the finger.
    fn add_magnifier(&self, sprites: &mut Vec<Sprite>, column: Column) {
        let (window, area, size) = (self.layout.window, self.layout.tableau, art::magnified(self.layout));
        // Twice the window, so that the picture's soft edge falls outside it.
        let (scale_x, scale_y) = (2.0 * window.width / SHADE_SIZE, 2.0 * window.height / SHADE_SIZE);
        sprites.push(Sprite { scale_x, scale_y, ..Art::Shade.at(window.centre()) });

        let cards = self.referee.position().column(column);
        let most = ((area.height - size.height) / size.strip).max(0.0) as usize + 1;
        let lines = cards.len().div_ceil(most).max(1);
        let (per_line, pitch) = (cards.len().div_ceil(lines), 1.08 * size.width);
        let width = pitch * lines as f32;
        let finger = self.layout.zone(Pile::Column(column));
        let left = if column.index() < 5 { finger.right() + 20.0 } else { finger.x - 20.0 - width };
        let left = left.min(area.right() - width).max(area.x);
        sprites.extend(cards.iter().enumerate().map(|(index, &card)| {
            let x = left + pitch * ((index / per_line) as f32 + 0.5);
            let y = area.y + size.height / 2.0 + size.strip * (index % per_line) as f32;
            Art::MagnifiedFace(card).at(Point { x, y })
        }));
    }
}
