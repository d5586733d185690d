use std::env;

use sqlx::{AnyConnection, AssertSqlSafe, Connection};
use tempfile::TempDir;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Engine {
    Sqlite,
    Postgres,
}

impl Engine {
    /// Where `with-postgres.sh` puts its address.
    pub const POSTGRES_VARIABLE: &str = "FORTY_THIEVES_TEST_POSTGRES";
}

/// An empty database that is gone when this is dropped: a file, or a schema of its own.
pub struct Database {
    /// What `--database` takes.
    pub location: String,
    address: String,
    schema: Option<String>,
    _directory: TempDir,
}

impl Database {
    pub fn new(engine: Engine) -> Self {
        let directory = tempfile::Builder::new().prefix("rankings_").tempdir().unwrap();
        if engine == Engine::Sqlite {
            let location = directory.path().join("rankings.sqlite").display().to_string();
            let address = format!("sqlite:{location}?mode=rwc");
            return Self { location, address, schema: None, _directory: directory };
        }
        let cluster = env::var(Engine::POSTGRES_VARIABLE).unwrap_or_else(|_| {
            panic!(
                "this needs PostgreSQL: run `server/with-postgres.sh cargo test`, which sets {}",
                Engine::POSTGRES_VARIABLE
            )
        });
        let schema = directory.path().file_name().unwrap().to_str().unwrap().to_lowercase();
        let joint = if cluster.contains('?') { '&' } else { '?' };
        let address = format!("{cluster}{joint}options=-csearch_path%3D{schema}");
        let creation = format!("CREATE SCHEMA {schema}");
        let database = Self { location: address.clone(), address, schema: Some(schema), _directory: directory };
        database.execute(&creation);
        database
    }

    pub fn execute(&self, script: &str) {
        self.with_connection(async |connection| sqlx::raw_sql(AssertSqlSafe(script)).execute(connection).await)
            .unwrap();
    }

    /// Makes every `INSERT` or `DELETE` on a table fail, while reads go on.
    pub fn refuse(&self, write: &str, table: &str) {
        let trigger = format!("CREATE TRIGGER refuse BEFORE {write} ON {table}");
        self.execute(&match self.schema {
            None => format!("{trigger} BEGIN SELECT raise(ABORT, 'refused'); END"),
            Some(_) => format!(
                "CREATE OR REPLACE FUNCTION refuse() RETURNS trigger LANGUAGE plpgsql AS 'BEGIN RAISE ''refused''; END';
                 {trigger} EXECUTE FUNCTION refuse()"
            ),
        });
    }

    pub fn stop_refusing(&self, table: &str) {
        let place = if self.schema.is_some() { format!("ON {table}") } else { String::new() };
        self.execute(&format!("DROP TRIGGER refuse {place}"));
    }

    pub fn count(&self, table: &str) -> usize {
        self.texts(&format!("SELECT CAST(count(*) AS TEXT) FROM {table}"))[0].parse().unwrap()
    }

    pub fn texts(&self, query: &str) -> Vec<String> {
        self.with_connection(async |connection| sqlx::query_scalar(AssertSqlSafe(query)).fetch_all(connection).await)
            .unwrap()
    }

    pub fn with_connection<T>(&self, work: impl AsyncFnOnce(&mut AnyConnection) -> sqlx::Result<T>) -> sqlx::Result<T> {
        sqlx::any::install_default_drivers();
        tokio::runtime::Builder::new_current_thread().enable_all().build()?.block_on(async {
            let mut connection = AnyConnection::connect(&self.address).await?;
            let outcome = work(&mut connection).await;
            connection.close().await?;
            outcome
        })
    }
}

impl Drop for Database {
    fn drop(&mut self) {
        if let Some(schema) = &self.schema {
            let removal = AssertSqlSafe(format!("DROP SCHEMA {schema} CASCADE"));
            // A second panic while a test fails would hide the first.
            let _ = self.with_connection(async |connection| sqlx::raw_sql(removal).execute(connection).await);
        }
    }
}
