//! Whether "Josephine" or "Limited" names a game, or is only a person or a word.

use super::tokens::Token;
use super::vocabulary::Meaning;

/// Makes each such word a game's name, or a word with no meaning. `is_deal` says which tokens could be a deal's number.
pub fn settle(tokens: &mut [Token], is_deal: impl Fn(&[Token], usize) -> bool) {
    let heading = heading_length(tokens);
    let heading_has_deal = (0..heading).any(|index| is_deal(tokens, index));
    for index in 0..tokens.len() {
        let Some(Meaning::Namesake(rules)) = tokens[index].meaning else { continue };
        let is_game = (index < heading && heading_has_deal)
            || is_called_a_solitaire(tokens, index)
            || number_after(tokens, index).is_some_and(|number| is_deal(tokens, number))
            || number_before(tokens, index).is_some_and(|number| is_deal(tokens, number));
        tokens[index].meaning = (is_game && !is_surely_a_word(tokens, index)).then_some(Meaning::Game(rules));
    }
}

/// "Hi Josephine", "limited undos" and "forty-eight moves".
fn is_surely_a_word(tokens: &[Token], name: usize) -> bool {
    let is_unit =
        |next: &Token| matches!(next.meaning, Some(Meaning::Unit | Meaning::Points)) && next.follows_closely();
    tokens[..name].last().is_some_and(|before| before.meaning == Some(Meaning::Greeting))
        || tokens.get(name + 1).is_some_and(is_unit)
}

/// A text may begin with what is no sentence, such as "Limited, deal 14:". It has only numbers and our own words.
fn heading_length(tokens: &[Token]) -> usize {
    let Some(stranger) = tokens.iter().position(Token::is_plain_word) else { return tokens.len() };
    let is_attached = |token: &Token| token.follows_closely() || matches!(token.gap, "-" | "'" | "’");
    tokens[..=stranger].iter().rposition(|token| !is_attached(token)).unwrap_or(0)
}

/// "Josephine solitaire", or `PySolFC`'s window title.
fn is_called_a_solitaire(tokens: &[Token], name: usize) -> bool {
    let is_solitaire = |token: &Token| token.meaning == Some(Meaning::Solitaire);
    (tokens[..name].last().is_some_and(is_solitaire) && !tokens[name].begins_a_clause())
        || tokens.get(name + 1).is_some_and(|next| is_solitaire(next) && next.follows_closely())
}

/// "Limited deal 14" and "Limited #14". After a comma or a colon, Josephine is spoken to or speaks.
fn number_after(tokens: &[Token], name: usize) -> Option<usize> {
    let label = (name + 1..tokens.len()).find(|&index| !tokens[index].is_link_word())?;
    let number = (label..tokens.len()).find(|&index| !tokens[index].is_label())?;
    let is_joined = !tokens[name + 1..=label].iter().any(|token| token.begins_a_clause() || token.has_colon());
    (is_joined && (label < number || tokens[number].has_number_sign())).then_some(number)
}

/// "Deal 14 of Limited" and "deal 14 (Limited)", but not "deal 14 in limited time" or "deal 14 in Josephine's list".
fn number_before(tokens: &[Token], name: usize) -> Option<usize> {
    let number = tokens[..name].iter().rposition(|token| !token.is_link_word())?;
    let is_joined = if number + 1 == name {
        tokens[name].gap.contains(['(', '（', '[', '·', '|'])
    } else {
        !tokens[number + 1..=name].iter().any(Token::begins_a_clause)
    };
    let sequel = tokens.get(name + 1).filter(|next| next.is_plain_word() && next.can_continue_a_phrase());
    let is_whole = sequel.is_none_or(|next| next.follows_closely() && is_capitalised(tokens[name].text));
    (is_joined && is_whole).then_some(number)
}

fn is_capitalised(word: &str) -> bool {
    word.starts_with(char::is_uppercase) && word.ends_with(char::is_lowercase)
}
