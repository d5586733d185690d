//! A game under review, on a table of its own: its graph, the account, the turning points, and play from any position.

use forty_thieves_rules::{Figures, Game};
use forty_thieves_solver::coach::{Report, TurningPoint};

use super::free_play::FreePlay;
use super::playhead::Playhead;
use super::protocol::{Input, Mode, Outcome};
use super::replay::Replay;
use super::table::{Focus, PlaybackStatus, ReviewStatus, Status, Table};
use super::variation::VariationPlay;
use crate::analysis::{self, Findings, Question, suggestion_of};
use crate::board::{Arrow, Graph, Intent, Side, Suggestion};
use crate::command::Command;
use crate::library::{DealRequest, LibraryCommand, Settings, Variation};
use crate::navigation::{self, Notice, PageCommand, PageId};
use crate::table_command::{Playback, ReviewCommand, TableCommand};

#[derive(Debug)]
pub struct Review {
    game: Playhead,
    /// The game has been recorded.
    is_over: bool,
    findings: Option<Findings>,
    graph: Graph,
    focus: Focus,
    is_dismissed: bool,
    /// Either of these lies over the review: the player's own moves from the position shown, or the solver's win.
    variation: Option<VariationPlay>,
    solution: Option<Replay>,
}

impl Review {
    /// It opens at the game's last position.
    pub fn new(game: Game, is_over: bool) -> Self {
        let (graph, end) = (Graph { length: game.depth(), ..Graph::default() }, game.depth());
        let (findings, variation, solution) = Default::default();
        let game = Playhead::new(game, 0, end);
        Self { game, is_over, findings, graph, focus: Focus::Assessment, is_dismissed: false, variation, solution }
    }

    /// It opens in a variation that was played before.
    pub fn resumed(variation: Variation) -> Self {
        let mut review = Self::new(variation.original.clone(), variation.is_over);
        review.game.seek(variation.depth);
        Self { variation: Some(VariationPlay::new(variation)), ..review }
    }

    fn report(&self) -> Option<&Report> {
        self.findings.as_ref().map(|findings| &*findings.report)
    }

    /// The turning point that is shown.
    fn point(&self) -> Option<&TurningPoint> {
        let Focus::Point(index) = self.focus else { return None };
        self.report()?.turning_points.get(index)
    }

    fn learn(&mut self, findings: Findings) -> Vec<Outcome> {
        let is_first = self.findings.is_none();
        self.graph = graph_of(&findings.report, self.game.whole());
        self.findings = Some(findings);
        if is_first && self.variation.is_none() { self.turn_to(Focus::Assessment) } else { Vec::new() }
    }

    fn turn_to(&mut self, focus: Focus) -> Vec<Outcome> {
        (self.focus, self.is_dismissed) = (focus, false);
        let depth = match focus {
            Focus::Best(index) => self.report().and_then(|report| Some(report.best_moves.get(index)?.depth)),
            _ => self.point().map(|point| point.depth),
        };
        vec![self.game.seek(depth.unwrap_or(self.game.shown().depth())), Outcome::notify(Notice::Panel)]
    }

    /// Playing stops at each turning point. A move is spoken only when the player steps to it.
    fn steer(&mut self, playback: Playback, now_ms: f64) -> Vec<Outcome> {
        let Some((played, mut notice)) = self.game.steer(playback, now_ms) else { return Vec::new() };
        let brings_panel = self.arrive();
        if let Notice::Played { then_panel, .. } = &mut notice {
            *then_panel = brings_panel;
        } else if brings_panel {
            notice = Notice::Panel;
        }
        let is_spoken = brings_panel || playback != Playback::Play;
        [played].into_iter().chain(is_spoken.then_some(Outcome::notify(notice))).collect()
    }

    /// Says whether the game has come to a turning point.
    fn arrive(&mut self) -> bool {
        let index = self.graph.marks.iter().position(|&depth| depth == self.game.shown().depth());
        (self.focus, self.is_dismissed) = (index.map_or(Focus::Free, Focus::Point), false);
        index.inspect(|_| self.game.pause()).is_some()
    }

