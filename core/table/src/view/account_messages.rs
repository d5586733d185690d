//! The words for what the rankings' server has said.

use super::words::Words;
use crate::library::{Unranked, UnrankedCause};
use crate::rankings::{Failure, NAME_CHARS, News, PASSWORD_CHARS, SignInError};

/// A title and a text.
pub fn news(words: &Words, news: &News) -> (String, String) {
    let (title, text) = match news {
        News::NotSignedIn(error) => ("sign-in", say!(words, "sign-in-failed", cause = bad_sign_in(words, error))),
        News::SignedOut => ("signed-out", say!(words, "signed-out-text")),
        News::AccountDeleted(Ok(())) => ("account-deleted", say!(words, "account-deleted-text")),
        News::AccountDeleted(Err(cause)) => ("account-not-deleted", failure(words, cause)),
        News::PasswordChanged(Ok(())) => ("password-changed", say!(words, "password-changed-text")),
        News::PasswordChanged(Err(error)) => {
            ("change-password", say!(words, "password-kept", cause = bad_sign_in(words, error)))
        }
        News::NoRecoveryCode(cause) => ("no-recovery-code", failure(words, cause)),
        News::Reported(Ok(())) => ("reported", say!(words, "reported-text")),
        News::Reported(Err(cause)) => ("not-reported", say!(words, "not-reported-text", cause = failure(words, cause))),
        News::Unranked(game) => ("unranked", unranked(words, game)),
    };
    (say!(words, title), text)
}

pub fn bad_sign_in(words: &Words, error: &SignInError) -> String {
    match error {
        SignInError::NameLength => say!(words, "name-length", most = *NAME_CHARS.end()),
        SignInError::PasswordLength => {
            say!(words, "password-length", least = *PASSWORD_CHARS.start(), most = *PASSWORD_CHARS.end())
        }
        SignInError::Failed(cause) => failure(words, cause),
    }
}

pub fn failure(words: &Words, failure: &Failure) -> String {
    match failure {
        Failure::Offline => say!(words, "server-offline"),
        Failure::Unreadable => say!(words, "server-strange"),
        Failure::Refused { error: Some(given), .. } => refusal(words, &given.code.0, &given.error.0),
        Failure::Refused { status, error: None } => say!(words, "server-failed", status = *status),
    }
}

pub fn unranked(words: &Words, Unranked { rules, deal, cause }: &Unranked) -> String {
    let cause = match cause {
        UnrankedCause::Copy => say!(words, "unranked-copy"),
        UnrankedCause::Unexplained => say!(words, "unranked-unexplained"),
        UnrankedCause::Refused { code, error } => refusal(words, code.as_deref().unwrap_or_default(), error),
    };
    say!(words, "unranked-text", game = words.rules(*rules), number = deal.to_string(), cause = cause)
}

/// In our own words, or in the server's if the code is one that this release does not know.
fn refusal(words: &Words, code: &str, error: &str) -> String {
    match code {
        "wrong_credentials" => say!(words, "refusal-credentials"),
        "wrong_recovery_code" => say!(words, "refusal-recovery-code"),
        "wrong_password" => say!(words, "refusal-password"),
        "not_signed_in" => say!(words, "signed-out-text"),
        "name_taken" => say!(words, "refusal-name-taken"),
        "name_confusable" => say!(words, "refusal-name-confusable"),
        "name_blank" | "name_too_long" => bad_sign_in(words, &SignInError::NameLength),
        "name_invisible" => say!(words, "refusal-name-invisible"),
        "name_marks" => say!(words, "refusal-name-marks"),
        "password_length" => bad_sign_in(words, &SignInError::PasswordLength),
        "no_such_name" => say!(words, "refusal-no-such-name"),
        "game_too_long" | "too_large" => say!(words, "refusal-too-long"),
        "game_illegal" | "game_empty" | "bad_deal" => say!(words, "refusal-game"),
        "too_many_wrong_passwords" => say!(words, "refusal-guesses"),
        "too_many_requests"
        | "too_many_sign_ins"
        | "too_many_games"
        | "too_many_reports"
        | "too_many_recovery_codes" => {
            say!(words, "refusal-rate")
        }
        "busy" | "unavailable" | "incomplete" => say!(words, "refusal-unavailable"),
        "unreadable" | "bad_limit" | "no_such_route" | "wrong_method" => say!(words, "refusal-misunderstood"),
        _ => error.to_owned(),
    }
}
