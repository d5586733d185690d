//! What a player does.

use forty_thieves_table::{Event, Gesture, Point2};

use super::Phone;
use super::reading::{art, card_of, column_index};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Style {
    Taps,
    DoubleTaps,
    Drags,
    ScreenReader,
}

impl Phone {
    pub fn touch(&mut self, gesture: Gesture) {
        self.send(Event::Touched { gesture });
    }

    pub fn tap_at(&mut self, at: Point2, follows: bool) {
        self.touch(Gesture::Press { at, follows });
        self.pass(30.0);
        self.touch(Gesture::Tap);
    }

    pub fn tap(&mut self, pile: &str) {
        self.tap_at(self.spot(pile), false);
    }

    /// A tap that closely follows the one before.
    pub fn tap_again(&mut self, pile: &str) {
        self.tap_at(self.spot(pile), true);
    }

    pub fn double_tap(&mut self, pile: &str) {
        self.tap(pile);
        self.tap_again(pile);
    }

    pub fn hold(&mut self, at: Point2) {
        self.touch(Gesture::Press { at, follows: false });
        self.pass(600.0);
        self.touch(Gesture::Tap);
    }

    pub fn drag(&mut self, from: Point2, to: Point2) {
        self.touch(Gesture::Press { at: from, follows: false });
        self.touch(Gesture::Drag { to });
        self.pass(30.0);
        self.touch(Gesture::Drop { at: to });
    }

    pub fn choose(&mut self, command: String, texts: &[&str]) {
        self.send(Event::Chose { command, texts: texts.iter().map(|&text| text.to_owned()).collect() });
    }

    /// Presses the button whose label starts with `label`. A whole label beats a longer one.
    pub fn press(&mut self, label: &str) {
        self.submit(label, &[]);
    }

    pub fn submit(&mut self, label: &str, texts: &[&str]) {
        let buttons = self.buttons();
        let found = buttons.iter().filter(|(text, _)| text.to_lowercase().starts_with(&label.to_lowercase()));
        let (_, command) = found.min_by_key(|(text, _)| text.len()).unwrap_or_else(|| {
            panic!("no \"{label}\" among {:?}", buttons.iter().map(|(text, _)| text).collect::<Vec<_>>())
        });
        self.choose(command.clone(), texts);
    }

    pub fn open(&mut self, labels: &[&str]) {
        for label in labels {
            self.press(label);
        }
    }

    /// Changes a setting, and goes back to the table.
    pub fn set(&mut self, setting: &str) {
        self.open(&["Menu", "Settings"]);
        if !self.buttons().iter().any(|(label, _)| label.starts_with(setting)) {
            self.press("More Settings");
        }
        self.open(&[setting, "Done"]);
    }

    pub fn follow(&mut self, link: &str) {
        self.send(Event::OpenedLink { url: format!("fortythieves://{link}") });
    }

    pub fn deal(&mut self, number: &str, rules: &str) {
        self.follow(&format!("deal/{number}?rules={rules}"));
        if self.screen.dialog.is_some() {
            self.press("Leave");
        }
        self.pass(2000.0);
    }

    pub fn play(&mut self, actions: &str) {
        self.play_by(Style::Taps, actions);
    }

    /// A card for any foundation is aimed at the last one.
    pub fn play_by(&mut self, style: Style, actions: &str) {
        for action in actions.split_whitespace() {
            match (action, style) {
                ("u", _) => self.press("Undo"),
                ("r", _) if self.state()["rules"] == "points" => self.open(&["Refresh", "Refresh"]),
                ("d" | "r", Style::ScreenReader) => self.choose(self.pile("s").command.clone(), &[]),
                ("d" | "r", _) => self.tap("s"),
                _ if action.contains(':') => self.run_by(style, action),
                _ => self.move_by(style, action.split_at(if action.starts_with('f') { 2 } else { 1 })),
            }
        }
    }

    /// A run finds its own length on its parent. For an empty column it is taken by its first card.
    fn run_by(&mut self, style: Style, action: &str) {
        let (from, to, count) = (&action[..1], &action[1..2], action[3..].parse::<usize>().unwrap());
        if !self.cards(to).is_empty() {
            return self.move_by(style, (from, to));
        }
        let head = self.cards(from).into_iter().nth_back(count - 1).unwrap();
        if style == Style::ScreenReader {
            let mut carries = self.pile(from).actions.iter().filter(|action| action.label.starts_with("Carry"));
            return self.choose(carries.nth(count - 2).unwrap().command.clone(), &[]);
        }
        self.pass(1000.0);
        if let Some(index) = self.faces_in(from).iter().rposition(|(card, _)| *card == head) {
            self.tap_at(self.on_rank(from, index), false);
        } else {
            self.hold(self.spot(from));
            let opened =
                self.sprites_of(art::OPENED).into_iter().find(|sprite| card_of(sprite).as_ref() == Some(&head));
            self.tap_at(opened.map(|sprite| Point2 { x: sprite.x, y: sprite.y }).unwrap(), false);
        }
        self.tap(to);
    }

    fn move_by(&mut self, style: Style, (from, to): (&str, &str)) {
        let aim = if to == "f" { "f7" } else { to };
        match style {
            Style::DoubleTaps if to == "f" => self.double_tap(from),
            Style::Taps | Style::DoubleTaps => {
                self.tap(from);
                self.tap(aim);
            }
            Style::Drags => self.drag(self.spot(from), self.spot(aim)),
            Style::ScreenReader => {
                let column = column_index(to).map(|index| format!("Move to column {},", index + 1));
                let label = column.unwrap_or_else(|| "Move to foundation".to_owned());
                let action = self.pile(from).actions.iter().find(|action| action.label.starts_with(&label));
                self.choose(action.expect("the move is offered").command.clone(), &[]);
            }
        }
    }
}
