//! Reading cards, actions and rule sets from text.

use std::str::FromStr;

use crate::as_text::serde_as_text;
use crate::{Action, Card, Column, DealNumberError, Foundation, Rank, RuleSet, Source, Suit, Target, rule_set};

/// The longest text that is read as a deal or a list of actions. The longest game fits, even if all its moves are runs.
pub const MAX_TEXT_BYTES: usize = 2 << 20;

/// Why a text could not be read.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
#[allow(missing_docs)]
pub enum NotationError {
    #[error("{0:?} is not a card: write a rank (A23456789TJQK) and then a suit (CDHS)")]
    NotACard(String),
    #[error("{0:?} is not an action: write d, u, r, or a source and a target such as w3, 72, 4f, f25 or 7a:3")]
    NotAnAction(String),
    #[error("{0:?} is not a rule set: choose one of {names}", names = rule_set::names())]
    NotARuleSet(String),
    #[error("a deal has 104 cards, but this one has {0}")]
    WrongCardCount(usize),
    #[error("a deal has two of each card, but this one has {count} of {card}")]
    NotTwoPacks { card: Card, count: usize },
    #[error("the text is longer than the limit of {MAX_TEXT_BYTES} bytes")]
    TooLong,
    #[error(transparent)]
    DealNumber(#[from] DealNumberError),
}

/// Writes actions as one line, which [`Game::replay`](crate::Game::replay) reads back.
pub fn write_actions(actions: &[Action]) -> String {
    use std::fmt::Write;

    let mut line = String::with_capacity(actions.len() * 4);
    for action in actions {
        let space = if line.is_empty() { "" } else { " " };
        // Writing to a String cannot fail.
        let _ = write!(line, "{space}{action}");
    }
    line
}

/// Reads a list of actions without playing them.
///
/// # Errors
/// The first token that is not an action.
pub fn read_actions(text: &str) -> Result<Vec<Action>, NotationError> {
    tokens(text)?.map(str::parse).collect()
}

pub(crate) fn tokens(text: &str) -> Result<impl Iterator<Item = &str> + Clone, NotationError> {
    if text.len() > MAX_TEXT_BYTES {
        return Err(NotationError::TooLong);
    }
    let is_gap = |sign: char| sign.is_whitespace() || matches!(sign, ',' | '\u{feff}');
    Ok(text.split(is_gap).filter(|token| !token.is_empty()))
}

/// As much of a bad token as belongs in a message.
fn excerpt(token: &str) -> String {
    match token.char_indices().nth(24) {
        Some((end, _)) => format!("{}…", &token[..end]),
        None => token.to_owned(),
    }
}

impl FromStr for Card {
    type Err = NotationError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        // Phone keyboards follow a suit sign with a variation selector.
        let mut signs = text.trim_end_matches(['\u{fe0e}', '\u{fe0f}']).chars();
        let suit = signs.next_back().and_then(Suit::from_char);
        match (Rank::from_text(signs.as_str()), suit) {
            (Some(rank), Some(suit)) => Ok(Self { suit, rank }),
            _ => Err(NotationError::NotACard(excerpt(text))),
        }
    }
}

serde_as_text!(Card);

impl FromStr for RuleSet {
    type Err = NotationError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        // "Napoleon's Square" and "Forty & Eight" can mean nothing else.
        let letters = |name: &str| -> String {
            let kept = name.chars().filter(|&sign| !sign.is_whitespace() && !"-_'’".contains(sign));
            kept.collect::<String>().to_ascii_lowercase().replace('&', "and")
        };
        let exact = Self::ALL.into_iter().find(|rules| rules.name() == text);
        exact
            .or_else(|| {
                let typed = letters(text);
                Self::ALL.into_iter().find(|rules| letters(rules.name()) == typed)
            })
            .ok_or_else(|| NotationError::NotARuleSet(excerpt(text)))
    }
}

serde_as_text!(RuleSet);

impl FromStr for Action {
    type Err = NotationError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        read_action(text.as_bytes()).ok_or_else(|| NotationError::NotAnAction(excerpt(text)))
    }
}

serde_as_text!(Action);

fn read_action(text: &[u8]) -> Option<Action> {
    let index = |digit: u8| char::from(digit).to_digit(16).map(|index| index as usize);
    let (from, rest) = match *text {
        [b'd' | b'D'] => return Some(Action::Draw),
        [b'u' | b'U'] => return Some(Action::Undo),
        [b'r' | b'R'] => return Some(Action::Refresh),
        [b'w' | b'W', ref rest @ ..] => (Source::Waste, rest),
        [b'f' | b'F', digit, ref rest @ ..] => (Source::Foundation(Foundation::new(index(digit)?)?), rest),
        [digit, ref rest @ ..] => (Source::Column(Column::new(index(digit)?)?), rest),
        [] => return None,
    };
    let to = match *rest {
        [b'f' | b'F'] => Target::AnyFoundation,
        [b'f' | b'F', digit] => Target::Foundation(Foundation::new(index(digit)?)?),
        [digit] => Target::Column(Column::new(index(digit)?)?),
        [digit, b':', ref count @ ..] => {
            let Source::Column(from) = from else { return None };
            return Some(Action::run(from, Column::new(index(digit)?)?, read_count(count)?));
        }
        _ => return None,
    };
    Some(Action::Move(from, to))
}

/// No run is longer than a suit.
fn read_count(digits: &[u8]) -> Option<usize> {
    let count = str::from_utf8(digits).ok().filter(|_| digits.iter().all(u8::is_ascii_digit))?.parse().ok()?;
    (1..=Rank::ALL.len()).contains(&count).then_some(count)
}
