//! Tiles are shuffled. Text, wallpaper and pieces of tiles repeat too, but with the same neighbours.

use super::{Classification, STRIKING};
use crate::ui::gfx::Rect;

impl Classification {
    /// From 0 for a shuffled field to 1 for a pattern: how often twins have twins next to them.
    pub fn orderliness(&self) -> f32 {
        // A few coincidences in a small field prove nothing.
        const BENEFIT: f32 = 14.0;
        let [across, down] = self.repeats().map(|(repeated, all)| repeated as f32 / (all as f32 + BENEFIT));
        across.max(down)
    }

    /// Whether nearly every tile is followed as its twins are, as in two equal lines of text.
    pub fn is_a_copy(&self) -> bool {
        self.repeats().iter().any(|&(repeated, all)| all >= 4 && 4 * repeated >= 3 * all)
    }

    /// Whether twins stand in rows amid other things, as the pieces of a heap do.
    pub fn is_a_heap(&self) -> bool {
        let in_rows = |kind: &Vec<usize>| kind.iter().filter(|&&tile| kind.contains(&(tile + 1))).count();
        3 * self.kinds.iter().map(in_rows).sum::<usize>() > self.tiles().len() && self.is_cluttered()
    }

    /// Across and down: how often two twins are followed by twins, and how often by any tiles.
    fn repeats(&self) -> [(usize, usize); 2] {
        [1, self.lattice.cols as usize].map(|step| {
            self.followers(step)
                .fold((0, 0), |(repeated, all), (_, same, others)| (repeated + same, all + others))
        })
    }

    /// The share of the tiles that have the commonest outline.
    pub fn monotony(&self) -> f32 {
        let sharing = |kind: &Vec<usize>| {
            let is_alike = |other: &&Vec<usize>| self.resemblance(kind[0], other[0]) > STRIKING;
            self.kinds.iter().filter(is_alike).map(Vec::len).sum::<usize>()
        };
        self.kinds.iter().map(sharing).max().unwrap_or(0) as f32 / self.tiles().len().max(1) as f32
    }

    /// Whether every other row or column is empty, as when small tiles are read at half their pitch.
    pub fn skips_lines(&self) -> bool {
        let (field, tiles) = (self.field(), self.tiles());
        field.w > 1 && tiles.iter().all(|&index| (self.cell(index).col - field.x) % 2 == 0)
            || field.h > 1 && tiles.iter().all(|&index| (self.cell(index).row - field.y) % 2 == 0)
    }

    /// The pixels round each cell that is followed as its twins are.
    pub fn pattern(&self) -> Vec<Rect> {
        let repeats = self.followers(1).filter(|&(_, same, _)| same > 0);
        let areas = repeats.map(|(index, ..)| self.lattice.area(self.cell(index)));
        areas.map(|area| area.inset(-area.w, -area.h)).collect()
    }

    /// For each tile that has another `step` cells on: its index, how many of its twins have the
    /// same kind there, and how many have any.
    fn followers(&self, step: usize) -> impl Iterator<Item = (usize, usize, usize)> {
        let mut kind_of = vec![None; self.faces.len() + step];
        for (kind, tiles) in self.kinds.iter().enumerate() {
            tiles.iter().for_each(|&index| kind_of[index] = Some(kind));
        }
        self.kinds.iter().flat_map(move |tiles| {
            let next: Vec<(usize, usize)> =
                tiles.iter().filter_map(|&index| Some((index, kind_of[index + step]?))).collect();
            let same = |kind: usize| next.iter().filter(|other| other.1 == kind).count() - 1;
            next.iter().map(|&(index, kind)| (index, same(kind), next.len() - 1)).collect::<Vec<_>>()
        })
    }
}
