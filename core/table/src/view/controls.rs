//! The buttons around the cards.

use forty_thieves_rules::Action;

use super::buttons::button;
use super::endings;
use super::words::Words;
use crate::analysis::Question;
use crate::board::Layout;
use crate::command::Command;
use crate::library::{DealRequest, Library, LibraryCommand};
use crate::mode::{Focus, Outlook, PlaybackStatus, Standstill, Status, Table};
use crate::navigation::{PageCommand, PageId};
use crate::seam::{ButtonModel, Control, Emphasis, Palette, Rectangle, Symbol};
use crate::table_command::{Playback, TableCommand};

const CAPTION_SIZE: f32 = 11.5;
/// The widest caption, in its own text size.
const CAPTION_EMS: f32 = 4.2;
/// A button narrower than this shows a refresh's price without the word.
const ROOM_FOR_PRICED_CAPTION: f32 = 64.0;

/// A control, before it is coloured and sized.
struct Plain {
    frame: Rectangle,
    button: ButtonModel,
    caption: String,
    is_possible: bool,
    hold: Option<ButtonModel>,
}

impl Plain {
    fn new(frame: Rectangle, icon: Symbol, label: String, command: impl Into<Command>) -> Self {
        Self {
            frame,
            button: button(label.clone(), command).showing(icon),
            caption: label,
            is_possible: true,
            hold: None,
        }
    }

    fn captioned(self, caption: String) -> Self {
        Self { caption, ..self }
    }

    fn dimmed_unless(self, is_possible: bool) -> Self {
        Self { is_possible, ..self }
    }
}

/// `is_hinting`: a hint's move is marked on the table.
pub fn controls(
    words: &Words,
    table: &Table,
    library: &Library,
    is_hinting: bool,
    layout: &Layout,
    palette: &Palette,
) -> Vec<Control> {
    let moves = |outlook| moves(words, table, (outlook, is_hinting), layout);
    let controls = match table.status {
        Status::Play { outlook, .. } => deals(words, library, layout).into_iter().chain(moves(outlook)).collect(),
        Status::Variation { outlook, .. } => {
            variation_controls(words, layout).into_iter().chain(moves(outlook)).collect()
        }
        Status::Drill(drill) => {
            let [undo, redo, hint] = moves(drill.outlook);
            let done =
                Plain::new(layout.hint, Symbol::Finish, say!(words, "done"), TableCommand::Ask(Question::Judgement));
            let last = if is_hinting { hint } else { done };
            drill_controls(words, layout).into_iter().chain([undo, redo, last]).collect()
        }
        Status::Replay(playback) => playback_controls(words, table.game.depth(), playback, layout),
        Status::Review(playback, reviewed) => {
            let details = Plain::new(
                layout.menu,
                Symbol::Chart,
                say!(words, "review-details"),
                PageCommand::Open(PageId::ReviewSummary),
            );
            let details = details.dimmed_unless(reviewed.findings.is_some());
            let can_fold = reviewed.findings.is_some() && reviewed.focus != Focus::Free && !playback.is_playing;
            let fold = can_fold.then(|| fold(words, reviewed.shows_panel, layout));
            [details]
                .into_iter()
                .chain(fold)
                .chain(playback_controls(words, table.game.depth(), playback, layout))
                .collect()
        }
        Status::Puzzle(puzzle, _) => puzzle_controls(words, layout).into_iter().chain(moves(puzzle.outlook)).collect(),
        Status::PuzzleSolution { playback, .. } => {
            let close = Plain::new(layout.new_deal, Symbol::Close, say!(words, "close"), TableCommand::Dismiss);
            [close].into_iter().chain(steps(words, table.game.depth(), playback, layout)).collect()
        }
        Status::Lesson { .. } => Vec::new(),
    };
    let styled = |Plain { frame, button, caption, is_possible, hold }| {
        let (plate, ink) = match button.emphasis {
            Emphasis::Primary => (palette.on_table, palette.table_edge),
            _ => (palette.control, palette.on_table),
        };
        // Each caption would shrink to fit by itself, and no two would match.
        let caption_size = (CAPTION_SIZE * layout.text_scale).min(frame.width / CAPTION_EMS);
        Control { frame, button, caption, caption_size, dimmed: !is_possible, hold, plate, ink }
    };
    controls.into_iter().map(styled).collect()
}

/// New Deal would end a game that waits under the table, so the button leads back to that one instead.
fn onward(words: &Words, library: &Library, layout: &Layout) -> Plain {
    let button = endings::onward(words, library);
    let caption = if button.icon == Some(Symbol::Back) { say!(words, "my-game") } else { say!(words, "new") };
    Plain { frame: layout.new_deal, button, caption, is_possible: true, hold: None }
}

fn deals(words: &Words, library: &Library, layout: &Layout) -> [Plain; 3] {
    let restart = Plain::new(
        layout.restart,
        Symbol::Restart,
        say!(words, "restart-deal"),
        LibraryCommand::Deal(DealRequest::Restart),
    );
    [
        Plain::new(layout.menu, Symbol::Menu, say!(words, "menu"), PageCommand::Open(PageId::Menu)),
        restart.captioned(say!(words, "restart")),
        onward(words, library, layout),
    ]
}

fn fold(words: &Words, is_shown: bool, layout: &Layout) -> Plain {
    let (icon, label) = if is_shown {
        (Symbol::Cards, say!(words, "review-hide"))
    } else {
        (Symbol::Info, say!(words, "review-unhide"))
    };
    Plain::new(layout.clock.unwrap_or(layout.restart), icon, label, TableCommand::Dismiss)
}

