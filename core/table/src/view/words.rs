//! A language: the messages of `words/en.ftl`, and the names of the game's things.

use std::sync::LazyLock;

use fluent_bundle::concurrent::FluentBundle;
use fluent_bundle::{FluentArgs, FluentResource, FluentValue};
use forty_thieves_rules::{Card, Figures, RuleSet};
use forty_thieves_solver::catalogue::Grade;

use crate::calendar::Day;
use crate::pile::Pile;

pub static ENGLISH: LazyLock<Words> = LazyLock::new(|| {
    let source = FluentResource::try_new(include_str!("../../words/en.ftl").to_owned()).expect("en.ftl is valid");
    let mut bundle = FluentBundle::new_concurrent(vec!["en".parse().expect("en is a language")]);
    bundle.set_use_isolating(false);
    bundle.add_resource(source).expect("en.ftl has no key twice");
    Words(bundle)
});

/// The message with this key, filled in: `say!(words, "moves", count = 3)`.
macro_rules! say {
    ($words:expr, $key:expr $(, $name:ident = $value:expr)* $(,)?) => {
        $words.message($key, [$((stringify!($name), $value.into())),*])
    };
}

pub struct Words(FluentBundle<FluentResource>);

impl Words {
    /// Tests fail on a missing message or argument; a player would see the key.
    pub fn message<const COUNT: usize>(&self, key: &str, arguments: [(&str, FluentValue); COUNT]) -> String {
        self.fill(key, &arguments.into_iter().collect())
    }

    fn fill(&self, key: &str, arguments: &FluentArgs) -> String {
        let mut errors = Vec::new();
        let pattern = self.0.get_message(key).and_then(|message| message.value());
        let text = pattern.map(|pattern| self.0.format_pattern(pattern, Some(arguments), &mut errors).into_owned());
        debug_assert!(text.is_some() && errors.is_empty(), "{key}: {errors:?}");
        text.unwrap_or_else(|| key.to_owned())
    }

    pub fn card(&self, card: Card) -> String {
        say!(self, "card", rank = card.rank.value(), suit = card.suit as u8)
    }

    pub fn cards<'a>(&self, cards: impl IntoIterator<Item = &'a Card>) -> String {
        self.list(cards.into_iter().map(|&card| self.card(card)))
    }

    pub fn list(&self, parts: impl IntoIterator<Item = String>) -> String {
        parts.into_iter().collect::<Vec<_>>().join(&say!(self, "list-gap"))
    }

    pub fn pile(&self, pile: Pile) -> String {
        match pile {
            Pile::Stock => say!(self, "to-stock"),
            Pile::Waste => say!(self, "to-waste"),
            Pile::Foundation(_) => say!(self, "to-foundation"),
            Pile::Column(column) => say!(self, "to-column", number = column.index() + 1),
        }
    }

    pub fn rules(&self, rules: RuleSet) -> String {
        match rules {
            RuleSet::Classic => say!(self, "classic"),
            RuleSet::Points => say!(self, "points"),
        }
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
        let date = day.date();
        say!(self, "date", day = date.day(), month = say!(self, "month", month = date.month()), year = date.year())
    }
}

pub fn clock(milliseconds: u64) -> String {
    let seconds = milliseconds / 1000;
    match (seconds / 3600, seconds / 60 % 60, seconds % 60) {
        (0, minutes, seconds) => format!("{minutes}:{seconds:02}"),
        (hours, minutes, seconds) => format!("{hours}:{minutes:02}:{seconds:02}"),
    }
}

pub fn sentences(parts: impl IntoIterator<Item = String>) -> String {
    parts.into_iter().collect::<Vec<_>>().join(" ")
}

pub fn paragraphs(parts: impl IntoIterator<Item = String>) -> String {
    parts.into_iter().collect::<Vec<_>>().join("\n\n")
}
