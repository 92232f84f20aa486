//! Order statistics of floats.

use crate::sorting::Sorting;

/// The value that `share` of the values are below; 0 if there are none.
pub fn quantile(values: &[f32], share: f32) -> f32 {
    if values.is_empty() {
        return 0.0;
    }
    let place = ((values.len() - 1) as f32 * share + 0.5) as usize;
    *values.to_vec().select_nth_unstable_by(place, f32::total_cmp).1
}

/// The `count` items with the greatest scores, the greatest first.
pub fn best<T>(mut scored: Vec<(f32, T)>, count: usize) -> Vec<(f32, T)> {
    scored.order_by(|a, b| b.0.total_cmp(&a.0));
    scored.truncate(count);
    scored
}
