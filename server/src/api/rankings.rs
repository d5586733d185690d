use std::sync::Arc;

use axum::Json;
use axum::extract::rejection::{PathRejection, QueryRejection};
use axum::extract::{Path, Query, State};
use serde::{Deserialize, Serialize};

use super::app::App;
use super::error::ApiError;
use super::session::Session;
use crate::board::{Board, Entry};

const MAX_ENTRIES: u32 = 100;

/// Both are taken as text, so that a bad one gets a sentence of its own.
#[derive(Deserialize)]
pub struct Filter {
    deal: Option<String>,
    limit: Option<String>,
}

#[derive(Serialize)]
pub struct Page {
    entries: Vec<Entry>,
    me: Option<Entry>,
}

pub async fn show(
    State(app): State<Arc<App>>,
    session: Option<Session>,
    rules: Result<Path<String>, PathRejection>,
    filter: Result<Query<Filter>, QueryRejection>,
) -> Result<Json<Page>, ApiError> {
    let Path(rules) = rules.map_err(|_| ApiError::NoSuchRoute)?;
    let rules = rules.parse().map_err(ApiError::NoSuchRankings)?;
    let Query(filter) = filter.map_err(|_| ApiError::Unreadable("it takes one deal and one limit".to_owned()))?;
    let board = Board { rules, deal: filter.deal.map(|deal| deal.parse()).transpose()? };
    let limit = filter.limit.as_deref().map_or(Ok(MAX_ENTRIES), page_size)?;
    let ranking = app.store.ranking(board, limit, session.map(|session| session.account)).await?;
    Ok(Json(Page { entries: ranking.top, me: ranking.own }))
}

fn page_size(typed: &str) -> Result<u32, ApiError> {
    typed.parse().ok().filter(|size| (1..=MAX_ENTRIES).contains(size)).ok_or(ApiError::PageSize { max: MAX_ENTRIES })
}
