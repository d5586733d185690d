//! The panel of a review.

use forty_thieves_rules::Game;
use forty_thieves_solver::coach::{BestMove, Mistake, Report};

use super::buttons::{button, panel as plain};
use super::words::{Words, sentences};
use super::{assessment, mistakes, plans};
use crate::analysis::in_units;
use crate::mode::{Focus, ReviewStatus};
use crate::navigation::{PageCommand, PageId};
use crate::seam::{ButtonModel, Emphasis, Panel};
use crate::table_command::{ReviewCommand, TableCommand};

/// Letters for a plan, beside the rest of a panel. Four steps fit, and an idea seldom has more.
const ROOM: usize = 260;

pub fn panel(words: &Words, reviewed: ReviewStatus) -> Option<Panel> {
    let (report, game) = (&reviewed.findings.filter(|_| reviewed.shows_panel)?.report, reviewed.game);
    match reviewed.focus {
        Focus::Free => None,
        Focus::Assessment => Some(assessment::panel(words, report, game, reviewed.is_over)),
        Focus::Point(index) => {
            let point = report.turning_points.get(index)?;
            let fork = game.at(point.depth)?;
            let told = [mistakes::fault(words, point, &fork), mistakes::better(words, point, &fork, ROOM)];
            // Where there is no plan to tell, the rule of thumb says why.
            let has_room =
                point.idea.as_ref().is_some_and(plans::only_draws) && point.mistake() != Mistake::HomeTooSoon;
            let text = sentences(told.into_iter().chain(has_room.then(|| mistakes::lesson(words, point.mistake()))));
            let show = point.idea.as_ref().map(|_| button(say!(words, "show-better"), TableCommand::ShowBetter));
            let again = button(say!(words, "try-again"), TableCommand::TryAgain).with(Emphasis::Primary);
            let buttons = show.into_iter().chain([again, next(words, report, index + 1, 0)]).collect();
            Some(plain(mistakes::title(words, point.mistake()), text, buttons))
        }
        Focus::Best(index) => {
            let text = praise(words, report.best_moves.get(index)?, game, ROOM);
            let next = next(words, report, report.turning_points.len(), index + 1).with(Emphasis::Primary);
            Some(plain(say!(words, "best-move"), text, vec![next]))
        }
    }
}

/// The turning points come first, then the best moves, and then the whole as a page.
fn next(words: &Words, report: &Report, point: usize, best: usize) -> ButtonModel {
    let point = (point < report.turning_points.len()).then_some(ReviewCommand::TurningPoint(point));
    match point.or((best < report.best_moves.len()).then_some(ReviewCommand::BestMove(best))) {
        Some(command) => button(say!(words, "next"), TableCommand::Review(command)),
        None => button(say!(words, "review-details"), PageCommand::Open(PageId::ReviewSummary)),
    }
}

pub fn praise(words: &Words, best: &BestMove, game: &Game, room: usize) -> String {
    let rules = game.rules();
    let [reached, plain] = [best.reached, best.plain].map(|prospect| in_units(prospect.value(), rules));
    sentences([
        say!(words, "the-idea", plan = plans::plan(words, &best.idea, rules, room)),
        say!(words, "best-move-gain", rules = rules.name(), reached = reached, plain = plain),
    ])
}
