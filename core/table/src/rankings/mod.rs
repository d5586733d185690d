//! The account, the queue of results, and the rankings that are being looked at.

mod address;
mod backoff;
mod call;
mod reply;
#[cfg(test)]
mod tests;

use std::collections::{BTreeMap, HashSet};
use std::ops::RangeInclusive;

use forty_thieves_rules::RuleSet;
use serde::{Deserialize, Serialize};

pub use self::address::AddressError;
use self::address::read_address;
use self::backoff::Backoff;
use self::call::Call;
pub use self::reply::{Entry, Failure, Reply, Standings};
use self::reply::{Receipt, SignedIn};
use crate::calendar::Day;
use crate::library::{Account, AccountFile, RankingsFile, ServerChoice, Submission};
use crate::seam::{self, is_due};

/// The server's own limits, so that a slip costs no request.
pub const NAME_CHARS: RangeInclusive<usize> = 1..=40;
pub const PASSWORD_CHARS: RangeInclusive<usize> = 8..=256;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Ranking {
    Overall(RuleSet),
    Daily,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum SignInError {
    NameLength,
    PasswordLength,
    Failed(Failure),
}

#[derive(Clone, Debug, PartialEq)]
pub enum Request {
    SetServer {
        typed: String,
    },
    SignIn {
        is_new: bool,
        name: String,
        password: String,
    },
    SignOut,
    DeleteAccount,
    /// Nothing is kept unless the player is signed in.
    Submit(Vec<Submission>),
    Hear {
        id: i32,
        reply: Reply,
    },
    /// The ranking whose page is open, if any. Whatever is due goes out now.
    Watch {
        ranking: Option<Ranking>,
        today: Day,
    },
    TryAgain,
    StopWaiting,
    Wake,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Outcome {
    Fetch(seam::Request),
    KeepRankings(RankingsFile),
    KeepAccount(AccountFile),
    BadAddress {
        typed: String,
        error: AddressError,
    },
    SignedIn {
        name: String,
    },
    NotSignedIn {
        is_new: bool,
        name: String,
        error: SignInError,
    },
    /// The server no longer knows the sign-in.
    SignedOut,
    Deleted(Result<(), Failure>),
}

/// Why a request was sent.
#[derive(Clone, Debug, PartialEq)]
enum PendingRequest {
    SignIn { is_new: bool, name: String },
    SignOut,
    DeleteAccount,
    Submit(Submission),
    Look(Ranking),
}

/// What has come for the ranking whose page is open.
#[derive(Debug)]
struct Shown {
    ranking: Ranking,
    standings: Result<Standings, Failure>,
    /// A result has been sent since.
    is_stale: bool,
}

#[derive(Debug)]
pub struct Rankings {
    /// The address that the app was built with.
    built_in: Option<String>,
    stored: RankingsFile,
    account: Option<Account>,
    /// The reply to a request that is not in here is ignored.
    pending: BTreeMap<i32, PendingRequest>,
    last_id: i32,
    shown: Option<Shown>,
    backoff: Backoff,
}

impl Rankings {
    pub fn new(built_in: &str, stored: RankingsFile, AccountFile { account }: AccountFile, seed: u64) -> Self {
        let built_in = read_address(built_in).ok().flatten();
        let backoff = Backoff::new(seed);
        Self { built_in, stored, account, pending: BTreeMap::new(), last_id: 0, shown: None, backoff }
    }

    pub fn server(&self) -> Option<String> {
        match &self.stored.server {
            ServerChoice::BuiltIn => self.built_in.clone(),
            ServerChoice::NoServer => None,
            ServerChoice::Address(chosen) => read_address(chosen).ok().flatten(),
        }
    }

    pub fn account(&self) -> Option<&Account> {
        self.account.as_ref().filter(|account| Some(&account.address) == self.server().as_ref())
    }

    pub fn results_waiting(&self) -> usize {
        self.stored.queue.len()
    }

    /// None while they are loading.
    pub fn standings(&self, ranking: Ranking) -> Option<&Result<Standings, Failure>> {
        self.shown.as_ref().filter(|shown| shown.ranking == ranking).map(|shown| &shown.standings)
    }

    pub fn is_signing_in(&self) -> bool {
        self.is_awaiting(|request| matches!(request, PendingRequest::SignIn { .. }))
    }

    pub fn is_deleting_account(&self) -> bool {
        self.is_awaiting(|request| *request == PendingRequest::DeleteAccount)
    }

    pub fn wake_ms(&self) -> Option<f64> {
        self.backoff.until_ms()
    }

    pub fn handle(&mut self, request: Request, now_ms: f64) -> Vec<Outcome> {
        match request {
            Request::SetServer { typed } => return self.set_server(typed),
            Request::SignIn { is_new, name, password } => return self.sign_in(is_new, name.trim(), &password),
            Request::SignOut => return self.sign_out(),
            Request::DeleteAccount => return self.call(PendingRequest::DeleteAccount, Call::delete_account()),
            Request::Submit(games) => return self.enqueue(games),
            Request::Hear { id, reply } => return self.hear(id, &reply, now_ms),
            Request::Watch { ranking, today } => return [self.send_next(), self.watch(ranking, today)].concat(),
            Request::TryAgain => {
                self.shown = None;
                self.backoff.stop_waiting();
            }
            Request::Wake if !self.backoff.until_ms().is_some_and(|due_ms| is_due(due_ms, now_ms)) => {}
            Request::Wake | Request::StopWaiting => self.backoff.stop_waiting(),
        }
        Vec::new()
    }

    fn is_awaiting(&self, is_it: impl Fn(&PendingRequest) -> bool) -> bool {
        self.pending.values().any(is_it)
    }

    fn fetch(&mut self, pending: PendingRequest, call: Call, address: &str, token: Option<&str>) -> Vec<Outcome> {
        self.last_id = self.last_id.wrapping_add(1);
        self.pending.insert(self.last_id, pending);
        vec![Outcome::Fetch(call.request(self.last_id, address, token))]
    }

    /// As the signed-in player, if there is one.
    fn call(&mut self, pending: PendingRequest, call: Call) -> Vec<Outcome> {
        let Some(Account { address, token, .. }) = self.account().cloned() else { return Vec::new() };
        self.fetch(pending, call, &address, Some(&token))
    }

    fn set_server(&mut self, typed: String) -> Vec<Outcome> {
        match read_address(&typed) {
            Err(error) => vec![Outcome::BadAddress { typed, error }],
            Ok(address) if address == self.server() => Vec::new(),
            Ok(address) => {
                let farewell = self.call(PendingRequest::SignOut, Call::sign_out());
                self.stored.server = address.map_or(ServerChoice::NoServer, ServerChoice::Address);
                [farewell, self.forget_account_and_queue()].concat()
            }
        }
    }

    fn sign_in(&mut self, is_new: bool, name: &str, password: &str) -> Vec<Outcome> {
        let Some(address) = self.server() else { return Vec::new() };
        let error = if !NAME_CHARS.contains(&name.chars().count()) {
            SignInError::NameLength
        } else if !PASSWORD_CHARS.contains(&password.chars().count()) {
            SignInError::PasswordLength
        } else {
            let pending = PendingRequest::SignIn { is_new, name: name.to_owned() };
            return self.fetch(pending, Call::sign_in(is_new, name, password), &address, None);
        };
        vec![Outcome::NotSignedIn { is_new, name: name.to_owned(), error }]
    }

    /// The token is forgotten here at once, whether or not the server can be told.
    fn sign_out(&mut self) -> Vec<Outcome> {
        [self.call(PendingRequest::SignOut, Call::sign_out()), self.forget_account_and_queue()].concat()
    }

    fn forget_account(&mut self) -> Vec<Outcome> {
        self.pending.clear();
        self.shown = None;
        self.backoff.reset();
        self.account.take().map(|_| Outcome::KeepAccount(AccountFile { account: None })).into_iter().collect()
    }

    fn forget_account_and_queue(&mut self) -> Vec<Outcome> {
        self.stored.queue.clear();
        [self.forget_account(), self.keep_queue()].concat()
    }

    fn keep_queue(&self) -> Vec<Outcome> {
        vec![Outcome::KeepRankings(self.stored.clone())]
    }

    fn enqueue(&mut self, games: Vec<Submission>) -> Vec<Outcome> {
        if self.account().is_none() || games.is_empty() {
            return Vec::new();
        }
        let mut known: HashSet<Submission> = self.stored.queue.iter().cloned().collect();
        self.stored.queue.extend(games.into_iter().filter(|game| known.insert(game.clone())));
        self.keep_queue()
    }

    fn send_next(&mut self) -> Vec<Outcome> {
        let is_sending = self.is_awaiting(|request| matches!(request, PendingRequest::Submit(_)));
        match self.stored.queue.first() {
            Some(game) if !is_sending && !self.is_deleting_account() && self.backoff.until_ms().is_none() => {
                self.call(PendingRequest::Submit(game.clone()), Call::submit(game))
            }
            _ => Vec::new(),
        }
    }

    fn watch(&mut self, ranking: Option<Ranking>, today: Day) -> Vec<Outcome> {
        let Some(ranking) = ranking else {
            self.shown = None;
            return Vec::new();
        };
        let is_known = self.shown.as_ref().is_some_and(|shown| shown.ranking == ranking && !shown.is_stale);
        if is_known || self.is_awaiting(|request| *request == PendingRequest::Look(ranking)) {
            return Vec::new();
        }
        self.drop_looks();
        let call = match ranking {
            Ranking::Overall(rules) => Call::rankings(rules, None),
            Ranking::Daily => Call::rankings(RuleSet::Classic, Some(today.deal())),
        };
        self.call(PendingRequest::Look(ranking), call)
    }

    /// Only the latest look is awaited.
    fn drop_looks(&mut self) {
        self.pending.retain(|_, request| !matches!(request, PendingRequest::Look(_)));
    }

    fn hear(&mut self, id: i32, reply: &Reply, now_ms: f64) -> Vec<Outcome> {
        match self.pending.remove(&id) {
            None | Some(PendingRequest::SignOut) => Vec::new(),
            Some(PendingRequest::SignIn { is_new, name }) => self.finish_sign_in(is_new, name, reply.read()),
            // The queue is kept for the next sign-in.
            Some(_) if reply.status().is_err_and(|failure| failure.is_unauthorised()) => {
                [self.forget_account(), vec![Outcome::SignedOut]].concat()
            }
            Some(PendingRequest::DeleteAccount) => match reply.status() {
                Ok(_) => [self.forget_account_and_queue(), vec![Outcome::Deleted(Ok(()))]].concat(),
                Err(failure) => vec![Outcome::Deleted(Err(failure))],
            },
            Some(PendingRequest::Submit(game)) => self.finish_submission(&game, reply.read(), now_ms),
            Some(PendingRequest::Look(ranking)) => {
                self.shown = Some(Shown { ranking, standings: reply.read(), is_stale: false });
                Vec::new()
            }
        }
    }

    fn finish_sign_in(&mut self, is_new: bool, typed: String, reply: Result<SignedIn, Failure>) -> Vec<Outcome> {
        match (reply, self.server()) {
            (Ok(SignedIn { token, name }), Some(address)) => {
                let name = name.map_or(typed, |name| name.0);
                self.account = Some(Account { name: name.clone(), token, address });
                vec![Outcome::KeepAccount(AccountFile { account: self.account.clone() }), Outcome::SignedIn { name }]
            }
            (Ok(_), None) => Vec::new(),
            (Err(failure), _) => {
                vec![Outcome::NotSignedIn { is_new, name: typed, error: SignInError::Failed(failure) }]
            }
        }
    }

    fn finish_submission(&mut self, game: &Submission, reply: Result<Receipt, Failure>, now_ms: f64) -> Vec<Outcome> {
        if reply.is_err_and(|failure| !failure.is_final()) {
            self.backoff.fail(now_ms);
            return Vec::new();
        }
        self.backoff.reset();
        self.stored.queue.retain(|waiting| waiting != game);
        if self.stored.queue.is_empty() {
            self.drop_looks();
            self.shown.iter_mut().for_each(|shown| shown.is_stale = true);
        }
        self.keep_queue()
    }
}
