//! Each hint's English is read as a player would read it, and held against the table.

use std::collections::BTreeSet;

use forty_thieves_rules::{Card, Position, RuleSet, Source};

use crate::harness::Phone;
use crate::solver::ask;

const RANKS: [&str; 13] = ["Ace", "2", "3", "4", "5", "6", "7", "8", "9", "10", "Jack", "Queen", "King"];
const SUITS: [&str; 4] = ["clubs", "spades", "hearts", "diamonds"];

/// Each card's name becomes `@`. The landmarks are taken out, each with the card that it follows.
struct Reading {
    form: String,
    cards: Vec<Card>,
    landmarks: Vec<(Card, Reading)>,
}

fn read(text: &str) -> Reading {
    let name = |card: Card| format!("the {} of {}", RANKS[card.rank.value() as usize - 1], SUITS[card.suit as usize]);
    let (mut reading, mut rest) = (Reading { form: String::new(), cards: Vec::new(), landmarks: Vec::new() }, text);
    while let Some(letter) = rest.chars().next() {
        if let Some((card, after)) = Card::pack().find_map(|card| Some((card, rest.strip_prefix(&name(card))?))) {
            reading.form.push('@');
            reading.cards.push(card);
            rest = after;
        } else if let Some((landmark, after)) = rest.strip_prefix(" (").and_then(|rest| rest.split_once(')')) {
            reading.landmarks.push((*reading.cards.last().unwrap(), read(landmark)));
            rest = after;
        } else {
            reading.form.extend(letter.to_lowercase());
            rest = &rest[letter.len_utf8()..];
        }
    }
    reading
}

fn position(phone: &Phone) -> Position {
    let stored = phone.on_table();
    let text = |field: &str| stored[field].as_str().unwrap();
    let mut game = forty_thieves_rules::Game::new(text("rules").parse().unwrap(), text("deal").parse().unwrap());
    game.replay(text("actions")).unwrap();
    game.position().clone()
}

fn columns(position: &Position) -> impl Iterator<Item = &[Card]> {
    position.columns().map(|column| position.column(column))
}

fn in_play(position: &Position) -> impl Iterator<Item = &[Card]> {
    columns(position).chain([position.waste()])
}

fn top_run(pile: &[Card]) -> &[Card] {
    pile.chunk_by(|under, over| over.builds_on(*under)).next_back().unwrap_or_default()
}

fn count(position: &Position, is: impl Fn(&[Card]) -> bool) -> usize {
    columns(position).filter(|column| is(column)).count()
}

/// It must be true of one twin, and of one alone.
fn tells_twins_apart(card: Card, landmark: &Reading, table: &Position) -> bool {
    let pairs = |pair: [Card; 2]| in_play(table).flat_map(|pile| pile.windows(2)).filter(|it| *it == pair).count();
    1 == match (landmark.form.as_str(), &landmark.cards[..]) {
        ("in the waste", []) => table.waste().iter().filter(|&&other| other == card).count(),
        ("alone in its column", []) => count(table, |column| column == [card]),
        ("the one on @", &[under]) => pairs([under, card]),
        ("the one under @", &[over]) => pairs([card, over]),
        ("in the column with @", [other]) => count(table, |column| column.contains(&card) && column.contains(other)),
        (form, _) => panic!("an unknown landmark: {form}"),
    }
}

fn is_done(step: &Reading, before: &Position, after: &Position) -> bool {
    let gained = after.cards_home().abs_diff(before.cards_home());
    let left =
        |position: &Position, is: &dyn Fn(Card) -> bool| in_play(position).flatten().filter(|&&card| is(card)).count();
    let changed = || columns(before).zip(columns(after)).find(|(old, new)| new.len() > old.len());
    match (step.form.split(' ').collect::<Vec<_>>().as_slice(), &step.cards[..]) {
        (["send", "@", "home"], &[card]) => {
            gained == 1 && left(after, &|it| it == card) < left(before, &|it| it == card)
        }
        (["send", number, kind, "home"], []) => {
            let is_kind = |card: Card| ["cards", SUITS[card.suit as usize]].contains(kind);
            let spelt = ["two", "three", "four", "five", "six", "seven", "eight", "nine", "ten"].get(gained - 2);
            (number.parse() == Ok(gained) || spelt == Some(number))
                && left(before, &is_kind) - left(after, &is_kind) == gained
        }
        ([verb @ ("put" | "move" | "bring" | "park"), words @ ..], [card, onto @ ..]) => {
            changed().is_some_and(|(old, new)| {
                let is_whole = words.contains(&"run") == (new.len() > old.len() + 1);
                old.last() == onto.first()
                    && new[old.len()] == *card
                    && is_whole
                    && gained == usize::from(*verb == "bring")
            })
        }
        (["draw", number, _], []) => before.stock().len() - after.stock().len() == number.parse().unwrap_or(1),
        (["turn", "the", "waste", "over"], []) => after.waste().is_empty() && before.stock().is_empty(),
        _ => panic!("an unknown step: {}", step.form),
    }
}

