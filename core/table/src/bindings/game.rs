//! The rules alone, for a program that has no use for the app. Each type is documented in `core/rules`.

use std::sync::Mutex;

use forty_thieves_rules::{
    self as rules, Action as GameAction, Card as PlayingCard, Column as ColumnIndex, Figures,
    Foundation as FoundationIndex, Rank, Refusal, RuleSet, Source as CardSource, Suit, Target as CardTarget,
};

use super::panics::lock;

#[derive(Debug, thiserror::Error, uniffi::Error)]
pub enum GameError {
    #[error("{reason}")]
    Refused { reason: Refusal },
    /// A text is not in the notation, or a pile's number is out of range.
    #[error("{explanation}")]
    Unreadable { explanation: String },
}

impl From<Refusal> for GameError {
    fn from(reason: Refusal) -> Self {
        Self::Refused { reason }
    }
}

impl From<rules::NotationError> for GameError {
    fn from(error: rules::NotationError) -> Self {
        Self::Unreadable { explanation: error.to_string() }
    }
}

/// In every pile the last card is the top one.
#[derive(uniffi::Record)]
pub struct Piles {
    columns: Vec<Vec<PlayingCard>>,
    foundations: Vec<Vec<PlayingCard>>,
    waste: Vec<PlayingCard>,
    stock: Vec<PlayingCard>,
}

/// A deal and everything done in it.
#[derive(uniffi::Object)]
pub struct Game(Mutex<rules::Game>);

#[uniffi::export]
#[allow(clippy::missing_errors_doc, reason = "GameError says it")]
impl Game {
    /// `deal` is a number, or 104 cards in the notation.
    #[uniffi::constructor]
    pub fn new(rules: RuleSet, deal: String) -> Result<Self, GameError> {
        Ok(Self(Mutex::new(rules::Game::new(rules, deal.parse()?))))
    }

    pub fn rules(&self) -> RuleSet {
        lock(&self.0).rules()
    }

    /// In the notation.
    pub fn deal(&self) -> String {
        lock(&self.0).deal().to_string()
    }

    pub fn piles(&self) -> Piles {
        let game = lock(&self.0);
        let position = game.position();
        Piles {
            columns: position.columns().map(|column| position.column(column).to_vec()).collect(),
            foundations: FoundationIndex::all().map(|foundation| position.foundation(foundation).to_vec()).collect(),
            waste: position.waste().to_vec(),
            stock: position.stock().to_vec(),
        }
    }

    pub fn legal_actions(&self) -> Vec<GameAction> {
        lock(&self.0).legal_actions().collect()
    }

    /// A refused action changes nothing.
    pub fn play(&self, action: GameAction) -> Result<(), GameError> {
        Ok(lock(&self.0).play(action)?)
    }

    pub fn undo(&self) -> Result<(), GameError> {
        self.play(GameAction::Undo)
    }

    pub fn figures(&self) -> Figures {
        lock(&self.0).figures()
    }

    /// Every action so far, in the notation.
    pub fn actions(&self) -> String {
        rules::write_actions(lock(&self.0).actions())
    }
}

/// One action in the notation, such as `w3`.
///
/// # Errors
/// If the text is not one.
#[uniffi::export]
pub fn read_action(text: String) -> Result<GameAction, GameError> {
    Ok(text.parse()?)
}

macro_rules! pile_number {
    ($pile:ident, $name:literal) => {
        uniffi::custom_type!($pile, i32, {
            remote,
            lower: |pile| i32::try_from(pile.index()).unwrap_or(i32::MAX),
            try_lift: |number| {
                let explanation = || format!("there is no {} {number}", $name);
                let pile = usize::try_from(number).ok().and_then($pile::new);
                Ok(pile.ok_or_else(|| GameError::Unreadable { explanation: explanation() })?)
            },
        });
    };
}

pile_number!(ColumnIndex, "column");
pile_number!(FoundationIndex, "foundation");

#[uniffi::remote(Enum)]
#[non_exhaustive]
enum RuleSet {
    Classic,
    Points,
    NapoleonsSquare,
    Josephine,
    FortyAndEight,
    Limited,
}

#[uniffi::remote(Enum)]
enum Suit {
    Clubs,
    Spades,
    Hearts,
    Diamonds,
}

#[uniffi::remote(Enum)]
enum Rank {
    Ace,
    Two,
    Three,
    Four,
    Five,
    Six,
    Seven,
    Eight,
    Nine,
    Ten,
    Jack,
    Queen,
    King,
}

#[uniffi::remote(Record)]
struct PlayingCard {
    suit: Suit,
    rank: Rank,
}

#[uniffi::remote(Enum)]
enum CardSource {
    Waste,
    Column(ColumnIndex),
    Foundation(FoundationIndex),
}

#[uniffi::remote(Enum)]
enum CardTarget {
    Column(ColumnIndex),
    Foundation(FoundationIndex),
    AnyFoundation,
}

#[uniffi::remote(Enum)]
#[non_exhaustive]
enum GameAction {
    Draw,
    Move(CardSource, CardTarget),
    Undo,
    Refresh,
    Run { from: ColumnIndex, to: ColumnIndex, count: u8 },
}

#[uniffi::remote(Record)]
struct Figures {
    won: bool,
    moves: u32,
    undos: u32,
    score: Option<u32>,
}

#[uniffi::remote(Enum)]
#[non_exhaustive]
enum Refusal {
    AlreadyWon,
    StockEmpty,
    NoCard,
    SamePile,
    ColumnMismatch { card: PlayingCard, onto: PlayingCard },
    FoundationMismatch { card: PlayingCard },
    NoFoundation { card: PlayingCard },
    BetweenFoundations,
    NoTakeBack,
    NoRefresh,
    StockNotEmpty,
    WasteEmpty,
    NothingToUndo,
    RefreshIsFinal,
    CannotPay { price: u32, score: u32 },
    TooManyActions,
    NoPassLeft,
    NoSuchColumn { count: u8 },
    OneCardAtATime,
    NotARun { count: u8 },
}
