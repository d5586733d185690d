//! Games to start from.

use std::path::{Path, PathBuf};

use forty_thieves_rules::{Card, Deal, write_actions};
use forty_thieves_solver::catalogue;
use serde_json::json;

use super::disk::Disk;
use super::{Phone, Style};

pub fn winning_games() -> impl Iterator<Item = (&'static str, &'static str)> {
    let lines = include_str!("../../../../fixtures/winning-games.txt").lines();
    lines.filter(|line| !line.starts_with('#')).map(|line| line.split_once(' ').unwrap())
}

/// Each relative's rules, a deal and its win.
pub fn family_wins() -> impl Iterator<Item = [&'static str; 3]> {
    let lines =
        include_str!("../../../../fixtures/winning-relatives.txt").lines().filter(|line| !line.starts_with('#'));
    lines.map(|line| line.splitn(3, ' ').collect::<Vec<_>>().try_into().unwrap())
}

pub fn faults() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("../fixtures/faults")
}

/// The actions that win deal 8.
pub fn win() -> Vec<&'static str> {
    winning_games().next().unwrap().1.split(' ').collect()
}

/// Those of them that use up the stock.
pub fn to_last_draw() -> String {
    win()[..=win().iter().rposition(|&action| action == "d").unwrap()].join(" ")
}

/// A deal whose columns end, and whose stock begins, with the given cards. The highest spare cards fill the columns.
pub fn crafted(columns: &[&str], stock: &str) -> String {
    let cards = |text: &str| text.split_whitespace().map(|card| card.parse().unwrap()).collect::<Vec<Card>>();
    let mut slots = vec![None; Deal::SIZE];
    for (column, text) in columns.iter().enumerate() {
        for (depth, card) in cards(text).into_iter().rev().enumerate() {
            slots[30 - 10 * depth + column] = Some(card);
        }
    }
    for (index, card) in cards(stock).into_iter().enumerate() {
        slots[40 + index] = Some(card);
    }
    let mut spare: Vec<Card> = Card::pack().chain(Card::pack()).collect();
    spare.sort_by_key(|card| card.rank);
    for card in slots.iter().flatten() {
        spare.remove(spare.iter().position(|other| other == card).unwrap());
    }
    let order = slots.into_iter().map(|slot| slot.or_else(|| spare.pop()).unwrap()).collect();
    Deal::from_cards(order).unwrap().to_string()
}

/// The file of a game in progress.
pub fn saved(rules: &str, deal: &str, actions: &str) -> String {
    let game = json!({
        "version": 1, "id": "saved", "rules": rules, "deal": deal, "origin": "random",
        "played_ms": 0, "helped": false, "ended": false, "actions": actions,
    });
    game.to_string()
}

/// So many wins of deal 8, as the first release wrote them.
pub fn version_1_history(games: usize) -> Vec<u8> {
    let line = include_str!("../../frozen/v1/history.jsonl").lines().next().unwrap();
    let (opening, rest) = line.split_once("5b2684adbb839a66").unwrap();
    (0..games).flat_map(|index| format!("{opening}{index:016x}{rest}\n").into_bytes()).collect()
}

/// A stored text, as if a much later release had written it.
pub fn from_the_future(text: &str) -> String {
    text.replace("\"version\":", "\"version\":9")
}

impl Phone {
    /// With the files of one of the examples in `core/fixtures/faults`.
    pub fn with_fault(name: &str) -> Self {
        let mut phone = Self::with(Disk::from_folder(&faults().join(name)));
        phone.resize(393.0, 852.0);
        phone
    }

    pub fn resumed(rules: &'static str, deal: &str, actions: &str) -> Self {
        let file = &*format!("{rules}.json").leak();
        let settings = r#"{"version":1,"columns":"two_rows"}"#;
        let mut phone =
            Self::with(Disk::holding([(file, saved(rules, deal, actions)), ("settings.json", settings.into())]));
        phone.follow(&format!("play?rules={rules}"));
        phone.pass(3000.0);
        phone
    }

    /// Wins the catalogue's or the day's deal on the table in par, by a screen reader's actions.
    pub fn win_in_par(&mut self) {
        let number = self.state()["deal"].as_str().unwrap().parse().unwrap();
        self.play_by(Style::ScreenReader, &write_actions(&catalogue::line(number).unwrap()));
        assert!(self.is_won());
        self.pass(3000.0);
    }

    pub fn with_longest_column() -> Self {
        Self::resumed("classic", &crafted(&["KS"], "QS JS TS 9S 8S 7S 6S 5S 4S 3S 2S AS"), &"d w0 ".repeat(12))
    }
}
