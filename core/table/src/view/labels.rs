//! The words around the cards.

use forty_thieves_solver::catalogue;

use super::words::Words;
use super::{puzzles, scrubber, variation};
use crate::board::{Board, Layout, footer_scale};
use crate::library::{Library, Origin, Session, Summary, Switch};
use crate::mode::{Status, Table};
use crate::seam::{Label, Rectangle};

/// How much taller a line is than its text size.
const LEADING: f32 = 1.25;
/// In less than this, a figure stands beside its caption.
const TWO_LINE_HEIGHT: f32 = 42.0;

/// The app shrinks a line that is too wide, but then it does not match its neighbours. So in a narrow frame a figure and
/// its caption start no larger than leaves these widths, in their own text sizes.
const FIGURE_EMS: [f32; 2] = [1.68, 2.8];
const CLOCK_EMS: [f32; 2] = [2.8, 2.24];

/// The counters wait for the cards of a win that are still on their way home. `expected` takes the place of the moves.
pub fn labels(
    words: &Words,
    table: &Table,
    library: &Library,
    board: &Board,
    expected: Option<(String, String)>,
) -> Vec<Label> {
    let (game, layout, unlanded) = (table.game, board.layout(), board.unlanded());
    let value_unlanded: u32 = unlanded.iter().map(|card| card.rank.value()).sum();
    let uncounted = unlanded.len() + table.moves_before_start();
    let mut counters =
        vec![(say!(words, "moves"), words.number(game.figures().moves.saturating_sub(uncounted as u32)))];
    counters.push(match game.score() {
        Some(score) => (say!(words, "score"), words.number(score.saturating_sub(value_unlanded))),
        None => (say!(words, "home"), words.number(game.position().cards_home() - unlanded.len())),
    });
    // The footer has the move of a review.
    if let Some(expected) = expected {
        counters[0] = expected;
    }
    let shows_clock = library.settings().is_on(Switch::Clock) && matches!(table.status, Status::Play { .. });
    let time = shows_clock.then(|| (say!(words, "time"), words.clock(library.session().played_ms())));

    let mut labels = vec![title(words, table, library.session(), layout)];
    match (time, layout.clock) {
        (Some((caption, value)), Some(frame)) => {
            let spoken = say!(words, "figure-spoken", caption = caption.clone(), value = value.clone());
            labels.push(two_lines(layout.text_scale, frame, 16.0, [value, caption, spoken], CLOCK_EMS));
        }
        (time, _) => counters.extend(time),
    }
    // They would lie over the dance, so they are then only spoken.
    let is_dancing = board.is_dancing() || (board.is_landing() && unlanded.is_empty());
    labels.extend(
        figures(words, counters, layout).into_iter().map(|label| if is_dancing { unprinted(label) } else { label }),
    );
    labels.extend(footer(words, table, library, layout).map(|footer| match board.inspected() {
        Some(_) => Label { caption: Some(say!(words, "related-key")), ..footer },
        // It would give the result away.
        None if board.is_landing() => Label { caption: None, ..footer },
        None => footer,
    }));
    labels
}

/// It is only spoken.
pub fn unprinted(label: Label) -> Label {
    Label { text: None, caption: None, ..label }
}

/// Two lines, as large as the player wants and the frame allows. The frame is at least `ems` wide for each.
fn two_lines(
    text_scale: f32,
    frame: Rectangle,
    size: f32,
    [text, caption, spoken]: [String; 3],
    ems: [f32; 2],
) -> Label {
    let scale = text_scale.min(frame.height / (LEADING * (size + 12.0)));
    let text_size = (size * scale).min(frame.width / ems[0]);
    let caption_size = (12.0 * scale).min(frame.width / ems[1]).min(text_size);
    Label { frame, text: Some(text), text_size, caption: Some(caption), caption_size, spoken }
}

