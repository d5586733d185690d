//! Where the database is, and how each engine is connected to.

use std::fs::OpenOptions;
use std::path::PathBuf;
use std::time::Duration;
use std::{fmt, io, path};

use percent_encoding::{NON_ALPHANUMERIC, percent_encode};
use sqlx::any::AnyPoolOptions;
use sqlx::{AnyPool, Executor};

const SQLITE_READERS: u32 = 4;
const POSTGRES_CONNECTIONS: u32 = 10;
const CONNECTION_WAIT: Duration = Duration::from_secs(10);

/// `synchronous = FULL` puts each commit on the disk before it is acknowledged. On macOS that takes `fullfsync` too.
const SQLITE_SETTINGS: &str =
    "PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL; PRAGMA fullfsync = ON; PRAGMA foreign_keys = ON";

#[derive(Clone)]
pub enum Location {
    Sqlite(PathBuf),
    Postgres(String),
}

pub(super) struct Pools {
    pub readers: AnyPool,
    pub writers: AnyPool,
}

impl Location {
    /// The file holds password hashes, so only its owner may read it.
    pub(super) fn create_if_missing(&self) -> io::Result<()> {
        let Self::Sqlite(file) = self else { return Ok(()) };
        let mut options = OpenOptions::new();
        #[cfg(unix)]
        std::os::unix::fs::OpenOptionsExt::mode(&mut options, 0o600);
        options.create(true).append(true).open(file).map(drop)
    }

    pub(super) async fn connect(&self) -> sqlx::Result<Pools> {
        sqlx::any::install_default_drivers();
        let pool = |size| AnyPoolOptions::new().max_connections(size).acquire_timeout(CONNECTION_WAIT);
        match self {
            Self::Postgres(address) if !address.starts_with("postgres") => {
                Err(sqlx::Error::Configuration("an address starts with postgres://".into()))
            }
            Self::Postgres(address) => {
                let pool = pool(POSTGRES_CONNECTIONS).connect(address).await?;
                Ok(Pools { readers: pool.clone(), writers: pool })
            }
            Self::Sqlite(file) => {
                let file = path::absolute(file)?;
                let address =
                    format!("sqlite:{}", percent_encode(file.as_os_str().as_encoded_bytes(), NON_ALPHANUMERIC));
                // SQLite takes one writer at a time, and a queue for one connection is fairer than its own retries.
                let writers = pool(1)
                    .after_connect(|connection, _| {
                        Box::pin(async { connection.execute(SQLITE_SETTINGS).await.map(drop) })
                    })
                    .connect(&address)
                    .await?;
                Ok(Pools { writers, readers: pool(SQLITE_READERS).connect(&address).await? })
            }
        }
    }
}

impl From<String> for Location {
    /// Anything like an address is taken for one, so that a mistyped scheme is never shown as a file's name.
    fn from(text: String) -> Self {
        if text.contains("://") { Self::Postgres(text) } else { Self::Sqlite(text.into()) }
    }
}

/// An address may hold a password, so it is never shown.
impl fmt::Display for Location {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Sqlite(file) => file.display().fmt(out),
            Self::Postgres(_) => out.write_str("the PostgreSQL database"),
        }
    }
}
