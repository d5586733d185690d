use crate::harness::{Engine, PASSWORD};
use crate::{assert_failed, names, start};

on_both_engines!(
    reports_are_listed_until_they_are_dealt_with,
    the_operator_can_rename_an_account,
    the_operator_can_remove_a_name,
);

fn reports_are_listed_until_they_are_dealt_with(engine: Engine) {
    let (database, server) = start(engine, &[]);
    let [ada, bob, rude, _] = ["ada", "bob", "Rude", "Crude"].map(|name| server.client().new_player(name));
    for (reporter, name) in [(&rude, "ada"), (&ada, "Rude"), (&ada, "RUDE"), (&bob, "rude"), (&ada, "Crude")] {
        reporter.report(name).accepted();
    }
    server.client().report("Rude").assert_code(401, "not_signed_in");
    for name in ["nobody", "", "\0"] {
        ada.report(name).assert_code(404, "no_such_name");
    }
    assert_eq!(database.operate(&["reports"]), "id\treports\tname\n3\t2\tRude\n1\t1\tada\n4\t1\tCrude\n");

    database.operate(&["dismiss-reports", "ada"]);
    assert_failed(&database.try_operate(&["dismiss-reports", "ada"]), "nobody has reported");
    bob.send("DELETE", "/v1/accounts/me", "").accepted();
    database.operate(&["remove-name", "--id", "4"]);
    assert_eq!(database.operate(&["reports"]), "id\treports\tname\n3\t1\tRude\n");
    database.operate(&["rename", "--id", "3", "Polite"]);
    assert_eq!(database.operate(&["reports"]), "id\treports\tname\n");
    ada.report("Rude").assert_code(404, "no_such_name");

    assert_failed(&database.try_operate(&["remove-name", "--id", "4"]), "no account has the id 4");
    assert_failed(&database.try_operate(&["remove-name", "--id", "ada"]), "not an account's id");
}

fn the_operator_can_rename_an_account(engine: Engine) {
    let (database, server) = start(engine, &[]);
    let visitor = server.client();
    let [rude, bob] = ["Rude", "bob"].map(|name| visitor.new_player(name));
    rude.submit("points", "8", "1f").accepted();
    bob.submit("points", "8", "d").accepted();
    for (new_name, why) in [("BOB", "is taken"), ("b\u{43e}b", "looks too much like"), (" ", "at least one")] {
        assert_failed(&database.try_operate(&["rename", "Rude", new_name]), why);
    }
    assert_failed(&database.try_operate(&["rename", "nobody", "Polite"]), "no account is named");

    database.operate(&["rename", "rude", "polite"]);
    database.operate(&["rename", "polite", "Polite"]);
    assert_eq!(names(&rude.ranking("points").accepted()), ["Polite", "bob"]);
    assert_eq!(rude.send("GET", "/v1/accounts/me", "").accepted()["name"], "Polite");
    for name in ["Rude", "Polite"] {
        assert_eq!(visitor.sign_in(name, PASSWORD).accepted()["name"], "Polite");
        visitor.sign_up(name, PASSWORD).assert_code(409, "name_taken");
        visitor.sign_up(&name.replace('e', "\u{435}"), PASSWORD).assert_code(409, "name_confusable");
    }

    rude.send("DELETE", "/v1/accounts/me", "").accepted();
    visitor.sign_in("Rude", PASSWORD).assert_code(401, "wrong_credentials");
    visitor.sign_up("Rude", PASSWORD).assert_code(409, "name_taken");
    visitor.sign_up("Polite", PASSWORD).accepted();
}

fn the_operator_can_remove_a_name(engine: Engine) {
    let (database, server) = start(engine, &[]);
    let [rude, bob] = ["Rude", "bob"].map(|name| server.client().new_player(name));
    rude.submit("points", "8", "1f").accepted();
    bob.submit("points", "8", "d").accepted();

    database.operate(&["remove-name", "RUDE"]);
    assert_eq!(names(&bob.ranking("points").accepted()), ["bob"]);
    assert_eq!(database.count("games"), 1);
    rude.submit("points", "8", "1f").assert_refused(401, "not signed in");
    server.client().sign_up("rude", PASSWORD).assert_refused(409, "taken");
    server.client().sign_up("Rud\u{435}", PASSWORD).assert_code(409, "name_confusable");

    assert_failed(&database.try_operate(&["remove-name", "nobody"]), "no account is named");
    assert_failed(&database.try_operate(&["allow-name", "bob"]), "not a removed name");
    database.operate(&["allow-name", "rude"]);
    server.client().sign_up("rude", PASSWORD).accepted();
}
