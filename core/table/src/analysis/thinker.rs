//! Hands inquiries between the main thread and the one that searches.

use std::fmt;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use super::inquiry::{Conclusion, Inquiry};
use super::knowledge::Knowledge;

/// About a tenth of a second, which is how often the progress bar moves.
const STEPS_A_TURN: usize = 30;

/// An inquiry, and its own copy of what is known.
pub(super) struct Job {
    pub inquiry: Box<dyn Inquiry>,
    pub knowledge: Knowledge,
}

/// The background has a step only while no question is open.
#[derive(Clone, Copy)]
pub(super) enum Lane {
    Question,
    Background,
}

#[derive(Default)]
struct SharedJob {
    /// Changes with the job, so that work on an old one is thrown away.
    ticket: u64,
    /// Absent while a step is being taken: the lock is never held for long.
    job: Option<Job>,
    is_finished: bool,
}

/// What the main thread finds after a turn.
pub(super) struct Turn {
    pub conclusion: Option<Conclusion>,
    pub knowledge: Knowledge,
    /// None once there is no more to do.
    pub progress: Option<f32>,
}

/// The part of the app that may be used from another thread.
#[derive(Clone, Default)]
pub struct Thinker(Arc<[Mutex<SharedJob>; 2]>);

impl Thinker {
    /// Searches for a fraction of a second, or for a few milliseconds more once there is nothing to search for.
    pub fn think(&self) {
        for _ in 0..STEPS_A_TURN {
            let lane = if self.shared(Lane::Question).job.is_some() { Lane::Question } else { Lane::Background };
            let mut shared = self.shared(lane);
            let (ticket, is_finished) = (shared.ticket, shared.is_finished);
            let Some(mut job) = shared.job.take_if(|_| !is_finished) else { return };
            drop(shared);
            let is_finished = !job.inquiry.step(&mut job.knowledge);
            let mut shared = self.shared(lane);
            if shared.ticket == ticket {
                *shared = SharedJob { ticket, job: Some(job), is_finished };
            }
        }
    }

    pub(super) fn assign(&self, lane: Lane, job: Option<Job>) {
        let mut shared = self.shared(lane);
        *shared = SharedJob { ticket: shared.ticket + 1, job, is_finished: false };
    }

    /// Only between turns. There is none if the search panicked.
    pub(super) fn last_turn(&self, lane: Lane) -> Option<Turn> {
        let shared = self.shared(lane);
        let Job { inquiry, knowledge } = shared.job.as_ref()?;
        let progress = (!shared.is_finished).then(|| inquiry.progress());
        Some(Turn { conclusion: inquiry.conclusion(), knowledge: knowledge.clone(), progress })
    }

    fn shared(&self, lane: Lane) -> MutexGuard<'_, SharedJob> {
        self.0[lane as usize].lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl fmt::Debug for Thinker {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.write_str("Thinker")
    }
}
