//! Which part answers each event and command.

use forty_thieves_rules::RuleSet;

use super::links;
use super::request::Request::{self, Analysis, Board, Library, Mode, Navigation, Rankings};
use super::request::{FORGET_ANSWER, PLAYER_ACTED, UNCOVER, ask, change, input, navigate, notify, tell, to_library};
use crate::app::keys;
use crate::board::Intent;
use crate::command::Command;
use crate::library::{Confirmation, Import, LibraryCommand, Setting};
use crate::mode::{Input, Lesson};
use crate::navigation::{Message, Notice, PageCommand, Prompt};
use crate::rankings::RankingsCommand;
use crate::seam::{Effect, Event};
use crate::table_command::TableCommand;
use crate::{analysis, board, library, mode, navigation, rankings};

/// `is_covered`: a page or a dialog lies over the table. `rules`: those that the player last chose.
pub fn event(event: Event, is_covered: bool, rules: RuleSet) -> Vec<Request> {
    match event {
        Event::Configured { .. } => Vec::new(),
        Event::Localised { localisation } => vec![Request::Localise(localisation)],
        Event::Shown => vec![Rankings(rankings::Request::StopWaiting), Analysis(analysis::Request::Resume)],
        Event::Hidden => vec![
            Board(board::Request::LetGo),
            Analysis(analysis::Request::StopThinking),
            input(Input::Hidden),
            Library(library::Request::ResumeWrites),
        ],
        Event::Touched { .. } | Event::Typed { .. } if is_covered => vec![Board(board::Request::LetGo)],
        Event::Touched { gesture } => vec![Board(board::Request::Touch(gesture))],
        Event::Typed { key, shortcut } => {
            keys::command(&key, shortcut).map(|command| Request::Command(command, Vec::new())).into_iter().collect()
        }
        Event::Chose { command, texts } => {
            Command::from_token(&command).map(|command| Request::Command(command, texts)).into_iter().collect()
        }
        Event::Back => vec![navigate(PageCommand::Back)],
        Event::OpenedLink { url } => links::open(&url, rules),
        Event::Woke => vec![Board(board::Request::Wake), input(Input::Wake), Rankings(rankings::Request::Wake)],
        Event::Saved { error } => vec![Library(library::Request::Saved { error })],
        Event::Exported { error } => vec![tell(Message::Exported { error })],
        Event::MayNotify { allowed } => vec![Library(library::Request::MayNotify(allowed))],
        Event::Thought => vec![Analysis(analysis::Request::Thought)],
        Event::Fetched { id, response } => vec![Rankings(rankings::Request::Fetched { id, response })],
    }
}

/// `is_offered`: another app has sent it. A tap on a file there may be no more than a look, so the player is asked.
pub fn import(import: Import, is_offered: bool) -> Vec<Request> {
    vec![match import.0.map(Confirmation::Import) {
        Ok(import) if is_offered => ask(Prompt::Library(import)),
        Ok(import) => Library(library::Request::Confirmed(import)),
        Err(error) => tell(Message::Library(library::News::Imported(Err(error)))),
    }]
}

/// A fresh start after a panic, with the games as they were.
pub fn recovery() -> Vec<Request> {
    vec![
        UNCOVER,
        Library(library::Request::RecoverFromPanic),
        Mode(mode::Request::Play { is_dealt: true }),
        notify(Notice::Recovered),
    ]
}

/// A command is the player's next action, so it ends the notice and, unless it is about a card, empties the hand.
pub fn command(command: Command, texts: Vec<String>) -> Vec<Request> {
    let empty_hand = (!matches!(command, Command::Board(_))).then_some(Board(board::Request::EmptyHand));
    let requests = match command {
        Command::Board(command) => vec![Board(board::Request::Command(command))],
        // These may come from the page of the game's line.
        Command::Table(command @ (TableCommand::GoBackTo { .. } | TableCommand::GoToBookmark(_))) => {
            vec![UNCOVER, input(Input::Command(command))]
        }
        Command::Table(command) => vec![input(Input::Command(command))],
        // This answers the question about a favourite.
        Command::Library(command @ LibraryCommand::Favour { .. }) => {
            vec![navigate(PageCommand::Cancel), to_library(command)]
        }
        Command::Library(command) => vec![to_library(command)],
        Command::Page(command) => vec![navigate(command)],
        // These two answer the question about a player.
        Command::Rankings(command @ (RankingsCommand::Hide(_) | RankingsCommand::Report(_))) => {
            vec![navigate(PageCommand::Cancel), Rankings(rankings::Request::Command(command))]
        }
        Command::Rankings(command) => vec![Rankings(rankings::Request::Command(command))],
        Command::Confirm(id) => vec![Navigation(navigation::Request::Confirm { id, texts })],
        Command::Share(shared) => vec![Request::Share(shared)],
        Command::Import => vec![Request::Effect(Effect::Import)],
        Command::OpenPage { url } => vec![Request::Effect(Effect::OpenPage { url })],
        Command::DismissNotice => Vec::new(),
        Command::DismissAnswer => vec![FORGET_ANSWER],
        Command::AnswerWelcome { one_tap } => {
            vec![
                change(Setting::Style { one_tap }),
                Board(board::Request::Show { is_dealt: true }),
                notify(Notice::LessonOffer),
            ]
        }
        Command::Remind { minute_of_day } => {
            vec![change(Setting::ReminderTime { minute_of_day }), Request::Effect(Effect::AskToNotify)]
        }
        Command::SetLanguage { tag } => vec![Request::Effect(Effect::SetLanguage { tag })],
        Command::StartLesson => {
            vec![UNCOVER, change(Setting::PassedWelcome), Mode(mode::Request::Enter(Box::<Lesson>::default()))]
        }
        Command::Scrub => {
            let depth = texts.first().and_then(|depth| depth.parse().ok());
            depth.map(|depth| input(Input::Intent(Intent::Seek(depth)))).into_iter().collect()
        }
    };
    PLAYER_ACTED.into_iter().chain(empty_hand).chain(requests).collect()
}
