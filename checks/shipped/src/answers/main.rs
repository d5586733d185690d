//! `answers FILE`: plays a little of everything on this computer, and writes each call and its answer to the file.

mod recorder;

use std::error::Error;
use std::{env, fs};

use forty_thieves_table::{ButtonModel, Cue, Environment, Event, Gesture, PageRow, Point2, Screen};

use crate::recorder::Recorder;

/// The catalogue knows nothing of them, so every answer is worked out.
const UNLISTED_DEALS: [u32; 2] = [777_777_777, 888_888_888];

fn main() -> Result<(), Box<dyn Error>> {
    let file = env::args().nth(1).ok_or("usage: answers FILE")?;
    let mut core = Recorder::new();
    core.send(Event::Configured { environment: Environment::default() });
    core.send(Event::Shown);
    deal(&mut core, UNLISTED_DEALS[0], "classic");
    ask(&mut core, &["Hint"]);
    for sprite in core.frame().sprites {
        core.picture(sprite.picture);
    }
    core.sound(Cue::Place);
    // Twelve columns, on which these taps end by moving a run.
    deal(&mut core, 2, "napoleons-square");
    for pile in ["b", "b", "1", "0", "2", "9", "6", "0", "9", "2"] {
        tap(&mut core, pile);
    }
    assert!(
        core.screen().notice.as_ref().is_some_and(|notice| notice.text.contains("to column 3")),
        "no run has moved"
    );
    deal(&mut core, UNLISTED_DEALS[1], "classic");
    for pile in ["s", "s", "w", "3", "s"] {
        tap(&mut core, pile);
    }
    ask(&mut core, &["Hint"]);
    // Cards drawn past good moves give the review something to weigh.
    for _ in 0..12 {
        core.send(Event::Typed { key: "d".into(), shortcut: false });
    }
    ask(&mut core, &["Menu", "End Game", "Review"]);
    assert!(core.screen().scrubber.is_some(), "the review is not on the table");
    println!("Recorded {} calls", core.lines.len());
    Ok(fs::write(file, core.lines.join("\n"))?)
}

fn deal(core: &mut Recorder, number: u32, rules: &str) {
    core.send(Event::OpenedLink { url: format!("fortythieves://deal/{number}?rules={rules}") });
    agree(core);
    watch(core);
}

/// Motion is where the two processors' arithmetic would differ.
fn watch(core: &mut Recorder) {
    for ms in [30, 70, 200, 700, 1000] {
        core.pass(ms);
        core.frame();
    }
}

fn tap(core: &mut Recorder, pile: &str) {
    let frame = core.screen().piles.iter().find(|node| node.id == pile).expect("a pile of the table").frame;
    let at = Point2 { x: frame.x + frame.width / 2.0, y: frame.y + frame.height - frame.width.min(frame.height) / 2.0 };
    for gesture in [Gesture::Press { at, follows: false }, Gesture::Tap] {
        core.send(Event::Touched { gesture });
    }
    watch(core);
}

/// Presses buttons that must set the core thinking.
fn ask(core: &mut Recorder, labels: &[&str]) {
    let before = core.thoughts;
    for label in labels {
        press(core, label);
    }
    assert!(core.thoughts > before, "{labels:?} led to no search");
    println!("{}: {} searches", labels.join(", "), core.thoughts - before);
    watch(core);
}

fn press(core: &mut Recorder, label: &str) {
    let screen = core.screen();
    let command = command_of(screen, label).unwrap_or_else(|| panic!("there is no {label} in {screen:#?}"));
    core.send(Event::Chose { command, texts: Vec::new() });
    agree(core);
}

/// To the question that the core is asking, if there is one.
fn agree(core: &mut Recorder) {
    if let Some(yes) = core.screen().dialog.as_ref().and_then(|dialog| dialog.buttons.last()) {
        core.send(Event::Chose { command: yes.command.clone(), texts: Vec::new() });
    }
}

fn command_of(screen: &Screen, label: &str) -> Option<String> {
    let mut rows = screen.page.iter().flat_map(|page| &page.sections).flat_map(|section| &section.rows);
    let in_page = rows.find_map(|row| match row {
        PageRow::Entry { item } if item.title.starts_with(label) => item.command.clone(),
        _ => None,
    });
    let in_panel = screen.panel.iter().flat_map(|panel| &panel.buttons);
    let mut buttons = in_panel.chain(screen.controls.iter().map(|control| &control.button));
    in_page
        .or_else(|| buttons.find(|button: &&ButtonModel| button.label.starts_with(label)).map(|it| it.command.clone()))
}
