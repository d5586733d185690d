//! One language's messages, ready to be filled in.

use std::sync::{Arc, OnceLock};

use fluent_bundle::concurrent::FluentBundle;
use fluent_bundle::{FluentArgs, FluentResource, FluentValue};
use forty_thieves_rules::Card;
use icu_locale_core::Locale;
use icu_plurals::{PluralCategory, PluralRules};

use crate::language::{LANGUAGES, Language};

/// It stands on both sides of each number, which is then written for the locale. A bundle is shared between locales.
pub const NUMBER_MARK: char = '\u{1}';
/// After a card's code it begins words that are to follow the card's name.
pub const ASIDE_MARK: char = '\u{2}';

pub struct Bundle(FluentBundle<Arc<FluentResource>>);

impl Bundle {
    /// Only the languages that are used are ever parsed.
    pub fn of(language: &Language) -> &'static Self {
        static BUNDLES: [OnceLock<Bundle>; LANGUAGES.len()] = [const { OnceLock::new() }; LANGUAGES.len()];
        let index = LANGUAGES.iter().position(|known| known.tag == language.tag).unwrap_or(0);
        BUNDLES[index].get_or_init(|| Self::new(language))
    }

    /// Tests fail on a missing message or argument; a player would see the key.
    pub fn fill(&self, key: &str, arguments: &FluentArgs) -> String {
        let mut errors = Vec::new();
        let pattern = self.0.get_message(key).and_then(|message| message.value());
        let text = pattern.map(|pattern| self.0.format_pattern(pattern, Some(arguments), &mut errors).into_owned());
        debug_assert!(text.is_some() && errors.is_empty(), "{key}: {errors:?}");
        text.unwrap_or_else(|| key.to_owned())
    }

    fn new(language: &Language) -> Self {
        let source = Arc::new(FluentResource::try_new(language.source.to_owned()).expect("the words are valid Fluent"));
        // A function cannot reach its own bundle, so cards are named by a second one.
        let (mut bundle, names) = (Self::plain(language, &source), Self::plain(language, &source));
        bundle.0.set_use_isolating(language.is_right_to_left());
        let name = move |cards: &[FluentValue], options: &FluentArgs| {
            let form = options.get("form").cloned().unwrap_or_else(|| "plain".into());
            let each: Vec<String> = cards_in(cards).map(|card| names.name_of(card, form.clone())).collect();
            each.join(&names.fill("list-gap", &FluentArgs::new())) + parts_of(cards).1
        };
        let locale: Locale = language.tag.parse().expect("the tag is a language's");
        let rules = PluralRules::try_new_cardinal(locale.into()).expect("every language has plural rules");
        let functions = [
            bundle.0.add_function("PLURAL", move |count, _| plural_form(&rules, count).into()),
            bundle.0.add_function("CARD", move |cards, options| name(cards, options).into()),
            bundle.0.add_function("RANK", |cards, _| cards_in(cards).next().map(|card| card.rank.value()).into()),
        ];
        assert!(functions.iter().all(Result::is_ok), "no message is named as a function is");
        bundle
    }

    fn plain(language: &Language, source: &Arc<FluentResource>) -> Self {
        let mut bundle = FluentBundle::new_concurrent(vec![language.tag.parse().expect("the tag is a language's")]);
        bundle.set_use_isolating(false);
        bundle.set_formatter(Some(|value, _| match value {
            FluentValue::Number(number) => Some(format!("{NUMBER_MARK}{}{NUMBER_MARK}", number.as_string())),
            _ => None,
        }));
        bundle.add_resource(Arc::clone(source)).expect("the words have no key twice");
        Self(bundle)
    }

    fn name_of(&self, card: Card, form: FluentValue) -> String {
        let arguments = [("rank", card.rank.value().into()), ("suit", (card.suit as u8).into()), ("form", form)];
        self.fill("card", &arguments.into_iter().collect())
    }
}

/// Fluent's own rules overlook that Arabic goes by a number's last two digits.
fn plural_form(rules: &PluralRules, count: &[FluentValue]) -> &'static str {
    let Some(FluentValue::Number(count)) = count.first() else { return "other" };
    match rules.category_for(count.value as u64) {
        PluralCategory::Zero => "zero",
        PluralCategory::One => "one",
        PluralCategory::Two => "two",
        PluralCategory::Few => "few",
        PluralCategory::Many => "many",
        PluralCategory::Other => "other",
    }
}

/// A function's first argument is cards in the notation, with spaces between them, and any words that are to follow them.
fn parts_of<'a>(arguments: &'a [FluentValue]) -> (&'a str, &'a str) {
    let text = if let Some(FluentValue::String(text)) = arguments.first() { text } else { "" };
    text.split_once(ASIDE_MARK).unwrap_or((text, ""))
}

fn cards_in<'a>(arguments: &'a [FluentValue]) -> impl Iterator<Item = Card> + 'a {
    parts_of(arguments).0.split_whitespace().filter_map(|code| code.parse().ok())
}
