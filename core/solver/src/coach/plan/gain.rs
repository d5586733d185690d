//! What one step gains: the goal of a plan that ends with it.

use forty_thieves_rules::{Action, Card, Column, Source};

use super::board::{Board, Landing, Piece, Shift, index};
use super::goal::{Goal, Role};
use super::stroke::Stroke;

/// How many strokes ahead the line is read for what a card is wanted for.
const FORESIGHT: usize = 6;
const MOST_COVER: usize = 3;
/// A card is soon to go home if no more than this many must go first.
const SHORT_WAIT: usize = 2;
/// A shorter run is a goal only for want of another.
const LONG_RUN: usize = 3;

/// The top card of each column at some moment.
pub type Glance = [Option<Piece>; Column::MOST];

pub fn glance(board: &Board) -> Glance {
    std::array::from_fn(|at| board.top(Source::Column(Column::new(at)?)))
}

/// A step in its line.
pub struct Scene<'line> {
    pub before: &'line Board,
    pub after: &'line Board,
    pub step: &'line [Stroke],
    pub later: &'line [Stroke],
    /// The last few moments up to `before`. What they had was only lent, and getting it back is no gain.
    pub recent: &'line [Glance],
    pub has_seen_stock: bool,
}

impl Scene<'_> {
    pub fn gain(&self) -> Goal<Piece> {
        let Some(shift) = self.step[0].shift else {
            let is_known = self.has_seen_stock && self.step[0].actions == [Action::Draw];
            return Goal::TurnsUp { card: self.after.top(Source::Waste).filter(|_| is_known).map(|top| top.card) };
        };
        if self.after.is_won() {
            return Goal::Wins;
        }
        let found = self.empties().or_else(|| self.frees_wanted_card()).or_else(|| self.empties_again(shift));
        found.or_else(|| self.lesser_gain(shift)).unwrap_or(Goal::Nothing)
    }

    fn lesser_gain(&self, shift: Shift) -> Option<Goal<Piece>> {
        match shift.from {
            _ if shift.landing == Landing::Home => Some(Goal::Home),
            Source::Foundation(_) => self.run(shift, 2),
            Source::Waste if self.after.has_stock() => self.saves(shift),
            Source::Waste => self.nears(shift, 0).or_else(|| self.frees(shift)).or_else(|| self.run(shift, 2)),
            Source::Column(_) => (self.nears(shift, 0))
                .or_else(|| self.run(shift, LONG_RUN.max(self.before.run(shift.from).len() + 1)))
                .or_else(|| self.frees(shift))
                .or_else(|| self.nears(shift, usize::MAX))
                .or_else(|| self.run(shift, 2)),
        }
    }

    fn empties(&self) -> Option<Goal<Piece>> {
        let empty_in = |glance: &Glance| self.before.columns().filter(|&at| glance[index(at)].is_none()).count();
        let is_gain = self.recent.iter().all(|glance| empty_in(glance) < self.after.empty_columns());
        is_gain.then_some(Goal::Empties { again: false })
    }

    /// It makes up for a column that was filled a few moves ago.
    fn empties_again(&self, shift: Shift) -> Option<Goal<Piece>> {
        let is_emptied = matches!(shift.from, Source::Column(_)) && self.after.top(shift.from).is_none();
        let again = is_emptied && self.recent.iter().any(|glance| glance[index(shift.from)].is_none());
        (self.after.empty_columns() > self.before.empty_columns()).then_some(Goal::Empties { again })
    }

    /// Of the cards uncovered, one that the line goes on to use, or else one that is of use at once or soon.
    fn frees_wanted_card(&self) -> Option<Goal<Piece>> {
        let sources = self.step.iter().rev().filter_map(|stroke| Some(stroke.shift?.from));
        let tops = sources.filter(|from| !matches!(from, Source::Foundation(_)));
        let tops = tops.filter_map(|from| Some((from, self.after.top(from)?)));
        let mut freed = tops.filter(|&(_, top)| !self.recent.iter().any(|glance| glance.contains(&Some(top))));
        let used = freed.clone().find_map(|(_, top)| Some((top, self.role_in_line(top)?)));
        let (card, role) = used.or_else(|| {
            freed.find_map(|(from, top)| {
                // The next draw buries the waste's card again, and a run's next card was never in the way.
                let counts = match from {
                    Source::Waste => !self.after.has_stock(),
                    _ => !self.before.run(from).contains(&top),
                };
                Some((top, self.role_at_home(top.card).filter(|_| counts)?))
            })
        })?;
        Some(Goal::Frees { card, role: Some(role) })
    }

    fn frees(&self, shift: Shift) -> Option<Goal<Piece>> {
        // A card that only changes parents frees no place: its old one is as good as the one that it takes.
        let is_swap = |card| shift.landing.is_like(Landing::Onto(card));
        let card = self.after.top(shift.from).filter(|&card| shift.from == Source::Waste || !is_swap(card))?;
        let as_parent = self.role_as_parent(card).filter(|_| shift.from != Source::Waste);
        let role = self.role_at_home(card.card).or_else(|| self.role_as_child(card, shift.from)).or(as_parent);
        Some(Goal::Frees { card, role })
    }

    /// Of the cards just under the top of the pile that was left, the one that is nearest to home.
    fn nears(&self, shift: Shift, longest_wait: usize) -> Option<Goal<Piece>> {
        let covered = self.after.pile(shift.from).iter().rev().enumerate().skip(1).take(MOST_COVER);
        // The cards of a run are not in one another's way.
        let covered = covered.filter(|(_, piece)| !self.before.run(shift.from).contains(piece));
        let (cover, &card) = covered.min_by_key(|(_, piece)| self.after.wait(piece.card))?;
        let wait = self.after.wait(card.card);
        (wait <= longest_wait).then_some(Goal::Nears { card, cover, is_due: wait == 0 })
    }

    fn saves(&self, shift: Shift) -> Option<Goal<Piece>> {
        let child = self.child_in_need(shift.piece.card);
        let saves = |role| Goal::Saves { card: shift.piece, role };
        // A card that could have gone home is kept for what it takes.
        let soon_home = self.role_at_home(shift.piece.card).filter(|&role| role != Role::GoesHome);
        let role = self.role_in_line(shift.piece).or(soon_home);
        let role = role.or(child.filter(|&child| self.is_within_reach(child)).map(Role::Takes));
        role.map(saves).or_else(|| self.run(shift, LONG_RUN)).or_else(|| self.role_as_parent(shift.piece).map(saves))
    }

    fn run(&self, shift: Shift, shortest: usize) -> Option<Goal<Piece>> {
        let length = self.after.run(shift.to).len();
        (length >= shortest && length > shift.count).then_some(Goal::Run { length, suit: shift.piece.card.suit })
    }

    /// What the line does with a top card before the next draw, if that is more than to park it.
    fn role_in_line(&self, piece: Piece) -> Option<Role> {
        let mut shifts = self.later.iter().take(FORESIGHT).map_while(|stroke| stroke.shift);
        let next = shifts.find(|shift| shift.piece == piece || shift.landing == Landing::Onto(piece))?;
        match next.landing {
            Landing::Home => self.role_at_home(piece.card),
            Landing::Onto(parent) if parent == piece => {
                let ends_column = self.after.columns().any(|column| self.after.top(column) == Some(piece));
                let could_already = self.before.place_for(next.piece.card, next.landing).is_some();
                let only_rests = shifts.any(|shift| shift.piece == next.piece && shift.landing != Landing::Home);
                (ends_column && !could_already && !only_rests && !matches!(next.from, Source::Foundation(_)))
                    .then_some(Role::Takes(next.piece.card))
            }
            Landing::Onto(parent) => self.after.place_for(piece.card, next.landing).map(|_| Role::GoesOn(parent.card)),
            Landing::Empty => None,
        }
    }

    fn role_at_home(&self, card: Card) -> Option<Role> {
        match self.after.wait(card) {
            0 => Some(Role::GoesHome),
            1..=SHORT_WAIT => card.below().map(Role::Follows),
            _ => None,
        }
    }

    /// Once both its children are home, a card can only go there too.
    fn role_as_parent(&self, piece: Piece) -> Option<Role> {
        let is_out = |child| {
            let holds = |pile| self.after.pile(pile).iter().any(|other| other.card == child);
            self.after.is_to_come(child) || self.after.in_play().any(holds)
        };
        let child = self.child_in_need(piece.card).filter(|&child| is_out(child));
        child.map(Role::Takes).or_else(|| self.role_at_home(piece.card))
    }

    /// One that can go straight home needs no parent.
    fn child_in_need(&self, card: Card) -> Option<Card> {
        card.below().filter(|&child| self.after.wait(child) > 0)
    }

    fn role_as_child(&self, piece: Piece, pile: Source) -> Option<Role> {
        let mut tops = self.after.columns().filter_map(|column| self.after.top(column));
        let parent = tops.find(|top| piece.card.builds_on(top.card))?;
        (self.after.run(pile).len() == 1).then_some(Role::GoesOn(parent.card))
    }

    /// Whether a card is still to be drawn, or heads the run at the end of a pile.
    fn is_within_reach(&self, card: Card) -> bool {
        let heads = |pile| self.after.run(pile).first().is_some_and(|head| head.card == card);
        self.after.is_to_come(card) || self.after.in_play().any(heads)
    }
}

/// Whether a goal that a later step reaches on `end` is also a gain over `start`.
pub fn is_gain_over(goal: Goal<Piece>, start: &Board, end: &Board) -> bool {
    match goal {
        Goal::Empties { .. } => start.empty_columns() < end.empty_columns(),
        Goal::Frees { card, .. } | Goal::Nears { card, .. } => start.cover(card) > end.cover(card),
        Goal::TurnsUp { .. } => false,
        Goal::Wins | Goal::Saves { .. } | Goal::Run { .. } | Goal::Home | Goal::Nothing => true,
    }
}
