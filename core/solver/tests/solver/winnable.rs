use forty_thieves_rules::{Deal, Game, RuleSet};
use forty_thieves_solver::{Search, Verdict, winnable};

#[test]
fn each_relative_has_over_a_thousand_deals_and_a_sample_is_won_again() {
    for rules in RuleSet::ALL {
        assert_eq!(winnable::deals(rules).count(), if rules.is_forty_thieves() { 0 } else { 1100 }, "{rules}");
        for deal in winnable::deals(rules).step_by(50) {
            let mut game = Game::new(rules, Deal::numbered(deal));
            let mut search = Search::new(&game);
            let Some(Verdict::Solved(line)) = (0..14).find_map(|_| search.step()) else { panic!("{rules} {deal}") };
            line.into_iter().try_for_each(|action| game.play(action)).unwrap();
            assert!(game.position().is_won());
        }
    }
}
