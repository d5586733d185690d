//! The words for news and for what went wrong.

use forty_thieves_rules::pasted::PasteError;
use forty_thieves_rules::{DealNumberError, RuleSet};

use super::account_messages;
use super::words::{Words, code, paragraphs, sentences};
use crate::library::{DamagedPart, ImportError, Imported, News};
use crate::link::LinkError;
use crate::navigation::Message;

/// Of the damaged parts of an import.
const MOST_NAMED: usize = 5;

/// A title and a text. News that is only ever told in passing has no title.
pub fn message(words: &Words, message: &Message) -> (String, String) {
    match message {
        Message::BadLink(error) => (say!(words, "bad-deal"), bad_link(words, *error)),
        Message::Exported { error: None } => (say!(words, "exported"), say!(words, "exported-text")),
        Message::Exported { error: Some(cause) } if cause.is_empty() => {
            (say!(words, "export-failed"), say!(words, "export-interrupted"))
        }
        Message::Exported { error: Some(cause) } => (say!(words, "export-failed"), cause.clone()),
        Message::Library(news) => of_library(words, news),
        Message::Rankings(news) => account_messages::news(words, news),
    }
}

fn of_library(words: &Words, news: &News) -> (String, String) {
    match news {
        News::BadRecord => (say!(words, "bad-deal"), say!(words, "bad-record")),
        News::Imported(Ok(outcome)) => (say!(words, "imported"), imported(words, outcome)),
        News::Imported(Err(error)) => (say!(words, "import-failed"), bad_import(words, error)),
        News::CannotReset { file } => {
            (say!(words, "reset-refused"), say!(words, "reset-refused-text", file = file.clone()))
        }
        News::SaveFailed(cause) => (String::new(), say!(words, "save-failed", cause = cause.clone())),
        News::ReminderIsBlocked => (say!(words, "reminder"), say!(words, "reminder-blocked")),
        News::WasteIsNowSpread => (String::new(), say!(words, "waste-is-spread")),
    }
}

fn imported(words: &Words, Imported { finished, unfinished, damaged, copy }: &Imported) -> String {
    let counts = [(*finished, "imported-finished"), (*unfinished, "imported-unfinished")];
    let counts = counts.into_iter().filter(|&(count, _)| count > 0).map(|(count, key)| say!(words, key, count = count));
    let added =
        Some(sentences(counts)).filter(|text| !text.is_empty()).unwrap_or_else(|| say!(words, "imported-nothing"));
    let name = |part: &DamagedPart| match part {
        DamagedPart::Game { deal, day } => [words.deal(deal), words.date(*day)].join(&say!(words, "detail-gap")),
        DamagedPart::Other => say!(words, "imported-other-part"),
    };
    let left_out = copy.clone().map(|copy| {
        let names = damaged.iter().take(MOST_NAMED).map(name).chain((damaged.len() > MOST_NAMED).then(|| "…".into()));
        let heading = say!(words, "imported-damaged", count = damaged.len(), copy = copy);
        [heading].into_iter().chain(names).collect::<Vec<_>>().join("\n")
    });
    paragraphs([added].into_iter().chain(left_out))
}

pub fn bad_link(words: &Words, error: LinkError) -> String {
    let error = match error {
        LinkError::Deal(error) => error,
        LinkError::BadDate => return say!(words, "link-date"),
        LinkError::CardCount(count) => return say!(words, "paste-card-count", count = count),
        LinkError::NotTwoPacks { card, count } => {
            return say!(words, "paste-not-two-packs", card = code(card), count = count);
        }
        LinkError::NotACard => return say!(words, "paste-not-a-card"),
    };
    match error {
        PasteError::BadNumber(error) => bad_number(words, error),
        PasteError::TwoDeals(one, other) => {
            say!(words, "paste-two-deals", one = one.to_string(), other = other.to_string())
        }
        PasteError::TwoGames(one, other) => {
            let name =
                |rules: RuleSet| if rules.is_forty_thieves() { say!(words, "app-name") } else { words.rules(rules) };
            say!(words, "paste-two-games", one = name(one), other = name(other))
        }
        PasteError::OtherShuffle(number) => say!(words, "paste-other-shuffle", number = number.to_string()),
        PasteError::OtherGame => say!(words, "paste-other-game"),
        PasteError::UnknownRules => say!(words, "link-rules"),
        PasteError::TooLong => say!(words, "paste-too-long"),
        _ => say!(words, "link-unknown"),
    }
}

fn bad_number(words: &Words, error: DealNumberError) -> String {
    match error {
        DealNumberError::Empty => say!(words, "number-empty"),
        DealNumberError::NotADigit(sign) => say!(words, "number-not-a-digit", sign = sign.to_string()),
        DealNumberError::MisplacedSeparator(sign) => say!(words, "number-separator", sign = sign.to_string()),
        DealNumberError::Zero => say!(words, "number-zero"),
        DealNumberError::TooLong => say!(words, "number-too-long"),
        _ => say!(words, "number-other"),
    }
}

fn bad_import(words: &Words, error: &ImportError) -> String {
    match error {
        ImportError::Unreadable(cause) => cause.clone(),
        ImportError::TooLarge => say!(words, "import-too-large"),
        ImportError::NotAnExport => say!(words, "import-not-an-export"),
        ImportError::Damaged => say!(words, "import-damaged"),
        ImportError::Newer => say!(words, "import-newer"),
    }
}
