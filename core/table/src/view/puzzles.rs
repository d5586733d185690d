//! The page of puzzles, and the panels of the one on the table.

use forty_thieves_rules::Game;
use forty_thieves_solver::coach::Crux;
use forty_thieves_solver::puzzles::Level;

use super::buttons::{button, panel as plain};
use super::plans;
use super::rows::{figure, tabs};
use super::words::{Words, sentences};
use crate::analysis::Question;
use crate::board::Look;
use crate::board::calendar::{self, Face};
use crate::command::token;
use crate::library::{LibraryCommand, PuzzleMark, Puzzles};
use crate::mode::{Outlook, PuzzleStatus};
use crate::navigation::{PageCommand, PageId};
use crate::seam::{Banner, Cell, Emphasis, PageRow, Panel, Section};
use crate::table_command::TableCommand;

/// Room for a card of the grid, and a finger.
const CELL_WIDTH: f32 = 62.0;
/// Letters for a plan, beside the rest of a panel.
const ROOM: usize = 110;

pub fn level_name(words: &Words, level: Level) -> String {
    match level {
        Level::Beginner => say!(words, "level-beginner"),
        Level::Intermediate => say!(words, "level-tricky"),
        Level::Advanced => say!(words, "level-tough"),
        _ => say!(words, "level-expert"),
    }
}

pub fn name(words: &Words, index: usize) -> String {
    say!(words, "puzzle-numbered", number = index + 1)
}

/// It shows the level of the puzzle `near`, or else of the first that is unsolved.
pub fn sections(words: &Words, puzzles: &Puzzles, near: Option<usize>, look: Look, width: f32) -> Vec<Section> {
    let levels: Vec<Level> = Puzzles::levels().collect();
    let near = near.or_else(|| puzzles.next_unsolved(0)).unwrap_or(0);
    let level = levels.get(near).copied().unwrap_or(Level::Beginner);
    let first_of = |level: Level| levels.iter().position(|&other| other == level);
    let of_level: Vec<usize> = (0..levels.len()).filter(|&index| levels[index] == level).collect();
    let solved = of_level.iter().filter(|&&index| puzzles.is_solved(index)).count();
    let cells = of_level.iter().map(|&index| cell(words, puzzles, index, look)).collect();
    let choices = Level::ALL.iter().map(|&level| (level, level_name(words, level)));
    vec![
        banner(words, puzzles, near, look).into(),
        Section::of([tabs(choices, level, |level| PageCommand::Turn(PageId::Puzzles { near: first_of(level) }))]),
        Section::of([PageRow::Grid { columns: i32::from(((width / CELL_WIDTH) as u8).clamp(5, 10)), cells }])
            .headed(say!(words, "puzzles-solved-of", solved = solved, count = of_level.len()))
            .noting(say!(words, "puzzles-note")),
    ]
}

/// Of the first that is unsolved, from `near` on.
pub fn banner(words: &Words, puzzles: &Puzzles, near: usize, look: Look) -> Banner {
    let Some(index) = puzzles.next_unsolved(near) else {
        let count = Puzzles::levels().count();
        let (title, text) = (say!(words, "puzzles-all-solved"), say!(words, "puzzles-all-solved-text"));
        return Banner { picture: Some(calendar::hand(count, Face::STAR, look)), title, text, ..Banner::default() };
    };
    let label = if puzzles.is_begun(index) { say!(words, "puzzle-continue") } else { say!(words, "puzzle-play") };
    Banner {
        picture: Some(calendar::hand(index + 1, Face::Open, look)),
        title: name(words, index),
        text: say!(words, "puzzles-text"),
        figures: Vec::new(),
        buttons: vec![button(label, LibraryCommand::OpenPuzzle(index)).with(Emphasis::Primary)],
    }
}

fn cell(words: &Words, puzzles: &Puzzles, index: usize, look: Look) -> Cell {
    let (face, key) = match puzzles.mark(index) {
        Some(PuzzleMark::Solved) => (Face::STAR, "puzzle-is-solved"),
        Some(PuzzleMark::SolvedWithHelp) => (Face::Ring, "puzzle-is-solved-with-help"),
        _ if puzzles.is_begun(index) => (Face::Begun, "puzzle-is-begun"),
        _ => (Face::Open, "puzzle-is-unsolved"),
    };
    Cell {
        text: words.number(index + 1),
        picture: Some(calendar::tile(index + 1, face, false, look)),
        spoken: Some(say!(words, key, number = index + 1)),
        command: Some(token(LibraryCommand::OpenPuzzle(index))),
        ..Cell::default()
    }
}

pub fn panel(
    words: &Words,
    (puzzle, idea): (PuzzleStatus, Option<&Crux>),
    game: &Game,
    puzzles: &Puzzles,
    look: Look,
) -> Option<Panel> {
    let PuzzleStatus { index, floor, outlook, is_dismissed, .. } = puzzle;
    Some(match outlook {
        Outlook::Over => {
            let next = puzzles.next_unsolved(index).map(LibraryCommand::OpenPuzzle);
            let next = next.map(|command| button(say!(words, "puzzle-next"), command).with(Emphasis::Primary));
            let buttons = [button(say!(words, "puzzles-all"), PageCommand::Back)].into_iter().chain(next).collect();
            let is_own = puzzles.mark(index) == Some(PuzzleMark::Solved);
            let text = if is_own { say!(words, "puzzle-won-text") } else { say!(words, "puzzle-won-helped") };
            let idea = idea.map(|Crux { lead_in, plan, .. }| {
                say!(words, "puzzle-idea", moves = lead_in.len(), plan = plans::plan(words, plan, game.rules(), ROOM))
            });
            let text = sentences([text].into_iter().chain(idea));
            let solved = (0..Puzzles::levels().count()).filter(|&index| puzzles.is_solved(index)).count();
            let figures = vec![
                figure(words, say!(words, "moves"), Some(game.figures().moves as usize - floor)),
                figure(words, say!(words, "puzzles-solved"), Some(solved)),
            ];
            let picture = Some(calendar::prize(index + 1, if is_own { Face::STAR } else { Face::Ring }, look));
            Panel { figures, picture, ..plain(say!(words, "puzzle-won"), text, buttons) }
        }
        Outlook::Stuck(_) if !is_dismissed => {
            let buttons = vec![
                button(say!(words, "close"), TableCommand::Dismiss).with(Emphasis::Cancel),
                button(say!(words, "go-back"), TableCommand::Ask(Question::GoBack)),
                button(say!(words, "restart"), TableCommand::TryAgain).with(Emphasis::Primary),
            ];
            plain(say!(words, "stuck-title"), say!(words, "puzzle-stuck"), buttons)
        }
        _ => return None,
    })
}
