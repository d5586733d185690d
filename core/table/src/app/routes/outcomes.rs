//! Which parts hear of each outcome.

use forty_thieves_rules::{Action, Game, Target};

use super::events::recovery;
use super::links;
use super::request::Request::{self, Analysis, Board, Library, Mode, Navigation, Rankings};
use super::request::{
    CLEAR_NOTICE, FORGET_ANSWER, PLAYER_ACTED, UNCOVER, ask, change, input, navigate, notify, tell, to_library,
};
use crate::board::Announcement;
use crate::library::{DealId, DealRequest, LibraryCommand, Setting};
use crate::mode::{Drill, Input, Puzzle, Review};
use crate::navigation::{Message, Notice, PageCommand, PageId, Prompt};
use crate::seam::Cue;
use crate::table_command::{TableCommand, TableConfirmation};
use crate::{analysis, board, library, link, mode, navigation, rankings};

const SAVE_BACK_STACK: Request = Navigation(navigation::Request::SaveBackStack);
const CLEAR_BACK_STACK: Request = Navigation(navigation::Request::ClearBackStack);

fn enter(mode: impl mode::Mode + 'static) -> Request {
    Mode(mode::Request::Enter(Box::new(mode)))
}

pub fn of_board(outcome: board::Outcome) -> Vec<Request> {
    match outcome {
        board::Outcome::Released => PLAYER_ACTED.into(),
        board::Outcome::Intent(intent) => vec![input(Input::Intent(intent))],
        board::Outcome::Announce(announcement) => {
            let cue = (announcement != Announcement::PutDown).then_some(Request::Signal(Cue::Lift));
            PLAYER_ACTED.into_iter().chain([notify(Notice::Board(announcement))]).chain(cue).collect()
        }
        board::Outcome::HeldStock => vec![Request::Command(PageCommand::Open(PageId::Stock).into(), Vec::new())],
        board::Outcome::HeldWaste => vec![Request::Command(PageCommand::Open(PageId::Waste).into(), Vec::new())],
    }
}

pub fn of_mode(outcome: mode::Outcome) -> Vec<Request> {
    match outcome {
        mode::Outcome::Navigation(request) => vec![Navigation(request)],
        mode::Outcome::Analysis(request) => vec![UNCOVER, Analysis(request)],
        mode::Outcome::Library(request) => vec![Library(request)],
        mode::Outcome::Entered { is_dealt } => {
            vec![Board(board::Request::Show { is_dealt }), Analysis(analysis::Request::Drop)]
        }
        mode::Outcome::Jumped => vec![Board(board::Request::Show { is_dealt: false }), CLEAR_NOTICE, FORGET_ANSWER],
        mode::Outcome::Played { first, positions } => {
            vec![Board(board::Request::Follow(positions)), FORGET_ANSWER, Request::Signal(cue_of(first))]
        }
        mode::Outcome::Won => vec![Board(board::Request::Celebrate), Request::Signal(Cue::Win)],
        mode::Outcome::Refused { refusal, shake } => [notify(Notice::Refused(refusal)), Request::Signal(Cue::Refuse)]
            .into_iter()
            .chain(shake.map(|pile| Board(board::Request::Shake(pile))))
            .collect(),
        mode::Outcome::Review { game, is_over } => review(*game, is_over).into(),
        mode::Outcome::ReviewRecord(game) => [SAVE_BACK_STACK].into_iter().chain(review(*game, true)).collect(),
        mode::Outcome::Ended => {
            vec![navigate(PageCommand::ClosePages), Library(library::Request::EndGame), FORGET_ANSWER]
        }
    }
}

fn review(game: Game, is_over: bool) -> [Request; 2] {
    [Library(library::Request::GiveHelpWith(DealId::of(&game))), enter(Review::new(game, is_over))]
}

fn cue_of(action: Action) -> Cue {
    match action {
        Action::Draw => Cue::Draw,
        Action::Refresh => Cue::Shuffle,
        Action::Move(_, Target::Foundation(_) | Target::AnyFoundation) => Cue::Home,
        _ => Cue::Place,
    }
}

pub fn of_library(outcome: library::Outcome) -> Vec<Request> {
    match outcome {
        library::Outcome::Ask(confirmation) => vec![ask(Prompt::Library(confirmation))],
        library::Outcome::Tell(news) => vec![tell(Message::Library(news))],
        library::Outcome::Report(news) => vec![Navigation(navigation::Request::Report(Message::Library(news)))],
        library::Outcome::Notify(news) => vec![notify(Notice::Message(Message::Library(news)))],
        library::Outcome::Shown { is_new } => {
            [UNCOVER, CLEAR_BACK_STACK, Mode(mode::Request::Play { is_dealt: is_new }), notify(Notice::Shown)]
                .into_iter()
                .chain(is_new.then_some(Request::Signal(Cue::Shuffle)))
                .collect()
        }
        library::Outcome::TableChanged => vec![CLEAR_BACK_STACK, Mode(mode::Request::Play { is_dealt: false })],
        library::Outcome::Variation(variation) => vec![UNCOVER, enter(Review::resumed(*variation))],
        library::Outcome::Drill(Some(sitting)) => {
            vec![UNCOVER, navigate(PageCommand::Open(PageId::Practice)), SAVE_BACK_STACK, enter(Drill::new(*sitting))]
        }
        library::Outcome::Drill(None) => {
            vec![Request::LeaveMode, UNCOVER, navigate(PageCommand::Open(PageId::Practice))]
        }
        library::Outcome::Unreviewed(key, game) => vec![Analysis(analysis::Request::ReviewLater(key, game))],
        // Back leads to the puzzles' page, however the player came.
        library::Outcome::Puzzle(attempt) => {
            let page = navigate(PageCommand::Open(PageId::Puzzles { near: Some(attempt.index) }));
            vec![UNCOVER, page, SAVE_BACK_STACK, enter(Puzzle::new(*attempt))]
        }
        library::Outcome::Rankable(games) => vec![Rankings(rankings::Request::Submit(games))],
        library::Outcome::Exported { name, content } => vec![Request::Export(name, content)],
        library::Outcome::FirstHelp => vec![Navigation(navigation::Request::TellCostOfHelp(true))],
    }
}

