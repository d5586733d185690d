use forty_thieves_table::{Effect, Environment};

use super::*;

fn configured() -> Event {
    Event::Configured { environment: Environment::default() }
}

fn draw(core: &Core) {
    core.send(Event::Typed { key: "d".into(), shortcut: false }, Moment::default());
}

#[test]
fn a_panic_stops_at_the_seam_and_the_game_goes_on() {
    let core = Core::new(Vec::new(), String::new(), 1, Moment::default());
    core.send(configured(), Moment::default());
    draw(&core);
    assert_eq!(guard(|| assert!(lock(&core.app).describe().is_empty(), "seeded")), None);
    draw(&core);
    assert!(core.describe().contains("\"moves\":2"));
}

#[test]
fn a_panic_at_launch_leaves_the_files_untouched() {
    let files = vec![StoredFile { name: "classic.json".into(), bytes: b"{}".into(), error: None }];
    let mut app = open(files, |files| {
        assert!(files[0].bytes.is_empty(), "seeded");
        App::new(files, "", 1, Moment::default())
    });
    let update = app.send(configured(), Moment::default());
    assert!(update.view.unwrap().panel.unwrap().text.contains("left untouched"));
    assert!(!update.effects.iter().any(|effect| matches!(effect, Effect::Save { .. })));
}