    fn seek(&mut self, depth: usize) -> Vec<Outcome> {
        let is_there = depth == self.game.shown().depth() && self.focus != Focus::Assessment && !self.is_dismissed;
        let jump = self.game.seek(depth);
        if is_there {
            return Vec::new();
        }
        [jump].into_iter().chain(self.arrive().then_some(Outcome::notify(Notice::Panel))).collect()
    }

    /// From the position that is shown.
    fn new_variation(&mut self) -> Option<VariationPlay> {
        self.game.pause();
        Variation::new(self.game.whole().clone(), self.is_over, self.game.shown().depth()).map(VariationPlay::new)
    }

    /// It is saved with its first move.
    fn try_again(&mut self, shows_better: bool) -> Vec<Outcome> {
        self.variation = self.new_variation();
        let guide = self.point().filter(|_| shows_better).map(|point| (point.better.clone(), point.before));
        let opening = match guide {
            Some((line, prospect)) => Outcome::Analysis(analysis::Request::Follow(line, prospect)),
            None => Outcome::notify(Notice::VariationBegan { depth: self.game.shown().depth() }),
        };
        vec![Outcome::Navigation(navigation::Request::Uncover), Outcome::Entered { is_dealt: false }, opening]
    }

    /// The coach's answers to the variation called off whatever of the review was not done.
    fn leave_variation(&mut self) -> Vec<Outcome> {
        (self.variation, self.is_dismissed) = (None, false);
        let is_whole = self.findings.as_ref().is_some_and(|findings| findings.deal.is_some());
        let rest = if is_whole { Outcome::notify(Notice::Panel) } else { Outcome::ask(Question::Review) };
        vec![Outcome::Entered { is_dealt: false }, rest]
    }

    /// A move begins a variation. Anything else is answered as it would be in one.
    fn play(&mut self, input: &Input, settings: &Settings) -> Vec<Outcome> {
        let was_in_one = self.variation.is_some();
        let Some(mut variation) = self.variation.take().or_else(|| self.new_variation()) else { return Vec::new() };
        let outcomes = variation.handle(input, self.playback(), settings);
        self.variation = Some(variation).filter(|variation| was_in_one || variation.length() > 0);
        outcomes
    }

    fn respond(&mut self, input: Input, settings: &Settings, now_ms: f64) -> Vec<Outcome> {
        let is_playing = self.variation.is_some();
        match input {
            Input::Reviewed(findings) => self.learn(findings),
            Input::Command(TableCommand::TryAgain) => self.try_again(false),
            Input::Command(TableCommand::ShowBetter) => self.try_again(true),
            Input::Command(TableCommand::BackToReview) => self.leave_variation(),
            Input::Intent(Intent::Seek(depth)) if is_playing => [self.leave_variation(), self.seek(depth)].concat(),
            Input::Intent(Intent::Seek(depth)) => self.seek(depth),
            Input::Intent(_) | Input::Command(TableCommand::Move(..)) | Input::Confirmed(_) => {
                self.play(&input, settings)
            }
            _ if is_playing => self.play(&input, settings),
            Input::Solved(won) => self.solution.insert(Replay::new(*won, 0)).begin(now_ms),
            Input::Command(TableCommand::Playback(playback)) => self.steer(playback, now_ms),
            Input::Hidden => self.steer(Playback::Pause, now_ms),
            Input::Wake if self.game.is_due(now_ms) => self.steer(Playback::Play, now_ms),
            Input::Command(TableCommand::Review(command)) => {
                let outcomes = match command {
                    ReviewCommand::GoTo { depth } => self.seek(depth),
                    ReviewCommand::TurningPoint(index) => self.turn_to(Focus::Point(index)),
                    ReviewCommand::BestMove(index) => self.turn_to(Focus::Best(index)),
                };
                [vec![Outcome::Navigation(navigation::Request::Uncover)], outcomes].concat()
            }
            Input::Command(TableCommand::Ask(question)) => vec![Outcome::ask(question)],
            Input::Command(TableCommand::Dismiss) => {
                self.is_dismissed = !self.is_dismissed;
                Vec::new()
            }
            _ => Vec::new(),
        }
    }

