//! What shows between a game's tiles. A hole shows more of the same.

use super::color::{Rgb, distance};
use super::patch::{Patch, middle, ring};
use super::rank::quantile;

/// Colours from the edges of the tiles' cells.
pub struct Backdrop(Vec<Rgb>);

impl Backdrop {
    /// `None` if the tiles are mostly of those colours too, as where they touch.
    pub fn round(tiles: &[&Patch]) -> Option<Self> {
        let few = || tiles.iter().step_by(1 + tiles.len() / 20);
        let backdrop = Self(few().flat_map(|tile| ring(1).step_by(3).map(|i| tile.colors[i])).collect());
        let shares: Vec<f32> = few().map(|tile| backdrop.share_of(tile)).collect();
        (quantile(&shares, 0.5) < 0.6).then_some(backdrop)
    }

    /// How much of a cell has colours that are not much commoner there than in the backdrop. So a
    /// plain tile is not taken for the blur between two squares of a chequer.
    pub fn share_of(&self, cell: &Patch) -> f32 {
        let own: Vec<Rgb> = middle(6).step_by(3).map(|i| cell.colors[i]).collect();
        let frequency = |color: Rgb, among: &[Rgb]| {
            among.iter().filter(|&&other| distance(color, other) < 8.0).count() as f32 / among.len() as f32
        };
        let is_usual = |&&color: &&Rgb| 5.0 * frequency(color, &self.0) > frequency(color, &own);
        own.iter().filter(is_usual).count() as f32 / own.len() as f32
    }
}
