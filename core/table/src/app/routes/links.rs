//! Where each link leads.

use forty_thieves_rules::RuleSet;

use super::request::Request::{self, Board, Navigation};
use super::request::{CLEAR_NOTICE, UNCOVER, change, navigate, to_library};
use crate::library::{DealRequest, LibraryCommand, Setting};
use crate::link::{self, Link};
use crate::navigation::{Message, PageCommand, PageId};
use crate::{board, navigation};

/// One that the system has delivered.
pub fn open(url: &str, present: RuleSet) -> Vec<Request> {
    let requests = match link::read(url, present) {
        Ok(link @ Link::Deal(..)) => [change(Setting::CameByLink)].into_iter().chain(follow(link)).collect(),
        Ok(link) => follow(link),
        Err(error) => vec![Navigation(navigation::Request::Report(Message::BadLink(error)))],
    };
    [Board(board::Request::EmptyHand)].into_iter().chain(requests).collect()
}

pub fn follow(link: Link) -> Vec<Request> {
    let deal = |request| vec![to_library(LibraryCommand::Deal(request))];
    let open = |pages: &[PageId]| {
        let opened = pages.iter().map(|&page| navigate(PageCommand::Open(page)));
        [Request::LeaveMode, UNCOVER, CLEAR_NOTICE].into_iter().chain(opened).collect()
    };
    let calendar = PageId::Daily { months_back: 0 };
    match link {
        Link::Deal(chosen, rules) => deal(DealRequest::Chosen { deal: chosen.to_string(), rules }),
        Link::New => deal(DealRequest::New),
        Link::Play(Some(rules)) => vec![to_library(LibraryCommand::Show(rules.into()))],
        Link::Play(None) => open(&[]),
        Link::Puzzles => open(&[PageId::Puzzles { near: None }]),
        Link::Statistics => open(&[PageId::Statistics]),
        Link::Daily(None) => open(&[calendar]),
        Link::Daily(Some(day)) => open(&[calendar, PageId::Day(day)]),
    }
}
