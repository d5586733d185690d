//! The streams of touches that Kotlin and Swift both replay. They are written here, since they must follow the layout.

use std::fmt::Write;
use std::path::Path;

use forty_thieves_table::Point2;

use crate::harness::Phone;
use crate::harness::games::{family_wins, win};

struct Recorder {
    phone: Phone,
    text: String,
    now_ms: u32,
}

impl Recorder {
    /// Both apps begin with deal 8 on the table.
    fn new(heading: &str) -> Self {
        Self { phone: Phone::dealt("8", "classic"), text: heading.to_owned(), now_ms: 2000 }
    }

    fn deal(&mut self, number: &str, rules: &str) {
        self.now_ms += 400;
        writeln!(self.text, "{} open fortythieves://deal/{number}?rules={rules}", self.now_ms).unwrap();
        self.now_ms += 2000;
        self.phone.deal(number, rules);
    }

    fn assert_is_in(&self, fixture: &str) {
        let file = Path::new(env!("CARGO_MANIFEST_DIR")).join("../fixtures").join(fixture);
        if std::env::var_os("FORTY_THIEVES_ACCEPT").is_some() {
            std::fs::write(&file, &self.text).unwrap();
        }
        assert!(std::fs::read_to_string(file).unwrap() == self.text, "the layout has changed: see `./run accept`");
    }

    fn note(&mut self, after_ms: u32, what: &str, finger: u32, at: Point2) {
        self.now_ms += after_ms;
        writeln!(self.text, "{} {what} {finger} {:.1} {:.1}", self.now_ms, at.x, at.y).unwrap();
    }

    fn tap(&mut self, after_ms: u32, at: Point2) {
        self.note(after_ms, "down", 0, at);
        self.note(40, "up", 0, at);
    }

    /// By turns with two taps, a double-tap, a drag, and a drag after a cancelled one and beside a second finger.
    fn record(&mut self, turn: usize, action: &str) {
        if matches!(action, "d" | "r") {
            self.tap(400, self.phone.spot("s"));
            return self.phone.play(action);
        }
        // A run finds its own length on its parent.
        let (source, target) = action[..2].split_at(1);
        let (from, to) = (self.phone.spot(source), self.phone.spot(if target == "f" { "f7" } else { target }));
        let halfway = Point2 { x: f32::midpoint(from.x, to.x), y: f32::midpoint(from.y, to.y) };
        match turn % 4 {
            1 if target == "f" => {
                self.tap(400, from);
                self.tap(120, from);
                return self.phone.double_tap(source);
            }
            0 | 1 => {
                self.tap(400, from);
                self.tap(400, to);
            }
            style => {
                if style == 3 {
                    self.note(400, "down", 0, from);
                    self.note(30, "move", 0, to);
                    writeln!(self.text, "{} cancel", self.now_ms).unwrap();
                }
                self.note(400, "down", 0, from);
                self.note(30, "move", 0, halfway);
                if style == 3 {
                    self.note(5, "down", 1, self.phone.spot("s"));
                    self.note(5, "up", 1, self.phone.spot("s"));
                }
                self.note(30, "up", 0, to);
            }
        }
        self.phone.play(action);
    }
}

#[test]
fn the_recorded_touches_fit_the_table() {
    let text = "# Raw touches on a 360x800 table of deal 8, which Kotlin and Swift both replay: \
                MS down|move|up FINGER X Y, or MS cancel.\n";
    let mut recorder = Recorder::new(text);
    for (turn, action) in win().into_iter().enumerate() {
        recorder.record(turn, action);
        if turn == 60 {
            // A card of the spread is looked at, and the next tap clears the table.
            let card = recorder.phone.sprites_of(crate::harness::art::SPREAD)[3];
            for _ in 0..2 {
                recorder.tap(400, Point2 { x: card.x, y: card.y });
            }
        }
    }
    assert!(recorder.phone.is_won());
    recorder.assert_is_in("touches.txt");
}

#[test]
fn the_familys_touches_fit_their_tables() {
    let mut recorder = Recorder::new("# As touches.txt, through a run's move and a second pass. Also MS open LINK.\n");
    for (game, mark) in [("napoleons-square", "bf"), ("forty-and-eight", "r")] {
        let [rules, deal, actions] = family_wins().find(|win| win[0] == game).unwrap();
        let count = actions.split(' ').position(|action| action == mark).unwrap() + 2;
        recorder.deal(deal, rules);
        for (turn, action) in actions.split(' ').take(count).enumerate() {
            recorder.record(turn, action);
        }
        assert_eq!(recorder.phone.moves(), count as u64);
    }
    recorder.assert_is_in("family-touches.txt");
}
