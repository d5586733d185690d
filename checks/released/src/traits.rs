// Never edit this file. It stands for a program written against release 0.1.0, which every later release must build
// and answer alike.

use std::error::Error;
use std::fmt::{Debug, Display};
use std::hash::Hash;
use std::panic::{RefUnwindSafe, UnwindSafe};
use std::str::FromStr;

use forty_thieves_rules::{
    Action, Card, Column, Deal, DealNumber, DealNumberError, Figures, Foundation, Game, NotationError, Position, Rank,
    Refusal, ReplayError, RuleSet, Source, Suit, Target,
};
use forty_thieves_solver::catalogue::Grade;
use forty_thieves_solver::{Search, Shortener, Verdict};
use serde::Serialize;
use serde::de::DeserializeOwned;

macro_rules! implement {
    ([$($bound:tt)+]: $($type:ty),+) => {{
        fn holds<T: $($bound)+>() {}
        $(holds::<$type>();)+
    }};
}

/// The compiler does the checking.
pub fn check() {
    implement!([Send + Sync + Unpin + UnwindSafe + RefUnwindSafe + 'static]:
        Action, Card, Column, Deal, DealNumber, DealNumberError, Figures, Foundation, Game, Grade, NotationError,
        Position, Rank, Refusal, ReplayError, RuleSet, Search, Shortener, Source, Suit, Target, Verdict);
    implement!([Clone + Debug + Eq]:
        Action, Card, Column, Deal, DealNumber, DealNumberError, Figures, Foundation, Game, Grade, NotationError,
        Position, Rank, Refusal, ReplayError, RuleSet, Source, Suit, Target, Verdict);
    implement!([Copy]:
        Action, Card, Column, DealNumber, DealNumberError, Figures, Foundation, Grade, Rank, Refusal, RuleSet, Source,
        Suit, Target);
    implement!([Hash]:
        Action, Card, Column, Deal, DealNumber, Figures, Foundation, Grade, Position, Rank, RuleSet, Source, Suit,
        Target);
    implement!([Ord]: Card, Column, DealNumber, Foundation, Grade, Rank, RuleSet, Suit);
    implement!([Display]: Action, Card, Deal, DealNumber, RuleSet, Source, Target);
    implement!([FromStr<Err = NotationError>]: Action, Card, Deal, RuleSet);
    implement!([FromStr<Err = DealNumberError>]: DealNumber);
    implement!([Serialize + DeserializeOwned]: Card, Deal, DealNumber, Figures, RuleSet);
    implement!([Error]: DealNumberError, NotationError, Refusal, ReplayError);
    implement!([Default]: RuleSet);
    implement!([From<DealNumberError>]: NotationError);
    implement!([From<NotationError>]: ReplayError);
}
