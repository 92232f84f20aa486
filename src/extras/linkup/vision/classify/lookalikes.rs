//! Grouping has to forgive much, and so may miss a stroke or a border, or make too much of a shift.
//! This looks again at tiles that are lined up exactly, and forgives little.

use super::{Classification, OTHER_FACE, STRIKING};
use crate::extras::linkup::vision::border::Border;
use crate::extras::linkup::vision::clustering::{ClusterEdge, leaders, nearest, spanning_tree};
use crate::extras::linkup::vision::face::TileFace;
use crate::extras::linkup::vision::frame::TileFrame;
use crate::extras::linkup::vision::rank::{best, quantile};
use crate::ui::gfx::Canvas;

/// By how much more than is usual in their picture twins may differ, in one spot and in their borders.
const SPOT_SLACK: f32 = 12.0;
const BORDER_SLACK: f32 = 22.0;
/// In pixels. On a smaller tile, a stroke may be lost in resizing.
const SMALLEST_LEGIBLE: f32 = 26.0;

/// Tiles of one kind, and the shortest edges that join them.
struct Family {
    tiles: Vec<usize>,
    edges: Vec<ClusterEdge>,
}

impl Classification {
    /// A tile that is unlike the rest of its kind, where no selection, pointer or hint accounts for that.
    pub(super) fn misfit(&self, picture: &Canvas) -> Option<usize> {
        let mut marked = [&self.placed[..], &self.hinted].concat();
        let common: Vec<Border> = self.kinds.iter().map(|kind| self.border(picture, kind[0])).collect();
        let by_border: Vec<Family> =
            self.kinds.iter().map(|kind| self.by_border(picture, without(kind, &marked), &common)).collect();
        // A border of one pixel makes little difference, but it does so to many tiles.
        let faintly_rebordered = outsiders(&by_border, BORDER_SLACK / 2.0);
        if faintly_rebordered.len() > (self.tiles().len() / 6).max(3) {
            return faintly_rebordered.last().copied();
        }
        let rebordered = outsiders(&by_border, BORDER_SLACK);
        marked.extend(&rebordered);
        let by_picture: Vec<Family> =
            self.kinds.iter().map(|kind| self.by_picture(picture, without(kind, &marked))).collect();
        let redrawn = outsiders(&by_picture, SPOT_SLACK);

        let plain: Vec<usize> = self.kinds.iter().filter_map(|kind| without(kind, &marked).pop()).collect();
        let is_no_hint = |tile: usize| {
            redrawn.contains(&tile)
                || rebordered.contains(&tile) && !self.has_a_hints_border(picture, tile, &plain)
        };
        self.swapped_tile(&[&self.placed[..], &redrawn].concat())
            .or_else(|| doubled_kind(&by_picture))
            .or_else(|| self.merged_kind(&[&marked[..], &redrawn].concat(), &is_no_hint))
    }

    /// Another kind would have two tiles, and only one pair can be a hint.
    fn merged_kind(&self, unlike: &[usize], is_no_hint: &dyn Fn(usize) -> bool) -> Option<usize> {
        let mut has_hint = false;
        for kind in self.kinds.iter().filter(|kind| kind.len() > 2) {
            let odd: Vec<usize> = unlike.iter().copied().filter(|tile| kind.contains(tile)).collect();
            if odd.len() < 2 || odd.iter().all(|tile| self.placed.contains(tile)) {
                continue;
            }
            if has_hint || odd.iter().any(|&tile| is_no_hint(tile)) || !self.may_be_hint(&odd) {
                return odd.last().copied();
            }
            has_hint = true;
        }
        None
    }

    /// A border marks a hint only in a game whose `plain` tiles all have one border, and not that one.
    fn has_a_hints_border(&self, picture: &Canvas, tile: usize, plain: &[usize]) -> bool {
        let differ =
            |a: usize, b: usize| self.border(picture, a).distance(&self.border(picture, b)) > BORDER_SLACK;
        // Large pictures reach into the border.
        let have_one_rim = |a: usize, b: usize| self.faces[a].rim_distance(&self.faces[b]) < OTHER_FACE;
        plain.iter().all(|&it| differ(it, tile) && !(have_one_rim(it, plain[0]) && differ(it, plain[0])))
    }

    fn border(&self, picture: &Canvas, tile: usize) -> Border {
        Border::new(picture, &self.lattice, self.frame(), self.cell(tile))
    }

    /// Two tiles that are unlike their own kinds may be swapped, if those kinds have one outline.
    fn swapped_tile(&self, unlike: &[usize]) -> Option<usize> {
        let odd_one = |kind: usize| self.kinds[kind].iter().copied().find(|tile| unlike.contains(tile));
        self.pairs_of_kinds().find_map(|(a, b)| {
            let (tile, _) = odd_one(a).zip(odd_one(b))?;
            let is_like_b =
                |&own: &usize| self.kinds[b].iter().any(|&it| self.resemblance(own, it) > STRIKING);
            self.kinds[a].iter().any(is_like_b).then_some(tile)
        })
    }

