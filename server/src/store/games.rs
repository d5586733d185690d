use sqlx::AnyConnection;

use super::{AccountId, Store, lines};
use crate::board::Board;
use crate::verified_game::VerifiedGame;

const INSERT_GAME: &str = "
    INSERT INTO games (account_id, fingerprint, rules, deal, won, moves, undos, score, actions)
    VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9)
    ON CONFLICT DO NOTHING RETURNING id";

/// The comparison is the database's, so that two instances cannot overwrite a better game with a worse one.
/// The overall board comes first, because the triggers must lock boards in order.
const KEEP_IF_BEST: &str = "
    INSERT INTO bests (account_id, board, tier, tiebreak, game_id) VALUES ($1, $2, $4, $5, $6), ($1, $3, $4, $5, $6)
    ON CONFLICT (account_id, board)
    DO UPDATE SET tier = excluded.tier, tiebreak = excluded.tiebreak, game_id = excluded.game_id
    WHERE (excluded.tier, excluded.tiebreak, excluded.game_id) < (bests.tier, bests.tiebreak, bests.game_id)";

const IS_COPY: &str = "
    SELECT is_copy FROM games JOIN lines ON game_id = id WHERE account_id = $1 AND games.fingerprint = $2";

/// Whether a game competes for a place.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Standing {
    Ranked,
    /// Rules with no score rank only wins.
    NotWon,
    Copy,
}

impl Store {
    /// Stores a game and ranks it. It is on the disk when this returns.
    /// If the account has sent it before, nothing changes and the answer is the same.
    pub async fn add_game(&self, account: AccountId, game: &VerifiedGame) -> sqlx::Result<Standing> {
        let (figures, fingerprint, line) = (game.figures(), game.fingerprint(), game.line_fingerprint());
        let insertion = sqlx::query_scalar::<_, i64>(INSERT_GAME)
            .bind(account.0)
            .bind(&fingerprint[..])
            .bind(game.rules().to_string())
            .bind(game.deal().to_string())
            .bind(i64::from(figures.won))
            .bind(i64::from(figures.moves))
            .bind(i64::from(figures.undos))
            .bind(figures.score.map(i64::from))
            .bind(game.actions());

        let mut transaction = self.writers.begin().await?;
        let new_id = insertion.fetch_optional(&mut *transaction).await?;
        let is_copy = match (new_id, line) {
            (_, None) => false,
            (Some(id), Some(line)) => lines::record(&mut transaction, id, &line).await?,
            (None, Some(_)) => {
                let query = sqlx::query_scalar(IS_COPY).bind(account.0).bind(&fingerprint[..]);
                query.fetch_optional(&mut *transaction).await? == Some(1_i64)
            }
        };
        let standing = match figures.ranking_key(game.rules()) {
            None => Standing::NotWon,
            Some(_) if is_copy => Standing::Copy,
            Some(key) => {
                if let Some(id) = new_id {
                    keep_if_best(&mut transaction, account, game, id, key).await?;
                }
                Standing::Ranked
            }
        };
        transaction.commit().await.map(|()| standing)
    }
}

async fn keep_if_best(
    database: &mut AnyConnection,
    account: AccountId,
    game: &VerifiedGame,
    game_id: i64,
    (tier, tiebreak): (u32, u32),
) -> sqlx::Result<()> {
    let board = |deal| Board { rules: game.rules(), deal }.to_string();
    sqlx::query(KEEP_IF_BEST)
        .bind(account.0)
        .bind(board(None))
        .bind(board(Some(game.deal())))
        .bind(i64::from(tier))
        .bind(i64::from(tiebreak))
        .bind(game_id)
        .execute(database)
        .await
        .map(drop)
}