pub fn of_navigation(outcome: navigation::Outcome) -> Vec<Request> {
    match outcome {
        navigation::Outcome::Confirmed { prompt, texts } => confirmed(prompt, texts),
        navigation::Outcome::ShowedTip(tip) => vec![change(Setting::SawTip(tip))],
        navigation::Outcome::BackOnTable { pages } => {
            let reopened = pages.into_iter().map(|page| navigate(PageCommand::Open(page)));
            [Board(board::Request::EmptyHand), FORGET_ANSWER, Request::LeaveMode].into_iter().chain(reopened).collect()
        }
    }
}

fn confirmed(prompt: Prompt, texts: Vec<String>) -> Vec<Request> {
    match prompt {
        // The question has said what help costs.
        Prompt::Table(help @ (TableConfirmation::Help(_) | TableConfirmation::ReviewRecord(_))) => {
            vec![change(Setting::WarnedOfHelp), input(Input::Confirmed(help))]
        }
        Prompt::Table(confirmation) => vec![input(Input::Confirmed(confirmation))],
        Prompt::Library(confirmation) => vec![Library(library::Request::Confirmed(confirmation))],
        Prompt::Rankings(form) => vec![Rankings(rankings::Request::Confirmed(form, texts))],
        Prompt::Number { rules, .. } => link::read(&texts.concat(), rules)
            .map_or_else(|error| vec![ask(Prompt::Number { rules, error: Some(error) })], links::follow),
        Prompt::Player { deal, .. } => deal.map(|deal| to_library(LibraryCommand::Deal(deal))).into_iter().collect(),
        Prompt::Favourite { deal, rules } => {
            vec![to_library(LibraryCommand::Deal(DealRequest::Chosen { deal, rules }))]
        }
        Prompt::Message(_) => Vec::new(),
    }
}

pub fn of_analysis(outcome: analysis::Outcome) -> Vec<Request> {
    match outcome {
        analysis::Outcome::Effect(effect) => vec![Request::Effect(effect)],
        analysis::Outcome::Hint(hint) => vec![notify(Notice::Hint(hint)), Board(board::Request::Demonstrate)],
        analysis::Outcome::Accepted { actions, has_more } => [input(Input::Hinted(actions))]
            .into_iter()
            .chain(has_more.then_some(Analysis(analysis::Request::NextStep)))
            .collect(),
        analysis::Outcome::Judged(judgement) => vec![input(Input::Judged(judgement))],
        analysis::Outcome::Explained(idea) => vec![input(Input::Explained(idea))],
        analysis::Outcome::Noted(key, note) => vec![Library(library::Request::KeepNote(key, note))],
        analysis::Outcome::WayBack { depth, undos } => {
            vec![input(Input::Command(TableCommand::GoBackTo { depth })), notify(Notice::WentBack { undos })]
        }
        analysis::Outcome::PanelChanged => vec![notify(Notice::Panel)],
        analysis::Outcome::Reviewed(findings) => vec![input(Input::Reviewed(findings))],
        // What lies over the table belongs to the game that the replay hides.
        analysis::Outcome::Solution(game) => vec![UNCOVER, input(Input::Solved(game))],
        analysis::Outcome::Failed => recovery(),
    }
}

pub fn of_rankings(outcome: rankings::Outcome) -> Vec<Request> {
    let late = |prompt: Prompt, news: rankings::News| {
        let otherwise = Notice::Message(Message::Rankings(news));
        vec![Navigation(navigation::Request::AskAtRankings { prompt, otherwise })]
    };
    match outcome {
        rankings::Outcome::Effect(effect) => vec![Request::Effect(effect)],
        rankings::Outcome::Library(request) => vec![Library(request)],
        rankings::Outcome::Ask(form) => vec![ask(Prompt::Rankings(form))],
        rankings::Outcome::Refused { form, news } => late(Prompt::Rankings(form), news),
        rankings::Outcome::Tell(news) => late(Prompt::Message(Message::Rankings(news.clone())), news),
        rankings::Outcome::Notify(news) => vec![notify(Notice::Message(Message::Rankings(news)))],
        rankings::Outcome::SignedIn { name } => {
            vec![notify(Notice::SignedIn { name }), change(Setting::SignedIn), Library(library::Request::ListBestGames)]
        }
        // It cannot be asked for again, so it is shown wherever the player is.
        rankings::Outcome::RecoveryCode => vec![navigate(PageCommand::Open(PageId::RecoveryCode))],
    }
}
