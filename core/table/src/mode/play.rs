//! The player's own game, which the library lends.

use forty_thieves_rules::{Action, Game, Refusal};

use super::free_play::FreePlay;
use super::intents::Step;
use super::protocol::{Input, Outcome};
use super::table::{Access, Outlook, Status, Table};
use crate::analysis::Question;
use crate::board::Intent;
use crate::command::Command;
use crate::library::{self, Bookmarks, DealId, PlayContext, Session, Settings, Switch};
use crate::navigation::{Message, PageCommand, PageId, Prompt, TableRefusal};
use crate::table_command::{TableCommand, TableConfirmation};

#[derive(Debug)]
pub struct Play(FreePlay);

impl Play {
    pub fn new(session: &Session) -> Self {
        Self(FreePlay::new(session.game()))
    }

    pub fn table<'a>(&self, session: &'a Session, settings: &Settings) -> Table<'a> {
        let access = if session.is_ended() && !session.game().figures().won {
            Access::Closed(TableRefusal::Ended)
        } else {
            FreePlay::access(session.playthrough(), 0, settings)
        };
        let status = Status::Play { outlook: self.outlook(session), is_dismissed: self.0.is_dismissed() };
        Table { game: session.game(), status, suggestion: None, access }
    }

    pub fn allows(command: &Command) -> bool {
        !matches!(
            command,
            Command::Table(
                TableCommand::Playback(_)
                    | TableCommand::Ask(Question::Solution | Question::Plan | Question::Judgement | Question::Idea)
            ) | Command::Page(PageCommand::Open(PageId::ReviewSummary))
        )
    }

    pub fn handle(&mut self, input: &Input, context: &mut PlayContext) -> Vec<Outcome> {
        let table = self.table(context.session, context.settings);
        match *input {
            Input::Command(TableCommand::End) if context.session.is_live() => {
                return vec![Outcome::prompt(Prompt::Table(TableConfirmation::End))];
            }
            Input::Confirmed(TableConfirmation::End) if context.session.is_live() => {
                return vec![Outcome::Ended, self.0.show_panel()];
            }
            Input::Confirmed(TableConfirmation::Help(question)) => return help(question, context.session),
            Input::Command(TableCommand::ReviewRecord(index)) => return vec![review_record(index, context, true)],
            Input::Confirmed(TableConfirmation::ReviewRecord(index)) => {
                return vec![review_record(index, context, false)];
            }
            Input::Command(TableCommand::GoToBookmark(place)) => {
                return match plan_way_to(place, &table, context.session.bookmarks()) {
                    Ok(gestures) => self.play(&gestures, false, context.session),
                    Err(refusal) => vec![Outcome::refused(refusal)],
                };
            }
            // The result makes way for a look at a lost table.
            Input::Intent(Intent::ExplainLift(_)) if table.access == Access::Closed(TableRefusal::Ended) => {
                self.0.dismiss();
            }
            _ => {}
        }
        match self.0.read(input, &table, context.session.playthrough()) {
            Step::Answer(outcome) => outcome.into_iter().collect(),
            Step::Ask(question) => {
                let marks_this_game =
                    question != Question::Review && !context.session.is_ended() && !context.session.is_helped();
                if must_ask(context, table.game, marks_this_game) {
                    return vec![Outcome::prompt(Prompt::Table(TableConfirmation::Help(question)))];
                }
                help(question, context.session)
            }
            Step::Play { actions, sends_safe_cards } => {
                self.play(&[actions], sends_safe_cards && context.settings.is_on(Switch::AutoHome), context.session)
            }
        }
    }

    fn play(&mut self, gestures: &[Vec<Action>], sends_safe_cards: bool, session: &mut Session) -> Vec<Outcome> {
        let Some(playthrough) = session.playthrough_mut() else { return Vec::new() };
        let mut outcomes: Vec<Outcome> =
            gestures.iter().flat_map(|actions| self.0.play(playthrough, actions, sends_safe_cards)).collect();
        outcomes.extend((self.0.outlook() == Outlook::Over).then_some(Outcome::Ended));
        outcomes
    }

    fn outlook(&self, session: &Session) -> Outlook {
        if session.is_ended() { Outlook::Over } else { self.0.outlook() }
    }
}

/// The undos, and then any moves that had been undone. All of them or none.
fn plan_way_to(place: usize, table: &Table, bookmarks: &Bookmarks) -> Result<[Vec<Action>; 2], TableRefusal> {
    let (_, line) = bookmarks.lines(table.game).find(|(own, _)| *own == place).ok_or(Refusal::NothingToUndo)?;
    let (undos, moves) = library::way_to(table.game, &line);
    let gestures = [table.plan_undos(undos)?, moves.to_vec()];
    let mut trial = table.game.clone();
    gestures.iter().flatten().try_for_each(|&action| trial.play(action))?;
    Ok(gestures)
}

fn help(question: Question, session: &Session) -> Vec<Outcome> {
    if question == Question::Review {
        vec![Outcome::Review { game: Box::new(session.game().clone()), is_over: session.is_ended() }]
    } else {
        vec![Outcome::Library(library::Request::GiveHelp), Outcome::ask(question)]
    }
}

fn review_record(index: usize, context: &PlayContext, may_ask: bool) -> Outcome {
    match context.history.records().get(index).and_then(|record| record.replayed()) {
        None => Outcome::prompt(Prompt::Message(Message::Library(library::News::BadRecord))),
        Some(game) if may_ask && must_ask(context, &game, false) => {
            Outcome::prompt(Prompt::Table(TableConfirmation::ReviewRecord(index)))
        }
        Some(game) => Outcome::ReviewRecord(Box::new(game)),
    }
}

/// Only where the player wants it, and help with the deal of `game` would keep a game out of the rankings.
fn must_ask(context: &PlayContext, game: &Game, marks_this_game: bool) -> bool {
    let deal = DealId::of(game);
    let mut games = context.others.iter().copied().chain([&*context.session]);
    context.settings.is_on(Switch::AskBeforeHelp)
        && (marks_this_game || games.any(|session| session.lies_as(&deal) && session.is_open_to_help()))
}
