//! Decides where a line's plans begin and end.

use std::ops::Range;

use forty_thieves_rules::{Action, Game, Source};

use super::board::{Board, Piece};
use super::gain::{Glance, Scene, glance, is_gain_over};
use super::goal::Goal;
use super::named::Namer;
use super::order;
use super::sequence::Plan;
use super::step::{Step, cast, is_one_step};
use super::stroke::{Stroke, actions};

/// For so many actions, a card that was free or a column that was empty counts as only lent.
const MEMORY: usize = 16;
/// A sentence has room for so many steps. A plan has more only if none of the first gains anything by itself.
const FEW_STEPS: usize = 3;
const MOST_STEPS: usize = 6;
/// More cards going home matter more than a place for the waste's card.
const FEW_CARDS: usize = 2;

/// The table of a game, and what it looked like over the last moves since a draw.
#[derive(Clone)]
pub struct Opening {
    pub board: Board,
    recent: Vec<Glance>,
    has_seen_stock: bool,
}

impl Opening {
    pub fn of(game: &Game) -> Self {
        let since_draw = game.line().iter().rev().take(MEMORY).take_while(|action| action.as_move().is_some()).count();
        let earlier = (since_draw > 0).then(|| game.at(game.depth() - since_draw)).flatten();
        let earlier = earlier.as_ref().unwrap_or(game);
        let board = Board::of(earlier.position());
        let has_seen_stock = game.line().contains(&Action::Refresh);
        let mut opening = Self { recent: vec![glance(&board)], board, has_seen_stock };
        opening.play(&game.line()[earlier.depth()..]);
        opening
    }

    fn play(&mut self, line: &[Action]) {
        for &action in line {
            self.has_seen_stock |= action == Action::Refresh;
            if self.board.play(action).is_none() {
                self.recent.clear();
            } else if self.recent.len() > MEMORY {
                self.recent.remove(0);
            }
            self.recent.push(glance(&self.board));
        }
    }
}

/// A line in steps, each with what it gains.
pub struct Outline {
    pub strokes: Vec<Stroke>,
    /// The strokes of each step.
    steps: Vec<Range<usize>>,
    /// Before each step, and at the end.
    boards: Vec<Board>,
    gains: Vec<Goal<Piece>>,
}

impl Outline {
    pub fn new(mut now: Opening, strokes: Vec<Stroke>) -> Self {
        let (mut steps, mut boards, mut gains) = (Vec::<Range<usize>>::new(), Vec::new(), Vec::new());
        for step in strokes.chunk_by(is_one_step) {
            let first = steps.last().map_or(0, |last| last.end);
            let Opening { board: before, recent, has_seen_stock } = now.clone();
            now.play(&actions(step));
            let later = &strokes[first + step.len()..];
            gains.push(
                Scene { before: &before, after: &now.board, step, later, recent: &recent, has_seen_stock }.gain(),
            );
            steps.push(first..first + step.len());
            boards.push(before);
        }
        boards.push(now.board);
        Self { strokes, steps, boards, gains }
    }

    /// The steps of each plan. They are found from the end, so that playing a step changes no plan after it.
    pub fn spans(&self) -> Vec<Range<usize>> {
        let mut spans: Vec<Range<usize>> = Vec::new();
        for step in (0..self.steps.len()).rev() {
            match spans.last_mut() {
                Some(span) if self.opens(step, span) => span.start = step,
                _ => spans.push(step..step + 1),
            }
        }
        spans.reverse();
        spans
    }

    pub fn step_count(&self) -> usize {
        self.steps.len()
    }

    pub fn goal(&self, span: &Range<usize>) -> Goal<Piece> {
        self.gains[span.end - 1]
    }

    pub fn strokes_of(&self, span: &Range<usize>) -> Range<usize> {
        self.steps[span.start].start..self.steps[span.end - 1].end
    }

    /// Whether these steps could be told as one plan, with the goal of the last.
    pub fn holds(&self, span: &Range<usize>) -> bool {
        self.has_only_moves(span) && is_gain_over(self.goal(span), &self.boards[span.start], &self.boards[span.end])
    }

    /// Whether these steps only borrow an empty column, and end by giving one back.
    pub fn wins_column_back(&self, span: &Range<usize>) -> bool {
        let is_level = self.boards[span.start].empty_columns() == self.boards[span.end].empty_columns();
        self.has_only_moves(span) && is_level && matches!(self.goal(span), Goal::Empties { .. })
    }

    fn has_only_moves(&self, span: &Range<usize>) -> bool {
        self.strokes[self.strokes_of(span)].iter().all(|stroke| stroke.shift.is_some())
    }

    pub fn plan(&self, span: &Range<usize>) -> Plan {
        let steps = self.steps[span.clone()].iter().map(|step| &self.strokes[step.clone()]);
        let goal = self.goal(span);
        let namer =
            Namer { board: &self.boards[span.start], cast: steps.clone().flat_map(cast).chain(goal.card()).collect() };
        let mut earlier = Vec::new();
        let mut name = |piece| {
            earlier.push(piece);
            namer.name_after(&earlier[..earlier.len() - 1], piece)
        };
        Plan { steps: steps.map(|step| Step::told(step, &mut name)).collect(), goal: goal.map(name) }
    }

    /// Whether a step belongs to the plan that follows it.
    fn opens(&self, step: usize, span: &Range<usize>) -> bool {
        let (first, next) = (&self.strokes[self.steps[step].start], &self.strokes[self.steps[span.start].start]);
        let has_room = match (self.gains[step], self.goal(span)) {
            (_, Goal::Empties { again: true }) => false,
            // Sending cards home is a plan of its own, unless one more move makes more of it.
            (_, goal) if first.goes_home() => {
                let is_from_waste = next.shift.is_some_and(|shift| shift.from == Source::Waste);
                span.len() == 1
                    && (is_from_waste && self.steps[step].len() <= FEW_CARDS || matches!(goal, Goal::Empties { .. }))
            }
            // A small gain explains no long way to it.
            (_, goal) if goal.is_slight() => span.len() < FEW_STEPS,
            (Goal::Empties { .. }, _) => span.len() < FEW_STEPS,
            _ => span.len() < MOST_STEPS,
        };
        has_room && self.holds(&(step..span.end)) && !self.could_skip(step, span)
    }

    /// Whether the plan's moves could be made without the step before it.
    fn could_skip(&self, step: usize, span: &Range<usize>) -> bool {
        let (mut with, mut without) = (self.boards[span.start].clone(), self.boards[step].clone());
        actions(&self.strokes[self.strokes_of(span)]).into_iter().all(|action| {
            let same = with
                .play(action)
                .and_then(|made| without.shift_to(made.piece, made.landing).filter(|same| same.count <= made.count));
            same.map(|same| without.shift(same)).is_some()
        })
    }
}

pub fn outline(game: &Game, line: &[Action]) -> Outline {
    let opening = Opening::of(game);
    let strokes = order::ordered(&opening.board, legal_part(game, line).0);
    Outline::new(opening, strokes)
}

/// A line up to any undo or illegal action, and the game after that.
pub fn legal_part<'line>(game: &Game, line: &'line [Action]) -> (&'line [Action], Game) {
    let mut end = game.clone();
    let length = line.iter().take_while(|&&action| action != Action::Undo && end.play(action).is_ok()).count();
    (&line[..length], end)
}
