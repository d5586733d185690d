//! Run these with `server/with-postgres.sh cargo test -p forty-thieves-server`.

/// Makes two tests of each function that takes an `Engine`.
macro_rules! on_both_engines {
    ($($test:ident),+ $(,)?) => {
        mod sqlite {
            $(#[test] fn $test() { super::$test(crate::harness::Engine::Sqlite) })+
        }
        mod postgres {
            $(#[test] fn $test() { super::$test(crate::harness::Engine::Postgres) })+
        }
    };
}

mod accounts;
mod browser;
mod codes;
mod copies;
mod examples;
mod family;
mod games;
mod harness;
mod limits;
mod moderation;
mod names;
mod operation;
mod pages;
mod rankings;
mod recovery;
mod upgrades;

use std::process::Output;
use std::{iter, thread};

use serde_json::Value;

use crate::harness::{Client, Database, Engine, PASSWORD, Server};

/// Bound in this order, the server is dropped before its database.
fn start(engine: Engine, flags: &[&str]) -> (Database, Server) {
    let database = Database::new(engine);
    let server = Server::start(&database, flags);
    (database, server)
}

/// The names on a page of rankings, having checked that their ranks count from 1.
#[track_caller]
fn names(page: &Value) -> Vec<&str> {
    let entries = page["entries"].as_array().unwrap();
    assert!(entries.iter().zip(1..).all(|(entry, rank)| entry["rank"] == rank), "{page}");
    entries.iter().map(|entry| entry["name"].as_str().unwrap()).collect()
}

#[track_caller]
fn assert_failed(output: &Output, words: &str) {
    let message = String::from_utf8_lossy(&output.stderr);
    assert!(output.status.code() == Some(1) && message.contains(words), "{message}");
}

/// Signs in again and again while the password is being replaced. If it never is, the rate of sign-ins ends this.
fn sign_in_until_refused(visitor: &Client, name: &str) {
    let refusal = iter::repeat_with(|| visitor.sign_in(name, PASSWORD)).find(|answer| answer.status != 200);
    refusal.unwrap().assert_code(401, "wrong_credentials");
}

fn together<Input: Send, Output: Send, const COUNT: usize>(
    inputs: [Input; COUNT],
    work: impl Fn(Input) -> Output + Sync,
) -> [Output; COUNT] {
    let work = &work;
    thread::scope(|scope| inputs.map(|input| scope.spawn(move || work(input))).map(|thread| thread.join().unwrap()))
}
