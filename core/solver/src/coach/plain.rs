//! Plain play, which looks one move ahead and carries no run by way of other columns.

use forty_thieves_rules::{Action, Game, Source, Target};

/// The moves of a plain turn, without its draw: home, else build from the waste, else build with a whole run, else fill
/// an empty column from the waste. Also, the game after them.
pub fn plain_moves(game: &Game) -> (Vec<Action>, Game) {
    let mut end = game.clone();
    while plain_move(&end).is_some_and(|action| end.play(action).is_ok()) {}
    (end.line()[game.depth()..].to_vec(), end)
}

fn plain_move(game: &Game) -> Option<Action> {
    let position = game.position();
    let preference = |action: Action| match action.as_move()? {
        (Source::Foundation(_), ..) => None,
        (Source::Waste, Target::Column(to), _) => Some(if position.column(to).is_empty() { 3 } else { 1 }),
        (Source::Column(from), Target::Column(to), count) => {
            (position.run_length(from) == count && !position.column(to).is_empty()).then_some(2)
        }
        _ => Some(0),
    };
    let ranked = game.legal_actions().filter_map(|action| Some((preference(action)?, action)));
    ranked.min_by_key(|&(preference, _)| preference).map(|(_, action)| action)
}
