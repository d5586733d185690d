//! What an intent or a command comes to, in any mode.

use forty_thieves_rules::Action;

use super::protocol::Outcome;
use super::table::Table;
use crate::analysis::Question;
use crate::board::Intent;
use crate::library::Playthrough;
use crate::navigation::{Notice, Prompt, TableRefusal};
use crate::pile::Pile;
use crate::table_command::{TableCommand, TableConfirmation};

/// What an input comes to.
pub enum Step {
    Play {
        actions: Vec<Action>,
        sends_safe_cards: bool,
    },
    Ask(Question),
    /// Nothing is played, and this happens instead.
    Answer(Option<Outcome>),
}

impl Step {
    pub fn play(actions: Vec<Action>) -> Self {
        Self::Play { actions, sends_safe_cards: true }
    }
}

pub fn read(intent: Intent, table: &Table) -> Step {
    let play = |plan: Result<Vec<Action>, TableRefusal>, shake: Option<Pile>| match plan {
        Ok(actions) => Step::play(actions),
        Err(refusal) => Step::Answer(Some(Outcome::Refused { refusal, shake })),
    };
    let explain = |refusal: Option<TableRefusal>| Step::Answer(refusal.map(Notice::Refused).map(Outcome::notify));
    let position = table.game.position();
    let offers_pass = position.stock().is_empty() && (position.passes_left() > 0 || table.game.rules().is_scored());
    match intent {
        Intent::Move { grip, to } => play(table.plan(grip, to), Some(grip.pile)),
        Intent::SendHome(pile) => play(table.plan_home(pile), Some(pile)),
        Intent::PlayBest(grip) => play(table.plan_best(grip), Some(grip.pile)),
        // Hurrying through the stock must not run on into the next pass.
        Intent::TapStock { is_hurried: true } if offers_pass => Step::Answer(None),
        Intent::TapStock { .. } if offers_pass => offer_refresh(table),
        Intent::TapStock { .. } => play(table.check(Action::Draw).map(|()| vec![Action::Draw]), None),
        Intent::Seek(_) => Step::Answer(None),
        Intent::ExplainLift(pile) => explain(table.check_lift(pile).err()),
        Intent::ExplainMove { grip, to } => explain(table.plan(grip, to).err()),
    }
}

/// A free pass can be undone, so nothing is asked.
pub fn offer_refresh(table: &Table) -> Step {
    match table.check(Action::Refresh) {
        Ok(()) if table.game.refresh_price().is_none() => Step::play(vec![Action::Refresh]),
        Ok(()) => Step::Answer(Some(Outcome::prompt(Prompt::Table(TableConfirmation::Refresh)))),
        Err(refusal) => Step::Answer(Some(Outcome::refused(refusal))),
    }
}

/// The actions of an Undo, a Go Back, a Redo or a Finish. Any other command has none.
pub fn plan_command(
    command: TableCommand,
    table: &Table,
    playthrough: &Playthrough,
) -> Result<Vec<Action>, TableRefusal> {
    match command {
        TableCommand::Undo => table.plan_undos(table.undo_length()),
        TableCommand::GoBackTo { depth } => table.plan_undos(table.game.depth().saturating_sub(depth)),
        TableCommand::Redo => {
            let moves = playthrough.redo();
            table.check(*moves.first().ok_or(TableRefusal::NothingToRedo)?).map(|()| moves)
        }
        TableCommand::Finish => Ok(table.game.position().finish().unwrap_or_default()),
        _ => Ok(Vec::new()),
    }
}
