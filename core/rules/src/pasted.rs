//! Finds the deal in what people paste.
//!
//! ```
//! use forty_thieves_rules::{RuleSet, pasted};
//!
//! let found = pasted::deal("Won in 214 moves! (fortythieves://deal/14?rules=points).")?;
//! assert_eq!((found.number.get(), found.rules), (14, Some(RuleSet::Points)));
//! assert_eq!(pasted::deal("Deal 14")?.number, found.number);
//! assert_eq!(pasted::deal("Forty and Eight #14")?.rules, Some(RuleSet::FortyAndEight));
//! # Ok::<(), pasted::PasteError>(())
//! ```

mod error;
mod folding;
mod games;
mod links;
mod namesakes;
mod owners;
mod prose;
mod tokens;
mod vocabulary;

use unicode_properties::{GeneralCategory, UnicodeGeneralCategory};

pub use error::{MAX_BYTES, PasteError};
use prose::Label;

use crate::{Card, DealNumber, RuleSet};

/// The deal that a text names.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct PastedDeal {
    /// Its number.
    pub number: DealNumber,
    /// The rules that its link asks for, or else the relative that the text names. There are none if one link asks for
    /// Classic and another for Points.
    pub rules: Option<RuleSet>,
    means_forty_thieves: bool,
}

impl PastedDeal {
    /// The rules to open it under. A link with no rules means Forty Thieves, and a bare number the game on the table.
    ///
    /// ```
    /// use forty_thieves_rules::{RuleSet, pasted};
    ///
    /// assert_eq!(pasted::deal("Deal 14")?.rules_for(RuleSet::Limited), RuleSet::Limited);
    /// assert_eq!(pasted::deal("Forty Thieves #14")?.rules_for(RuleSet::Limited), RuleSet::Classic);
    /// # Ok::<(), pasted::PasteError>(())
    /// ```
    pub fn rules_for(self, on_table: RuleSet) -> RuleSet {
        let must_leave = self.means_forty_thieves && !on_table.is_forty_thieves();
        self.rules.unwrap_or(if must_leave { RuleSet::Classic } else { on_table })
    }
}

/// Whether a text gives a deal as its cards. It goes by most of the words, since "as" and "ah" in a sentence are cards too.
pub fn is_cards(text: &str) -> bool {
    let words = text.split(|sign: char| sign.is_whitespace() || sign == ',').filter(|word| !word.is_empty());
    2 * words.clone().filter(|word| word.parse::<Card>().is_ok()).count() > words.count()
}

/// Reads a typed number, a deal link with any text around it, "Deal 14" in any language of the app, or a game number
/// of `PySolFC`'s. The name of a game of the family may stand with it.
///
/// # Errors
/// If the text names no deal or two, spells one badly, names two games, or has only another solitaire's number.
pub fn deal(text: &str) -> Result<PastedDeal, PasteError> {
    if text.len() > MAX_BYTES {
        return Err(PasteError::TooLong);
    }
    // Alone on its line, a number may have spaces anywhere.
    if let (Ok(number), 1) = (text.parse(), text.trim().lines().count()) {
        return Ok(PastedDeal { number, rules: None, means_forty_thieves: false });
    }
    let is_visible = |sign: &char| sign.is_ascii() || sign.general_category() != GeneralCategory::Format;
    let text: String = text.chars().filter(is_visible).collect();
    let (links, rest) = links::split(&text)?;
    let prose = prose::read(&rest);
    let mentions = prose.mentions.iter();
    let numbers: Vec<DealNumber> = if !links.is_empty() {
        let named = mentions.filter(|mention| mention.label == Label::Deal).filter_map(|mention| mention.number.ok());
        named.chain(links.iter().map(|link| link.number)).collect()
    } else if prose.has_words && mentions.clone().all(|mention| mention.label == Label::None) {
        Vec::new()
    } else {
        mentions.map(|mention| mention.number).collect::<Result<_, _>>()?
    };
    let absent = if prose.has_other_games_number { PasteError::OtherGame } else { PasteError::NoDeal };
    let &number = numbers.first().ok_or(absent)?;
    if let Some(&other) = numbers.iter().find(|&&other| other != number) {
        return Err(PasteError::TwoDeals(number, other));
    }
    let asked: Vec<RuleSet> = links.iter().filter_map(|link| link.rules).collect();
    let rules = if asked.is_empty() {
        one_game(&prose.games)?.filter(|rules| !rules.is_forty_thieves())
    } else {
        one_game(&asked)?.filter(|&first| asked.iter().all(|&other| other == first))
    };
    Ok(PastedDeal {
        number,
        rules,
        means_forty_thieves: rules.is_none() && !(links.is_empty() && prose.games.is_empty()),
    })
}

/// The first of these, if all are one game. Classic and Points are.
fn one_game(named: &[RuleSet]) -> Result<Option<RuleSet>, PasteError> {
    let Some(&first) = named.first() else { return Ok(None) };
    let is_same = |other: RuleSet| other == first || (other.is_forty_thieves() && first.is_forty_thieves());
    match named.iter().find(|&&other| !is_same(other)) {
        Some(&other) => Err(PasteError::TwoGames(first, other)),
        None => Ok(Some(first)),
    }
}
