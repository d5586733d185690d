//! Which names are free: not an account's, not removed, and not confusable with one of those.

use sqlx::{Any, AnyConnection, AnyPool, Transaction};

use super::{AccountId, batch};
use crate::name::{Name, NameKey};
use crate::skeleton::Skeleton;

#[derive(Debug, thiserror::Error)]
pub enum NameConflict {
    #[error("That name is taken. Choose another.")]
    Taken,
    #[error("That name looks too much like one that is taken. Choose another.")]
    Confusable,
}

/// Starts the only transaction that may take or bar a name until it ends, so a name that it finds free stays free.
pub async fn lock(pool: &AnyPool) -> sqlx::Result<Transaction<'static, Any>> {
    let mut transaction = pool.begin().await?;
    sqlx::query("UPDATE skeleton_source SET unicode_version = unicode_version").execute(&mut *transaction).await?;
    Ok(transaction)
}

/// What keeps `name` from being taken, apart from the present name of the account that wants it.
pub async fn conflict(
    database: &mut AnyConnection,
    name: &Name,
    wanted_by: Option<AccountId>,
) -> sqlx::Result<Option<NameConflict>> {
    const HOLDERS: &str = "
        SELECT id FROM accounts WHERE name_key = $1 UNION ALL SELECT NULL FROM removed_names WHERE name_key = $1";
    const LOOK_ALIKES: &str = "SELECT account_id FROM skeletons WHERE skeleton IN ($1, $2)";

    let (key, [shown, folded]) = (name.key(), Skeleton::of_name(name.as_str()));
    let holders = sqlx::query_scalar(HOLDERS).bind(key.as_str());
    let look_alikes = sqlx::query_scalar(LOOK_ALIKES).bind(shown.to_vec()).bind(folded.to_vec());
    for (query, conflict) in [(holders, NameConflict::Taken), (look_alikes, NameConflict::Confusable)] {
        let owners: Vec<Option<i64>> = query.fetch_all(&mut *database).await?;
        if owners.into_iter().any(|owner| owner.is_none_or(|id| Some(AccountId(id)) != wanted_by)) {
            return Ok(Some(conflict));
        }
    }
    Ok(None)
}

/// Records what the names of these accounts look like.
pub async fn record(database: &mut AnyConnection, accounts: &[(AccountId, &str)]) -> sqlx::Result<()> {
    let skeletons = accounts.iter().flat_map(|&(id, name)| Skeleton::of_name(name).map(|skeleton| (skeleton, id)));
    let skeletons: Vec<_> = skeletons.collect();
    let insertion = sqlx::query(batch::insert_pairs("skeletons (skeleton, account_id)", skeletons.len()));
    let insertion = skeletons.iter().fold(insertion, |query, (skeleton, id)| query.bind(skeleton.to_vec()).bind(id.0));
    insertion.execute(database).await.map(drop)
}

/// Keeps a name and its look-alikes from everybody. If it was a renamed account's, that account still signs in by it.
pub async fn bar(database: &mut AnyConnection, name: &str, renamed: Option<AccountId>) -> sqlx::Result<()> {
    let key = NameKey::of(name);
    sqlx::query("INSERT INTO removed_names (name_key, name, renamed_account_id) VALUES ($1, $2, $3)")
        .bind(key.as_str())
        .bind(name)
        .bind(renamed.map(|account| account.0))
        .execute(&mut *database)
        .await?;
    record_removed(database, key.as_str(), name).await
}

async fn record_removed(database: &mut AnyConnection, key: &str, name: &str) -> sqlx::Result<()> {
    let [shown, folded] = Skeleton::of_name(name);
    let insertion = sqlx::query("INSERT INTO skeletons (skeleton, removed_name_key) VALUES ($1, $3), ($2, $3)");
    insertion.bind(shown.to_vec()).bind(folded.to_vec()).bind(key).execute(database).await.map(drop)
}

/// Makes every skeleton again, unless this server's version of Unicode made them.
pub async fn refresh_skeletons(pool: &AnyPool) -> sqlx::Result<()> {
    const MARK_AS_FRESH: &str =
        "UPDATE skeleton_source SET unicode_version = $1 WHERE unicode_version IS DISTINCT FROM $1";

    let mut transaction = pool.begin().await?;
    let marking = sqlx::query(MARK_AS_FRESH).bind(Skeleton::unicode_version());
    if marking.execute(&mut *transaction).await?.rows_affected() == 0 {
        return transaction.rollback().await;
    }
    sqlx::query("DELETE FROM skeletons").execute(&mut *transaction).await?;

    let removed = sqlx::query_as::<_, (String, String)>("SELECT name_key, coalesce(name, name_key) FROM removed_names");
    for (key, name) in removed.fetch_all(&mut *transaction).await? {
        record_removed(&mut transaction, &key, &name).await?;
    }
    let mut after_id = 0;
    loop {
        let next = sqlx::query_as("SELECT id, name FROM accounts WHERE id > $1 ORDER BY id LIMIT $2");
        let rows: Vec<(i64, String)> = next.bind(after_id).bind(batch::ROWS).fetch_all(&mut *transaction).await?;
        let Some(&(last_id, _)) = rows.last() else { return transaction.commit().await };
        let accounts: Vec<_> = rows.iter().map(|(id, name)| (AccountId(*id), name.as_str())).collect();
        record(&mut transaction, &accounts).await?;
        after_id = last_id;
    }
}
