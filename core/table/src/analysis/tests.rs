use forty_thieves_rules::{Deal, RuleSet};
use forty_thieves_solver::catalogue;
use forty_thieves_solver::coach::{Coach, has_hidden_cards};

use super::*;

fn daily_game() -> Game {
    Game::new(RuleSet::Classic, Deal::numbered(catalogue::daily(0)))
}

fn handle(analysis: &mut Analysis, request: Request, game: &Game) -> Vec<Outcome> {
    analysis.handle(request, Subject { game, floor: 0, whole: game, puzzle: None, mistake: None })
}

/// Every outcome but the requests for thought.
fn ask(analysis: &mut Analysis, question: Question, game: &Game) -> Vec<Outcome> {
    let mut outcomes = handle(analysis, Request::Ask(question), game);
    while outcomes.pop_if(|last| *last == Outcome::Effect(Effect::Think)).is_some() {
        analysis.thinker().think();
        outcomes.extend(handle(analysis, Request::Thought, game));
    }
    outcomes
}

#[test]
fn hints_are_the_coachs_moves_except_where_they_say_that_they_keep_a_win() {
    let hard = catalogue::deals(catalogue::Grade::Hard).next().unwrap();
    let (mut analysis, mut game) = (Analysis::default(), Game::new(RuleSet::Classic, Deal::numbered(hard)));
    let (mut coached, mut peeks, mut agreed) = (None, 0, 0);
    while !game.position().is_won() {
        if game.last_move().is_none_or(|last| last == Action::Draw) {
            let mut end = game.clone();
            Coach::new(&game).finish().line.into_iter().try_for_each(|action| end.play(action)).unwrap();
            coached = has_hidden_cards(&game).then_some(end);
        }
        let outcomes = ask(&mut analysis, Question::Hint, &game);
        let [Outcome::Hint(Hint::Play { basis, ref plan, .. })] = outcomes[..] else { panic!() };
        plan.steps[0].actions.iter().try_for_each(|&action| game.play(action)).unwrap();
        if basis == (Basis::Solver { saw_stock: true }) {
            (coached, peeks) = (None, peeks + 1);
        } else if let Some(end) = coached.take_if(|_| game.last_move() == Some(Action::Draw)) {
            // A plan may put the turn's moves in another order.
            assert_eq!((basis, game.depth(), game.position()), (Basis::Coach, end.depth(), end.position()));
            agreed += 1;
        }
        handle(&mut analysis, Request::Forget, &game);
        assert!(game.depth() < 600);
    }
    assert!((1..game.depth() / 2).contains(&peeks) && agreed > 50, "{peeks} and {agreed}");
}

#[test]
fn a_review_outlasts_a_change_of_position_and_gives_the_catalogues_par() {
    let (mut analysis, game) = (Analysis::default(), daily_game());
    assert_eq!(
        handle(&mut analysis, Request::Ask(Question::Review), &game),
        [Outcome::PanelChanged, Outcome::Effect(Effect::Think)]
    );
    handle(&mut analysis, Request::Forget, &game);
    analysis.thinker().think();
    let [Outcome::Reviewed(findings)] = &handle(&mut analysis, Request::Thought, &game)[..] else { panic!() };
    assert_eq!(findings.deal, catalogue::par(catalogue::daily(0)).map(DealVerdict::Par));
}

#[test]
fn one_turn_is_out_at_a_time_and_a_forgotten_question_is_not_answered() {
    let (mut analysis, game) = (Analysis::default(), daily_game());
    handle(&mut analysis, Request::Ask(Question::Hint), &game);
    assert_eq!(handle(&mut analysis, Request::Ask(Question::Solution), &game), [Outcome::PanelChanged]);
    analysis.thinker().think();
    handle(&mut analysis, Request::Forget, &game);
    assert_eq!((handle(&mut analysis, Request::Thought, &game), analysis.state()), (Vec::new(), State::Idle));
}
