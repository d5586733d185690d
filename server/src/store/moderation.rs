//! Reports of names, and what the operator can do about them.

use sqlx::{Any, Executor};

use super::names::{self, NameConflict};
use super::{AccountId, Store};
use crate::name::{Name, NameKey};

/// An account whose name has been reported.
pub struct Report {
    pub account: AccountId,
    pub name: String,
    pub reporters: i64,
}

impl Store {
    /// A reporter counts once. Returns false if either account has just been deleted.
    pub async fn add_report(&self, account: AccountId, reporter: AccountId) -> sqlx::Result<bool> {
        let insertion =
            sqlx::query("INSERT INTO reports (account_id, reporter_id) VALUES ($1, $2) ON CONFLICT DO NOTHING");
        match insertion.bind(account.0).bind(reporter.0).execute(&self.writers).await {
            Err(sqlx::Error::Database(cause)) if cause.is_foreign_key_violation() => Ok(false),
            outcome => outcome.map(|_| true),
        }
    }

    /// The most reported first.
    pub async fn reports(&self) -> sqlx::Result<Vec<Report>> {
        let query = sqlx::query_as(
            "SELECT id, name, count(*) AS reporters FROM reports JOIN accounts ON id = account_id
             GROUP BY id, name ORDER BY reporters DESC, id",
        );
        let rows = query.fetch_all(&self.readers).await?.into_iter();
        Ok(rows.map(|(id, name, reporters)| Report { account: AccountId(id), name, reporters }).collect())
    }

    /// Returns false if there were none.
    pub async fn dismiss_reports(&self, account: AccountId) -> sqlx::Result<bool> {
        delete_reports(&self.writers, account).await
    }

    /// Bars the former name and drops its reports. The account keeps its sessions and places.
    pub async fn rename_account(&self, account: AccountId, name: &Name) -> sqlx::Result<Result<(), NameConflict>> {
        let mut transaction = names::lock(&self.writers).await?;
        if let Some(conflict) = names::conflict(&mut transaction, name, Some(account)).await? {
            return transaction.rollback().await.map(|()| Err(conflict));
        }
        let former = sqlx::query_scalar("SELECT name FROM accounts WHERE id = $1").bind(account.0);
        let former: String = former.fetch_one(&mut *transaction).await?;
        let renaming = sqlx::query("UPDATE accounts SET name = $2, name_key = $3 WHERE id = $1");
        renaming.bind(account.0).bind(name.as_str()).bind(name.key().as_str()).execute(&mut *transaction).await?;
        sqlx::query("DELETE FROM skeletons WHERE account_id = $1").bind(account.0).execute(&mut *transaction).await?;
        names::record(&mut transaction, &[(account, name.as_str())]).await?;
        if NameKey::of(&former) != name.key() {
            names::bar(&mut transaction, &former, Some(account)).await?;
        }
        delete_reports(&mut *transaction, account).await?;
        transaction.commit().await.map(Ok)
    }

    /// Deletes an account and bars its name.
    pub async fn remove_account(&self, account: AccountId) -> sqlx::Result<()> {
        let mut transaction = names::lock(&self.writers).await?;
        let deletion = sqlx::query_scalar("DELETE FROM accounts WHERE id = $1 RETURNING name").bind(account.0);
        let name: String = deletion.fetch_one(&mut *transaction).await?;
        names::bar(&mut transaction, &name, None).await?;
        transaction.commit().await
    }

    /// Returns false if the name was not barred.
    pub async fn allow_name(&self, name: &NameKey) -> sqlx::Result<bool> {
        let deletion = sqlx::query("DELETE FROM removed_names WHERE name_key = $1").bind(name.as_str());
        Ok(deletion.execute(&self.writers).await?.rows_affected() > 0)
    }
}

async fn delete_reports(database: impl Executor<'_, Database = Any>, account: AccountId) -> sqlx::Result<bool> {
    let deletion = sqlx::query("DELETE FROM reports WHERE account_id = $1").bind(account.0);
    Ok(deletion.execute(database).await?.rows_affected() > 0)
}
