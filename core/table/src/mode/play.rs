//! The player's own game, which the library lends.

use forty_thieves_rules::{self as rules, Action, Game};

use super::gesture;
use super::help::cost_to_confirm;
use super::intents::{self, Meaning};
use super::protocol::{Happening, Input, Outcome};
use super::table::{Access, Outlook, Standstill, Status, Table};
use crate::analysis::Question;
use crate::board::{Grip, Intent};
use crate::command::{Command, TableCommand};
use crate::library::{Loan, Session, Settings, Switch};
use crate::navigation::{Notice, Prompt, Refusal};

#[derive(Debug)]
pub struct Play {
    /// It takes a search, so it is worked out once for each position.
    outlook: Outlook,
    is_dismissed: bool,
}

impl Play {
    pub fn new(session: &Session) -> Self {
        Self { outlook: outlook_of(session.game()), is_dismissed: false }
    }

    pub fn table<'a>(&self, session: &'a Session, settings: &Settings) -> Table<'a> {
        let access = match self.outlook(session) {
            Outlook::Over if session.game().figures().won => Access::Closed(rules::Refusal::AlreadyWon.into()),
            Outlook::Over => Access::Closed(Refusal::Ended),
            _ => Access::Open { moves_runs: settings.is_on(Switch::Runs), one_tap: settings.is_on(Switch::OneTap) },
        };
        let status = Status::Play { outlook: self.outlook(session), is_dismissed: self.is_dismissed };
        Table { game: session.game(), status, suggestion: None, access }
    }

    pub fn allows(command: &Command) -> bool {
        !matches!(command, Command::Table(TableCommand::Playback(_)))
    }

    pub fn handle(&mut self, input: Input, loan: &mut Loan) -> Vec<Outcome> {
        let table = self.table(loan.session, loan.settings);
        let meaning = match input {
            Input::Intent(intent) => {
                // The result makes way for a look at a lost table.
                self.is_dismissed |=
                    matches!(intent, Intent::ExplainLift(_)) && table.access == Access::Closed(Refusal::Ended);
                intents::read(intent, &table)
            }
            Input::Command(TableCommand::Move(from, to)) => {
                intents::read(Intent::Move { grip: Grip::top_of(from), to }, &table)
            }
            Input::Command(TableCommand::Refresh) => intents::offer_refresh(&table),
            Input::Confirmed(TableCommand::Refresh) => Meaning::Play(vec![Action::Refresh]),
            Input::Command(TableCommand::End) if loan.session.is_live() => return vec![Outcome::Ask(Prompt::End)],
            Input::Confirmed(TableCommand::End) if loan.session.is_live() => {
                self.is_dismissed = false;
                return vec![Outcome::Record, Outcome::Happened(Happening::Notify(Notice::Panel))];
            }
            Input::Command(TableCommand::Ask(question)) => return vec![self.ask(question, loan)],
            Input::Confirmed(TableCommand::Ask(question)) => return vec![Outcome::Help(question)],
            Input::Command(TableCommand::Dismiss) => {
                self.is_dismissed = true;
                return Vec::new();
            }
            Input::Command(command) => {
                return match intents::plan_command(command, &table, loan.session.playthrough()) {
                    Ok(actions) => self.play(loan.session, &actions, false),
                    Err(refusal) => vec![Outcome::Happened(Happening::refused(refusal))],
                };
            }
            Input::Confirmed(_) | Input::Hidden | Input::Wake => return Vec::new(),
        };
        match meaning {
            Meaning::Answer(happening) => happening.map(Outcome::Happened).into_iter().collect(),
            Meaning::OfferRefresh => vec![Outcome::Ask(Prompt::Refresh)],
            Meaning::Play(actions) => self.play(loan.session, &actions, loan.settings.is_on(Switch::AutoHome)),
        }
    }

    fn outlook(&self, session: &Session) -> Outlook {
        if session.is_ended() { Outlook::Over } else { self.outlook }
    }

    fn ask(&mut self, question: Question, loan: &Loan) -> Outcome {
        let outlook = self.outlook(loan.session);
        match (question, self.table(loan.session, loan.settings).access) {
            (Question::Hint | Question::CanWin, Access::Closed(refusal)) => {
                Outcome::Happened(Happening::refused(refusal))
            }
            // The rules alone know that there is nothing to hint at, so this is not help.
            (Question::Hint, _) if outlook == Outlook::Stuck(Standstill::Final) => {
                self.is_dismissed = false;
                Outcome::Happened(Happening::Notify(Notice::Panel))
            }
            _ => match cost_to_confirm(loan, outlook) {
                Some(cost) => Outcome::Ask(Prompt::Help { question, cost }),
                None => Outcome::Help(question),
            },
        }
    }

    fn play(&mut self, session: &mut Session, chosen: &[Action], sends_safe_cards: bool) -> Vec<Outcome> {
        let Some(playthrough) = session.playthrough_mut() else { return Vec::new() };
        let followers = if sends_safe_cards { gesture::safe_moves(playthrough, chosen) } else { Vec::new() };
        let happenings = gesture::play(playthrough, chosen, &followers, |playthrough| {
            self.outlook = outlook_of(playthrough.game());
            let is_stuck = matches!(self.outlook, Outlook::Stuck(_));
            self.is_dismissed &= is_stuck;
            is_stuck && !self.is_dismissed
        });
        let record = (self.outlook == Outlook::Over).then_some(Outcome::Record);
        happenings.into_iter().map(Outcome::Happened).chain(record).collect()
    }
}

fn outlook_of(game: &Game) -> Outlook {
    if game.position().is_won() {
        Outlook::Over
    } else if game.position().finish().is_some() {
        Outlook::Finishable
    } else if !game.is_stuck() {
        Outlook::Open
    } else if game.check(Action::Refresh).is_ok() {
        Outlook::Stuck(Standstill::UntilRefresh)
    } else {
        Outlook::Stuck(Standstill::Final)
    }
}
