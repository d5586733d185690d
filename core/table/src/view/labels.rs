//! The words around the cards.

use forty_thieves_rules::{Game, RuleSet};

use super::words::{Words, clock};
use crate::board::Layout;
use crate::library::{Average, Library, Origin, Session, Switch};
use crate::mode::{Status, Table};
use crate::seam::{Label, Rect};

/// How much taller a line is than its text size.
const LEADING: f32 = 1.25;

pub fn labels(words: &Words, table: &Table, library: &Library, layout: &Layout) -> Vec<Label> {
    let shows_clock = library.settings().is_on(Switch::Clock) && matches!(table.status, Status::Play { .. });
    let mut labels = vec![title(words, table, library.session(), layout)];
    labels.extend(figures(words, table.game, shows_clock.then(|| library.session().played_ms()), layout));
    labels.extend(footer(words, table, library, layout));
    labels
}

/// The size at which `length` characters surely fit. Lines left to shrink by themselves would not match their neighbours.
fn fitting(frame: Rect, length: usize) -> f32 {
    frame.width / (0.56 * length as f32)
}

/// Two lines, as large as the player wants and the frame allows. `longest` is the most characters in either.
fn two_lines(
    text_scale: f32,
    frame: Rect,
    size: f32,
    [text, caption, spoken]: [String; 3],
    longest: [usize; 2],
) -> Label {
    let scale = text_scale.min(frame.height / (LEADING * (size + 12.0)));
    let text_size = (size * scale).min(fitting(frame, longest[0]));
    let caption_size = (12.0 * scale).min(fitting(frame, longest[1])).min(text_size);
    Label { frame, text: Some(text), text_size, caption: Some(caption), caption_size, spoken }
}

fn title(words: &Words, table: &Table, session: &Session, layout: &Layout) -> Label {
    let game = table.game;
    let rules = words.rules(game.rules());
    let deal = words.deal(&game.deal().to_string());
    let (name, detail) = match (table.status, session.origin()) {
        (Status::Lesson { .. }, _) => (say!(words, "app-name"), say!(words, "lesson")),
        (Status::Replay { .. }, _) => (say!(words, "solution"), deal),
        (Status::Play { .. }, Origin::Daily(day)) => (say!(words, "daily-deal"), words.date(day)),
        (Status::Play { .. }, _) => (rules, deal),
    };
    let name = match (table.status, session.origin()) {
        (Status::Play { .. }, _) if session.is_assisted() => say!(words, "title-assisted", name = name),
        (Status::Play { .. }, Origin::Winnable) => say!(words, "title-winnable", name = name),
        _ => name,
    };
    let (longest, spoken) = ([name.chars().count(), 1], words.list([name.clone(), detail.clone()]));
    two_lines(layout.text_scale, layout.title, 17.0, [name, detail, spoken], longest)
}

fn figures(words: &Words, game: &Game, played_ms: Option<u64>, layout: &Layout) -> Vec<Label> {
    let mut figures = vec![(say!(words, "moves"), game.figures().moves.to_string())];
    figures.push(match game.score() {
        Some(score) => (say!(words, "score"), score.to_string()),
        None => (say!(words, "home"), game.position().cards_home().to_string()),
    });
    figures.extend(played_ms.map(|played_ms| (say!(words, "time"), clock(played_ms))));
    let count = figures.len();
    let lengths = figures.iter().map(|(caption, value)| [value, caption].map(|text| text.chars().count()));
    let longest = lengths.fold([3, 1], |most, each| [most[0].max(each[0]), most[1].max(each[1])]);
    let label = |(index, (caption, value)): (usize, (String, String))| {
        let frame = if layout.figures_are_stacked {
            layout.figures.down(index, count)
        } else {
            layout.figures.across(index, count)
        };
        let spoken = say!(words, "figure-spoken", caption = caption.clone(), value = value.clone());
        if !layout.figures_are_stacked || frame.height >= 42.0 * layout.text_scale {
            return two_lines(
                layout.text_scale,
                frame.inset(0.08 * frame.width, 0.0),
                23.0,
                [value, caption, spoken],
                longest,
            );
        }
        let text_size = (14.0 * layout.text_scale).min(frame.height / LEADING);
        let text = Some(say!(words, "figure-inline", caption = caption, value = value));
        Label { frame: frame.inset(2.0, 0.0), text, text_size, caption: None, caption_size: 0.0, spoken }
    };
    figures.into_iter().enumerate().map(label).collect()
}

fn footer(words: &Words, table: &Table, library: &Library, layout: &Layout) -> Option<Label> {
    let rules = table.game.rules();
    let best = library.history().leaders(rules).next().map(|best| words.result(best.figures));
    let text = match (table.status, best, library.average_score().filter(|_| rules == RuleSet::Points)) {
        (Status::Lesson { .. }, ..) => return None,
        (Status::Replay { moves, .. }, ..) => say!(words, "watch-progress", played = table.game.depth(), moves = moves),
        (_, Some(result), Some(Average { games, score })) => {
            say!(words, "best-points", result = result, average = score, games = games)
        }
        (_, Some(result), None) => say!(words, "best-classic", result = result),
        (_, None, _) => say!(words, "best-none"),
    };
    let (frame, caption_size) = (layout.footer, 12.5 * layout.text_scale);
    Some(Label { frame, text: None, text_size: 0.0, caption: Some(text.clone()), caption_size, spoken: text })
}
