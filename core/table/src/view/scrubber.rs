//! The words for where the scrubber stands.

use forty_thieves_solver::coach::Prospect;

use super::words::Words;
use crate::analysis::in_units;
use crate::board::Layout;
use crate::command::{Command, token};
use crate::mode::{Focus, PlaybackStatus, Status, Table};
use crate::seam::Scrubber;

/// How many of a screen reader's adjustments cross a whole game.
const ADJUSTMENTS: usize = 20;

pub fn node(words: &Words, table: &Table, layout: &Layout) -> Option<Scrubber> {
    let playback = table.playback_status()?;
    let count = |moves: usize| i32::try_from(moves).ok();
    let expected = expectation(words, table, None)
        .map(|(caption, value)| say!(words, "figure-spoken", caption = caption, value = value));
    Some(Scrubber {
        frame: layout.scrubber?,
        label: say!(words, "scrubber"),
        value: words.list(whereabouts(words, table).into_iter().chain(expected)),
        position: count(playback.cursor)?,
        last: count(playback.graph.length)?,
        step: count(playback.graph.length.div_ceil(ADJUSTMENTS).max(1))?,
        command: token(Command::Scrub),
    })
}

pub fn whereabouts(words: &Words, table: &Table) -> Option<String> {
    let focus = if let Status::Review(_, reviewed) = table.status { reviewed.focus } else { Focus::Free };
    let PlaybackStatus { graph, cursor, first, last, .. } = table.playback_status()?;
    let (played, moves) = (cursor, last - first);
    Some(match focus {
        Focus::Assessment | Focus::Best(_) | Focus::Free => {
            say!(words, "watch-progress", played = played, moves = moves)
        }
        Focus::Point(index) => {
            say!(words, "watch-turning-point", index = index + 1, count = graph.marks.len(), number = cursor + 1)
        }
    })
}

/// A caption and a figure: what the coach expects of the reviewed game at the scrubber, or else its `prospect` of a variation.
pub fn expectation(
    words: &Words,
    &Table { status, game, .. }: &Table,
    prospect: Option<Prospect>,
) -> Option<(String, String)> {
    let value = match status {
        Status::Review(playback, reviewed) => match (reviewed.focus, reviewed.findings) {
            // The panel's own figure, which is measured more closely than the graph.
            (Focus::Point(index), Some(findings)) => {
                in_units(findings.report.turning_points.get(index)?.before.value(), game.rules())
            }
            _ => libm::roundf(playback.graph.value_at(playback.cursor)?) as i32,
        },
        Status::Variation { outlook, .. } if outlook.has_choice() => in_units(prospect?.value(), game.rules()),
        _ => return None,
    };
    Some(match game.score() {
        Some(_) => (say!(words, "expected-score"), words.number(value)),
        None => (say!(words, "chance"), say!(words, "percent", value = value)),
    })
}
