// Never edit this file. It stands for a program written against release 0.1.0, which every later release must build
// and answer alike.

use forty_thieves_rules::{
    Action, Card, Column, Deal, DealNumber, DealNumberError, Foundation, MAX_TEXT_BYTES, NotationError, Rank, RuleSet,
    Source, Suit, Target, write_actions,
};

pub fn print() {
    cards();
    actions();
    rule_sets();
    deal_numbers();
    deals();
}

pub fn spell<'a>(cards: impl IntoIterator<Item = &'a Card>) -> String {
    cards.into_iter().map(Card::to_string).collect::<Vec<_>>().join(" ")
}

/// An error's kind and fields are promised. Its words are not.
pub fn describe(error: &NotationError) -> String {
    match error {
        NotationError::NotACard(text) => format!("not a card: {}", String::as_str(text)),
        NotationError::NotAnAction(text) => format!("not an action: {}", String::as_str(text)),
        NotationError::NotARuleSet(text) => format!("not a rule set: {}", String::as_str(text)),
        NotationError::WrongCardCount(count) => format!("{} cards", usize::clone(count)),
        NotationError::NotTwoPacks { card, count } => format!("{} of {}", usize::clone(count), Card::clone(card)),
        NotationError::TooLong => "too long".to_owned(),
        NotationError::DealNumber(error) => describe_number(*error),
        _ => "a newer error".to_owned(),
    }
}

fn describe_number(error: DealNumberError) -> String {
    match error {
        DealNumberError::Empty => "empty".to_owned(),
        DealNumberError::NotADigit(sign) => format!("not a digit: {}", char::clone(&sign)),
        DealNumberError::MisplacedSeparator(sign) => format!("misplaced: {}", char::clone(&sign)),
        DealNumberError::Zero => "zero".to_owned(),
        DealNumberError::TooLong => "too many digits".to_owned(),
        _ => "a newer error".to_owned(),
    }
}

fn suit_name(suit: Suit) -> &'static str {
    match suit {
        Suit::Clubs => "clubs",
        Suit::Spades => "spades",
        Suit::Hearts => "hearts",
        Suit::Diamonds => "diamonds",
    }
}

fn rank_name(rank: Rank) -> &'static str {
    match rank {
        Rank::Ace => "ace",
        Rank::Two => "two",
        Rank::Three => "three",
        Rank::Four => "four",
        Rank::Five => "five",
        Rank::Six => "six",
        Rank::Seven => "seven",
        Rank::Eight => "eight",
        Rank::Nine => "nine",
        Rank::Ten => "ten",
        Rank::Jack => "jack",
        Rank::Queen => "queen",
        Rank::King => "king",
    }
}

fn cards() {
    let (suits, ranks): ([Suit; 4], [Rank; 13]) = (Suit::ALL, Rank::ALL);
    println!("suits {:?}", suits.map(|suit| (suit_name(suit), suit as u8)));
    for rank in ranks {
        let value: u32 = rank.value();
        let neighbours = [rank.below(), rank.above()].map(|rank| rank.map(rank_name));
        let card = Card { suit: Suit::Hearts, rank };
        let cards = [card.below(), card.above()].map(|card| spell(&card));
        println!("{} {value} {} {neighbours:?} {card} {cards:?}", rank_name(rank), rank as u8);
    }
    let pack: Vec<Card> = Card::pack().clone().collect();
    println!("pack {}; sorted {}", spell(&pack), pack.is_sorted());
    for text in ["AS", "td", "10♥", "Q♧", "K♦\u{fe0f}", "1S", "AX", ""] {
        match text.parse() {
            Ok(Card { suit, rank }) => println!("card {text}: {} of {}", rank_name(rank), suit_name(suit)),
            Err(error) => println!("card {text}: {}.", describe(&error)),
        }
    }
    let card: Card = serde_json::from_str("\"10h\"").unwrap();
    println!("card as JSON {}", serde_json::to_string(&card).unwrap());
}

