//! Writing many rows in one statement, since a round trip for each would make an upgrade take many times as long.

use sqlx::AssertSqlSafe;

pub const ROWS: i64 = 500;

/// An insertion of `rows` pairs. `sqlx::QueryBuilder` would write `?`, which only one engine reads.
pub fn insert_pairs(table_and_columns: &'static str, rows: usize) -> AssertSqlSafe<String> {
    let pairs: Vec<String> = (0..rows).map(|row| format!("(${}, ${})", 2 * row + 1, 2 * row + 2)).collect();
    AssertSqlSafe(format!("INSERT INTO {table_and_columns} VALUES {}", pairs.join(", ")))
}
