//! What the core takes to open, to save and to draw.

#![allow(clippy::cast_precision_loss, clippy::cast_possible_truncation, clippy::cast_sign_loss)]

#[allow(dead_code, unused_imports)]
#[path = "../tests/table/harness/mod.rs"]
mod harness;

use std::hint::black_box;
use std::time::Instant;

use forty_thieves_rules::RuleSet;
use forty_thieves_table::{App, Clock, Effect, Event, Importer, Localisation, Publisher};
use harness::Phone;
use harness::disk::Disk;
use harness::games::{saved, version_1_history, win};

fn report(name: &str, runs: usize, mut work: impl FnMut() -> f64) {
    let mut times: Vec<f64> = (0..runs).map(|_| work()).collect();
    times.sort_by(f64::total_cmp);
    println!("{name:<58}{:>8.3} ms (median of {runs})", times[runs / 2]);
}

fn time<T>(work: impl FnOnce() -> T) -> f64 {
    let start = Instant::now();
    let result = black_box(work());
    let elapsed = start.elapsed();
    drop(result);
    elapsed.as_secs_f64() * 1000.0
}

/// A disk with so many won games, each of a deal of its own.
fn with_history(games: usize) -> Disk {
    let mut phone = Phone::dealt("13", "classic");
    let mut record: serde_json::Value = serde_json::from_slice(&version_1_history(1)).unwrap();
    let line = |index: usize| {
        (record["id"], record["deal"]) = (format!("game-{index}").into(), (100_000_000 + index).to_string().into());
        // As the app writes it, with the version first.
        record.as_object_mut().unwrap().remove("version");
        format!("{{\"version\":1,{}\n", &record.to_string()[1..]).into_bytes()
    };
    phone.disk.files.insert("history.jsonl".into(), (0..games).flat_map(line).collect());
    phone.disk
}

/// The growth of the process, so it comes before any run that would leave freed memory to be used again.
fn report_memory(disk: &Disk) {
    let resident_mb = || memory_stats::memory_stats().expect("this system reports memory").physical_mem >> 20;
    let before = resident_mb();
    let app = App::open(disk.read(), &Publisher::default(), 1, Clock::default());
    println!("Native memory for 100,000 games: {} MB", resident_mb() - before);
    drop(app);
}

/// Onto a phone that has as many games of its own. Each game is replayed, merged and written.
fn report_import(games: usize) {
    let mut old = Phone::with(Disk::holding([("history.jsonl", version_1_history(games))]));
    old.open(&["Menu", "Settings", "Backup", "Export"]);
    let Some(Effect::Export { name, mut bytes, .. }) = old.effects.pop() else { panic!("nothing was exported") };
    bytes.extend(old.app.rest_of(&name).into_iter().flatten().flatten());
    let disk = with_history(games);
    report(&format!("Importing {games} won games"), 3, || {
        let (mut phone, mut importer) = (Phone::with(disk.clone()), Importer::default());
        time(|| {
            importer.add(&bytes);
            let update = phone.app.finish_import(importer.check(), phone.clock);
            phone.apply(update);
        })
    });
}

/// Games played by hints alone, on deals that are in no list. Only a hint that begins a turn needs a search.
fn report_hints(rules: RuleSet) {
    const MOST_MOVES: u64 = 600;
    let mut times = Vec::new();
    for deal in 900_000_001..=900_000_012_u64 {
        let mut phone = Phone::dealt(&deal.to_string(), rules.name());
        let mut ask = |phone: &mut Phone| {
            times.push(time(|| {
                phone.send(Event::Typed { key: "h".into(), shortcut: false });
                phone.think();
            }));
        };
        ask(&mut phone);
        while phone.offers("Hint: play it") && phone.moves() < MOST_MOVES {
            ask(&mut phone);
            if phone.screen.dialog.is_some() {
                phone.press("Refresh");
            }
            if !phone.offers("Hint: play it") {
                ask(&mut phone);
            }
        }
    }
    times.sort_by(f64::total_cmp);
    let [median, high, longest] = [50, 99, 100].map(|percent| times[(times.len() - 1) * percent / 100]);
    let name = format!("A hint or its step, {rules}");
    println!("{name:<58}{median:>8.3} ms (median of {}; 99th percentile {high:.0}; longest {longest:.0})", times.len());
}

/// A language is parsed once in a process, so each has one run.
fn report_languages(disk: &Disk) {
    for tag in ["ar", "de", "ja", "ru"] {
        let mut phone = Phone::with(disk.clone());
        let localisation = Localisation { locales: vec![tag.into()], ..Localisation::default() };
        report(&format!("The first view in {tag}"), 1, || {
            time(|| phone.send(Event::Localised { localisation: localisation.clone() }))
        });
    }
}

fn main() {
    let actions = format!("{}{}", "d u ".repeat(400), win()[..200].join(" "));
    let long_game = Disk::holding([
        ("classic.json", saved("classic", "8", &actions)),
        ("settings.json", r#"{"version":1,"columns":"two_rows"}"#.into()),
    ]);
    let open = |disk: &Disk, pages: &[&str]| {
        let disk = disk.clone();
        time(|| {
            let mut phone = Phone::with(disk);
            phone.open(pages);
            phone
        })
    };
    report("Opening a game of 1,000 actions, the first time", 1, || open(&long_game, &[]));
    report("Opening a game of 1,000 actions", 101, || open(&long_game, &[]));
    report_languages(&long_game);

    let (new, veteran) = (with_history(0), with_history(10_000));
    report("Opening the app and its statistics, 10,000 games", 21, || open(&veteran, &["Menu", "Records"]));
    let lifetime = with_history(100_000);
    report_memory(&lifetime);
    report("Opening the app and its statistics, 100,000 games", 11, || open(&lifetime, &["Menu", "Records"]));
    for (name, disk) in [("no games", new), ("10,000 games", veteran)] {
        let mut phone = Phone::with(Disk { bytes_written: 0, ..disk });
        report(&format!("A move with its view and its save, {name}"), 101, || {
            let elapsed = time(|| phone.tap("s"));
            phone.press("Undo");
            elapsed
        });
        println!("  bytes written for each: {}", phone.disk.bytes_written / 202);
    }

    let phone = Phone::with_longest_column();
    report("A frame", 1001, || time(|| phone.frame()));
    let phone = Phone::resumed("classic", "8", &"d ".repeat(64));
    report("A frame with 64 cards in the waste", 1001, || time(|| phone.frame()));
    [1000, 10_000].into_iter().for_each(report_import);
    RuleSet::ALL.into_iter().for_each(report_hints);
}
