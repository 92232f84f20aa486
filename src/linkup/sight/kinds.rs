//! Groups equal tiles. No one tolerance suits every picture, so each picture gives its own.

use super::rank::quantile;

/// Differences this small mean nothing, even in a picture whose other twins are exact.
const NOISE: f32 = 3.0;
/// Twins that are drawn a pixel apart may differ by this much, even where the rest are exact.
const SHIFTED: f32 = 7.5;
/// As little as this may lie between a small 5 and an S.
const LOOKALIKES: f32 = 13.0;

pub struct Kinds {
    /// For each tile, the first tile of its kind.
    pub leaders: Vec<usize>,
    /// Twins differ by less than this, and strangers by more.
    pub tolerance: f32,
    /// Whether no other grouping is nearly as likely.
    pub is_clear: bool,
}

/// Joins tiles, the most alike first, and stops where the next step is a leap and the kinds are even.
pub fn group(count: usize, distance: &dyn Fn(usize, usize) -> f32) -> Kinds {
    let steps = spanning_tree(count, distance);
    let mut nearest = vec![f32::MAX; count];
    for &(length, a, b) in &steps {
        (nearest[a], nearest[b]) = (nearest[a].min(length), nearest[b].min(length));
    }
    let usual = quantile(&nearest, 0.75).min(40.0) + NOISE;
    let mut leaders: Vec<usize> = (0..count).collect();
    let mut kinds = Kinds { leaders: leaders.clone(), tolerance: NOISE, is_clear: true };
    let (mut sizes, mut odd, mut giants) = (vec![1_usize; count], count, 0);
    // The longest step within each kind, and whether a step so far has joined two that stood well apart.
    let (mut spreads, mut is_forced) = (vec![0.0_f32; count], false);
    // The merit of each place to stop, and the odd kinds that it leaves.
    let mut stops = Vec::new();
    let mut chosen = (f32::MIN, 0);
    for (done, &(length, a, b)) in steps.iter().enumerate() {
        if length + NOISE > 4.0 * usual {
            break;
        }
        let (kept, merged) = (leaders[a].min(leaders[b]), leaders[a].max(leaders[b]));
        leaders.iter_mut().filter(|leader| **leader == merged).for_each(|leader| *leader = kept);
        let mends_two = sizes[kept] % 2 == 1 && sizes[merged] % 2 == 1;
        // Kinds tend to be equally common, so a late merger that dwarfs the rest is of two kinds.
        if odd <= 3 && !mends_two && sizes[kept] + sizes[merged] > common_size(&sizes) * 3 / 2 {
            giants += 1;
        }
        let are_whole = sizes[kept] % 2 == 0 && sizes[merged] % 2 == 0;
        is_forced |= are_whole && length > LOOKALIKES.max(2.0 * spreads[kept].max(spreads[merged]));
        spreads[kept] = length;
        odd -= 2 * usize::from(mends_two);
        sizes[kept] += std::mem::take(&mut sizes[merged]);
        let (last, next) = (length + NOISE, steps.get(done + 1).map_or(20.0, |step| step.0) + NOISE);
        // Two kinds taken for one are still even, so each step beyond the usual difference must pay.
        let stretch = 0.8 * (last / usual / 1.5).ln().max(0.0) + if mends_two { 0.0 } else { 0.2 };
        let merit = (next / last).ln() - stretch - 0.6 * giants as f32 - 0.08 * odd as f32;
        stops.push((merit, odd));
        if merit > chosen.0 {
            chosen = (merit, odd);
            // Where even twins differ much, strangers hide among them.
            let leap = if last.max(usual) > LOOKALIKES + NOISE { 1.5 } else { 1.1 };
            kinds = Kinds {
                leaders: leaders.clone(),
                tolerance: (last * next).sqrt() - NOISE,
                is_clear: next > (leap * last).max(SHIFTED + NOISE) && !is_forced,
            };
        }
    }
    kinds.is_clear &= stops.iter().filter(|stop| stop.0 > chosen.0 - 0.1 && stop.1 == chosen.1).count() <= 1;
    kinds
}

/// What all but a few kinds do not exceed.
fn common_size(sizes: &[usize]) -> usize {
    let sizes: Vec<f32> = sizes.iter().filter(|&&size| size > 1).map(|&size| size as f32).collect();
    (quantile(&sizes, 0.85) as usize).max(4)
}

/// Prim's: the lengths and ends of the edges, shortest first.
fn spanning_tree(count: usize, distance: &dyn Fn(usize, usize) -> f32) -> Vec<(f32, usize, usize)> {
    let mut outside: Vec<(f32, usize, usize)> = (1..count).map(|tile| (distance(0, tile), 0, tile)).collect();
    let mut edges = Vec::new();
    while !outside.is_empty() {
        let nearest =
            (0..outside.len()).fold(0, |near, i| if outside[i].0 < outside[near].0 { i } else { near });
        let edge @ (_, _, joined) = outside.swap_remove(nearest);
        edges.push(edge);
        for edge in &mut outside {
            let length = distance(joined, edge.2);
            if length < edge.0 {
                *edge = (length, joined, edge.2);
            }
        }
    }
    edges.sort_by(|a, b| a.0.total_cmp(&b.0));
    edges
}
