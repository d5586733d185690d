//! Every way in which a request fails, with its status and the sentence that a player is shown.

use axum::Json;
use axum::http::{HeaderValue, StatusCode, header};
use axum::response::{IntoResponse, Response};
use forty_thieves_rules::DealNumberError;
use serde_json::json;

use crate::name::NameError;
use crate::password::{HashError, PasswordLengthError};
use crate::verified_game::GameError;

#[derive(Debug, thiserror::Error)]
pub enum ApiError {
    #[error("The server cannot read this request: {0}.")]
    Unreadable(String),
    #[error("The limit is a whole number from 1 to {max}.")]
    PageSize { max: u32 },
    #[error("That is not a deal number: {0}.")]
    Deal(#[from] DealNumberError),
    #[error("You are not signed in. Sign in and try again.")]
    NotSignedIn,
    #[error("The name or the password is wrong.")]
    WrongCredentials,
    #[error("The server has nothing at this address.")]
    NoSuchRoute,
    #[error("This address does not take that kind of request.")]
    WrongMethod,
    #[error("The request did not arrive in full. Try again.")]
    Incomplete,
    #[error("That name is taken. Choose another.")]
    NameTaken,
    #[error("The request is larger than the limit of {max_bytes} bytes.")]
    TooLarge { max_bytes: usize },
    #[error(transparent)]
    Name(#[from] NameError),
    #[error(transparent)]
    Password(#[from] PasswordLengthError),
    #[error(transparent)]
    Game(#[from] GameError),
    #[error("Too many {what}. Try again in {seconds} {}.", if *.seconds == 1 { "second" } else { "seconds" })]
    TooMany { what: &'static str, seconds: u64 },
    #[error("The server has a problem. Try again later.")]
    Fault(anyhow::Error),
}

impl ApiError {
    fn status(&self) -> StatusCode {
        match self {
            Self::Unreadable(_) | Self::PageSize { .. } | Self::Deal(_) => StatusCode::BAD_REQUEST,
            Self::NotSignedIn | Self::WrongCredentials => StatusCode::UNAUTHORIZED,
            Self::NoSuchRoute => StatusCode::NOT_FOUND,
            Self::WrongMethod => StatusCode::METHOD_NOT_ALLOWED,
            Self::Incomplete => StatusCode::REQUEST_TIMEOUT,
            Self::NameTaken => StatusCode::CONFLICT,
            Self::TooLarge { .. } => StatusCode::PAYLOAD_TOO_LARGE,
            Self::Name(_) | Self::Password(_) | Self::Game(_) => StatusCode::UNPROCESSABLE_ENTITY,
            Self::TooMany { .. } => StatusCode::TOO_MANY_REQUESTS,
            Self::Fault(_) => StatusCode::SERVICE_UNAVAILABLE,
        }
    }
}

impl IntoResponse for ApiError {
    fn into_response(self) -> Response {
        let mut response = (self.status(), Json(json!({ "error": self.to_string() }))).into_response();
        let headers = response.headers_mut();
        match self {
            Self::TooMany { seconds, .. } => headers.extend([(header::RETRY_AFTER, seconds.into())]),
            Self::NotSignedIn | Self::WrongCredentials => {
                headers
                    .extend([(header::WWW_AUTHENTICATE, HeaderValue::from_static("Bearer realm=\"forty-thieves\""))]);
            }
            Self::TooLarge { .. } | Self::Incomplete => {
                headers.extend([(header::CONNECTION, HeaderValue::from_static("close"))]);
            }
            Self::Fault(cause) => tracing::error!(%cause, "failed"),
            _ => {}
        }
        response
    }
}

impl From<sqlx::Error> for ApiError {
    fn from(cause: sqlx::Error) -> Self {
        match cause {
            // Every foreign key is to an account, so the account was deleted while this request ran.
            sqlx::Error::Database(cause) if cause.is_foreign_key_violation() => Self::NotSignedIn,
            cause => Self::Fault(cause.into()),
        }
    }
}

impl From<HashError> for ApiError {
    fn from(cause: HashError) -> Self {
        match cause {
            HashError::Busy => Self::TooMany { what: "players are signing in", seconds: 2 },
            cause => Self::Fault(cause.into()),
        }
    }
}
