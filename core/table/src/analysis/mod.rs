//! Questions to the coach and the solver, their progress and their answers.

mod answer;
mod assessment;
mod background;
mod empty_columns;
mod going_back;
mod hint_line;
mod hinting;
mod inquiry;
mod knowledge;
mod lines;
mod look_back;
mod pointing;
mod practice;
mod probe;
mod protocol;
mod reviewing;
mod solving;
#[cfg(test)]
mod tests;
mod thinker;

use forty_thieves_rules::{Action, Game};
use forty_thieves_solver::coach::{Deed, Plan, Prospect};
use forty_thieves_solver::puzzles;

pub use self::answer::{Answer, Basis, DealVerdict, Hint, Odds, Question};
pub use self::assessment::{Headline, in_units};
use self::background::Background;
pub use self::empty_columns::EmptyColumns;
use self::going_back::GoingBack;
use self::hint_line::HintLine;
use self::hinting::Hinting;
pub use self::inquiry::Findings;
use self::inquiry::{Conclusion, Inquiry};
use self::knowledge::Knowledge;
pub use self::pointing::suggestion_of;
use self::practice::{Explaining, Judging};
pub use self::protocol::{Outcome, Request, State, Subject};
use self::reviewing::Reviewing;
use self::solving::Solving;
pub use self::thinker::Thinker;
use self::thinker::{Job, Lane, Turn};
use crate::board::Intent;
use crate::seam::Effect;

#[derive(Debug, Default)]
pub struct Analysis {
    state: State,
    /// The question that the thinker is working on.
    open: Option<Question>,
    knowledge: Option<Knowledge>,
    hint_line: Option<HintLine>,
    /// That of the latest hint.
    plan: Option<Plan>,
    prospect: Option<Prospect>,
    background: Background,
    thinker: Thinker,
    /// One turn of thinking is out at a time.
    is_turn_out: bool,
}

impl Analysis {
    pub fn state(&self) -> State {
        self.state
    }

    /// What the coach expected at the latest hint.
    pub fn prospect(&self) -> Option<Prospect> {
        self.prospect
    }

    pub fn thinker(&self) -> Thinker {
        self.thinker.clone()
    }

    /// The hinted step, if the gesture means it: one tap on its card, or taking that card where a run is to go.
    pub fn step_meant_by(&self, intent: Intent) -> Option<Vec<Action>> {
        let (shown, step) = (self.state.hinted()?, self.plan.as_ref()?.steps.first()?);
        let is_carry = matches!(step.deed, Deed::Build { count: 2.., .. } | Deed::Park { count: 2.., .. });
        let is_meant = match intent {
            Intent::PlayBest(grip) => grip.pile == shown.from.0,
            Intent::Move { grip, to } | Intent::ExplainMove { grip, to } => {
                is_carry && (grip.pile, to) == (shown.from.0, shown.to)
            }
            _ => false,
        };
        is_meant.then(|| step.actions.clone())
    }

    pub fn handle(&mut self, request: Request, subject: Subject) -> Vec<Outcome> {
        let (mut outcomes, game) = (Vec::new(), subject.game);
        match request {
            Request::Ask(question) if self.open == Some(question) => {}
            Request::Ask(Question::Hint | Question::Plan) if self.state.hinted().is_some() => {
                let steps = self.plan.as_ref().and_then(|plan| plan.steps.split_first());
                outcomes.extend(steps.map(|(first, later)| Outcome::Accepted {
                    actions: first.actions.clone(),
                    has_more: !later.is_empty(),
                }));
            }
            Request::Ask(question) => outcomes.extend(self.ask(question, subject)),
            Request::Follow(line, prospect) => {
                self.stop();
                self.hint_line = Some(HintLine::new(game, &line, Basis::Coach, Odds::Unknown, prospect));
                outcomes.extend(self.next_hint(game));
            }
            Request::NextStep if self.state == State::Idle => outcomes.extend(self.next_hint(game)),
            Request::NextStep => {}
            Request::ReviewLater(key, game) => self.background.offer(key, *game, &self.thinker),
            Request::Thought => {
                self.is_turn_out = false;
                outcomes.extend(self.open.and_then(|question| self.hear_thinker(question, game)));
                outcomes.extend(self.background.hear(&self.thinker).map(|(key, note)| Outcome::Noted(key, note)));
            }
            Request::StopThinking => {
                self.background.is_resting = true;
                if matches!(self.open, Some(Question::Hint | Question::GoBack | Question::Solution)) {
                    self.stop();
                }
            }
            Request::Resume => self.background.is_resting = false,
            Request::Forget if self.open == Some(Question::Review) => {}
            Request::Forget | Request::Drop => {
                if request == Request::Drop {
                    (self.hint_line, self.prospect) = (None, None);
                }
                self.stop();
                self.state = State::Idle;
            }
        }
        if (self.open.is_some() || self.background.has_work()) && !self.is_turn_out {
            self.is_turn_out = true;
            outcomes.push(Outcome::Effect(Effect::Think));
        }
        outcomes
    }

