use http::Uri;

const MAX_BYTES: usize = 200;
/// Android's network policy names the same hosts.
const LOOPBACK: [&str; 2] = ["localhost", "127.0.0.1"];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum AddressError {
    Unreadable,
    NotSecure,
}

/// A server's address as it was typed, without its last slash. Nothing typed means no server.
pub fn read_address(typed: &str) -> Result<Option<String>, AddressError> {
    let typed = typed.trim();
    if typed.is_empty() {
        return Ok(None);
    }
    if typed.len() > MAX_BYTES || !typed.is_ascii() || typed.contains(['@', '?', '#', '\\']) {
        return Err(AddressError::Unreadable);
    }
    let whole = if typed.contains("://") { typed.to_owned() } else { format!("https://{typed}") };
    let uri: Uri = whole.parse().map_err(|_| AddressError::Unreadable)?;
    let (scheme, authority) = uri.scheme_str().zip(uri.authority()).ok_or(AddressError::Unreadable)?;
    let (scheme, host) = (scheme.to_ascii_lowercase(), authority.host().to_ascii_lowercase());
    let port = authority.port_u16().map(|port| format!(":{port}")).unwrap_or_default();
    if host.is_empty() || host.len() + port.len() != authority.as_str().len() {
        return Err(AddressError::Unreadable);
    }
    if scheme != "https" && !(scheme == "http" && LOOPBACK.contains(&host.as_str())) {
        return Err(AddressError::NotSecure);
    }
    Ok(Some(format!("{scheme}://{host}{port}{}", uri.path().trim_end_matches('/'))))
}
