use forty_thieves_rules::{Action, Game, RuleSet, Source, Suit, Target};
use forty_thieves_solver::Verdict;
use forty_thieves_solver::catalogue::{self, Grade};
use forty_thieves_solver::coach::{
    Coach, DealRating, Deed, Edge, Loss, Luck, Mistake, Prospect, Report, Review, play_out,
};
use forty_thieves_solver::puzzles;
use rand::{SeedableRng, rngs::Xoshiro256PlusPlus};

use crate::coach::{coached, wandered, with_unseen_reordered};
use crate::plans::check_plan;
use crate::{FORTY_THIEVES, numbered, played, verdict_within, wins};

/// Reviews a game, and checks what must hold of every report.
fn report(game: &Game) -> Report {
    let (mut review, mut progress) = (Review::new(game), 0.0);
    let report = loop {
        let step = review.step();
        assert!((progress..=1.0).contains(&review.progress()));
        progress = review.progress();
        if let Some(report) = step {
            break report;
        }
    };
    assert!(progress >= 1.0 && review.step().as_ref() == Some(&report));

    let (first, last) = (report.graph[0], report.graph[report.graph.len() - 1]);
    assert!((first.depth, last.depth) == (0, game.depth()) && report.graph.is_sorted_by_key(|moment| moment.depth));
    assert!(report.first_sight == first.prospect && report.play.is_none_or(|play| play <= 100));
    assert!(report.turning_points.len() <= 3 && report.turning_points.is_sorted_by_key(|point| point.depth));
    for point in &report.turning_points {
        let fork = game.at(point.depth).unwrap();
        assert!(point.played.actions == [game.line()[point.depth]] && point.loss() >= 0.03);
        assert!(report.graph.iter().any(|moment| (moment.depth, moment.prospect) == (point.depth, point.before)));
        assert!(report.play.is_some() && !report.is_well_played());
        played(fork.clone(), &point.better);
        if let Some(idea) = &point.idea {
            check_plan(&fork, idea);
            assert!(point.better.starts_with(&idea.actions().collect::<Vec<_>>()));
        }
    }
    for best in &report.best_moves {
        let start = game.at(best.depth).unwrap();
        check_plan(&start, &best.idea);
        assert_eq!(played(start, &best.line).position(), game.at(best.depth + best.line.len()).unwrap().position());
        assert!(best.gain() >= 0.05 && report.best_moves.len() <= 2);
    }
    assert_eq!(report.loss.is_some(), !game.position().is_won() && report.turning_points.is_empty());
    if let Some(Loss::Draws { from, to, draws, buried, .. }) = report.loss {
        assert_eq!(game.line()[from.depth..to.depth].iter().filter(|&&action| action == Action::Draw).count(), draws);
        let then = game.at(to.depth).unwrap().position().clone();
        assert!(buried.is_none_or(|card| then.waste().contains(&card) && game.position().waste().contains(&card)));
    }
    report
}

fn recorded(rules: RuleSet, deal: &str, actions: &str) -> Game {
    let mut game = Game::new(rules, deal.parse().unwrap());
    game.replay(actions).unwrap();
    game
}

#[test]
fn the_jack_from_the_waste_is_blamed_and_not_the_draw_near_it() {
    let game = recorded(RuleSet::Classic, "987654322", include_str!("../games/987654322.txt"));
    let points = report(&game).turning_points;
    let [point] = points.iter().filter(|point| (128..135).contains(&point.depth)).collect::<Vec<_>>()[..] else {
        panic!("one action of that turn cost: {points:?}")
    };
    let Deed::Park { card, .. } = point.played.deed else { panic!("{point:?}") };
    assert_eq!(
        (card.card.to_string().as_str(), card.pile, point.mistake()),
        ("JS", Source::Waste, Mistake::EmptyColumnSpent)
    );
}

