//! Checks every claim of a plan against the rules crate, following each card by where it lay at the start.

use std::collections::{HashMap, HashSet};
use std::mem::discriminant;

use forty_thieves_rules::{Action, Card, Column, Game, Position, RuleSet, Source, Target};
use forty_thieves_solver::catalogue::{self, Grade};
use forty_thieves_solver::coach::{Coach, Crux, Deed, Goal, Landmark, Named, Plan, Role, Step, tidy};
use forty_thieves_solver::puzzles;
use rand::seq::IteratorRandom;
use rand::{SeedableRng, rngs::Xoshiro256PlusPlus};

use crate::coach::{coached, wandered, with_unseen_reordered};
use crate::{numbered, played};

type Place = (Source, usize);

fn pile(position: &Position, source: Source) -> &[Card] {
    match source {
        Source::Waste => position.waste(),
        Source::Column(column) => position.column(column),
        Source::Foundation(foundation) => position.foundation(foundation),
    }
}

fn empty_columns(position: &Position) -> usize {
    position.columns().filter(|&column| position.column(column).is_empty()).count()
}

fn places_in_play(position: &Position, card: Card) -> Vec<Place> {
    let piles = position.sources().filter(|source| !matches!(source, Source::Foundation(_)));
    let places = piles.flat_map(|source| (0..pile(position, source).len()).map(move |height| (source, height)));
    places.filter(|&(source, height)| pile(position, source)[height] == card).collect()
}

/// A game, and for each card in sight the place that it had when the plan began.
#[derive(Clone)]
struct Tracker {
    game: Game,
    origins: HashMap<Source, Vec<Place>>,
}

impl Tracker {
    fn new(game: &Game) -> Self {
        let places = |source| (0..pile(game.position(), source).len()).map(|height| (source, height)).collect();
        Self { game: game.clone(), origins: game.position().sources().map(|it| (it, places(it))).collect() }
    }

    fn play(&mut self, action: Action) {
        if let Some((from, to, count)) = action.as_move() {
            let position = self.game.position();
            let to = match to {
                Target::Column(column) => Source::Column(column),
                Target::Foundation(foundation) => Source::Foundation(foundation),
                Target::AnyFoundation => {
                    Source::Foundation(position.foundation_for(position.top(from).unwrap()).unwrap())
                }
            };
            let source = self.origins.get_mut(&from).unwrap();
            let moved = source.split_off(source.len() - count);
            self.origins.get_mut(&to).unwrap().extend(moved);
        }
        self.game.play(action).unwrap();
    }

    fn place(&self, named: Named) -> Place {
        let find = |(&source, origins): (&Source, &Vec<Place>)| {
            Some((source, origins.iter().position(|&origin| origin == (named.pile, named.height))?))
        };
        self.origins.iter().find_map(find).unwrap()
    }

    fn cover(&self, named: Named) -> usize {
        let (source, height) = self.place(named);
        self.origins[&source].len() - 1 - height
    }
}

fn is_true_of(landmark: Landmark, position: &Position, (source, height): Place) -> bool {
    let cards = pile(position, source);
    match landmark {
        Landmark::InWaste => source == Source::Waste,
        Landmark::Alone => source != Source::Waste && cards.len() == 1,
        Landmark::On(card) => height > 0 && cards[height - 1] == card,
        Landmark::Under(card) => cards.get(height + 1) == Some(&card),
        Landmark::With(card) => source != Source::Waste && cards.contains(&card),
    }
}

/// The card is where it is said to be, and its landmark fits it and not its twin.
pub fn check_name(named: Named, start: &Position) {
    let place = (named.pile, named.height);
    assert_eq!(pile(start, named.pile)[named.height], named.card);
    if let Some(landmark) = named.landmark {
        let twin = places_in_play(start, named.card).into_iter().find(|&other| other != place).unwrap();
        assert!(is_true_of(landmark, start, place) && !is_true_of(landmark, start, twin), "{named:?}");
    }
}

/// A card whose twin ends another column has a landmark, unless the two columns hold the same cards.
fn check_is_unmistakable(named: Named, start: &Position) {
    let cards = |source| pile(start, source).iter().collect::<HashSet<_>>();
    let rivals =
        start.columns().map(Source::Column).filter(|&it| it != named.pile && start.top(it) == Some(named.card));
    for rival in rivals.filter(|_| !matches!(named.pile, Source::Foundation(_))) {
        assert!(named.landmark.is_some() || cards(named.pile).is_subset(&cards(rival)), "{named:?}");
    }
}

fn names(deed: Deed) -> Vec<Named> {
    match deed {
        Deed::Home { first: card, .. } | Deed::Park { card, .. } => vec![card],
        Deed::Build { card, onto, .. } => vec![card, onto],
        Deed::TakeBack { card, onto } => [card].into_iter().chain(onto).collect(),
        Deed::Draw { .. } | Deed::Refresh => Vec::new(),
    }
}