    fn playback(&self) -> PlaybackStatus<'_> {
        self.game.playback_status(&self.graph)
    }

    /// What was played is an arrow, and the plan that the panel tells is marked. So no two arrows can cross.
    fn marks(&self) -> Option<(Option<Arrow>, Option<Suggestion>)> {
        let position = self.game.shown().position();
        let arrow = |Suggestion { from, to, .. }, side| Arrow { from, to, side };
        Some(match self.focus {
            Focus::Assessment => (None, None),
            Focus::Free => (None, self.game.suggestion()),
            Focus::Point(_) => {
                let played = self.game.suggestion().filter(|played| played.from.0 != played.to);
                let better = self.point()?.idea.as_ref().and_then(|idea| suggestion_of(idea, position));
                (played.map(|played| arrow(played, Side::Played)), better)
            }
            Focus::Best(index) => {
                let found = suggestion_of(&self.report()?.best_moves.get(index)?.idea, position)?;
                (Some(arrow(found, Side::Better)), Some(found))
            }
        })
    }
}

impl Mode for Review {
    fn table(&self, settings: &Settings) -> Table<'_> {
        let (playback, game) = (self.playback(), self.game.shown());
        if let Some(solution) = &self.solution {
            return solution.table(settings);
        } else if let Some(variation) = &self.variation {
            return variation.table(playback, settings);
        }
        let (arrow, suggestion) = self.marks().unwrap_or_default();
        let reviewed = ReviewStatus {
            game: self.game.whole(),
            is_over: self.is_over,
            findings: self.findings.as_ref(),
            focus: self.focus,
            shows_panel: !self.is_dismissed && !playback.is_playing,
            arrow,
        };
        let access = FreePlay::access_to(game, (game.depth(), 1), settings);
        Table { game, status: Status::Review(playback, reviewed), suggestion, access }
    }

    fn allows(&self, command: &Command) -> bool {
        if let Some(solution) = &self.solution {
            return solution.allows(command);
        }
        match command {
            Command::Board(_)
            | Command::DismissAnswer
            | Command::Scrub
            | Command::Table(TableCommand::Dismiss | TableCommand::Move(..)) => true,
            Command::Table(TableCommand::Playback(_)) => self.variation.is_none(),
            Command::Page(PageCommand::Open(page)) if page.is_of_table() => true,
            Command::Table(command) if self.variation.is_some() => {
                !matches!(command, TableCommand::End | TableCommand::Review(_))
            }
            Command::Page(PageCommand::Open(PageId::ReviewSummary))
            | Command::Library(LibraryCommand::Deal(DealRequest::Chosen { .. }) | LibraryCommand::ResumeVariation(_))
            | Command::Table(
                TableCommand::Review(_)
                | TableCommand::TryAgain
                | TableCommand::ShowBetter
                | TableCommand::Ask(Question::Solution),
            ) => self.findings.is_some(),
            _ => false,
        }
    }

    fn begin(&mut self, _now_ms: f64) -> Vec<Outcome> {
        let opening: Vec<Outcome> = match &self.variation {
            Some(variation) => [Outcome::notify(Notice::Panel)].into_iter().chain(variation.follow_up()).collect(),
            None => vec![Outcome::ask(Question::Review)],
        };
        [vec![Outcome::Entered { is_dealt: false }], opening].concat()
    }

    fn handle(&mut self, input: Input, settings: &Settings, now_ms: f64) -> Vec<Outcome> {
        match (input, &mut self.solution) {
            (Input::Command(TableCommand::Dismiss), Some(_)) => {
                self.solution = None;
                vec![Outcome::Jumped, Outcome::notify(Notice::Panel)]
            }
            (input, Some(solution)) => solution.handle(input, settings, now_ms),
            (input, None) => self.respond(input, settings, now_ms),
        }
    }

    fn up(&self) -> Option<TableCommand> {
        let leave_variation = self.variation.as_ref().map(|_| TableCommand::BackToReview);
        self.solution.as_ref().map(|_| TableCommand::Dismiss).or(leave_variation)
    }

    fn wake_ms(&self) -> Option<f64> {
        self.solution.as_ref().map_or_else(|| self.game.due_ms(), Mode::wake_ms)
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
