//! The game on the table as its mode presents it, and the actions that an intent comes to there.

use forty_thieves_rules::{self as rules, Action, CarryError, Column, Game, Position, Source, Target};
use forty_thieves_solver::coach::{Crux, Judgement};
use forty_thieves_solver::puzzles::Level;

use crate::analysis::{Findings, Subject};
use crate::board::{Arrow, Graph, Grip, Referee, RefreshOffer, Suggestion};
use crate::navigation::TableRefusal;
use crate::pile::Pile;

/// Card moves can make no progress.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Standstill {
    Final,
    UntilRefresh,
}

/// How the player's own game stands.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Outlook {
    Open,
    /// Moves to the foundations are enough to win.
    Finishable,
    Stuck(Standstill),
    Over,
}

impl Outlook {
    /// Whether the coach could have anything to say.
    pub fn has_choice(self) -> bool {
        matches!(self, Self::Open | Self::Stuck(Standstill::UntilRefresh))
    }
}

/// What the lesson's next move teaches.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum LessonStep {
    Home,
    Build,
    Dig,
    Empty,
    Park,
    Carry,
    Rejoin,
    Reward,
    Draw,
    Look,
    Done,
}

/// Which mode it is, with what the view tells of it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Status<'a> {
    /// `is_dismissed`: the player has put away the panel about the outlook.
    Play {
        outlook: Outlook,
        is_dismissed: bool,
    },
    Lesson {
        step: LessonStep,
    },
    Replay(PlaybackStatus<'a>),
    Review(PlaybackStatus<'a>, ReviewStatus<'a>),
    /// Play within a review of `original`. The scrubber stays where it began.
    Variation {
        playback: PlaybackStatus<'a>,
        outlook: Outlook,
        is_dismissed: bool,
        original: &'a Game,
    },
    Drill(DrillStatus<'a>),
    /// With its idea, once it is solved.
    Puzzle(PuzzleStatus, Option<&'a Crux>),
    /// Its steps run from the puzzle's floor to depth `last`.
    PuzzleSolution {
        puzzle: PuzzleStatus,
        playback: PlaybackStatus<'a>,
    },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct PuzzleStatus {
    pub index: usize,
    pub level: Level,
    /// How many moves lead from the deal to the puzzle.
    pub floor: usize,
    pub outlook: Outlook,
    pub is_dismissed: bool,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct DrillStatus<'a> {
    pub is_own: bool,
    /// How many moves lead to its position.
    pub floor: usize,
    pub mistake: Action,
    pub outlook: Outlook,
    /// The coach is showing its way.
    pub is_guided: bool,
    /// Of the attempt on the table.
    pub judgement: Option<&'a Judgement>,
}

/// A game that is watched. Its steps run from depth `first` to `last`, and the scrubber stands at `cursor` on its graph.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct PlaybackStatus<'a> {
    pub graph: &'a Graph,
    pub cursor: usize,
    pub first: usize,
    pub last: usize,
    pub is_playing: bool,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct ReviewStatus<'a> {
    /// All of it, whichever position is on the table.
    pub game: &'a Game,
    /// It has been recorded.
    pub is_over: bool,
    /// None until the coach has finished.
    pub findings: Option<&'a Findings>,
    pub focus: Focus,
    pub shows_panel: bool,
    pub arrow: Option<Arrow>,
}

/// What a review is showing. Turning points and best moves are counted from 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Focus {
    Assessment,
    Point(usize),
    Best(usize),
    /// Any other position.
    Free,
}

/// Which moves the player may make.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Access {
    /// An Undo takes back `undo_length` moves, and none of the first `floor`.
    Open {
        moves_runs: bool,
        one_tap: bool,
        floor: usize,
        undo_length: usize,
    },
    Only {
        expected: Option<Action>,
        one_tap: bool,
    },
    Closed(TableRefusal),
}

#[derive(Clone, Copy, Debug)]
pub struct Table<'a> {
    pub game: &'a Game,
    pub status: Status<'a>,
    /// The move that the mode points out.
    pub suggestion: Option<Suggestion>,
    pub(super) access: Access,
}