#[test]
fn a_combination_that_was_missed_for_several_turns_is_named_once() {
    let report = report(&recorded(RuleSet::Classic, "800053", include_str!("../games/800053.txt")));
    let parks_the_three = |deed| matches!(deed, Deed::Park { card, .. } if card.card.to_string() == "3S");
    let runs_home = |deed| matches!(deed, Deed::Home { first, count: 5.., .. } if first.card.suit == Suit::Spades);
    let ideas = report.turning_points.iter().filter_map(|point| point.idea.as_ref());
    let [idea] = ideas.filter(|idea| idea.steps.iter().any(|step| runs_home(step.deed))).collect::<Vec<_>>()[..] else {
        panic!("it is one turning point: {:?}", report.turning_points)
    };
    assert!(idea.steps.len() <= 3 && parks_the_three(idea.steps[0].deed) && runs_home(idea.steps[1].deed), "{idea:?}");
    assert!(report.deal != DealRating::Poor && report.play < Some(60));
}

#[test]
fn a_move_is_not_blamed_where_the_network_sees_a_fall_but_whole_games_are_lost_either_way() {
    let game = recorded(RuleSet::Classic, "710040886", include_str!("../games/710040886.txt"));
    let [before, after] = [91, 92].map(|depth| Coach::new(&game.at(depth).unwrap()).finish());
    assert!(before.prospect.chance - after.prospect.chance > 0.2);
    let best = played(game.at(91).unwrap(), &before.line[..before.line.len() - 1]);
    assert!(play_out(&best, 0..50).all(|end| end.chance < 1.0));
    assert!(report(&game).turning_points.iter().all(|point| point.depth != 91));
}

#[test]
fn a_long_combination_that_leaves_the_waste_alone_is_not_lost_by_a_draw() {
    let game = recorded(RuleSet::Josephine, "1019954773", include_str!("../games/1019954773.txt")).at(73).unwrap();
    let (advice, drawn) = (Coach::new(&game).finish(), Prospect::of_turn(&game, &game).unwrap());
    assert!(advice.line.len() > 3 && advice.prospect.chance - drawn.chance < 0.01, "{advice:?}, {drawn:?}");
}

#[test]
fn a_win_that_needs_an_unlikely_move_is_played_and_not_called_lost() {
    let game = recorded(RuleSet::NapoleonsSquare, "342581257", include_str!("../games/342581257.txt"));
    assert!(wins(&game, &Coach::new(&game).finish().line));
    assert!(matches!(report(&game).graph.last(), Some(last) if last.prospect.chance >= 1.0));
}

#[test]
fn a_chance_of_nothing_that_rests_on_a_failed_search_is_told_as_unproved() {
    let game = recorded(RuleSet::FortyAndEight, "1375403876", include_str!("../games/1375403876.txt"));
    assert!(matches!(report(&game).loss, Some(Loss::Draws { is_unproved: true, .. })));
}

#[test]
fn the_edge_over_a_draw_leaves_out_the_cards_that_could_still_go_home() {
    let game = recorded(RuleSet::Josephine, "1324359550", include_str!("../games/1324359550.txt"));
    let point = report(&game).turning_points.pop().unwrap();
    assert!(point.depth == 69 && !matches!(point.edge, Some(Edge::Home(3..))), "{point:?}");
}

fn easy_games() -> impl Iterator<Item = Game> {
    catalogue::deals(Grade::Medium).map(|deal| numbered(RuleSet::Classic, deal))
}

#[test]
fn reordering_the_unseen_stock_changes_no_report() {
    let mut random = Xoshiro256PlusPlus::seed_from_u64(3);
    let mut reasons = 0;
    for rules in RuleSet::ALL.into_iter().cycle().take(8) {
        let game = wandered(rules, &mut random);
        let draws = game.position().stock().len().saturating_sub(12).min(20);
        let game = played(game, &vec![Action::Draw; draws]);
        let found = report(&game);
        assert_eq!(found, report(&with_unseen_reordered(&game, &mut random)), "deal {}", game.deal());
        reasons += found.turning_points.iter().filter_map(|point| point.reason).count();
    }
    assert!(reasons > 0);
}