fn variation_controls(words: &Words, layout: &Layout) -> [Plain; 2] {
    [
        Plain::new(layout.menu, Symbol::Back, say!(words, "back-to-review"), TableCommand::BackToReview)
            .captioned(say!(words, "review")),
        Plain::new(layout.new_deal, Symbol::Restart, say!(words, "restart-try"), TableCommand::TryAgain)
            .captioned(say!(words, "restart")),
    ]
}

fn drill_controls(words: &Words, layout: &Layout) -> [Plain; 3] {
    [
        Plain::new(layout.menu, Symbol::Back, say!(words, "practice"), PageCommand::Back),
        Plain::new(layout.restart, Symbol::Restart, say!(words, "restart"), TableCommand::TryAgain),
        Plain::new(layout.new_deal, Symbol::Step, say!(words, "skip"), TableCommand::NextDrill),
    ]
}

fn puzzle_controls(words: &Words, layout: &Layout) -> [Plain; 3] {
    [
        Plain::new(layout.menu, Symbol::Back, say!(words, "puzzles"), PageCommand::Back),
        Plain::new(layout.restart, Symbol::Restart, say!(words, "puzzle-restart"), TableCommand::TryAgain)
            .captioned(say!(words, "restart")),
        Plain::new(layout.new_deal, Symbol::Play, say!(words, "solution"), TableCommand::Ask(Question::Solution)),
    ]
}

fn moves(words: &Words, table: &Table, (outlook, is_hinting): (Outlook, bool), layout: &Layout) -> [Plain; 3] {
    let (game, undo_length) = (table.game, table.undo_length());
    let undo = match game.undo_fees(undo_length).filter(|_| table.is_open()) {
        Some(fee) => Plain::new(layout.undo, Symbol::Undo, say!(words, "undo-priced", price = fee), TableCommand::Undo)
            .captioned(say!(words, "undo-caption", price = fee)),
        None => Plain::new(layout.undo, Symbol::Undo, say!(words, "undo"), TableCommand::Undo),
    };
    let refresh = |label: String| Plain::new(layout.redo, Symbol::Refresh, label, TableCommand::Refresh);
    let redo_or_refresh = match game.refresh_price() {
        Some(_) if !table.is_open() || !game.position().stock().is_empty() => {
            refresh(say!(words, "refresh")).dimmed_unless(false)
        }
        Some(price) => refresh(say!(words, "refresh-priced", price = price))
            .captioned(if layout.redo.width < ROOM_FOR_PRICED_CAPTION * layout.text_scale {
                say!(words, "price-caption", price = price)
            } else {
                say!(words, "refresh-caption", price = price)
            })
            .dimmed_unless(table.check(Action::Refresh).is_ok()),
        None => Plain::new(layout.redo, Symbol::Redo, say!(words, "redo"), TableCommand::Redo)
            .dimmed_unless(game.redo().is_some_and(|action| table.check(action).is_ok())),
    };
    let hint_or_finish = if outlook == Outlook::Finishable {
        let finish = Plain::new(layout.hint, Symbol::Finish, say!(words, "finish"), TableCommand::Finish);
        Plain { button: finish.button.with(Emphasis::Primary), ..finish }
    } else if is_hinting {
        let play = Plain::new(layout.hint, Symbol::Play, say!(words, "hint-again"), TableCommand::Ask(Question::Hint));
        Plain { button: play.button.with(Emphasis::Primary), caption: say!(words, "hint-play"), ..play }
    } else {
        Plain::new(layout.hint, Symbol::Hint, say!(words, "hint"), TableCommand::Ask(Question::Hint))
            .dimmed_unless(table.is_open() && outlook != Outlook::Stuck(Standstill::Final))
    };
    let hold = table.is_open().then(|| button(say!(words, "line"), PageCommand::Open(PageId::Line)));
    [Plain { hold, ..undo }.dimmed_unless(table.plan_undos(undo_length).is_ok()), redo_or_refresh, hint_or_finish]
}

fn playback_controls(words: &Words, depth: usize, playback: PlaybackStatus, layout: &Layout) -> Vec<Plain> {
    let close = Plain::new(layout.new_deal, Symbol::Close, say!(words, "close"), PageCommand::Back);
    [close].into_iter().chain(steps(words, depth, playback, layout)).collect()
}

fn steps(words: &Words, depth: usize, playback: PlaybackStatus, layout: &Layout) -> [Plain; 3] {
    let PlaybackStatus { first, last, is_playing, .. } = playback;
    let control = |frame, icon, label, playback| Plain::new(frame, icon, label, TableCommand::Playback(playback));
    // Forward stays to the right on a mirrored table.
    let (back, forward) =
        if layout.undo.x < layout.hint.x { (layout.undo, layout.hint) } else { (layout.hint, layout.undo) };
    let play_or_pause = if is_playing {
        control(layout.redo, Symbol::Pause, say!(words, "pause"), Playback::Pause)
    } else {
        control(layout.redo, Symbol::Play, say!(words, "play-back"), Playback::Play)
    };
    [
        control(back, Symbol::Undo, say!(words, "previous"), Playback::Backward).dimmed_unless(depth > first),
        play_or_pause.dimmed_unless(depth < last),
        control(forward, Symbol::Step, say!(words, "step"), Playback::Forward).dimmed_unless(depth < last),
    ]
}
