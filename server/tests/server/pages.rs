use crate::browser::Browser;
use crate::harness::{Database, Engine, PASSWORD, Server};
use crate::{names, start};

const MARKUP: &str = "<img src=x onerror=alert(1)>&amp;<b>\"";

/// One test, since a browser is slow to start.
#[test]
fn the_pages_work_in_a_browser() {
    let (database, server) = start(Engine::Sqlite, &[]);
    let browser = Browser::start();
    for name in [MARKUP, "bob"] {
        server.client().new_player(name).submit("points", "8", "1f").accepted();
    }
    browser.open(&format!("http://{}/privacy", server.address));
    the_policy_is_the_one_in_the_docs(&browser);
    browser.click("footer a");
    no_other_script_runs(&browser);
    a_wrong_password_or_cancel_deletes_nothing(&browser, &database);
    a_failed_deletion_says_so(&browser, &database);
    an_account_is_deleted_and_its_name_stays_text(&browser, &server);

    browser.open(&format!("http://{}/delete-account", server.address));
    drop(server);
    sign_in(&browser, "bob", PASSWORD);
    assert_eq!(problem(&browser), "The server did not answer. Try again.");
}

fn sign_in(browser: &Browser, name: &str, password: &str) {
    browser.fill("#sign-in:not([hidden]) #name", name);
    browser.fill("#password", password);
    browser.click("#continue:enabled");
}

fn problem(browser: &Browser) -> String {
    browser.text("#problem:not(:empty)")
}

fn the_policy_is_the_one_in_the_docs(browser: &Browser) {
    let words = |text: &str| text.replace(['#', '*'], "").split_whitespace().collect::<Vec<_>>().join(" ");
    assert_eq!(words(&browser.text("main")), words(include_str!("../../../docs/privacy.md")));
    assert_eq!(browser.evaluate("getComputedStyle(document.body).paddingTop"), "24px", "the style sheet is not used");
}

fn no_other_script_runs(browser: &Browser) {
    assert_eq!(browser.text("#sign-in:not([hidden]) button"), "Continue");
    let script = "Object.assign(document.createElement('script'), { text: 'window.hasRun = true' })";
    assert_eq!(browser.evaluate(&format!("document.head.append({script}), 'hasRun' in window")), false);
}

fn a_wrong_password_or_cancel_deletes_nothing(browser: &Browser, database: &Database) {
    sign_in(browser, "bob", "a wrong guess");
    assert_eq!(problem(browser), "The name or the password is wrong.");
    sign_in(browser, "BOB", PASSWORD);
    assert_eq!(browser.text("#confirm:not([hidden]) .name"), "bob");
    browser.click("#cancel:enabled");
    assert_eq!(browser.evaluate("document.querySelector('#sign-in:not([hidden]) #password').value"), "");
    assert_eq!(database.count("accounts"), 2);
}

fn a_failed_deletion_says_so(browser: &Browser, database: &Database) {
    sign_in(browser, MARKUP, PASSWORD);
    database.refuse("DELETE", "accounts");
    browser.click("#confirm:not([hidden]) #delete:enabled");
    assert_eq!(problem(browser), "The server has a problem. Try again later.");
    assert_eq!(browser.text("#done"), "");
    database.stop_refusing("accounts");
}

fn an_account_is_deleted_and_its_name_stays_text(browser: &Browser, server: &Server) {
    assert_eq!(browser.text("#confirm .name"), MARKUP);
    browser.click("#delete:enabled");
    assert_eq!(
        browser.text("#done:not([hidden])"),
        format!("The account {MARKUP} and all its games have been deleted.")
    );
    assert_eq!(browser.evaluate("document.querySelectorAll('.name *').length"), 0);
    assert_eq!(browser.evaluate("document.cookie.length + localStorage.length + sessionStorage.length"), 0);
    assert_eq!(names(&server.client().ranking("points").accepted()), ["bob"]);
    server.client().sign_in(MARKUP, PASSWORD).assert_code(401, "wrong_credentials");
}