fn title(words: &Words, table: &Table, session: &Session, layout: &Layout) -> Label {
    let game = table.game;
    let rules = words.rules(game.rules());
    let deal = words.deal(&game.deal().to_string());
    let (name, detail) = match (table.status, session.origin()) {
        (Status::Lesson { .. }, _) => (say!(words, "app-name"), say!(words, "lesson")),
        (Status::Puzzle(puzzle, _), _) => {
            (puzzles::name(words, puzzle.index), puzzles::level_name(words, puzzle.level))
        }
        (Status::PuzzleSolution { puzzle, .. }, _) => (say!(words, "solution"), puzzles::name(words, puzzle.index)),
        (Status::Replay(_), _) => (say!(words, "solution"), deal),
        (Status::Review(..), _) => (say!(words, "review"), deal),
        (Status::Variation { .. }, _) => (say!(words, "retry"), deal),
        (Status::Drill(drill), _) => {
            (say!(words, "drill"), say!(words, if drill.is_own { "drill-own" } else { "drill-simulated" }))
        }
        (Status::Play { .. }, Origin::Daily(day) | Origin::LateDaily(day)) => {
            (say!(words, "daily-deal"), words.date(day))
        }
        (Status::Play { .. }, _) => (rules, deal),
    };
    let is_own = matches!(table.status, Status::Play { .. });
    let number = game
        .deal()
        .number()
        .filter(|_| game.rules().is_forty_thieves() && !matches!(table.status, Status::Lesson { .. }));
    let (grade, par) =
        (number.and_then(catalogue::grade).map(|grade| words.grade(grade)), number.and_then(catalogue::par));
    let standing =
        if is_own && session.is_helped() { say!(words, "title-helped", name = name.clone()) } else { name.clone() };
    let par = par.map(|par| say!(words, "title-par", par = par));
    let passes = Some(game.rules().passes()).filter(|&passes| passes > 1);
    let pass =
        passes.map(|passes| say!(words, "title-pass", pass = passes - game.position().passes_left(), passes = passes));
    // Only Forty Thieves has levels, and it has one pass.
    let grade = grade.or(pass);
    let spoken = words.list([standing, detail.clone()].into_iter().chain(grade.clone()).chain(par.clone()));
    let gap = say!(words, "detail-gap");
    let first = [name].into_iter().chain(grade).collect::<Vec<_>>().join(&gap);
    let help = (is_own && session.is_helped()).then(|| say!(words, "with-help"));
    let second = [detail].into_iter().chain(help.or(par)).collect::<Vec<_>>().join(&gap);
    two_lines(layout.text_scale, layout.title, 17.0, [first, second, spoken], [1.0; 2])
}

fn figures(words: &Words, figures: Vec<(String, String)>, layout: &Layout) -> Vec<Label> {
    let count = figures.len();
    let label = |(index, (caption, value)): (usize, (String, String))| {
        let frame = if layout.figures_are_stacked {
            layout.figures.down(index, count)
        } else {
            layout.figures.across(index, count)
        };
        let spoken = say!(words, "figure-spoken", caption = caption.clone(), value = value.clone());
        if frame.height >= TWO_LINE_HEIGHT {
            // They must not outshout the cards.
            return two_lines(
                footer_scale(layout.text_scale),
                frame.inset(0.08 * frame.width, 0.0),
                23.0,
                [value, caption, spoken],
                FIGURE_EMS,
            );
        }
        let text_size = (14.0 * layout.text_scale).min(frame.height / LEADING);
        let text = Some(say!(words, "figure-inline", caption = caption, value = value));
        Label { frame: frame.inset(2.0, 0.0), text, text_size, caption: None, caption_size: 0.0, spoken }
    };
    figures.into_iter().enumerate().map(label).collect()
}

fn footer(words: &Words, table: &Table, library: &Library, layout: &Layout) -> Option<Label> {
    let text = match table.status {
        Status::Lesson { .. } => return None,
        Status::Replay(_) | Status::Review(..) | Status::PuzzleSolution { .. } => scrubber::whereabouts(words, table)?,
        Status::Drill(_) => say!(words, "drill-aim"),
        Status::Puzzle(..) => say!(words, "puzzle-aim"),
        Status::Variation { original, .. } => variation::footer(words, original),
        Status::Play { .. } => best(words, library.history().summary(table.game.rules())),
    };
    let (frame, caption_size) = (layout.footer, 14.0 * footer_scale(layout.text_scale));
    Some(Label { frame, text: None, text_size: 0.0, caption: Some(text.clone()), caption_size, spoken: text })
}

/// The best ranked result or, with none, the best helped one.
fn best(words: &Words, summary: &Summary) -> String {
    let Some(best) = summary.leaders.first().or(summary.best.as_ref()) else { return say!(words, "best-none") };
    let result = words.result(best.figures);
    let result = if best.helped { say!(words, "title-helped", name = result) } else { result };
    if best.rules.is_scored() {
        say!(words, "best-points", result = result, average = summary.average_score(), games = summary.games)
    } else {
        say!(words, "best-classic", result = result)
    }
}
