//! Which game each part of a text is about: the one that is named nearest to it.

use super::tokens::Token;
use super::vocabulary::Meaning;

/// A comma or a full stop parts a name from a number as much as so many words do, and a colon as one.
const CLAUSE_BREAK: usize = 2;

/// For each token, whether it is another game's. Of two names that are equally near, the earlier has it.
pub fn of_other_games(tokens: &[Token]) -> Vec<bool> {
    let is_name = |token: &Token| matches!(token.meaning, Some(Meaning::Game(_) | Meaning::OtherGame));
    let is_other = |name: usize| tokens[name].meaning == Some(Meaning::OtherGame);
    let names: Vec<usize> = (0..tokens.len()).filter(|&index| is_name(&tokens[index])).collect();
    if !names.iter().any(|&name| is_other(name)) {
        return vec![false; tokens.len()];
    }
    let places = places(tokens);
    let is_others = |index: usize| {
        let (earlier, later) = names.split_at(names.partition_point(|&name| name < index));
        let nearest = earlier.last().into_iter().chain(later.first());
        nearest.min_by_key(|&&name| places[name].abs_diff(places[index])).is_some_and(|&name| is_other(name))
    };
    (0..tokens.len()).map(is_others).collect()
}

/// How far each token is from the start. "Game no. 14 of" is all in one place.
fn places(tokens: &[Token]) -> Vec<usize> {
    let (mut place, mut follows_label) = (0, false);
    let advance = |token: &Token| {
        let is_label = token.is_label();
        if !(follows_label && (is_label || token.is_number())) {
            let pause = if token.begins_a_clause() { CLAUSE_BREAK } else { token.has_colon().into() };
            place += usize::from(!token.is_link_word()) + pause;
        }
        follows_label = is_label;
        place
    };
    tokens.iter().map(advance).collect()
}
