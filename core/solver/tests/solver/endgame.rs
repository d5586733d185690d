//! Random endgames, reached by legal play from deals that are stacked for it.

use forty_thieves_rules::{Action, Card, Deal, Game, RuleSet, Source, Target};
use rand::seq::{IndexedRandom, SliceRandom};
use rand::{Rng, RngExt};

use super::played;

/// A game with about half its cards out, in the columns, the waste and the stock.
pub fn endgame(rules: RuleSet, random: &mut impl Rng) -> Game {
    let (rows, columns) = (rules.rows(), rules.column_count());
    let (home, mut out) = cards_home_and_out(random);
    let mut home = home.into_iter();
    let mut cards = vec![None; Deal::SIZE];
    let mut opening = Vec::new();
    for column in rules.columns() {
        let staying = *[rows - 1, rows, rows, rows].choose(random).unwrap();
        for row in 0..rows {
            cards[row * columns + column.index()] = if row < staying { out.pop() } else { None };
        }
        for row in (0..rows).rev() {
            cards[row * columns + column.index()].get_or_insert_with(|| {
                opening.push(Action::Move(Source::Column(column), Target::AnyFoundation));
                home.next().unwrap()
            });
        }
    }
    let undrawn = random.random_range(0..=out.len().min(5));
    opening.extend((0..home.len()).flat_map(|_| [Action::Draw, Action::Move(Source::Waste, Target::AnyFoundation)]));
    let draws = vec![Action::Draw; out.len() - undrawn];
    let cards = cards[..rows * columns].iter().flatten().copied().chain(home).chain(out).collect();
    let mut game = played(Game::new(rules, Deal::from_cards(cards).unwrap()), &opening);
    spend_down_to(random.random_range(0..200), &mut game);
    let mut game = played(game, &draws);
    for _ in 0..random.random_range(0..20) {
        let actions: Vec<Action> = game.legal_actions().filter(|&action| action != Action::Undo).collect();
        let Some(&action) = actions.choose(random) else { break };
        game.play(action).unwrap();
    }
    game
}

/// Wastes points on undos, so that some take-backs and refreshes are out of reach.
fn spend_down_to(score: u32, game: &mut Game) {
    while game.score() > Some(score) && game.score() >= game.undo_fee() && game.play(Action::Draw).is_ok() {
        game.play(Action::Undo).unwrap();
    }
}

/// The cards that go home, the lowest first, and the rest, shuffled.
fn cards_home_and_out(random: &mut impl Rng) -> (Vec<Card>, Vec<Card>) {
    let packs: Vec<Card> = Card::pack().chain(Card::pack()).collect();
    let (mut home, mut out) = (Vec::new(), Vec::new());
    for foundation in packs.chunks(13) {
        let (low, high) = foundation.split_at(random.random_range(1..=13));
        home.extend(low);
        out.extend(high);
    }
    home.sort_by_key(|card: &Card| card.rank);
    out.shuffle(random);
    (home, out)
}
