//! Ten games from each of many players, written straight into the tables.
//!
//! Their figures are made up, but each row is as large as a real win's. No two have one line, and every player is on all
//! four boards that are measured.

use sha2::{Digest, Sha256};

use crate::harness::{Database, Engine, Server, winning_games};

pub const PLAYERS: usize = 100_000;
pub const GAMES_EACH: usize = 10;

/// The last two are of the deal that everybody has played, as they might the daily deal.
pub const BOARDS: [&str; 4] = ["classic", "points", "classic?deal=1", "points?deal=1"];

const SESSIONS_A_STATEMENT: usize = 500;

struct Dialect {
    fingerprint: &'static str,
    before: &'static str,
    after: &'static str,
    tidy_up: &'static str,
}

const SQLITE: Dialect = Dialect {
    fingerprint: "randomblob(32)",
    before: "PRAGMA cache_size = -200000;",
    after: "",
    tidy_up: "PRAGMA wal_checkpoint(TRUNCATE)",
};

/// Triggers are slow on a million rows in one transaction, so they are off and the tiers are counted afterwards.
/// Autovacuum would long since have tidied a database that grew to this size.
const POSTGRES: Dialect = Dialect {
    fingerprint: "sha256(int8send(n))",
    before: "SET session_replication_role = replica;",
    after: "INSERT INTO tiers SELECT board, tier, count(*) FROM bests GROUP BY board, tier",
    tidy_up: "VACUUM ANALYZE",
};

/// Players count from 1.
pub fn token(player: usize) -> String {
    format!("token-{player}")
}

pub fn database(engine: Engine, players: usize) -> Database {
    let database = Database::new(engine);
    // The server makes the tables.
    drop(Server::start(&database, &[]));
    store(&database, engine, players);
    assert_eq!(
        ["accounts", "games", "lines"].map(|table| database.count(table)),
        [1, GAMES_EACH, GAMES_EACH].map(|each| each * players)
    );
    database
}

fn store(database: &Database, engine: Engine, players: usize) {
    let (_, actions) = winning_games()[0];
    let Dialect { fingerprint, before, after, tidy_up } = if engine == Engine::Sqlite { SQLITE } else { POSTGRES };
    let numbers_below = |end: usize| {
        format!(
            "WITH RECURSIVE numbers (n)
             AS (SELECT CAST(0 AS BIGINT) UNION ALL SELECT n + 1 FROM numbers WHERE n + 1 < {end})"
        )
    };
    let (each_player, each_game) = (numbers_below(players), numbers_below(players * GAMES_EACH));
    let tier = "CASE rules WHEN 'classic' THEN moves ELSE 728 - score END";
    let tiebreak = "CASE rules WHEN 'classic' THEN undos ELSE moves END";
    database.execute(&format!(
        "{before}

         {each_player} INSERT INTO accounts (name, name_key, password_hash)
         SELECT 'Player ' || (n + 1), 'player ' || (n + 1), '' FROM numbers;

         {each_game} INSERT INTO games (account_id, fingerprint, rules, deal, won, moves, undos, score, actions)
         SELECT n / {GAMES_EACH} + 1, {fingerprint},
                CASE n % 2 WHEN 0 THEN 'classic' ELSE 'points' END,
                CAST(CASE WHEN n % {GAMES_EACH} < 2 THEN 1 ELSE n + 1000 END AS TEXT),
                1 - n % 2, 200 + n * 7919 % 401, n * 31 % 17,
                CASE n % 2 WHEN 1 THEN n * 104729 % 727 END, '{actions}'
         FROM numbers;

         INSERT INTO lines (game_id, fingerprint, claim) SELECT id, fingerprint, 1 FROM games;

         -- So that the server makes the names' skeletons when it starts.
         UPDATE skeleton_source SET unicode_version = NULL;

         INSERT INTO bests (account_id, board, tier, tiebreak, game_id)
         SELECT account_id, rules || '/' || deal, {tier}, {tiebreak}, id FROM games;

         INSERT INTO bests (account_id, board, tier, tiebreak, game_id)
         SELECT account_id, rules, tier, tiebreak, id FROM (
             SELECT account_id, rules, {tier} AS tier, {tiebreak} AS tiebreak, id,
                    row_number() OVER (PARTITION BY account_id, rules ORDER BY {tier}, {tiebreak}, id) AS place
             FROM games
         ) AS placed WHERE place = 1;

         {after}"
    ));
    sign_everybody_in(database, players);
    database.execute(tidy_up);
}

fn sign_everybody_in(database: &Database, players: usize) {
    let rows: Vec<String> =
        (0..SESSIONS_A_STATEMENT).map(|row| format!("(${}, ${})", 2 * row + 1, 2 * row + 2)).collect();
    let statement = format!("INSERT INTO sessions (token_hash, account_id) VALUES {}", rows.join(", "));
    let players: Vec<usize> = (1..=players).collect();
    let insertion = database.with_connection(async |connection| {
        for batch in players.chunks(SESSIONS_A_STATEMENT) {
            let query = batch.iter().fold(sqlx::query(sqlx::AssertSqlSafe(statement.as_str())), |query, &player| {
                query.bind(Sha256::digest(token(player)).to_vec()).bind(i64::try_from(player).unwrap())
            });
            query.execute(&mut *connection).await?;
        }
        Ok(())
    });
    insertion.unwrap();
}
