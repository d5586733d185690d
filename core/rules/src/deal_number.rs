use std::{fmt, str::FromStr};

use unicode_properties::{GeneralCategory, UnicodeGeneralCategory};

use crate::as_text::serde_as_text;

const MAX_DIGITS: usize = 20;
const MAX_TYPED_BYTES: usize = 1024;

/// The number of a deal, from 1 to 10²⁰ − 1.
///
/// It is read as people type it:
///
/// ```
/// use forty_thieves_rules::DealNumber;
///
/// for typed in ["31999", " #031,999 ", "31 999", "٣١٩٩٩"] {
///     assert_eq!(typed.parse::<DealNumber>().ok(), DealNumber::new(31_999));
/// }
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct DealNumber(u128);

/// Why a text is not a deal number.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[allow(missing_docs)]
#[non_exhaustive]
pub enum DealNumberError {
    #[error("the deal number is empty")]
    Empty,
    #[error("a deal number has only digits, and {0:?} is not one")]
    NotADigit(char),
    #[error("a deal number is a whole number, and this {0:?} does not separate groups of digits")]
    MisplacedSeparator(char),
    #[error("deal numbers start at 1")]
    Zero,
    #[error("a deal number has at most {MAX_DIGITS} digits")]
    TooLong,
}

impl DealNumber {
    /// Deal 1.
    pub const MIN: Self = Self(1);
    /// The last deal: twenty nines.
    pub const MAX: Self = Self(99_999_999_999_999_999_999);

    /// The deal with this number, if there is one.
    pub fn new(number: u128) -> Option<Self> {
        (Self::MIN.0..=Self::MAX.0).contains(&number).then_some(Self(number))
    }

    /// The number itself.
    pub fn get(self) -> u128 {
        self.0
    }
}

impl fmt::Display for DealNumber {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(out)
    }
}

impl FromStr for DealNumber {
    type Err = DealNumberError;

    fn from_str(typed: &str) -> Result<Self, Self::Err> {
        if typed.len() > MAX_TYPED_BYTES {
            return Err(DealNumberError::TooLong);
        }
        let visible: String = typed.chars().filter(|&sign| !is_invisible(sign)).collect();
        let body = visible.strip_prefix(['#', '＃']).unwrap_or(&visible);
        if body.is_empty() {
            return Err(DealNumberError::Empty);
        }
        let mut number = 0_u128;
        for sign in body.chars().filter(|&sign| !is_separator(sign)) {
            let digit = digit_value(sign).ok_or(DealNumberError::NotADigit(sign))?;
            number = number.saturating_mul(10).saturating_add(digit.into());
        }
        check_grouping(body)?;
        Self::new(number).ok_or(if number == 0 { DealNumberError::Zero } else { DealNumberError::TooLong })
    }
}

serde_as_text!(DealNumber);

/// Spaces, and the direction marks that come along with pasted text.
fn is_invisible(sign: char) -> bool {
    sign.is_whitespace() || (!sign.is_ascii() && sign.general_category() == GeneralCategory::Format)
}

fn is_separator(sign: char) -> bool {
    matches!(sign, ',' | '.' | '\'' | '’' | '_' | '٬' | '，')
}

/// "1.5" must not open deal 15, so a separator has to be the only kind, and to leave groups that some country writes.
fn check_grouping(body: &str) -> Result<(), DealNumberError> {
    let mut separators = body.chars().filter(|&sign| is_separator(sign));
    let Some(separator) = separators.next() else { return Ok(()) };
    if let Some(other) = separators.find(|&sign| sign != separator) {
        return Err(DealNumberError::MisplacedSeparator(other));
    }
    let lengths: Vec<usize> = body.split(separator).map(|group| group.chars().count()).collect();
    let well_grouped = match lengths[..] {
        [1..=usize::MAX, ref middle @ .., 3] => middle.iter().all(|length| (2..=3).contains(length)),
        [1..=4, ref middle @ .., 4] => separator != '.' && middle.iter().all(|&length| length == 4),
        _ => false,
    };
    if well_grouped { Ok(()) } else { Err(DealNumberError::MisplacedSeparator(separator)) }
}

/// Unicode lays out every script's digits as an unbroken run from 0 to 9, so a digit's value is its place in the run.
fn digit_value(sign: char) -> Option<u32> {
    let is_digit =
        |code: u32| char::from_u32(code).is_some_and(|sign| sign.general_category() == GeneralCategory::DecimalNumber);
    sign.to_digit(10).or_else(|| {
        let code = u32::from(sign);
        let first = (0..=code).rev().take_while(|&code| is_digit(code)).last()?;
        Some((code - first) % 10)
    })
}
