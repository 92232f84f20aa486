//! The reader's one sort: every other would cost the board's binary 4 KB.

/// The indices of `keys`, least key first.
pub fn ranked(keys: &[f32]) -> Vec<usize> {
    let mut order: Vec<usize> = (0..keys.len()).collect();
    order.sort_unstable_by(|&a, &b| keys[a].total_cmp(&keys[b]).then(a.cmp(&b)));
    order
}

/// The value that `share` of the values are below; 0 if there are none.
pub fn quantile(values: &[f32], share: f32) -> f32 {
    let place = (values.len().saturating_sub(1) as f32 * share + 0.5) as usize;
    ranked(values).get(place).map_or(0.0, |&index| values[index])
}

/// The `count` items with the greatest scores, the greatest first.
pub fn best<T: Clone>(scored: &[(f32, T)], count: usize) -> Vec<(f32, T)> {
    let keys: Vec<f32> = scored.iter().map(|(score, _)| -score).collect();
    ranked(&keys).into_iter().take(count).map(|index| scored[index].clone()).collect()
}
