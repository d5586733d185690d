//! The whole of a review as a page, which can be read without the table.

use forty_thieves_rules::Game;
use forty_thieves_solver::coach::{Report, TurningPoint};

use super::assessment::{changes, explanation, headline};
use super::mistakes::title;
use super::review::{cost, fault};
use super::rows::{action, figures, paragraph};
use super::words::{Words, sentences};
use crate::analysis::{Assessment, DealVerdict, Question};
use crate::command::token;
use crate::library::{DealRequest, LibraryCommand};
use crate::mode::{Status, Table};
use crate::seam::{Accessory, Item, Section, Symbol};
use crate::table_command::{ReviewCommand, TableCommand};

pub fn sections(words: &Words, table: &Table, font_scale: f32) -> Vec<Section> {
    let Status::Review(playback, reviewed) = table.status else { return Vec::new() };
    let Some(findings) = reviewed.findings else { return Vec::new() };
    let (game, report) = (reviewed.game, &findings.report);
    let assessment = Assessment::of(report, game, reviewed.is_over);
    let sum = paragraph(explanation(words, assessment, report, game));
    let points = report
        .turning_points
        .iter()
        .enumerate()
        .filter_map(|(index, point)| turning_point(words, game, report, index, point));
    let points: Vec<Item> = points.collect();

    let is_winnable = matches!(findings.deal, Some(DealVerdict::Par(_) | DealVerdict::WonUnderPoints(_)));
    let watch = TableCommand::Ask(Question::Solution);
    let again = LibraryCommand::Deal(DealRequest::Chosen { deal: game.deal().to_string(), rules: game.rules() });
    let retry = say!(words, "try-again-from", number = playback.cursor + 1);
    let ways_on = [
        (playback.cursor < game.depth()).then(|| action(Symbol::Restart, retry, TableCommand::TryAgain)),
        is_winnable.then(|| action(Symbol::Play, say!(words, "watch-solution"), watch)),
        Some(action(Symbol::NewDeal, say!(words, "play-deal-again"), again)),
    ];
    let sections = [
        Section::of([figures(changes(words, assessment), font_scale), sum])
            .headed(headline(words, assessment))
            .noting(say!(words, "review-method", rules = game.rules().to_string())),
        Section::of(points).headed(say!(words, "turning-points")),
        Section::of([paragraph(deal(words, findings.deal, game))]).headed(say!(words, "review-with-stock-seen")),
        Section::of(ways_on.into_iter().flatten()),
    ];
    sections.into_iter().filter(|section| !section.rows.is_empty()).collect()
}

fn turning_point(words: &Words, game: &Game, report: &Report, index: usize, point: &TurningPoint) -> Option<Item> {
    let fork = game.at(point.depth)?;
    Some(Item {
        badge: Some(words.number(index + 1)),
        title: title(words, point, &fork),
        detail: Some(sentences([fault(words, point, &fork), cost(words, point, &fork, report)].into_iter().flatten())),
        accessory: Accessory::Chevron,
        command: Some(token(TableCommand::Review(ReviewCommand::TurningPoint(index)))),
        ..Item::default()
    })
}

fn deal(words: &Words, verdict: Option<DealVerdict>, game: &Game) -> String {
    let figures = game.figures();
    match verdict {
        None => say!(words, "review-solver-working"),
        Some(DealVerdict::Par(par)) if figures.won => say!(words, "review-par", moves = figures.moves, par = par),
        Some(DealVerdict::Par(par)) => say!(words, "review-solvable", par = par),
        Some(DealVerdict::WonUnderPoints(moves)) => say!(words, "review-paid-win", moves = moves),
        Some(DealVerdict::Impossible) => say!(words, "deal-impossible"),
        Some(DealVerdict::Undecided) if figures.won => say!(words, "review-beat-solver"),
        Some(DealVerdict::Undecided) => say!(words, "deal-unknown"),
    }
}
