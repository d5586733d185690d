// Never edit this file. It stands for a program written against release 0.1.0, which every later release must build
// and answer alike.

use std::collections::BTreeSet;

use forty_thieves_rules::{
    Action, Card, Column, Deal, Figures, Foundation, Game, MAX_TEXT_BYTES, Position, Refusal, ReplayError, RuleSet,
    Source, Target, write_actions,
};

use crate::notation::{self, spell};

/// Wins deal 8 under either rule set.
pub const WIN: &str = "\
    1f 6f 35 37 d d d d d d w0 90 89 29 d d d d d w3 d d d d w4 d wf 1f 81 68 62 w6 d d wf d w2 d wf 9f 9f d d w4 \
    w4 9f 29 d d d wf d d d d w5 d d d d d wf 5f 5f 5f w5 3f 3f 30 w3 d wf 9f 2f 2f 32 63 62 32 53 56 52 62 32 d wf \
    86 83 63 85 76 78 75 85 65 76 79 w7 w8 d d wf 9f 9f 8f d w8 68 d d d d w3 d w6 d d d wf 1f 1f d w1 d wf 4f 4f \
    4f 4f 41 4f 91 d wf 0f 0f 09 01 91 0f 6f w6 w9 1f 1f 1f 1f 1f 1f w1 d d d d wf d wf d d wf 2f 2f 2f 9f d wf d \
    w4 d w4 d w4 74 29 27 97 29 23 93 79 73 93 w7 w9 w1 23 w2 d wf 9f w9 d d wf 5f 5f 5f 5f 5f 85 w9 89 59 05 w8 w6 \
    wf wf w0 80 18 w0 w2 w4 wf 9f 9f 9f 9f 39 wf wf 4f wf 4f 4f 4f 4f 4f 2f 2f w9 wf wf wf 8f 1f wf 6f wf 6f 7f 9f \
    wf 5f 9f 3f 3f 3f 0f 3f 0f 3f 0f 3f 0f 3f";

/// Wins deal 8 under Points, with a take-back, two undos and a refresh.
const WIN_WITH_FEES: &str = "\
    1f 6f 35 37 d d d d d d w0 90 89 29 d d d d d w3 d d d d w4 d wf 1f 81 68 62 w6 d d wf d w2 d wf 9f 9f d d w4 \
    w4 9f 29 d d d wf d d d d w5 d d d d d wf f05 5f0 5f 5f 5f w5 3f 3f 30 w3 d wf 9f 2f 2f 32 63 62 32 53 56 52 62 \
    32 d wf 86 83 63 85 76 78 75 85 65 76 79 w7 w8 d d u d wf 9f 9f 8f d w8 68 d d d d w3 d w6 d d d wf 1f 1f d w1 \
    d wf 4f 4f 4f 4f 41 4f 91 d wf 0f 0f 09 01 91 0f 6f w6 w9 1f 1f 1f 1f 1f 1f w1 d d d d wf d wf d d wf 2f 2f 2f \
    9f d wf d w4 d w4 d w4 74 29 27 97 29 23 93 79 73 93 w7 w9 w1 23 w2 d wf 9f w9 d d u d wf 5f 5f 5f 5f 5f 85 w9 \
    89 59 05 w8 w6 wf wf w0 80 18 w0 w2 w4 wf 9f 9f 9f 9f 39 wf wf 4f wf 4f 4f 4f 4f 4f 2f 2f w9 wf wf wf 8f 1f wf \
    6f wf 6f 7f 9f r d wf 5f 9f 3f 3f 3f 0f 3f 0f 3f 0f 3f 0f 3f";

pub fn print() {
    let mut refusals = BTreeSet::new();
    walk(RuleSet::Classic, WIN, &mut refusals);
    walk(RuleSet::Points, WIN_WITH_FEES, &mut refusals);
    println!("refusals met {refusals:?}");
    undo_and_redo();
    replay_errors();
    figures();
}

pub fn after(rules: RuleSet, actions: &str) -> Game {
    let mut game = Game::new(rules, "8".parse().unwrap());
    game.replay(actions).unwrap();
    game
}

/// A refusal's kind and fields are promised. Its words are not.
fn describe(refusal: Refusal) -> String {
    let card_name = |card: Card| card.to_string();
    match refusal {
        Refusal::AlreadyWon => "won".to_owned(),
        Refusal::StockEmpty => "stock empty".to_owned(),
        Refusal::NoCard => "no card".to_owned(),
        Refusal::SamePile => "same pile".to_owned(),
        Refusal::ColumnMismatch { card, onto } => format!("column: {} on {}", card_name(card), card_name(onto)),
        Refusal::FoundationMismatch { card } => format!("foundation: {}", card_name(card)),
        Refusal::NoFoundation { card } => format!("no foundation: {}", card_name(card)),
        Refusal::BetweenFoundations => "between foundations".to_owned(),
        Refusal::NoTakeBack => "no take-back".to_owned(),
        Refusal::NoRefresh => "no refresh".to_owned(),
        Refusal::StockNotEmpty => "stock not empty".to_owned(),
        Refusal::WasteEmpty => "waste empty".to_owned(),
        Refusal::NothingToUndo => "nothing to undo".to_owned(),
        Refusal::RefreshIsFinal => "refresh is final".to_owned(),
        Refusal::CannotPay { price, score } => format!("cannot pay: {:?}", [price, score] as [u32; 2]),
        Refusal::TooManyActions => "too many actions".to_owned(),
        _ => "a newer refusal".to_owned(),
    }
}

fn every_action() -> Vec<Action> {
    let targets = || Column::all().map(Target::Column).chain(Foundation::all().map(Target::Foundation));
    let moves = Source::all().flat_map(|from| targets().chain([Target::AnyFoundation]).map(move |to| (from, to)));
    moves.map(|(from, to)| Action::Move(from, to)).chain([Action::Draw, Action::Undo, Action::Refresh]).collect()
}

