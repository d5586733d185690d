use serde_json::json;

use crate::harness::{Engine, winning_games};
use crate::{names, start};

on_both_engines!(
    the_figures_are_the_replays_own,
    a_game_that_cannot_be_played_is_refused,
    a_lost_classic_game_is_kept_but_not_ranked,
    sending_a_game_again_changes_nothing_however_it_is_spelt,
);

fn the_figures_are_the_replays_own(engine: Engine) {
    let (_database, server) = start(engine, &[]);
    let ada = server.client().new_player("ada");
    let (deal, win) = winning_games()[0];
    let moves = win.split(' ').count();
    let classic = ada.submit("classic", deal, &format!("d u {win}")).accepted();
    assert_eq!(classic, json!({ "won": true, "moves": moves + 1, "undos": 1, "ranked": true }));
    let points = ada.submit("points", deal, win).accepted();
    assert_eq!(points, json!({ "won": true, "moves": moves, "undos": 0, "score": 728, "ranked": true }));

    let boast = json!({ "rules": "points", "deal": "8", "actions": "1f d", "won": true, "moves": 1, "score": 728 });
    let figures = ada.send("POST", "/v1/games", &boast.to_string()).accepted();
    assert_eq!(figures, json!({ "won": false, "moves": 2, "undos": 0, "score": 1, "ranked": true }));
}

fn a_game_that_cannot_be_played_is_refused(engine: Engine) {
    let (database, server) = start(engine, &[]);
    let ada = server.client().new_player("ada");
    let [(deal, win), (other_deal, _), ..] = winning_games()[..] else { panic!("two games are needed") };
    ada.submit("classic", "8", "d 00").assert_refused(422, "action 2");
    ada.submit("classic", other_deal, win).assert_refused(422, "cannot be played");
    ada.submit("classic", deal, &format!("{win} d")).assert_refused(422, "already won");
    ada.submit("points", "8", "d u").assert_refused(422, "not enough points");
    ada.submit("points", "8", "d fly").assert_refused(422, "not an action");
    ada.submit("points", "8", " ").assert_refused(422, "at least one move");
    ada.submit("spider", "8", "d").assert_refused(400, "not a rule set");
    for deal in ["0", "-1", "1.5", "", "100000000000000000000"] {
        ada.submit("points", deal, "d").assert_refused(400, "not a deal number");
    }
    assert_eq!(database.count("games"), 0);
}

fn a_lost_classic_game_is_kept_but_not_ranked(engine: Engine) {
    let (database, server) = start(engine, &[]);
    let ada = server.client().new_player("ada");
    let receipt = ada.submit("classic", "8", "1f d").accepted();
    assert_eq!(receipt, json!({ "won": false, "moves": 2, "undos": 0, "ranked": false, "reason": "not_won" }));
    assert_eq!(database.count("games"), 1);
    for board in ["classic", "classic?deal=8", "points"] {
        assert_eq!(ada.ranking(board).accepted(), json!({ "entries": [], "me": null }));
    }
}

fn sending_a_game_again_changes_nothing_however_it_is_spelt(engine: Engine) {
    let (database, server) = start(engine, &[]);
    let [ada, bob] = ["ada", "bob"].map(|name| server.client().new_player(name));
    let first = ada.submit("points", "8", "1f d").accepted();
    bob.submit("points", "8", "1f d").accepted();
    for (rules, deal, actions) in
        [("points", "8", "1f d"), ("Points", "#008", "\u{feff}1F,\r\nD,"), ("points", "8", "1f0 d")]
    {
        assert_eq!(ada.submit(rules, deal, actions).accepted(), first);
    }
    assert_eq!(database.count("games"), 2);
    assert_eq!(names(&ada.ranking("points").accepted()), ["ada", "bob"]);

    ada.submit("points", "8", "1f1 d").accepted();
    ada.submit("classic", "8", "1f d").accepted();
    assert_eq!(database.count("games"), 4);
}
