//! Figures with their 95% intervals.
#![allow(clippy::cast_precision_loss, clippy::cast_possible_truncation, clippy::cast_sign_loss)]

/// Standard deviations either side of the mean that hold 95%.
pub const Z: f64 = 1.96;

/// With Wilson's interval.
pub fn share(count: usize, total: usize) -> String {
    if total == 0 {
        return "none".into();
    }
    let (hits, all) = (count as f64, total as f64);
    let spread = Z * (hits * (all - hits) / all + Z * Z / 4.0).sqrt();
    let [low, high] = [-spread, spread].map(|offset| (100.0 * (hits + Z * Z / 2.0 + offset) / (all + Z * Z)).max(0.0));
    format!("{count} of {total}, {:.1}% ({low:.1} to {high:.1})", 100.0 * hits / all)
}

/// With the interval between two order statistics.
pub fn median(mut values: Vec<usize>) -> String {
    if values.is_empty() {
        return "none".into();
    }
    values.sort_unstable();
    let (middle, reach) = (values.len() / 2, (Z * (values.len() as f64).sqrt() / 2.0).ceil() as usize);
    let (low, high) = (values[middle.saturating_sub(reach + 1)], values[(middle + reach).min(values.len() - 1)]);
    format!("{} ({low} to {high})", values[middle])
}

pub fn millions(count: u64) -> f64 {
    count as f64 / 1e6
}