#[test]
fn the_coachs_own_games_are_well_played_whether_won_or_lost() {
    let hard_games = catalogue::deals(Grade::Hard).zip(FORTY_THIEVES).map(|(deal, rules)| numbered(rules, deal));
    let ends: Vec<Game> = easy_games().take(3).chain(hard_games).map(|game| coached(game, 100)).collect();
    for end in &ends {
        let report = report(end);
        assert!(report.turning_points.is_empty() && report.play.is_none_or(|play| play >= 90), "deal {}", end.deal());
        assert!(!matches!(report.loss, Some(Loss::SmallSlips { .. } | Loss::StillOpen { .. })));
        assert!(!end.position().is_won() || report.luck != Luck::Unkind);
        assert_eq!(report.graph.last().unwrap().prospect.chance >= 1.0, end.position().is_won());
    }
    assert!(ends.iter().any(|end| !report(end).best_moves.is_empty()));
    assert!(ends.iter().any(|end| end.position().is_won()) && ends.iter().any(|end| !end.position().is_won()));
}

#[test]
fn an_untouched_game_is_all_deal_and_each_word_fits_about_a_third_of_deals() {
    for rules in RuleSet::ALL {
        let games = (1000..1045).map(|deal: u32| Game::new(rules, deal.to_string().parse().unwrap()));
        let reports: Vec<Report> = games.map(|game| report(&game)).collect();
        for report in &reports {
            assert_eq!((report.graph.len(), report.luck, report.play), (1, Luck::Even, None));
            assert_eq!(report.loss, Some(Loss::StillOpen { left: report.first_sight }));
        }
        for rating in [DealRating::Poor, DealRating::Fair, DealRating::Good] {
            assert!((6..25).contains(&reports.iter().filter(|report| report.deal == rating).count()), "{rules}");
        }
    }
}

#[test]
fn drawing_past_every_move_is_blamed_on_the_player() {
    let report = report(&played(coached(easy_games().next().unwrap(), 20), &[Action::Draw; 44]));
    assert!(!report.turning_points.is_empty() && report.play < Some(50));
    assert!(report.turning_points.iter().all(|point| point.played.actions == [Action::Draw] && point.reason.is_some()));
}

#[test]
fn the_idea_that_a_draw_missed_plays_the_card_that_it_buried() {
    let games = (1..=16).map(|deal| recorded(RuleSet::Classic, &deal.to_string(), &"d ".repeat(40)));
    let points: Vec<_> = games.flat_map(|game| report(&game).turning_points).collect();
    let is_from_waste = |action: Action| matches!(action.as_move(), Some((Source::Waste, ..)));
    assert!(points.len() >= 4);
    for point in points {
        assert!(point.idea.as_ref().is_some_and(|idea| idea.actions().any(is_from_waste)), "{point:?}");
    }
}

#[test]
fn bad_play_is_not_praised_for_having_little_to_lose() {
    for deal in 1..=8 {
        let report = report(&recorded(RuleSet::Classic, &deal.to_string(), &"d ".repeat(64)));
        assert!(report.play < Some(50) && report.best_moves.is_empty(), "deal {deal}: {:?}", report.play);
    }
}

/// A game with no stock that the coach wins, and an action after which nothing does.
pub fn won_endgame_and_blunder() -> (Game, Action) {
    let endgames = (0..).map_while(puzzles::get).map(|it| played(numbered(RuleSet::Classic, it.deal), &it.setup));
    let mut winnable = endgames.filter(|game| Coach::new(game).finish().prospect.chance >= 1.0);
    let blunder = |game: &Game| {
        let loses = |&action: &Action| verdict_within(1, &played(game.clone(), &[action])) == Some(Verdict::Impossible);
        game.legal_actions().filter(|&action| action != Action::Undo).find(loses)
    };
    winnable.find_map(|game| blunder(&game).map(|action| (game, action))).unwrap()
}

#[test]
fn the_move_that_loses_a_won_endgame_is_found() {
    let (fork, blunder) = won_endgame_and_blunder();
    let lost = coached(played(fork.clone(), &[blunder]), 1);
    let [.., point] = &report(&lost).turning_points[..] else { panic!("there is a mistake") };
    assert!(point.depth == fork.depth() && wins(&fork, &point.better));
    assert!(report(&fork).graph.last().unwrap().prospect.chance >= 1.0);
}

