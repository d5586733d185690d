//! Pages to read.

use forty_thieves_rules::{Card, RuleSet};

use super::rankings::policy;
use super::rows::{action, link, paragraph};
use super::words::{Words, codes, sentences};
use super::{new_game, teaching};
use crate::board::{Look, games, illustrations};
use crate::command::Command;
use crate::library::{Settings, Switch};
use crate::navigation::{PageId, Topic};
use crate::seam::{Banner, PageRow, Section, Symbol};

/// The key of a passage, whose heading is the same key with `-heading`, and the columns that illustrate it:
/// cards in the notation, with `|` between columns.
type Passage = (&'static str, Option<&'static str>);

fn passages(topic: Topic) -> &'static [Passage] {
    match topic {
        Topic::Playing => &[
            ("playing-aim", Some("AS|2S|3S|QS|KS")),
            ("playing-columns", Some("KC 4D 9H 8H 7H|2S JD 5C 6H|")),
            ("playing-stock", None),
            ("playing-touch", None),
            ("playing-keys", None),
        ],
        Topic::Scoring => &[
            ("scoring-moves", None),
            ("scoring-classic", None),
            ("scoring-points", Some("AH|5C|JD|QS|KH")),
            ("scoring-fees", None),
            ("scoring-records", None),
        ],
        Topic::Strategy => &[
            ("strategy-study", Some("AC 2C KD QS|KH 9S 3D AD")),
            ("strategy-empty", Some("9D 8D 7D||TD")),
            ("strategy-table", None),
            ("strategy-hold", Some("6S|JH 5S|4S")),
            ("strategy-twins", Some("AH 2D 9C|KS QD 9C|TC")),
        ],
        Topic::Questions => &[
            ("question-winnable", None),
            ("question-run", None),
            ("question-random", None),
            ("question-help", None),
            ("question-coach", None),
            ("question-saved", None),
        ],
        Topic::Story => &[("story-origin", Some("JC|JS|JH|JD")), ("story-names", None), ("story-napoleon", None)],
    }
}

fn applies(key: &str, rules: RuleSet) -> bool {
    match key {
        "scoring-points" | "scoring-fees" => rules.is_forty_thieves(),
        "question-run" => !rules.moves_runs(),
        _ => true,
    }
}

pub fn title(words: &Words, topic: Topic) -> String {
    match topic {
        Topic::Playing => say!(words, "topic-playing"),
        Topic::Scoring => say!(words, "topic-scoring"),
        Topic::Strategy => say!(words, "topic-strategy"),
        Topic::Questions => say!(words, "topic-questions"),
        Topic::Story => say!(words, "topic-story"),
    }
}

pub fn contents(words: &Words) -> Vec<Section> {
    let topics = [
        (Symbol::Cards, Topic::Playing),
        (Symbol::Trophy, Topic::Scoring),
        (Symbol::Hint, Topic::Strategy),
        (Symbol::Question, Topic::Questions),
        (Symbol::Book, Topic::Story),
    ];
    vec![
        Section::of([
            action(Symbol::Play, say!(words, "lesson"), Command::StartLesson).detailed(say!(words, "lesson-detail"))
        ]),
        Section::of(topics.map(|(icon, topic)| link(icon, title(words, topic), PageId::Topic(topic)))),
    ]
}

/// It tells of the game with these `rules`.
pub fn topic(words: &Words, topic: Topic, rules: RuleSet, settings: &Settings, look: Look) -> Vec<Section> {
    let (style, runs) = (teaching::style(settings), if settings.is_on(Switch::Runs) { "on" } else { "off" });
    let section = |&(key, columns): &Passage| {
        let text = say!(
            words,
            key,
            style = style,
            runs = runs,
            moving = if rules.moves_runs() { "runs" } else { "cards" },
            columns = rules.column_count(),
            rows = rules.rows(),
            stock = rules.stock_size(),
            passes = if rules.is_scored() { 0 } else { rules.passes() },
            fewest = rules.fewest_moves(),
        );
        let rows = columns.map(|columns| illustration(words, columns, look)).into_iter().chain([paragraph(text)]);
        let game = words.rules(if rules.is_scored() { RuleSet::Classic } else { rules });
        Section::of(rows).headed(say!(words, &format!("{key}-heading"), game = game))
    };
    let game = (topic == Topic::Playing && !rules.is_forty_thieves()).then(|| {
        let (title, text) = (words.rules(rules), new_game::summary(words, rules));
        Banner { picture: Some(games::picture(rules, look)), title, text, ..Banner::default() }.into()
    });
    game.into_iter().chain(passages(topic).iter().filter(|(key, _)| applies(key, rules)).map(section)).collect()
}

pub fn illustration(words: &Words, columns: &str, look: Look) -> PageRow {
    let column = |text: &str| text.split_whitespace().filter_map(|card| card.parse().ok()).collect();
    let piles: Vec<Vec<Card>> = columns.split('|').map(column).collect();
    let spoken = piles.iter().map(|pile| say!(words, "illustration-column", count = pile.len(), cards = codes(pile)));
    let spoken = sentences(spoken);
    PageRow::Illustration { picture: illustrations::columns(&piles, piles.len(), look), spoken }
}

/// `policy_url`: where a server has the policy as a web page.
pub fn about(words: &Words, look: Look, policy_url: Option<String>, contact: Option<&str>) -> Vec<Section> {
    let contact = contact.map(|url| {
        let item = action(Symbol::Person, say!(words, "contact"), Command::OpenPage { url: url.to_owned() });
        item.detailed(url.trim_start_matches("mailto:").to_owned())
    });
    vec![
        Section::of([
            illustration(words, "JS|QH|KC", look),
            paragraph(say!(words, "about-text", version = env!("CARGO_PKG_VERSION"))),
            paragraph(say!(words, "about-translations")),
        ]),
        Section::of(
            [paragraph(say!(words, "privacy-text"))].into_iter().chain(policy_url.map(|url| policy(words, url).into())),
        )
        .headed(say!(words, "privacy")),
        Section::of(contact.into_iter().chain([link(Symbol::Info, say!(words, "licences"), PageId::Licences)])),
    ]
}

pub fn licences() -> Vec<Section> {
    let texts = [
        include_str!("../../../../docs/third-party-notices.txt"),
        include_str!("../../../../LICENSE-MIT"),
        include_str!("../../../../LICENSE-APACHE"),
    ];
    let reflowed = |text: &str| paragraph(text.split_whitespace().collect::<Vec<_>>().join(" "));
    texts.map(|text| Section::of(text.split("\n\n").filter(|part| !part.trim().is_empty()).map(reflowed))).into()
}
