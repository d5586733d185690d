use std::sync::Arc;

use axum::Json;
use axum::extract::State;
use forty_thieves_rules::{Figures, RuleSet};
use serde::{Deserialize, Serialize};

use super::app::App;
use super::body::JsonBody;
use super::error::ApiError;
use super::session::Session;
use crate::store::Standing;
use crate::verified_game::VerifiedGame;

/// Any figures that come with it are ignored.
#[derive(Deserialize)]
#[serde(expecting = "a game's rules, deal and actions")]
pub struct Submission {
    rules: RuleSet,
    deal: String,
    actions: String,
}

#[derive(Serialize)]
pub struct Receipt {
    #[serde(flatten)]
    figures: Figures,
    ranked: bool,
    /// Why it is not ranked.
    #[serde(skip_serializing_if = "Option::is_none")]
    reason: Option<&'static str>,
}

pub async fn submit(
    State(app): State<Arc<App>>,
    session: Session,
    JsonBody(sent): JsonBody<Submission>,
) -> Result<Json<Receipt>, ApiError> {
    app.limits.admit_game(session.account)?;
    let game = VerifiedGame::replay(sent.rules, sent.deal.parse()?, &sent.actions)?;
    let reason = match app.store.add_game(session.account, &game).await? {
        Standing::Ranked => None,
        Standing::NotWon => Some("not_won"),
        Standing::Copy => Some("copy"),
    };
    Ok(Json(Receipt { figures: game.figures(), ranked: reason.is_none(), reason }))
}
