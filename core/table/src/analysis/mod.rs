//! Questions to the coach and the solver, their progress and their answers.

mod answer;
mod assessment;
mod empty_columns;
mod going_back;
mod hint_line;
mod hinting;
mod inquiry;
mod knowledge;
mod lines;
mod look_back;
mod probe;
mod reviewing;
mod solving;
#[cfg(test)]
mod tests;
mod thinker;

use forty_thieves_rules::{Action, Game};
use forty_thieves_solver::puzzles;

pub use self::answer::{Answer, Basis, DealVerdict, Hint, NamedMove, Odds, Question};
pub use self::assessment::{Assessment, Fall, Headline, in_units};
pub use self::empty_columns::EmptyColumns;
use self::going_back::GoingBack;
use self::hint_line::HintLine;
use self::hinting::Hinting;
pub use self::inquiry::Findings;
use self::inquiry::{Conclusion, Inquiry};
use self::knowledge::Knowledge;
use self::reviewing::Reviewing;
use self::solving::Solving;
pub use self::thinker::Thinker;
use self::thinker::{Job, Turn};
use crate::seam::Effect;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Request {
    Ask(Question),
    /// The game is the puzzle with this index, whose solution a search might not find in time.
    LearnPuzzle(usize),
    /// A turn of thinking has ended.
    Thought,
    /// Nobody is looking. A review goes on, since it is short and its table waits for it.
    StopThinking,
    /// The position has changed, or the player has read the answer. A review is of the whole game, and goes on.
    Forget,
    /// Another game is on the table.
    Drop,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Outcome {
    Effect(Effect),
    Hint(Hint),
    /// The player has asked again for the hint that is showing, and so wants it played.
    Accepted(Action),
    /// Free undos lead back to a position that can be won.
    WayBack {
        depth: usize,
        undos: usize,
    },
    /// A search has begun, or there is an answer.
    PanelChanged,
    /// A won game to play back.
    Solution(Box<Game>),
    Reviewed(Findings),
    /// The search panicked.
    Failed,
}

/// What there is to show. Progress runs from 0 to 1.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum State {
    #[default]
    Idle,
    Thinking {
        question: Question,
        progress: f32,
    },
    Hinting(Action),
    Answered(Answer),
}

impl State {
    pub fn hinted(self) -> Option<Action> {
        if let Self::Hinting(action) = self { Some(action) } else { None }
    }
}

/// The game that a question is about. Its first `floor` moves cannot be undone.
#[derive(Clone, Copy)]
pub struct Subject<'a> {
    pub game: &'a Game,
    pub floor: usize,
}

#[derive(Debug, Default)]
pub struct Analysis {
    state: State,
    /// The question that the thinker is working on.
    open: Option<Question>,
    knowledge: Option<Knowledge>,
    hint_line: Option<HintLine>,
    thinker: Thinker,
    /// One turn of thinking is out at a time.
    is_turn_out: bool,
}

impl Analysis {
    pub fn state(&self) -> State {
        self.state
    }

    pub fn hinted(&self) -> Option<Action> {
        self.state.hinted()
    }

    pub fn thinker(&self) -> Thinker {
        self.thinker.clone()
    }

    pub fn handle(&mut self, request: Request, subject: Subject) -> Vec<Outcome> {
        let mut outcomes = Vec::new();
        match request {
            Request::Ask(question) if self.open == Some(question) => {}
            Request::Ask(Question::Hint) if self.hinted().is_some() => {
                outcomes.extend(self.hinted().map(Outcome::Accepted));
            }
            Request::Ask(question) => outcomes.extend(self.ask(question, subject)),
            Request::LearnPuzzle(index) => self.learn_puzzle(index, subject.game),
            Request::Thought => {
                self.is_turn_out = false;
                outcomes.extend(self.open.and_then(|question| self.hear_thinker(question, subject.game)));
            }
            Request::StopThinking | Request::Forget if self.open == Some(Question::Review) => {}
            Request::StopThinking => self.stop(),
            Request::Forget | Request::Drop => {
                self.hint_line.take_if(|_| request == Request::Drop);
                self.stop();
                self.state = State::Idle;
            }
        }
        if self.open.is_some() && !self.is_turn_out {
            self.is_turn_out = true;
            outcomes.push(Outcome::Effect(Effect::Think));
        }
        outcomes
    }

    fn learn_puzzle(&mut self, index: usize, game: &Game) {
        self.knowledge.take_if(|knowledge| !knowledge.is_of(game));
        let wins = &mut self.knowledge.get_or_insert_with(|| Knowledge::of(game)).wins;
        if let Some(puzzle) = puzzles::get(index)
            && let Some(start) = game.at(puzzle.setup.len()).filter(|start| wins.win_from(start).is_none())
        {
            wins.add(&start, &puzzle.solution);
        }
    }

    fn stop(&mut self) {
        self.open = None;
        self.thinker.assign(None);
        if matches!(self.state, State::Thinking { .. }) {
            self.state = State::Idle;
        }
    }

    fn ask(&mut self, question: Question, Subject { game, floor }: Subject) -> Option<Outcome> {
        self.stop();
        self.knowledge.take_if(|knowledge| !knowledge.is_of(game));
        let knowledge = self.knowledge.get_or_insert_with(|| Knowledge::of(game)).clone();
        let inquiry: Box<dyn Inquiry> = match question {
            Question::Hint => match self.next_hint(game) {
                Some(hint) => return Some(Outcome::Hint(hint)),
                None => Box::new(Hinting::new(game.clone())),
            },
            Question::GoBack => Box::new(GoingBack::new(game.clone(), floor)),
            Question::Review => Box::new(Reviewing::new(game.clone(), &knowledge)),
            Question::Solution => Box::new(Solving::new(game.rules())),
        };
        // What is found now may be a win that the old line would lose.
        self.hint_line = None;
        self.thinker.assign(Some(Job { inquiry, knowledge }));
        (self.open, self.state) = (Some(question), State::Thinking { question, progress: 0.0 });
        (question != Question::Hint).then_some(Outcome::PanelChanged)
    }

    fn hear_thinker(&mut self, question: Question, game: &Game) -> Option<Outcome> {
        let Some(Turn { conclusion, knowledge, progress }) = self.thinker.last_turn() else {
            self.stop();
            return Some(Outcome::Failed);
        };
        self.knowledge = Some(knowledge);
        let was_thinking = matches!(self.state, State::Thinking { .. });
        match progress {
            None => self.stop(),
            Some(progress) if was_thinking => self.state = State::Thinking { question, progress },
            Some(_) => {}
        }
        match conclusion? {
            Conclusion::Answer(Answer::WayBack { depth, undos, fees: None }) => Some(Outcome::WayBack { depth, undos }),
            Conclusion::Answer(answer) => {
                self.state = State::Answered(answer);
                Some(Outcome::PanelChanged)
            }
            Conclusion::Solution(won) => Some(Outcome::Solution(won)),
            Conclusion::Hint(HintLine::Nowhere(hint)) => Some(Outcome::Hint(hint)),
            Conclusion::Hint(hint_line) => {
                self.hint_line = Some(hint_line);
                Some(Outcome::Hint(self.next_hint(game).unwrap_or(Hint::NoneFound)))
            }
            Conclusion::Review(findings) => {
                self.state = State::Idle;
                (was_thinking || progress.is_none()).then_some(Outcome::Reviewed(findings))
            }
        }
    }

    fn next_hint(&mut self, game: &Game) -> Option<Hint> {
        let (action, hint) = self.hint_line.as_ref()?.next(game)?;
        self.state = State::Hinting(action);
        Some(hint)
    }
}
