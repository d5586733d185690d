use std::net::{IpAddr, Ipv6Addr, SocketAddr};
use std::sync::Arc;

use axum::extract::{ConnectInfo, FromRef, FromRequestParts};
use axum::http::{HeaderValue, request::Parts};

use super::error::ApiError;
use crate::forwarded;

/// The addresses whose `X-Forwarded-For` is believed.
#[derive(Clone)]
pub struct TrustedProxies(pub Arc<[IpAddr]>);

/// Where a request comes from, as the rate limits count it.
#[derive(Clone, Copy, Hash)]
pub struct Client(IpAddr);

impl Client {
    /// A subscriber gets a whole /64 of IPv6 addresses, which therefore counts as one.
    fn at(address: IpAddr) -> Self {
        Self(match address.to_canonical() {
            IpAddr::V6(address) => Ipv6Addr::from_bits(address.to_bits() & (u128::MAX << 64)).into(),
            address @ IpAddr::V4(_) => address,
        })
    }
}

impl<State: Send + Sync> FromRequestParts<State> for Client
where
    TrustedProxies: FromRef<State>,
{
    type Rejection = ApiError;

    async fn from_request_parts(request: &mut Parts, state: &State) -> Result<Self, ApiError> {
        let peer = ConnectInfo::<SocketAddr>::from_request_parts(request, state).await;
        let peer = peer.map_err(|cause| ApiError::Fault(cause.into()))?;
        let lines = request.headers.get_all("x-forwarded-for").into_iter().map(HeaderValue::as_bytes);
        Ok(Self::at(forwarded::origin(peer.ip(), lines, &TrustedProxies::from_ref(state).0)))
    }
}
