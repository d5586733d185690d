//! What every request passes through on its way to a route.

use std::sync::Arc;
use std::time::Instant;

use axum::extract::{MatchedPath, Request, State};
use axum::http::{HeaderValue, header};
use axum::middleware::Next;
use axum::response::{IntoResponse, Response};

use super::app::App;
use super::client::Client;
use super::error::ApiError;

pub async fn limit_requests(
    State(app): State<Arc<App>>,
    client: Client,
    request: Request,
    next: Next,
) -> Result<Response, ApiError> {
    app.limits.admit_request(client)?;
    Ok(next.run(request).await)
}

/// A request runs as its own task, so a client that hangs up cannot cut a transaction short, and a panic is answered.
/// The log names the route rather than the path: nothing that a client wrote may reach it.
pub async fn finish_and_log(route: Option<MatchedPath>, request: Request, next: Next) -> Response {
    let started = Instant::now();
    let task = tokio::spawn(async move {
        let response = next.run(request).await;
        let route = route.as_ref().map_or("unknown", MatchedPath::as_str);
        let microseconds = u64::try_from(started.elapsed().as_micros()).unwrap_or(u64::MAX);
        tracing::info!(route, status = response.status().as_u16(), microseconds, "answered");
        response
    });
    task.await.unwrap_or_else(|panic| ApiError::Fault(panic.into()).into_response())
}

/// Answers hold tokens, which no cache may keep, and names, which no browser may take for markup.
pub async fn mark_as_private_data(mut response: Response) -> Response {
    response.headers_mut().insert(header::CACHE_CONTROL, HeaderValue::from_static("no-store"));
    response.headers_mut().insert(header::X_CONTENT_TYPE_OPTIONS, HeaderValue::from_static("nosniff"));
    response
}
