//! A game under review, on a table of its own: its graph, the assessment, and the turning points.

use forty_thieves_rules::{Figures, Game};
use forty_thieves_solver::coach::{Report, TurningPoint, has_hidden_cards};

use super::contrast::{self, without_last_draw};
use super::playhead::Playhead;
use super::protocol::{Input, Mode, Outcome};
use super::replay::Replay;
use super::table::{Access, Focus, PlaybackStatus, ReviewStatus, Status, Table};
use crate::analysis::{Findings, Question};
use crate::board::{Arrow, Graph, Intent, Side};
use crate::command::Command;
use crate::library::{self, DealRequest, LibraryCommand, Retry, Settings};
use crate::navigation::{self, Notice, PageCommand, PageId, TableRefusal};
use crate::table_command::{Playback, ReviewCommand, TableCommand};

/// Before each move of a turning point's line, so that there is time to see its arrow.
const LINE_PAUSE_MS: f64 = 1100.0;
/// With nothing hidden the coach's line runs to the end of the game, and only so much of it is shown.
const LONGEST_ENDGAME: usize = 12;

#[derive(Debug)]
pub struct Review {
    game: Playhead,
    /// The game has been recorded.
    is_over: bool,
    /// The line of a turning point, while one is shown in the game's place.
    line: Option<Playhead>,
    findings: Option<Findings>,
    graph: Graph,
    focus: Focus,
    is_dismissed: bool,
    arrows: Vec<Arrow>,
    /// It lies over the review while it is watched.
    solution: Option<Replay>,
}

impl Review {
    /// It opens at the game's last position.
    pub fn new(game: Game, is_over: bool) -> Self {
        let (graph, end) = (Graph { length: game.depth(), ..Graph::default() }, game.depth());
        let (line, findings, arrows) = Default::default();
        Self {
            game: Playhead::new(game, 0, end),
            is_over,
            line,
            findings,
            graph,
            focus: Focus::Assessment,
            is_dismissed: false,
            arrows,
            solution: None,
        }
    }

    fn playhead(&self) -> &Playhead {
        self.line.as_ref().unwrap_or(&self.game)
    }

    fn point(&self, index: usize) -> Option<&TurningPoint> {
        self.findings.as_ref()?.report.turning_points.get(index)
    }

    fn learn(&mut self, findings: Findings) -> Vec<Outcome> {
        let is_first = self.findings.is_none();
        self.graph = graph_of(&findings.report, self.game.whole());
        self.findings = Some(findings);
        if is_first { self.turn_to(Focus::Assessment) } else { Vec::new() }
    }

    fn turn_to(&mut self, focus: Focus) -> Vec<Outcome> {
        let depth = match focus {
            Focus::Point(index) | Focus::Line(index, _) => self.point(index).map(|point| point.depth),
            Focus::Assessment | Focus::Free => None,
        };
        (self.line, self.focus, self.is_dismissed) = (None, focus, false);
        vec![self.game.seek(depth.unwrap_or(self.game.shown().depth())), Outcome::notify(Notice::Panel)]
    }

    fn show_line(&mut self, index: usize, side: Side, now_ms: f64) -> Vec<Outcome> {
        let mut outcomes = self.turn_to(Focus::Point(index));
        let Some(point) = self.point(index) else { return outcomes };
        let moves = without_last_draw(if side == Side::Better { &point.better } else { &point.played });
        let moves =
            &moves[..moves.len().min(if has_hidden_cards(self.game.shown()) { usize::MAX } else { LONGEST_ENDGAME })];
        let mut end = self.game.shown().clone();
        if !moves.is_empty() && moves.iter().all(|&action| end.play(action).is_ok()) {
            let mut line = Playhead::new(end, point.depth, point.depth);
            line.play_from(now_ms + LINE_PAUSE_MS);
            (self.line, self.focus) = (Some(line), Focus::Line(index, side));
            outcomes.pop();
        }
        outcomes
    }

