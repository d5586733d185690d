//! Hands an inquiry between the main thread and the one that searches.

use std::fmt;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use super::inquiry::Inquiry;

/// About a tenth of a second, which is how often the progress bar moves.
const STEPS_A_TURN: usize = 30;

#[derive(Default)]
struct Desk {
    /// Changes with the inquiry, so that work on an old one is thrown away.
    ticket: u64,
    /// Absent while a step is being taken: the lock is never held for long.
    inquiry: Option<Inquiry>,
    is_finished: bool,
}

/// What the main thread finds after a turn.
pub(super) enum Turn {
    Working(f32),
    Finished(Box<Inquiry>),
    /// The search panicked.
    Lost,
}

/// The part of the app that may be used from another thread.
#[derive(Clone, Default)]
pub struct Thinker(Arc<Mutex<Desk>>);

impl Thinker {
    /// Searches for a fraction of a second, or for a few milliseconds more once the search is called off.
    pub fn think(&self) {
        for _ in 0..STEPS_A_TURN {
            let mut desk = self.desk();
            let (ticket, is_finished) = (desk.ticket, desk.is_finished);
            let Some(mut inquiry) = desk.inquiry.take_if(|_| !is_finished) else { return };
            drop(desk);
            let is_finished = !inquiry.step();
            let mut desk = self.desk();
            if desk.ticket == ticket {
                *desk = Desk { ticket, inquiry: Some(inquiry), is_finished };
            }
        }
    }

    pub(super) fn assign(&self, inquiry: Option<Inquiry>) {
        let mut desk = self.desk();
        *desk = Desk { ticket: desk.ticket + 1, inquiry, is_finished: false };
    }

    /// Only between turns.
    pub(super) fn last_turn(&self) -> Turn {
        let mut desk = self.desk();
        let is_finished = desk.is_finished;
        match (desk.inquiry.take_if(|_| is_finished), &desk.inquiry) {
            (Some(inquiry), _) => Turn::Finished(Box::new(inquiry)),
            (None, Some(inquiry)) => Turn::Working(inquiry.progress()),
            (None, None) => Turn::Lost,
        }
    }

    fn desk(&self) -> MutexGuard<'_, Desk> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl fmt::Debug for Thinker {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.write_str("Thinker")
    }
}
