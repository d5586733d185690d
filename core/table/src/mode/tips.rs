//! Tips, which wait for a pause after a move. They tell only what the player could see on the table.

use forty_thieves_rules::{Action, Card, Game, Position, Refusal, Source};

use super::protocol::Input;
use crate::library::{Settings, Switch, Tip};
use crate::navigation::Pointer;
use crate::seam::is_due;

/// The cards have landed by then, and a screen reader has begun to tell of the move.
const PAUSE_MS: f64 = 1200.0;
const ACTIONS_BETWEEN_TIPS: usize = 6;
/// Enough cards in the waste that finding one is a chore.
const LONG_WASTE: usize = 8;
/// Enough moves to know how many taps they take.
const MOVES_BY_TWO_TAPS: usize = 60;

/// The most pressing first.
const TIPS: [Tip; 10] = [
    Tip::Finish,
    Tip::SecondPass,
    Tip::Run,
    Tip::EmptyColumn,
    Tip::LastCard,
    Tip::Twins,
    Tip::LookFirst,
    Tip::StockIsOut,
    Tip::Hold,
    Tip::OneTap,
];

#[derive(Debug)]
pub struct Tips {
    /// How many actions the game had when it was last looked at.
    actions: usize,
    /// How many tips had been seen then, and how many actions the game must have before another.
    seen: Option<usize>,
    quiet_until: usize,
    waiting: Option<(Pointer, f64)>,
}

impl Tips {
    pub fn of(game: &Game) -> Self {
        Self { actions: game.actions().len(), seen: None, quiet_until: 0, waiting: None }
    }

    pub fn wake_ms(&self) -> Option<f64> {
        self.waiting.map(|(_, due_ms)| due_ms)
    }

    /// Hears of each input after the game has, and gives a tip when its time comes.
    pub fn follow(&mut self, input: &Input, game: &Game, settings: &Settings, now_ms: f64) -> Option<Pointer> {
        if matches!(input, Input::Wake) {
            return self.waiting.take_if(|(_, due_ms)| is_due(*due_ms, now_ms)).map(|(pointer, _)| pointer);
        }
        if self.seen.replace(settings.tips_seen.len()).is_some_and(|seen| seen < settings.tips_seen.len()) {
            self.quiet_until = self.actions + ACTIONS_BETWEEN_TIPS;
        }
        let before = std::mem::replace(&mut self.actions, game.actions().len());
        let is_wanted = settings.is_on(Switch::Tips) && before != self.actions && self.actions >= self.quiet_until;
        self.waiting = is_wanted.then(|| choose(game, settings)).flatten().map(|pointer| (pointer, now_ms + PAUSE_MS));
        None
    }
}

fn choose(game: &Game, settings: &Settings) -> Option<Pointer> {
    let (position, is_first, moves_runs) =
        (game.position(), settings.tips_seen.is_empty(), settings.moves_runs(game.rules()));
    let mut unseen = TIPS.into_iter().filter(|tip| !position.is_won() && !settings.tips_seen.contains(tip));
    unseen.find_map(|tip| {
        let about = |card: Option<Card>| Pointer { tip, card, moves_runs, is_first };
        let when = |applies: bool| applies.then(|| about(None));
        let top = |source: Source| position.top(source).filter(|&card| can_be_played(card, position));
        let playable = || position.sources().filter(|source| !matches!(source, Source::Foundation(_))).filter_map(top);
        let card = match tip {
            Tip::Finish => return when(position.finish().is_some()),
            Tip::EmptyColumn => return when(position.columns().any(|column| position.column(column).is_empty())),
            Tip::StockIsOut => {
                let has_one_pass = game.check(Action::Refresh) == Err(Refusal::NoRefresh);
                return when(has_one_pass && position.stock().is_empty() && !position.waste().is_empty());
            }
            Tip::SecondPass => return when(position.passes_left() > 0 && game.check(Action::Refresh).is_ok()),
            Tip::Hold => return when(position.waste().len() >= LONG_WASTE),
            Tip::OneTap => return when(!settings.has_chosen_style() && game.depth() >= MOVES_BY_TWO_TAPS),
            Tip::Run => run_to_carry(position),
            Tip::LastCard => position
                .columns()
                .filter(|&column| position.column(column).len() == 1)
                .map(Source::Column)
                .find_map(top),
            Tip::Twins => playable().find(|&card| playable().filter(|&other| other == card).count() == 2),
            Tip::LookFirst => {
                let has_drawn = game.actions().last() == Some(&Action::Draw) && !position.stock().is_empty();
                top(Source::Waste).filter(|_| has_drawn)
            }
        };
        card.map(|card| about(Some(card)))
    })
}

/// Home, or onto another card.
fn can_be_played(card: Card, position: &Position) -> bool {
    let takes_it = |column| position.column(column).last().is_some_and(|&under| card.builds_on(under));
    position.foundation_for(card).is_some() || position.columns().any(takes_it)
}

/// The highest card of a run that there is room to carry onto another card.
fn run_to_carry(position: &Position) -> Option<Card> {
    let mut pairs = position.columns().flat_map(|from| position.columns().map(move |to| (from, to)));
    pairs.find_map(|(from, to)| {
        let count = position.joining_length(from, to).filter(|&count| count > 1)?;
        position.carry(from, to, count).ok()?;
        position.column(from).iter().rev().nth(count - 1).copied()
    })
}
