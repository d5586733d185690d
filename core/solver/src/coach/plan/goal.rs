use forty_thieves_rules::{Card, Suit};

use super::named::Named;

/// What a plan is for. Its last step brings it about, so it is still the goal when the first steps have been played.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[allow(missing_docs, reason = "each variant explains its fields")]
pub enum Goal<C = Named> {
    /// The game is won.
    Wins,
    /// The last step empties a column, and no fewer are empty than before. With `again`, it is one that was empty a few moves ago.
    Empties { again: bool },
    /// `card` was covered, in a column or the waste, and now is not. It has no `role` only if it is in the waste.
    Frees { card: C, role: Option<Role> },
    /// Fewer cards lie over `card`: only `cover`, from 1 to 3. No other of the next three is nearer to going home.
    /// With `is_due`, a foundation takes it as soon as it is free.
    Nears { card: C, cover: usize, is_due: bool },
    /// `card` has gone from the waste to a column, where the next draw does not bury it.
    Saves { card: C, role: Role },
    /// A column now ends in a run of `length` cards of `suit`.
    Run { length: usize, suit: Suit },
    /// The cards that the last step sends home are themselves the gain.
    Home,
    /// The step is a draw or a refresh. It has the `card` that it turns up if that was seen in an earlier pass.
    TurnsUp { card: Option<Card> },
    /// It gains nothing that can be named.
    Nothing,
}

/// Why a card is worth having at hand, on the table that the plan leaves.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Role {
    /// It can go home.
    GoesHome,
    /// It can go onto this card, which ends a column.
    GoesOn(Card),
    /// It goes home straight after this card, and at most one more is missing before that.
    Follows(Card),
    /// It ends a column, and this card, of which one is not yet home, can be built on it.
    Takes(Card),
}

impl<C> Goal<C> {
    /// The card on the table that it is about.
    pub fn card(self) -> Option<C> {
        match self {
            Self::Frees { card, .. } | Self::Nears { card, .. } | Self::Saves { card, .. } => Some(card),
            _ => None,
        }
    }

    /// Whether it is too small to show why one line is better than another.
    pub(crate) fn is_slight(&self) -> bool {
        matches!(
            self,
            Self::Frees { role: None | Some(Role::Takes(_)), .. }
                | Self::Nears { .. }
                | Self::Run { .. }
                | Self::Nothing
        )
    }

    /// The same goal, with its card given in another way.
    pub fn map<D>(self, convert: impl FnOnce(C) -> D) -> Goal<D> {
        match self {
            Self::Frees { card, role } => Goal::Frees { card: convert(card), role },
            Self::Nears { card, cover, is_due } => Goal::Nears { card: convert(card), cover, is_due },
            Self::Saves { card, role } => Goal::Saves { card: convert(card), role },
            Self::Wins => Goal::Wins,
            Self::Empties { again } => Goal::Empties { again },
            Self::Run { length, suit } => Goal::Run { length, suit },
            Self::Home => Goal::Home,
            Self::TurnsUp { card } => Goal::TurnsUp { card },
            Self::Nothing => Goal::Nothing,
        }
    }
}
