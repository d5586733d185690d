//! Splits a text into numbers, known phrases and other words.

use super::folding::{is_ampersand, is_mark};
use super::vocabulary::{Meaning, longest_phrase};

/// Letters or a number, and the spaces and punctuation before them.
#[derive(Clone, Copy)]
pub struct Token<'text> {
    pub gap: &'text str,
    /// Of a phrase, only its first word.
    pub text: &'text str,
    pub meaning: Option<Meaning>,
}

impl Token<'_> {
    pub fn is_number(&self) -> bool {
        self.meaning.is_none() && self.text.contains(char::is_numeric)
    }

    /// A word that says nothing about a deal.
    pub fn is_plain_word(&self) -> bool {
        matches!(self.meaning, None | Some(Meaning::Greeting)) && !self.is_number()
    }

    pub fn is_label(&self) -> bool {
        matches!(self.meaning, Some(Meaning::Deal | Meaning::Label | Meaning::Ordinal))
    }

    /// A word that may stand between a game's name and its deal.
    pub fn is_link_word(&self) -> bool {
        matches!(self.meaning, Some(Meaning::Of | Meaning::Filler | Meaning::Solitaire))
    }

    pub fn has_number_sign(&self) -> bool {
        self.gap.contains(is_number_sign)
    }

    pub fn has_colon(&self) -> bool {
        self.gap.contains([':', '：'])
    }

    pub fn follows_closely(&self) -> bool {
        self.gap.chars().all(|sign| is_space(sign) || is_number_sign(sign))
    }

    pub fn begins_a_clause(&self) -> bool {
        self.gap.contains(|sign| is_line_break(sign) || ",;.!?،؛؟，；。！？、".contains(sign))
    }

    pub fn can_continue_a_phrase(&self) -> bool {
        self.gap.chars().all(|sign| is_space(sign) || "-'’‘`´_・".contains(sign))
    }
}

pub fn split(text: &str) -> Vec<Token<'_>> {
    let mut tokens = words(text);
    let (mut read, mut written) = (0, 0);
    while let Some(&first) = tokens.get(read) {
        let rest = tokens[read + 1..].iter().take_while(|token| token.can_continue_a_phrase());
        let phrase = longest_phrase([first.text].into_iter().chain(rest.map(|token| token.text)));
        tokens[written] = Token { meaning: phrase.map(|(_, meaning)| meaning), ..first };
        read += phrase.map_or(1, |(count, _)| count);
        written += 1;
    }
    tokens.truncate(written);
    tokens
}

fn words(mut rest: &str) -> Vec<Token<'_>> {
    let mut tokens = Vec::new();
    while let Some(first) = rest.find(|sign: char| sign.is_alphanumeric() || is_ampersand(sign)) {
        // "-3" and ".5" are not deals 3 and 5.
        let signed = rest[..first].strip_suffix(['-', '−', '.', ',']).filter(|before| {
            rest[first..].starts_with(char::is_numeric)
                && (before.ends_with(char::is_whitespace) || (before.is_empty() && tokens.is_empty()))
        });
        let start = signed.map_or(first, str::len);
        let end = first + end_of_name(&tokens, &rest[first..]).unwrap_or_else(|| word_length(&rest[first..]));
        tokens.push(Token { gap: &rest[..start], text: &rest[start..end], meaning: None });
        rest = &rest[end..];
    }
    tokens
}

/// The 8 of "40 & 8 1234" ends a name, and does not begin a number in groups.
fn end_of_name(earlier: &[Token], text: &str) -> Option<usize> {
    let [first, second] = earlier.last_chunk()?;
    let digits = Some(run(text, char::is_numeric)).filter(|&length| length > 0)?;
    matches!(longest_phrase([first.text, second.text, &text[..digits]]), Some((3, _))).then_some(digits)
}

/// In a script with no spaces each letter stands alone, until a phrase joins it to others.
fn word_length(text: &str) -> usize {
    if let Some(letter) = text.chars().next().filter(|&sign| is_unspaced(sign) || is_ampersand(sign)) {
        return letter.len_utf8();
    }
    let letters = run(text, |sign| (sign.is_alphabetic() || is_mark(sign)) && !is_unspaced(sign));
    let is_pysol = text[letters..].starts_with(char::is_numeric) && text[..letters].eq_ignore_ascii_case("ms");
    if letters > 0 && !is_pysol { letters } else { number_length(text) }
}

/// A number runs on through its separators, and through a space before a group of three digits or more.
fn number_length(text: &str) -> usize {
    // "1万" is not deal 1.
    let is_inside = |sign: char| sign.is_alphanumeric() && (!is_unspaced(sign) || "十百千万萬億亿".contains(sign));
    let mut end = run(text, is_inside);
    while let Some(joint) = text[end..].chars().next() {
        let next = &text[end + joint.len_utf8()..];
        let (digits, after) = next.split_at(run(next, char::is_numeric));
        let is_group = digits.chars().count() >= if is_space(joint) { 3 } else { 1 };
        let is_end = is_line_break(joint) || is_unspaced(joint) || is_ampersand(joint) || "#、。・".contains(joint);
        // "15，214步" is a deal and a count.
        if !is_group || is_end || ((is_space(joint) || joint == '，') && begins_with_unspaced_unit(after)) {
            break;
        }
        end += joint.len_utf8() + run(next, is_inside);
    }
    end
}

fn begins_with_unspaced_unit(text: &str) -> bool {
    let letters = text.split_inclusive(|_| true).take_while(|letter| letter.starts_with(is_unspaced));
    matches!(longest_phrase(letters), Some((_, Meaning::Unit)))
}

fn run(text: &str, is_inside: impl Fn(char) -> bool) -> usize {
    text.find(|sign| !is_inside(sign)).unwrap_or(text.len())
}

/// Kana and Chinese characters.
fn is_unspaced(sign: char) -> bool {
    matches!(sign, '\u{3041}'..='\u{9fff}' | '\u{f900}'..='\u{faff}' | '\u{ff66}'..='\u{ff9f}') && sign.is_alphabetic()
}

fn is_number_sign(sign: char) -> bool {
    matches!(sign, '#' | '＃' | '№')
}

fn is_line_break(sign: char) -> bool {
    matches!(sign, '\n' | '\r' | '\u{2028}' | '\u{2029}')
}

fn is_space(sign: char) -> bool {
    sign.is_whitespace() && !is_line_break(sign)
}
