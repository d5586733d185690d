use forty_thieves_rules::{Action, Card, Column, Deal, Position, RuleSet, Target};

use super::prompt::Message;
use crate::analysis::{Advice, Hint};
use crate::pile::Pile;
use crate::rankings::SignInError;

/// What has just happened. It lasts until the player's next action.
#[derive(Clone, Debug, PartialEq)]
pub enum Notice {
    // These are shown.
    Refused(Refusal),
    Hint(Hint),
    Message(Message),
    NotSignedIn(SignInError),
    SaveFailed(String),
    Recovered,
    // These say to a screen reader what others can see.
    PickedUp(Vec<Card>),
    PutDown,
    /// `then_panel`: a panel has come or changed with it.
    Played {
        reports: Vec<Report>,
        then_panel: bool,
    },
    Panel,
    Seated {
        rules: RuleSet,
        deal: Deal,
    },
    Won {
        moves: u32,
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

/// Why the table will not do what the player asked.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Refusal {
    Rules(forty_thieves_rules::Refusal),
    /// The price is more than the fees, for cards that would leave their foundations.
    UndoPrice {
        price: u32,
        fees: u32,
        score: u32,
    },
    OntoWaste,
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
}

impl From<forty_thieves_rules::Refusal> for Refusal {
    fn from(refusal: forty_thieves_rules::Refusal) -> Self {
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
        let single = if let &[action] = actions { Advice::of(action, before) } else { None };
        match (single, actions, after.waste().last()) {
            (Some(Advice::Draw), _, Some(&card)) => Self::Drew { card, left: after.stock().len() },
            (Some(Advice::Refresh), ..) => Self::Refreshed { left: after.stock().len() },
            (Some(Advice::Move { card, to, .. }), ..) => Self::Moved { card, to },
            (_, [Action::Undo, ..], _) => Self::Undid { moves },
            (_, &[.., Action::Move(_, Target::Column(to))], _) if only_columns_differ(before, after) => {
                let cards = after.column(to).get(before.column(to).len()..).unwrap_or_default().to_vec();
                Self::Carried { cards, to, moves }
            }
            _ => Self::Played { moves },
        }
    }
}

fn only_columns_differ(one: &Position, other: &Position) -> bool {
    (one.waste(), one.stock(), one.cards_home()) == (other.waste(), other.stock(), other.cards_home())
}