    /// Playing stops at each turning point. A line is spoken move by move, and the game only when it is stepped.
    fn steer(&mut self, playback: Playback, now_ms: f64) -> Vec<Outcome> {
        let is_line = self.line.is_some();
        let playhead = self.line.as_mut().unwrap_or(&mut self.game);
        let Some((played, mut notice)) = playhead.steer(playback, now_ms) else { return Vec::new() };
        let brings_panel = if is_line {
            playhead.due_ms().inspect(|_| playhead.play_from(now_ms + LINE_PAUSE_MS));
            playhead.next().is_none()
        } else {
            self.arrive()
        };
        if let Notice::Played { then_panel, .. } = &mut notice {
            *then_panel = brings_panel;
        } else if brings_panel {
            notice = Notice::Panel;
        }
        let is_spoken = is_line || brings_panel || playback != Playback::Play;
        [played].into_iter().chain(is_spoken.then_some(Outcome::notify(notice))).collect()
    }

    /// Says whether the game has come to a turning point.
    fn arrive(&mut self) -> bool {
        let index = self.graph.marks.iter().position(|&depth| depth == self.game.shown().depth());
        (self.line, self.focus, self.is_dismissed) = (None, index.map_or(Focus::Free, Focus::Point), false);
        index.inspect(|_| self.game.pause()).is_some()
    }

    fn try_again(&self) -> Option<Outcome> {
        let better = match self.focus {
            Focus::Point(index) | Focus::Line(index, _) => self.point(index)?.better.clone(),
            Focus::Assessment | Focus::Free => Vec::new(),
        };
        let retry = Retry::new(self.game.whole().clone(), self.is_over, self.game.shown().depth(), better)?;
        Some(Outcome::Library(library::Request::BeginRetry(Box::new(retry))))
    }

    fn respond(&mut self, input: Input, now_ms: f64) -> Vec<Outcome> {
        match input {
            Input::Reviewed(findings) => self.learn(findings),
            Input::Solved(won) => self.solution.insert(Replay::new(*won, 0)).begin(now_ms),
            Input::Command(TableCommand::Playback(playback)) => self.steer(playback, now_ms),
            Input::Hidden => self.steer(Playback::Pause, now_ms),
            Input::Wake if self.playhead().is_due(now_ms) => self.steer(Playback::Play, now_ms),
            Input::Command(TableCommand::Review(command)) => {
                let outcomes = match command {
                    ReviewCommand::GoTo { depth } => self.respond(Input::Intent(Intent::Seek(depth)), now_ms),
                    ReviewCommand::TurningPoint(index) => self.turn_to(Focus::Point(index)),
                    ReviewCommand::Show(index, side) => self.show_line(index, side, now_ms),
                };
                [vec![Outcome::Navigation(navigation::Request::Uncover)], outcomes].concat()
            }
            Input::Command(TableCommand::TryAgain) => self.try_again().into_iter().collect(),
            Input::Command(TableCommand::Ask(question)) => vec![Outcome::ask(question)],
            Input::Intent(Intent::Seek(depth))
                if self.line.is_none()
                    && depth == self.game.shown().depth()
                    && self.focus != Focus::Assessment
                    && !self.is_dismissed =>
            {
                self.game.pause();
                Vec::new()
            }
            Input::Intent(Intent::Seek(depth)) => {
                let jump = self.game.seek(depth);
                [jump].into_iter().chain(self.arrive().then_some(Outcome::notify(Notice::Panel))).collect()
            }
            Input::Intent(_) if self.focus == Focus::Free => vec![Outcome::refused(TableRefusal::Reviewing)],
            // A tap on the cards puts the panel away for a look at them, and another brings it back.
            Input::Intent(_) | Input::Command(TableCommand::Dismiss) => {
                self.is_dismissed = !self.is_dismissed;
                Vec::new()
            }
            Input::Wake | Input::Hinted(_) | Input::Command(_) | Input::Confirmed(_) => Vec::new(),
        }
    }

