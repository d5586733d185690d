//! From a turn in which the graph falls to the action that is to blame, if one is.

use forty_thieves_rules::{Action, Game, Source};

use super::choice::{Choice, has_hidden_cards};
use super::confirmation::Confirmation;
use super::descent::Descent;
use super::fall::Fall;
use super::prospect::Prospect;
use super::second_opinion::SecondOpinion;
use super::turning_point::TurningPoint;
use super::undo_fees::undo_fees;

/// A shorter line stands in for the best one if it wins back this share of the fall.
const NEARLY_BEST: f32 = 0.8;
/// A smaller fall teaches little, unless it is a quarter of all that there was.
const WORTH_TELLING: f32 = 0.05;
/// A smaller fall is told only if the better line has something plain to show for itself.
const GRAVE: f32 = 0.15;

pub struct Suspect {
    /// What the whole turn cost.
    pub fall: f32,
    stage: Stage,
}

enum Stage {
    Blaming(Box<Descent>),
    Confirming(Box<(TurningPoint, Confirmation)>),
    Consulting(Box<(TurningPoint, SecondOpinion)>),
}

impl Suspect {
    pub fn new(fall: f32, descent: Descent) -> Self {
        Self { fall, stage: Stage::Blaming(Box::new(descent)) }
    }

    /// Does a few milliseconds of work. The outer `None` means call again.
    #[allow(clippy::option_option)]
    pub fn step(&mut self, game: &Game, known: &[TurningPoint]) -> Option<Option<TurningPoint>> {
        match &mut self.stage {
            Stage::Blaming(descent) => {
                descent.step(game).then_some(())?;
                let charge = descent.fall(game).and_then(|fall| charge(game, &fall));
                let Some(charge) = charge.filter(|(point, _)| !known.iter().any(|it| it.has_idea_of(point))) else {
                    return Some(None);
                };
                self.stage = Stage::Confirming(Box::new(charge));
                None
            }
            Stage::Confirming(charge) => {
                let Some(opinion) = charge.1.step()?.then(|| SecondOpinion::new(game, &charge.0)).flatten() else {
                    return Some(None);
                };
                self.stage = Stage::Consulting(Box::new((charge.0.clone(), opinion)));
                None
            }
            Stage::Consulting(case) => Some(case.1.step()?.then(|| case.0.clone())),
        }
    }
}

fn charge(game: &Game, fall: &Fall) -> Option<(TurningPoint, Confirmation)> {
    let [before, after] = fall.prospects.map(Prospect::value);
    let fork = game.at(fall.depth).filter(|_| before - after >= WORTH_TELLING.min(before / 4.0))?;
    let (better, line) = shortest_with_gain(&fork, fall.prospects)?;
    let (point, next) = (TurningPoint::new(game, fall, &line)?, game.at(fall.depth + 1)?);
    (point.is_plain(game)? || point.loss() >= GRAVE).then_some(())?;
    let played = if fall.played[0] == Action::Draw {
        // Any other idea could as well be played after the draw.
        point.idea.as_ref()?.actions().find(|action| matches!(action.as_move(), Some((Source::Waste, ..))))?;
        let is_all_still_there =
            has_hidden_cards(&next) && Choice::best(&next).0.prospect.value() >= nearly(fall.prospects);
        (!is_all_still_there).then(|| Choice::as_it_lies(&fork))?
    } else {
        Choice::best(&next).0.refunded(undo_fees(&next) - undo_fees(&fork))
    };
    let confirmation = Confirmation::new(played, better, point.loss());
    Some((point, confirmation))
}

/// The table nearest to `fork` that wins back nearly all of a fall, and the line to it.
pub fn shortest_with_gain(fork: &Game, fall: [Prospect; 2]) -> Option<(Choice, Vec<Action>)> {
    Choice::worth(fork, nearly(fall)).next().or_else(|| Some(Choice::best(fork))).filter(|(_, line)| !line.is_empty())
}

/// The value that wins back nearly all of a fall.
fn nearly([before, after]: [Prospect; 2]) -> f32 {
    after.value() + NEARLY_BEST * (before.value() - after.value())
}
