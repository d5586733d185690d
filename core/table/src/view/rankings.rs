//! The global rankings, and the account that they need.

use forty_thieves_rules::RuleSet;

use super::messages::failure;
use super::rows::{action, paragraph, tabs};
use super::words::Words;
use crate::command::Command;
use crate::library::{Account, DealRequest};
use crate::navigation::PageId;
use crate::rankings::{Entry, Ranking, Rankings, Standings};
use crate::seam::{Icon, Item, Section};

pub fn sections(words: &Words, rankings: &Rankings, ranking: Ranking) -> Vec<Section> {
    let Some(account) = rankings.account() else { return invitation(words, rankings) };
    let overall = RuleSet::ALL.map(|rules| (Ranking::Overall(rules), words.rules(rules)));
    let choices = overall.into_iter().chain([(Ranking::Daily, say!(words, "today"))]);
    let mut sections = vec![Section::of([tabs(choices, ranking, |ranking| Command::Turn(PageId::Rankings(ranking)))])];
    let try_again = || action(Icon::Refresh, say!(words, "try-again"), &Command::ReloadRankings).into();
    let waiting = rankings.results_waiting();
    if waiting > 0 {
        sections.push(Section::of([paragraph(say!(words, "results-waiting", count = waiting))]));
    }
    let (own, others) = match rankings.standings(ranking) {
        None => (Section::of([paragraph(say!(words, "rankings-loading"))]), None),
        Some(Err(cause)) => (Section::of([paragraph(failure(words, cause)), try_again()]), None),
        Some(Ok(standings)) => (own_place(words, ranking, standings), Some(leaders(words, ranking, standings))),
    };
    sections.extend([own].into_iter().chain(others).chain([account_section(words, rankings, account)]));
    sections
}

fn invitation(words: &Words, rankings: &Rankings) -> Vec<Section> {
    let ways_in = if rankings.is_signing_in() {
        Section::of([paragraph(say!(words, "signing-in"))])
    } else {
        Section::of([
            action(Icon::Person, say!(words, "sign-up"), &Command::AskToSignIn { is_new: true }),
            action(Icon::Globe, say!(words, "sign-in"), &Command::AskToSignIn { is_new: false }),
        ])
    };
    let note = say!(words, "rankings-server", address = rankings.server().unwrap_or_default());
    vec![Section::of([paragraph(say!(words, "rankings-invitation"))]), ways_in.noting(note)]
}

fn rules_of(ranking: Ranking) -> RuleSet {
    if let Ranking::Overall(rules) = ranking { rules } else { RuleSet::Classic }
}

fn row(words: &Words, ranking: Ranking, entry: &Entry) -> Item {
    let (deal, moves) = (entry.deal.to_string(), say!(words, "count-moves", count = entry.moves));
    let item = Item { badge: Some(entry.rank.to_string()), title: entry.name.0.clone(), ..Item::default() };
    let command =
        Some(Command::Deal(DealRequest::Chosen { deal: deal.clone(), rules: Some(rules_of(ranking)) }).token());
    match (ranking, entry.score) {
        (Ranking::Daily, _) => item.valued(moves),
        (_, None) => Item { command, ..item }.valued(moves).detailed(words.deal(&deal)),
        (_, Some(score)) => Item { command, ..item }
            .valued(say!(words, "count-points", count = score))
            .detailed([moves, words.deal(&deal)].join(&say!(words, "detail-gap"))),
    }
}

fn own_place(words: &Words, ranking: Ranking, standings: &Standings) -> Section {
    let kind = if ranking == Ranking::Daily { "daily".to_owned() } else { rules_of(ranking).to_string() };
    match &standings.me {
        Some(me) => Section::of([row(words, ranking, me)]),
        None => Section::of([paragraph(say!(words, "not-ranked", board = kind))]),
    }
    .headed(say!(words, "your-place"))
}

fn leaders(words: &Words, ranking: Ranking, standings: &Standings) -> Section {
    let mut section = Section::of(standings.entries.iter().map(|entry| row(words, ranking, entry)));
    if section.rows.is_empty() {
        section.rows.push(paragraph(say!(words, "rankings-empty")));
    }
    section.headed(say!(words, "best-players"))
}

fn account_section(words: &Words, rankings: &Rankings, account: &Account) -> Section {
    if rankings.is_deleting_account() {
        return Section::of([paragraph(say!(words, "deleting-account"))]);
    }
    Section::of([
        action(Icon::Person, say!(words, "sign-out"), &Command::SignOut),
        action(Icon::Delete, say!(words, "delete-account"), &Command::DeleteAccount).dangerous(),
    ])
    .headed(say!(words, "signed-in-as", name = account.name.clone()))
}