impl<'a> Table<'a> {
    pub fn subject(&self) -> Subject<'a> {
        let whole = if let Status::Review(_, reviewed) = self.status { reviewed.game } else { self.game };
        let mistake = if let Status::Drill(drill) = self.status { Some(drill.mistake) } else { None };
        // A won game has no floor, since nothing can be undone.
        let floor = self.floor().max(self.moves_before_start());
        Subject { game: self.game, floor, whole, puzzle: self.puzzle().map(|puzzle| puzzle.index), mistake }
    }

    pub fn playback_status(&self) -> Option<PlaybackStatus<'_>> {
        match self.status {
            Status::Replay(playback)
            | Status::Review(playback, _)
            | Status::Variation { playback, .. }
            | Status::PuzzleSolution { playback, .. } => Some(playback),
            _ => None,
        }
    }

    pub fn is_open(&self) -> bool {
        matches!(self.access, Access::Open { .. })
    }

    pub fn puzzle(&self) -> Option<PuzzleStatus> {
        match self.status {
            Status::Puzzle(puzzle, _) | Status::PuzzleSolution { puzzle, .. } => Some(puzzle),
            _ => None,
        }
    }

    pub fn check(&self, action: Action) -> Result<(), TableRefusal> {
        match self.access {
            Access::Closed(refusal) => Err(refusal),
            Access::Only { expected, .. } if expected != Some(action) => {
                self.game.check(action)?;
                Err(TableRefusal::NotTheLesson)
            }
            Access::Open { .. } | Access::Only { .. } => Ok(self.game.check(action)?),
        }
    }

    /// How many moves an Undo takes back.
    pub fn undo_length(&self) -> usize {
        if let Access::Open { undo_length, .. } = self.access { undo_length } else { 1 }
    }

    /// How many moves were played before the player sat down, and cannot be undone.
    pub fn floor(&self) -> usize {
        if let Access::Open { floor, .. } = self.access { floor } else { 0 }
    }

    /// Those that led to a puzzle or a drill, which are not the player's.
    pub fn moves_before_start(&self) -> usize {
        match self.status {
            Status::Drill(drill) => drill.floor,
            _ => self.puzzle().map_or(0, |puzzle| puzzle.floor),
        }
    }

    /// All of them or none.
    pub fn plan_undos(&self, count: usize) -> Result<Vec<Action>, TableRefusal> {
        if let Access::Closed(refusal) = self.access {
            return Err(refusal);
        } else if self.floor() > 0 && self.game.depth() < self.floor() + count {
            return Err(rules::Refusal::NothingToUndo.into());
        }
        match (self.game.check_undos(count), self.game.undo_fees(count)) {
            (Ok(()), _) => Ok(vec![Action::Undo; count]),
            (Err(rules::Refusal::CannotPay { price, score }), Some(fees)) if price > fees => {
                Err(TableRefusal::UndoPrice { price, fees, score })
            }
            (Err(refusal), _) => Err(refusal.into()),
        }
    }

    pub fn check_lift(&self, pile: Pile) -> Result<(), TableRefusal> {
        if let Access::Closed(refusal) = self.access {
            return Err(refusal);
        }
        Ok(self.game.check_source(pile.source().ok_or(rules::Refusal::NoCard)?)?)
    }

    /// The moves that take `grip` toward `to`. A card aimed at any foundation finds its own.
    pub fn plan(&self, grip: Grip, to: Pile) -> Result<Vec<Action>, TableRefusal> {
        let source = grip.pile.source().ok_or(rules::Refusal::NoCard)?;
        let action = match to {
            Pile::Stock | Pile::Waste => return Err(TableRefusal::OntoWaste),
            Pile::Foundation(foundation) => {
                let aimed = Action::Move(source, Target::Foundation(foundation));
                if self.check(aimed).is_ok() { aimed } else { Action::Move(source, Target::AnyFoundation) }
            }
            Pile::Column(column) => {
                if let Some(moves) = self.plan_run(grip, column) {
                    return moves;
                }
                Action::Move(source, Target::Column(column))
            }
        };
        self.check(action).map(|()| vec![action])
    }

    /// To the lowest-numbered foundation that takes the card.
    pub fn plan_home(&self, pile: Pile) -> Result<Vec<Action>, TableRefusal> {
        let source = pile.source().ok_or(rules::Refusal::NoCard)?;
        if let Some(home) = self.position().top(source).and_then(|card| self.position().foundation_for(card)) {
            return self.plan(Grip::top_of(pile), Pile::Foundation(home));
        }
        let action = Action::Move(source, Target::AnyFoundation);
        self.check(action).map(|()| vec![action])
    }

    /// What one tap plays: a run onto its parent, or else the top card to its best place. Where runs move as one, an empty
    /// column takes the tapped run, and only what has no parent.
    pub fn plan_best(&self, grip: Grip) -> Result<Vec<Action>, TableRefusal> {
        let position = self.position();
        let single = self.best_move(grip.pile);
        let has_place = matches!(single, Some(Action::Move(_, to)) if !matches!(to, Target::Column(to) if position.column(to).is_empty()));
        let seeks_parent = grip.count > 1 || (position.moves_runs() && !has_place);
        let parents = position.columns().filter(|&to| seeks_parent && !position.column(to).is_empty());
        let is_part = position.moves_runs() && grip.count < grip.pile.cards(position).len();
        let spaces = position.columns().filter(|&to| is_part && position.column(to).is_empty());
        let carry = parents.chain(spaces).filter_map(|to| self.plan_run(grip, to)).find(Result::is_ok);
        let best = carry.or_else(|| single.map(|best| Ok(vec![best])));
        best.unwrap_or_else(|| match (self.access, grip.pile.cards(position).last()) {
            (Access::Open { .. }, Some(&card)) => Err(TableRefusal::NoMove(card)),
            _ => Err(TableRefusal::NotTheLesson),
        })
    }

    /// Home if it can go there, else the longest run that takes it, else an empty column.
    fn best_move(&self, pile: Pile) -> Option<Action> {
        let position = self.position();
        let from = pile.source().filter(|source| !matches!(source, Source::Foundation(_)))?;
        let is_alone = matches!(from, Source::Column(column) if position.column(column).len() == 1);
        let is_pointless = |to: Column| is_alone && position.column(to).is_empty();
        let mut columns: Vec<Column> = position.columns().filter(|&to| !is_pointless(to)).collect();
        columns.sort_by_key(|&column| std::cmp::Reverse(position.run_length(column)));
        let targets = [Target::AnyFoundation].into_iter().chain(columns.into_iter().map(Target::Column));
        targets.map(|to| Action::Move(from, to)).find(|&action| self.check(action).is_ok())
    }

    /// None if only one card would move.
    fn plan_run(&self, grip: Grip, to: Column) -> Option<Result<Vec<Action>, TableRefusal>> {
        let (Access::Open { moves_runs, .. }, Pile::Column(from)) = (self.access, grip.pile) else { return None };
        let onto_empty = self.position().column(to).is_empty();
        let cards = if onto_empty { grip.count } else { self.position().joining_length(from, to)? };
        if cards == 1 {
            return None;
        }
        Some(match moves_runs.then(|| self.position().carry(from, to, cards)) {
            Some(Ok(moves)) => Ok(moves),
            Some(Err(CarryError::NoRoom { needed, spare })) => {
                Err(TableRefusal::NoRoom { cards, needed, spare, onto_empty })
            }
            _ => Err(TableRefusal::OneCardAtATime),
        })
    }
}

impl Referee for Table<'_> {
    fn position(&self) -> &Position {
        self.game.position()
    }

    fn can_lift(&self, pile: Pile) -> bool {
        self.check_lift(pile).is_ok()
    }

    fn can_move(&self, grip: Grip, to: Pile) -> bool {
        self.plan(grip, to).is_ok()
    }

    fn plays_at_once(&self) -> bool {
        matches!(self.access, Access::Open { one_tap: true, .. } | Access::Only { one_tap: true, .. })
    }

    fn scrubber(&self) -> Option<(&Graph, usize)> {
        self.playback_status().map(|playback| (playback.graph, playback.cursor))
    }

    fn arrow(&self) -> Option<Arrow> {
        if let Status::Review(_, reviewed) = self.status { reviewed.arrow } else { None }
    }

    fn refresh_offer(&self) -> Option<RefreshOffer> {
        let is_affordable = match self.check(Action::Refresh) {
            Ok(()) => true,
            Err(TableRefusal::Rules(rules::Refusal::CannotPay { .. })) => false,
            Err(_) => return None,
        };
        Some(RefreshOffer { price: self.game.refresh_price().unwrap_or(0), is_affordable })
    }
}
