use forty_thieves_rules::{Game, RuleSet};
use serde_json::json;
use sha2::{Digest, Sha256};

use crate::harness::{Engine, win_of_deal_8, winning_relatives};
use crate::{names, start};

on_both_engines!(
    each_relative_ranks_its_wins_on_boards_of_its_own,
    a_copy_of_a_relative_is_not_ranked,
    the_same_moves_in_another_game_are_another_game,
    lines_that_differ_in_a_run_alone_are_no_copies,
    the_fingerprint_of_a_line_never_changes,
    what_a_game_does_not_allow_is_refused_and_changes_nothing,
);

fn win_of(rules: &str) -> [&'static str; 2] {
    winning_relatives().into_iter().find_map(|[name, deal, win]| (name == rules).then_some([deal, win])).unwrap()
}

/// The same win, with one draw made before the move that it followed.
fn altered(win: &str) -> String {
    let mut moves: Vec<&str> = win.split(' ').collect();
    let draw = moves.windows(2).position(|pair| pair[1] == "d" && !pair[0].starts_with(['d', 'w'])).unwrap();
    moves.swap(draw, draw + 1);
    moves.join(" ")
}

fn each_relative_ranks_its_wins_on_boards_of_its_own(engine: Engine) {
    let (database, server) = start(engine, &[]);
    let [ada, bob, cy] = ["ada", "bob", "cy"].map(|name| server.client().new_player(name));
    for rules in RuleSet::ALL.into_iter().filter(|rules| !rules.is_forty_thieves()).map(RuleSet::name) {
        let [deal, win] = win_of(rules);
        let moves = win.split(' ').count();
        assert_eq!(ada.ranking(rules).accepted(), json!({ "entries": [], "me": null }));
        let receipt = ada.submit(rules, deal, &format!("d u {win}")).accepted();
        assert_eq!(receipt, json!({ "won": true, "moves": moves + 1, "undos": 1, "ranked": true }));
        bob.submit(rules, deal, &altered(win)).accepted();
        assert_eq!(cy.submit(rules, deal, "d").accepted()["reason"], "not_won");

        let best = json!({ "rank": 1, "name": "bob", "deal": deal, "won": true, "moves": moves, "undos": 0 });
        for board in [rules, &format!("{rules}?deal={deal}")] {
            let page = bob.ranking(board).accepted();
            assert_eq!((names(&page), &page["me"]), (vec!["bob", "ada"], &best), "{board}");
            assert_eq!(ada.ranking(&format!("{rules}?limit=1")).accepted()["me"]["rank"], 2);
        }
    }
    assert_eq!(ada.ranking("classic").accepted()["entries"], json!([]));
    for player in [ada, bob] {
        player.send("DELETE", "/v1/accounts/me", "").accepted();
    }
    assert_eq!(["bests", "tiers", "lines"].map(|table| database.count(table)), [0; 3]);
}

fn a_copy_of_a_relative_is_not_ranked(engine: Engine) {
    let (database, server) = start(engine, &[]);
    let [ada, bob] = ["ada", "bob"].map(|name| server.client().new_player(name));
    for [rules, deal, win] in winning_relatives() {
        let first = ada.submit(rules, deal, win).accepted();
        let games = database.count("games");
        assert_eq!(ada.submit(&rules.to_uppercase(), deal, &win.to_uppercase()).accepted(), first);
        assert_eq!(database.count("games"), games, "{rules} sent again");

        let undone = win.replacen(" d ", " d u d ", 1).replacen(" r ", " r u r ", 1);
        for copy in [win, &undone, &win.replacen("f ", "f7 ", 1)] {
            assert_eq!(bob.submit(rules, deal, copy).accepted()["reason"], "copy", "{rules} {copy}");
        }
        assert_eq!(names(&bob.ranking(rules).accepted()), ["ada"]);
    }
}

