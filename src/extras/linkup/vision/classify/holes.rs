//! Tells twins that are tiles from twins that are holes or ornaments, whatever shows in those.

use super::super::backdrop::Backdrop;
use super::super::color::{Rgb, dot, minus};
use super::super::face::Faces;
use super::super::patch::{Patch, SIDE, middle};
use super::super::rank::quantile;
use super::{Classification, Doubt, Look, PLAIN};
use crate::ui::gfx::Rect;

impl Classification {
    /// Whether these cells, which are alike, are only wallpaper. Dice and mahjong tiles repeat within
    /// themselves too, so those that are otherwise like tiles become a doubt instead.
    pub(super) fn dismiss_as_wallpaper(&mut self, cells: &[usize], field: Rect) -> bool {
        let is_likely = self.look(cells) == Look::Likely;
        let is_faced = cells.iter().any(|&it| matches!(self.looks[it], Look::Tile | Look::Faced));
        if is_faced || cells.len() == 1 && !is_likely || !self.is_wallpaper(cells) {
            return false;
        }
        cells.iter().for_each(|&it| self.looks[it] = self.looks[it].min(Look::Unclear));
        let outside = cells.iter().filter(|&&it| !self.is_in(field, it)).count();
        if is_likely {
            return self.frame.is_none() && 2 * outside > cells.len();
        }
        // Wallpaper would show in the other holes too.
        let is_plain = |it: usize| self.looks[it] == Look::Empty && self.patches[it].boldness() < PLAIN;
        let plain_holes = self.select(&|it| self.is_in(field, it) && is_plain(it)).len();
        outside > 0 || self.frame.is_some() || plain_holes < 2
    }

    /// Makes kinds of the groups that are tiles, and returns the cells that have no twin.
    pub(super) fn sort_out(&mut self, groups: Vec<Vec<usize>>) -> Vec<usize> {
        let (singles, groups): (Vec<_>, Vec<_>) = groups.into_iter().partition(|group| group.len() == 1);
        let mut others = self.keep_sure(groups);
        let belongs =
            |this: &Self, it: &[usize]| this.look(it) == Look::Likely && this.is_within(it, this.leeway(it));
        while let Some(at) = others.iter().position(|group| belongs(self, group)) {
            self.kinds.push(others.swap_remove(at));
        }
        let tiles: Vec<&Patch> = self.tiles().iter().map(|&it| &self.patches[it]).collect();
        self.backdrop = Backdrop::round(&tiles);
        for group in others {
            match self.are_tiles(&group) {
                Some(true) => self.kinds.push(group),
                Some(false) => {}
                None if group.iter().any(|&it| self.is_hole(it)) => {}
                None => self.suspect(group[0], Doubt::Missed),
            }
        }
        let mut singles = singles.concat();
        singles.retain(|&it| self.looks[it] == Look::Tile || self.is_within(&[it], 2));
        // A button may have the tiles' colour.
        for single in self.select(&|it| singles.contains(&it) && !self.is_within(&[it], 1)) {
            self.looks[single] = self.looks[single].min(Look::Likely);
        }
        singles
    }

    /// The field is where kinds meet many other kinds; an ornament keeps to itself. Returns the other groups.
    fn keep_sure(&mut self, groups: Vec<Vec<usize>>) -> Vec<Vec<usize>> {
        let are_neighbours = |a: usize, b: usize| self.cell(a).distance(self.cell(b)) == 1;
        let touch =
            |a: &[usize], b: &[usize]| a != b && a.iter().any(|&a| b.iter().any(|&b| are_neighbours(a, b)));
        let likely = || groups.iter().filter(|group| self.look(group) >= Look::Likely);
        let company = |group: &Vec<usize>| likely().filter(|other| touch(group, other)).count() as f32;
        let usual = quantile(&likely().map(company).collect::<Vec<_>>(), 0.6);
        let sure = likely().filter(|group| self.look(group) == Look::Tile || company(group) >= usual);
        self.kinds = sure.cloned().collect();
        groups.into_iter().filter(|group| !self.kinds.contains(group)).collect()
    }

