use forty_thieves_rules::Action;

use super::prospect::Prospect;

/// The action at `depth`, across which the value falls most.
pub struct Fall {
    pub depth: usize,
    /// Before it, and after it with no fee for a later undo.
    pub prospects: [Prospect; 2],
    /// The action, and the coach's line from there.
    pub played: Vec<Action>,
}
