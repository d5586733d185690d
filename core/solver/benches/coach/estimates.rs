//! Means with their 95% intervals.
#![allow(clippy::cast_precision_loss)]

use std::time::Duration;

use crate::statistics::Z;

/// A mean, and its standard error.
#[derive(Clone, Copy)]
pub struct Estimate {
    pub mean: f64,
    pub error: f64,
}

impl Estimate {
    pub fn of(values: impl IntoIterator<Item = f64>) -> Self {
        Self::of_groups(&values.into_iter().map(|value| vec![value]).collect::<Vec<_>>())
    }

    /// Of values that are alike within a group, such as those of one game.
    pub fn of_groups(groups: &[Vec<f64>]) -> Self {
        let count = groups.iter().map(Vec::len).sum::<usize>().max(1) as f64;
        let mean = groups.iter().flatten().sum::<f64>() / count;
        let squares = groups.iter().map(|group| group.iter().map(|value| value - mean).sum::<f64>().powi(2));
        Self { mean, error: squares.sum::<f64>().sqrt() / count }
    }

    pub fn less(self, other: Self) -> Self {
        Self { mean: self.mean - other.mean, error: self.error.hypot(other.error) }
    }

    pub fn text(self, decimals: usize) -> String {
        let [mean, low, high] = [0.0, -Z, Z].map(|errors| self.mean + errors * self.error);
        format!("{mean:.decimals$} ({low:.decimals$} to {high:.decimals$})")
    }
}

/// The median, the 99th percentile and the longest.
pub fn times(mut times: Vec<Duration>) -> String {
    times.sort_unstable();
    let at = |percent: usize| {
        times.get((times.len() * percent).div_ceil(100).saturating_sub(1)).copied().unwrap_or_default()
    };
    [50, 99, 100].map(|percent| format!("{:.2} ms", at(percent).as_secs_f64() * 1e3)).join("; ")
}
