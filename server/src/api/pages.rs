//! The pages for a browser. They are fixed files, so nothing that a player wrote is ever part of their markup.

use axum::Router;
use axum::http::header;
use axum::routing::get;

const HTML: &str = "text/html; charset=utf-8";

const FILES: [(&str, &str, &str); 4] = [
    ("/privacy", HTML, include_str!("../../pages/privacy.html")),
    ("/delete-account", HTML, include_str!("../../pages/delete-account.html")),
    ("/delete-account.js", "text/javascript; charset=utf-8", include_str!("../../pages/delete-account.js")),
    ("/pages.css", "text/css; charset=utf-8", include_str!("../../pages/pages.css")),
];

/// A page takes a password, so it runs only our script, talks only to this server, and cannot be framed.
const POLICY: &str = "default-src 'none'; script-src 'self'; style-src 'self'; connect-src 'self'; img-src data:; \
                      base-uri 'none'; form-action 'none'; frame-ancestors 'none'";

pub fn routes<State: Clone + Send + Sync + 'static>() -> Router<State> {
    FILES.into_iter().fold(Router::new(), |routes, (path, content_type, text)| {
        let headers = [(header::CONTENT_TYPE, content_type), (header::CONTENT_SECURITY_POLICY, POLICY)];
        routes.route(path, get((headers, text)))
    })
}
