//! Players' names: which are allowed, and when two are the same.

use icu_casemap::CaseMapper;
use icu_normalizer::{ComposingNormalizer, DecomposingNormalizer};
use icu_properties::props::{
    CanonicalCombiningClass, DefaultIgnorableCodePoint, GeneralCategory, GeneralCategoryGroup,
};
use icu_properties::{CodePointMapData, CodePointSetData};

const MAX_CHARACTERS: usize = 40;

/// Keyboards add it to many emoji, so it is the one invisible character that a name may have.
const EMOJI_SELECTOR: char = '\u{fe0f}';
/// Unicode files it as a symbol, but it looks like a space.
const BRAILLE_BLANK: char = '\u{2800}';
/// More letters, marks and symbols that draw nothing. Older accounts may have these.
const OTHER_BLANKS: [char; 6] = ['\u{303f}', '\u{fffc}', '\u{13441}', '\u{13442}', '\u{16fe4}', '\u{1d159}'];

/// The limit that UTS 39 suggests. Burmese and Tibetan reach it.
const MAX_MARKS: usize = 4;
/// As in Vietnamese. More would reach the next row.
const MAX_MARKS_ON_ONE_SIDE: usize = 2;

/// A name that may be shown to other players.
pub struct Name(String);

/// What is left of a name when case, width and composition are set aside. Names with one key are one name.
#[derive(Debug, PartialEq, Eq, Hash)]
pub struct NameKey(String);

#[derive(Debug, PartialEq, Eq, thiserror::Error)]
pub enum NameError {
    #[error("A name needs at least one letter, digit or symbol.")]
    Blank,
    #[error("A name has at most {MAX_CHARACTERS} characters.")]
    TooLong,
    #[error("A name cannot have control, direction or invisible characters, such as U+{:04X}.", u32::from(*.0))]
    Unshowable(char),
    #[error("A name cannot have accents or other marks that pile up, repeat or stand alone.")]
    Marks,
}

impl Name {
    pub fn new(typed: &str) -> Result<Self, NameError> {
        let name = tidy(typed)?;
        if let Some(blank) = name.chars().find(|sign| OTHER_BLANKS.contains(sign)) {
            return Err(NameError::Unshowable(blank));
        }
        if !marks_stay_in_row(&name) {
            return Err(NameError::Marks);
        }
        Ok(Self(name))
    }

    pub fn as_str(&self) -> &str {
        &self.0
    }

    pub fn key(&self) -> NameKey {
        NameKey::of(&self.0)
    }
}

impl NameKey {
    /// Unicode's compatibility caseless match. It folds twice, because decomposing can uncover capitals.
    pub fn of(name: &str) -> Self {
        let mut key = DecomposingNormalizer::new_nfd().normalize(&name.replace(EMOJI_SELECTOR, "")).into_owned();
        for _ in 0..2 {
            key = DecomposingNormalizer::new_nfkd().normalize(&CaseMapper::new().fold_string(&key)).into_owned();
        }
        Self(tidy_spaces(&key))
    }

    /// The key of a name that an account may have, though a new account might be refused it.
    pub fn of_possible_name(typed: &str) -> Option<Self> {
        tidy(typed).ok().map(|name| Self::of(&name))
    }

    pub fn as_str(&self) -> &str {
        &self.0
    }
}

/// The rules that every account's name has met. To tighten them would lock players out.
fn tidy(typed: &str) -> Result<String, NameError> {
    if let Some(sign) = typed.chars().find(|&sign| is_unshowable(sign)) {
        return Err(NameError::Unshowable(sign));
    }
    let name = tidy_spaces(&ComposingNormalizer::new_nfc().normalize(typed));
    if name.chars().count() > MAX_CHARACTERS {
        return Err(NameError::TooLong);
    }
    if name.chars().all(|sign| sign == ' ' || is_mark(sign)) {
        return Err(NameError::Blank);
    }
    Ok(name)
}

fn marks_stay_in_row(name: &str) -> bool {
    let name = DecomposingNormalizer::new_nfd().normalize(name);
    let stands_alone = name.split(' ').any(|word| word.starts_with(is_mark));
    !stands_alone && name.split(|sign| !is_mark(sign)).all(fit_on_one_letter)
}

fn fit_on_one_letter(marks: &str) -> bool {
    // A spacing mark goes beside its letter.
    let marks: Vec<char> = marks.chars().filter(|&mark| category(mark) != GeneralCategory::SpacingMark).collect();
    let side = |mark: char| CodePointMapData::<CanonicalCombiningClass>::new().get(mark);
    let is_crowded = |mark: char| {
        side(mark) != CanonicalCombiningClass::NotReordered
            && marks.iter().filter(|&&other| side(other) == side(mark)).count() > MAX_MARKS_ON_ONE_SIDE
    };
    let repeats = marks.windows(2).any(|pair| pair[0] == pair[1]);
    marks.len() <= MAX_MARKS && !repeats && !marks.iter().copied().any(is_crowded)
}

fn is_mark(sign: char) -> bool {
    GeneralCategoryGroup::Mark.contains(category(sign))
}

fn tidy_spaces(text: &str) -> String {
    text.split_whitespace().collect::<Vec<_>>().join(" ")
}

fn category(sign: char) -> GeneralCategory {
    CodePointMapData::<GeneralCategory>::new().get(sign)
}

/// Unassigned characters are among these, since a later Unicode could give them another key.
fn is_unshowable(sign: char) -> bool {
    let category = category(sign);
    GeneralCategoryGroup::Other.contains(category)
        || matches!(category, GeneralCategory::LineSeparator | GeneralCategory::ParagraphSeparator)
        || (CodePointSetData::new::<DefaultIgnorableCodePoint>().contains(sign) && sign != EMOJI_SELECTOR)
        || sign == BRAILLE_BLANK
}
