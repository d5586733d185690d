//! The panel of a review, and the words for each turning point.

use forty_thieves_rules::{Action, Game, RuleSet};
use forty_thieves_solver::coach::{Reason, Report, TurningPoint, has_hidden_cards};

use super::assessment;
use super::buttons::{button, panel as plain};
use super::hints::named;
use super::mistakes::{lesson, title};
use super::words::{Words, code, codes, place, sentences};
use crate::analysis::{Fall, NamedMove};
use crate::board::{Arrow, Side};
use crate::mode::{Focus, ReviewStatus, arrow, without_last_draw};
use crate::navigation::{PageCommand, PageId};
use crate::pile::Pile;
use crate::seam::{ButtonModel, Emphasis, Panel};
use crate::table_command::{ReviewCommand, TableCommand};

pub fn panel(words: &Words, reviewed: ReviewStatus) -> Option<Panel> {
    let report = &reviewed.findings.filter(|_| reviewed.shows_panel)?.report;
    match reviewed.focus {
        Focus::Free => None,
        Focus::Assessment => Some(assessment::panel(words, report, reviewed.game, reviewed.is_over)),
        Focus::Point(index) => turning_point(words, report, reviewed, index, None),
        Focus::Line(index, side) => turning_point(words, report, reviewed, index, Some(side)),
    }
}

fn go_to(label: String, command: ReviewCommand) -> ButtonModel {
    button(label, TableCommand::Review(command))
}

/// `shown`: the line that has just been played on the table.
fn turning_point(
    words: &Words,
    report: &Report,
    reviewed: ReviewStatus,
    index: usize,
    shown: Option<Side>,
) -> Option<Panel> {
    let (point, fork) =
        report.turning_points.get(index).and_then(|point| Some((point, reviewed.game.at(point.depth)?)))?;
    let show = |side: Side| {
        let label = if side == Side::Better { say!(words, "show-better") } else { say!(words, "show-mine") };
        go_to(label, ReviewCommand::Show(index, side))
    };
    let other = show(if shown == Some(Side::Better) || (shown.is_none() && point.better == [Action::Draw]) {
        Side::Played
    } else {
        Side::Better
    });
    let next = if index + 1 < report.turning_points.len() {
        go_to(say!(words, "next"), ReviewCommand::TurningPoint(index + 1))
    } else {
        button(say!(words, "review-details"), PageCommand::Open(PageId::ReviewSummary))
    };
    let buttons = vec![other, button(say!(words, "try-again"), TableCommand::TryAgain).with(Emphasis::Primary), next];
    Some(match shown {
        None => {
            let better = better(words, point, &fork, reviewed.arrows)?;
            plain(
                title(words, point, &fork),
                sentences(
                    [fault(words, point, &fork), cost(words, point, &fork, report), Some(better)].into_iter().flatten(),
                ),
                buttons,
            )
        }
        Some(Side::Better) => plain(say!(words, "line-better"), gain(words, point, &fork), buttons),
        Some(Side::Played) => plain(say!(words, "line-played"), fault(words, point, &fork)?, buttons),
    })
}

/// The move of the better line's arrow, which may take other moves first.
fn better(words: &Words, point: &TurningPoint, fork: &Game, arrows: &[Arrow]) -> Option<String> {
    let (opening, position) = (*point.better.first()?, fork.position());
    let shown = *arrows.iter().find(|arrow| arrow.side == Side::Better)?;
    let (card, (to, _)) = (code(*shown.from.0.cards(position).get(shown.from.1)?), place(shown.to));
    let is_opening = arrow(fork, opening, Side::Better) == Some(shown);
    Some(match point.reason {
        Some(Reason::EmptyColumnSpent { .. }) if has_hidden_cards(fork) && point.better != [Action::Draw] => {
            say!(words, "review-better-columns")
        }
        _ if is_opening => {
            let moves = without_last_draw(&point.better).len();
            say!(words, "review-better", advice = named(words, NamedMove::of(opening, position)?), moves = moves)
        }
        _ if shown.from.0 == Pile::Stock => say!(words, "review-better-less"),
        _ => say!(words, "review-better-toward", card = card, to = to),
    })
}

/// What the player did. `fork` is the game where the lines part.
pub fn fault(words: &Words, point: &TurningPoint, fork: &Game) -> Option<String> {
    Some(match point.reason {
        Some(Reason::WrongTwin { card, taken, better, .. }) => {
            let [(taken, _), (left, _)] = [taken, better].map(|source| place(source.into()));
            say!(words, "reason-twin", card = code(card), taken = taken, left = left)
        }
        Some(Reason::EmptyColumnSpent { card, .. }) => say!(words, "reason-spent", card = code(card)),
        Some(Reason::DrewWithMoveLeft { card, .. }) => say!(words, "reason-drew", card = code(card)),
        Some(Reason::HomeTooSoon { card, .. }) => say!(words, "reason-home", card = code(card)),
        Some(Reason::LowCardBuried { card, .. }) => say!(words, "reason-buried", card = code(card)),
        Some(Reason::EmptyColumnMissed { column, .. }) if !fork.position().column(column).is_empty() => {
            say!(words, "reason-missed", card = codes(fork.position().column(column).last()))
        }
        _ => match NamedMove::of(*point.played.first()?, fork.position())? {
            NamedMove::Move { card, to: Pile::Column(_), onto: Some(onto), .. } => {
                say!(words, "reason-moved", card = code(card), onto = code(onto))
            }
            NamedMove::Move { card, to: Pile::Column(_), .. } => say!(words, "reason-spent", card = code(card)),
            NamedMove::Move { card, .. } => say!(words, "reason-sent-home", card = code(card)),
            NamedMove::Draw => say!(words, "reason-drew-plain"),
            NamedMove::Refresh => say!(words, "reason-refreshed"),
        },
    })
}

pub fn cost(words: &Words, point: &TurningPoint, fork: &Game, report: &Report) -> Option<String> {
    if fork.rules() == RuleSet::Classic && !has_hidden_cards(fork) {
        return Some(say!(words, "review-cost-win"));
    }
    let Fall { before, after } = Fall::at(point, fork, report)?;
    Some(say!(words, "review-cost", rules = fork.rules().to_string(), before = before, after = after))
}

/// What the better line's table has that the played one's lacks, and the lesson to take from it.
fn gain(words: &Words, point: &TurningPoint, fork: &Game) -> String {
    let [played, better] = [&point.played, &point.better].map(|line| {
        let mut end = fork.clone();
        without_last_draw(line).iter().map_while(|&action| end.play(action).ok()).for_each(drop);
        let position = end.position();
        let empty_columns = position.columns().filter(|&column| position.column(column).is_empty()).count();
        (empty_columns, position.waste().len(), position.cards_home(), position.is_won())
    });
    let fact = match (played, better) {
        (_, (.., true)) => Some(say!(words, "gain-win")),
        _ if !has_hidden_cards(fork) => None,
        ((less, ..), (more, ..)) if more > less => Some(say!(words, "gain-columns", count = more - less)),
        ((_, more, ..), (_, less, ..)) if more > less => Some(say!(words, "gain-waste", count = more - less)),
        ((.., less, _), (.., more, _)) if more > less => Some(say!(words, "gain-home", count = more - less)),
        _ => None,
    };
    sentences(fact.into_iter().chain([lesson(words, point, fork)]))
}
