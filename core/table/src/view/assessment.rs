//! One account of a game: the deal, the cards and the play.

use forty_thieves_rules::Game;
use forty_thieves_solver::coach::{DealRating, Loss, Luck, Prospect, Report};

use super::buttons::{button, panel as plain};
use super::words::{Words, code, sentences};
use crate::analysis::{EmptyColumns, Headline, in_units};
use crate::navigation::{PageCommand, PageId};
use crate::seam::{Emphasis, Panel};
use crate::table_command::{ReviewCommand, TableCommand};

pub fn panel(words: &Words, report: &Report, game: &Game, is_over: bool) -> Panel {
    let headline = Headline::of(report, game, is_over);
    let go_to = |label, command| button(label, TableCommand::Review(command)).with(Emphasis::Primary);
    let details = button(say!(words, "review-details"), PageCommand::Open(PageId::ReviewSummary));
    let buttons = match (report.turning_points.len(), report.loss) {
        (count @ 1.., _) => {
            vec![details, go_to(say!(words, "review-show-points", count = count), ReviewCommand::TurningPoint(0))]
        }
        _ if !report.best_moves.is_empty() => {
            vec![details, go_to(say!(words, "review-show-best"), ReviewCommand::BestMove(0))]
        }
        (_, Some(Loss::Draws { from, .. })) => {
            vec![details, go_to(say!(words, "review-show-fall"), ReviewCommand::GoTo { depth: from.depth })]
        }
        _ => vec![
            button(say!(words, "close"), PageCommand::Back).with(Emphasis::Cancel),
            details.with(Emphasis::Primary),
        ],
    };
    plain(title(words, headline), account(words, headline, report, game), buttons)
}

pub fn title(words: &Words, headline: Headline) -> String {
    match headline {
        Headline::WonWell => say!(words, "headline-won-well"),
        Headline::Won => say!(words, "headline-won"),
        Headline::WellSoFar => say!(words, "headline-well-so-far"),
        Headline::Open => say!(words, "headline-slips-so-far"),
        Headline::Mistakes => say!(words, "headline-choices"),
        Headline::Stopped => say!(words, "headline-stopped"),
        Headline::SmallSlips => say!(words, "headline-small-slips"),
        Headline::Deal => say!(words, "headline-deal"),
        Headline::Luck => say!(words, "headline-luck"),
    }
}

/// The panel and the page tell the same.
pub fn account(words: &Words, headline: Headline, report: &Report, game: &Game) -> String {
    let (rules, units) = (game.rules().name(), |prospect: Prospect| in_units(prospect.value(), game.rules()));
    let deal = match report.deal {
        DealRating::Poor => "poor",
        DealRating::Fair => "fair",
        DealRating::Good => "good",
    };
    let luck = match report.luck {
        Luck::Unkind => say!(words, "account-unkind"),
        Luck::Even => say!(words, "account-even"),
        Luck::Kind => say!(words, "account-kind"),
    };
    let ending = match report.loss {
        _ if headline.is_open() => {
            report.graph.last().map(|last| say!(words, "review-now", rules = rules, end = units(last.prospect)))
        }
        _ if headline == Headline::Stopped => {
            report.graph.last().map(|last| say!(words, "loss-open", rules = rules, left = units(last.prospect)))
        }
        Some(Loss::SmallSlips { .. }) => Some(say!(words, "loss-slips")),
        Some(Loss::PoorDeal { best }) => Some(say!(words, "loss-deal", rules = rules, best = units(best).max(1))),
        Some(Loss::Draws { from, to, draws, buried, is_unproved }) => {
            let (before, after) = (units(from.prospect), units(to.prospect));
            let fall = say!(
                words,
                "loss-draws",
                rules = rules,
                count = draws,
                number = from.depth + 1,
                before = before,
                after = after
            );
            let buried = buried.map(|card| say!(words, "loss-buried", card = code(card)));
            let doubt = is_unproved.then(|| say!(words, "loss-unproved"));
            Some(sentences([fall].into_iter().chain(doubt.or(buried))))
        }
        Some(Loss::StillOpen { .. }) | None => None,
    };
    let parts = [
        Some(say!(words, "account-deal", deal = deal)),
        Some(say!(words, "account-start", rules = rules, start = units(report.first_sight))),
        // A game with little chance to lose can be lost by the draws, though they changed it little.
        Some(luck).filter(|_| headline != Headline::Luck || report.luck == Luck::Unkind),
        report.play.map(|play| say!(words, "account-play", play = play)),
        ending,
    ];
    sentences(parts.into_iter().flatten())
}

pub fn won_by(words: &Words, game: &Game) -> Option<String> {
    let used = game.position().is_won().then(|| EmptyColumns::of(game))??;
    Some(say!(words, "review-won", number = used.first_move, percent = used.share_of_draws))
}
