//! What a player sees and hears.

use forty_thieves_rules::Card;
use forty_thieves_table::{ButtonModel, Frame, PageRow, PileNode, Point2, Rectangle, Sprite};
use serde_json::Value;

use super::Phone;

/// The kinds of picture, by the thousands of their ids.
pub mod art {
    pub const FACE: i32 = 0;
    pub const OPENED: i32 = 1;
    pub const MAGNIFIED_FACE: i32 = 2;
    pub const BACK: i32 = 3;
    pub const SPENT_STOCK: i32 = 7;
    pub const REFRESH: i32 = 8;
    pub const STOCK_COUNT: i32 = 9;
    pub const RING: i32 = 10;
    pub const TARGET: i32 = 11;
    pub const SHADE: i32 = 15;
    pub const BURIED: i32 = 16;
    pub const FOLDED: i32 = 17;
    pub const SPREAD: i32 = 18;
    pub const HEAP: i32 = 19;
    pub const MOVABLE: i32 = 21;
    pub const KIN: i32 = 22;
    pub const PAIR: i32 = 24;
    pub const BADGE: i32 = 33;
}

pub fn centre(frame: Rectangle) -> Point2 {
    Point2 { x: frame.x + frame.width / 2.0, y: frame.y + frame.height / 2.0 }
}

pub fn card_of(sprite: &Sprite) -> Option<String> {
    let is_face = [art::FACE, art::OPENED, art::BURIED, art::SPREAD].contains(&(sprite.picture / 1000));
    let card = Card::pack().nth((sprite.picture % 1000 % 52) as usize).filter(|_| is_face);
    card.map(|card| card.to_string())
}

impl Phone {
    pub fn state(&self) -> Value {
        serde_json::from_str(&self.app.describe()).unwrap()
    }

    /// The stored file of the player's game on the table.
    pub fn on_table(&self) -> Value {
        let settings: Value = serde_json::from_str(&self.disk.text("settings.json")).unwrap_or_default();
        let name = if settings["on_daily"] == true { Some("daily") } else { settings["rules"].as_str() };
        self.disk.json(&format!("{}.json", name.unwrap_or("classic")))
    }

    pub fn figure(&self, name: &str) -> u64 {
        self.state()[name].as_u64().unwrap()
    }

    pub fn moves(&self) -> u64 {
        self.figure("moves")
    }

    pub fn is_won(&self) -> bool {
        self.state()["won"] == true
    }

    /// A pile's cards, the buried one first.
    pub fn cards(&self, pile: &str) -> Vec<String> {
        cards_in(&self.state(), pile)
    }

    pub fn pile(&self, id: &str) -> &PileNode {
        self.screen.piles.iter().find(|pile| pile.id == id).unwrap()
    }

    /// On a pile's top card.
    pub fn spot(&self, pile: &str) -> Point2 {
        let frame = self.pile(pile).frame;
        let at_foot = frame.y + frame.height - frame.width.min(frame.height) / 2.0;
        Point2 { y: if column_index(pile).is_some() { at_foot } else { centre(frame).y }, ..centre(frame) }
    }

    pub fn held(&self) -> Option<&str> {
        self.screen.piles.iter().find(|pile| pile.label.ends_with("Picked up")).map(|pile| pile.id.as_str())
    }

    pub fn notice(&self) -> &str {
        self.screen.notice.as_ref().map_or("", |notice| &notice.text)
    }

    pub fn frame(&self) -> Frame {
        self.app.frame(self.clock.uptime_ms)
    }

    /// The table once motion has stopped.
    pub fn still(&self) -> Vec<Sprite> {
        let frame = self.app.frame(self.clock.uptime_ms + 30_000.0);
        assert!(!frame.moving);
        frame.sprites
    }

    pub fn sprites_of(&self, kind: i32) -> Vec<Sprite> {
        self.still().into_iter().filter(|sprite| sprite.picture / 1000 == kind).collect()
    }

    /// Where its rank can be read, on the card at this place among those that a pile shows.
    pub fn on_rank(&self, pile: &str, index: usize) -> Point2 {
        let card = self.faces_in(pile)[index].1;
        Point2 { x: card.x, y: card.y - self.app.picture(card.picture).height / 2.0 + 12.0 }
    }

    pub fn faces_in(&self, pile: &str) -> Vec<(String, Sprite)> {
        faces_within(&self.still(), self.pile(pile).frame)
    }

    /// There are two whole packs, and each card that can be seen is where the game has it.
    pub fn assert_sound(&self) {
        let (state, mut sprites) = (self.state(), self.still());
        // What is drawn again over the shade of a hold is no other card.
        sprites
            .truncate(sprites.iter().position(|sprite| sprite.picture / 1000 == art::SHADE).unwrap_or(sprites.len()));
        let spread: Vec<String> =
            sprites.iter().filter(|sprite| sprite.picture / 1000 == art::SPREAD).filter_map(card_of).collect();
        assert!(self.cards("w").split_last().is_none_or(|(_, covered)| covered.ends_with(&spread)), "{spread:?}");
        let mut all = Vec::new();
        for pile in &self.screen.piles {
            let cards = cards_in(&state, &pile.id);
            let shown: Vec<String> = faces_within(&sprites, pile.frame).into_iter().map(|(card, _)| card).collect();
            match pile.id.as_str() {
                "s" => assert!(shown.is_empty(), "the stock shows {shown:?}"),
                id if column_index(id).is_some() => assert_shows_column(&shown, &cards),
                id => assert_eq!(shown.last(), cards.last(), "pile {id}"),
            }
            all.extend(cards);
        }
        let mut packs: Vec<String> = Card::pack().chain(Card::pack()).map(|card| card.to_string()).collect();
        all.sort();
        packs.sort();
        assert_eq!(all, packs);
    }