    /// `None` if there is no telling.
    fn are_tiles(&self, twins: &[usize]) -> Option<bool> {
        let reach = match self.look(twins) {
            Look::Faced if self.is_within(twins, 0) => return self.are_faced_tiles(twins),
            Look::Unclear if self.is_within(twins, 0) && self.share_a_texture(twins) => return Some(true),
            Look::Unclear if twins.len() <= (2 * self.commonest()).max(10) => self.leeway(twins),
            Look::Likely if self.frame.is_some() || self.share_a_figure(twins) => 3,
            _ => return Some(false),
        };
        (!self.is_within(twins, reach)).then_some(false)
    }

    /// Twins with the tiles' face are tiles if the empty cells are seen to look otherwise, or if every
    /// kind is as common as they are, as on a fresh deal.
    fn are_faced_tiles(&self, twins: &[usize]) -> Option<bool> {
        let (field, tiles) = (self.field(), self.tiles());
        let faces = Faces::new(self.frame?, &self.patches, &self.kinds);
        let holes =
            self.select(&|it| self.is_in(field, it) && self.looks[it] < Look::Faced && !tiles.contains(&it));
        let faceless = holes.iter().filter(|&&it| faces.worn_by(&self.patches[it]) < 0.3);
        // The sides of thick tiles reach into the holes next to them.
        if faceless.clone().any(|&hole| self.have_one_middle(hole, twins[0])) {
            return Some(false);
        }
        let unlike = faceless.count();
        let other_counts = self.kinds.iter().filter(|kind| kind.len() != twins.len()).count();
        let is_fresh = twins.len() > 2 && 8 * other_counts <= self.kinds.len();
        let is_too_common = twins.len() > self.commonest().max(4);
        let is_inside = twins.iter().all(|&it| self.is_in(field, it));
        if is_inside && !is_too_common && (is_fresh || unlike > 1 && 2 * unlike > holes.len()) {
            return Some(true);
        }
        let is_backdrop = !is_inside && self.patches[twins[0]].boldness() < PLAIN;
        (is_backdrop || is_too_common && unlike < 2 || self.is_wallpaper(twins)).then_some(false)
    }

    /// Whether twins with no figure show one picture all the same. An even backdrop or a gradient has no
    /// texture, and that of a pattern is wallpaper.
    pub(super) fn share_a_texture(&self, twins: &[usize]) -> bool {
        /// What noise may add to a texture of its own.
        const NOISE: f32 = 60.0;
        let twist = |twin: usize, i: usize| -> Rgb {
            let across = |i: usize| minus(self.patches[twin].colors[i + 3], self.patches[twin].colors[i - 3]);
            minus(across(i + 3 * SIDE), across(i - 3 * SIDE))
        };
        let product = |a, b| middle(8).map(|i| dot(twist(a, i), twist(b, i))).sum::<f32>() / 256.0;
        let (first, last) = (twins[0], twins[twins.len() - 1]);
        let (own, shared) = (product(first, first), product(first, last));
        let is_soft = middle(6).all(|i| self.patches[first].steepness[i] < 2.0 * PLAIN);
        let stands_out = || self.backdrop.as_ref().is_some_and(|it| it.share_of(&self.patches[first]) < 0.7);
        shared > (0.35 * own).max(0.8 * own - NOISE).max(1.5)
            && (is_soft && !self.have_faces() || stands_out())
            && !self.is_wallpaper(twins)
    }

    pub(super) fn is_hole(&self, index: usize) -> bool {
        self.backdrop.as_ref().is_some_and(|backdrop| backdrop.share_of(&self.patches[index]) > 0.8)
    }

    fn look(&self, cells: &[usize]) -> Look {
        cells.iter().map(|&it| self.looks[it]).max().unwrap_or(Look::Empty)
    }

    /// Whether one of them is in the field, or at most `margin` cells from it.
    fn is_within(&self, cells: &[usize], margin: i32) -> bool {
        let field = self.field().inset(-margin, -margin);
        cells.iter().any(|&it| self.is_in(field, it))
    }

    /// How far outside the field twins may lie and still be part of it. Ornaments stand in a line.
    fn leeway(&self, twins: &[usize]) -> i32 {
        let spread = self.bounds(twins);
        i32::from(self.frame.is_some() && spread.w.min(spread.h) > 1)
    }
}
