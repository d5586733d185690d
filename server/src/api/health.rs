use std::sync::Arc;

use axum::Json;
use axum::extract::State;
use serde_json::{Value, json};

use super::app::App;
use super::error::ApiError;

pub async fn check(State(app): State<Arc<App>>) -> Result<Json<Value>, ApiError> {
    app.health.check().await.map_err(ApiError::Fault)?;
    Ok(Json(json!({ "status": "ok" })))
}