fn check_step(step: &Step, now: &mut Tracker) {
    let before = now.clone();
    let mut moved = Vec::new();
    for &action in &step.actions {
        moved.extend(action.as_move().and_then(|(from, ..)| now.game.position().top(from)));
        now.play(action);
    }
    let (card, count, onto) = match step.deed {
        Deed::Draw { count } => return assert_eq!(step.actions, vec![Action::Draw; count]),
        Deed::Refresh => return assert_eq!(step.actions, [Action::Refresh]),
        Deed::Home { first, count, suit } => {
            let sent = now.game.position().cards_home() - before.game.position().cards_home();
            assert_eq!((sent, step.actions.len()), (count, count));
            assert_eq!((before.place(first).0, before.cover(first)), (step.actions[0].as_move().unwrap().0, 0));
            return assert_eq!(suit, moved.iter().all(|card| card.suit == first.card.suit).then_some(first.card.suit));
        }
        Deed::Build { card, count, onto } => (card, count, Some(onto)),
        Deed::Park { card, count } => (card, count, None),
        Deed::TakeBack { card, onto } => (card, 1, onto),
    };
    let ((from, height), (to, landing)) = (before.place(card), now.place(card));
    assert_eq!(matches!(from, Source::Foundation(_)), matches!(step.deed, Deed::TakeBack { .. }));
    assert_eq!(onto.map(|onto| now.place(onto)), landing.checked_sub(1).map(|under| (to, under)));
    let mut expected = before.origins.clone();
    let run = expected.get_mut(&from).unwrap().split_off(height);
    assert!(run.len() == count && matches!(to, Source::Column(_)) && from != to);
    expected.get_mut(&to).unwrap().extend(run);
    assert!(expected == now.origins, "all else is as it was");
}

fn check_role(role: Role, named: Named, end: &Tracker) {
    let (position, source) = (end.game.position(), end.place(named).0);
    let goes_home = |card: Option<Card>| card.is_some_and(|card| position.foundation_for(card).is_some());
    let takes = |column: Column, parent| {
        let action = Action::Move(source, Target::Column(column));
        position.column(column).last() == Some(&parent) && end.game.check(action).is_ok()
    };
    let holds = match role {
        Role::GoesHome => goes_home(Some(named.card)),
        Role::GoesOn(parent) => position.columns().any(|column| takes(column, parent)),
        Role::Follows(card) => card.above() == Some(named.card) && (goes_home(Some(card)) || goes_home(card.below())),
        Role::Takes(child) => {
            let is_out = position.stock().contains(&child) || !places_in_play(position, child).is_empty();
            child.builds_on(named.card) && matches!(source, Source::Column(_)) && is_out && child.below().is_some()
        }
    };
    assert!(holds && end.cover(named) == 0, "{role:?} of {named:?}");
}

fn check_goal(plan: &Plan, start: &Tracker, end: &Tracker) {
    let (before, after) = (start.game.position(), end.game.position());
    let last = plan.steps.last().unwrap().deed;
    assert_eq!(plan.goal == Goal::Wins, after.is_won());
    let holds = match plan.goal {
        Goal::Wins | Goal::Nothing => true,
        Goal::Empties { .. } => {
            empty_columns(after)
                >= empty_columns(before)
                    + usize::from(plan.steps.len() == 1).max(usize::from(empty_columns(before) == 0))
        }
        Goal::Frees { card, role } => {
            role.inspect(|&role| check_role(role, card, end));
            let pile = end.place(card).0;
            start.cover(card) > 0 && end.cover(card) == 0 && (role.is_some() || pile == Source::Waste)
        }
        Goal::Nears { card, cover, .. } => {
            end.cover(card) == cover && (1..=3).contains(&cover) && start.cover(card) > cover
        }
        Goal::Saves { card, role } => {
            check_role(role, card, end);
            card.pile == Source::Waste && matches!(end.place(card).0, Source::Column(_)) && !after.stock().is_empty()
        }
        Goal::Run { length, suit } => {
            let card = names(last)[0];
            let Source::Column(column) = end.place(card).0 else { panic!("a run is in a column") };
            after.run_length(column) == length && card.card.suit == suit
        }
        Goal::Home => matches!(last, Deed::Home { .. }),
        Goal::TurnsUp { card } => {
            let was_seen = start.game.line().contains(&Action::Refresh) && last != Deed::Refresh;
            plan.steps.len() == 1 && names(last).is_empty() && card == after.top(Source::Waste).filter(|_| was_seen)
        }
    };
    assert!(holds, "{plan:?}");
}

/// Checks all that a plan says, and gives the game after it.
pub fn check_plan(game: &Game, plan: &Plan) -> Game {
    let (start, mut named) = (Tracker::new(game), HashSet::new());
    let mut now = start.clone();
    for name in plan.steps.iter().flat_map(|step| names(step.deed)).chain(plan.goal.card()) {
        check_name(name, game.position());
        if named.insert((name.pile, name.height)) {
            check_is_unmistakable(name, game.position());
        }
    }
    plan.steps.iter().for_each(|step| check_step(step, &mut now));
    check_goal(plan, &start, &now);
    now.game
}

fn checked_plans(game: &Game, line: &[Action]) -> Vec<Plan> {
    let plans = Plan::cut(game, line);
    let end = plans.iter().fold(game.clone(), |now, plan| check_plan(&now, plan));
    assert!(end.position() == played(game.clone(), line).position() && end.depth() == game.depth() + line.len());
    plans
}

