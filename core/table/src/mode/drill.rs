//! A drill: one turn from a position where a mistake was made. The library keeps a copy after each gesture.

use forty_thieves_rules::Action;
use forty_thieves_solver::coach::{Judgement, Mark, has_hidden_cards};

use super::free_play::FreePlay;
use super::intents::Step;
use super::protocol::{Input, Mode, Outcome};
use super::table::{DrillStatus, Status, Table};
use crate::analysis::{self, Question};
use crate::command::Command;
use crate::library::{self, LibraryCommand, Settings, Sitting, Switch};
use crate::navigation::{Notice, PageCommand};
use crate::table_command::TableCommand;

#[derive(Debug)]
pub struct Drill {
    sitting: Sitting,
    play: FreePlay,
    is_guided: bool,
    judgement: Option<Box<Judgement>>,
}

impl Drill {
    pub fn new(sitting: Sitting) -> Self {
        Self { play: FreePlay::new(sitting.playthrough.game()), sitting, is_guided: false, judgement: None }
    }

    /// `mark` counts only if it is the first.
    fn keep(&mut self, mark: Option<Mark>) -> Outcome {
        let mark = mark.filter(|_| !self.sitting.is_marked);
        self.sitting.is_marked |= mark.is_some();
        Outcome::Library(library::Request::KeepDrill(Box::new(self.sitting.clone()), mark))
    }

    fn restart(&mut self, now_ms: f64) -> Vec<Outcome> {
        let Some(fresh) = self.sitting.restarted() else { return Vec::new() };
        *self = Self::new(fresh);
        self.begin(now_ms)
    }

    fn show_better(&mut self, now_ms: f64) -> Vec<Outcome> {
        let Some(judgement) = self.judgement.take() else { return Vec::new() };
        let mut outcomes = self.restart(now_ms);
        self.is_guided = true;
        outcomes.push(Outcome::Analysis(analysis::Request::Follow(judgement.better, judgement.best)));
        outcomes
    }

    fn play(&mut self, actions: &[Action], sends_safe_cards: bool) -> Vec<Outcome> {
        // The card stays hidden: what counts is the table that it would be drawn to.
        if actions == [Action::Draw] && has_hidden_cards(self.sitting.playthrough.game()) {
            return vec![Outcome::ask(Question::Judgement)];
        }
        self.judgement = None;
        let mut outcomes = self.play.play(&mut self.sitting.playthrough, actions, sends_safe_cards);
        outcomes.push(self.keep(None));
        if !self.play.outlook().has_choice() {
            outcomes.push(Outcome::ask(Question::Judgement));
        } else if self.is_guided {
            outcomes.push(Outcome::ask(Question::Plan));
        }
        outcomes
    }
}

impl Mode for Drill {
    fn table(&self, settings: &Settings) -> Table<'_> {
        table_of(&self.sitting, &self.play, (self.is_guided, self.judgement.as_deref()), settings)
    }

    fn allows(&self, command: &Command) -> bool {
        match command {
            Command::Table(TableCommand::Ask(question)) => {
                *question == Question::Judgement || (*question == Question::Hint && self.is_guided)
            }
            Command::Table(_) | Command::Board(_) => true,
            Command::Page(PageCommand::Open(page)) => page.is_of_table(),
            _ => false,
        }
    }

    fn begin(&mut self, _now_ms: f64) -> Vec<Outcome> {
        vec![Outcome::Entered { is_dealt: false }, self.keep(None), Outcome::notify(Notice::DrillBegan)]
    }

    fn handle(&mut self, input: Input, settings: &Settings, now_ms: f64) -> Vec<Outcome> {
        match input {
            Input::Command(TableCommand::TryAgain) => return self.restart(now_ms),
            Input::Command(TableCommand::ShowBetter) => return self.show_better(now_ms),
            // One that is passed over comes again, as a missed one does.
            Input::Command(TableCommand::NextDrill) => {
                let next = LibraryCommand::OpenDrill(self.sitting.playthrough.game().rules());
                return vec![self.keep(Some(Mark::Missed)), Outcome::Library(library::Request::Command(next))];
            }
            Input::Judged(judgement) => {
                let mark = self.judgement.insert(judgement).mark;
                return vec![self.keep(Some(mark)), Outcome::notify(Notice::Panel)];
            }
            _ => {}
        }
        let table = table_of(&self.sitting, &self.play, (self.is_guided, None), settings);
        match self.play.read(&input, &table, &self.sitting.playthrough) {
            Step::Answer(outcome) => outcome.into_iter().collect(),
            Step::Ask(Question::Hint) => vec![Outcome::ask(Question::Plan)],
            Step::Ask(question) => vec![Outcome::ask(question)],
            Step::Play { actions, sends_safe_cards } => {
                self.play(&actions, sends_safe_cards && settings.is_on(Switch::AutoHome))
            }
        }
    }
}

fn table_of<'a>(
    sitting: &'a Sitting,
    play: &FreePlay,
    (is_guided, judgement): (bool, Option<&'a Judgement>),
    settings: &Settings,
) -> Table<'a> {
    let &Sitting { is_own, mistake, floor, ref playthrough, .. } = sitting;
    Table {
        game: playthrough.game(),
        status: Status::Drill(DrillStatus { is_own, floor, mistake, outlook: play.outlook(), is_guided, judgement }),
        suggestion: None,
        access: FreePlay::access(playthrough, floor, settings),
    }
}
