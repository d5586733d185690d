//! Each sample is a dump of what a server of its version wrote. They are never edited or made again.

use serde_json::{Value, json};

use crate::harness::{
    Client, Database, Engine, PASSWORD, Server, command, points_game, win_of_deal_8, winning_games, winning_relatives,
};
use crate::{assert_failed, names, start, together};

on_both_engines!(
    a_version_1_database_still_works,
    an_upgrade_keeps_every_account_and_place,
    what_was_stored_before_an_upgrade_cannot_be_copied,
    an_upgrade_goes_on_after_a_failure,
    a_version_2_database_still_works,
    a_version_2_database_ranks_the_relatives,
    an_account_from_before_recovery_codes_can_get_one,
    a_version_3_database_still_works,
    skeletons_from_another_unicode_are_made_again,
    a_database_from_a_newer_server_is_refused,
);

const TABLES_OF_VERSION_2: [&str; 9] =
    ["accounts", "bests", "games", "lines", "removed_names", "reports", "sessions", "skeletons", "tiers"];

macro_rules! sample {
    ($engine:expr, $name:literal) => {{
        let database = Database::new($engine);
        database.execute(match $engine {
            Engine::Sqlite => include_str!(concat!("../samples/", $name, ".sqlite.sql")),
            Engine::Postgres => include_str!(concat!("../samples/", $name, ".postgres.sql")),
        });
        database
    }};
}

fn signed_in(server: &Server, name: &str) -> Client {
    server.client().with_token(&server.client().sign_in(name, PASSWORD).token())
}

#[track_caller]
fn assert_confusable(server: &Server, look_alikes: &[&str]) {
    for name in look_alikes {
        server.client().sign_up(name, PASSWORD).assert_code(409, "name_confusable");
    }
}

fn a_version_1_database_still_works(engine: Engine) {
    let database = sample!(engine, "version-1");
    let server = Server::start(&database, &[]);
    let visitor = server.client();
    let zoe = visitor.with_token(&visitor.sign_in("ZOË", PASSWORD).token());
    let win = json!({ "rank": 1, "name": "Zoë", "deal": "8", "won": true, "moves": 257, "undos": 0 });
    assert_eq!(zoe.ranking("classic?deal=8").accepted()["me"], win);
    visitor.sign_up("rude", PASSWORD).assert_refused(409, "taken");

    let bob = visitor.with_token(match engine {
        Engine::Sqlite => "6119f07a7c2f799399421a320f5ed139efcd4a67c2a2d251b06eec3d7a5807c8",
        Engine::Postgres => "146f5aa1771392fcf6d65a4ed3e6866e9e0e98a666b5de9eedc6cd75fe5d7c58",
    });
    bob.submit("points", "8", "1f").accepted();
    assert_eq!(database.count("games"), 3);
    visitor.new_player("cy").submit("points", "8", "1f").accepted();
    assert_eq!(names(&bob.ranking("points").accepted()), ["bob", "cy", "Zoë"]);
}

/// The sample has copies that ranked and names that are now refused. Beside it are the pages that version 1 gave.
fn an_upgrade_keeps_every_account_and_place(engine: Engine) {
    let database = sample!(engine, "version-1-awkward");
    let pages: Value = serde_json::from_str(include_str!("../samples/version-1-awkward.json")).unwrap();
    let server = Server::start(&database, &[]);
    for (board, entries) in pages.as_object().unwrap() {
        assert_eq!(server.client().ranking(board).accepted()["entries"], *entries);
    }
    let everybody = pages["points"].as_array().unwrap();
    assert_eq!(everybody.len(), database.count("accounts"));
    for entry in everybody {
        let name = entry["name"].as_str().unwrap();
        let player = signed_in(&server, name);
        assert_eq!(player.ranking("points?limit=1").accepted()["me"], *entry);
        player.report(name).accepted();
    }
    let resent = signed_in(&server, "\u{410}da").submit("classic", "8", win_of_deal_8()).accepted();
    assert_eq!(resent["ranked"], true, "a copy that version 1 ranked");
}

fn what_was_stored_before_an_upgrade_cannot_be_copied(engine: Engine) {
    let database = sample!(engine, "version-1-awkward");
    let server = if engine == Engine::Postgres {
        let [server, _] = together([(), ()], |()| Server::start(&database, &[]));
        server
    } else {
        Server::start(&database, &[])
    };
    assert_every_win_is_known(&server);
    assert_confusable(&server, &["\u{391}da", "Rud\u{435}"]);
}

/// The sample's wins have ids far apart, so each is in a batch of its own.
fn assert_every_win_is_known(server: &Server) {
    let newcomer = server.client().new_player("newcomer");
    for (deal, win) in winning_games().into_iter().filter(|(deal, _)| ["8", "13", "14"].contains(deal)) {
        assert_eq!(newcomer.submit("classic", deal, win).accepted()["reason"], "copy", "deal {deal}");
    }
}

