//! What a button asks of whatever is on the table.

use serde::{Deserialize, Serialize};

use crate::analysis::Question;
use crate::board::Grip;
use crate::pile::Pile;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum TableCommand {
    Move(Grip, Pile),
    Undo,
    Redo,
    GoBackTo {
        depth: usize,
    },
    /// By its place among the game's actions.
    GoToBookmark(usize),
    Refresh,
    Finish,
    End,
    Ask(Question),
    /// Puts away the panel about a standstill.
    Dismiss,
    Playback(Playback),
    /// Of the game at this place in the history.
    ReviewRecord(usize),
    Review(ReviewCommand),
    /// Plays on from the position that a review shows, or begins a variation, a puzzle or a drill again.
    TryAgain,
    /// The same, along the coach's better line.
    ShowBetter,
    /// From a variation, to the review that it is in.
    BackToReview,
    /// Leaves a drill for the next.
    NextDrill,
}

/// What waits for the player's yes.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum TableConfirmation {
    Refresh,
    End,
    Help(Question),
    ReviewRecord(usize),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Playback {
    Play,
    Pause,
    Forward,
    Backward,
}

/// Turning points and best moves are counted from 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum ReviewCommand {
    GoTo { depth: usize },
    TurningPoint(usize),
    BestMove(usize),
}
