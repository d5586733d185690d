use std::fmt::{self, Write};

use forty_thieves_rules::{
    Action, Deal, DealNumber, Figures, Game, ReplayError, RuleSet, Source, Target, write_actions,
};
use sha2::{Digest, Sha256};

const MAX_ACTIONS: usize = 10_000;
/// Two players can make the same shorter game by chance.
const MIN_MOVES_OF_A_COPY: usize = 100;

/// A game that the server has replayed. Its figures are the replay's.
pub struct VerifiedGame {
    deal: DealNumber,
    game: Game,
}

#[derive(Debug, thiserror::Error)]
pub enum GameError {
    #[error("This game cannot be played on deal {0}: {1}.")]
    Illegal(DealNumber, ReplayError),
    #[error("A game needs at least one move to be ranked.")]
    Untouched,
    #[error("A game can have at most {MAX_ACTIONS} actions to be ranked.")]
    TooLong,
}

impl VerifiedGame {
    pub fn replay(rules: RuleSet, deal: DealNumber, actions: &str) -> Result<Self, GameError> {
        let dealt = Game::new(rules, Deal::numbered(deal));
        let mut as_sent = dealt.clone();
        let outcome = as_sent.replay(actions);
        if as_sent.actions().len() > MAX_ACTIONS {
            return Err(GameError::TooLong);
        }
        outcome.map_err(|cause| GameError::Illegal(deal, cause))?;
        if as_sent.actions().is_empty() {
            return Err(GameError::Untouched);
        }
        Ok(Self { deal, game: with_foundations_named(dealt, as_sent.actions()) })
    }

    pub fn rules(&self) -> RuleSet {
        self.game.rules()
    }

    pub fn deal(&self) -> DealNumber {
        self.deal
    }

    pub fn figures(&self) -> Figures {
        self.game.figures()
    }

    /// The actions in one spelling, whichever was sent.
    pub fn actions(&self) -> String {
        write_actions(self.game.actions())
    }

    /// The same for every spelling of this game, and for no other game.
    pub fn fingerprint(&self) -> [u8; 32] {
        Sha256::digest(format!("{} {} {}", self.rules(), self.deal(), self.actions())).into()
    }

    /// The same for a game and its copies, whatever they undid and whichever foundations they chose.
    /// A game too short to be a copy has none. These are stored, so they must never change.
    pub fn line_fingerprint(&self) -> Option<[u8; 32]> {
        let line = Some(self.game.line()).filter(|line| line.len() >= MIN_MOVES_OF_A_COPY)?;
        let mut text = format!("{} {} ", self.rules(), self.deal());
        for &action in line {
            write_without_foundation_numbers(&mut text, action).expect("a String takes any text");
        }
        Some(Sha256::digest(text).into())
    }
}

/// A card's move takes two characters. Every other action ends in a space, so a run's count cannot join the next move.
fn write_without_foundation_numbers(text: &mut String, action: Action) -> fmt::Result {
    match action {
        Action::Move(Source::Foundation(_), to) => write!(text, "f{to}"),
        Action::Move(from, Target::Foundation(_)) => write!(text, "{from}f"),
        Action::Move(..) => write!(text, "{action}"),
        _ => write!(text, "{action} "),
    }
}

/// Plays legal actions with `4f` spelt `4f0`, so that the two make one game.
fn with_foundations_named(mut game: Game, actions: &[Action]) -> Game {
    for &action in actions {
        let named = match action {
            Action::Move(from, Target::AnyFoundation) => {
                let foundation = game.position().top(from).and_then(|card| game.position().foundation_for(card));
                foundation.map_or(action, |foundation| Action::Move(from, Target::Foundation(foundation)))
            }
            _ => action,
        };
        game.play(named).expect("the action has been played once already");
    }
    game
}
