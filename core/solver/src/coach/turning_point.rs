use forty_thieves_rules::{Action, Card, Game, Source};

use super::edge::{Edge, turn_of};
use super::fall::Fall;
use super::mistake::Mistake;
use super::plan::board::Board;
use super::plan::stroke::Stroke;
use super::plan::tidy::is_alike;
use super::plan::{Goal, Plan, Step, is_new, lead_with_idea, tidy};
use super::prospect::Prospect;
use super::reason::Reason;

/// Draws so few moves apart that are blamed for the same kind of mistake have missed one idea.
const SAME_SPELL: usize = 8;

/// One action that cost, and what was better.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct TurningPoint {
    /// How many moves stood before it: the action is `game.line()[depth]`.
    pub depth: usize,
    /// The action.
    pub played: Step,
    /// What the best play could still reach just before it.
    pub before: Prospect,
    /// The same just after it. A draw is judged before its card is seen, and a fee for a later undo does not count.
    pub after: Prospect,
    /// The shortest line from `depth` that keeps nearly all of `before`, with its idea first. It goes up to the next draw
    /// or, once no card is hidden, to the end. It is empty only under Points, if it was best to end the game.
    pub better: Vec<Action>,
    /// The start of `better` as one plan: what was missed. There is none if `better` is empty.
    pub idea: Option<Plan>,
    /// What was wrong with the action, if a [`Reason`] names it.
    pub reason: Option<Reason>,
    /// What `better` ends its turn with, beyond both what was played and the best that could have followed the action.
    pub edge: Option<Edge>,
    /// The cards that the idea moves, and where each lay.
    cast: Vec<(Card, Option<(Source, usize)>)>,
}

impl TurningPoint {
    /// There is none if the better line could as well begin with the action that is blamed.
    pub(super) fn new(game: &Game, fall: &Fall, better: &[Action]) -> Option<Self> {
        let (fork, played, [before, after]) = (&game.at(fall.depth)?, &fall.played[..], fall.prospects);
        let action = *played.first()?;
        let (better, idea) = lead_with_idea(fork, &tidy(fork, better), played).unzip();
        let (better, board) = (better.unwrap_or_default(), Board::of(fork.position()));
        if could_open(fork, action, &better) {
            return None;
        }
        let strokes = Stroke::all(&board, &idea.iter().flat_map(Plan::actions).collect::<Vec<_>>());
        let cast = strokes.iter().filter_map(|stroke| stroke.shift).map(|it| (it.piece.card, board.find(it.piece)));
        Some(Self {
            depth: fork.depth(),
            played: Step::of(fork, action)?,
            reason: Reason::of(fork, action, &better, strokes.len()),
            edge: Edge::of(fork, &better, [played, &game.line()[fall.depth..]]),
            cast: cast.collect(),
            before,
            after,
            better,
            idea,
        })
    }

    /// Whether a player could see from the table why the better line is better. `game` is the one that it is of.
    pub(super) fn is_plain(&self, game: &Game) -> Option<bool> {
        let (board, idea) = (Board::of(game.at(self.depth)?.position()), self.idea.as_ref()?);
        let strokes = Stroke::all(&board, &idea.actions().collect::<Vec<_>>());
        let made = Stroke::all(&board, turn_of(&game.line()[self.depth..]));
        let has_point = match idea.goal {
            // To hold back is hard to believe in if the move sent another card home.
            Goal::TurnsUp { .. } => return Some(self.reason.is_some() && !made.iter().skip(1).any(Stroke::goes_home)),
            goal => !goal.is_slight() && strokes.iter().any(|stroke| is_new(stroke, &made)),
        };
        Some(self.reason.is_some() && (has_point || self.edge.is_some()))
    }

    /// The value lost.
    pub fn loss(&self) -> f32 {
        self.before.value() - self.after.value()
    }

    /// The kind of its reason.
    pub fn mistake(&self) -> Mistake {
        self.reason.map_or(Mistake::Other, Reason::mistake)
    }

    /// Whether the two ideas mostly move the same cards from the same places, or one spell of drawing missed both.
    pub(super) fn has_idea_of(&self, other: &Self) -> bool {
        let are_draws = [self, other].iter().all(|point| point.played.actions == [Action::Draw]);
        let is_one_spell =
            are_draws && self.depth.abs_diff(other.depth) <= SAME_SPELL && self.mistake() == other.mistake();
        let shared = self.cast.iter().filter(|card| other.cast.contains(card)).count();
        is_one_spell || shared > 0 && 2 * shared >= self.cast.len().min(other.cast.len())
    }
}

/// Whether a line has a move that could be made first, and the line still reach the same table.
fn could_open(fork: &Game, action: Action, line: &[Action]) -> bool {
    let end = |line: &[Action]| {
        let mut game = fork.clone();
        line.iter().try_for_each(|&action| game.play(action)).ok().map(|()| game)
    };
    let start = Board::of(fork.position());
    let (played, mut board) = (start.shift_of(action), start);
    let Some(at) = line.iter().map_while(|&it| board.play(it)).position(|shift| Some(shift) == played) else {
        return line.first() == Some(&action);
    };
    let sooner = end(&[&line[at..=at], &line[..at], &line[at + 1..]].concat());
    sooner.zip(end(line)).is_some_and(|(sooner, later)| is_alike(sooner.position(), later.position()))
}
