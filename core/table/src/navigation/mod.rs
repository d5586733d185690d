//! What lies over the table: pages, the prompt and the notice. They are values, and the view finds their words.

mod notice;
mod page;
mod prompt;

use std::mem::{Discriminant, discriminant};

use serde::{Deserialize, Serialize};

pub use self::notice::{Notice, Pointer, Report, TableRefusal};
pub use self::page::{PageId, Topic};
pub use self::prompt::{Message, Prompt, PromptId};
use crate::library::Tip;
use crate::rankings::Ranking;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum PageCommand {
    Open(PageId),
    /// Changes what the top page shows.
    Turn(PageId),
    Back,
    ClosePages,
    Ask(Prompt),
    Cancel,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Request {
    Command(PageCommand),
    /// Closes the pages until Back leaves the mode that is about to be entered.
    SaveBackStack,
    /// The player is back at a game of their own, by whatever way.
    ClearBackStack,
    /// Closes the pages and the prompt.
    Uncover,
    /// News from the server may come late. It is a dialog only where that is not in the player's way.
    AskAtRankings {
        prompt: Prompt,
        otherwise: Notice,
    },
    /// A dialog, unless the table is bare: there a notice leaves the game free to go on.
    Report(Message),
    Confirm {
        id: PromptId,
        texts: Vec<String>,
    },
    Notify(Notice),
    /// A notice, but only if the player has done nothing since their move.
    Tip(Pointer),
    ClearNotice,
    /// Whether to say what help costs, beside whatever else is said.
    TellCostOfHelp(bool),
}

#[derive(Clone, Debug, PartialEq)]
pub enum Outcome {
    Confirmed {
        prompt: Prompt,
        texts: Vec<String>,
    },
    /// Back found nothing to close. The mode on the table was entered from `pages`.
    BackOnTable {
        pages: Vec<PageId>,
    },
    ShowedTip(Tip),
}

#[derive(Debug, Default)]
pub struct Navigation {
    pages: Vec<PageId>,
    /// The pages that the mode on the table was entered from.
    back_stack: Vec<PageId>,
    prompt: Option<(PromptId, Prompt)>,
    notice: Option<(u32, Notice)>,
    tells_cost_of_help: bool,
    last_id: u32,
    dialog_id: i32,
    /// The kind of prompt that was last confirmed, until another is asked.
    answered: Option<Discriminant<Prompt>>,
}

impl Navigation {
    /// The top one last.
    pub fn pages(&self) -> &[PageId] {
        &self.pages
    }

    pub fn prompt(&self) -> Option<(PromptId, &Prompt)> {
        self.prompt.as_ref().map(|(id, prompt)| (*id, prompt))
    }

    /// Unlike the prompt's own id, it outlasts a refused answer.
    pub fn dialog_id(&self) -> i32 {
        self.dialog_id
    }

    /// With a serial number, which changes even if the same thing happens twice.
    pub fn notice(&self) -> Option<(u32, &Notice)> {
        self.notice.as_ref().map(|(serial, notice)| (*serial, notice))
    }

    pub fn tells_cost_of_help(&self) -> bool {
        self.tells_cost_of_help
    }

    pub fn covers_table(&self) -> bool {
        self.prompt.is_some() || !self.pages.is_empty()
    }

    pub fn open_ranking(&self) -> Option<Ranking> {
        if let Some(&PageId::Rankings(ranking)) = self.pages.last() { Some(ranking) } else { None }
    }

    pub fn handle(&mut self, request: Request) -> Option<Outcome> {
        match request {
            Request::Command(command) => return self.obey(command),
            Request::Uncover => (self.pages, self.prompt) = (Vec::new(), None),
            Request::SaveBackStack => self.back_stack = std::mem::take(&mut self.pages),
            Request::ClearBackStack => self.back_stack.clear(),
            Request::AskAtRankings { otherwise, .. } if self.prompt.is_some() || self.open_ranking().is_none() => {
                self.notify(otherwise);
            }
            Request::AskAtRankings { prompt, .. } => self.ask(prompt),
            Request::Report(message) if self.covers_table() => self.ask(Prompt::Message(message)),
            Request::Report(message) => self.notify(Notice::Message(message)),
            Request::Confirm { id, texts } => {
                let (_, prompt) = self.prompt.take_if(|(open, _)| *open == id)?;
                self.answered = Some(discriminant(&prompt));
                return Some(Outcome::Confirmed { prompt, texts });
            }
            Request::Notify(notice) => self.notify(notice),
            Request::Tip(pointer) => {
                if !self.covers_table() && matches!(self.notice, Some((_, Notice::Played { then_panel: false, .. }))) {
                    self.notify(Notice::Tip(pointer));
                    return Some(Outcome::ShowedTip(pointer.tip));
                }
            }
            Request::ClearNotice => self.notice = None,
            Request::TellCostOfHelp(tells) => self.tells_cost_of_help = tells,
        }
        None
    }

    fn obey(&mut self, command: PageCommand) -> Option<Outcome> {
        match command {
            PageCommand::Open(page) if self.pages.last() == Some(&page) => {}
            PageCommand::Open(page) => self.pages.push(page),
            PageCommand::Turn(page) => self.pages.last_mut().into_iter().for_each(|top| *top = page),
            PageCommand::Back if !self.covers_table() => {
                return Some(Outcome::BackOnTable { pages: std::mem::take(&mut self.back_stack) });
            }
            PageCommand::Back if self.prompt.is_none() => drop(self.pages.pop()),
            PageCommand::Back | PageCommand::Cancel => self.prompt = None,
            PageCommand::ClosePages => self.pages.clear(),
            PageCommand::Ask(prompt) => self.ask(prompt),
        }
        None
    }

    fn ask(&mut self, prompt: Prompt) {
        if self.answered.take() != Some(discriminant(&prompt)) {
            self.dialog_id = self.dialog_id.wrapping_add(1);
        }
        self.prompt = Some((PromptId(self.next_id()), prompt));
    }

    fn notify(&mut self, notice: Notice) {
        self.notice = Some((self.next_id(), notice));
    }

    fn next_id(&mut self) -> u32 {
        self.last_id = self.last_id.wrapping_add(1);
        self.last_id
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rankings::News;
    use crate::table_command::TableConfirmation;

    #[test]
    fn back_closes_the_prompt_then_each_page_and_then_reaches_the_table() {
        let mut navigation = Navigation::default();
        for request in [PageId::Menu, PageId::About, PageId::About].map(PageCommand::Open) {
            navigation.obey(request);
        }
        navigation.obey(PageCommand::Ask(Prompt::Table(TableConfirmation::End)));
        let outcomes = [(); 4].map(|()| navigation.obey(PageCommand::Back));
        assert_eq!(outcomes, [None, None, None, Some(Outcome::BackOnTable { pages: Vec::new() })]);
    }

    #[test]
    fn a_yes_answers_only_its_own_prompt_and_only_once() {
        let mut navigation = Navigation::default();
        let mut ask = |prompt| {
            navigation.obey(PageCommand::Ask(prompt));
            Request::Confirm { id: navigation.prompt().unwrap().0, texts: Vec::new() }
        };
        let (stale, yes) = (ask(Prompt::Table(TableConfirmation::Refresh)), ask(Prompt::Table(TableConfirmation::End)));
        let confirmed = Outcome::Confirmed { prompt: Prompt::Table(TableConfirmation::End), texts: Vec::new() };
        assert_eq!([stale, yes.clone(), yes].map(|request| navigation.handle(request)), [None, Some(confirmed), None]);
    }

    #[test]
    fn a_dialog_keeps_its_id_only_when_it_is_put_again_after_an_answer() {
        let mut navigation = Navigation::default();
        let number = || Prompt::Number { rules: forty_thieves_rules::RuleSet::Classic, error: None };
        navigation.obey(PageCommand::Ask(number()));
        let first = navigation.dialog_id();
        navigation.handle(Request::Confirm { id: navigation.prompt().unwrap().0, texts: Vec::new() });
        let ids = [number(), number(), Prompt::Table(TableConfirmation::End)].map(|prompt| {
            navigation.obey(PageCommand::Ask(prompt));
            navigation.dialog_id() - first
        });
        assert_eq!(ids, [0, 1, 2]);
    }

    #[test]
    fn late_news_opens_a_dialog_only_at_the_rankings() {
        let news = Request::AskAtRankings {
            prompt: Prompt::Message(Message::Rankings(News::SignedOut)),
            otherwise: Notice::Message(Message::Rankings(News::SignedOut)),
        };
        let mut navigation = Navigation::default();
        navigation.handle(news.clone());
        assert!(navigation.prompt().is_none() && navigation.notice().is_some());
        navigation.obey(PageCommand::Open(PageId::Rankings(Ranking::Daily)));
        navigation.handle(news);
        assert!(navigation.prompt().is_some());
    }
}
