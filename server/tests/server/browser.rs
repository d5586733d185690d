//! Headless Chromium, driven through `WebDriver`.

use std::io::{BufRead, BufReader};
use std::process::{Child, Command, Stdio};

use serde_json::{Value, json};
use tempfile::TempDir;

use crate::harness::Client;

/// Nothing but the server under test is to be reached.
const FLAGS: [&str; 9] = [
    "--headless",
    "--disable-gpu",
    "--disable-quic",
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
    "--no-first-run",
    "--no-proxy-server",
    "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
];

/// Only keeps a broken page from hanging the run.
const PATIENCE_MS: u32 = 30_000;

pub struct Browser {
    client: Client,
    session: String,
    _driver: Driver,
    _profile: TempDir,
}

struct Driver(Child);

impl Browser {
    pub fn start() -> Self {
        let mut script = Command::new(concat!(env!("CARGO_MANIFEST_DIR"), "/chromedriver.sh"));
        let mut driver = Driver(script.arg("--port=0").stdout(Stdio::piped()).spawn().unwrap());
        let mut lines = BufReader::new(driver.0.stdout.as_mut().unwrap()).lines().map(Result::unwrap);
        let port = lines.find_map(|line| Some(line.split_once("successfully on port ")?.1.replace('.', "")));
        let client = Client::new(&format!("127.0.0.1:{}", port.expect("ChromeDriver did not start")));

        let profile = tempfile::tempdir().unwrap();
        let mut flags = FLAGS.map(str::to_owned).to_vec();
        flags.push(format!("--user-data-dir={}", profile.path().display()));
        // Chromium's sandbox refuses root.
        if Command::new("id").arg("-u").output().unwrap().stdout == b"0\n" {
            flags.push("--no-sandbox".to_owned());
        }
        let wanted = json!({ "goog:chromeOptions": { "args": flags }, "timeouts": { "implicit": PATIENCE_MS } });
        let started =
            client.send("POST", "/session", &json!({ "capabilities": { "alwaysMatch": wanted } }).to_string());
        let session = format!("/session/{}", started.accepted()["value"]["sessionId"].as_str().unwrap());
        Self { client, session, _driver: driver, _profile: profile }
    }

    pub fn open(&self, address: &str) {
        self.post("/url", &json!({ "url": address }));
    }

    #[track_caller]
    pub fn click(&self, selector: &str) {
        self.post(&format!("{}/click", self.find(selector)), &json!({}));
    }

    #[track_caller]
    pub fn fill(&self, selector: &str, text: &str) {
        let field = self.find(selector);
        self.post(&format!("{field}/clear"), &json!({}));
        self.post(&format!("{field}/value"), &json!({ "text": text }));
    }

    /// What a reader sees of an element.
    #[track_caller]
    pub fn text(&self, selector: &str) -> String {
        let answer = self.client.send("GET", &format!("{}{}/text", self.session, self.find(selector)), "");
        answer.accepted()["value"].as_str().unwrap().to_owned()
    }

    pub fn evaluate(&self, expression: &str) -> Value {
        self.post("/execute/sync", &json!({ "script": format!("return {expression}"), "args": [] }))
    }

    /// Waits for the element to be there.
    #[track_caller]
    fn find(&self, selector: &str) -> String {
        let found = self.post("/element", &json!({ "using": "css selector", "value": selector }));
        format!("/element/{}", found.as_object().unwrap().values().next().unwrap().as_str().unwrap())
    }

    #[track_caller]
    fn post(&self, command: &str, body: &Value) -> Value {
        self.client.send("POST", &format!("{}{command}", self.session), &body.to_string()).accepted()["value"].take()
    }
}

impl Drop for Browser {
    fn drop(&mut self) {
        let _ = self.client.try_send("DELETE", &self.session, "");
    }
}

impl Drop for Driver {
    fn drop(&mut self) {
        let _ = self.0.kill();
        let _ = self.0.wait();
    }
}
