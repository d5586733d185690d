//! How a played line differs from a better one. Lines are followed only up to a draw, so no hidden card counts.

use forty_thieves_rules::{Action, Card, Column, Game, Position, Rank, Source, Target};

const HIGHEST_LOW_RANK: Rank = Rank::Five;

/// What was wrong with a choice: something that is true of the played line and not of the better one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
#[allow(missing_docs, reason = "each variant explains its fields")]
pub enum Reason {
    /// `card` was taken from `taken`, and the better line leaves that one and takes its twin from `better`.
    #[non_exhaustive]
    WrongTwin { card: Card, taken: Source, better: Source },
    /// `card` filled the empty `column`, and the better line ends with more empty columns.
    #[non_exhaustive]
    EmptyColumnSpent { card: Card, column: Column },
    /// The player drew while `card` could move, and the better line moves it.
    #[non_exhaustive]
    DrewWithMoveLeft { card: Card },
    /// `card` went home, and the better line keeps it in a column and builds on it.
    #[non_exhaustive]
    HomeTooSoon { card: Card },
    /// More cards were piled over `card`, a Five or lower, in `column`. The better line leaves fewer on it.
    #[non_exhaustive]
    LowCardBuried { card: Card, column: Column },
    /// The better line empties `column`, and ends with more empty columns.
    #[non_exhaustive]
    EmptyColumnMissed { column: Column },
}

impl Reason {
    /// The most telling reason that holds for two lines from the game's position, if any does.
    pub(crate) fn of(game: &Game, played: &[Action], better: &[Action]) -> Option<Self> {
        let lines =
            Lines { start: game.position(), played: Trace::of(game, played)?, better: Trace::of(game, better)? };
        (lines.wrong_twin())
            .or_else(|| lines.empty_column_spent())
            .or_else(|| lines.drew_at_once())
            .or_else(|| lines.home_too_soon())
            .or_else(|| lines.low_card_buried())
            .or_else(|| lines.empty_column_missed())
            .or_else(|| lines.drew_over_playable_card())
    }
}

/// A line's card moves, up to its first other action.
struct Trace {
    moves: Vec<CardMove>,
    end: Game,
    then_draws: bool,
}

struct CardMove {
    card: Card,
    from: Source,
    /// How many cards it left in a column or the waste.
    left: usize,
    to: Target,
}

impl Trace {
    fn of(game: &Game, line: &[Action]) -> Option<Self> {
        let (mut moves, mut end) = (Vec::new(), game.clone());
        for &action in line {
            let Some((from, to, count)) = action.as_move() else { break };
            let card = *pile(end.position(), from).iter().nth_back(count.checked_sub(1)?)?;
            end.play(action).ok()?;
            moves.push(CardMove { card, from, left: pile(end.position(), from).len(), to });
        }
        Some(Self { then_draws: line.get(moves.len()) == Some(&Action::Draw), moves, end })
    }

    /// Whether the card that began at this height in a pile has left it.
    fn has_moved(&self, source: Source, height: usize) -> bool {
        self.moves.iter().any(|step| step.from == source && step.left <= height)
    }

    fn column(&self, column: Column) -> &[Card] {
        self.end.position().column(column)
    }

    fn empty_columns(&self) -> usize {
        self.end.position().columns().filter(|&column| self.column(column).is_empty()).count()
    }

    fn sent_home(&self) -> impl Iterator<Item = Card> {
        self.moves.iter().filter(|step| !matches!(step.to, Target::Column(_))).map(|step| step.card)
    }
}

struct Lines<'game> {
    start: &'game Position,
    played: Trace,
    better: Trace,
}

