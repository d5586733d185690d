//! The searches that answer one question. A position is named by its depth: how many standing moves lead to it.

use forty_thieves_rules::{Action, Game};

use super::answer::{DealVerdict, Question};
use super::knowledge::Knowledge;
use super::probe::{Effort, Finding, Probe};

const FOR_THE_DEAL: Effort = Effort { searching: 800, shortening: 300 };
/// The same for every question, so that one position has one answer.
const FOR_THE_PRESENT: Effort = Effort { searching: 800, shortening: 80 };
const FOR_THE_PAST: Effort = Effort { searching: 120, shortening: 1 };
/// Enough halvings for a game of 500 moves, of which about half end early.
const EXPECTED_LOOKS_BACK: u32 = 5;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Findings {
    /// The greatest depth from which a win is known.
    pub winnable: Option<usize>,
    /// The least depth from which there is proved to be none.
    pub lost: Option<usize>,
}

#[derive(Clone, Copy)]
enum Subject {
    Deal,
    Depth(usize),
}

pub struct Inquiry {
    question: Question,
    game: Game,
    knowledge: Knowledge,
    findings: Findings,
    /// The depths that are still worth trying.
    open: std::ops::Range<usize>,
    probe: Option<(Subject, Probe)>,
    steps_done: u32,
}

impl Inquiry {
    pub fn new(question: Question, game: Game, knowledge: Knowledge) -> Self {
        let open = 0..game.depth() + 1;
        Self { question, game, knowledge, findings: Findings::default(), open, probe: None, steps_done: 0 }
    }

    /// Works for a few milliseconds, and says whether there is more to do.
    pub fn step(&mut self) -> bool {
        self.steps_done += 1;
        if let Some((subject, mut probe)) = self.probe.take() {
            match probe.step() {
                Some(finding) => self.note(subject, probe.game(), finding),
                None => self.probe = Some((subject, probe)),
            }
        } else if let Some(dealt) = self.unsearched_deal() {
            self.probe = Some((Subject::Deal, Probe::new(dealt, FOR_THE_DEAL)));
        } else if let Some(depth) = self.next_depth() {
            self.begin(depth);
        } else {
            return false;
        }
        true
    }

    /// The share of the greatest likely effort that has been spent.
    pub fn progress(&self) -> f32 {
        let total = |effort: Effort| effort.searching + effort.shortening;
        let looking_back = EXPECTED_LOOKS_BACK * total(FOR_THE_PAST);
        let most = match self.question {
            Question::Hint => total(FOR_THE_PRESENT),
            Question::CanWin => total(FOR_THE_PRESENT) + looking_back,
            Question::Review => total(FOR_THE_DEAL) + total(FOR_THE_PRESENT) + looking_back,
            Question::Solution => total(FOR_THE_DEAL),
        };
        (self.steps_done as f32 / most as f32).min(0.99)
    }

    pub fn finish(self) -> (Findings, Knowledge) {
        (self.findings, self.knowledge)
    }

    fn unsearched_deal(&self) -> Option<Game> {
        let is_about_deal = matches!(self.question, Question::Review | Question::Solution);
        self.knowledge.unsearched(self.game.rules()).filter(|_| is_about_deal)
    }

    /// The present, and then halves of the way between the last win and the first doubt.
    fn next_depth(&self) -> Option<usize> {
        let is_hopeless = self.knowledge.verdict(self.game.rules()) == DealVerdict::Impossible;
        let looks_back = match self.question {
            Question::Solution => return None,
            Question::Review if self.game.position().is_won() || is_hopeless => return None,
            _ if self.open.contains(&self.game.depth()) => return Some(self.game.depth()),
            Question::Hint => false,
            Question::CanWin => self.findings.lost.is_some(),
            Question::Review => true,
        };
        (looks_back && !self.open.is_empty()).then(|| usize::midpoint(self.open.start, self.open.end - 1))
    }

    /// A game in progress goes back by undos, which Points charges for and may refuse. A finished one is seen as it was.
    fn game_at(&self, depth: usize) -> Option<Game> {
        if self.question == Question::Review {
            return self.game.at(depth);
        }
        let mut game = self.game.clone();
        (depth..self.game.depth()).all(|_| game.play(Action::Undo).is_ok()).then_some(game)
    }

    fn begin(&mut self, depth: usize) {
        match self.game_at(depth) {
            None => self.open.start = depth + 1,
            Some(game) if self.knowledge.wins.win_from(&game).is_some() => self.note_win(depth),
            Some(game) => {
                let effort = if depth == self.game.depth() { FOR_THE_PRESENT } else { FOR_THE_PAST };
                self.probe = Some((Subject::Depth(depth), Probe::new(game, effort)));
            }
        }
    }

    fn note(&mut self, subject: Subject, game: &Game, finding: Finding) {
        match (subject, finding) {
            (Subject::Deal, finding) => self.knowledge.note_deal(game.rules(), finding),
            (Subject::Depth(depth), Finding::Win(line)) => {
                self.knowledge.wins.add(game, &line);
                self.note_win(depth);
            }
            (Subject::Depth(depth), Finding::Lost) => (self.open.end, self.findings.lost) = (depth, Some(depth)),
            (Subject::Depth(depth), Finding::Undecided) => self.open.end = depth,
        }
    }

    fn note_win(&mut self, depth: usize) {
        (self.findings.winnable, self.open.start) = (Some(depth), depth + 1);
    }
}
