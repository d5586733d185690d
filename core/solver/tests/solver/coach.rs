use forty_thieves_rules::{Action, Deal, DealNumber, Game, RuleSet};
use forty_thieves_solver::catalogue::{self, Grade};
use forty_thieves_solver::coach::{Coach, has_hidden_cards};
use forty_thieves_solver::puzzles;
use rand::seq::{IteratorRandom, SliceRandom};
use rand::{Rng, RngExt, SeedableRng, rngs::Xoshiro256PlusPlus};

use crate::{numbered, played, wins};

/// The game after so many turns of the coach at most.
pub fn coached(mut game: Game, turns: usize) -> Game {
    for _ in 0..turns {
        let line = Coach::new(&game).finish().line;
        if line.is_empty() {
            break;
        }
        game = played(game, &line);
    }
    game
}

/// A game in progress: some of the coach's turns, with random actions among them.
pub fn wandered(rules: RuleSet, random: &mut impl Rng) -> Game {
    let mut game = numbered(rules, DealNumber::new(random.random_range(1..1 << 40)).unwrap());
    for _ in 0..random.random_range(0..6) {
        game = coached(game, random.random_range(0..10));
        for _ in 0..random.random_range(0..3) {
            let Some(action) = game.legal_actions().choose(random) else { break };
            game.play(action).unwrap();
        }
    }
    game
}

/// The same game, with the cards that have never been drawn in another order.
pub fn with_unseen_reordered(game: &Game, random: &mut impl Rng) -> Game {
    let mut replay = Game::new(game.rules(), game.deal().clone());
    let stock_sizes = game.actions().iter().map(|&action| {
        replay.play(action).unwrap();
        replay.position().stock().len()
    });
    let unseen = stock_sizes.min().unwrap_or(game.position().stock().len());
    let mut cards = game.deal().cards().to_vec();
    cards[Deal::SIZE - unseen..].shuffle(random);
    played(Game::new(game.rules(), Deal::from_cards(cards).unwrap()), game.actions())
}

#[test]
fn reordering_the_unseen_stock_changes_no_advice() {
    let mut random = Xoshiro256PlusPlus::seed_from_u64(1);
    for rules in RuleSet::ALL.into_iter().cycle().take(48) {
        let game = wandered(rules, &mut random);
        let other = with_unseen_reordered(&game, &mut random);
        assert_ne!(game.position().stock(), other.position().stock());
        assert_eq!(Coach::new(&game).finish(), Coach::new(&other).finish(), "deal {}", game.deal());
    }
}

#[test]
fn advice_ends_with_its_only_draw_and_never_undoes() {
    let mut random = Xoshiro256PlusPlus::seed_from_u64(2);
    for rules in RuleSet::ALL.into_iter().cycle().take(24) {
        let game = wandered(rules, &mut random);
        let advice = Coach::new(&game).finish();
        let (last, moves) = advice.line.split_last().unwrap();
        assert!(*last == Action::Draw && moves.iter().all(|action| action.as_move().is_some()));
        assert!((0.0..1.0).contains(&advice.prospect.chance));
        assert_eq!(advice.prospect.score.is_some(), rules == RuleSet::Points);
        played(game, &advice.line);
    }
}

#[test]
fn the_coach_wins_most_medium_deals_and_likes_them_better_than_hard_ones() {
    let games = |grade| catalogue::deals(grade).take(100).map(|deal| numbered(RuleSet::Classic, deal));
    let chances = |grade| games(grade).map(|game| Coach::new(&game).finish().prospect.chance).sum::<f32>();
    assert!(chances(Grade::Medium) > chances(Grade::Hard));
    assert!(games(Grade::Medium).take(12).filter(|game| coached(game.clone(), 100).position().is_won()).count() > 6);
}

#[test]
fn with_nothing_hidden_a_win_is_certain_and_played_to_the_end() {
    let deal = catalogue::daily(0);
    let line = catalogue::line(deal).unwrap();
    let last_draw = line.iter().rposition(|&action| action == Action::Draw).unwrap();
    let game = played(numbered(RuleSet::Classic, deal), &line[..=last_draw]);
    let mut coach = Coach::new(&game);
    let advice = (0..1000).find_map(|_| coach.step()).unwrap();
    assert!(wins(&game, &advice.line) && advice.prospect.chance >= 1.0);
    assert_eq!(coach.step(), Some(advice));
}

#[test]
fn under_points_the_coach_refreshes_only_to_gain_and_reaches_the_score_that_it_names() {
    let mut refreshes = 0;
    for deal in catalogue::deals(Grade::Hard).take(8) {
        let game = coached(numbered(RuleSet::Points, deal), 63);
        let advice = Coach::new(&game).finish();
        let end = played(game.clone(), &advice.line);
        assert_eq!(advice.prospect.score.map(f64::from), end.score().map(f64::from));
        assert!(advice.line.is_empty() || end.score() > game.score());
        if let Some(refresh) = advice.line.iter().position(|&action| action == Action::Refresh) {
            assert!(end.score() > played(game.clone(), &advice.line[..refresh]).score());
            // The stock has been seen by now, so the coach plans past its draws.
            let rest = Coach::new(&played(game, &advice.line[..=refresh])).finish().line;
            assert!(rest.iter().filter(|&&action| action == Action::Draw).count() > 1);
            refreshes += 1;
        }
    }
    assert!(refreshes > 0);
}

#[test]
fn the_coach_wins_deals_of_each_relative_by_its_own_rules() {
    for rules in RuleSet::ALL.into_iter().filter(|rules| !rules.is_forty_thieves()) {
        let games = (1..).filter_map(DealNumber::new).take(8).map(|deal| coached(numbered(rules, deal), 100));
        let won: Vec<Game> = games.filter(|game| game.position().is_won()).take(3).collect();
        let actions = || won.iter().flat_map(Game::actions);
        assert_eq!(won.len(), 3, "{rules}");
        assert_eq!(actions().any(|action| matches!(action, Action::Run { .. })), rules.moves_runs(), "{rules}");
        assert_eq!(actions().any(|&action| action == Action::Refresh), rules.passes() > 1, "{rules}");
    }
}

#[test]
fn with_nothing_hidden_the_coachs_line_is_near_the_shortest_known() {
    // Unshortened, the line for the last of these takes 231 moves, where its solution has 144.
    for puzzle in [44, 134, 224, 274].map(|index| puzzles::get(index).unwrap()) {
        let game = played(numbered(RuleSet::Classic, puzzle.deal), &puzzle.setup);
        let line = Coach::new(&game).finish().line;
        assert!(wins(&game, &line) && 20 * line.len() <= 21 * puzzle.solution.len(), "deal {}", puzzle.deal);
    }
}

#[test]
fn in_a_hopeless_game_the_coach_still_sends_the_wastes_card_home() {
    let mut chances = 0;
    for deal in (1..=20).filter_map(DealNumber::new) {
        let mut game = played(numbered(RuleSet::Classic, deal), &[Action::Draw; 30]);
        while has_hidden_cards(&game) {
            let advice = Coach::new(&game).finish();
            let table = played(game.clone(), &advice.line[..advice.line.len() - 1]);
            if advice.prospect.chance <= 0.001 {
                chances += usize::from(game.check("wf".parse().unwrap()).is_ok());
                assert!(table.check("wf".parse().unwrap()).is_err(), "deal {deal}, move {}", table.depth());
            }
            game = played(game, &advice.line);
        }
    }
    assert!(chances > 0);
}
