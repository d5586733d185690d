use forty_thieves_rules::{self as rules, Action, Card, Column, Position, Target};

use super::prompt::Message;
use crate::analysis::Hint;
use crate::board::{Announcement, Suggestion};
use crate::library::Tip;
use crate::pile::Pile;

/// What has just happened. It lasts until the player's next action.
#[derive(Clone, Debug, PartialEq)]
pub enum Notice {
    // These are shown.
    Refused(TableRefusal),
    Hint(Hint),
    Message(Message),
    Recovered,
    DrillBegan,
    VariationBegan {
        depth: usize,
    },
    Tip(Pointer),
    WentBack {
        undos: usize,
    },
    LessonOffer,
    // These say to a screen reader what others can see.
    Board(Announcement),
    /// `then_panel`: a panel has come or changed with it.
    Played {
        reports: Vec<Report>,
        then_panel: bool,
    },
    Panel,
    /// Another of the player's games has come to the table.
    Shown,
    Won {
        moves: u32,
    },
    PuzzleBegan {
        index: usize,
    },
    ReplayBegan {
        moves: usize,
    },
    ReplayAt {
        played: usize,
        moves: usize,
    },
    SignedIn {
        name: String,
    },
}

/// A tip, as it applies to the table.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Pointer {
    pub tip: Tip,
    /// The one that it is about.
    pub card: Option<Card>,
    pub moves_runs: bool,
    /// The player has had no tip before.
    pub is_first: bool,
}

/// Why the table will not do what the player asked.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TableRefusal {
    Rules(rules::Refusal),
    /// The price is more than the fees, for cards that would leave their foundations.
    UndoPrice {
        price: u32,
        fees: u32,
        score: u32,
    },
    OntoWaste,
    /// One tap has found no place for this card.
    NoMove(Card),
    OneCardAtATime,
    NoRoom {
        cards: usize,
        needed: usize,
        spare: usize,
        onto_empty: bool,
    },
    NothingToRedo,
    Ended,
    Watching,
    NotTheLesson,
    /// In the lesson, a draw that would bury this card.
    LookFirst(Card),
}

impl From<rules::Refusal> for TableRefusal {
    fn from(refusal: rules::Refusal) -> Self {
        Self::Rules(refusal)
    }
}

/// Actions that have been played, as a player would tell them.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Report {
    Drew { card: Card, left: usize },
    Refreshed { left: usize },
    Moved { card: Card, to: Pile },
    Carried { cards: Vec<Card>, to: Column, moves: usize },
    Undid { moves: usize },
    Played { moves: usize },
}

impl Report {
    pub fn of(actions: &[Action], before: &Position, after: &Position) -> Self {
        let moves = actions.len();
        let single = |action| {
            let Suggestion { from: (pile, depth), to, .. } = Suggestion::of(action, before)?;
            Some(Self::Moved { card: *pile.cards(before).get(depth)?, to })
        };
        let carried = |to: Column| {
            let cards = after.column(to).get(before.column(to).len()..).unwrap_or_default().to_vec();
            Self::Carried { cards, to, moves }
        };
        match (actions, after.waste().last()) {
            ([.., Action::Draw], Some(&card)) => Self::Drew { card, left: after.stock().len() },
            ([Action::Refresh], _) => Self::Refreshed { left: after.stock().len() },
            (&[Action::Run { to, .. }], _) => carried(to),
            (&[action @ Action::Move(..)], _) => single(action).unwrap_or(Self::Played { moves }),
            ([Action::Undo, ..], _) => Self::Undid { moves },
            (&[.., Action::Move(_, Target::Column(to))], _) if only_columns_differ(before, after) => carried(to),
            _ => Self::Played { moves },
        }
    }
}

fn only_columns_differ(one: &Position, other: &Position) -> bool {
    (one.waste(), one.stock(), one.cards_home()) == (other.waste(), other.stock(), other.cards_home())
}
