//! Groups equal tiles, by single-linkage clustering.
//! No one tolerance suits every picture, so each picture gives its own.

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

/// Joins two tiles, and so their kinds.
#[derive(Clone, Copy)]
pub struct ClusterEdge {
    pub length: f32,
    ends: [usize; 2],
}

/// A place to stop joining, which cuts the dendrogram.
struct Cut {
    /// How many edges come before it.
    taken: usize,
    /// The lengths of the edge before and the edge after, with [`NOISE`] added.
    last: f32,
    next: f32,
    odd_kinds: usize,
    /// Whether the last edge joined two odd kinds.
    mends_two: bool,
    /// How many late edges made a kind that dwarfs the rest. Kinds tend to be equally common.
    giants: usize,
    /// Whether an edge so far has joined two even kinds that stood well apart.
    is_forced: bool,
}

impl Cut {
    /// The leap that follows, less a price for each sign of a mistake.
    fn merit(&self, usual: f32) -> f32 {
        const STRETCH: f32 = 0.8;
        const NEEDLESS_EDGE: f32 = 0.2;
        const GIANT: f32 = 0.6;
        const ODD_KIND: f32 = 0.08;
        // Two kinds taken for one are still even, so an edge well beyond the usual difference must pay.
        let stretch = STRETCH * (self.last / usual / 1.5).ln().max(0.0);
        let needless = if self.mends_two { 0.0 } else { NEEDLESS_EDGE };
        let counts = GIANT * self.giants as f32 + ODD_KIND * self.odd_kinds as f32;
        (self.next / self.last).ln() - stretch - needless - counts
    }

    fn is_leap(&self, usual: f32) -> bool {
        // Where even twins differ much, strangers hide among them.
        let leap = if self.last.max(usual) > LOOKALIKES + NOISE { 1.5 } else { 1.1 };
        self.next > (leap * self.last).max(SHIFTED + NOISE)
    }
}

/// Joins tiles, the most alike first, and stops where the next edge is a leap and the kinds are even.
pub fn group(count: usize, distance: &dyn Fn(usize, usize) -> f32) -> Kinds {
    const NEARLY_AS_GOOD: f32 = 0.1;
    let edges = spanning_tree(count, distance);
    let usual = quantile(&nearest(count, &edges), 0.75).min(40.0) + NOISE;
    let cuts = cuts(count, &edges, 4.0 * usual);
    let Some(chosen) = cuts.iter().rev().max_by(|a, b| a.merit(usual).total_cmp(&b.merit(usual))) else {
        return Kinds { leaders: leaders(count, &[]), tolerance: NOISE, is_clear: true };
    };
    let is_rival = |cut: &Cut| {
        cut.taken != chosen.taken
            && cut.odd_kinds == chosen.odd_kinds
            && cut.merit(usual) > chosen.merit(usual) - NEARLY_AS_GOOD
    };
    Kinds {
        leaders: leaders(count, &edges[..chosen.taken]),
        tolerance: (chosen.last * chosen.next).sqrt() - NOISE,
        is_clear: chosen.is_leap(usual) && !chosen.is_forced && !cuts.iter().any(is_rival),
    }
}

/// For each tile, how far it is from the one most like it.
pub fn nearest(count: usize, edges: &[ClusterEdge]) -> Vec<f32> {
    let mut nearest = vec![f32::MAX; count];
    for edge in edges {
        edge.ends.iter().for_each(|&tile| nearest[tile] = nearest[tile].min(edge.length));
    }
    nearest
}

/// One after each edge, up to the `longest`.
fn cuts(count: usize, edges: &[ClusterEdge], longest: f32) -> Vec<Cut> {
    let (mut cuts, mut leaders) = (Vec::<Cut>::new(), leaders(count, &[]));
    // By its leader, each kind's count and its longest edge.
    let (mut sizes, mut spreads) = (vec![1_usize; count], vec![0.0_f32; count]);
    for (taken, edge) in (1..).zip(edges).take_while(|(_, edge)| edge.length + NOISE <= longest) {
        let (odd_kinds, giants, was_forced) =
            cuts.last().map_or((count, 0, false), |cut| (cut.odd_kinds, cut.giants, cut.is_forced));
        let [kept, merged] = join(&mut leaders, edge);
        let odd_ends = sizes[kept] % 2 + sizes[merged] % 2;
        let mends_two = odd_ends == 2;
        let is_giant =
            odd_kinds <= 3 && !mends_two && sizes[kept] + sizes[merged] > common_size(&sizes) * 3 / 2;
        let stood_apart = edge.length > LOOKALIKES.max(2.0 * spreads[kept].max(spreads[merged]));
        cuts.push(Cut {
            taken,
            last: edge.length + NOISE,
            next: edges.get(taken).map_or(20.0, |next| next.length) + NOISE,
            odd_kinds: odd_kinds - 2 * usize::from(mends_two),
            mends_two,
            giants: giants + usize::from(is_giant),
            is_forced: was_forced || odd_ends == 0 && stood_apart,
        });
        spreads[kept] = edge.length;
        sizes[kept] += std::mem::take(&mut sizes[merged]);
    }
    cuts
}

/// For each tile, the first tile of its kind after these edges.
pub fn leaders(count: usize, edges: &[ClusterEdge]) -> Vec<usize> {
    let mut leaders: Vec<usize> = (0..count).collect();
    for edge in edges {
        join(&mut leaders, edge);
    }
    leaders
}

/// Returns the leader that stays, and the one that goes.
fn join(leaders: &mut [usize], edge: &ClusterEdge) -> [usize; 2] {
    let [a, b] = edge.ends.map(|tile| leaders[tile]);
    let (kept, merged) = (a.min(b), a.max(b));
    leaders.iter_mut().filter(|leader| **leader == merged).for_each(|leader| *leader = kept);
    [kept, merged]
}

/// What all but a few kinds do not exceed.
fn common_size(sizes: &[usize]) -> usize {
    let sizes: Vec<f32> = sizes.iter().filter(|&&size| size > 1).map(|&size| size as f32).collect();
    (quantile(&sizes, 0.85) as usize).max(4)
}

/// By Prim's method; the shortest edge comes first.
pub fn spanning_tree(count: usize, distance: &dyn Fn(usize, usize) -> f32) -> Vec<ClusterEdge> {
    let edge = |from: usize, to: usize| ClusterEdge { length: distance(from, to), ends: [from, to] };
    // The shortest edge to each tile that is not yet joined.
    let mut offers: Vec<ClusterEdge> = (1..count).map(|tile| edge(0, tile)).collect();
    let mut edges = Vec::new();
    while let Some(nearest) = (0..offers.len()).min_by(|&a, &b| offers[a].length.total_cmp(&offers[b].length))
    {
        let taken = offers.swap_remove(nearest);
        edges.push(taken);
        for offer in &mut offers {
            let rival = edge(taken.ends[1], offer.ends[1]);
            if rival.length < offer.length {
                *offer = rival;
            }
        }
    }
    edges.sort_by(|a, b| a.length.total_cmp(&b.length));
    edges
}