impl Lines<'_> {
    /// The cards that one line moves and the other leaves, each with the pile that it began in.
    fn moved_only_by(&self, one: &Trace, other: &Trace) -> Vec<(Card, Source)> {
        let sources = self.start.sources().filter(|source| !matches!(source, Source::Foundation(_)));
        let places = sources.flat_map(|source| (0..pile(self.start, source).len()).rev().map(move |at| (source, at)));
        let moved = places.filter(|&(source, at)| one.has_moved(source, at) && !other.has_moved(source, at));
        moved.map(|(source, at)| (pile(self.start, source)[at], source)).collect()
    }

    fn wrong_twin(&self) -> Option<Reason> {
        let left = self.moved_only_by(&self.better, &self.played);
        self.moved_only_by(&self.played, &self.better).into_iter().find_map(|(card, taken)| {
            let &(_, better) = left.iter().find(|&&(twin, _)| twin == card)?;
            Some(Reason::WrongTwin { card, taken, better })
        })
    }

    fn empty_column_spent(&self) -> Option<Reason> {
        if self.played.empty_columns() >= self.better.empty_columns() {
            return None;
        }
        self.start.columns().find_map(|column| {
            let &card = self.played.column(column).first()?;
            let was_empty = self.start.column(column).is_empty() || self.played.has_moved(Source::Column(column), 0);
            let at_foot =
                |line: &Trace| self.start.columns().filter(|&other| line.column(other).first() == Some(&card)).count();
            let better_does_so_too = at_foot(&self.better) >= at_foot(&self.played);
            (was_empty && !better_does_so_too).then_some(Reason::EmptyColumnSpent { card, column })
        })
    }

    fn drew_at_once(&self) -> Option<Reason> {
        let card = self.better.moves.first()?.card;
        (self.played.then_draws && self.played.moves.is_empty()).then_some(Reason::DrewWithMoveLeft { card })
    }

    fn home_too_soon(&self) -> Option<Reason> {
        let copies_home = |line: &Trace, card| line.sent_home().filter(|&other| other == card).count();
        let is_built_on = |card| {
            let builds = |step: &CardMove| match step.to {
                Target::Column(column) => self.better.column(column).windows(2).any(|pair| pair == [card, step.card]),
                _ => false,
            };
            self.better.moves.iter().any(|step| step.card.builds_on(card) && builds(step))
        };
        let is_early = |&card: &Card| copies_home(&self.played, card) > copies_home(&self.better, card);
        self.played
            .sent_home()
            .filter(is_early)
            .find(|&card| is_built_on(card))
            .map(|card| Reason::HomeTooSoon { card })
    }

    fn low_card_buried(&self) -> Option<Reason> {
        let buried = self.start.columns().flat_map(|column| {
            let (before, height) = (self.start.column(column), self.played.column(column).len());
            let under_top_run = height - self.played.end.position().run_length(column);
            let is_buried = move |&at: &usize| {
                let source = Source::Column(column);
                let is_freer = self.better.has_moved(source, at) || self.better.column(column).len() < height;
                height > before.len() && at < under_top_run && !self.played.has_moved(source, at) && is_freer
            };
            (0..before.len()).filter(is_buried).map(move |at| (before[at], column))
        });
        let (card, column) = buried.min_by_key(|(card, _)| card.rank)?;
        (card.rank <= HIGHEST_LOW_RANK).then_some(Reason::LowCardBuried { card, column })
    }

    fn empty_column_missed(&self) -> Option<Reason> {
        let is_missed = |&column: &Column| {
            let is_untouched =
                !self.start.column(column).is_empty() && !self.played.has_moved(Source::Column(column), 0);
            is_untouched && self.better.column(column).is_empty()
        };
        let column = self.start.columns().find(is_missed)?;
        (self.played.empty_columns() < self.better.empty_columns()).then_some(Reason::EmptyColumnMissed { column })
    }

    /// The card must lie where it began, or the better line's move of it would be another.
    fn drew_over_playable_card(&self) -> Option<Reason> {
        let end = &self.played.end;
        let is_left = |&source: &Source| {
            let Some(at) = pile(end.position(), source).len().checked_sub(1) else { return false };
            let is_unmoved = at < pile(self.start, source).len() && !self.played.has_moved(source, at);
            let could_move =
                end.legal_actions().any(|action| matches!(action, Action::Move(from, _) if from == source));
            is_unmoved && could_move && self.better.has_moved(source, at)
        };
        let source = [Source::Waste].into_iter().chain(self.start.columns().map(Source::Column)).find(is_left)?;
        let card = end.position().top(source)?;
        self.played.then_draws.then_some(Reason::DrewWithMoveLeft { card })
    }
}

fn pile(position: &Position, source: Source) -> &[Card] {
    match source {
        Source::Waste => position.waste(),
        Source::Column(column) => position.column(column),
        Source::Foundation(foundation) => position.foundation(foundation),
    }
}

#[cfg(test)]
mod tests;
