//! Lines that are already known, so that one search serves a whole game of hints.

use std::sync::Arc;

use forty_thieves_rules::{Action, Game, Position, Source, Target};

const MAX_LINES: usize = 16;
/// More than the safe cards that one move can send home.
const LONGEST_DETOUR: usize = 104;

/// Each action of a line, with the position that it is played from.
#[derive(Debug)]
pub struct KnownLine(Vec<(Position, Action)>);

impl KnownLine {
    pub fn new(from: &Game, line: &[Action]) -> Self {
        let mut game = from.clone();
        let step = |&action: &Action| {
            let position = game.position().clone();
            game.play(action).ok().map(|()| (position, action))
        };
        Self(line.iter().map_while(step).collect())
    }

    /// What is left of it, if the game is on it and its next action is allowed.
    pub fn playable_rest(&self, game: &Game) -> Option<Vec<Action>> {
        self.rest_after_sending_home(game).filter(|rest| rest.first().is_some_and(|&next| game.check(next).is_ok()))
    }

    fn rest_from(&self, position: &Position) -> Option<Vec<Action>> {
        let start = self.0.iter().rposition(|(on_line, _)| is_same_table(on_line, position))?;
        Some(self.0[start..].iter().map(|&(_, action)| action).collect())
    }

    /// Safe cards may have gone home by themselves before the line would have sent them.
    fn rest_after_sending_home(&self, game: &Game) -> Option<Vec<Action>> {
        let sent: Vec<Source> = game.line().iter().rev().copied().map_while(sent_home).take(LONGEST_DETOUR).collect();
        (0..=sent.len()).find_map(|early| {
            let mut rest = self.rest_from(game.at(game.depth() - early)?.position())?;
            for &source in &sent[..early] {
                rest.remove(rest.iter().position(|&action| sent_home(action) == Some(source))?);
            }
            Some(rest)
        })
    }
}

/// Lines that win.
#[derive(Clone, Debug, Default)]
pub struct Wins(Vec<Arc<KnownLine>>);

impl Wins {
    pub fn add(&mut self, from: &Game, line: &[Action]) {
        self.0.push(Arc::new(KnownLine::new(from, line)));
        // The first is usually the one from the deal, which is the most worth keeping.
        if self.0.len() > MAX_LINES {
            self.0.remove(1);
        }
    }

    /// The shortest known win. Its first move always leaves a shorter one, so hints cannot go in circles.
    pub fn win_from(&self, game: &Game) -> Option<Vec<Action>> {
        // Under Points the same cards may come with too few points for the same line.
        let wins = |line: &Vec<Action>| {
            let mut trial = game.clone();
            line.iter().all(|&action| trial.play(action).is_ok()) && trial.position().is_won()
        };
        self.0.iter().filter_map(|known| known.rest_after_sending_home(game)).filter(wins).min_by_key(Vec::len)
    }
}

fn sent_home(action: Action) -> Option<Source> {
    match action {
        Action::Move(source, Target::Foundation(_) | Target::AnyFoundation) => Some(source),
        _ => None,
    }
}

/// Which foundation an Ace was put on makes no difference.
fn is_same_table(one: &Position, other: &Position) -> bool {
    (one.stock(), one.waste(), one.passes_left()) == (other.stock(), other.waste(), other.passes_left())
        && one.columns().all(|column| one.column(column) == other.column(column))
}
