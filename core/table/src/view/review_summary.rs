//! The whole of a review as a page, which can be read without the table.

use forty_thieves_rules::Game;

use super::endings::standing;
use super::rows::{action, paragraph};
use super::words::{Words, sentences};
use super::{assessment, mistakes, review};
use crate::analysis::{DealVerdict, Headline, Question};
use crate::command::token;
use crate::library::{DealRequest, LibraryCommand, Variations};
use crate::mode::{Status, Table};
use crate::seam::{Accessory, Item, Section, Symbol};
use crate::table_command::{ReviewCommand, TableCommand};

pub fn sections(words: &Words, table: &Table, variations: &Variations) -> Vec<Section> {
    let Status::Review(playback, reviewed) = table.status else { return Vec::new() };
    let Some(findings) = reviewed.findings else { return Vec::new() };
    let (game, report) = (reviewed.game, &findings.report);
    let headline = Headline::of(report, game, reviewed.is_over);
    let ending = assessment::won_by(words, game).or_else(|| (!game.figures().won).then(|| standing(words, game)));
    let account = [assessment::account(words, headline, report, game)].into_iter().chain(ending).map(paragraph);
    let points = report.turning_points.iter().enumerate().filter_map(|(index, point)| {
        let (fork, mistake) = (game.at(point.depth)?, point.mistake());
        let told = [
            mistakes::fault(words, point, &fork),
            mistakes::better(words, point, &fork, usize::MAX),
            mistakes::lesson(words, mistake),
        ];
        Some(moment(
            words,
            mistakes::title(words, mistake),
            point.depth,
            sentences(told),
            ReviewCommand::TurningPoint(index),
        ))
    });
    let best = report.best_moves.iter().enumerate().map(|(index, best)| {
        let told = review::praise(words, best, game, usize::MAX);
        moment(words, say!(words, "best-move"), best.depth, told, ReviewCommand::BestMove(index))
    });
    let played = variations.all().enumerate().filter(|(_, variation)| variation.length() > 0 && variation.is_of(game));
    let played = played.map(|(index, variation)| {
        let title = say!(words, "variation-from", number = variation.depth + 1);
        action(Symbol::Play, title, LibraryCommand::ResumeVariation(index))
            .detailed(standing(words, variation.playthrough.game()))
    });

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
        Section::of(account).headed(assessment::title(words, headline)).noting(say!(
            words,
            "review-method",
            rules = game.rules().name()
        )),
        Section::of(points).headed(say!(words, "turning-points")),
        Section::of(best).headed(say!(words, "best-moves")),
        Section::of(played).headed(say!(words, "variations")),
        Section::of([paragraph(deal(words, findings.deal, game))]).headed(say!(words, "review-with-stock-seen")),
        Section::of(ways_on.into_iter().flatten()),
    ];
    sections.into_iter().filter(|section| !section.rows.is_empty()).collect()
}

fn moment(words: &Words, title: String, depth: usize, detail: String, command: ReviewCommand) -> Item {
    Item {
        title: say!(words, "at-move", title = title, number = depth + 1),
        detail: Some(detail),
        accessory: Accessory::Chevron,
        command: Some(token(TableCommand::Review(command))),
        ..Item::default()
    }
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
