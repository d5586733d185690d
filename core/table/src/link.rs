//! The app's links, which `docs/playing.md` lists.

use forty_thieves_rules::pasted::{self, PasteError};
use forty_thieves_rules::{Card, Deal, DealNumberError, NotationError, RuleSet};
use jiff::civil::Date;

use crate::calendar::Day;

const SCHEME: &str = "fortythieves://";
pub const TO_CALENDAR: &str = "fortythieves://daily";

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Link {
    Deal(Deal, RuleSet),
    /// That rule set's game in progress.
    Play(Option<RuleSet>),
    Daily(Option<Day>),
    Puzzles,
    Statistics,
    New,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum LinkError {
    Deal(PasteError),
    BadDate,
    /// Of a deal that is given as its cards.
    CardCount(usize),
    NotTwoPacks {
        card: Card,
        count: usize,
    },
    NotACard,
}

pub fn to_deal(deal: &Deal, rules: RuleSet) -> String {
    format!("{SCHEME}deal/{}?rules={rules}", deal.to_string().replace(' ', ","))
}

pub fn to_day(day: Day) -> String {
    format!("{SCHEME}daily/{}", day.date())
}

/// Reads a link, or whatever people paste. A deal that names no game is of the `present` one.
pub fn read(text: &str, present: RuleSet) -> Result<Link, LinkError> {
    if text.trim().is_empty() {
        return Err(LinkError::Deal(DealNumberError::Empty.into()));
    }
    let lowered = text.to_ascii_lowercase();
    let names_a_deal = text.len() > pasted::MAX_BYTES || lowered.contains(&format!("{SCHEME}deal/"));
    // The numbers beside another link, such as a shared result's, are no deals.
    let other = if names_a_deal { None } else { lowered.split(SCHEME).skip(1).find_map(other_link) };
    other.or_else(|| as_cards(&lowered, present)).unwrap_or_else(|| {
        pasted::deal(text)
            .map(|deal| Link::Deal(Deal::numbered(deal.number), deal.rules_for(present)))
            .map_err(LinkError::Deal)
    })
}

/// A deal as its cards, alone or in a link.
fn as_cards(text: &str, present: RuleSet) -> Option<Result<Link, LinkError>> {
    let (text, unnamed) = match text.split_once(&format!("{SCHEME}deal/")) {
        Some((_, rest)) => (rest, forty_thieves(present)),
        None => (text, present),
    };
    if text.len() > pasted::MAX_BYTES {
        return None;
    }
    let (cards, query) = text.split_once('?').unwrap_or((text, ""));
    let cards = cards.replace("%20", " ").replace("%2c", " ").replace([',', '+', '"', '[', ']'], " ");
    pasted::is_cards(&cards).then(|| match cards.parse() {
        Ok(deal) => rules_in(query.split_whitespace().next().unwrap_or_default())
            .map(|rules| Link::Deal(deal, rules.unwrap_or(unnamed))),
        Err(NotationError::WrongCardCount(count)) => Err(LinkError::CardCount(count)),
        Err(NotationError::NotTwoPacks { card, count }) => Err(LinkError::NotTwoPacks { card, count }),
        Err(_) => Err(LinkError::NotACard),
    })
}

/// The rules for a deal of Forty Thieves: the present ones if they are its own.
pub fn forty_thieves(present: RuleSet) -> RuleSet {
    if present.is_forty_thieves() { present } else { RuleSet::Classic }
}

fn rules_in(query: &str) -> Result<Option<RuleSet>, LinkError> {
    let rules = query.split('&').find_map(|pair| pair.strip_prefix("rules=")).map(str::parse).transpose();
    rules.map_err(|_| LinkError::Deal(PasteError::UnknownRules))
}

/// `text` follows the scheme, and may run on past the link.
fn other_link(text: &str) -> Option<Result<Link, LinkError>> {
    let url = text.split(|sign: char| !sign.is_ascii_alphanumeric() && !"/?&=-_".contains(sign)).next()?;
    let (path, query) = url.split_once('?').unwrap_or((url, ""));
    let (page, rest) = path.split_once('/').unwrap_or((path, ""));
    Some(match (page, rest.trim_end_matches('/')) {
        ("play", "") => rules_in(query).map(Link::Play),
        ("daily", "") => Ok(Link::Daily(None)),
        ("daily", date) => {
            date.parse::<Date>().map(|date| Link::Daily(Some(Day::of(date)))).map_err(|_| LinkError::BadDate)
        }
        ("puzzles", "") => Ok(Link::Puzzles),
        ("statistics", "") => Ok(Link::Statistics),
        ("new", "") => Ok(Link::New),
        _ => return None,
    })
}
