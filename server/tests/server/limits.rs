use std::io::{Read, Write};
use std::net::TcpStream;

use crate::harness::{Client, Engine, PASSWORD};
use crate::{start, together};

on_both_engines!(
    a_malformed_request_is_refused_in_a_sentence,
    an_oversized_body_is_refused,
    a_game_has_a_limit_of_actions,
    the_default_rates_allow_a_script_and_stop_a_flood,
    right_passwords_do_not_count_as_guesses,
    each_rate_has_a_flag,
    a_forwarded_address_is_ignored_by_default,
    a_trusted_proxy_names_the_client,
);

fn a_malformed_request_is_refused_in_a_sentence(engine: Engine) {
    let (_database, server) = start(engine, &[]);
    let ada = server.client().new_player("ada");
    for body in ["", "{", "[]", "null", r#"{"name": "bob"}"#, r#"{"name": 7, "password": "12345678"}"#] {
        ada.send("POST", "/v1/accounts", body).assert_refused(400, "cannot read");
    }
    ada.send("POST", "/v1/games", r#"{"rules": "points", "deal": 8, "actions": "d"}"#).assert_refused(400, "a string");
    ada.send("GET", "/v2/games", "").assert_refused(404, "nothing");
    ada.send("GET", "/v1/games", "").assert_refused(405, "kind of request");
    ada.send("DELETE", "/health", "").assert_refused(405, "kind of request");
    ada.ranking("%ff").assert_refused(404, "nothing");
    for limit in ["0", "101", "-1", "ten", "99999999999999999999"] {
        ada.ranking(&format!("points?limit={limit}")).assert_refused(400, "from 1 to 100");
    }
    ada.ranking("points?deal=x").assert_refused(400, "not a deal number");
    ada.ranking("points?deal=1&deal=2").assert_refused(400, "one deal");
    ada.ranking("points?limit=100").accepted();
}

fn an_oversized_body_is_refused(engine: Engine) {
    let (_database, server) = start(engine, &[]);
    let ada = server.client().new_player("ada");
    let game = r#"{"rules": "points", "deal": "8", "actions": "d"}"#;
    let padded_to = |bytes: usize| game.to_owned() + &" ".repeat(bytes - game.len());
    ada.send("POST", "/v1/games", &padded_to(65_536)).accepted();
    // The larger outgrows the sockets' buffers, so it is still being sent when it is refused.
    for bytes in [65_537, 20_000_000] {
        ada.send("POST", "/v1/games", &padded_to(bytes)).assert_refused(413, "65536 bytes");
    }

    let only_announced = "Content-Length: 9000000000\r\n\r\n".to_owned();
    let never_announced = format!("Transfer-Encoding: chunked\r\n\r\n10001\r\n{}\r\n", padded_to(0x10001));
    for ending in [only_announced, never_announced] {
        let mut socket = TcpStream::connect(&server.address).unwrap();
        write!(socket, "POST /v1/games HTTP/1.1\r\nHost: localhost\r\n{ending}").unwrap();
        let mut status_line = [0; 12];
        socket.read_exact(&mut status_line).unwrap();
        assert_eq!(&status_line, b"HTTP/1.1 413");
    }
}

fn a_game_has_a_limit_of_actions(engine: Engine) {
    let (_database, server) = start(engine, &[]);
    let ada = server.client().new_player("ada");
    let longest = "d u ".repeat(5000);
    assert_eq!(ada.submit("classic", "8", &longest).accepted()["undos"], 5000);
    ada.submit("classic", "8", &format!("{longest} d")).assert_refused(422, "at most 10000 actions");
}

fn the_default_rates_allow_a_script_and_stop_a_flood(engine: Engine) {
    let (_database, server) = start(engine, &[]);
    let visitor = server.client();
    let players: Vec<Client> = (0..36).map(|number| visitor.new_player(&format!("player {number}"))).collect();
    for deal in 1..=100 {
        players[0].submit("points", &deal.to_string(), "d").accepted();
    }

    let floods = together([(); 10], |()| [(); 20].map(|()| visitor.sign_in("player 0", "a wrong guess")));
    let (tried, refused): (Vec<_>, Vec<_>) = floods.iter().flatten().partition(|answer| answer.status == 401);
    // A turn comes back every six seconds, so a slow machine sees a few more than ten.
    assert!((10..20).contains(&tried.len()), "{} guesses were tried", tried.len());
    for answer in refused {
        answer.assert_refused(429, "wrong passwords");
        assert!((1..=6).contains(&answer.headers["retry-after"].to_str().unwrap().parse::<u32>().unwrap()));
    }
    visitor.sign_in("player 1", PASSWORD).accepted();
    players[0].ranking("points").accepted();
}

fn right_passwords_do_not_count_as_guesses(engine: Engine) {
    let (_database, server) = start(engine, &["--wrong-passwords-per-minute=1"]);
    let visitor = server.client();
    visitor.new_player("ada");
    for _ in 0..6 {
        visitor.sign_in("ada", PASSWORD).accepted();
    }
    visitor.sign_in("ada", "a wrong guess").assert_refused(401, "wrong");
    visitor.sign_in("ＡＤＡ", PASSWORD).assert_refused(429, "wrong passwords");
}

fn each_rate_has_a_flag(engine: Engine) {
    let (_database, server) =
        start(engine, &["--sign-ins-per-minute=2", "--games-per-minute=1", "--requests-per-minute=0"]);
    let [ada, bob] = ["ada", "bob"].map(|name| server.client().new_player(name));
    server.client().sign_up("cy", PASSWORD).assert_refused(429, "sign-ins");
    server.client().sign_in("ada", PASSWORD).assert_refused(429, "sign-ins");
    ada.submit("points", "8", "d").accepted();
    ada.submit("points", "9", "d").assert_refused(429, "games");
    bob.submit("points", "9", "d").accepted();
}

fn a_forwarded_address_is_ignored_by_default(engine: Engine) {
    for proxies in [&[][..], &["--trusted-proxy=192.0.2.200"]] {
        let (_database, server) = start(engine, &[proxies, &["--requests-per-minute=1"]].concat());
        let claiming = |address| server.client().with_header("x-forwarded-for", address);
        claiming("192.0.2.1").ranking("points").accepted();
        claiming("192.0.2.2").ranking("points").assert_refused(429, "requests");
        server.client().send("GET", "/health", "").accepted();
    }
}

fn a_trusted_proxy_names_the_client(engine: Engine) {
    let flags = ["--trusted-proxy=127.0.0.1", "--trusted-proxy=192.0.2.200", "--wrong-passwords-per-minute=1"];
    let (_database, server) = start(engine, &flags);
    let guess = |hops| server.client().with_header("x-forwarded-for", hops).sign_in("ada", PASSWORD).status;
    assert_eq!(["192.0.2.1", "192.0.2.2", "2001:db8::1"].map(guess), [401; 3]);
    let same_clients =
        ["192.0.2.9, 192.0.2.1", "192.0.2.1, 192.0.2.200", "192.0.2.2:443", "::ffff:192.0.2.2", "2001:db8::2"];
    assert_eq!(same_clients.map(guess), [429; 5]);
    // Five addresses use up the guesses that all of them have together.
    assert_eq!(["192.0.2.4", "192.0.2.5", "192.0.2.6"].map(guess), [401, 401, 429]);
}
