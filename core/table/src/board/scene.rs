//! The table as sprites.

use super::arrows;
use super::art::Art;
use super::faces::face;
use super::ghost;
use super::hand::Hand;
use super::inspection;
use super::layout::{Layout, Size};
use super::marks::Marks;
use super::motion::{Motion, Pose, Sighting, celebration};
use super::referee::Referee;
use super::relatives::relatives;
use super::suggestion::Suggestion;
use crate::pile::{Pile, Place};
use crate::seam::{Frame, Point2, Rectangle, Sprite};

pub const LIFT_SCALE: f32 = 0.08;
pub const LIFT_RISE: f32 = 3.0;

/// About the height of a win's panel, at the usual size of text.
const RESULT_HEIGHT: f32 = 215.0;
const MARK_DROP: f32 = 3.0;

pub struct Scene<'a> {
    pub referee: &'a dyn Referee,
    pub layout: &'a Layout,
    pub hand: &'a Hand,
    pub motion: &'a Motion,
    /// When the winning dance begins.
    pub dance_ms: Option<f64>,
    /// The move that is being pointed out.
    pub suggestion: Option<Suggestion>,
    /// When its ghost sets off.
    pub ghost_ms: Option<f64>,
    pub marks: &'a Marks,
    pub waste_is_open: bool,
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
        if let Some(((graph, depth), frame)) = self.referee.scrubber().zip(self.layout.scrubber) {
            let cursor = Point2 { x: frame.x + graph.offset_of(depth, frame.width), ..frame.centre() };
            sprites.extend([Art::Cursor.at(cursor), Art::Graph.at(frame.centre()), Art::Knob.at(cursor)]);
        }
        // It would point at places that the cards have yet to reach.
        if now_ms >= self.motion.ends_ms() {
            sprites.extend(
                self.referee
                    .arrow()
                    .into_iter()
                    .flat_map(|arrow| arrows::sprites(arrow, self.layout, self.referee.position())),
            );
        }
        let ghost_age =
            self.ghost_ms.map(|from_ms| (now_ms - from_ms).max(0.0)).filter(|&age| age < ghost::DURATION_MS);
        let ghost = self.suggestion.filter(|_| self.hand.lifted().is_none()).zip(ghost_age);
        let ghost =
            ghost.and_then(|(shown, age_ms)| ghost::sprites(shown, self.layout, self.referee.position(), age_ms));
        sprites.extend(ghost.into_iter().flatten());
        if let Some(place) = self.hand.inspected() {
            let position = self.referee.position();
            sprites.extend(inspection::sprites(
                self.layout,
                position,
                place,
                &relatives(position, place, self.waste_is_open),
            ));
        }
        Frame { sprites, moving: dance.is_some() || ghost.is_some() || now_ms < self.motion.ends_ms() }
    }

    /// A mark of the size of a pile's top card, on that card.
    fn on_top(&self, mark: fn(Size) -> Art, pile: Pile) -> Sprite {
        mark(Size::of_top(pile)).at(self.layout.top(pile, self.referee.position()).centre())
    }

    /// The room that the result's panel leaves, from `top` down.
    fn stage(&self, top: f32) -> Rectangle {
        let room = self.layout.overlay(self.referee.position(), false).bottom() - top;
        Rectangle::between(
            self.layout.tableau,
            top,
            top + (room - RESULT_HEIGHT * self.layout.text_scale).max(0.45 * room),
        )
    }

    /// The treasure grows in the middle of the dance, and then makes way for the cards as they go home.
    fn treasure(&self, dance_ms: Option<f64>) -> Sprite {
        let grown = dance_ms.map_or(1.0, |age_ms| celebration::smooth(age_ms as f32 / 700.0));
        let parked =
            dance_ms.map_or(1.0, |age_ms| celebration::smooth((age_ms - celebration::RETURN_MS) as f32 / 900.0));
        let stage = self.stage(self.layout.table().y);
        let in_the_way = self.layout.foundations.pairs().filter(|pair| pair.overlap(stage) > 0.0);
        let rest = self.stage(in_the_way.map(Rectangle::bottom).fold(stage.y, f32::max));
        let at = stage.centre().toward(rest.centre(), parked);
        Sprite { scale_x: grown, scale_y: grown, alpha: grown, ..Art::Treasure.at(at) }
    }

    fn add_cloth(&self, sprites: &mut Vec<Sprite>, dance_ms: Option<f64>) {
        let (layout, position) = (self.layout, self.referee.position());
        // What marks the places gives way to the dance.
        let alpha = dance_ms.map_or(1.0, |age_ms| {
            let away = celebration::smooth(age_ms as f32 / 1500.0);
            1.0 - away + celebration::smooth((age_ms - celebration::RETURN_MS) as f32 / 900.0)
        });
        let mut mark = |art: Art, place: Rectangle| sprites.push(Sprite { alpha, ..art.at(place.centre()) });
        layout.foundations.pairs().for_each(|pair| mark(Art::Pair, pair));
        layout.foundations.places().for_each(|(suit, place)| mark(Art::EmptyFoundation(suit), place));
        mark(Art::EmptyPlace(Size::Draw), layout.base(Pile::Waste));
        let refresh = self.referee.refresh_offer();
        if refresh.is_none() {
            mark(Art::SpentStock, layout.base(Pile::Stock));
        }
        if position.is_won() {
            return sprites.push(self.treasure(dance_ms));
        }
        if layout.rows == 1 && layout.tableau.height > 5.0 * layout.card.height {
            mark(Art::Emblem, Rectangle { y: layout.tableau.y + 0.22 * layout.tableau.height, ..layout.tableau });
        }
        // Under a buried card, which is narrower, its outline would show.
        for pile in position.columns().map(Pile::Column).filter(|pile| pile.cards(position).len() < 2) {
            mark(Art::EmptyPlace(Size::Column), layout.base(pile));
        }
        sprites.extend(refresh.map(|offer| Sprite {
            alpha: if offer.is_affordable { 1.0 } else { 0.45 },
            ..Art::Refresh(offer.price).at(layout.base(Pile::Stock).centre())
        }));
    }

    fn add_cards(&self, sprites: &mut Vec<Sprite>, sightings: &[Sighting]) {
        let (resting, airborne) = sightings.split_at(sightings.partition_point(|seen| !seen.is_airborne));
        // A card squarely under another would only darken its shadow.
        let is_hidden = |index: usize| resting.get(index + 1).is_some_and(|next| next.pose == resting[index].pose);
        sprites.extend((0..resting.len()).filter(|&index| !is_hidden(index)).map(|index| self.card(&resting[index]).0));

        let (in_stock, stock) = (self.referee.position().stock().len(), self.layout.base(Pile::Stock));
        sprites.extend((in_stock > 0).then(|| Art::StockCount(in_stock as u32).at(stock.centre())));
        self.add_marks(sprites);

        for seen in airborne {
            let ((card, size), lift) = (self.card(seen), seen.pose.lift.min(1.0));
            sprites.push(Sprite { picture: Art::LiftShadow(size).id(), y: card.y + 6.0 * lift, alpha: lift, ..card });
            sprites.push(card);
            if self.hand.lifted().is_some_and(|grip| grip.pile == seen.place.0) {
                sprites.push(Sprite { picture: Art::Ring(size).id(), ..card });
            }
        }
    }

    /// With the size of its picture. Between two sizes, a card takes the nearest picture and stretches it.
    fn card(&self, seen: &Sighting) -> (Sprite, Size) {
        let (layout, position, Pose { at, size: wanted, lift, turn }) =
            (self.layout, self.referee.position(), seen.pose);
        let stretch =
            |size: Size| Point2 { x: wanted.x / layout.size(size).width, y: wanted.y / layout.size(size).height };
        let misfit = |&size: &Size| stretch(size).distance(Point2 { x: 1.0, y: 1.0 });
        let own = layout.size_at(seen.place, position);
        let nearest =
            [own, Size::Column, Size::Draw].into_iter().min_by(|one, other| misfit(one).total_cmp(&misfit(other)));
        let size = nearest.unwrap_or(own);
        let art = match () {
            () if turn < 0.5 => Art::Back(size),
            () if seen.is_airborne || size != own => Art::Face(seen.card, size),
            () => face(seen.card, seen.place, layout, position),
        };
        let (scale, stretch) = (1.0 + LIFT_SCALE * lift.min(1.0), stretch(size));
        let edge_on = libm::cosf(std::f32::consts::PI * turn).abs().max(0.02);
        let sprite = art.at(at.offset(0.0, -LIFT_RISE * lift));
        (Sprite { scale_x: scale * stretch.x * edge_on, scale_y: scale * stretch.y, ..sprite }, size)
    }

    /// Where the held card may go, and the move that is being pointed out.
    fn add_marks(&self, sprites: &mut Vec<Sprite>) {
        let position = self.referee.position();
        if self.hand.lifted().is_none() {
            let under = |card: Rectangle| Art::Movable.at(Point2 { y: card.bottom() + MARK_DROP, ..card.centre() });
            sprites.extend(self.marks.movable.iter().map(|&pile| under(self.layout.top(pile, position))));
        }
        let target = |from: Pile, to: Pile| self.on_top(Art::Target, self.layout.destination(from, to, position));
        if let Some(grip) = self.hand.lifted().filter(|_| !self.marks.targets.is_empty()) {
            sprites.extend(self.marks.targets.iter().map(|&to| target(grip.pile, to)));
        } else if let Some(suggestion @ Suggestion { from: (pile, depth), named, .. }) = self.suggestion {
            sprites.push(self.on_top(Art::Ring, pile));
            sprites.extend(suggestion.target().map(|to| target(pile, to)));
            let head = Some((pile, depth)).filter(|_| depth + 1 < pile.cards(position).len());
            let in_sight = |&place: &Place| self.layout.shows(place, position);
            let band = |place| {
                Art::Named(self.layout.size_at(place, position)).at(self.layout.card_rect(place, position).centre())
            };
            sprites.extend(head.into_iter().chain(named.into_iter().flatten()).filter(in_sight).map(band));
        }
    }

    fn add_dance(&self, sprites: &mut Vec<Sprite>, sightings: &[Sighting], seconds: f32) {
        let stage = self.stage(self.layout.table().y);
        let height = stage.width.min(stage.height);
        let floor = Rectangle::around(stage.centre(), stage.width.min(1.8 * height), height);
        let dancer = |seen: &Sighting| celebration::dance(seen, seconds, floor, self.layout.size(Size::Draw));
        let mut cards: Vec<(bool, Sprite)> = sightings
            .iter()
            .map(|seen| dancer(seen).map_or_else(|| (false, self.card(seen).0), |away| (true, away)))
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
}
