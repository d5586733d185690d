//! Request bodies: bounded in size and time, and read as JSON.

use std::time::Duration;

use axum::body::{Body, Bytes, HttpBody};
use axum::extract::{FromRequest, Request};
use axum::middleware::Next;
use axum::response::Response;
use http_body_util::{BodyExt, LengthLimitError, Limited};
use serde::de::DeserializeOwned;
use tokio::time::timeout;

use super::error::ApiError;

const MAX_BYTES: usize = 64 * 1024;
const MAX_DISCARDED_BYTES: usize = 64 * 1024 * 1024;
const MAX_TIME: Duration = Duration::from_secs(10);

/// Takes in the whole body before anything else can refuse the request.
///
/// Closing a connection with bytes unread resets it, and the client would see a network fault instead of the refusal.
pub async fn receive(request: Request, next: Next) -> Result<Response, ApiError> {
    let (head, mut body) = request.into_parts();
    match read(&mut body).await {
        Ok(bytes) => Ok(next.run(Request::from_parts(head, bytes.into())).await),
        Err(error) => {
            tokio::spawn(timeout(MAX_TIME, discard(body)));
            Err(error)
        }
    }
}

async fn read(body: &mut Body) -> Result<Bytes, ApiError> {
    if body.size_hint().lower() > MAX_BYTES as u64 {
        return Err(ApiError::TooLarge { max_bytes: MAX_BYTES });
    }
    match timeout(MAX_TIME, Limited::new(body, MAX_BYTES).collect()).await {
        Ok(Ok(collected)) => Ok(collected.to_bytes()),
        Ok(Err(cause)) if cause.is::<LengthLimitError>() => Err(ApiError::TooLarge { max_bytes: MAX_BYTES }),
        _ => Err(ApiError::Incomplete),
    }
}

async fn discard(body: Body) {
    let mut body = Limited::new(body, MAX_DISCARDED_BYTES);
    while let Some(Ok(_)) = body.frame().await {}
}

/// A JSON body, whatever its `Content-Type` says.
pub struct JsonBody<T>(pub T);

impl<T: DeserializeOwned, State: Send + Sync> FromRequest<State> for JsonBody<T> {
    type Rejection = ApiError;

    async fn from_request(request: Request, state: &State) -> Result<Self, ApiError> {
        let bytes = Bytes::from_request(request, state).await.map_err(|_| ApiError::Incomplete)?;
        serde_json::from_slice(&bytes).map(Self).map_err(|cause| ApiError::Unreadable(cause.to_string()))
    }
}