/// The same game, in which the action at one depth is undone and made again twelve times.
fn with_undos(game: &Game, undone: usize) -> Game {
    let mut again = Game::new(game.rules(), game.deal().clone());
    for (depth, &action) in game.line().iter().enumerate() {
        again.play(action).unwrap();
        while depth == undone && again.figures().undos < 12 && again.play(Action::Undo).is_ok() {
            again.play(action).unwrap();
        }
    }
    again
}

#[test]
fn fees_for_undos_are_the_players_doing_but_no_moves_fault() {
    let mut games = catalogue::deals(Grade::Medium).map(|deal| coached(numbered(RuleSet::Points, deal), 100));
    let has_long_endgame = |game: &Game| !game.line()[game.depth() - 10..].contains(&Action::Draw);
    let won = games.find(|game| game.score() == Some(728) && has_long_endgame(game)).unwrap();
    let last_draw = won.line().iter().rposition(|&action| action == Action::Draw).unwrap();
    let draw = won.line()[..last_draw]
        .windows(3)
        .rposition(|next| next[0] == Action::Draw && !next[1..].contains(&Action::Draw));
    let plain = report(&won);
    // Just after a draw, within a turn, and in the endgame.
    for depth in [draw.unwrap() + 1, draw.unwrap() + 2, last_draw + 2] {
        let game = with_undos(&won, depth);
        let found = report(&game);
        assert_eq!((game.fees(), &found.turning_points[..]), (78, &[][..]));
        assert!(found.luck == plain.luck && found.play < plain.play, "{:?} at depth {depth}", found.play);
    }
}

#[test]
fn games_with_refreshes_and_take_backs_are_reviewed() {
    let is_take_back = |action: &Action| matches!(action, Action::Move(Source::Foundation(_), _));
    let games = catalogue::deals(Grade::Hard).map(|deal| coached(numbered(RuleSet::Points, deal), 100));
    let mut games = games.filter(|game| game.line().contains(&Action::Refresh) && game.line().iter().any(is_take_back));
    let game = games.next().unwrap();
    let refresh = game.line().iter().position(|&action| action == Action::Refresh).unwrap();
    for depth in [refresh, refresh + 1, game.depth()] {
        report(&game.at(depth).unwrap());
    }
    let last = *report(&game).graph.last().unwrap();
    assert_eq!(last.prospect.score, game.score().map(|score| f32::from(u16::try_from(score).unwrap())));

    let mut starts = easy_games().map(|game| coached(Game::new(RuleSet::Points, game.deal().clone()), 30));
    let early = starts.find_map(|game| Some((game.legal_actions().find(is_take_back)?, game.clone()))).unwrap();
    report(&coached(played(early.1, &[early.0, Action::Draw]), 2));
}

/// A move between columns, and its reverse.
fn to_and_fro(game: &Game) -> Option<[Action; 2]> {
    game.legal_actions().find_map(|there| {
        let Action::Move(Source::Column(from), Target::Column(to)) = there else { return None };
        let back = Action::Move(Source::Column(to), Target::Column(from));
        played(game.clone(), &[there]).check(back).is_ok().then_some([there, back])
    })
}

#[test]
fn the_longest_game_takes_few_more_steps() {
    let steps = |game: &Game| {
        let mut review = Review::new(game);
        std::iter::repeat_with(|| review.step()).take_while(Option::is_none).count()
    };
    for turns in [40, 63] {
        let mut games = easy_games().map(|game| coached(game, turns));
        let (moves, mut game) = games.find_map(|game| Some((to_and_fro(&game)?, game))).unwrap();
        let before = steps(&game);
        let _ = moves.into_iter().cycle().try_for_each(|action| game.play(action));
        assert!(game.depth() == 200_000 && steps(&game) < before + 1000);
    }
}

#[test]
fn with_two_cards_to_come_a_chance_is_all_half_or_nothing_and_with_one_all_or_nothing() {
    for (game, left) in easy_games().take(4).zip([1_u8, 2, 1, 2]) {
        let game = coached(game, 64 - usize::from(left));
        assert_eq!(game.position().stock().len(), left.into());
        assert!((report(&game).graph.last().unwrap().prospect.chance * f32::from(left)).fract() == 0.0);
    }
}
