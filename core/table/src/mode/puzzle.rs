//! A puzzle, or its solution being watched. The library keeps a copy of the attempt after each gesture.

use forty_thieves_solver::coach::Crux;

use super::free_play::FreePlay;
use super::intents::Step;
use super::protocol::{Input, Mode, Outcome};
use super::replay::Replay;
use super::table::{Outlook, PuzzleStatus, Status, Table};
use crate::analysis::Question;
use crate::command::Command;
use crate::library::{self, Attempt, LibraryCommand, Settings, Switch};
use crate::navigation::{Notice, PageCommand};
use crate::table_command::TableCommand;

#[derive(Debug)]
pub struct Puzzle {
    attempt: Attempt,
    play: FreePlay,
    /// It lies over the attempt while it is watched.
    solution: Option<Replay>,
    idea: Option<Crux>,
}

impl Puzzle {
    pub fn new(attempt: Attempt) -> Self {
        Self { play: FreePlay::new(attempt.playthrough.game()), attempt, solution: None, idea: None }
    }

    fn keep(&self) -> Outcome {
        Outcome::Library(library::Request::KeepPuzzle(Box::new(self.attempt.clone())))
    }

    /// Once it is solved, its mark stands.
    fn take_help(&mut self) -> Option<Outcome> {
        self.attempt.helped = true;
        (!self.attempt.playthrough.game().position().is_won()).then(|| self.keep())
    }

    fn show_solution(&mut self, now_ms: f64) -> Vec<Outcome> {
        let Some(solved) = self.attempt.solved() else { return Vec::new() };
        let began = self.solution.insert(Replay::new(solved, self.attempt.puzzle.setup.len())).begin(now_ms);
        self.take_help().into_iter().chain(began).collect()
    }
}

impl Mode for Puzzle {
    fn table(&self, settings: &Settings) -> Table<'_> {
        let table = table_of(&self.attempt, &self.play, self.idea.as_ref(), settings);
        match (table.status, self.solution.as_ref().map(|solution| solution.table(settings))) {
            (Status::Puzzle(puzzle, _), Some(watched @ Table { status: Status::Replay(playback), .. })) => {
                Table { status: Status::PuzzleSolution { puzzle, playback }, ..watched }
            }
            _ => table,
        }
    }

    fn allows(&self, command: &Command) -> bool {
        match command {
            Command::Table(command) => !matches!(
                command,
                TableCommand::End | TableCommand::Ask(Question::Review | Question::Judgement | Question::Idea)
            ),
            Command::Board(_)
            | Command::Scrub
            | Command::DismissAnswer
            | Command::Library(LibraryCommand::OpenPuzzle(_)) => true,
            Command::Page(PageCommand::Open(page)) => page.is_of_table(),
            _ => false,
        }
    }

    fn begin(&mut self, _now_ms: f64) -> Vec<Outcome> {
        let notice = Notice::PuzzleBegan { index: self.attempt.index };
        vec![Outcome::Entered { is_dealt: false }, self.keep(), Outcome::notify(notice)]
    }

    fn handle(&mut self, input: Input, settings: &Settings, now_ms: f64) -> Vec<Outcome> {
        match (&input, &mut self.solution) {
            (Input::Command(TableCommand::Dismiss), Some(_)) => {
                self.solution = None;
                return self.begin(now_ms);
            }
            (Input::Explained(idea), _) => {
                self.idea = Some(idea.clone());
                return Vec::new();
            }
            (_, Some(solution)) => return solution.handle(input, settings, now_ms),
            (Input::Command(TableCommand::TryAgain), None) => {
                let Some(fresh) = Attempt::new(self.attempt.index, self.attempt.puzzle.clone()) else {
                    return Vec::new();
                };
                *self = Self::new(fresh);
                return self.begin(now_ms);
            }
            _ => {}
        }
        let table = table_of(&self.attempt, &self.play, self.idea.as_ref(), settings);
        match self.play.read(&input, &table, &self.attempt.playthrough) {
            Step::Answer(outcome) => outcome.into_iter().collect(),
            Step::Ask(Question::Solution) => self.show_solution(now_ms),
            Step::Ask(question) => self.take_help().into_iter().chain([Outcome::ask(question)]).collect(),
            Step::Play { actions, sends_safe_cards } => {
                let sends_safe_cards = sends_safe_cards && settings.is_on(Switch::AutoHome);
                let mut outcomes = self.play.play(&mut self.attempt.playthrough, &actions, sends_safe_cards);
                outcomes.push(self.keep());
                outcomes.extend((self.play.outlook() == Outlook::Over).then(|| Outcome::ask(Question::Idea)));
                outcomes
            }
        }
    }

    fn up(&self) -> Option<TableCommand> {
        self.solution.as_ref().map(|_| TableCommand::Dismiss)
    }

    fn wake_ms(&self) -> Option<f64> {
        self.solution.as_ref()?.wake_ms()
    }
}

fn table_of<'a>(
    Attempt { index, puzzle, playthrough, .. }: &'a Attempt,
    play: &FreePlay,
    idea: Option<&'a Crux>,
    settings: &Settings,
) -> Table<'a> {
    let (floor, outlook, is_dismissed) = (puzzle.setup.len(), play.outlook(), play.is_dismissed());
    Table {
        game: playthrough.game(),
        status: Status::Puzzle(PuzzleStatus { index: *index, level: puzzle.level, floor, outlook, is_dismissed }, idea),
        suggestion: None,
        access: FreePlay::access(playthrough, floor, settings),
    }
}
