//! What an intent comes to, in any mode.

use forty_thieves_rules::{Action, RuleSet};

use super::protocol::Outcome;
use super::table::Table;
use crate::board::Intent;
use crate::navigation::{Notice, Prompt, Refusal};
use crate::pile::Pile;

pub enum Reading {
    Play(Vec<Action>),
    /// Nothing is played, and this happens instead.
    Answer(Option<Outcome>),
}

pub fn read(intent: Intent, table: &Table) -> Reading {
    let play = |plan: Result<Vec<Action>, Refusal>, shake: Option<Pile>| match plan {
        Ok(actions) => Reading::Play(actions),
        Err(refusal) => Reading::Answer(Some(Outcome::Refused { refusal, shake })),
    };
    let explain = |refusal: Option<Refusal>| Reading::Answer(refusal.map(Notice::Refused).map(Outcome::Notify));
    let sells_refresh = table.game.rules() == RuleSet::Points && table.game.position().stock().is_empty();
    match intent {
        Intent::Move { grip, to } => play(table.plan(grip, to), Some(grip.pile)),
        Intent::SendHome(pile) => play(table.plan_home(pile), Some(pile)),
        Intent::PlayBest(pile) => table.best_move(pile).map_or(Reading::Answer(None), |best| Reading::Play(vec![best])),
        // Hurrying through the stock must not run on into buying a refresh.
        Intent::TapStock { is_hurried: true } if sells_refresh => Reading::Answer(None),
        Intent::TapStock { .. } if sells_refresh => Reading::Answer(Some(offer_refresh(table))),
        Intent::TapStock { .. } => play(table.check(Action::Draw).map(|()| vec![Action::Draw]), None),
        Intent::ExplainLift(pile) => explain(table.check_lift(pile).err()),
        Intent::ExplainMove { grip, to } => explain(table.plan(grip, to).err()),
    }
}

pub fn offer_refresh(table: &Table) -> Outcome {
    table.check(Action::Refresh).map_or_else(Outcome::refused, |()| Outcome::Ask(Prompt::Refresh))
}