/// `before` is the table on which the plan began.
fn is_reached(goal: &Reading, before: &Position, after: &Position) -> bool {
    let is_free = |card| in_play(after).any(|pile| pile.last() == Some(&card));
    let empty = |position| count(position, <[Card]>::is_empty);
    match (goal.form.split(' ').collect::<Vec<_>>().as_slice(), &goal.cards[..]) {
        (["the", "game", "is", "won"], []) => after.is_won(),
        ([_, "column", "is", "empty", ..], []) => empty(after) > empty(before),
        (["@", "is", "free"], &[card]) => is_free(card),
        (["@", "can", "go", "home"], &[card]) => is_free(card) && after.foundation_for(card).is_some(),
        (["only", number, _, _, "@", "from", "going", "home"], [card]) => {
            let is_under = |pile: &[Card]| pile.iter().nth_back(number.parse().unwrap()) == Some(card);
            in_play(after).any(is_under) && after.foundation_for(*card).is_some()
        }
        (["only", number, _, "still", _, "@"], [card]) => {
            in_play(after).any(|pile| pile.iter().nth_back(number.parse().unwrap()) == Some(card))
        }
        (["you", "have", "a", "run", "of", number, suit], []) => columns(after)
            .map(top_run)
            .any(|run| number.parse() == Ok(run.len()) && SUITS[run[0].suit as usize] == *suit),
        (["before", "a", "draw", "buries", "it"], []) => {
            after.waste().len() < before.waste().len() && !after.stock().is_empty()
        }
        (["@", "turns", "up"], &[card]) => after.top(Source::Waste) == Some(card),
        _ => panic!("an unknown goal: {}", goal.form),
    }
}

#[test]
fn every_step_goal_and_landmark_of_a_hint_is_true_of_the_table() {
    let mut forms = BTreeSet::new();
    for rules in RuleSet::ALL {
        let mut phone = Phone::dealt("8", rules.name());
        let mut began = None;
        while phone.offers("Hint") && phone.moves() < 200 && phone.screen.panel.is_none() {
            if !phone.offers("Hint: play it") {
                ask(&mut phone, &["Hint"]);
            }
            let (text, before) = (phone.notice().to_owned(), position(&phone));
            let sentence = text.split('.').next().unwrap();
            if phone.screen.panel.is_some() || sentence == "Buy a refresh" {
                break;
            }
            for (card, landmark) in read(&text).landmarks {
                assert!(tells_twins_apart(card, &landmark, &before), "{rules}: {text}");
                forms.insert(landmark.form);
            }
            if let Some((_, why)) = text.split_once(". The ").filter(|_| text.contains("to build on")) {
                let [card, child] = read(&format!("the {why}")).cards[..] else { panic!("{text}") };
                let is_top = count(&before, |column| column.last() == Some(&card)) > 0;
                let is_out = in_play(&before).flatten().chain(before.stock()).any(|&other| other == child);
                assert!(is_top && before.foundation_for(card).is_some() && child.builds_on(card) && is_out, "{text}");
                assert!(before.foundation_for(child).is_none() && before.waste().last() != Some(&child), "{text}");
                forms.insert("can wait".into());
            }
            phone.press("Hint: play it");
            let (clauses, after) = (sentence.split(", ").collect::<Vec<_>>(), position(&phone));
            assert!(is_done(&read(clauses[0]), &before, &after), "{rules}: {text}");
            let start = began.take().unwrap_or(before);
            if phone.offers("Hint: play it") {
                began = Some(start);
            } else if let [_, goal] = clauses[..] {
                let goal = read(goal.trim_start_matches("and "));
                assert!(is_reached(&goal, &start, &after), "{rules}: {text}");
                forms.insert(goal.form);
            } else {
                assert_eq!(clauses.len(), 1, "{rules}: a step was not played: {text}");
            }
        }
    }
    assert!(forms.len() > 12 && forms.contains("can wait"), "{forms:?}");
}

#[test]
fn a_two_is_never_kept_for_an_ace_but_for_its_twin() {
    let (mut phone, mut kept) = (Phone::dealt("4127", "classic"), 0);
    while phone.moves() < 64 && phone.screen.panel.is_none() {
        if !phone.offers("Hint: play it") {
            ask(&mut phone, &["Hint"]);
        }
        let (text, table) = (phone.notice().to_owned(), position(&phone));
        assert!(!text.contains("wait: the Ace") && !text.contains("room for the Ace"), "{text}");
        if let Some((_, why)) = text.split_once(". The ").filter(|_| text.contains("its twin may need")) {
            let card = read(&format!("the {why}")).cards[0];
            let out = in_play(&table).flatten().chain(table.stock()).filter(|&&other| other == card).count();
            assert!(table.foundation_for(card).is_some() && out == 2, "{text}");
            kept += 1;
        }
        phone.press("Hint: play it");
    }
    assert!(kept > 0);
}
