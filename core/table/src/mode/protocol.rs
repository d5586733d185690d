//! What every mode takes and gives.

use std::fmt::Debug;

use forty_thieves_rules::{Action, Game, Position};
use forty_thieves_solver::coach::{Crux, Judgement};

use super::table::Table;
use crate::analysis::{self, Findings, Question};
use crate::board::Intent;
use crate::command::Command;
use crate::library::{self, Settings};
use crate::navigation::{self, Notice, PageCommand, Prompt, TableRefusal};
use crate::pile::Pile;
use crate::table_command::{TableCommand, TableConfirmation};

/// A mode with a game of its own, which is dropped when the mode is left. It cannot reach the player's games.
pub trait Mode: Debug + Send {
    fn table(&self, settings: &Settings) -> Table<'_>;

    fn allows(&self, command: &Command) -> bool;

    /// What happens as it comes to the table.
    fn begin(&mut self, now_ms: f64) -> Vec<Outcome>;

    fn handle(&mut self, input: Input, settings: &Settings, now_ms: f64) -> Vec<Outcome>;

    /// What Back does, if there is a level between this one and the player's own game.
    fn up(&self) -> Option<TableCommand> {
        None
    }

    fn wake_ms(&self) -> Option<f64> {
        None
    }
}

#[derive(Clone, Debug, PartialEq)]
pub enum Input {
    Intent(Intent),
    Command(TableCommand),
    /// The player has said yes to the prompt that a command raised.
    Confirmed(TableConfirmation),
    /// The app has gone to the background.
    Hidden,
    Wake,
    Reviewed(Findings),
    /// The solver's win of the deal under review.
    Solved(Box<Game>),
    Judged(Box<Judgement>),
    /// The idea of the puzzle.
    Explained(Crux),
    /// The player wants this step of a hint played.
    Hinted(Vec<Action>),
}

#[derive(Clone, Debug, PartialEq)]
pub enum Outcome {
    Navigation(navigation::Request),
    Analysis(analysis::Request),
    Library(library::Request),
    /// Another game is on the table.
    Entered {
        is_dealt: bool,
    },
    /// One gesture has taken the game through `positions`. `first` is the action that it is heard and felt as.
    Played {
        first: Action,
        positions: Vec<Position>,
    },
    /// Another position of the same game is on the table.
    Jumped,
    Won,
    /// `shake`: the pile whose card says no.
    Refused {
        refusal: TableRefusal,
        shake: Option<Pile>,
    },
    /// This game is to come under review. `is_over`: it has been recorded.
    Review {
        game: Box<Game>,
        is_over: bool,
    },
    // The rest come only from the player's own game.
    /// It goes into the history.
    Ended,
    /// A game of the history is to come under review.
    ReviewRecord(Box<Game>),
}

impl Outcome {
    pub(super) fn refused(refusal: impl Into<TableRefusal>) -> Self {
        Self::Refused { refusal: refusal.into(), shake: None }
    }

    pub(super) fn ask(question: Question) -> Self {
        Self::Analysis(analysis::Request::Ask(question))
    }

    pub(super) fn notify(notice: Notice) -> Self {
        Self::Navigation(navigation::Request::Notify(notice))
    }

    pub(super) fn prompt(prompt: Prompt) -> Self {
        Self::Navigation(navigation::Request::Command(PageCommand::Ask(prompt)))
    }
}
