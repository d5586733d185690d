//! The global rankings, and the account that they need.

use std::collections::BTreeSet;

use forty_thieves_rules::RuleSet;

use super::account_messages::{failure, unranked};
use super::buttons::button;
use super::rows::{action, games_to_show, paragraph, tabs};
use super::words::Words;
use crate::command::{Command, Shared, token};
use crate::library::{Account, DealRequest, History, LibraryCommand, Results};
use crate::navigation::{PageCommand, PageId, Prompt};
use crate::rankings::{Entry, Form, Ranking, Rankings, RankingsCommand, SignInMethod, Standings};
use crate::seam::{Banner, Emphasis, Item, Section, Symbol};

pub fn sections(words: &Words, rankings: &Rankings, ranking: Ranking, history: &History) -> Vec<Section> {
    let Some(account) = rankings.account() else { return invitation(words, rankings) };
    let games = games_to_show(history, Some(rules_of(ranking)));
    let (own, relatives): (Vec<RuleSet>, Vec<RuleSet>) = games.into_iter().partition(|rules| rules.is_forty_thieves());
    let line = |games: &[RuleSet], daily: Option<(Ranking, String)>| {
        let choices = games.iter().map(|&rules| (Ranking::Overall(rules), words.rules(rules))).chain(daily);
        tabs(choices, ranking, |ranking| PageCommand::Turn(PageId::Rankings(ranking)))
    };
    let first = line(&own, Some((Ranking::Daily, say!(words, "today"))));
    let mut sections = vec![Section::of([first].into_iter().chain(relatives.chunks(2).map(|games| line(games, None))))];
    let try_again = || action(Symbol::Refresh, say!(words, "reload"), RankingsCommand::Reload).into();
    let Results { queue, unranked: told, .. } = rankings.results();
    if !queue.is_empty() {
        let cause = rankings.last_failure().map(|cause| failure(words, cause));
        sections.push(Section::of(
            [say!(words, "results-waiting", count = queue.len())].into_iter().chain(cause).map(paragraph),
        ));
    }
    if !told.is_empty() {
        let dismiss = action(Symbol::Close, say!(words, "dismiss"), RankingsCommand::DismissUnranked).into();
        let rows = told.iter().map(|game| paragraph(unranked(words, game))).chain([dismiss]);
        sections.push(Section::of(rows).headed(say!(words, "unranked")));
    }
    let (own, others) = match rankings.standings(ranking) {
        None => (Section::of([paragraph(say!(words, "rankings-loading"))]), None),
        Some(Err(cause)) => (Section::of([paragraph(failure(words, cause)), try_again()]), None),
        Some(Ok(standings)) => {
            (own_place(words, ranking, standings), Some(leaders(words, ranking, standings, rankings.hidden_names())))
        }
    };
    sections.extend([own].into_iter().chain(others).chain([account_section(words, rankings, account)]));
    sections
}

fn invitation(words: &Words, rankings: &Rankings) -> Vec<Section> {
    let ways_in = if rankings.is_signing_in() {
        Section::of([paragraph(say!(words, "signing-in"))])
    } else {
        Section::of([
            action(Symbol::Person, say!(words, "sign-up"), Form::SignIn(SignInMethod::NewAccount, None)),
            action(Symbol::Globe, say!(words, "sign-in"), Form::SignIn(SignInMethod::Password, None)),
            action(Symbol::Question, say!(words, "forgot-password"), Form::SignIn(SignInMethod::Recovery, None)),
        ])
    };
    let note = say!(words, "rankings-server", address = rankings.server().unwrap_or_default());
    vec![
        Section::of([paragraph(say!(words, "rankings-invitation"))]),
        ways_in.noting(note),
        Section::of(rankings.policy().map(|url| policy(words, url))),
    ]
}

pub fn recovery_code(words: &Words, code: Option<&str>) -> Vec<Section> {
    let Some(code) = code else { return vec![Section::of([paragraph(say!(words, "signed-out-text"))])] };
    let buttons = vec![
        button(say!(words, "recovery-code-share"), Shared::RecoveryCode),
        button(say!(words, "ok"), PageCommand::Back).with(Emphasis::Primary),
    ];
    vec![
        Banner { title: code.to_owned(), text: say!(words, "recovery-code-text"), buttons, ..Banner::default() }.into(),
    ]
}