/// Each turn of the coach in some games of every rule set, with the game that it starts from.
fn hints(deals: u32) -> Vec<(Game, Vec<Action>)> {
    let mut hints = Vec::new();
    for (rules, deal) in RuleSet::ALL.into_iter().flat_map(|rules| (0..deals).map(move |deal| (rules, deal))) {
        let mut game = Game::new(rules, (5_550_123 + deal).to_string().parse().unwrap());
        while let line @ [_, ..] = &Coach::new(&game).finish().line[..] {
            hints.push((game.clone(), line.to_vec()));
            game = played(game, line);
        }
    }
    hints
}

#[test]
fn every_claim_of_every_hint_is_true_and_most_are_short() {
    let mut plans = Vec::new();
    for (game, line) in hints(5) {
        let cut = checked_plans(&game, &line);
        assert!(cut.iter().flat_map(Plan::actions).eq(line), "advice is in the order of its plans");
        plans.extend(cut.into_iter().filter(|plan| !matches!(plan.goal, Goal::TurnsUp { .. })));
    }
    let count = |is: fn(&Plan) -> bool| plans.iter().filter(|plan| is(plan)).count();
    assert!(plans.len() > 1000 && count(|plan| plan.steps.len() > 3) < plans.len() / 12);
    assert!(count(|plan| plan.goal == Goal::Nothing) < plans.len() / 100);
    assert!(plans.iter().map(|plan| discriminant(&plan.goal)).collect::<HashSet<_>>().len() >= 7);
}

#[test]
fn the_rest_of_a_plan_keeps_its_goal() {
    for (mut game, line) in hints(2) {
        let mut rest = &line[..];
        for plan in Plan::cut(&game, &line) {
            for (done, step) in plan.steps.iter().enumerate() {
                let again = Plan::cut(&game, rest).swap_remove(0);
                assert_eq!(again.goal.map(|named| named.card), plan.goal.map(|named| named.card));
                assert!(again.steps.iter().map(|it| &it.actions).eq(plan.steps[done..].iter().map(|it| &it.actions)));
                game = check_plan(&game, &again).at(game.depth() + step.actions.len()).unwrap();
                rest = &rest[step.actions.len()..];
            }
        }
    }
}

#[test]
fn any_legal_line_is_cut_truly_and_tidied_to_the_same_table() {
    let mut random = Xoshiro256PlusPlus::seed_from_u64(1);
    let columns = |game: &Game| {
        let mut columns: Vec<_> = game.position().columns().map(|it| game.position().column(it).to_vec()).collect();
        columns.sort();
        (columns, game.position().waste().to_vec(), game.position().stock().to_vec())
    };
    let mut saved = 0;
    for (game, _) in hints(2).into_iter().step_by(2) {
        let mut end = game.clone();
        for _ in 0..20 {
            let Some(action) = end.legal_actions().filter(|&it| it != Action::Undo).choose(&mut random) else { break };
            end.play(action).unwrap();
        }
        let line = &end.line()[game.depth()..];
        checked_plans(&game, line);
        let tidied = played(game.clone(), &tidy(&game, line));
        assert!(columns(&tidied) == columns(&end) && tidied.score() >= end.score());
        saved += end.depth().checked_sub(tidied.depth()).unwrap();
    }
    assert!(saved > 500);
}

#[test]
fn whole_solutions_are_cut_truly() {
    for deal in catalogue::deals(Grade::Hard).take(20) {
        let plans = checked_plans(&numbered(RuleSet::Classic, deal), &catalogue::line(deal).unwrap());
        assert_eq!(plans.last().unwrap().goal, Goal::Wins);
    }
}

#[test]
fn reordering_the_unseen_stock_changes_no_plan() {
    let mut random = Xoshiro256PlusPlus::seed_from_u64(2);
    for rules in RuleSet::ALL.into_iter().cycle().take(30) {
        let game = coached(wandered(rules, &mut random), 1);
        let line = Coach::new(&game).finish().line;
        assert_eq!(Plan::cut(&game, &line), Plan::cut(&with_unseen_reordered(&game, &mut random), &line));
    }
}

#[test]
fn every_puzzle_has_an_idea_on_the_way_to_its_win() {
    for puzzle in (0..puzzles::count()).step_by(6).filter_map(puzzles::get) {
        let game = played(numbered(RuleSet::Classic, puzzle.deal), &puzzle.setup);
        let Crux { lead_in, plan, .. } = Crux::of(&game, &puzzle.solution).unwrap();
        check_plan(&played(game.clone(), &lead_in), &plan);
        let whole: Vec<Action> = Plan::cut(&game, &puzzle.solution).iter().flat_map(Plan::actions).collect();
        assert!(whole.starts_with(&[lead_in, plan.actions().collect()].concat()));

        let last_move = played(game.clone(), &whole[..whole.len() - 1]);
        assert_eq!(Crux::of(&last_move, &whole[whole.len() - 1..]), None, "greedy play wins from here");
    }
}
