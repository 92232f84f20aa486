//! What a game's tiles show round their pictures.

use super::color::{distance, median};
use super::frame::TileFrame;
use super::patch::{Patch, SIDE, on_side};
use super::rank::{best, quantile};

pub struct Faces<'a> {
    /// The places near the frame that are plainest on most tiles.
    samples: Vec<usize>,
    /// A few tiles of each kind.
    kinds: Vec<Vec<&'a Patch>>,
    /// How much of its face a kind usually shares with another.
    usual: f32,
}

impl<'a> Faces<'a> {
    pub fn new(frame: TileFrame, patches: &'a [Patch], kinds: &[Vec<usize>]) -> Self {
        let kinds: Vec<Vec<&Patch>> =
            kinds.iter().map(|kind| kind.iter().take(6).map(|&it| &patches[it]).collect()).collect();
        let plainness = |i: usize| -kinds.iter().map(|kind| kind[0].steepness[i]).sum::<f32>();
        let plainest = |side: usize| {
            let quarter = (1..SIDE / 2)
                .flat_map(|depth| (depth..SIDE - depth).map(move |along| on_side(side, depth, along)));
            let near_frame = quarter.filter(|&i| (0.5..4.0).contains(&(frame.depth(i) - frame.blur)));
            best(near_frame.map(|i| (plainness(i), i)).collect(), 16)
        };
        let samples = (0..4).flat_map(plainest).map(|(_, i)| i).collect();
        let unmeasured = Self { samples, kinds, usual: 1.0 };
        let shares: Vec<f32> = unmeasured.kinds.iter().map(|kind| unmeasured.worn_by(kind[0])).collect();
        Self { usual: quantile(&shares, 0.4), ..unmeasured }
    }

    /// Whether the kinds have one face, or a few. Photographs do not.
    pub fn are_common(&self) -> bool {
        self.usual > 0.55
    }

    /// Whether a tile's face is one colour, as no pattern behind bare pictures is.
    pub fn are_plain(&self) -> bool {
        let colors = Vec::from_iter(self.samples.iter().map(|&i| self.kinds[0][0].colors[i]));
        let usual = median(&colors);
        8 * colors.iter().filter(|&&color| distance(color, usual) > 12.0).count() < colors.len()
    }

    /// How much of a common face a cell shows; about 1 for a tile.
    pub fn worn_by(&self, cell: &Patch) -> f32 {
        let with = |kind: &Vec<&Patch>| kind.iter().map(|tile| self.shared(cell, tile)).fold(0.0, f32::max);
        // It is most like its own kind, so it takes two to make a face common.
        let nearest = best(self.kinds.iter().map(|kind| (with(kind), ())).collect(), 2);
        nearest.last().map_or(0.0, |(share, ())| share / self.usual.max(0.01))
    }

    /// The share of their faces that is the same.
    pub fn shared(&self, a: &Patch, b: &Patch) -> f32 {
        let same = self.samples.iter().filter(|&&i| distance(a.colors[i], b.colors[i]) < 18.0);
        same.count() as f32 / self.samples.len().max(1) as f32
    }
}