    /// The labels and commands of whatever is on top: a dialog, a page, or the table.
    pub fn buttons(&self) -> Vec<(String, String)> {
        let pair = |button: &ButtonModel| (button.label.clone(), button.command.clone());
        let of_row = |row: &PageRow| match row {
            PageRow::Entry { item } => {
                item.command.iter().map(|command| (item.title.clone(), command.clone())).collect()
            }
            PageRow::Tabs { tabs, .. } => tabs.iter().map(pair).collect(),
            PageRow::Swatches { swatches } => swatches.iter().map(|swatch| pair(&swatch.button)).collect(),
            PageRow::Buttons { buttons } => buttons.iter().map(pair).collect(),
            PageRow::Tiles { tiles, .. } => tiles.iter().map(|tile| pair(&tile.button)).collect(),
            PageRow::Banner { banner } => banner.buttons.iter().map(pair).collect(),
            PageRow::Grid { cells, .. } => {
                cells.iter().filter_map(|cell| cell.spoken.clone().zip(cell.command.clone())).collect()
            }
            _ => Vec::new(),
        };
        if let Some(dialog) = &self.screen.dialog {
            return dialog.buttons.iter().map(pair).collect();
        }
        if let Some(page) = &self.screen.page {
            let rows = page.sections.iter().flat_map(|section| &section.rows).flat_map(of_row);
            return rows.chain([&page.back, &page.close].map(pair)).collect();
        }
        let on_panel = self.screen.panel.iter().flat_map(|panel| &panel.buttons);
        on_panel.chain(self.screen.controls.iter().map(|control| &control.button)).map(pair).collect()
    }

    pub fn offers(&self, label: &str) -> bool {
        self.buttons().iter().any(|(text, _)| text.starts_with(label))
    }

    /// The words of whatever is on top, a line for each part.
    pub fn text(&self) -> String {
        let of_row = |row: &PageRow| match row {
            PageRow::Paragraph { text } | PageRow::Illustration { spoken: text, .. } => vec![text.clone()],
            PageRow::Entry { item } => {
                let parts = [&item.badge, &Some(item.title.clone()), &item.value, &item.detail].map(Clone::clone);
                vec![parts.into_iter().flatten().collect::<Vec<_>>().join(" | ")]
            }
            PageRow::Grid { cells, .. } => cells.iter().filter_map(|cell| cell.spoken.clone()).collect(),
            PageRow::Banner { banner } => {
                let figures = banner.figures.iter().filter_map(|cell| cell.spoken.clone());
                [banner.title.clone(), banner.text.clone()].into_iter().chain(figures).collect()
            }
            PageRow::Tiles { tiles, .. } => {
                tiles.iter().map(|tile| format!("{} | {}", tile.button.label, tile.detail)).collect()
            }
            PageRow::Tabs { .. } | PageRow::Swatches { .. } | PageRow::Buttons { .. } => Vec::new(),
        };
        let mut lines = Vec::new();
        if let Some(dialog) = &self.screen.dialog {
            lines.extend([&dialog.title, &dialog.text].into_iter().chain(&dialog.error).cloned());
        } else if let Some(page) = &self.screen.page {
            for section in &page.sections {
                lines.extend(section.heading.clone());
                lines.extend(section.rows.iter().flat_map(of_row).chain(section.footnote.clone()));
            }
        } else {
            lines.extend(self.screen.labels.iter().map(|label| label.spoken.clone()));
            lines.extend(self.screen.panel.iter().flat_map(|panel| [panel.title.clone(), panel.text.clone()]));
            lines.extend(
                self.screen.panel.iter().flat_map(|panel| &panel.figures).filter_map(|cell| cell.spoken.clone()),
            );
            lines.push(self.notice().to_owned());
        }
        lines.join("\n")
    }

    #[track_caller]
    pub fn assert_says(&self, words: &str) {
        assert!(self.text().contains(words), "no \"{words}\" in:\n{}", self.text());
    }
}

/// Any cards that it does not show are the middle of a run, and can be told from those on each side.
#[track_caller]
fn assert_shows_column(shown: &[String], cards: &[String]) {
    let before = shown.iter().zip(cards).take_while(|(one, other)| one == other).count();
    let folded = cards.len() - shown.len();
    assert_eq!(shown[before..], cards[before + folded..]);
    let run = cards.iter().skip(before.max(1) - 1).map(|card| card.parse::<Card>().unwrap()).collect::<Vec<_>>();
    let is_run = (1..shown.len()).contains(&before) && run.windows(2).all(|pair| pair[1].builds_on(pair[0]));
    assert!(folded == 0 || is_run, "{shown:?} for {cards:?}");
}

fn cards_in(state: &Value, pile: &str) -> Vec<String> {
    let list = match (pile, usize::from_str_radix(pile.trim_start_matches('f'), 16)) {
        ("s", _) => &state["stock"],
        (_, Err(_)) => &state["waste"],
        (_, Ok(index)) => &state[if pile.starts_with('f') { "foundations" } else { "tableau" }][index],
    };
    serde_json::from_value(list.clone()).unwrap()
}

fn faces_within(sprites: &[Sprite], frame: Rectangle) -> Vec<(String, Sprite)> {
    let is_inside = |sprite: &&Sprite| {
        (frame.x..frame.x + frame.width).contains(&sprite.x) && (frame.y..frame.y + frame.height).contains(&sprite.y)
    };
    sprites.iter().filter(is_inside).filter_map(|sprite| Some((card_of(sprite)?, *sprite))).collect()
}

pub fn column_index(pile: &str) -> Option<usize> {
    usize::from_str_radix(pile, 16).ok().filter(|&index| index < 12)
}
