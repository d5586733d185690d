use std::array;

use forty_thieves_rules::{Game, RuleSet};
use serde_json::json;

use crate::harness::{Client, Database, Engine, PASSWORD, Server, win_of_deal_8, winning_games};
use crate::{names, start, together};

on_both_engines!(
    classic_ranks_by_moves_then_undos_then_arrival,
    points_ranks_by_score_then_moves_then_arrival,
    each_deal_has_its_own_board,
    two_instances_on_one_database_agree,
    own_ranks_stay_right_while_players_improve_and_leave,
);

fn classic_ranks_by_moves_then_undos_then_arrival(engine: Engine) {
    let (_database, server) = start(engine, &[]);
    let win = win_of_deal_8();
    // No two are copies.
    let undone_twice = format!("d u d u {}", win.replacen("1f 6f 35", "1f 35 6f", 1));
    let (detour, reordered) = (with_a_detour(win), win.replacen("1f 6f", "6f 1f", 1));
    let games = [("undoer", undone_twice.as_str()), ("wanderer", &detour), ("early", win), ("late", &reordered)];
    for (name, actions) in games {
        server.client().new_player(name).submit("classic", "8", actions).accepted();
    }
    let page = server.client().ranking("classic").accepted();
    assert_eq!(names(&page), ["early", "late", "wanderer", "undoer"]);
    let moves = win.split(' ').count() + 2;
    assert_eq!(page["entries"][2]["moves"], moves);
    let last = json!({ "rank": 4, "name": "undoer", "deal": "8", "won": true, "moves": moves, "undos": 2 });
    assert_eq!(page["entries"][3], last);
}

/// The same win, two moves longer: one card goes to another column and comes back.
fn with_a_detour(win: &str) -> String {
    let mut game = Game::new(RuleSet::Classic, "8".parse().unwrap());
    let actions: Vec<&str> = win.split(' ').collect();
    for (played, action) in actions.iter().enumerate() {
        let mut round_trips = (0..100).map(|pair| format!("{0}{1} {1}{0}", pair / 10, pair % 10));
        if let Some(detour) = round_trips.find(|detour| game.clone().replay(detour).is_ok()) {
            return format!("{} {detour} {}", actions[..played].join(" "), actions[played..].join(" "));
        }
        game.replay(action).unwrap();
    }
    panic!("no card can go and come back")
}

fn points_ranks_by_score_then_moves_then_arrival(engine: Engine) {
    let (_database, server) = start(engine, &[]);
    let order = ["high", "quick", "early", "late", "nothing"];
    let players = order.map(|name| server.client().new_player(name));
    let [high, quick, early, late, nothing] = &players;
    let games = [
        (nothing, "d"),
        (high, "d d"),
        (early, "1f d"),
        (late, "1f d"),
        (early, "1f1 d"),
        (quick, "1f"),
        (high, "1f 6f d d d"),
        (quick, "d"),
    ];
    for (player, actions) in games {
        player.submit("points", "8", actions).accepted();
    }
    let page = server.client().ranking("points").accepted();
    assert_eq!(names(&page), order);
    assert!(page["me"].is_null());
    let second = json!({ "rank": 2, "name": "quick", "deal": "8", "won": false, "moves": 1, "undos": 0, "score": 1 });
    assert_eq!(page["entries"][1], second);

    for (place, player) in players.iter().enumerate() {
        let short_page = player.ranking("points?limit=1").accepted();
        assert_eq!(names(&short_page), ["high"]);
        assert_eq!(short_page["me"], page["entries"][place]);
    }
}

fn each_deal_has_its_own_board(engine: Engine) {
    let (_database, server) = start(engine, &[]);
    let [ada, bob] = ["ada", "bob"].map(|name| server.client().new_player(name));
    let last_deal = "99999999999999999999";
    ada.submit("points", "8", "1f").accepted();
    ada.submit("points", last_deal, "d d").accepted();
    bob.submit("points", last_deal, "d").accepted();

    let overall = ada.ranking("points").accepted();
    assert_eq!((names(&overall), &overall["me"]["deal"]), (vec!["ada", "bob"], &json!("8")));
    let on_last = ada.ranking(&format!("points?deal={last_deal}")).accepted();
    assert_eq!((names(&on_last), &on_last["me"]["deal"]), (vec!["bob", "ada"], &json!(last_deal)));
    let on_eight = bob.ranking("points?deal=008").accepted();
    assert_eq!((names(&on_eight), &on_eight["me"]), (vec!["ada"], &json!(null)));
}

fn two_instances_on_one_database_agree(engine: Engine) {
    let database = Database::new(engine);
    if engine == Engine::Sqlite {
        // Only PostgreSQL promises that instances can create the tables together.
        drop(Server::start(&database, &[]));
    }
    let servers = together([(), ()], |()| Server::start(&database, &[]));
    let mut sign_ups = together(servers.each_ref(), |server| server.client().sign_up("ada", PASSWORD));
    sign_ups.sort_by_key(|answer| answer.status);
    let [winner, loser] = sign_ups;
    loser.assert_refused(409, "taken");
    let token = winner.token();
    let ada = servers.each_ref().map(|server| server.client().with_token(&token));

    together(ada.each_ref(), |client| {
        for draws in (1..=20).rev() {
            client.submit("points", "8", &"d ".repeat(draws)).accepted();
        }
    });
    assert_eq!(database.count("games"), 20);
    servers[1].client().new_player("bob").submit("points", "8", "1f").accepted();
    for client in &ada {
        let page = client.ranking("points?limit=1").accepted();
        assert_eq!((names(&page), &page["me"]["rank"], &page["me"]["moves"]), (vec!["bob"], &json!(2), &json!(1)));
    }
    ada[0].send("DELETE", "/v1/sessions/current", "").accepted();
    ada[1].ranking("points").assert_refused(401, "not signed in");
}

fn own_ranks_stay_right_while_players_improve_and_leave(engine: Engine) {
    let (_database, server) = start(engine, &[]);
    let wins = winning_games();
    let players: [_; 9] = array::from_fn(|number| (number, server.client().new_player(&format!("player {number}"))));
    let stayers = together(players, |(number, player)| {
        for length in (5..=95).step_by(10) {
            let (deal, win) = wins[(number + length) % wins.len()];
            let opening: Vec<&str> = win.split(' ').take(length + number / 2).collect();
            player.submit("points", deal, &opening.join(" ")).accepted();
        }
        if number % 3 == 0 {
            player.send("DELETE", "/v1/accounts/me", "").accepted();
            return None;
        }
        Some(player)
    });
    for board in wins.iter().map(|(deal, _)| format!("points?deal={deal}&")).chain(["points?".to_owned()]) {
        let own_entry = |player: &Client| player.ranking(&format!("{board}limit=1")).accepted()["me"].take();
        let mut own_entries: Vec<_> = stayers.iter().flatten().map(own_entry).collect();
        own_entries.sort_by_key(|entry| entry["rank"].as_u64());
        assert_eq!(server.client().ranking(&board).accepted()["entries"], json!(own_entries));
    }
}
