//! Clients choose their words by these codes, so none may change.

use std::io::{Read, Write};
use std::net::{Shutdown, TcpStream};

use crate::harness::{Engine, PASSWORD};
use crate::start;

#[test]
fn each_refusal_has_its_code() {
    let (_database, server) = start(Engine::Sqlite, &[]);
    let (visitor, ada) = (server.client(), server.client().new_player("ada"));
    ada.send("POST", "/v1/games", "{").assert_code(400, "unreadable");
    ada.ranking("points?limit=0").assert_code(400, "bad_limit");
    ada.ranking("points?deal=0").assert_code(400, "bad_deal");
    visitor.submit("points", "8", "d").assert_code(401, "not_signed_in");
    visitor.sign_in("ada", "a wrong guess").assert_code(401, "wrong_credentials");
    ada.change_password("a wrong guess", PASSWORD).assert_code(403, "wrong_password");
    ada.send("GET", "/v2", "").assert_code(404, "no_such_route");
    ada.report("bob").assert_code(404, "no_such_name");
    for path in ["/v1/accounts/me", "/privacy"] {
        ada.send("POST", path, "{}").assert_code(405, "wrong_method");
    }
    visitor.sign_up("ADA", PASSWORD).assert_code(409, "name_taken");
    visitor.sign_up("\u{430}da", PASSWORD).assert_code(409, "name_confusable");
    ada.send("POST", "/v1/games", &" ".repeat(65_537)).assert_code(413, "too_large");
    visitor.sign_up(" ", PASSWORD).assert_code(422, "name_blank");
    visitor.sign_up(&"b".repeat(41), PASSWORD).assert_code(422, "name_too_long");
    visitor.sign_up("b\u{200b}ob", PASSWORD).assert_code(422, "name_invisible");
    visitor.sign_up("\u{301}bob", PASSWORD).assert_code(422, "name_marks");
    visitor.sign_up("bob", "short").assert_code(422, "password_length");
    ada.submit("classic", "8", "00").assert_code(422, "game_illegal");
    ada.submit("classic", "8", "").assert_code(422, "game_empty");
    ada.submit("classic", "8", &"d u ".repeat(5001)).assert_code(422, "game_too_long");

    let mut socket = TcpStream::connect(&server.address).unwrap();
    write!(socket, "POST /v1/games HTTP/1.1\r\nHost: localhost\r\nContent-Length: 9\r\n\r\n{{").unwrap();
    socket.shutdown(Shutdown::Write).unwrap();
    let mut answer = String::new();
    socket.read_to_string(&mut answer).unwrap();
    assert!(answer.starts_with("HTTP/1.1 408") && answer.contains(r#""code":"incomplete""#), "{answer}");
}

#[test]
fn each_rate_has_its_code() {
    let flags = ["--games-per-minute=1", "--reports-per-minute=1", "--wrong-passwords-per-minute=1"];
    let (_database, server) = start(Engine::Sqlite, &flags);
    let ada = server.client().new_player("ada");
    ada.submit("points", "8", "d").accepted();
    ada.submit("points", "8", "d").assert_code(429, "too_many_games");
    ada.report("ada").accepted();
    ada.report("ada").assert_code(429, "too_many_reports");
    ada.change_password("a wrong guess", PASSWORD).assert_code(403, "wrong_password");
    ada.change_password(PASSWORD, PASSWORD).assert_code(429, "too_many_wrong_passwords");
    ada.sign_in("ada", PASSWORD).assert_code(429, "too_many_wrong_passwords");

    for (flag, code) in
        [("--sign-ins-per-minute=1", "too_many_sign_ins"), ("--requests-per-minute=1", "too_many_requests")]
    {
        let (_database, server) = start(Engine::Sqlite, &[flag]);
        server.client().new_player("ada").sign_up("bob", PASSWORD).assert_code(429, code);
    }
}
