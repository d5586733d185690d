use forty_thieves_rules::{Action, Game};

use super::choice::{has_hidden_cards, pack_blind, prospect_of, turn_actions};
use super::decision::Decision;
use super::ending::Ending;
use super::model::Model;
use super::plan::tidy;
use super::prospect::Prospect;
use super::turn::TurnSearch;
use crate::Shortener;

/// A win is shortened until the endgame has taken so many steps in all.
const ENDGAME_STEPS: u32 = 20;

/// What the coach would do, and what it expects to come of it.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Advice {
    /// Its actions up to and including the next draw of a hidden card or, once none is hidden, to the end of its game.
    /// It is empty if the game is won, or the coach finds no way to a higher value on the foundations, less fees.
    ///
    /// Follow it to its end before asking again: advice from halfway may take another way, and so lead in circles.
    pub line: Vec<Action>,
    /// What the coach expects, before it moves.
    pub prospect: Prospect,
}

/// Works out the [`Advice`] for one position. It plays to win or, under Points, for the score.
pub struct Coach {
    game: Game,
    task: Task,
    steps: u32,
}

enum Task {
    Turn,
    Deciding(Box<(TurnSearch<'static>, Decision)>),
    Endgame(Box<Ending>),
    Shortening(Box<Shortener>, Prospect),
    Done(Advice),
}

impl Coach {
    /// A coach for the game's position, under its rules.
    pub fn new(game: &Game) -> Self {
        let task = if has_hidden_cards(game) { Task::Turn } else { Task::Endgame(Ending::new(game).into()) };
        Self { game: game.clone(), task, steps: 0 }
    }

    /// Does a few milliseconds of work. `None` means call again; advice is final.
    pub fn step(&mut self) -> Option<Advice> {
        let (game, rules) = (&self.game, self.game.rules());
        self.steps = self.steps.saturating_add(1);
        let (line, prospect) = match &mut self.task {
            Task::Done(advice) => return Some(advice.clone()),
            Task::Turn => {
                let (layout, start) = pack_blind(game);
                let mut search = TurnSearch::new(&Model::of(rules).network, layout);
                let decision = Decision::new(&mut search, start);
                self.task = Task::Deciding(Box::new((search, decision)));
                return None;
            }
            Task::Deciding(work) => {
                let (search, decision) = &mut **work;
                let chosen = decision.step(search)?.moves.clone();
                let line = turn_actions(game, &decision.plain_moves(search).unwrap_or(chosen));
                (line, prospect_of(rules, &decision.favourite))
            }
            Task::Endgame(ending) => {
                let (line, prospect) = ending.step()?;
                self.task = Task::Shortening(Box::new(Shortener::new(game, line)), prospect);
                return None;
            }
            Task::Shortening(shortener, prospect) => {
                if self.steps <= ENDGAME_STEPS && shortener.step() {
                    return None;
                }
                (shortener.line().to_vec(), *prospect)
            }
        };
        let advice = Advice { line: tidy(game, &line), prospect };
        self.task = Task::Done(advice.clone());
        Some(advice)
    }

    /// Takes all the steps that are left.
    pub fn finish(mut self) -> Advice {
        loop {
            if let Some(advice) = self.step() {
                return advice;
            }
        }
    }
}
