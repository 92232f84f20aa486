//! Even counts do not prove a reading. These look for the mistakes that keep them even.

use super::Survey;
use crate::gfx::Canvas;
use crate::linkup::sight::Doubt;
use crate::linkup::sight::face::{Face, Unlikeness};
use crate::linkup::sight::rank::quantile;

/// Corners that differ by more than this are of two colours.
const OTHER_FACE: f32 = 12.0;

impl Survey {
    pub(super) fn audit(&mut self, picture: &Canvas) {
        if self.doubt.is_some() {
            return;
        }
        if let Some(index) = self.missed_tile(picture) {
            self.suspect(index, Doubt::Missed);
        } else if let Some(index) = self.split_kind(picture).or_else(|| self.mixed_kind()) {
            self.suspect(index, Doubt::Lookalike);
        }
    }

    /// A cell that was taken for empty, but has a tile's outline.
    fn missed_tile(&self, picture: &Canvas) -> Option<usize> {
        let (field, has_gaps) = (self.field(), self.frame().has_gaps(&self.lattice));
        let (enclosed, open): (Vec<usize>, Vec<usize>) = self
            .select(&|index| !self.is_tile(index))
            .into_iter()
            .partition(|&index| self.is_enclosed(picture, index));
        let are_alike = |a: usize, b: usize| {
            let (a, b) = (&self.faces[a], &self.faces[b]);
            a.corner_distance(b) < OTHER_FACE && a.unlikeness(b).distance < self.tolerance.max(5.0)
        };
        let commonest = self.kinds.iter().map(Vec::len).max().unwrap_or(0);
        let are_common =
            enclosed.len() > 2 * commonest && enclosed.iter().all(|&index| are_alike(index, enclosed[0]));
        // A game that draws slots draws one in every empty cell.
        if !open.iter().any(|&index| self.is_in(field, index)) && (are_common || self.share_a_face()) {
            return None;
        }
        // Where tiles touch, they outline a hole as well; but that looks like the rest of the backdrop.
        let is_hole = |index: usize| {
            let count = |cells: &[usize]| {
                cells
                    .iter()
                    .filter(|&&other| self.faces[index].centre_distance(&self.faces[other]) < 10.0)
                    .count()
            };
            !has_gaps && 2 * count(&open) >= count(&enclosed)
        };
        let has_twin = |index: usize| enclosed.iter().any(|&other| other != index && are_alike(index, other));
        let is_likely = |index: usize| {
            has_twin(index) || self.is_in(field, index) && (has_gaps || self.faces[index].is_shapely())
        };
        enclosed.iter().copied().find(|&index| is_likely(index) && !is_hole(index))
    }

    pub(super) fn is_enclosed(&self, picture: &Canvas, index: usize) -> bool {
        self.frame().encloses(picture, &self.lattice, self.cell(index))
    }

    fn share_a_face(&self) -> bool {
        let usual: Vec<f32> =
            self.kinds.iter().map(|kind| quantile(&self.rim_distances(kind[0]), 0.5)).collect();
        quantile(&usual, 0.5) < 25.0
    }

    /// Kinds that are alike in the middle may differ only in what lies behind them.
    fn split_kind(&self, picture: &Canvas) -> Option<usize> {
        // The backdrop shows at a tile's rounded corners, and all round a bare picture.
        let window = self.frame().middle(if self.frame.is_some() { 0.85 } else { 0.5 });
        let middles: Vec<Face> = self
            .kinds
            .iter()
            .map(|kind| Face::new(picture, &self.lattice, window, self.cell(kind[0])))
            .collect();
        let is_split = |&(a, b): &(usize, usize)| {
            let (own, other) = (&self.faces[self.kinds[a][0]], &self.faces[self.kinds[b][0]]);
            let (rims, corners) = (own.rim_distance(other), own.corner_distance(other));
            let is_behind = if self.frame.is_some() {
                corners > 4.0
            } else {
                rims > 5.0 && corners > OTHER_FACE || corners > 50.0
            };
            let Unlikeness { distance, unexplained } = middles[a].unlikeness(&middles[b]);
            let are_alike = if self.frame.is_some() {
                distance < 1.5 * self.tolerance
            } else {
                distance < self.tolerance || unexplained < 0.2
            };
            is_behind && are_alike
        };
        self.pairs_of_kinds().find(is_split).map(|(kind, _)| self.kinds[kind][0])
    }

    /// Another colour of face is forgiven, as a hint or the backdrop showing through. But in some games
    /// it is all that tells two kinds apart.
    fn mixed_kind(&self) -> Option<usize> {
        let differ = |a: usize, b: usize| {
            let (a, b) = (&self.faces[a], &self.faces[b]);
            a.corner_distance(b) > OTHER_FACE && a.rim_distance(b) > OTHER_FACE
        };
        let minority = |kind: &Vec<usize>| {
            let strangers = kind.iter().filter(|&&index| differ(index, kind[0])).count();
            strangers.min(kind.len() - strangers)
        };
        // One tile may be selected.
        let mixed: Vec<&Vec<usize>> = self.kinds.iter().filter(|kind| minority(kind) > 1).collect();
        let first = *mixed.first()?;
        let differ_in_face_alone = |(a, b): (usize, usize)| {
            let (a, b) = (self.kinds[a][0], self.kinds[b][0]);
            differ(a, b) && self.faces[a].resemblance(&self.faces[b]) > 0.8
        };
        let do_faces_count = self.pairs_of_kinds().any(differ_in_face_alone);
        // A selected tile may be of the same kind as the hinted pair.
        let is_hint = mixed.len() == 1 && minority(first) <= 3;
        (do_faces_count || !is_hint && !self.shows_through()).then_some(first[0])
    }

    /// Whether neighbours differ from their twins in the same way, as they do over one patch of backdrop.
    fn shows_through(&self) -> bool {
        let mut casts = vec![[0.0; 3]; self.faces.len()];
        for kind in &self.kinds {
            let sum =
                |channel: usize| kind.iter().map(|&index| self.faces[index].corners[channel]).sum::<f32>();
            let mean = [0, 1, 2].map(|channel| sum(channel) / kind.len() as f32);
            for &index in kind {
                casts[index] = [0, 1, 2].map(|channel| self.faces[index].corners[channel] - mean[channel]);
            }
        }
        let agreement = |step: usize| {
            let values = casts.as_flattened();
            values.iter().zip(&values[3 * step..]).map(|(a, b)| a * b).sum::<f32>()
        };
        agreement(1).max(agreement(self.lattice.cols as usize)) > 0.3 * agreement(0)
    }

    fn pairs_of_kinds(&self) -> impl Iterator<Item = (usize, usize)> {
        (0..self.kinds.len()).flat_map(|a| (0..a).map(move |b| (a, b)))
    }
}
