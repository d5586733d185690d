//! What the coach's notes add up to: how well the player plays from week to week, and their costliest mistake.

use std::collections::BTreeMap;

use forty_thieves_solver::coach::Mistake;

use super::notes::Note;
use super::record::Record;
use super::trend::Direction;
use crate::calendar::Day;

const MOST_WEEKS: usize = 12;
/// A weakness is looked for in so many of the latest games, and must have come up in so many.
const MOST_GAMES: usize = 60;
const FEWEST_GAMES: usize = 4;
/// A change in how often must be so many standard errors, which luck alone gives about one time in twenty.
const STANDARD_ERRORS: f64 = 2.0;

/// The mean figure of play in each of the latest weeks that has one, the earliest first. A week ends with today.
pub fn weekly_play(notes: &[(&Record, &Note)], today: Day) -> Vec<u32> {
    let mut weeks: BTreeMap<i32, (u32, u32)> = BTreeMap::new();
    for (record, play) in notes.iter().filter_map(|(record, note)| Some((record, note.play?))) {
        let (sum, count) = weeks.entry((today.0 - record.day().0).max(0) / 7).or_default();
        (*sum, *count) = (*sum + u32::from(play), *count + 1);
    }
    weeks.values().take(MOST_WEEKS).rev().map(|(sum, count)| (sum + count / 2) / count).collect()
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Weakness {
    pub mistake: Mistake,
    /// How many games were looked at, and in how many of them it came up.
    pub games: usize,
    pub times: usize,
    /// The same in the earlier and in the later half of them.
    pub halves: [usize; 2],
    pub direction: Direction,
}

impl Weakness {
    /// The mistake that has cost most, if it has come up often enough. The latest note is first.
    pub fn of<'a>(notes: impl Iterator<Item = &'a Note>) -> Option<Self> {
        let notes: Vec<&Note> =
            notes.filter(|note| note.play.is_some() || !note.slips.is_empty()).take(MOST_GAMES).collect();
        let cost = |mistake: &Mistake| -> u32 {
            let slips = notes.iter().flat_map(|note| &note.slips);
            slips.filter(|slip| slip.mistake() == *mistake).fold(0, |sum, slip| slip.cost.saturating_add(sum))
        };
        let mistake = Mistake::ALL.into_iter().filter(|&mistake| mistake != Mistake::Other).max_by_key(cost)?;
        let count = |notes: &[&Note]| {
            notes.iter().filter(|note| note.slips.iter().any(|slip| slip.mistake() == mistake)).count()
        };
        let half = notes.len() / 2;
        let halves @ [earlier, later] = [count(&notes[half..2 * half]), count(&notes[..half])];
        // The error of the difference between two shares of `half` games each.
        let share = (earlier + later) as f64 / (2 * half).max(1) as f64;
        let error = libm::sqrt(2.0 * half as f64 * share * (1.0 - share));
        let direction = match earlier.abs_diff(later) as f64 > STANDARD_ERRORS * error {
            true if later < earlier => Direction::Better,
            true => Direction::Worse,
            false => Direction::Level,
        };
        let times = count(&notes);
        (times >= FEWEST_GAMES).then_some(Self { mistake, games: notes.len(), times, halves, direction })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Each letter is a game, the latest first: a wrong twin, a costlier draw, or no mistake.
    fn weakness(games: &str) -> Option<(Mistake, Direction)> {
        let note = |letter| {
            let (kind, cost) = if letter == 't' { (Mistake::WrongTwin, 10) } else { (Mistake::DrewWithMoveLeft, 30) };
            let slips = (letter != '-').then(|| serde_json::json!({ "depth": 1, "kind": kind.name(), "cost": cost }));
            serde_json::from_value(serde_json::json!({ "play": 50, "slips": Vec::from_iter(slips) })).unwrap()
        };
        let notes: Vec<Note> = games.chars().map(note).collect();
        Weakness::of(notes.iter()).map(|weakness| (weakness.mistake, weakness.direction))
    }

    #[test]
    fn a_weakness_goes_by_cost_needs_four_games_and_changes_only_beyond_luck() {
        assert_eq!([weakness(""), weakness("ttt---"), weakness("ttttdd")], [None; 3]);
        assert_eq!(weakness("t-t-t-t-d"), Some((Mistake::WrongTwin, Direction::Level)));
        assert_eq!(weakness("tdtdtdtdtt"), Some((Mistake::DrewWithMoveLeft, Direction::Level)));
        assert_eq!(weakness("t---------ttt-------"), Some((Mistake::WrongTwin, Direction::Level)));
        assert_eq!(weakness("t---------ttttttt---"), Some((Mistake::WrongTwin, Direction::Better)));
        assert_eq!(weakness("ttttttt---t---------"), Some((Mistake::WrongTwin, Direction::Worse)));
    }
}