fn an_upgrade_goes_on_after_a_failure(engine: Engine) {
    let database = sample!(engine, "version-1-awkward");
    database.execute("ALTER TABLE games RENAME COLUMN actions TO mislaid");
    assert_failed(&database.try_operate(&["reports"]), "cannot use");
    assert_eq!(database.count("lines"), 0);
    database.execute("ALTER TABLE games RENAME COLUMN mislaid TO actions");
    database.execute("UPDATE games SET actions = 'damaged' WHERE id = 1");
    let server = Server::start(&database, &[]);
    assert!(server.log().contains("does not replay"));
    assert_every_win_is_known(&server);
}

fn a_version_2_database_still_works(engine: Engine) {
    let database = sample!(engine, "version-2");
    let rows = || TABLES_OF_VERSION_2.map(|table| database.count(table));
    let rows_before = rows();
    let server = Server::start(&database, &[]);
    assert_eq!(rows(), rows_before);
    assert_players_are_whole(&database, &server);
}

fn a_version_2_database_ranks_the_relatives(engine: Engine) {
    let database = sample!(engine, "version-2");
    let server = Server::start(&database, &[]);
    let bob = signed_in(&server, "bob");
    for [rules, deal, win] in winning_relatives() {
        bob.submit(rules, deal, win).accepted();
        assert_eq!(names(&bob.ranking(rules).accepted()), ["bob"], "{rules}");
    }
    assert_players_are_whole(&database, &server);
}

/// The samples of versions 2 and 3 have the same players, games and reports.
fn assert_players_are_whole(database: &Database, server: &Server) {
    let visitor = server.client();
    assert_eq!(names(&visitor.ranking("classic").accepted()), ["Zoë"]);
    assert_eq!(names(&visitor.ranking("points").accepted()), ["bob", "Polite"]);
    assert_eq!(database.operate(&["reports"]), "id\treports\tname\n2\t1\tbob\n");
    assert_eq!(visitor.sign_in("Rude", PASSWORD).accepted()["name"], "Polite");
    assert_confusable(server, &["Z\u{43e}ë", "Rud\u{435}", "Crud\u{435}"]);

    let ranks = |name| signed_in(server, name).submit("classic", "8", win_of_deal_8()).accepted()["ranked"].take();
    assert_eq!(["Zoë", "bob", "Polite"].map(ranks), [true, false, false]);
    assert_eq!(signed_in(server, "Zoë").submit("points", "8", points_game()).accepted()["reason"], "copy");
}

fn an_account_from_before_recovery_codes_can_get_one(engine: Engine) {
    for database in [sample!(engine, "version-1"), sample!(engine, "version-2")] {
        let server = Server::start(&database, &[]);
        let visitor = server.client();
        visitor.recover("Zoë", "", "open sesame").assert_code(401, "wrong_recovery_code");
        let code = signed_in(&server, "Zoë").new_recovery_code().recovery_code();
        let zoe = visitor.with_token(&visitor.recover("Zoë", &code, "open sesame").token());
        assert_eq!(zoe.ranking("classic").accepted()["me"]["rank"], 1);
    }
}

/// Zoë has the code of her sign-up, bob one that he asked for, and Polite one from a recovery.
fn a_version_3_database_still_works(engine: Engine) {
    let database = sample!(engine, "version-3");
    let server = Server::start(&database, &[]);
    assert_players_are_whole(&database, &server);
    let codes = match engine {
        Engine::Sqlite => ["S3G2-HNNS-H3CA-R85B", "RR51-EKZC-WAHZ-N3HN", "WPZS-ABYG-VJFD-GK1F"],
        Engine::Postgres => ["JJHK-77RV-NVFB-S47T", "F8FZ-7JD0-8C3F-9M17", "2PWD-N228-J2PA-MNNA"],
    };
    for (name, code) in ["Zoë", "bob", "Polite"].into_iter().zip(codes) {
        assert_eq!(server.client().recover(name, code, "open sesame").accepted()["name"], name);
    }
}

fn skeletons_from_another_unicode_are_made_again(engine: Engine) {
    let database = sample!(engine, "version-2");
    database
        .execute("UPDATE skeleton_source SET unicode_version = '1.0.0'; DELETE FROM skeletons WHERE account_id = 1");
    let server = Server::start(&database, &[]);
    assert_confusable(&server, &["Z\u{43e}ë", "Rud\u{435}"]);
    assert_eq!(database.count("skeletons"), 2 * (database.count("accounts") + database.count("removed_names")));
}

fn a_database_from_a_newer_server_is_refused(engine: Engine) {
    let (database, _) = start(engine, &[]);
    database.execute("UPDATE _sqlx_migrations SET version = 1000 WHERE version = 1");
    assert_failed(&command(&database.location).arg("--listen=127.0.0.1:0").output().unwrap(), "a newer server");
}