pub fn policy(words: &Words, url: String) -> Item {
    action(Symbol::Globe, say!(words, "privacy-policy"), Command::OpenPage { url })
}

fn rules_of(ranking: Ranking) -> RuleSet {
    if let Ranking::Overall(rules) = ranking { rules } else { RuleSet::Classic }
}

fn row(words: &Words, ranking: Ranking, entry: &Entry) -> Item {
    let (deal, moves) = (entry.deal.to_string(), say!(words, "count-moves", count = entry.moves));
    let item = Item { badge: Some(words.number(entry.rank)), title: entry.name.0.clone(), ..Item::default() };
    match (ranking, entry.score) {
        (Ranking::Daily, _) => item.valued(moves),
        (_, None) => item.valued(moves).detailed(words.deal(&deal)),
        (_, Some(score)) => item
            .valued(say!(words, "count-points", count = score))
            .detailed([moves, words.deal(&deal)].join(&say!(words, "detail-gap"))),
    }
}

/// Today's deal is played from its own page.
fn deal_of(ranking: Ranking, entry: &Entry) -> Option<DealRequest> {
    let Ranking::Overall(rules) = ranking else { return None };
    Some(DealRequest::Chosen { deal: entry.deal.to_string(), rules })
}

fn own_place(words: &Words, ranking: Ranking, standings: &Standings) -> Section {
    let kind = if ranking == Ranking::Daily { "daily".to_owned() } else { rules_of(ranking).to_string() };
    match &standings.me {
        Some(me) => Section::of([Item {
            command: deal_of(ranking, me).map(|deal| token(LibraryCommand::Deal(deal))),
            ..row(words, ranking, me)
        }]),
        None => {
            Section::of([paragraph(say!(words, "not-ranked", board = kind, game = words.rules(rules_of(ranking))))])
        }
    }
    .headed(say!(words, "your-place"))
}

fn leaders(words: &Words, ranking: Ranking, standings: &Standings, hidden: &BTreeSet<String>) -> Section {
    let leader = |entry: &Entry| {
        let (item, name, deal) = (row(words, ranking, entry), entry.name.0.clone(), deal_of(ranking, entry));
        let is_hidden = hidden.contains(&name);
        let command = if is_hidden || standings.me.as_ref() == Some(entry) {
            deal.map(|deal| token(LibraryCommand::Deal(deal)))
        } else {
            Some(token(PageCommand::Ask(Prompt::Player { name, deal })))
        };
        let title = if is_hidden { say!(words, "hidden-name") } else { item.title };
        Item { title, command, ..item }
    };
    let mut section = Section::of(standings.entries.iter().map(leader));
    if section.rows.is_empty() {
        section.rows.push(paragraph(say!(words, "rankings-empty")));
    }
    section.headed(say!(words, "best-players")).noting(say!(words, "best-players-note"))
}

fn account_section(words: &Words, rankings: &Rankings, account: &Account) -> Section {
    if rankings.is_deleting_account() {
        return Section::of([paragraph(say!(words, "deleting-account"))]);
    }
    let show_hidden = action(Symbol::Person, say!(words, "show-hidden-names"), RankingsCommand::ShowHidden);
    let always = [
        action(Symbol::Settings, say!(words, "change-password"), Form::Password(None)),
        action(Symbol::Number, say!(words, "new-recovery-code"), Form::NewRecoveryCode),
        action(Symbol::Person, say!(words, "sign-out"), Form::SignOut),
        action(Symbol::Delete, say!(words, "delete-account"), Form::DeleteAccount).dangerous(),
    ];
    Section::of(
        (!rankings.hidden_names().is_empty())
            .then_some(show_hidden)
            .into_iter()
            .chain(rankings.policy().map(|url| policy(words, url)))
            .chain(always),
    )
    .headed(say!(words, "signed-in-as", name = account.name.clone()))
}