    fn arrows_now(&self) -> Option<Vec<Arrow>> {
        match self.focus {
            Focus::Point(index) => Some(contrast::arrows(self.game.shown(), self.point(index)?)),
            Focus::Line(_, side) => {
                Some(vec![contrast::arrow(self.playhead().shown(), self.playhead().next()?, side)?])
            }
            Focus::Assessment | Focus::Free => None,
        }
    }
}

impl Mode for Review {
    fn table(&self, settings: &Settings) -> Table<'_> {
        if let Some(solution) = &self.solution {
            return solution.table(settings);
        }
        let playhead = self.playhead();
        let is_playing = playhead.due_ms().is_some();
        let (cursor, first, last) = (self.game.shown().depth(), playhead.start(), playhead.whole().depth());
        let reviewed = ReviewStatus {
            game: self.game.whole(),
            is_over: self.is_over,
            findings: self.findings.as_ref(),
            focus: self.focus,
            shows_panel: !self.is_dismissed && !is_playing,
            arrows: &self.arrows,
        };
        Table {
            game: playhead.shown(),
            status: Status::Review(PlaybackStatus { graph: &self.graph, cursor, first, last, is_playing }, reviewed),
            suggestion: playhead.next().filter(|_| !is_playing && self.focus == Focus::Free),
            access: Access::Closed(TableRefusal::Reviewing),
        }
    }

    fn allows(&self, command: &Command) -> bool {
        if let Some(solution) = &self.solution {
            return solution.allows(command);
        }
        match command {
            Command::Board(_)
            | Command::DismissAnswer
            | Command::Scrub
            | Command::Page(PageCommand::Open(PageId::Waste | PageId::Stock))
            | Command::Table(TableCommand::Playback(_) | TableCommand::Dismiss) => true,
            Command::Page(PageCommand::Open(PageId::ReviewSummary))
            | Command::Library(LibraryCommand::Deal(DealRequest::Chosen { .. }))
            | Command::Table(
                TableCommand::Review(_) | TableCommand::TryAgain | TableCommand::Ask(Question::Solution),
            ) => self.findings.is_some(),
            _ => false,
        }
    }

    fn begin(&mut self, _now_ms: f64) -> Vec<Outcome> {
        vec![Outcome::Entered { is_dealt: false }, Outcome::ask(Question::Review)]
    }

    fn handle(&mut self, input: Input, settings: &Settings, now_ms: f64) -> Vec<Outcome> {
        let outcomes = match (input, &mut self.solution) {
            (Input::Command(TableCommand::Dismiss), Some(_)) => {
                self.solution = None;
                vec![Outcome::Jumped, Outcome::notify(Notice::Panel)]
            }
            (input, Some(solution)) => solution.handle(input, settings, now_ms),
            (input, None) => self.respond(input, now_ms),
        };
        self.arrows = self.arrows_now().unwrap_or_default();
        outcomes
    }

    fn up(&self) -> Option<TableCommand> {
        self.solution.as_ref().map(|_| TableCommand::Dismiss)
    }

    fn wake_ms(&self) -> Option<f64> {
        self.solution.as_ref().map_or_else(|| self.playhead().due_ms(), Mode::wake_ms)
    }
}

/// Most games never reach an even chance, so the scale ends at the first round figure above the game's best.
fn graph_of(report: &Report, game: &Game) -> Graph {
    let is_points = game.rules().is_scored();
    let (whole, scales) = if is_points { (Figures::PERFECT_SCORE, [100, 200, 400]) } else { (100, [10, 25, 50]) };
    let points: Vec<(usize, f32)> =
        report.graph.iter().map(|moment| (moment.depth, moment.prospect.value() * whole as f32)).collect();
    let top = scales.into_iter().find(|&top| points.iter().all(|&(_, value)| value <= top as f32)).unwrap_or(whole);
    Graph { length: game.depth(), points, top, marks: report.turning_points.iter().map(|point| point.depth).collect() }
}