    fn stop(&mut self) {
        self.open = None;
        self.thinker.assign(Lane::Question, None);
        if matches!(self.state, State::Thinking { .. }) {
            self.state = State::Idle;
        }
    }

    fn ask(&mut self, question: Question, subject: Subject) -> Option<Outcome> {
        let Subject { game, floor, whole, puzzle, mistake } = subject;
        self.stop();
        if matches!(question, Question::Hint | Question::Plan)
            && let hint @ Some(_) = self.next_hint(game)
        {
            return hint;
        }
        self.knowledge.take_if(|knowledge| !knowledge.is_of(game));
        let knowledge = self.knowledge.get_or_insert_with(|| Knowledge::of(game));
        let solved = puzzle.and_then(puzzles::get).and_then(|puzzle| Some((game.at(floor)?, puzzle.solution)));
        if let Some((start, solution)) = solved.as_ref().filter(|(start, _)| knowledge.wins.win_from(start).is_none()) {
            knowledge.wins.add(start, solution);
        }
        let inquiry: Box<dyn Inquiry> = match question {
            Question::Hint | Question::Plan => Box::new(Hinting::new(game.clone(), question == Question::Hint)),
            Question::GoBack => Box::new(GoingBack::new(game.clone(), floor)),
            Question::Review => Box::new(Reviewing::new(whole.clone(), knowledge)),
            Question::Solution => Box::new(Solving::new(game.rules())),
            Question::Judgement => Box::new(Judging::new(&game.at(floor)?, mistake?, &game.line()[floor..])),
            Question::Idea => solved.map(|(start, solution)| Box::new(Explaining::new(start, solution)))?,
        };
        // What is found now may be a win that the old line would lose.
        self.hint_line = None;
        self.thinker.assign(Lane::Question, Some(Job { inquiry, knowledge: knowledge.clone() }));
        (self.open, self.state) = (Some(question), State::Thinking { question, progress: 0.0 });
        question.takes_a_while().then_some(Outcome::PanelChanged)
    }

    fn hear_thinker(&mut self, question: Question, game: &Game) -> Option<Outcome> {
        let Some(Turn { conclusion, knowledge, progress }) = self.thinker.last_turn(Lane::Question) else {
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
            Conclusion::NoMove(hint, prospect) => {
                self.prospect = Some(prospect);
                Some(Outcome::Hint(hint))
            }
            Conclusion::Hints(hint_line) => {
                self.hint_line = Some(hint_line);
                self.next_hint(game).or(Some(Outcome::Hint(Hint::NoneFound)))
            }
            Conclusion::Review(findings) => {
                self.state = State::Idle;
                (was_thinking || progress.is_none()).then_some(Outcome::Reviewed(findings))
            }
            Conclusion::Judgement(judgement) => Some(Outcome::Judged(judgement)),
            Conclusion::Idea(crux) => crux.map(Outcome::Explained),
        }
    }

    fn next_hint(&mut self, game: &Game) -> Option<Outcome> {
        let hint_line = self.hint_line.as_mut()?;
        let hint = hint_line.next(game)?;
        if let Hint::Play { plan, .. } = &hint {
            self.state = State::Hinting(suggestion_of(plan, game.position())?);
            (self.plan, self.prospect) = (Some(plan.clone()), Some(hint_line.prospect));
        }
        Some(Outcome::Hint(hint))
    }
}
