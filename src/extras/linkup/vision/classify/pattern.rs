//! Tiles are shuffled. Text, wallpaper and pieces of tiles repeat too, but with the same neighbours.

use super::super::color::{Rgb, distance, median};
use super::super::patch::{CELL, SIDE};
use super::super::rank::best;
use super::Classification;
use crate::ui::gfx::Xy;

impl Classification {
    /// From 0 for a shuffled field to 1 for a pattern: how often twins have twins next to them.
    pub fn orderliness(&self) -> f32 {
        // A few coincidences in a small field prove nothing.
        const BENEFIT: f32 = 14.0;
        let count = self.tiles().len().max(1) as f32;
        let shares = self.kinds.iter().map(|kind| kind.len() as f32 / count);
        let by_chance = shares.map(|share| share * share).sum::<f32>().min(0.5);
        let kind_of = |index: usize| self.kinds.iter().position(|kind| kind.contains(&index));
        let [across, down] = [1, self.lattice.cols as usize].map(|step| {
            let (mut repeated, mut all) = (0, 0);
            for tiles in &self.kinds {
                let next: Vec<usize> = tiles.iter().filter_map(|&tile| kind_of(tile + step)).collect();
                for kind in &next {
                    repeated += next.iter().filter(|&other| other == kind).count() - 1;
                    all += next.len() - 1;
                }
            }
            (repeated as f32 - by_chance * all as f32) / (all as f32 + BENEFIT)
        });
        across.max(down).max(0.0) / (1.0 - by_chance)
    }

    /// Whether the colours round these pictures go by square, as no shuffled faces do.
    pub(super) fn are_on_a_chequer(&self, tiles: &[usize]) -> bool {
        let corner = |tile: usize| self.patches[tile].colors[4 * SIDE + 4];
        let agrees = |&(a, b): &(usize, usize)| {
            (distance(corner(a), corner(b)) < 18.0) == (self.square(a) == self.square(b))
        };
        let pairs = tiles.iter().flat_map(|&a| tiles.iter().map(move |&b| (a, b)));
        10 * pairs.filter(agrees).count() > 8 * tiles.len().pow(2)
    }

    /// Its colour on a chessboard.
    pub(super) fn square(&self, index: usize) -> i32 {
        (self.cell(index).row + self.cell(index).col) % 2
    }

    /// Whether these twins show something that also lies near them, off the lattice. A tile's picture
    /// never does; a chequer, a stripe, a bar and any other pattern do.
    pub(super) fn is_wallpaper(&self, twins: &[usize]) -> bool {
        // A pattern with the pitch of the cells fills most of those that it shows in.
        let neighbours = twins.windows(2).filter(|two| two[1] == two[0] + 1).count();
        let mut two = twins.iter().rev().step_by(twins.len().div_ceil(2));
        neighbours > 5 + twins.len() / 3 || two.any(|&index| self.recurs_nearby(index))
    }

    fn recurs_nearby(&self, index: usize) -> bool {
        const STEP: i32 = CELL as i32;
        let corner = Xy::new(self.cell(index).col, self.cell(index).row) * STEP;
        let places = (0..81).map(|n| corner + Xy::new(7 + n % 9 * 2, 7 + n / 9 * 2));
        let (places, colors): (Vec<Xy>, Vec<Rgb>) =
            places.filter_map(|at| Some((at, self.color_at(at)?))).unzip();
        let usual = median(&colors);
        // The boldest first, so that most places are ruled out at once.
        let points = best(colors.iter().zip(places).map(|it| (distance(*it.0, usual), it)).collect(), 81);
        let allowed = 0.13 * points.iter().map(|(boldness, _)| boldness * boldness).sum::<f32>();
        let fits = |by: Xy| {
            let mut spare = allowed;
            points.iter().all(|&(_, (&color, at))| {
                spare -= self.color_at(at + by).map_or(f32::MAX, |other| distance(color, other).powi(2));
                spare > 0.0
            })
        };
        let is_off = |by: &Xy| [by.x, by.y].iter().any(|by| (by + 4).rem_euclid(STEP) > 8);
        let reach = || -4 * STEP / 3..=4 * STEP / 3;
        reach().flat_map(|down| reach().map(move |right| Xy::new(right, down))).filter(is_off).any(fits)
    }

    /// In samples from the lattice's corner.
    fn color_at(&self, Xy { x, y }: Xy) -> Option<Rgb> {
        let (x, y, cols) = (usize::try_from(x).ok()?, usize::try_from(y).ok()?, self.lattice.cols as usize);
        let patch = self.patches.get(y / CELL * cols + x / CELL).filter(|_| x / CELL < cols)?;
        Some(patch.colors[(y % CELL + 1) * SIDE + x % CELL + 1])
    }

    /// Whether every other row or column is empty, as when small tiles are read at half their pitch.
    pub fn skips_lines(&self) -> bool {
        let (field, tiles) = (self.field(), self.tiles());
        field.w > 1 && tiles.iter().all(|&index| (self.cell(index).col - field.x) % 2 == 0)
            || field.h > 1 && tiles.iter().all(|&index| (self.cell(index).row - field.y) % 2 == 0)
    }
}
