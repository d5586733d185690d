use std::sync::Arc;

use axum::extract::State;
use axum::http::StatusCode;
use serde::Deserialize;

use super::app::App;
use super::body::JsonBody;
use super::error::ApiError;
use super::session::Session;
use crate::name::NameKey;

#[derive(Deserialize)]
#[serde(expecting = "the name to report")]
pub struct Report {
    name: String,
}

pub async fn submit(
    State(app): State<Arc<App>>,
    session: Session,
    JsonBody(report): JsonBody<Report>,
) -> Result<StatusCode, ApiError> {
    app.limits.admit_report(session.account)?;
    let name = NameKey::of_possible_name(&report.name).ok_or(ApiError::NoSuchName)?;
    let account = app.store.account_named(&name).await?.ok_or(ApiError::NoSuchName)?;
    app.store
        .add_report(account.id, session.account)
        .await?
        .then_some(StatusCode::NO_CONTENT)
        .ok_or(ApiError::NoSuchName)
}
