use std::sync::Arc;

use axum::extract::{FromRequestParts, OptionalFromRequestParts};
use axum::http::{HeaderValue, header, request::Parts};

use super::app::App;
use super::error::ApiError;
use crate::store::AccountId;
use crate::token::TokenHash;

/// Proof that a request is signed in. Where it is optional, a bad token is still refused.
pub struct Session {
    pub account: AccountId,
    pub token: TokenHash,
}

impl OptionalFromRequestParts<Arc<App>> for Session {
    type Rejection = ApiError;

    async fn from_request_parts(request: &mut Parts, app: &Arc<App>) -> Result<Option<Self>, ApiError> {
        let Some(authorization) = request.headers.get(header::AUTHORIZATION) else { return Ok(None) };
        let token = TokenHash::of(bearer_token(authorization).ok_or(ApiError::NotSignedIn)?);
        let account = app.store.account_of_session(&token).await?.ok_or(ApiError::NotSignedIn)?;
        Ok(Some(Self { account, token }))
    }
}

impl FromRequestParts<Arc<App>> for Session {
    type Rejection = ApiError;

    async fn from_request_parts(request: &mut Parts, app: &Arc<App>) -> Result<Self, ApiError> {
        <Self as OptionalFromRequestParts<_>>::from_request_parts(request, app).await?.ok_or(ApiError::NotSignedIn)
    }
}

fn bearer_token(authorization: &HeaderValue) -> Option<&str> {
    let (scheme, token) = authorization.to_str().ok()?.split_once(' ')?;
    scheme.eq_ignore_ascii_case("bearer").then(|| token.trim())
}
