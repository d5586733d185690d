//! What an inquiry's findings mean for the player.

use forty_thieves_rules::{Action, Game, RuleSet};

use super::answer::{Advice, Answer, TurningPoint, WayBack};
use super::inquiry::Findings;

pub fn can_win(game: &Game, findings: Findings) -> Answer {
    match (findings.winnable, findings.lost) {
        (Some(_), None) => Answer::Winnable,
        (None, None) => Answer::Undecided,
        (Some(depth), Some(_)) => {
            let undos = game.depth() - depth;
            Answer::Lost(WayBack::To { depth, undos, fees: game.undo_fees(undos) })
        }
        // Under Points, going back costs points that a fresh start would have.
        (None, Some(0)) if game.rules() == RuleSet::Classic => Answer::Lost(WayBack::DealIsImpossible),
        (None, Some(_)) => Answer::Lost(WayBack::NoneFound),
    }
}

pub fn turning_point(game: &Game, findings: Findings) -> Option<TurningPoint> {
    let depth = findings.winnable?;
    let Some(lost) = findings.lost else {
        return Some(if depth == game.depth() {
            TurningPoint::StillWinnable
        } else {
            TurningPoint::WinnableUntil { depth }
        });
    };
    let before = game.at(depth)?;
    let undos_since = game.at(lost)?.figures().undos - before.figures().undos;
    let action: Action = *game.line().get(depth)?;
    Some(TurningPoint::Lost {
        depth,
        played: Advice::of(action, before.position())?,
        stock_left: before.position().stock().len(),
        later: lost - depth - 1,
        paid_for_undos: game.rules() == RuleSet::Points && undos_since > 0,
    })
}
