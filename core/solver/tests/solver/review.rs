use forty_thieves_rules::{Action, Game, RuleSet, Source, Target};
use forty_thieves_solver::Verdict;
use forty_thieves_solver::catalogue::{self, Grade};
use forty_thieves_solver::coach::{Coach, Reason, Report, Review, Shares};
use rand::{SeedableRng, rngs::Xoshiro256PlusPlus};

use crate::coach::{coached, wandered, with_unseen_reordered};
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
    let Shares { average, deal, luck, choices, .. } = report.shares;
    assert!((average + deal + luck + choices - last.prospect.value()).abs() < 1e-4 && choices <= 0.0);
    assert!(report.turning_points.len() <= 3 && report.turning_points.is_sorted_by_key(|point| point.depth));
    for point in &report.turning_points {
        assert!(game.line()[point.depth..].starts_with(&point.played) && point.played[0] != point.better[0]);
        played(game.at(point.depth).unwrap(), &point.better);
    }
    report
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
        assert!(report.is_well_played() && report.shares.choices > -1e-4, "deal {}", end.deal());
        assert_eq!(report.graph.last().unwrap().prospect.chance >= 1.0, end.position().is_won());
    }
    assert!(ends.iter().any(|end| end.position().is_won()) && ends.iter().any(|end| !end.position().is_won()));
}

#[test]
fn an_untouched_game_is_all_deal() {
    let game = easy_games().next().unwrap();
    let report = report(&game);
    assert_eq!((report.graph.len(), report.graph[0].prospect), (1, Coach::new(&game).finish().prospect));
}

#[test]
fn drawing_past_every_move_is_blamed_on_the_player() {
    let report = report(&played(coached(easy_games().next().unwrap(), 20), &[Action::Draw; 44]));
    assert!(!report.turning_points.is_empty() && !report.is_well_played());
    for point in report.turning_points {
        assert!(matches!(point.reason, Some(Reason::DrewWithMoveLeft { .. })), "{point:?}");
    }
}

#[test]
fn the_move_that_loses_a_won_endgame_is_found() {
    let endgames = easy_games().map(|game| coached(game, 64));
    let mut winnable = endgames.filter(|game| Coach::new(game).finish().prospect.chance >= 1.0);
    let blunder = |game: &Game| {
        let ends =
            game.legal_actions().filter(|&action| action != Action::Undo).map(|action| played(game.clone(), &[action]));
        ends.into_iter().find(|end| verdict_within(1, end) == Some(Verdict::Impossible))
    };
    let (fork, lost) = winnable.find_map(|game| blunder(&game).map(|lost| (game, lost))).unwrap();
    let [point] = &report(&coached(lost, 1)).turning_points[..] else { panic!("there is one mistake") };
    assert!(point.depth == fork.depth() && wins(&fork, &point.better));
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
    let plain = report(&won).shares;
    // Just after a draw, within a turn, and in the endgame.
    for depth in [draw.unwrap() + 1, draw.unwrap() + 2, last_draw + 2] {
        let game = with_undos(&won, depth);
        let found = report(&game);
        assert_eq!((game.fees(), &found.turning_points[..]), (78, &[][..]));
        assert!((found.shares.luck - plain.luck).abs() < 0.01, "{:?} at depth {depth}", found.shares);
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
    for turns in [40, 64] {
        let mut games = easy_games().map(|game| coached(game, turns));
        let (moves, mut game) = games.find_map(|game| Some((to_and_fro(&game)?, game))).unwrap();
        let before = steps(&game);
        let _ = moves.into_iter().cycle().try_for_each(|action| game.play(action));
        assert!(game.depth() == 200_000 && steps(&game) < before + 1000);
    }
}
