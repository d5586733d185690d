//! Questions to the solver, their progress and their answers.

mod answer;
mod conclusions;
mod inquiry;
mod knowledge;
mod lines;
mod probe;
#[cfg(test)]
mod tests;
mod thinker;

use forty_thieves_rules::{Action, Game, Progress};
use forty_thieves_solver::guess;

pub use self::answer::{Advice, Answer, DealVerdict, Hint, Question, TurningPoint, WayBack};
use self::inquiry::{Findings, Inquiry};
use self::knowledge::Knowledge;
use self::lines::KnownLine;
pub use self::thinker::Thinker;
use self::thinker::Turn;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Request {
    Ask(Question),
    /// A turn of thinking has ended.
    Thought,
    StopThinking,
    /// The position has changed, or the player has read the answer.
    Forget,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Outcome {
    Began,
    /// Another thread should give the [`Thinker`] a turn.
    Think,
    Hint(Hint),
    Answered,
    /// A won game to play back.
    Solution(Box<Game>),
}

/// All of it belongs to one position.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum State {
    #[default]
    Idle,
    /// `progress` runs from 0 to 1.
    Thinking {
        question: Question,
        progress: f32,
    },
    Hinting(Action),
    Answered(Answer),
}

#[derive(Debug, Default)]
pub struct Analysis {
    state: State,
    knowledge: Option<Knowledge>,
    /// The way to progress that hints are following. Its first steps may look like a loss, so it must be kept to.
    way_forward: Option<KnownLine>,
    thinker: Thinker,
    /// One turn of thinking is out at a time.
    is_turn_out: bool,
}

impl Analysis {
    pub fn state(&self) -> State {
        self.state
    }

    pub fn hinted(&self) -> Option<Action> {
        if let State::Hinting(action) = self.state { Some(action) } else { None }
    }

    pub fn thinker(&self) -> Thinker {
        self.thinker.clone()
    }

    pub fn handle(&mut self, request: Request, game: &Game) -> Vec<Outcome> {
        let mut outcomes = Vec::new();
        match (request, self.state) {
            (Request::Ask(question), State::Thinking { question: asked, .. }) if question == asked => {}
            (Request::Ask(question), _) => outcomes.push(self.ask(question, game)),
            (Request::Thought, state) => {
                self.is_turn_out = false;
                if let State::Thinking { question, .. } = state {
                    outcomes.extend(self.hear_thinker(question, game));
                }
            }
            (Request::StopThinking | Request::Forget, State::Thinking { .. }) => {
                self.thinker.assign(None);
                self.state = State::Idle;
            }
            (Request::Forget, _) => self.state = State::Idle,
            (Request::StopThinking, _) => {}
        }
        if matches!(self.state, State::Thinking { .. }) && !self.is_turn_out {
            self.is_turn_out = true;
            outcomes.push(Outcome::Think);
        }
        outcomes
    }

    fn knowledge_of(&mut self, game: &Game) -> &Knowledge {
        self.knowledge.take_if(|knowledge| !knowledge.is_of(game.deal()));
        self.knowledge.get_or_insert_with(|| Knowledge::of(game.deal()))
    }

    fn ask(&mut self, question: Question, game: &Game) -> Outcome {
        let knowledge = self.knowledge_of(game).clone();
        if question == Question::Hint && knowledge.wins.win_from(game).is_some() {
            self.thinker.assign(None);
            return self.conclude(question, Findings::default(), game);
        }
        self.thinker.assign(Some(Inquiry::new(question, game.clone(), knowledge)));
        self.state = State::Thinking { question, progress: 0.0 };
        Outcome::Began
    }

    fn hear_thinker(&mut self, question: Question, game: &Game) -> Option<Outcome> {
        let findings = match self.thinker.last_turn() {
            Turn::Working(progress) => {
                self.state = State::Thinking { question, progress };
                return None;
            }
            Turn::Lost => Findings::default(),
            Turn::Finished(inquiry) => {
                let (findings, knowledge) = inquiry.finish();
                self.knowledge = Some(knowledge);
                findings
            }
        };
        Some(self.conclude(question, findings, game))
    }

    fn conclude(&mut self, question: Question, findings: Findings, game: &Game) -> Outcome {
        self.state = State::Idle;
        let knowledge = self.knowledge_of(game);
        let deal = knowledge.verdict(game.rules());
        let answer = match question {
            Question::Hint => return Outcome::Hint(self.hint(game, findings.lost.is_some())),
            Question::CanWin => conclusions::can_win(game, findings),
            Question::Review => Answer::Review { deal, turning_point: conclusions::turning_point(game, findings) },
            Question::Solution => {
                let mut won = Game::new(game.rules(), game.deal().clone());
                let line = knowledge.solution(game.rules());
                if line.is_some_and(|line| line.iter().all(|&action| won.play(action).is_ok())) {
                    return Outcome::Solution(Box::new(won));
                }
                Answer::NoSolution { is_proved: deal == DealVerdict::Impossible }
            }
        };
        self.state = State::Answered(answer);
        Outcome::Answered
    }

    fn hint(&mut self, game: &Game, is_lost: bool) -> Hint {
        let winning = self.knowledge_of(game).wins.win_from(game).and_then(|line| line.first().copied());
        let action = match winning.map_or_else(|| self.guess(game), Ok) {
            Ok(action) => action,
            Err(nothing) => return nothing,
        };
        self.state = State::Hinting(action);
        match Advice::of(action, game.position()) {
            Some(advice) if winning.is_some() => Hint::Winning(advice),
            Some(advice) if is_lost => Hint::GuessInLostGame(advice),
            Some(advice) => Hint::Guess(advice),
            None => Hint::NoneFound,
        }
    }

    /// The solver's guess never moves a card back, so only the rules can say that nothing is left.
    fn guess(&mut self, game: &Game) -> Result<Action, Hint> {
        let begun = self.way_forward.as_ref().and_then(|known| known.rest_from(game.position())?.first().copied());
        if let Some(action) = begun.filter(|&action| game.check(action).is_ok()).or_else(|| guess(game)) {
            return Ok(action);
        }
        match game.progress() {
            Progress::By(line) => {
                self.way_forward = Some(KnownLine::new(game, &line));
                line.first().copied().ok_or(Hint::NoneFound)
            }
            _ if game.check(Action::Refresh).is_ok() => Ok(Action::Refresh),
            Progress::Impossible => Err(Hint::NoUsefulMove),
            _ => Err(Hint::NoneFound),
        }
    }
}
