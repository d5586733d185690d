use forty_thieves_rules::RuleSet;

use super::*;

/// What docs/solver.md promises.
const MEMORY_CAP: u64 = 128 << 20;

fn game(rules: RuleSet, deal: &str) -> Game {
    Game::new(rules, deal.parse().unwrap())
}

#[test]
fn the_verdict_does_not_depend_on_the_size_of_the_steps() {
    let hard_deals = crate::catalogue::deals(crate::catalogue::Grade::Hard).take(4);
    for (deal, rules) in hard_deals.zip([RuleSet::Classic, RuleSet::Points].into_iter().cycle()) {
        let game = game(rules, &deal.get().to_string());
        let [whole, in_steps @ ..] = [usize::MAX, STEP_WORK, 777, 1].map(|work| {
            let mut search = Search::new(&game);
            std::iter::repeat_with(|| search.advance(work)).flatten().next().unwrap()
        });
        assert!(matches!(whole, Verdict::Solved(_)));
        assert!(in_steps.iter().all(|verdict| *verdict == whole), "deal {deal}");
    }
}

#[test]
fn the_widest_beam_stays_under_the_memory_cap() {
    let peak = allocation_counter::measure(|| {
        let mut search = Search::new(&game(RuleSet::Points, "8"));
        let config = BeamConfig { move_set: MoveSet::Points, ..BeamConfig::to_win(MAX_WIDTH) };
        search.beam.restart(search.start, config);
        assert_eq!(search.advance(6_000_000), None);
    })
    .bytes_max;
    assert!((MEMORY_CAP / 3..MEMORY_CAP).contains(&peak), "{peak} bytes");
}

#[test]
fn a_search_gives_up_after_its_widest_beam() {
    let mut search = Search::new(&game(RuleSet::Classic, "1"));
    let verdict = (0..100).find_map(|_| search.finish_pass(Outcome::CutShort));
    assert_eq!(verdict, Some(Verdict::Unknown));
    assert!(search.beam.config().width <= MAX_WIDTH);
}
