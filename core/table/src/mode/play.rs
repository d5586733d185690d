//! The player's own game, which the library lends.

use forty_thieves_rules::{Action, Game, Position, Refusal as Rule, Source, Target};

use super::help::cost_to_confirm;
use super::intents::{self, Reading};
use super::protocol::{Input, Outcome};
use super::table::{Access, Outlook, Standstill, Status, Table};
use crate::analysis::Question;
use crate::board::{Grip, Intent};
use crate::command::{Command, TableCommand};
use crate::library::{Session, Settings, Switch};
use crate::navigation::{Notice, Prompt, Refusal, Report};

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
            Outlook::Over if session.game().figures().won => Access::Closed(Rule::AlreadyWon.into()),
            Outlook::Over => Access::Closed(Refusal::Ended),
            _ => Access::Open { moves_runs: settings.is_on(Switch::Runs), one_tap: settings.is_on(Switch::OneTap) },
        };
        let status = Status::Play { outlook: self.outlook(session), is_dismissed: self.is_dismissed };
        Table { game: session.game(), status, suggestion: None, access }
    }

    pub fn allows(command: &Command) -> bool {
        !matches!(command, Command::Table(TableCommand::Playback(_)))
    }

    pub fn handle(&mut self, input: Input, session: &mut Session, settings: &Settings) -> Vec<Outcome> {
        let table = self.table(session, settings);
        let reading = match input {
            Input::Intent(intent) => {
                // The result makes way for a look at a lost table.
                self.is_dismissed |=
                    matches!(intent, Intent::ExplainLift(_)) && table.access == Access::Closed(Refusal::Ended);
                intents::read(intent, &table)
            }
            Input::Command(TableCommand::Move(from, to)) => {
                intents::read(Intent::Move { grip: Grip::top_of(from), to }, &table)
            }
            Input::Confirmed(TableCommand::Refresh) => Reading::Play(vec![Action::Refresh]),
            Input::Confirmed(TableCommand::End) if session.is_live() => {
                self.is_dismissed = false;
                return vec![Outcome::EndGame];
            }
            Input::Confirmed(TableCommand::Ask(question)) => return vec![Outcome::Help(question)],
            Input::Command(command) => return self.handle_command(command, session, settings),
            Input::Confirmed(_) | Input::Hidden | Input::Wake => return Vec::new(),
        };
        match reading {
            Reading::Answer(outcome) => outcome.into_iter().collect(),
            Reading::Play(chosen) => {
                let followers =
                    if settings.is_on(Switch::AutoHome) { safe_moves(session, &chosen) } else { Vec::new() };
                self.play(session, &chosen, &followers)
            }
        }
    }

    fn outlook(&self, session: &Session) -> Outlook {
        if session.is_ended() { Outlook::Over } else { self.outlook }
    }

    fn handle_command(&mut self, command: TableCommand, session: &mut Session, settings: &Settings) -> Vec<Outcome> {
        let (table, game) = (self.table(session, settings), session.game());
        let actions = match command {
            TableCommand::Undo => undos(&table, session.undo_length()),
            TableCommand::GoBackTo { depth } => undos(&table, game.depth().saturating_sub(depth)),
            TableCommand::Redo => match session.redo()[..] {
                [] => Err(Refusal::NothingToRedo),
                ref moves @ [first, ..] => table.check(first).map(|()| moves.to_vec()),
            },
            TableCommand::Finish => Ok(game.position().finish().filter(|_| table.is_open()).unwrap_or_default()),
            TableCommand::Refresh => return vec![intents::offer_refresh(&table)],
            TableCommand::End => return session.is_live().then_some(Outcome::Ask(Prompt::End)).into_iter().collect(),
            TableCommand::Ask(question) => return vec![self.ask(question, session, settings)],
            TableCommand::Dismiss => {
                self.is_dismissed = true;
                return Vec::new();
            }
            TableCommand::Move(..) | TableCommand::Playback(_) => return Vec::new(),
        };
        actions.map_or_else(|refusal| vec![Outcome::refused(refusal)], |actions| self.play(session, &actions, &[]))
    }

    fn ask(&mut self, question: Question, session: &Session, settings: &Settings) -> Outcome {
        let outlook = self.outlook(session);
        match (question, self.table(session, settings).access) {
            (Question::Hint | Question::CanWin, Access::Closed(refusal)) => Outcome::refused(refusal),
            // The rules alone know that there is nothing to hint at, so this is not help.
            (Question::Hint, _) if outlook == Outlook::Stuck(Standstill::Final) => {
                self.is_dismissed = false;
                Outcome::Notify(Notice::Panel)
            }
            _ => match cost_to_confirm(session, outlook, settings) {
                Some(cost) => Outcome::Ask(Prompt::Help { question, cost }),
                None => Outcome::Help(question),
            },
        }
    }

    /// What the player chose and the safe cards that follow it are one gesture.
    fn play(&mut self, session: &mut Session, chosen: &[Action], followers: &[Action]) -> Vec<Outcome> {
        let Some(&first) = chosen.first() else { return Vec::new() };
        let mut states: Vec<Position> = vec![session.game().position().clone()];
        let refusal = session.play(&[chosen, followers].concat(), |position| states.push(position.clone())).err();
        self.outlook = outlook_of(session.game());
        let is_stuck = matches!(self.outlook, Outlook::Stuck(_));
        self.is_dismissed &= is_stuck;

        let figures = session.game().figures();
        let ending = match refusal {
            Some(refusal) => vec![Outcome::refused(refusal)],
            None if figures.won => vec![Outcome::Notify(Notice::Won { moves: figures.moves }), Outcome::Won],
            None => {
                let followed = followers.iter().zip(states[chosen.len()..].windows(2));
                let reports = [Report::of(chosen, &states[0], &states[chosen.len()])]
                    .into_iter()
                    .chain(followed.map(|(&action, pair)| Report::of(&[action], &pair[0], &pair[1])))
                    .collect();
                vec![Outcome::Notify(Notice::Played { reports, then_panel: is_stuck && !self.is_dismissed })]
            }
        };
        let positions = states.split_off(1);
        (!positions.is_empty()).then_some(Outcome::Played { first, positions }).into_iter().chain(ending).collect()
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

/// All of them or none.
pub fn undos(table: &Table, count: usize) -> Result<Vec<Action>, Refusal> {
    if let Access::Closed(refusal) = table.access {
        return Err(refusal);
    }
    match (table.game.check_undos(count), table.game.undo_fees(count)) {
        (Ok(()), _) => Ok(vec![Action::Undo; count]),
        (Err(Rule::CannotPay { price, score }), Some(fees)) if price > fees => {
            Err(Refusal::UndoPrice { price, fees, score })
        }
        (Err(refusal), _) => Err(refusal.into()),
    }
}

/// The safe cards that go home after `chosen`. None do after a take-back, and one that was taken back stays.
fn safe_moves(session: &Session, chosen: &[Action]) -> Vec<Action> {
    let mut game = session.game().clone();
    let is_take_back = matches!(chosen, [Action::Move(Source::Foundation(_), _)]);
    if is_take_back || chosen.iter().any(|&action| game.play(action).is_err()) {
        return Vec::new();
    }
    let next = || {
        let (source, _) = game.position().safe_moves().find(|(_, card)| !session.taken_back().contains(card))?;
        let action = Action::Move(source, Target::AnyFoundation);
        game.play(action).ok().map(|()| action)
    };
    std::iter::from_fn(next).collect()
}
