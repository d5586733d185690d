use crate::notation::{NotationError, tokens};
use crate::refusal::MAX_ACTIONS;
use crate::timeline::{Step, Timeline};
use crate::{Action, Deal, Figures, Foundation, Position, Refusal, RuleSet, Source, Target};

/// A deal and everything done in it.
///
/// Undo restores the position and nothing else: moves stay counted and fees stay paid.
///
/// ```
/// use forty_thieves_rules::{Action, Game, RuleSet};
///
/// let mut game = Game::new(RuleSet::Classic, "1".parse()?);
/// game.play(Action::Draw)?;
/// game.play(Action::Undo)?;
/// assert_eq!(game.position().stock().len(), 64);
/// assert_eq!((game.figures().moves, game.figures().undos), (1, 1));
/// assert_eq!(game.redo(), Some(Action::Draw));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Game {
    rules: RuleSet,
    deal: Deal,
    actions: Vec<Action>,
    timeline: Timeline,
}

/// Why a list of actions could not be played. Places count from 1.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
#[allow(missing_docs)]
pub enum ReplayError {
    #[error(transparent)]
    Text(#[from] NotationError),
    #[error("action {place}: {cause}")]
    Unreadable { place: usize, cause: NotationError },
    #[error("action {place} ({action}) is refused: {reason}")]
    Refused { place: usize, action: Action, reason: Refusal },
}

impl Game {
    /// The most actions that one game may have, so that every game can be saved and read back.
    pub const MAX_ACTIONS: usize = MAX_ACTIONS;

    /// An untouched game.
    pub fn new(rules: RuleSet, deal: Deal) -> Self {
        Self { rules, timeline: Timeline::new(Position::dealt(rules, &deal)), deal, actions: Vec::new() }
    }

    /// The rules it is played under.
    pub fn rules(&self) -> RuleSet {
        self.rules
    }

    /// The deal it started from.
    pub fn deal(&self) -> &Deal {
        &self.deal
    }

    /// Where the cards lie now.
    pub fn position(&self) -> &Position {
        self.timeline.position()
    }

    /// Every action so far, undos included.
    pub fn actions(&self) -> &[Action] {
        &self.actions
    }

    /// The moves that lead from the deal to the position: every action but the undos and what they undid.
    pub fn line(&self) -> &[Action] {
        self.timeline.line()
    }

    /// The last of the [`line`](Self::line): what an undo would take back.
    pub fn last_move(&self) -> Option<Action> {
        self.timeline.last_action()
    }

    /// How many moves stand: the length of the [`line`](Self::line).
    pub fn depth(&self) -> usize {
        self.timeline.depth()
    }

    /// The game as it last was with `depth` moves standing, with the fees that it had paid by then and nothing to redo.
    ///
    /// ```
    /// use forty_thieves_rules::{Game, RuleSet};
    ///
    /// let mut game = Game::new(RuleSet::Points, "8".parse()?);
    /// game.replay("1f 6f d u 35")?;
    /// assert_eq!(game.at(2).and_then(|then| then.score()), Some(1));
    /// assert_eq!(game.at(4), None);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn at(&self, depth: usize) -> Option<Self> {
        let timeline = self.timeline.until(depth)?;
        let counters = timeline.counters();
        let actions = self.actions[..(counters.moves + counters.undos) as usize].to_vec();
        Some(Self { rules: self.rules, deal: self.deal.clone(), actions, timeline })
    }

    /// What the game has reached.
    pub fn figures(&self) -> Figures {
        let counters = self.timeline.counters();
        Figures { won: self.position().is_won(), moves: counters.moves, undos: counters.undos, score: self.score() }
    }

    /// The value on the foundations less all fees, under Points.
    pub fn score(&self) -> Option<u32> {
        self.rules.is_scored().then(|| self.position().value_home() - self.fees())
    }

    /// What has been paid for undos and refreshes. With no score it is nothing.
    pub fn fees(&self) -> u32 {
        self.timeline.counters().fees
    }

    /// The fee for the next undo, under Points. A card that the undo takes off a foundation loses its value too.
    pub fn undo_fee(&self) -> Option<u32> {
        self.undo_fees(1)
    }

    /// The fees for the next `count` undos together, under Points.
    pub fn undo_fees(&self, count: usize) -> Option<u32> {
        let fees = (self.timeline.counters().undos + 1..).take(count);
        self.rules.is_scored().then(|| fees.fold(0, u32::saturating_add))
    }

    /// What a refresh would cost now, under Points.
    pub fn refresh_price(&self) -> Option<u32> {
        self.score().map(|score| (Figures::PERFECT_SCORE - score).div_ceil(4))
    }

    /// The move that a redo would repeat. Points has none.
    pub fn redo(&self) -> Option<Action> {
        self.redos().next()
    }

    /// The moves that redo after redo would repeat. Points has none.
    pub fn redos(&self) -> impl Iterator<Item = Action> {
        self.timeline.undone().take_while(|_| !self.rules.is_scored())
    }

    /// Every action that [`play`](Self::play) accepts, with each foundation named.
    pub fn legal_actions(&self) -> impl Iterator<Item = Action> {
        let position = self.position();
        let targets = Foundation::all().map(Target::Foundation).chain(position.columns().map(Target::Column));
        let moves = position.sources().flat_map(move |from| targets.clone().map(move |to| Action::Move(from, to)));
        let others = position.run_moves().chain([Action::Draw, Action::Refresh, Action::Undo]);
        moves.chain(others).filter(|&action| self.check(action).is_ok())
    }

