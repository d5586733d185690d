//! Playing freely, in the player's own game, a variation, a puzzle or a drill: moves, undo, Finish, and a standstill.

use forty_thieves_rules::{self as rules, Action, Game};

use super::gesture;
use super::intents::{self, Step};
use super::protocol::{Input, Outcome};
use super::table::{Access, Outlook, Standstill, Table};
use crate::analysis::Question;
use crate::board::Intent;
use crate::library::{Playthrough, Settings, Switch};
use crate::navigation::Notice;
use crate::table_command::{TableCommand, TableConfirmation};

#[derive(Debug)]
pub struct FreePlay {
    /// It takes a search, so it is worked out once for each position.
    outlook: Outlook,
    /// The player has put away the panel about the outlook.
    is_dismissed: bool,
}

impl FreePlay {
    pub fn new(game: &Game) -> Self {
        Self { outlook: outlook_of(game), is_dismissed: false }
    }

    pub fn outlook(&self) -> Outlook {
        self.outlook
    }

    pub fn is_dismissed(&self) -> bool {
        self.is_dismissed
    }

    pub fn dismiss(&mut self) {
        self.is_dismissed = true;
    }

    pub fn show_panel(&mut self) -> Outcome {
        self.is_dismissed = false;
        Outcome::notify(Notice::Panel)
    }

    /// Undo stops where `floor` moves stand.
    pub fn access(playthrough: &Playthrough, floor: usize, settings: &Settings) -> Access {
        Self::access_to(playthrough.game(), (floor, playthrough.undo_length()), settings)
    }

    pub fn access_to(game: &Game, (floor, undo_length): (usize, usize), settings: &Settings) -> Access {
        if game.position().is_won() {
            return Access::Closed(rules::Refusal::AlreadyWon.into());
        }
        let (moves_runs, one_tap) = (settings.moves_runs(game.rules()), settings.is_on(Switch::OneTap));
        Access::Open { moves_runs, one_tap, floor, undo_length }
    }

    pub fn read(&mut self, input: &Input, table: &Table, playthrough: &Playthrough) -> Step {
        match *input {
            Input::Intent(intent) => intents::read(intent, table),
            Input::Command(TableCommand::Move(grip, to)) => intents::read(Intent::Move { grip, to }, table),
            Input::Command(TableCommand::Refresh) => intents::offer_refresh(table),
            Input::Hinted(ref actions) if *actions == [Action::Refresh] => intents::offer_refresh(table),
            Input::Hinted(ref actions) => Step::play(actions.clone()),
            Input::Confirmed(TableConfirmation::Refresh) => Step::play(vec![Action::Refresh]),
            Input::Command(TableCommand::Ask(question)) => self.ask(question, table.access),
            Input::Command(TableCommand::Dismiss) => {
                self.dismiss();
                Step::Answer(None)
            }
            Input::Command(command) => match intents::plan_command(command, table, playthrough) {
                Ok(actions) => Step::Play { actions, sends_safe_cards: false },
                Err(refusal) => Step::Answer(Some(Outcome::refused(refusal))),
            },
            _ => Step::Answer(None),
        }
    }

    pub fn play(&mut self, playthrough: &mut Playthrough, chosen: &[Action], sends_safe_cards: bool) -> Vec<Outcome> {
        let followers = if sends_safe_cards { gesture::safe_moves(playthrough, chosen) } else { Vec::new() };
        gesture::play(playthrough, chosen, &followers, |playthrough| {
            self.outlook = outlook_of(playthrough.game());
            let is_stuck = matches!(self.outlook, Outlook::Stuck(_));
            self.is_dismissed &= is_stuck;
            is_stuck && !self.is_dismissed
        })
    }

    fn ask(&mut self, question: Question, access: Access) -> Step {
        match (question, access) {
            (Question::Hint | Question::GoBack, Access::Closed(refusal)) => {
                Step::Answer(Some(Outcome::refused(refusal)))
            }
            // The rules alone know that there is nothing to hint at, so this is not help.
            (Question::Hint, _) if self.outlook == Outlook::Stuck(Standstill::Final) => {
                Step::Answer(Some(self.show_panel()))
            }
            _ => Step::Ask(question),
        }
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
