//! The player's language and locale: messages, and the names of the game's things.

use std::fmt;

use fluent_bundle::{FluentArgs, FluentValue};
use forty_thieves_rules::{Card, Figures, RuleSet};
use forty_thieves_solver::catalogue::Grade;
use jiff::civil::Weekday;

use super::bundle::{Bundle, NUMBER_MARK};
use super::formats::Formats;
use crate::calendar::Day;
use crate::language::Language;
use crate::pile::Pile;
use crate::seam::{LanguageSetting, Localisation};

/// The message with this key, filled in: `say!(words, "moves", count = 3)`.
macro_rules! say {
    ($words:expr, $key:expr $(, $name:ident = $value:expr)* $(,)?) => {
        $words.message($key, [$((stringify!($name), $value.into())),*])
    };
}

pub struct Words {
    pub language: &'static Language,
    pub language_setting: LanguageSetting,
    pub formats: Formats,
}

impl Default for Words {
    fn default() -> Self {
        Self::new(&Localisation::default())
    }
}

impl fmt::Debug for Words {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.write_str(self.language.tag)
    }
}

impl Words {
    pub fn new(localisation: &Localisation) -> Self {
        let (language, mut locale) = Language::choose(&localisation.locales);
        locale.id.region = localisation.region.as_ref().and_then(|region| region.parse().ok()).or(locale.id.region);
        let first_weekday = i8::try_from(localisation.first_weekday).ok();
        let first_weekday = first_weekday.and_then(|day| Weekday::from_sunday_one_offset(day).ok());
        let formats = Formats::new(locale, first_weekday.unwrap_or(Weekday::Monday), localisation.uses_24_hours);
        Self { language, language_setting: localisation.language_setting, formats }
    }

    pub fn message<const COUNT: usize>(&self, key: &str, arguments: [(&str, FluentValue); COUNT]) -> String {
        let marked = Bundle::of(self.language).fill(key, &arguments.into_iter().collect::<FluentArgs>());
        if !marked.contains(NUMBER_MARK) {
            return marked;
        }
        let mut text = String::with_capacity(marked.len());
        for (index, part) in marked.split(NUMBER_MARK).enumerate() {
            if index % 2 == 0 { text.push_str(part) } else { text.push_str(&self.number(part)) }
        }
        text
    }

    /// What is not a plain number has been written for the locale already.
    pub fn number(&self, number: impl fmt::Display) -> String {
        let text = number.to_string();
        text.parse().map_or(text, |number| self.formats.number(&number))
    }

    pub fn list(&self, parts: impl IntoIterator<Item = String>) -> String {
        parts.into_iter().collect::<Vec<_>>().join(&say!(self, "list-gap"))
    }

    pub fn rules(&self, rules: RuleSet) -> String {
        say!(self, "game-name", rules = rules.name())
    }

    /// With its game's name, unless that is Forty Thieves.
    pub fn deal_of(&self, rules: RuleSet, deal: &str) -> String {
        let game = (!rules.is_forty_thieves()).then(|| self.rules(rules));
        game.into_iter().chain([self.deal(deal)]).collect::<Vec<_>>().join(&say!(self, "detail-gap"))
    }

    pub fn grade(&self, grade: Grade) -> String {
        match grade {
            Grade::Easy => say!(self, "kind-easy"),
            Grade::Medium => say!(self, "kind-medium"),
            Grade::Hard => say!(self, "kind-hard"),
        }
    }

    /// `deal` is in the notation: a number, or 104 cards.
    pub fn deal(&self, deal: &str) -> String {
        if deal.contains(' ') {
            say!(self, "deal-custom")
        } else {
            say!(self, "deal-numbered", number = deal.to_owned())
        }
    }

    /// The figure that a game is ranked by.
    pub fn result(&self, figures: Figures) -> String {
        match figures.score {
            Some(score) => say!(self, "count-points", count = score),
            None => say!(self, "count-moves", count = figures.moves),
        }
    }

    pub fn date(&self, day: Day) -> String {
        self.formats.date(day.date())
    }

    pub fn clock(&self, milliseconds: u64) -> String {
        self.formats.clock(milliseconds / 1000)
    }
}

/// As a message takes cards: it names them itself, with `CARD`, in the case that its sentence needs.
pub fn codes<'a>(cards: impl IntoIterator<Item = &'a Card>) -> String {
    cards.into_iter().map(Card::to_string).collect::<Vec<_>>().join(" ")
}

pub fn code(card: Card) -> String {
    card.to_string()
}

/// As a message takes a pile: its kind, which chooses the sentence, and a column's number.
pub fn place(pile: Pile) -> (&'static str, usize) {
    match pile {
        Pile::Stock | Pile::Waste => ("waste", 0),
        Pile::Foundation(_) => ("foundation", 0),
        Pile::Column(column) => ("column", column.index() + 1),
    }
}

/// Chinese and Japanese stops bring their own space.
pub fn sentences(parts: impl IntoIterator<Item = String>) -> String {
    let join = |text: String, next: String| {
        let gap = if text.ends_with(['。', '！', '？']) { "" } else { " " };
        text + gap + &next
    };
    parts.into_iter().reduce(join).unwrap_or_default()
}

pub fn paragraphs(parts: impl IntoIterator<Item = String>) -> String {
    parts.into_iter().collect::<Vec<_>>().join("\n\n")
}

/// About how wide a text is, in its own size. A letter is half a Chinese or Japanese sign.
pub fn ems(text: &str) -> f32 {
    text.chars().map(|sign| if sign >= '\u{2E80}' { 1.0 } else { 0.5 }).sum()
}
