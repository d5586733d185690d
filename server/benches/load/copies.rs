//! Times the search for copies on two databases by turns, so that whatever else the computer does slows both alike.

use std::time::{Duration, Instant};

use sha2::{Digest, Sha256};

use crate::harness::{Database, Server};
use crate::population;

pub const GAMES: usize = 1000;
const ROUNDS: usize = 5;
/// Enough to warm the connection, as the server's own are: a new one pays a page fault for each page of the index.
const LOOKUPS_A_ROUND: usize = 30_000;

/// The median time of the server's question, without the commit that would hide it.
pub fn time_lookups(databases: [&Database; 2]) -> [Duration; 2] {
    let mut times = [Vec::new(), Vec::new()];
    for round in 0..ROUNDS {
        for (database, times) in databases.iter().zip(&mut times) {
            let lookups = database.with_connection(async |connection| {
                for number in 0..LOOKUPS_A_ROUND {
                    let fingerprint = Sha256::digest(format!("{round} {number}")).to_vec();
                    let lookup = sqlx::query("SELECT 1 WHERE NOT EXISTS (SELECT 1 FROM lines WHERE fingerprint = $1)");
                    let asked = Instant::now();
                    lookup.bind(fingerprint).fetch_one(&mut *connection).await?;
                    times.push(asked.elapsed());
                }
                Ok(())
            });
            lookups.unwrap();
        }
    }
    times.map(median)
}

/// The median times of whole requests: of new games on each server, and then of their copies.
pub fn time_submissions(servers: [&Server; 2], wins: &[(&str, String)]) -> [[Duration; 2]; 2] {
    let clients = servers.map(Server::client);
    [(1, true), (1 + wins.len(), false)].map(|(first_player, is_ranked)| {
        let mut times = [Vec::new(), Vec::new()];
        for (player, (deal, win)) in (first_player..).zip(wins) {
            for (client, times) in clients.iter().zip(&mut times) {
                let (client, sent) = (client.with_token(&population::token(player)), Instant::now());
                assert_eq!(client.submit("classic", deal, win).accepted()["ranked"], is_ranked);
                times.push(sent.elapsed());
            }
        }
        times.map(median)
    })
}

fn median(mut times: Vec<Duration>) -> Duration {
    times.sort();
    times[times.len() / 2]
}
