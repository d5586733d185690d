use std::sync::Arc;

use axum::Json;
use axum::extract::State;
use forty_thieves_rules::{Figures, RuleSet};
use serde::Deserialize;

use super::app::App;
use super::body::JsonBody;
use super::error::ApiError;
use super::session::Session;
use crate::verified_game::VerifiedGame;

/// Any figures that come with it are ignored.
#[derive(Deserialize)]
#[serde(expecting = "a game's rules, deal and actions")]
pub struct Submission {
    rules: RuleSet,
    deal: String,
    actions: String,
}

pub async fn submit(
    State(app): State<Arc<App>>,
    session: Session,
    JsonBody(sent): JsonBody<Submission>,
) -> Result<Json<Figures>, ApiError> {
    app.limits.admit_game(session.account)?;
    let game = VerifiedGame::replay(sent.rules, sent.deal.parse()?, &sent.actions)?;
    app.store.add_game(session.account, &game).await?;
    Ok(Json(game.figures()))
}
