//! A hint is the coach's plan, unless the solver knows a win from here and none after the coach's turn.

use forty_thieves_rules::{Action, Game, Progress};
use forty_thieves_solver::coach::{Advice, Coach, has_hidden_cards, tidy};

use super::answer::{Basis, Hint, Odds};
use super::hint_line::HintLine;
use super::inquiry::{Conclusion, Inquiry};
use super::knowledge::Knowledge;
use super::probe::{Effort, Finding, Probe};

/// A win is found at once or hardly ever, so a longer search would keep few more.
const FROM_HERE: Effort = Effort { searching: 14, shortening: 8 };
const AFTER_THE_TURN: Effort = Effort { searching: 14, shortening: 0 };
/// Below this likelihood that a long search would find a win, a hint says so.
const VERY_UNLIKELY: f32 = 0.05;

enum Stage {
    Coaching(Box<Coach>),
    /// Is there a win from here? This comes first, since without one there is nothing to keep.
    Seeking(Advice, Probe),
    /// Is there one after the coach's turn? If not, the hint follows the one from here.
    Checking(Advice, Probe, Vec<Action>),
    Done(Conclusion),
}

pub struct Hinting {
    game: Game,
    /// Whether the solver has a say.
    may_see_stock: bool,
    stage: Stage,
}

impl Hinting {
    pub fn new(game: Game, may_see_stock: bool) -> Self {
        Self { stage: Stage::Coaching(Box::new(Coach::new(&game))), game, may_see_stock }
    }
}

impl Inquiry for Hinting {
    fn step(&mut self, knowledge: &mut Knowledge) -> bool {
        let game = &self.game;
        self.stage = match &mut self.stage {
            Stage::Done(_) => return false,
            Stage::Coaching(coach) => match coach.step() {
                None => return true,
                Some(advice) if self.may_see_stock => check(game, &advice, knowledge),
                Some(advice) => follow_coach(game, &advice, Odds::Unknown),
            },
            Stage::Seeking(advice, probe) => match probe.step() {
                None => return true,
                Some(Finding::Win(line)) => {
                    knowledge.wins.add(game, &line);
                    check(game, advice, knowledge)
                }
                Some(Finding::Lost) => follow_coach(game, advice, Odds::Lost),
                Some(Finding::Undecided) => {
                    let is_unlikely = probe.likelihood() < VERY_UNLIKELY;
                    follow_coach(game, advice, if is_unlikely { Odds::VeryUnlikely } else { Odds::Unknown })
                }
            },
            Stage::Checking(advice, probe, win) => match probe.step() {
                None => return true,
                Some(Finding::Win(rest)) => {
                    knowledge.wins.add(game, &[&advice.line[..], &rest].concat());
                    follow_coach(game, advice, Odds::Winnable)
                }
                Some(_) => follow_win(game, advice, win, knowledge),
            },
        };
        !matches!(self.stage, Stage::Done(_))
    }

    fn conclusion(&self) -> Option<Conclusion> {
        if let Stage::Done(conclusion) = &self.stage { Some(conclusion.clone()) } else { None }
    }
}

fn check(game: &Game, advice: &Advice, knowledge: &mut Knowledge) -> Stage {
    let mut after = game.clone();
    let is_played = !advice.line.is_empty() && advice.line.iter().all(|&action| after.play(action).is_ok());
    let keeps_win = is_played && (after.position().is_won() || knowledge.wins.win_from(&after).is_some());
    match knowledge.wins.win_from(game) {
        // With nothing hidden, a shorter win gives nothing away. Under Points it could cost more.
        Some(win) if !has_hidden_cards(game) && !game.rules().is_scored() && win.len() < advice.line.len() => {
            follow_win(game, advice, &win, knowledge)
        }
        _ if keeps_win => follow_coach(game, advice, Odds::Winnable),
        None => Stage::Seeking(advice.clone(), Probe::new(game.clone(), FROM_HERE)),
        Some(win) if is_played && has_hidden_cards(game) => {
            Stage::Checking(advice.clone(), Probe::new(after, AFTER_THE_TURN), win)
        }
        Some(win) => follow_win(game, advice, &win, knowledge),
    }
}

fn follow_win(game: &Game, advice: &Advice, win: &[Action], knowledge: &mut Knowledge) -> Stage {
    let (win, saw_stock) = (tidy(game, win), has_hidden_cards(game));
    knowledge.wins.add(game, &win);
    // After the next draw the coach has its say again.
    let draw = win.iter().position(|&action| action == Action::Draw).filter(|_| saw_stock);
    let turn = &win[..draw.map_or(win.len(), |draw| draw + 1)];
    let line = HintLine::new(game, turn, Basis::Solver { saw_stock }, Odds::Winnable, advice.prospect);
    Stage::Done(Conclusion::Hints(line))
}

/// The coach may see nothing to gain where a move is left, so only the rules can say that none is.
fn follow_coach(game: &Game, advice: &Advice, odds: Odds) -> Stage {
    let along = |line: &[Action], basis| {
        Stage::Done(Conclusion::Hints(HintLine::new(game, line, basis, odds, advice.prospect)))
    };
    if !advice.line.is_empty() {
        return along(&advice.line, Basis::Coach);
    }
    let hint = match &game.progress() {
        Progress::By(line) => return along(line, Basis::Guess),
        _ if game.check(Action::Refresh).is_ok() => Hint::EndHere,
        Progress::Impossible => Hint::NoUsefulMove,
        _ => Hint::NoneFound,
    };
    Stage::Done(Conclusion::NoMove(hint, advice.prospect))
}
