//! Opening and closing the database.

use anyhow::anyhow;
use sqlx::AnyPool;

use super::location::{Location, Pools};
use super::migrations;

#[derive(Clone)]
pub struct Store {
    pub(super) readers: AnyPool,
    pub(super) writers: AnyPool,
}

impl Store {
    pub async fn open_or_create(location: &Location) -> anyhow::Result<Self> {
        location.create_if_missing().map_err(|cause| anyhow!("cannot create {location}: {cause}"))?;
        Self::open_existing(location).await
    }

    /// Connects, and brings the tables up to date.
    pub async fn open_existing(location: &Location) -> anyhow::Result<Self> {
        let Pools { readers, writers } = location.connect().await.map_err(|cause| match cause {
            sqlx::Error::PoolTimedOut => anyhow!("cannot open {location}: it does not answer"),
            cause => anyhow!("cannot open {location}: {cause}"),
        })?;
        migrations::run(location, &writers).await.map_err(|cause| anyhow!("cannot use {location}: {cause}"))?;
        Ok(Self { readers, writers })
    }

    /// Waits for the queries under way.
    pub async fn close(&self) {
        self.readers.close().await;
        self.writers.close().await;
    }
}
