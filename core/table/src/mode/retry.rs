//! A second try from a position of a reviewed game. The library keeps a copy of it after each gesture.

use forty_thieves_rules::{Action, Game};
use forty_thieves_solver::coach::Prospect;

use super::free_play::FreePlay;
use super::intents::Step;
use super::protocol::{Input, Mode, Outcome};
use super::table::{Status, Table};
use crate::analysis::{Question, in_units};
use crate::command::Command;
use crate::library::{self, LibraryCommand, Retry, Settings, Switch};
use crate::navigation::{Notice, PageCommand};
use crate::table_command::TableCommand;

#[derive(Debug)]
pub struct RetryMode {
    retry: Retry,
    play: FreePlay,
}

impl RetryMode {
    pub fn new(retry: Retry) -> Self {
        Self { play: FreePlay::new(retry.playthrough.game()), retry }
    }

    fn keep(&self) -> Outcome {
        Outcome::Library(library::Request::KeepRetry(Box::new(self.retry.clone())))
    }

    /// How the first turn compares, if it ends with the draw that is about to be made.
    fn comparison(&self) -> Option<Notice> {
        let Retry { original, depth, better, playthrough, .. } = &self.retry;
        let game = playthrough.game();
        if game.line()[*depth..].contains(&Action::Draw) {
            return None;
        }
        let fork = original.at(*depth)?;
        let value_of = |table: &Game| Some(in_units(Prospect::of_turn(&fork, table)?.value(), game.rules()));
        let value_after = |line: &[Action]| {
            let mut table = fork.clone();
            let turn = &line[..line.iter().position(|&action| action == Action::Draw)?];
            turn.iter().try_for_each(|&action| table.play(action)).ok()?;
            value_of(&table)
        };
        let (now, before) = (value_of(game)?, value_after(&original.line()[*depth..])?);
        Some(Notice::Compared { rules: game.rules(), now, before, coach: value_after(better) })
    }
}

impl Mode for RetryMode {
    fn table(&self, settings: &Settings) -> Table<'_> {
        table_of(&self.retry, &self.play, settings)
    }

    fn allows(&self, command: &Command) -> bool {
        match command {
            Command::Table(command) => !matches!(command, TableCommand::End | TableCommand::Playback(_)),
            Command::Board(_)
            | Command::DismissAnswer
            | Command::Library(LibraryCommand::Show(_) | LibraryCommand::Deal(_)) => true,
            Command::Page(PageCommand::Open(page)) => page.is_of_table(),
            _ => false,
        }
    }

    fn up(&self) -> Option<TableCommand> {
        Some(TableCommand::ReviewOriginal)
    }

    fn begin(&mut self, _now_ms: f64) -> Vec<Outcome> {
        let is_untouched = self.retry.playthrough.game().depth() == self.retry.depth;
        let notice = if is_untouched { Notice::RetryBegan { depth: self.retry.depth } } else { Notice::Panel };
        vec![Outcome::Entered { is_dealt: false }, self.keep(), Outcome::notify(notice)]
    }

    fn handle(&mut self, input: Input, settings: &Settings, now_ms: f64) -> Vec<Outcome> {
        let Retry { original, is_over, depth, better, playthrough } = &self.retry;
        match input {
            Input::Command(TableCommand::TryAgain) => {
                let Some(fresh) = Retry::new(original.clone(), *is_over, *depth, better.clone()) else {
                    return Vec::new();
                };
                *self = Self::new(fresh);
                return self.begin(now_ms);
            }
            Input::Command(TableCommand::ReviewOriginal) => {
                return vec![Outcome::Review { game: Box::new(original.clone()), is_over: *is_over }];
            }
            _ => {}
        }
        let table = table_of(&self.retry, &self.play, settings);
        match self.play.read(&input, &table, playthrough) {
            Step::Answer(outcome) => outcome.into_iter().collect(),
            // The review that it came from was help with its deal already.
            Step::Ask(Question::Review) => {
                vec![Outcome::Review { game: Box::new(playthrough.game().clone()), is_over: false }]
            }
            Step::Ask(question) => vec![Outcome::ask(question)],
            Step::Play { actions, sends_safe_cards } => {
                let comparison = (actions == [Action::Draw]).then(|| self.comparison()).flatten();
                let sends_safe_cards = sends_safe_cards && settings.is_on(Switch::AutoHome);
                let mut outcomes = self.play.play(&mut self.retry.playthrough, &actions, sends_safe_cards);
                outcomes.extend(comparison.map(Outcome::notify).into_iter().chain([self.keep()]));
                outcomes
            }
        }
    }
}

fn table_of<'a>(retry: &'a Retry, play: &FreePlay, settings: &Settings) -> Table<'a> {
    let Retry { original, depth, playthrough, .. } = retry;
    Table {
        game: playthrough.game(),
        status: Status::Retry { outlook: play.outlook(), is_dismissed: play.is_dismissed(), original },
        suggestion: None,
        access: FreePlay::access(playthrough, *depth, settings),
    }
}
