//! Finding copies, by the fingerprint of each long game's standing moves.

use sqlx::{AnyConnection, AnyPool};

use super::batch;
use crate::verified_game::VerifiedGame;

const CLAIM: &str = "
    INSERT INTO lines (game_id, fingerprint, claim)
    SELECT $1, $2, 1 WHERE NOT EXISTS (SELECT 1 FROM lines WHERE fingerprint = $2)
    ON CONFLICT DO NOTHING";

/// Records a new game's line, and says whether the game is a copy.
pub async fn record(database: &mut AnyConnection, game_id: i64, fingerprint: &[u8]) -> sqlx::Result<bool> {
    let is_copy =
        sqlx::query(CLAIM).bind(game_id).bind(fingerprint).execute(&mut *database).await?.rows_affected() == 0;
    if is_copy {
        let insertion = sqlx::query("INSERT INTO lines (game_id, fingerprint, is_copy) VALUES ($1, $2, 1)");
        insertion.bind(game_id).bind(fingerprint).execute(database).await?;
    }
    Ok(is_copy)
}

/// Records the lines of the games that were stored before lines were.
///
/// Each batch is taken in the transaction that records it, so instances can share the work and a kill loses none.
pub async fn backfill(pool: &AnyPool) -> sqlx::Result<()> {
    const TAKE_BATCH: &str =
        "UPDATE line_backfill SET last_game_id = last_game_id - $1 WHERE last_game_id > 0 RETURNING last_game_id";
    const BATCHES_A_REPORT: usize = 100;

    for batches_done in 0.. {
        let mut transaction = pool.begin().await?;
        let taken = sqlx::query_scalar(TAKE_BATCH).bind(batch::ROWS).fetch_optional(&mut *transaction).await?;
        let Some(after_id): Option<i64> = taken else { return transaction.rollback().await };
        if batches_done % BATCHES_A_REPORT == 0 {
            tracing::info!(games_left = after_id + batch::ROWS, "upgrading");
        }
        record_batch(&mut transaction, after_id).await?;
        transaction.commit().await?;
    }
    Ok(())
}

async fn record_batch(database: &mut AnyConnection, after_id: i64) -> sqlx::Result<()> {
    let games: Vec<(i64, String, String, String)> =
        sqlx::query_as("SELECT id, rules, deal, actions FROM games WHERE id > $1 AND id <= $2")
            .bind(after_id)
            .bind(after_id + batch::ROWS)
            .fetch_all(&mut *database)
            .await?;
    let mut lines = Vec::new();
    for (id, rules, deal, actions) in games {
        // One damaged row must not keep everybody else from playing.
        let Ok(game) = replay(&rules, &deal, &actions) else {
            tracing::warn!(game = id, "a stored game does not replay, so its copies will not be found");
            continue;
        };
        lines.extend(game.line_fingerprint().map(|fingerprint| (id, fingerprint.to_vec())));
    }
    if lines.is_empty() {
        return Ok(());
    }
    let insertion = sqlx::query(batch::insert_pairs("lines (game_id, fingerprint)", lines.len())).persistent(false);
    let insertion = lines.into_iter().fold(insertion, |query, (id, fingerprint)| query.bind(id).bind(fingerprint));
    insertion.execute(database).await.map(drop)
}

fn replay(rules: &str, deal: &str, actions: &str) -> anyhow::Result<VerifiedGame> {
    Ok(VerifiedGame::replay(rules.parse()?, deal.parse()?, actions)?)
}
