use std::sync::Arc;

use axum::Json;
use axum::extract::State;
use axum::http::StatusCode;
use serde::{Deserialize, Serialize};

use super::app::App;
use super::body::JsonBody;
use super::client::Client;
use super::error::ApiError;
use super::session::Session;
use crate::name::Name;
use crate::password::Password;
use crate::token::Token;

#[derive(Deserialize)]
#[serde(expecting = "a name and a password")]
pub struct Credentials {
    name: String,
    password: String,
}

#[derive(Serialize)]
pub struct SignedIn {
    token: String,
    name: String,
}

pub async fn sign_up(
    State(app): State<Arc<App>>,
    client: Client,
    JsonBody(typed): JsonBody<Credentials>,
) -> Result<Json<SignedIn>, ApiError> {
    let name = Name::new(&typed.name)?;
    let password = Password::new(&typed.password)?;
    app.limits.admit_sign_up(client)?;
    let password_hash = app.hasher.hash(password).await?;
    let token = Token::random();
    if !app.store.create_account(&name, &password_hash, &token.hash()).await? {
        return Err(ApiError::NameTaken);
    }
    Ok(Json(SignedIn { token: token.reveal(), name: name.as_str().to_owned() }))
}

/// An unknown name is refused without hashing. That hides nothing worth hiding: sign-up tells which names are taken.
pub async fn sign_in(
    State(app): State<Arc<App>>,
    client: Client,
    JsonBody(typed): JsonBody<Credentials>,
) -> Result<Json<SignedIn>, ApiError> {
    let name = Name::new(&typed.name).map_err(|_| ApiError::WrongCredentials)?.key();
    app.limits.admit_sign_in(client, &name)?;
    let password = Password::new(&typed.password).map_err(|_| ApiError::WrongCredentials)?;
    let account = app.store.account_named(&name).await?.ok_or(ApiError::WrongCredentials)?;
    if !app.hasher.matches(password, account.password_hash).await? {
        return Err(ApiError::WrongCredentials);
    }
    app.limits.forgive(client, &name);
    let token = Token::random();
    app.store.create_session(account.id, &token.hash()).await?;
    Ok(Json(SignedIn { token: token.reveal(), name: account.name }))
}

pub async fn sign_out(State(app): State<Arc<App>>, session: Session) -> Result<StatusCode, ApiError> {
    app.store.delete_session(&session.token).await?;
    Ok(StatusCode::NO_CONTENT)
}

pub async fn delete(State(app): State<Arc<App>>, session: Session) -> Result<StatusCode, ApiError> {
    app.store.delete_account(session.account).await?;
    Ok(StatusCode::NO_CONTENT)
}
