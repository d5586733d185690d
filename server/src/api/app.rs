use std::net::IpAddr;
use std::sync::Arc;

use axum::extract::FromRef;

use super::client::TrustedProxies;
use super::limits::Limits;
use crate::health::Health;
use crate::options::Rates;
use crate::password::Hasher;
use crate::store::Store;

/// What all requests share.
pub struct App {
    pub store: Store,
    pub health: Health,
    pub hasher: Hasher,
    pub limits: Limits,
    trusted_proxies: TrustedProxies,
}

impl App {
    pub fn new(store: Store, rates: Rates, trusted_proxies: Vec<IpAddr>) -> Self {
        let trusted_proxies = TrustedProxies(trusted_proxies.into());
        Self {
            health: Health::new(store.clone()),
            store,
            hasher: Hasher::start(),
            limits: Limits::new(rates),
            trusted_proxies,
        }
    }
}

impl FromRef<Arc<App>> for TrustedProxies {
    fn from_ref(app: &Arc<App>) -> Self {
        app.trusted_proxies.clone()
    }
}