    /// Twins that are drawn a pixel apart may have been taken for two kinds.
    pub(super) fn shifted_kind(&self, picture: &Canvas) -> Option<usize> {
        // On tiles this small, two kinds that are so near mean that others may be too near to tell.
        let is_tiny =
            (0..2).all(|axis| self.frame().size()[axis] * self.lattice.pitch[axis] < SMALLEST_LEGIBLE);
        // Two of each, as the first may be under the pointer.
        let samples =
            |(a, b): (usize, usize)| self.kinds[a].iter().copied().zip(self.kinds[b].iter().copied()).take(2);
        self.pairs_of_kinds().flat_map(samples).find_map(|(a, b)| {
            let (own, other) = (&self.faces[a], &self.faces[b]);
            let is_near = own.corner_distance(other) < OTHER_FACE
                && own.dissimilarity(other).distance < 2.0 * self.tolerance;
            (is_near && (is_tiny || self.by_picture(picture, vec![a, b]).edges[0].length < SPOT_SLACK))
                .then_some(a)
        })
    }

    fn by_border(&self, picture: &Canvas, tiles: Vec<usize>, common: &[Border]) -> Family {
        let border =
            |tile: usize| Border::new(picture, &self.lattice, self.aligned(tile, tiles[0]), self.cell(tile));
        let plainness = |own: &Border| -common.iter().map(|other| own.distance(other)).sum::<f32>();
        let bordered = tiles.iter().map(|&tile| (tile, border(tile))).map(|it| (plainness(&it.1), it));
        // The plainest first: of two against two, the other pair is the one that may be a hint.
        let (tiles, borders): (Vec<usize>, Vec<Border>) =
            best(bordered.collect(), tiles.len()).into_iter().map(|(_, bordered)| bordered).unzip();
        Family { edges: spanning_tree(tiles.len(), &|a, b| borders[a].distance(&borders[b])), tiles }
    }

    fn by_picture(&self, picture: &Canvas, tiles: Vec<usize>) -> Family {
        let face = |&tile: &usize| {
            TileFace::new(picture, &self.lattice, self.aligned(tile, tiles[0]), self.cell(tile))
        };
        let faces: Vec<TileFace> = tiles.iter().map(face).collect();
        Family { edges: spanning_tree(tiles.len(), &|a, b| faces[a].worst_spot(&faces[b])), tiles }
    }

    /// Sampled at the same points of their picture, twins agree even along its edges.
    fn aligned(&self, tile: usize, model: usize) -> TileFrame {
        self.frame().moved(self.faces[tile].offset_from(&self.faces[model]))
    }
}

fn without(tiles: &[usize], apart: &[usize]) -> Vec<usize> {
    tiles.iter().copied().filter(|tile| !apart.contains(tile)).collect()
}

/// The tiles that no usual edge joins to the largest part of their kind; of equal parts, to the first.
fn outsiders(families: &[Family], slack: f32) -> Vec<usize> {
    let with_twins = families.iter().filter(|family| family.tiles.len() > 1);
    let usual: Vec<f32> = with_twins.flat_map(|family| nearest(family.tiles.len(), &family.edges)).collect();
    let longest = 1.2 * quantile(&usual, 0.7) + slack;
    let mut outsiders = Vec::new();
    for Family { tiles, edges } in families {
        let parts = leaders(tiles.len(), &edges[..edges.partition_point(|edge| edge.length < longest)]);
        let size = |part: &&usize| parts.iter().filter(|other| other == part).count();
        let largest = parts.iter().rev().max_by_key(size);
        outsiders.extend(
            tiles.iter().zip(&parts).filter(|&(_, part)| Some(part) != largest).map(|(tile, _)| tile),
        );
    }
    outsiders
}

/// In a blurred picture a stroke is little more than noise. But two kinds make one that is far commoner
/// than any other, and falls into two even parts.
fn doubled_kind(families: &[Family]) -> Option<usize> {
    let sizes = families.iter().map(|family| (family.tiles.len() as f32, family)).collect();
    let [(most, Family { tiles, edges }), (next, _)] = best(sizes, 2)[..] else { return None };
    let [.., next_longest, longest] = &edges[..] else { return None };
    let parts = leaders(tiles.len(), &edges[..edges.len() - 1]);
    let is_even = parts.iter().filter(|&&leader| leader == 0).count() % 2 == 0;
    let is_a_leap = longest.length > SPOT_SLACK.max(1.5 * next_longest.length);
    (most >= 2.0 * next && is_even && is_a_leap).then_some(tiles[0])
}