/// Josephine is dealt as Classic is, and allows all its moves.
fn the_same_moves_in_another_game_are_another_game(engine: Engine) {
    let (database, server) = start(engine, &[]);
    let ada = server.client().new_player("ada");
    for rules in ["classic", "josephine"] {
        assert_eq!(ada.submit(rules, "8", win_of_deal_8()).accepted()["ranked"], true, "{rules}");
        assert_eq!(names(&ada.ranking(rules).accepted()), ["ada"]);
    }
    assert_eq!(database.count("games"), 2);
}

fn lines_that_differ_in_a_run_alone_are_no_copies(engine: Engine) {
    let (_database, server) = start(engine, &[]);
    let ada = server.client().new_player("ada");
    let [deal, win] = win_of("josephine");
    let is_legal = |line: &String| Game::new(RuleSet::Josephine, deal.parse().unwrap()).replay(line).is_ok();
    // Part of a run goes into an empty column and back, before the whole run moves.
    let mut detours = win.match_indices(':').map(|(colon, _)| {
        let (before, rest) = win.split_at(colon - 2);
        let (from, to) = (&rest[..1], &rest[1..2]);
        [1, 2, 3].map(|count| format!("{before}{from}{to}:{count} {to}{from}:{count} {rest}"))
    });
    for line in detours.find(|lines| lines.iter().all(is_legal)).unwrap() {
        assert_eq!(ada.submit("josephine", deal, &line).accepted()["ranked"], true, "{line}");
    }
}

fn the_fingerprint_of_a_line_never_changes(engine: Engine) {
    let (database, server) = start(engine, &[]);
    let ada = server.client().new_player("ada");
    let spell = |action: &str| if action.len() == 2 { action.to_owned() } else { format!("{action} ") };
    let expected = winning_relatives().into_iter().map(|[rules, deal, win]| {
        ada.submit(rules, deal, win).accepted();
        Sha256::digest(format!("{rules} {deal} {}", win.split(' ').map(spell).collect::<String>())).to_vec()
    });
    let expected: Vec<Vec<u8>> = expected.collect();
    let query = sqlx::query_scalar::<_, Vec<u8>>("SELECT fingerprint FROM lines ORDER BY game_id");
    assert_eq!(database.with_connection(async |connection| query.fetch_all(connection).await).unwrap(), expected);
}

fn what_a_game_does_not_allow_is_refused_and_changes_nothing(engine: Engine) {
    let (database, server) = start(engine, &[]);
    let ada = server.client().new_player("ada");
    let [deal, win] = win_of("josephine");
    let pass = "d ".repeat(72) + "r ";
    let illegal = [
        ("classic", "d wa", "action 2 (wa) is refused: there is no such column: this game has 10, numbered 0 to 9"),
        ("josephine", "b0:2", "no such column"),
        ("forty-and-eight", "08", "this game has 8, numbered 0 to 7"),
        ("limited", "0c", "not an action"),
        ("classic", win, "(04:2) is refused: in this game one card moves at a time"),
        ("limited", "ab:2", "one card moves at a time"),
        ("napoleons-square", "ab:5", "does not end in a run of 5"),
        ("josephine", &("d ".repeat(64) + "r"), "one pass"),
        ("forty-and-eight", &pass.repeat(2), "the last pass"),
    ];
    for (rules, actions, words) in illegal {
        let answer = ada.submit(rules, deal, actions);
        answer.assert_refused(422, words);
        answer.assert_code(422, "game_illegal");
    }
    for (answer, status, code) in
        [(ada.submit("lucas", deal, "d"), 400, "unreadable"), (ada.ranking("lucas"), 404, "no_such_route")]
    {
        answer.assert_refused(status, "\"lucas\" is not a rule set: choose one of classic, points, napoleons-square");
        answer.assert_code(status, code);
    }
    assert_eq!(["games", "lines", "bests", "tiers"].map(|table| database.count(table)), [0; 4]);
}
