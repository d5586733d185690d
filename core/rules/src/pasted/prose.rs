//! The numbers in a sentence, and what it calls them.

use super::error::PasteError;
use super::tokens::{self, Token};
use super::vocabulary::Meaning;
use super::{namesakes, owners};
use crate::deal::FIRST_TWISTER_DEAL;
use crate::{DealNumber, RuleSet};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Label {
    None,
    /// Such as "game 14" or "#14", which beside a link may mean something else.
    Loose,
    /// "Deal 14", in any language of the app.
    Deal,
}

pub struct Mention {
    pub number: Result<DealNumber, PasteError>,
    pub label: Label,
}

pub struct Prose {
    /// Every number but the counts and those of other games.
    pub mentions: Vec<Mention>,
    /// The games of the family that it names, with Classic for Forty Thieves.
    pub games: Vec<RuleSet>,
    pub has_other_games_number: bool,
    pub has_words: bool,
}

pub fn read(text: &str) -> Prose {
    let mut tokens = tokens::split(text);
    namesakes::settle(&mut tokens, |tokens, index| label(tokens, index).is_some());
    let game = |token: &Token| if let Some(Meaning::Game(rules)) = token.meaning { Some(rules) } else { None };
    let games = tokens.iter().filter_map(game).collect();
    let has_words = tokens.iter().any(|token| !token.is_number() && token.meaning != Some(Meaning::Conjunction));
    let mut prose = Prose { mentions: Vec::new(), games, has_other_games_number: false, has_words };
    for (index, is_others) in owners::of_other_games(&tokens).into_iter().enumerate() {
        match label(&tokens, index) {
            Some(_) if is_others => prose.has_other_games_number = true,
            Some(label) => prose.mentions.push(Mention { number: number(tokens[index].text), label }),
            None => {}
        }
    }
    prose
}

/// There is none for a word or a count.
fn label(tokens: &[Token], index: usize) -> Option<Label> {
    let token = Some(tokens[index]).filter(Token::is_number)?;
    let before = index.checked_sub(1).and_then(|earlier| tokens[earlier].meaning);
    let after = tokens.get(index + 1).filter(|next| next.follows_closely()).and_then(|next| next.meaning);
    // "Spiel 3 von 5" is a game of a series.
    let is_in_series = after == Some(Meaning::Of) && tokens.get(index + 2).is_some_and(Token::is_number);
    match (before, after) {
        (Some(Meaning::CountName), _) | (_, Some(Meaning::Unit)) => None,
        (Some(Meaning::Unit | Meaning::Points), _) if token.has_colon() => None,
        (Some(Meaning::Ordinal), Some(Meaning::Round)) | (_, Some(Meaning::DealSuffix)) => Some(Label::Deal),
        (_, Some(Meaning::Round)) => None,
        (Some(Meaning::Deal), _) if token.follows_closely() && !is_in_series => Some(Label::Deal),
        (Some(Meaning::Deal | Meaning::Label), _) => Some(Label::Loose),
        _ if token.has_number_sign() || without_ms(token.text).is_some() => Some(Label::Loose),
        (_, Some(Meaning::Points)) => None,
        (Some(Meaning::Game(_)), _) => Some(Label::Loose),
        _ => Some(Label::None),
    }
}

/// `PySolFC` also writes "ms14" and "14L", and takes hyphens between groups of digits.
fn number(text: &str) -> Result<DealNumber, PasteError> {
    if let Some(digits) = without_ms(text) {
        let number: DealNumber = digits.parse()?;
        return if number.get() < FIRST_TWISTER_DEAL { Ok(number) } else { Err(PasteError::OtherShuffle(number)) };
    }
    let text = text.strip_suffix('L').unwrap_or(text);
    let groups: Vec<usize> = text.split('-').map(|group| group.chars().count()).collect();
    // Neither a date nor "14-15".
    let is_grouped = matches!(groups[..], [first @ (1..), size @ (3..), ref rest @ ..]
        if first <= size && rest.iter().all(|&other| other == size));
    Ok(if is_grouped { text.replace('-', "").parse() } else { text.parse() }?)
}

fn without_ms(text: &str) -> Option<&str> {
    text.split_at_checked(2).filter(|(prefix, _)| prefix.eq_ignore_ascii_case("ms")).map(|(_, digits)| digits)
}
