use std::io::{Read, Write};
use std::net::TcpStream;
use std::process::Command;
use std::sync::mpsc;
use std::thread;

use serde_json::json;

use crate::harness::{Database, Engine, PASSWORD, Server, command};
use crate::{assert_failed, names, start, together};

on_both_engines!(
    acknowledged_games_survive_kill_9,
    a_stop_finishes_the_request_under_way,
    health_fails_while_writes_fail,
    a_database_fault_is_not_a_refusal,
);

fn acknowledged_games_survive_kill_9(engine: Engine) {
    let (database, server) = start(engine, &["--games-per-minute=0", "--requests-per-minute=0"]);
    let token = server.client().sign_up("ada", PASSWORD).token();
    let (acknowledge, acknowledged) = mpsc::channel();
    for first_deal in 1..=4 {
        let (ada, acknowledge) = (server.client().with_token(&token), acknowledge.clone());
        thread::spawn(move || {
            for deal in (first_deal..10_000).step_by(4) {
                let game = json!({ "rules": "points", "deal": deal.to_string(), "actions": "d" });
                let Ok(answer) = ada.try_send("POST", "/v1/games", &game.to_string()) else { return };
                acknowledge.send((deal, answer.status)).unwrap();
            }
        });
    }
    drop(acknowledge);
    let mut games: Vec<_> = acknowledged.iter().take(40).collect();
    drop(server);
    games.extend(acknowledged);

    let server = Server::start(&database, &[]);
    let ada = server.client().with_token(&token);
    assert!(games.len() >= 40);
    for (deal, status) in games {
        assert_eq!(status, 200);
        assert_eq!(names(&ada.ranking(&format!("points?deal={deal}")).accepted()), ["ada"]);
    }
}

fn a_stop_finishes_the_request_under_way(engine: Engine) {
    let (database, mut server) = start(engine, &[]);
    let body = json!({ "name": "ada", "password": PASSWORD }).to_string();
    let mut socket = TcpStream::connect(&server.address).unwrap();
    let head = "POST /v1/accounts HTTP/1.1\r\nHost: localhost\r\nExpect: 100-continue";
    write!(socket, "{head}\r\nContent-Length: {}\r\n\r\n", body.len()).unwrap();
    let mut go_ahead = [0; 25];
    socket.read_exact(&mut go_ahead).unwrap();
    assert_eq!(&go_ahead, b"HTTP/1.1 100 Continue\r\n\r\n");

    let terminate = format!("kill -TERM {}", server.process.id());
    assert!(Command::new("sh").args(["-c", &terminate]).status().unwrap().success());
    while !server.log().contains("stopping") {
        assert_eq!(server.process.try_wait().unwrap(), None);
        thread::yield_now();
    }
    socket.write_all(body.as_bytes()).unwrap();
    let mut answer = String::new();
    socket.read_to_string(&mut answer).unwrap();

    assert!(answer.starts_with("HTTP/1.1 200"), "{answer}");
    assert!(server.process.wait().unwrap().success());
    assert_eq!(database.count("accounts"), 1);
}

/// A client drops a game that is refused and signs out at a 401, so a fault must look like neither.
fn a_database_fault_is_not_a_refusal(engine: Engine) {
    let (database, server) = start(engine, &[]);
    let ada = server.client().new_player("ada");
    for table in ["bests", "sessions"] {
        database.execute(&format!("ALTER TABLE {table} RENAME TO mislaid"));
        ada.submit("points", "8", "1f").assert_refused(503, "Try again later");
        database.execute(&format!("ALTER TABLE mislaid RENAME TO {table}"));
    }
    ada.submit("points", "8", "1f").accepted();
    assert_eq!(names(&ada.ranking("points").accepted()), ["ada"]);
}

fn health_fails_while_writes_fail(engine: Engine) {
    let (database, server) = start(engine, &[]);
    let ada = server.client().new_player("ada");
    let ask_together = || together([(); 6], |()| server.client().send("GET", "/health", ""));
    for table in ["accounts", "sessions", "games", "bests"] {
        database.refuse("INSERT", table);
        ada.ranking("points").accepted();
        for answer in ask_together() {
            answer.assert_code(503, "unavailable");
        }
        database.stop_refusing(table);
        for answer in ask_together() {
            assert_eq!(answer.accepted(), json!({ "status": "ok" }));
        }
    }
    assert_eq!(["accounts", "sessions", "games", "bests", "tiers"].map(|table| database.count(table)), [1, 1, 0, 0, 0]);
}

#[test]
fn a_file_may_have_any_name_and_only_serving_creates_it() {
    let mut database = Database::new(Engine::Sqlite);
    database.location += " 100%?mode=ro#é";
    assert_failed(&command(&database.location).args(["remove-name", "ada"]).output().unwrap(), "cannot open");
    assert!(!std::fs::exists(&database.location).unwrap());
    Server::start(&database, &[]).client().new_player("ada");
    assert!(std::fs::metadata(&database.location).unwrap().len() > 0);
}

#[test]
fn a_bad_address_is_reported_without_its_password() {
    for address in ["postgres://ada:hunter2@127.0.0.1:port/rankings", "mysql://ada:hunter2@127.0.0.1/rankings"] {
        let output = command(address).output().unwrap();
        assert_failed(&output, "cannot open");
        assert!(!String::from_utf8_lossy(&output.stderr).contains("hunter2"));
    }
}