    /// Whether [`play`](Self::play) would accept `action`.
    ///
    /// # Errors
    /// The reason why not.
    pub fn check(&self, action: Action) -> Result<(), Refusal> {
        self.step_of(action).map(drop)
    }

    /// Whether the top card of `from` may leave it for some pile that takes it.
    ///
    /// # Errors
    /// The reason why not.
    pub fn check_source(&self, from: Source) -> Result<(), Refusal> {
        self.position().card_to_move(from)?;
        if matches!(from, Source::Foundation(_)) { check_take_back(self.score()) } else { Ok(()) }
    }

    /// Whether `count` undos in a row would be accepted.
    ///
    /// # Errors
    /// The reason why not. A price is that of them all: their fees, and the value that they take off the foundations.
    pub fn check_undos(&self, count: usize) -> Result<(), Refusal> {
        if count == 1 {
            return self.check(Action::Undo);
        }
        let mut trial = self.clone();
        match ((0..count).try_for_each(|_| trial.play(Action::Undo)), self.score()) {
            (Err(Refusal::CannotPay { .. }), Some(score)) => {
                let then = self.depth().checked_sub(count).and_then(|depth| self.timeline.until(depth));
                let value_then = then.ok_or(Refusal::NothingToUndo)?.position().value_home();
                let value_lost = self.position().value_home().saturating_sub(value_then);
                Err(Refusal::CannotPay { price: self.undo_fees(count).unwrap_or(0).saturating_add(value_lost), score })
            }
            (outcome, _) => outcome,
        }
    }

    /// Takes an action.
    ///
    /// # Errors
    /// The reason why it is not allowed. The game is then unchanged.
    pub fn play(&mut self, action: Action) -> Result<(), Refusal> {
        let step = self.step_of(action)?;
        match action {
            Action::Undo => self.timeline.undo(self.undo_fee().unwrap_or(0)),
            Action::Refresh => self.timeline.advance(action, step, self.refresh_price().unwrap_or(0)),
            Action::Draw | Action::Move(..) | Action::Run { .. } => self.timeline.advance(action, step, 0),
        }
        self.actions.push(action);
        Ok(())
    }

    /// Takes every action in a text, in order.
    ///
    /// # Errors
    /// The first action that is unreadable or refused. Those before it have been played.
    pub fn replay(&mut self, text: &str) -> Result<(), ReplayError> {
        for (place, token) in (1..).zip(tokens(text)?) {
            let action = token.parse().map_err(|cause| ReplayError::Unreadable { place, cause })?;
            self.play(action).map_err(|reason| ReplayError::Refused { place, action, reason })?;
        }
        Ok(())
    }

    /// The step that `action` would make or, for an undo, take back.
    fn step_of(&self, action: Action) -> Result<Step, Refusal> {
        if self.position().is_won() {
            return Err(Refusal::AlreadyWon);
        }
        if self.actions.len() >= Self::MAX_ACTIONS {
            return Err(Refusal::TooManyActions);
        }
        match action {
            Action::Draw if self.position().stock().is_empty() => Err(Refusal::StockEmpty),
            Action::Draw => Ok(Step::Draw),
            Action::Move(..) | Action::Run { .. } => step_of_move(self.position(), self.score(), action),
            Action::Refresh => self.check_refresh(),
            Action::Undo => self.check_undo(),
        }
    }

    fn check_refresh(&self) -> Result<Step, Refusal> {
        let price = self.refresh_price();
        if price.is_none() && self.position().passes_left() == 0 {
            return Err(if self.rules.passes() == 1 { Refusal::NoRefresh } else { Refusal::NoPassLeft });
        }
        if !self.position().stock().is_empty() {
            return Err(Refusal::StockNotEmpty);
        }
        if self.position().waste().is_empty() {
            return Err(Refusal::WasteEmpty);
        }
        let Some(price) = price else { return Ok(Step::FreePass) };
        check_payable(price, self.score())?;
        Ok(Step::Refresh)
    }

    fn check_undo(&self) -> Result<Step, Refusal> {
        let step = self.timeline.last_step().ok_or(Refusal::NothingToUndo)?;
        let value_lost = match step {
            Step::Refresh => return Err(Refusal::RefreshIsFinal),
            Step::Shift { to: to @ Source::Foundation(_), .. } => {
                self.position().top(to).map_or(0, |card| card.rank.value())
            }
            _ => 0,
        };
        check_payable(self.undo_fee().unwrap_or(0) + value_lost, self.score())?;
        Ok(step)
    }
}

/// The step that a move or a run's move makes, if it is legal. Only Points has a `score`.
pub(crate) fn step_of_move(position: &Position, score: Option<u32>, action: Action) -> Result<Step, Refusal> {
    let (from, to, count) = action.as_move().ok_or(Refusal::NoCard)?;
    let card = match action {
        Action::Run { from, count, .. } => position.head_of_run(from, count)?,
        _ => position.card_to_move(from)?,
    };
    let is_take_back = matches!((from, to), (Source::Foundation(_), Target::Column(_)));
    if is_take_back {
        check_take_back(score)?;
    }
    let to = position.landing(card, from, to)?;
    if is_take_back {
        check_payable(card.rank.value(), score)?;
    }
    Ok(Step::Shift { from, to, count })
}

fn check_take_back(score: Option<u32>) -> Result<(), Refusal> {
    score.map(drop).ok_or(Refusal::NoTakeBack)
}

fn check_payable(price: u32, score: Option<u32>) -> Result<(), Refusal> {
    match score {
        Some(score) if score < price => Err(Refusal::CannotPay { price, score }),
        _ => Ok(()),
    }
}
