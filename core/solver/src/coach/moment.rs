use super::prospect::Prospect;

/// A point of the graph.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Moment {
    /// How many moves had been made.
    pub depth: usize,
    /// What the coach would have expected.
    pub prospect: Prospect,
}
