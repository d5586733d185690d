use super::Store;

/// No real id is negative, and no real name's key or board has capitals.
const WRITES_WITH_A_HASH: [&str; 2] = [
    "INSERT INTO sessions (token_hash, account_id) VALUES ($1, -1)",
    "INSERT INTO games (id, account_id, fingerprint, rules, deal, won, moves, undos, actions)
     VALUES (-1, -1, $1, '', '', 0, 0, 0, '')",
];

impl Store {
    /// Writes what a sign-up and a game write, deletes it again and commits, so nobody else ever sees it.
    pub async fn try_writing(&self) -> sqlx::Result<()> {
        sqlx::query("SELECT 1").execute(&self.readers).await?;
        let mut transaction = self.writers.begin().await?;
        sqlx::query("INSERT INTO accounts (id, name, name_key, password_hash) VALUES (-1, '', 'TRIAL', '')")
            .execute(&mut *transaction)
            .await?;
        for write in WRITES_WITH_A_HASH {
            sqlx::query(write).bind(&b"trial"[..]).execute(&mut *transaction).await?;
        }
        sqlx::query("INSERT INTO bests (account_id, board, tier, tiebreak, game_id) VALUES (-1, 'TRIAL', 0, 0, -1)")
            .execute(&mut *transaction)
            .await?;
        sqlx::query("DELETE FROM accounts WHERE id = -1").execute(&mut *transaction).await?;
        transaction.commit().await
    }
}
