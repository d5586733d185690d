//! Whether the database takes writes.

use std::sync::Arc;
use std::time::{Duration, Instant};

use anyhow::{Context, anyhow};
use tokio::sync::Mutex;

use crate::store::Store;

const MAX_TIME: Duration = Duration::from_secs(10);

/// Anyone may ask, at any rate, so trial writes run one at a time and those who wait share the next.
pub struct Health {
    store: Store,
    latest: Arc<Mutex<Option<Trial>>>,
}

struct Trial {
    started: Instant,
    outcome: Result<(), String>,
}

impl Health {
    pub fn new(store: Store) -> Self {
        Self { store, latest: Arc::default() }
    }

    pub async fn check(&self) -> anyhow::Result<()> {
        let outcome = tokio::time::timeout(MAX_TIME, self.trial_since(Instant::now())).await;
        outcome.context("the database did not take a write in time")?
    }

    async fn trial_since(&self, asked: Instant) -> anyhow::Result<()> {
        let mut latest = Arc::clone(&self.latest).lock_owned().await;
        if let Some(trial) = latest.as_ref().filter(|trial| trial.started > asked) {
            return trial.outcome.clone().map_err(|cause| anyhow!(cause));
        }
        // A task of its own keeps the lock past the timeout, so a stuck database ties up only one connection.
        let store = self.store.clone();
        let trial = tokio::spawn(async move {
            let started = Instant::now();
            let outcome = store.try_writing().await;
            *latest = Some(Trial { started, outcome: outcome.as_ref().copied().map_err(ToString::to_string) });
            outcome
        });
        Ok(trial.await??)
    }
}
