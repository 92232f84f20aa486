//! Groups equal tiles, by single-linkage clustering.
//! No one tolerance suits every picture, so each picture gives its own.

use super::rank::quantile;

pub struct Clusters {
    pub groups: Vec<Vec<usize>>,
    /// Twins differ by less than this.
    pub tolerance: f32,
    /// Tiles of two groups that are too alike, and of one group that is too varied.
    pub unclear: Vec<[usize; 2]>,
}

/// The `sure` tiles nearly all have a twin, and so show how much twins differ; never by more than `most`.
pub fn cluster(
    tiles: &[usize],
    sure: &[usize],
    most: f32,
    distance: &dyn Fn(usize, usize) -> f32,
) -> Clusters {
    let count = tiles.len();
    let rows: Vec<Vec<f32>> =
        (0..count).map(|a| (0..a).map(|b| distance(tiles[a], tiles[b])).collect()).collect();
    let between = |a: usize, b: usize| rows[a.max(b)][a.min(b)];
    let nearest = |a: usize| (0..count).filter(|&b| a != b).map(|b| between(a, b)).fold(f32::MAX, f32::min);
    let sure = (0..count).filter(|&a| sure.contains(&tiles[a]));
    let nearest: Vec<f32> = sure.map(nearest).filter(|&it| it < most).collect();
    let tolerance = 1.5 * quantile(&nearest, 0.7) + 8.0;
    let (mut groups, mut left) = (Vec::new(), (0..count).rev().collect::<Vec<_>>());
    while let Some(first) = left.pop() {
        let (mut group, mut reached) = (vec![first], 0);
        while let Some(&tile) = group.get(reached) {
            group.extend(left.extract_if(.., |&mut other| between(tile, other) < tolerance));
            reached += 1;
        }
        groups.push(group);
    }
    let across = |one: &[usize], other: &[usize]| -> Vec<f32> {
        one.iter().flat_map(|&a| other.iter().map(move |&b| between(a, b))).collect()
    };
    // If two kinds were only just joined, the two tiles that differ most each have their own twins.
    let is_mixed = |group: &[usize]| {
        let pairs = group.iter().flat_map(|&a| group.iter().filter(move |&&b| b < a).map(move |&b| (a, b)));
        let Some((a, b)) = pairs.max_by(|x, y| between(x.0, x.1).total_cmp(&between(y.0, y.1))) else {
            return false;
        };
        let (own, other): (Vec<usize>, Vec<usize>) =
            group.iter().partition(|&&it| it == a || it != b && between(it, a) < between(it, b));
        let is_common =
            2 * groups.iter().filter(|it| (2..group.len()).contains(&it.len())).count() > groups.len();
        let [least, usual] = [0.0, 0.5].map(|share| quantile(&across(&own, &other), share));
        own.len().min(other.len()) > 1
            && (usual > 1.2 * tolerance + 5.0 || is_common && least > 0.8 * tolerance)
    };
    let are_near = |a: usize, b: usize| quantile(&across(&groups[a], &groups[b]), 0.0) < 1.4 * tolerance;
    let is_unclear = |&[a, b]: &[usize; 2]| if a == b { is_mixed(&groups[a]) } else { are_near(a, b) };
    let pairs = (0..groups.len()).flat_map(|a| (0..=a).map(move |b| [a, b]));
    let unclear = pairs.filter(is_unclear).map(|two| two.map(|group| tiles[groups[group][0]])).collect();
    let groups = groups.iter().map(|group| group.iter().map(|&it| tiles[it]).collect()).collect();
    Clusters { groups, tolerance, unclear }
}
