//! Whether a turn was one of the player's best.

use forty_thieves_rules::{Action, Game};

use super::choice::Choice;
use super::confirmation::Confirmation;
use super::plain::plain_moves;
use super::plan::{Deed, Step, lead_with_idea};
use super::prospect::Prospect;
use super::report::BestMove;

const LEAST_GAIN: f32 = 0.05;

/// A turn that seems to gain much.
pub struct Praise {
    /// As the network first sees it.
    pub gain: f32,
    depth: usize,
    line: Vec<Action>,
    /// It is taken by the first step.
    played: Option<Choice>,
    check: Option<(BestMove, Confirmation)>,
}

impl Praise {
    /// For the moves of a turn, which led from `start` to the table `played`.
    pub fn new(start: &Game, line: &[Action], played: Choice) -> Option<Self> {
        let gain_over = |other: &Game| {
            Some(played.prospect.value() - Choice::as_it_lies(other).prospect.value()).filter(|&it| it >= LEAST_GAIN)
        };
        let gain = gain_over(start)?.min(gain_over(&plain_moves(start).1)?);
        Some(Self { gain, depth: start.depth(), line: line.to_vec(), played: Some(played), check: None })
    }

    /// Does a few milliseconds of work. The outer `None` means call again.
    #[allow(clippy::option_option)]
    pub fn step(&mut self, game: &Game) -> Option<Option<BestMove>> {
        if let Some(played) = self.played.take() {
            self.check = self.weigh(game, played);
            return self.check.is_none().then_some(None);
        }
        let (best_move, confirmation) = self.check.as_mut()?;
        Some(confirmation.step()?.then(|| best_move.clone()))
    }

    /// Looks a draw ahead, since a move that the others pass over may still be there.
    fn weigh(&self, game: &Game, played: Choice) -> Option<(BestMove, Confirmation)> {
        let (start, reached) = (game.at(self.depth)?, played.prospect);
        let (plain_line, plain_end) = plain_moves(&start);
        let (line, idea) = lead_with_idea(&start, &self.line, &plain_line)?;
        // To send cards home is no find, and nor is to build once.
        if matches!(
            idea.steps[..],
            [Step { deed: Deed::Home { .. }, .. }, ..] | [Step { deed: Deed::Build { .. }, .. }]
        ) {
            return None;
        }
        let others = [&start].into_iter().chain((!plain_line.is_empty()).then_some(&plain_end));
        let plain = others.map(|table| Choice::passed_over(table, reached));
        let plain = plain.max_by(|left, right| Prospect::value(left.prospect).total_cmp(&right.prospect.value()))?;
        let best_move = BestMove { depth: self.depth, line, idea, plain: plain.prospect, reached };
        let gain = best_move.gain();
        (gain >= LEAST_GAIN).then(|| (best_move, Confirmation::new(plain, played, gain)))
    }
}
