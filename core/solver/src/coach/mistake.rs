use std::fmt;

/// A kind of mistake: a [`Reason`](super::Reason) without its cards.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[allow(missing_docs, reason = "each is explained by the reason of the same name")]
pub enum Mistake {
    WrongTwin,
    WrongPlace,
    EmptyColumnSpent,
    HomeTooSoon,
    CardBuried,
    DrewWithMoveLeft,
    PlaceNotMade,
    EmptyColumnMissed,
    BadRefresh,
    /// It has no reason.
    Other,
}

impl Mistake {
    /// Every kind.
    pub const ALL: [Self; 10] = [
        Self::WrongTwin,
        Self::WrongPlace,
        Self::EmptyColumnSpent,
        Self::HomeTooSoon,
        Self::CardBuried,
        Self::DrewWithMoveLeft,
        Self::PlaceNotMade,
        Self::EmptyColumnMissed,
        Self::BadRefresh,
        Self::Other,
    ];

    /// Its name in files and in the command's output, which never changes.
    pub const fn name(self) -> &'static str {
        match self {
            Self::WrongTwin => "wrong-twin",
            Self::WrongPlace => "wrong-place",
            Self::EmptyColumnSpent => "empty-column-spent",
            Self::HomeTooSoon => "home-too-soon",
            Self::CardBuried => "card-buried",
            Self::DrewWithMoveLeft => "drew-with-move-left",
            Self::PlaceNotMade => "place-not-made",
            Self::EmptyColumnMissed => "empty-column-missed",
            Self::BadRefresh => "bad-refresh",
            Self::Other => "other",
        }
    }

    /// The kind with this [name](Self::name).
    pub fn named(name: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|kind| kind.name() == name)
    }
}

impl fmt::Display for Mistake {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.write_str(self.name())
    }
}