/// FNV-1a, since the standard library's hash may change.
pub fn digest(text: &str) -> String {
    let step = |hash: u32, byte: u8| (hash ^ u32::from(byte)).wrapping_mul(0x0100_0193);
    format!("{:08x}", text.bytes().fold(0x811c_9dc5, step))
}

/// Plays a game, and at each step tries every action there is.
fn walk(rules: RuleSet, actions: &str, refusals: &mut BTreeSet<String>) {
    let mut game = after(rules, "");
    let deal: &Deal = game.deal();
    println!("{} on deal {deal}", game.rules());
    piles(game.position());
    for (place, action) in actions.split(' ').enumerate() {
        let mut answers = String::new();
        for action in every_action() {
            let answer = game.check(action).map_err(describe);
            answers += &format!("{action} {answer:?};");
            refusals.extend(answer.err().and_then(|why| why.split(':').next().map(str::to_owned)));
        }
        let legal: BTreeSet<String> = game.legal_actions().map(|action| action.to_string()).collect();
        let fees: [Option<u32>; 3] = [game.score(), game.undo_fee(), game.refresh_price()];
        let fees = fees.map(|fee| fee.map_or("-".to_owned(), |fee| fee.to_string())).join(" ");
        println!("{fees} | {} | {} | {action}", Vec::from_iter(legal).join(" "), digest(&answers));
        let played: Result<(), Refusal> = game.play(action.parse().unwrap());
        played.unwrap();
        if place % 100 == 99 {
            piles(game.position());
            println!("{}", serde_json::to_string(&game.snapshot()).unwrap());
        }
    }
    println!("{}; stuck {}", serde_json::to_string(&game.snapshot()).unwrap(), game.is_stuck());
    println!("line {}", write_actions(game.line()));
    println!("then {}", describe(game.play(Action::Undo).unwrap_err()));
}

fn piles(position: &Position) {
    let columns: Vec<&[Card]> = Column::all().map(|column| position.column(column)).collect();
    let foundations: Vec<&[Card]> = Foundation::all().map(|foundation| position.foundation(foundation)).collect();
    let talon: Vec<&[Card]> = vec![position.waste(), position.stock()];
    for piles in [columns, foundations, talon] {
        println!("piles {:?}", piles.into_iter().map(spell).collect::<Vec<_>>());
    }
    let tops: Vec<Card> = Source::all().filter_map(|source| position.top(source)).collect();
    let homes: Vec<_> = tops.iter().map(|&card| position.foundation_for(card).map(Foundation::index)).collect();
    let (home, is_won): (usize, bool) = (position.cards_home(), position.is_won());
    println!("tops {} {homes:?}; home {home}; won {is_won}", spell(&tops));
}

fn undo_and_redo() {
    for actions in ["", "1f d u u", "1f d u u 1f0", "1f d u u d", "1f d u u 1f d", "d d u d u u"] {
        let game = after(RuleSet::Classic, actions);
        let (all, line): (&[Action], &[Action]) = (game.actions(), game.line());
        let redo = game.redo().map(|action: Action| action.to_string());
        let figures = serde_json::to_string(&game.figures()).unwrap();
        println!("[{}] stands as [{}]; redo {redo:?}; {figures}", write_actions(all), write_actions(line));
    }
    println!("redo under Points {}", after(RuleSet::Points, "1f 6f d u").redo().is_some());

    let (once, twice) = (after(RuleSet::Classic, "d"), after(RuleSet::Classic, "d u d"));
    println!("equal {:?}", [once == once.clone(), once == twice, once.position() == twice.position()]);
    println!("stuck at the deal {}", once.is_stuck());

    let limit: usize = Game::MAX_ACTIONS;
    let longest = after(RuleSet::Classic, &"d u ".repeat(limit / 2));
    println!("after {limit}: {}", describe(longest.check(Action::Draw).unwrap_err()));
}

fn replay_errors() {
    let too_long = " ".repeat(MAX_TEXT_BYTES + 1);
    for text in ["\u{feff}1F,\r\nD,", "1f fly d", "1f d 00", "d u", too_long.as_str()] {
        let mut game = after(RuleSet::Points, "");
        let outcome = match game.replay(text) {
            Ok(()) => "played".to_owned(),
            Err(ReplayError::Text(cause)) => notation::describe(&cause),
            Err(ReplayError::Unreadable { place, cause }) => {
                format!("{}: {}", usize::clone(&place), notation::describe(&cause))
            }
            Err(ReplayError::Refused { place, action, reason }) => {
                format!("{} ({}): {}", usize::clone(&place), Action::clone(&action), describe(reason))
            }
            Err(_) => "a newer error".to_owned(),
        };
        println!("replay: {outcome}; kept [{}]", write_actions(game.actions()));
    }
}

fn figures() {
    let perfect: u32 = Figures::PERFECT_SCORE;
    for figures in [
        Figures { won: false, moves: 3_u32, undos: 1_u32, score: None },
        Figures { won: true, moves: 257, undos: 2, score: None },
        Figures { won: false, moves: 40, undos: 0, score: Some(17_u32) },
        Figures { won: true, moves: 257, undos: 0, score: Some(perfect) },
    ] {
        let json = serde_json::to_string(&figures).unwrap();
        let Figures { won, moves, undos, score } = serde_json::from_str(&json).unwrap();
        let keys: [Option<(u32, u32)>; 2] = RuleSet::ALL.map(|rules| figures.ranking_key(rules));
        println!("{json} is {won} {moves} {undos} {score:?}; perfect {}; keys {keys:?}", figures.is_perfect());
    }
}
