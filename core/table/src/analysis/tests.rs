use forty_thieves_rules::{Deal, RuleSet};
use forty_thieves_solver::catalogue;

use super::*;

fn daily_game() -> Game {
    Game::new(RuleSet::Classic, Deal::numbered(catalogue::daily(0)))
}

#[test]
fn a_known_line_gives_a_hint_at_once() {
    let mut analysis = Analysis::default();
    let outcomes = analysis.handle(Request::Ask(Question::Hint), &daily_game());
    assert!(matches!(outcomes[..], [Outcome::Hint(Hint::Winning(_))]));
    assert_eq!(analysis.hinted(), catalogue::line(catalogue::daily(0)).unwrap().first().copied());
}

#[test]
fn a_review_gives_the_catalogues_par() {
    let (mut analysis, game) = (Analysis::default(), daily_game());
    assert_eq!(analysis.handle(Request::Ask(Question::Review), &game), [Outcome::Began, Outcome::Think]);
    analysis.thinker().think();
    assert_eq!(analysis.handle(Request::Thought, &game), [Outcome::Answered]);
    let deal = DealVerdict::Par(catalogue::line(catalogue::daily(0)).unwrap().len());
    let review = Answer::Review { deal, turning_point: Some(TurningPoint::StillWinnable) };
    assert_eq!(analysis.state(), State::Answered(review));
}

#[test]
fn one_turn_is_out_at_a_time_and_a_forgotten_question_is_not_answered() {
    let (mut analysis, game) = (Analysis::default(), daily_game());
    analysis.handle(Request::Ask(Question::CanWin), &game);
    assert_eq!(analysis.handle(Request::Ask(Question::Review), &game), [Outcome::Began]);
    analysis.thinker().think();
    analysis.handle(Request::Forget, &game);
    assert_eq!((analysis.handle(Request::Thought, &game), analysis.state()), (Vec::new(), State::Idle));
}
