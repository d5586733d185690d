//! Every way in which a request fails, with its status, its code and the sentence that a player is shown.

use axum::Json;
use axum::http::{HeaderValue, StatusCode, header};
use axum::response::{IntoResponse, Response};
use forty_thieves_rules::{DealNumberError, NotationError};
use serde_json::json;

use crate::name::NameError;
use crate::password::{HashError, PasswordLengthError};
use crate::store::NameConflict;
use crate::verified_game::GameError;

/// How long a client is asked to leave a failing database alone.
const FAULT_WAIT_SECONDS: u64 = 10;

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
    #[error("The name or the recovery code is wrong.")]
    WrongRecoveryCode,
    /// From a player who is signed in. It is not a 401, at which an app signs out.
    #[error("The password is wrong.")]
    WrongPassword,
    #[error("No player has that name.")]
    NoSuchName,
    #[error("The server has nothing at this address.")]
    NoSuchRoute,
    #[error("The server has no such rankings: {0}.")]
    NoSuchRankings(NotationError),
    #[error("This address does not take that kind of request.")]
    WrongMethod,
    #[error("The request did not arrive in full. Try again.")]
    Incomplete,
    #[error(transparent)]
    NameConflict(#[from] NameConflict),
    #[error("The request is larger than the limit of {max_bytes} bytes.")]
    TooLarge { max_bytes: usize },
    #[error(transparent)]
    Name(#[from] NameError),
    #[error(transparent)]
    Password(#[from] PasswordLengthError),
    #[error(transparent)]
    Game(#[from] GameError),
    #[error("Too many {what}. Try again in {seconds} {}.", if *.seconds == 1 { "second" } else { "seconds" })]
    TooMany { what: Excess, seconds: u64 },
    #[error("The server has a problem. Try again later.")]
    Fault(anyhow::Error),
}

/// What there is too much of.
#[derive(Clone, Copy, Debug, thiserror::Error)]
pub enum Excess {
    #[error("requests")]
    Requests,
    #[error("sign-ins")]
    SignIns,
    #[error("wrong passwords")]
    WrongPasswords,
    #[error("games at once")]
    Games,
    #[error("reports")]
    Reports,
    #[error("new recovery codes")]
    RecoveryCodes,
    #[error("players are signing in")]
    Hashing,
}

impl ApiError {
    /// Clients choose their words by the code, so a code never changes.
    fn status_and_code(&self) -> (StatusCode, &'static str) {
        const NOT_ALLOWED: StatusCode = StatusCode::UNPROCESSABLE_ENTITY;
        match self {
            Self::Unreadable(_) => (StatusCode::BAD_REQUEST, "unreadable"),
            Self::PageSize { .. } => (StatusCode::BAD_REQUEST, "bad_limit"),
            Self::Deal(_) => (StatusCode::BAD_REQUEST, "bad_deal"),
            Self::NotSignedIn => (StatusCode::UNAUTHORIZED, "not_signed_in"),
            Self::WrongCredentials => (StatusCode::UNAUTHORIZED, "wrong_credentials"),
            Self::WrongRecoveryCode => (StatusCode::UNAUTHORIZED, "wrong_recovery_code"),
            Self::WrongPassword => (StatusCode::FORBIDDEN, "wrong_password"),
            Self::NoSuchRoute | Self::NoSuchRankings(_) => (StatusCode::NOT_FOUND, "no_such_route"),
            Self::NoSuchName => (StatusCode::NOT_FOUND, "no_such_name"),
            Self::WrongMethod => (StatusCode::METHOD_NOT_ALLOWED, "wrong_method"),
            Self::Incomplete => (StatusCode::REQUEST_TIMEOUT, "incomplete"),
            Self::NameConflict(NameConflict::Taken) => (StatusCode::CONFLICT, "name_taken"),
            Self::NameConflict(NameConflict::Confusable) => (StatusCode::CONFLICT, "name_confusable"),
            Self::TooLarge { .. } => (StatusCode::PAYLOAD_TOO_LARGE, "too_large"),
            Self::Name(NameError::Blank) => (NOT_ALLOWED, "name_blank"),
            Self::Name(NameError::TooLong) => (NOT_ALLOWED, "name_too_long"),
            Self::Name(NameError::Unshowable(_)) => (NOT_ALLOWED, "name_invisible"),
            Self::Name(NameError::Marks) => (NOT_ALLOWED, "name_marks"),
            Self::Password(_) => (NOT_ALLOWED, "password_length"),
            Self::Game(GameError::Illegal(..)) => (NOT_ALLOWED, "game_illegal"),
            Self::Game(GameError::Untouched) => (NOT_ALLOWED, "game_empty"),
            Self::Game(GameError::TooLong) => (NOT_ALLOWED, "game_too_long"),
            Self::TooMany { what, .. } => (StatusCode::TOO_MANY_REQUESTS, what.code()),
            Self::Fault(_) => (StatusCode::SERVICE_UNAVAILABLE, "unavailable"),
        }
    }
}

impl Excess {
    fn code(self) -> &'static str {
        match self {
            Self::Requests => "too_many_requests",
            Self::SignIns => "too_many_sign_ins",
            Self::WrongPasswords => "too_many_wrong_passwords",
            Self::Games => "too_many_games",
            Self::Reports => "too_many_reports",
            Self::RecoveryCodes => "too_many_recovery_codes",
            Self::Hashing => "busy",
        }
    }
}

impl IntoResponse for ApiError {
    fn into_response(self) -> Response {
        let (status, code) = self.status_and_code();
        let mut response = (status, Json(json!({ "error": self.to_string(), "code": code }))).into_response();
        let headers = response.headers_mut();
        match self {
            Self::TooMany { seconds, .. } => headers.extend([(header::RETRY_AFTER, seconds.into())]),
            Self::NotSignedIn | Self::WrongCredentials | Self::WrongRecoveryCode => {
                headers
                    .extend([(header::WWW_AUTHENTICATE, HeaderValue::from_static("Bearer realm=\"forty-thieves\""))]);
            }
            Self::TooLarge { .. } | Self::Incomplete => {
                headers.extend([(header::CONNECTION, HeaderValue::from_static("close"))]);
            }
            Self::Fault(cause) => {
                tracing::error!(%cause, "failed");
                headers.insert(header::RETRY_AFTER, FAULT_WAIT_SECONDS.into());
            }
            _ => {}
        }
        response
    }
}

impl From<sqlx::Error> for ApiError {
    fn from(cause: sqlx::Error) -> Self {
        match cause {
            // Every foreign key leads to an account, so the account was deleted while this request ran.
            sqlx::Error::Database(cause) if cause.is_foreign_key_violation() => Self::NotSignedIn,
            cause => Self::Fault(cause.into()),
        }
    }
}

impl From<HashError> for ApiError {
    fn from(cause: HashError) -> Self {
        match cause {
            HashError::Busy => Self::TooMany { what: Excess::Hashing, seconds: 2 },
            cause => Self::Fault(cause.into()),
        }
    }
}