fn meaning(action: Action) -> String {
    let source = |source| match source {
        Source::Waste => "the waste".to_owned(),
        Source::Column(column) => format!("column {}", Column::index(column)),
        Source::Foundation(foundation) => format!("foundation {}", Foundation::index(foundation)),
    };
    let target = |target| match target {
        Target::Column(column) => format!("column {}", Column::index(column)),
        Target::Foundation(foundation) => format!("foundation {}", Foundation::index(foundation)),
        Target::AnyFoundation => "any foundation".to_owned(),
    };
    match action {
        Action::Draw => "draw".to_owned(),
        Action::Move(from, to) => format!("{} ({from}) to {} ({to})", source(from), target(to)),
        Action::Undo => "undo".to_owned(),
        Action::Refresh => "refresh".to_owned(),
    }
}

fn actions() {
    let counts: [usize; 2] = [Column::COUNT, Foundation::COUNT];
    println!("piles {counts:?}");
    println!("columns {:?}", Column::all().clone().rev().map(Column::index).collect::<Vec<usize>>());
    println!("foundations {:?}", Foundation::all().clone().rev().map(Foundation::index).collect::<Vec<usize>>());
    println!("column {:?}", [0, 9, 10, 256].map(|index: usize| Column::new(index).map(Column::index)));
    println!("foundation {:?}", [0, 7, 8, 256].map(|index: usize| Foundation::new(index).map(Foundation::index)));
    println!("sources {:?}", Source::all().clone().map(|source| source.to_string()).collect::<Vec<_>>());
    let mut read = Vec::new();
    for text in ["d", "U", "r", "w3", "WF", "72", "4f", "4f7", "f25", "f0f1", "4f8", "3w", "f", "fly"] {
        match text.parse() {
            Ok(action) => {
                println!("action {text}: {}", meaning(action));
                read.push(action);
            }
            Err(error) => println!("action {text}: {}", describe(&error)),
        }
    }
    let line: String = write_actions(&read);
    println!("actions {line}");
}

fn rule_sets() {
    let all: [RuleSet; 2] = RuleSet::ALL;
    println!("rule sets {}; default {}; sorted {}", serde_json::json!(all), RuleSet::default(), all.is_sorted());
    for text in ["classic", " Points ", "spider"] {
        match text.parse() {
            Ok(RuleSet::Classic) => println!("rules {text:?}: one pass"),
            Ok(RuleSet::Points) => println!("rules {text:?}: scored"),
            Err(error) => println!("rules {text:?}: {}", describe(&error)),
        }
    }
}

fn deal_numbers() {
    let ends: [u128; 2] = [DealNumber::MIN.get(), DealNumber::MAX.get()];
    println!(
        "deal numbers {ends:?} {:?}",
        [0, 1, ends[1], ends[1] + 1].map(|number| DealNumber::new(number).is_some())
    );
    for text in ["8", " #031,999 ", "31 999", "1,23,456", "٣١٩٩٩", "", "0", "1.5", "7?7", "100000000000000000000"]
    {
        match text.parse::<DealNumber>() {
            Ok(number) => println!("number {text:?}: {number} {}", serde_json::json!(number)),
            Err(error) => println!("number {text:?}: {}", describe_number(error)),
        }
    }
}

fn deals() {
    let limits: [usize; 2] = [Deal::SIZE, MAX_TEXT_BYTES];
    println!("limits {limits:?}");
    for number in [1, 8, 31_999, 32_000, 4_294_967_296, 18_446_744_073_709_551_616, DealNumber::MAX.get()] {
        let deal = Deal::numbered(DealNumber::new(number).unwrap());
        let cards: &[Card] = deal.cards();
        println!("deal {deal} {:?} {}: {}", deal.number().map(DealNumber::get), serde_json::json!(deal), spell(cards));
    }
    let in_order = Deal::from_cards(Card::pack().chain(Card::pack()).collect::<Vec<_>>()).unwrap();
    let read_back: Deal = serde_json::from_value(serde_json::json!(in_order)).unwrap();
    println!("by cards {in_order}; numbered {}; read back {}", in_order.number().is_some(), read_back == in_order);
    for text in ["AS 2S", "AS 2X", &"AS ".repeat(104), &" ".repeat(MAX_TEXT_BYTES + 1), "0"] {
        println!("not a deal: {}", describe(&text.parse::<Deal>().unwrap_err()));
    }
}
