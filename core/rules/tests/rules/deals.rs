use forty_thieves_rules::{Deal, DealNumber, DealNumberError, NotationError};

use crate::{cards, fixture};

#[test]
fn numbered_deals_are_pysols() {
    let examples: Vec<_> = fixture(include_str!("../../../fixtures/pysol-deals.txt")).collect();
    assert_eq!(examples.len(), 4);
    for (number, order) in examples {
        assert_eq!(number.parse::<Deal>().unwrap().cards(), cards(order), "deal {number}");
    }
}

#[test]
fn numbers_are_read_as_people_type_them() {
    let spellings = [
        "1234567",
        " # 001234567\n",
        "1,234,567",
        "1.234.567",
        "1'234'567",
        "12,34,567",
        "123,4567",
        "1\u{202f}234\u{a0}567",
        "\u{200f}١٬٢٣٤٬٥٦٧",
        "＃１２３４５６７",
        "१२३४५६७",
        "𝟙𝟚𝟛𝟜𝟝𝟞𝟟",
    ];
    for typed in spellings {
        assert_eq!(typed.parse().ok(), DealNumber::new(1_234_567), "{typed}");
    }
}

#[test]
fn a_bad_number_is_refused_with_its_cause() {
    use DealNumberError::{Empty, MisplacedSeparator, NotADigit, TooLong, Zero};
    let cases = [
        (" # ", Empty),
        ("000", Zero),
        ("-5", NotADigit('-')),
        ("1e5", NotADigit('e')),
        ("2²", NotADigit('²')),
        ("1.5", MisplacedSeparator('.')),
        ("3.1415", MisplacedSeparator('.')),
        ("1,234.567", MisplacedSeparator('.')),
        (",", MisplacedSeparator(',')),
        ("100000000000000000000", TooLong),
        (&"9".repeat(60), TooLong),
        (&"0".repeat(5000), TooLong),
    ];
    for (typed, cause) in cases {
        assert_eq!(typed.parse::<DealNumber>(), Err(cause), "{typed}");
    }
}

#[test]
fn a_deal_of_cards_must_be_two_packs() {
    let mut order = "1".parse::<Deal>().unwrap().cards().to_vec();
    let deal = Deal::from_cards(order.clone()).unwrap();
    assert_eq!(deal.to_string().to_lowercase().parse(), Ok(deal));
    assert_eq!(Deal::from_cards(order[1..].to_vec()), Err(NotationError::WrongCardCount(103)));
    order[0] = order[1];
    assert_eq!(Deal::from_cards(order.clone()), Err(NotationError::NotTwoPacks { card: order[1], count: 3 }));
}
