use std::collections::HashSet;

use forty_thieves_rules::{Action, Game, RuleSet, write_actions};
use forty_thieves_solver::coach::{Attempt, Coach, Drill, Judgement, Mark, has_hidden_cards, with_stock_shuffled};
use rand::{SeedableRng, rngs::Xoshiro256PlusPlus};

use crate::coach::{coached, wandered, with_unseen_reordered};
use crate::plans::check_plan;
use crate::review::won_endgame_and_blunder;
use crate::{played, wins};

fn judged(start: &Game, mistake: Action, line: &[Action]) -> Judgement {
    Attempt::new(start, mistake, line).finish()
}

#[test]
fn shuffling_keeps_the_table_and_tells_nothing_of_the_stock() {
    let mut random = Xoshiro256PlusPlus::seed_from_u64(1);
    for rules in RuleSet::ALL.into_iter().cycle().take(12) {
        let game = wandered(rules, &mut random);
        let [one, other] = [1, 2].map(|seed| with_stock_shuffled(&game, seed));
        let (was, is) = (game.position(), one.position());
        assert!(was.waste() == is.waste() && was.columns().all(|column| was.column(column) == is.column(column)));
        assert_ne!(one.position().stock(), other.position().stock());
        assert_eq!(one, with_stock_shuffled(&with_unseen_reordered(&game, &mut random), 1));

        let mut stored = Game::new(rules, one.deal().to_string().parse().unwrap());
        stored.replay(&write_actions(one.actions())).unwrap();
        assert_eq!(stored, one);
    }
}

#[test]
fn a_stock_that_has_been_seen_is_not_shuffled() {
    let mut game = Game::new(RuleSet::FortyAndEight, "1".parse().unwrap());
    game.replay(&format!("{}r d", "d ".repeat(72))).unwrap();
    assert_eq!(with_stock_shuffled(&game, 1).position(), game.position());
}

#[test]
fn the_shipped_drills_are_of_many_kinds_and_each_has_a_clear_answer() {
    for rules in RuleSet::ALL {
        let drills: Vec<Drill> = Drill::shipped(rules).collect();
        assert!(drills.len() >= 25 && drills.iter().map(|it| it.mistake).collect::<HashSet<_>>().len() >= 4, "{rules}");
        assert_eq!(drills.iter().map(|it| it.start.deal()).collect::<HashSet<_>>().len(), drills.len());
        for Drill { start, played: mistake, .. } in drills {
            let start = with_stock_shuffled(&start, 3);
            let missed = judged(&start, mistake, &[mistake]);
            let found = judged(&start, mistake, &missed.better);
            assert_eq!((missed.mark, found.mark), (Mark::Missed, Mark::Found), "make the drills again");
            assert!(
                found.reached.value() > found.mistake.value() + 0.05 && found.best.value() >= found.reached.value()
            );
            check_plan(&start, &found.idea.unwrap());
        }
    }
}

#[test]
fn an_attempt_is_judged_before_its_draw_is_seen() {
    for Drill { start, played: mistake, .. } in RuleSet::ALL.into_iter().filter_map(|it| Drill::shipped(it).next()) {
        let better = judged(&start, mistake, &[]).better;
        let whole = coached(played(start.clone(), &better), 3).line()[start.depth()..].to_vec();
        let expected = judged(&start, mistake, &better[..better.len() - 1]);
        assert!(has_hidden_cards(&start) && expected == judged(&start, mistake, &whole));
        assert_eq!(expected, judged(&with_stock_shuffled(&start, 9), mistake, &better));
    }
}

#[test]
fn an_endgame_is_judged_wherever_the_player_stops() {
    let (start, blunder) = won_endgame_and_blunder();
    let win = Coach::new(&start).finish().line;
    let marks = [&[][..], &[blunder], &win].map(|line| judged(&start, blunder, line).mark);
    assert_eq!(marks, [Mark::Missed, Mark::Missed, Mark::Found]);
    assert_ne!(judged(&start, blunder, &win[..1]).mark, Mark::Missed);
    assert!(wins(&start, &judged(&start, blunder, &[blunder]).better));
}
