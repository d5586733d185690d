use crate::Card;

pub(crate) const MAX_ACTIONS: usize = 200_000;

/// Why an action is not allowed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[allow(missing_docs)]
#[non_exhaustive]
pub enum Refusal {
    #[error("the game is already won")]
    AlreadyWon,
    #[error("the stock is empty")]
    StockEmpty,
    #[error("there is no card to move in that pile")]
    NoCard,
    #[error("the card is already in that column")]
    SamePile,
    #[error("there is no such column: this game has {count}, numbered 0 to {:x}", count - 1)]
    NoSuchColumn { count: u8 },
    #[error("in this game one card moves at a time, and never a run")]
    OneCardAtATime,
    #[error("the column does not end in a run of {count} cards")]
    NotARun { count: u8 },
    #[error("{card} cannot go on {onto}: a column builds down by one in the same suit")]
    ColumnMismatch { card: Card, onto: Card },
    #[error("that foundation does not take {card}: a foundation builds up in one suit from its Ace")]
    FoundationMismatch { card: Card },
    #[error("no foundation takes {card} yet")]
    NoFoundation { card: Card },
    #[error("a card never moves from one foundation to another")]
    BetweenFoundations,
    #[error("a card on a foundation stays there, except under Points")]
    NoTakeBack,
    #[error("this game has one pass through the stock and no refresh")]
    NoRefresh,
    #[error("the last pass through the stock has been taken")]
    NoPassLeft,
    #[error("a refresh needs an empty stock")]
    StockNotEmpty,
    #[error("the waste is empty, so there is nothing to refresh")]
    WasteEmpty,
    #[error("there is nothing to undo")]
    NothingToUndo,
    #[error("a refresh is final and cannot be undone")]
    RefreshIsFinal,
    #[error("not enough points: it needs {price} and the score is {score}")]
    CannotPay { price: u32, score: u32 },
    #[error("a game has at most {MAX_ACTIONS} actions")]
    TooManyActions,
}
