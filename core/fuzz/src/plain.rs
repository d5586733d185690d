//! The parsers that can be called directly.

use forty_thieves_rules::{Deal, DealNumber, Game, RuleSet, pasted, write_actions};
use serde_json::{Value, json};

use crate::deal_list::DealList;
use crate::name::{Name, NameKey};
use crate::puzzle_book::PuzzleBook;
use crate::verified_game::VerifiedGame;
use crate::{bytes_of, forwarded};

fn won_game() -> (&'static str, &'static str) {
    let games = include_str!("../../fixtures/winning-games.txt");
    games.lines().last().and_then(|line| line.split_once(' ')).expect("the fixture has a game")
}

/// A won game of each relative: its rules, its deal and its actions.
fn won_relatives() -> impl Iterator<Item = (&'static str, &'static str, &'static str)> {
    include_str!("../../fixtures/winning-relatives.txt").lines().skip(1).filter_map(|line| {
        let (rules, game) = line.split_once(' ')?;
        game.split_once(' ').map(|(deal, actions)| (rules, deal, actions))
    })
}

/// A deal on the first line, and then actions. Whatever is read must be written so that it reads the same.
pub fn notation(bytes: &[u8]) -> bool {
    let text = String::from_utf8_lossy(bytes);
    let (deal, actions) = text.split_once('\n').unwrap_or((&text, ""));
    let Ok(deal) = deal.parse::<Deal>() else { return false };
    assert_eq!(deal.to_string().parse().as_ref(), Ok(&deal));
    let replays = RuleSet::ALL.map(|rules| {
        let (mut game, mut again) = (Game::new(rules, deal.clone()), Game::new(rules, deal.clone()));
        let outcome = game.replay(actions);
        assert!(again.replay(&write_actions(game.actions())).is_ok() && again == game);
        outcome.is_ok()
    });
    replays.contains(&true)
}

pub fn notation_samples() -> Vec<Vec<u8>> {
    let (deal, actions) = won_game();
    let cards: Vec<String> = deal.parse::<Deal>().iter().flat_map(Deal::cards).map(ToString::to_string).collect();
    let mut samples =
        bytes_of([&format!("{deal}\n{actions}"), &format!("{}\nd,U", cards.join(" ")), "#٠٨\n1f0 6F d u"]);
    samples.extend(won_relatives().map(|(_, deal, actions)| format!("{deal}\n{actions}").into_bytes()));
    samples
}

/// Whatever is read must read the same in brackets, unless only spaces held its digits together.
pub fn pasted(bytes: &[u8]) -> bool {
    let text = String::from_utf8_lossy(bytes);
    let Ok(deal) = pasted::deal(&text) else { return false };
    if text.len() + 3 <= pasted::MAX_BYTES && text.parse::<DealNumber>().is_err() {
        assert_eq!(pasted::deal(&format!("({text}).")), Ok(deal));
    }
    true
}

pub fn pasted_samples() -> Vec<Vec<u8>> {
    let shared = "Try deal 14 of Forty Thieves, under Points rules: <fortythieves://deal/%314?rules=points>.";
    bytes_of([
        shared,
        "Deal #٣١ ٩٩٩ in 214 moves",
        "# ms14",
        "12345-67890L",
        "40 & 8 1234",
        "Hi Josephine, try deal 14 (Limited)",
        "PySolFC - Napoleon’s Square #14",
    ])
}

/// A list of deals, or of puzzles.
pub fn catalogue(bytes: &[u8]) -> bool {
    DealList::read(bytes).is_some_and(|list| list.deals().all(|deal| list.line(deal).is_some()))
        || PuzzleBook::read(bytes).is_some_and(|book| (0..book.len()).all(|index| book.get(index).is_some()))
}

/// The first deal of a real file: its header, its record and its line. Then two puzzles.
pub fn catalogue_samples() -> Vec<Vec<u8>> {
    let file = include_bytes!("../../solver/data/easy.bin");
    let lines = 3 + 8 * usize::from(u16::from_le_bytes([file[1], file[2]]));
    vec![
        [&[file[0], 1, 0], &file[3..11], &file[lines..lines + 400]].concat(),
        include_bytes!("../../solver/tests/frozen/puzzles-1.bin").into(),
    ]
}

/// What the server makes of each part of a request, once serde and hyper have found it.
pub fn request(bytes: &[u8]) -> bool {
    let proxy = [127, 0, 0, 1].into();
    forwarded::origin(proxy, [bytes].into_iter(), &[proxy]);
    let Ok(body) = serde_json::from_slice::<Value>(bytes) else { return false };
    let text = |field: &str| body[field].as_str().unwrap_or_default();
    if let Ok(name) = Name::new(text("name")) {
        assert_eq!(NameKey::of(name.key().as_str()), name.key());
        return true;
    }
    let game = text("rules").parse().ok().zip(text("deal").parse().ok());
    game.is_some_and(|(rules, deal)| VerifiedGame::replay(rules, deal, text("actions")).is_ok())
}

pub fn request_samples() -> Vec<Vec<u8>> {
    let (deal, actions) = won_game();
    let game = json!({ "rules": "points", "deal": deal, "actions": actions }).to_string();
    let mut samples = bytes_of([&game, r#"{"name": "Ｍorgiana ß é 🗝️", "password": "192.0.2.1, [2001:db8::1]:80"}"#]);
    let body = |(rules, deal, actions)| json!({ "rules": rules, "deal": deal, "actions": actions });
    samples.extend(won_relatives().map(|game| body(game).to_string().into_bytes()));
    samples
}
