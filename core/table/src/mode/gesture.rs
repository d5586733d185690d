//! Playing one gesture, in any mode: what the player chose, and the safe cards that follow it.

use forty_thieves_rules::{Action, Position, Source, Target};

use super::protocol::Outcome;
use crate::library::Playthrough;
use crate::navigation::{Notice, Report};

/// `brings_panel` says of the game afterwards whether a panel has come or changed.
pub fn play(
    playthrough: &mut Playthrough,
    chosen: &[Action],
    followers: &[Action],
    brings_panel: impl FnOnce(&Playthrough) -> bool,
) -> Vec<Outcome> {
    let Some(&first) = chosen.first() else { return Vec::new() };
    let mut states: Vec<Position> = vec![playthrough.game().position().clone()];
    let refusal = playthrough.play(&[chosen, followers].concat(), |position| states.push(position.clone())).err();
    let (figures, then_panel) = (playthrough.game().figures(), brings_panel(playthrough));
    let ending = match refusal {
        Some(refusal) => vec![Outcome::refused(refusal)],
        None if figures.won => vec![Outcome::notify(Notice::Won { moves: figures.moves }), Outcome::Won],
        None => {
            let followed = followers.iter().zip(states[chosen.len()..].windows(2));
            let reports = [Report::of(chosen, &states[0], &states[chosen.len()])]
                .into_iter()
                .chain(followed.map(|(&action, pair)| Report::of(&[action], &pair[0], &pair[1])))
                .collect();
            vec![Outcome::notify(Notice::Played { reports, then_panel })]
        }
    };
    let positions = states.split_off(1);
    (!positions.is_empty()).then_some(Outcome::Played { first, positions }).into_iter().chain(ending).collect()
}

/// The safe cards that go home after `chosen`. None do after a take-back, and one that was taken back stays.
pub fn safe_moves(playthrough: &Playthrough, chosen: &[Action]) -> Vec<Action> {
    let mut game = playthrough.game().clone();
    let is_take_back = matches!(chosen, [.., Action::Move(Source::Foundation(_), _)]);
    if is_take_back || chosen.iter().any(|&action| game.play(action).is_err()) {
        return Vec::new();
    }
    let next = || {
        let (source, _) = game.position().safe_moves().find(|(_, card)| !playthrough.taken_back().contains(card))?;
        let action = Action::Move(source, Target::AnyFoundation);
        game.play(action).ok().map(|()| action)
    };
    std::iter::from_fn(next).collect()
}
