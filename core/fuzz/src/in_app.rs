//! The parsers that are reached through the app's events, with the screens that show what they read.

use forty_thieves_table::{
    App, Clock, Effect, Environment, Event, HttpResponse, Importer, Loader, Publisher, Update, file_names,
};

use crate::bytes_of;

const CLOCK: Clock = Clock { uptime_ms: 0.0, unix_ms: 1_800_000_000_000, utc_offset_seconds: 0 };

fn launch(files: &[(&str, &[u8])]) -> (App, Update) {
    let mut loader = Loader::default();
    for (name, bytes) in files {
        loader.add(name, bytes);
    }
    let publisher = Publisher { rankings: "https://rankings.example.org".into(), ..Publisher::default() };
    let mut app = App::open(loader, &publisher, 1, CLOCK);
    let update = send(&mut app, Event::Configured { environment: Environment::default() });
    (app, update)
}

fn send(app: &mut App, event: Event) -> Update {
    without_panic(app.send(event, CLOCK))
}

/// The app would catch one and carry on, which must not pass unnoticed.
fn without_panic(update: Update) -> Update {
    let notice = update.screen.as_ref().and_then(|screen| screen.notice.as_ref());
    assert!(!notice.is_some_and(|notice| notice.text.starts_with("Something went wrong")), "the core panicked");
    update
}

/// Opens a dialog, and says yes with these texts in its fields.
fn fill_in(app: &mut App, prompt: &str, texts: &[&str]) -> Update {
    let dialog = choose(app, &format!(r#"{{"Page":{{"Ask":{prompt}}}}}"#), &[])
        .screen
        .and_then(|screen| screen.dialog)
        .expect("it opens a dialog");
    choose(app, &dialog.buttons[1].command, texts)
}

/// Commands are the core's own business, so one that no longer means anything must not pass unnoticed.
fn choose(app: &mut App, command: &str, texts: &[&str]) -> Update {
    let texts = texts.iter().map(|&text| text.to_owned()).collect();
    let update = send(app, Event::Chose { command: command.to_owned(), texts });
    assert!(update.screen.is_some(), "{command} did nothing");
    update
}

fn look_around(app: &mut App) {
    send(app, Event::Typed { key: "d".to_owned(), shortcut: false });
    app.frame(100.0);
    // A puzzle may have been on the table, or a second try, which leads back through its review.
    for _ in 0..2 {
        send(app, Event::Back);
    }
    for page in [
        r#""Statistics""#,
        r#""Unfinished""#,
        r#""Favourites""#,
        r#"{"Leaderboard":"classic"}"#,
        r#"{"Daily":{"months_back":0}}"#,
    ] {
        choose(app, &format!(r#"{{"Page":{{"Open":{page}}}}}"#), &[]);
    }
}

/// As a link, as a typed deal number, and as a server's address.
pub fn link(bytes: &[u8]) -> bool {
    let (text, (mut app, _)) = (String::from_utf8_lossy(bytes), launch(&[]));
    let before = app.describe();
    send(&mut app, Event::OpenedLink { url: text.to_string() });
    for dialog in [r#"{"Number":{"rules":"limited"}}"#, r#"{"Rankings":{"Server":null}}"#] {
        fill_in(&mut app, dialog, &[&text]);
    }
    app.describe() != before
}

pub fn link_samples() -> Vec<Vec<u8>> {
    bytes_of([
        "fortythieves://deal/%31%32/?x=1&rules=points",
        "#1,234,567",
        "fortythieves://play?rules=points fortythieves://daily/2027-02-20",
        "see https://a.example:1/b fortythieves://deal/8",
    ])
}

/// The first byte chooses the file.
pub fn save(bytes: &[u8]) -> bool {
    let (names, Some((&choice, bytes))) = (file_names(), bytes.split_first()) else { return false };
    let (mut app, update) = launch(&[(&names[usize::from(choice) % names.len()].name, bytes)]);
    look_around(&mut app);
    update.screen.and_then(|screen| screen.panel).is_none_or(|panel| !panel.title.contains("could not be opened"))
}

macro_rules! frozen {
    ($version:literal: $($name:literal),*) => {
        [$(($name, include_str!(concat!("../../table/tests/frozen/", $version, "/", $name)))),*]
    };
}

pub fn save_samples() -> Vec<Vec<u8>> {
    #[rustfmt::skip]
    let files = frozen!("v1":
        "account.json", "assisted.json", "classic.json", "daily.json",
        "history.jsonl", "points.json", "rankings.json", "settings.json"
    );
    let sample = |(name, text): (&str, &str)| {
        let (choice, _) = (0..).zip(file_names()).find(|(_, file)| file.name == name)?;
        Some([&[choice], text.as_bytes()].concat())
    };
    let later = [
        &frozen!("v2": "history.jsonl", "points.json")[..],
        &frozen!("v3": "daily.json", "history.jsonl", "puzzles.json", "settings.json"),
        &frozen!("v4": "history.jsonl", "puzzles.json", "unfinished.json"),
        &frozen!("favourites-1": "favourites.json"),
        &frozen!("retry-1": "retry.json"),
        &frozen!("rankings-2": "rankings.json"),
    ];
    files.into_iter().chain(later.concat()).filter_map(sample).collect()
}

pub fn import(bytes: &[u8]) -> bool {
    let (mut app, _) = launch(&[]);
    let mut importer = Importer::default();
    importer.add(bytes);
    let update = without_panic(app.finish_import(importer.check(), CLOCK));
    send(&mut app, Event::Back);
    look_around(&mut app);
    update.screen.and_then(|screen| screen.dialog).is_some_and(|dialog| dialog.title == "Imported")
}

pub fn import_samples() -> Vec<Vec<u8>> {
    bytes_of(
        [
            frozen!("v1": "export.json"),
            frozen!("v2": "export.json"),
            frozen!("v3": "export.json"),
            frozen!("v4": "export.json"),
        ]
        .map(|[(_, text)]| text),
    )
}

/// As the answer to a sign-in, a submission and a look at the rankings, first with success and then as a refusal.
pub fn reply(bytes: &[u8]) -> bool {
    let is_shown = |status: i32| {
        let (mut app, first) =
            launch(&frozen!("v1": "account.json", "rankings.json").map(|(name, text)| (name, text.as_bytes())));
        let look = choose(&mut app, r#"{"Page":{"Open":{"Rankings":"Daily"}}}"#, &[]);
        let sign_in = fill_in(&mut app, r#"{"Rankings":{"SignIn":["NewAccount"]}}"#, &["Morgiana", "open sesame"]);
        let mut page = None;
        for effect in [first, look, sign_in].into_iter().flat_map(|update| update.effects) {
            if let Effect::Fetch { request } = effect {
                let response = Some(HttpResponse { status, body: bytes.to_vec(), retry_after: None });
                let update = send(&mut app, Event::Fetched { id: request.id, response });
                page = update.screen.and_then(|screen| screen.page).or(page);
            }
        }
        page.is_some_and(|page| page.sections.iter().any(|section| section.heading.as_deref() == Some("Your place")))
    };
    [200, 422].map(is_shown)[0]
}

pub fn reply_samples() -> Vec<Vec<u8>> {
    let entry = r#"{"rank":1,"name":"Ali","deal":"8","moves":250,"score":728}"#;
    bytes_of([&format!(
        r#"{{"entries":[{entry}],"me":{entry},"token":"abc","name":"Ali","moves":3,"error":"No.","code":"busy","ranked":false,"reason":"copy"}}"#
    )])
}
