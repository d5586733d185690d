//! One spelling for the ways that a word is typed.

use unicode_properties::{GeneralCategoryGroup, UnicodeGeneralCategory};

/// Arabic's stroke for stretching a word.
const TATWEEL: char = 'ـ';

/// The letters and digits, in lower case, at normal width and with no accents. An ampersand is spelt out.
pub fn fold(text: &str) -> impl Iterator<Item = char> {
    let spelt = text.split_inclusive(|_| true).map(|sign| if sign.starts_with(is_ampersand) { "and" } else { sign });
    let kept = spelt.flat_map(str::chars).filter(|&sign| sign.is_alphanumeric() && !is_mark(sign) && sign != TATWEEL);
    kept.flat_map(char::to_lowercase).map(plain)
}

pub fn is_ampersand(sign: char) -> bool {
    matches!(sign, '&' | '＆')
}

/// An accent or a vowel sign that is written apart from its letter.
pub fn is_mark(sign: char) -> bool {
    !sign.is_ascii() && sign.general_category_group() == GeneralCategoryGroup::Mark
}

/// Only the accents that the vocabulary has.
fn plain(letter: char) -> char {
    match letter {
        'á' | 'â' | 'ã' | 'ä' | 'ą' => 'a',
        'ć' => 'c',
        'é' | 'ê' | 'ę' => 'e',
        'í' => 'i',
        'ñ' | 'ń' => 'n',
        'ó' | 'õ' => 'o',
        'ś' => 's',
        'ú' | 'ü' => 'u',
        'ż' => 'z',
        'ё' => 'е',
        'й' => 'и',
        'أ' | 'إ' | 'آ' => 'ا',
        'ة' => 'ه',
        '０'..='ｚ' => char::from_u32(u32::from(letter) - u32::from('０') + u32::from('0')).unwrap_or(letter),
        _ => letter,
    }
}
