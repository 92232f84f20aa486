//! Even counts do not prove a reading. These look for the mistakes that keep them even.

use super::{Classification, OTHER_FACE};
use crate::extras::linkup::vision::Doubt;
use crate::extras::linkup::vision::face::TileFace;
use crate::ui::gfx::Canvas;

impl Classification {
    pub(super) fn audit(&mut self, picture: &Canvas) {
        if self.doubt.is_some() {
            return;
        }
        if let Some(index) = self.doubtful_hole(picture) {
            self.suspect(index, Doubt::Missed);
        } else if let Some(index) = self
            .split_kind(picture)
            .or_else(|| self.shifted_kind(picture))
            .or_else(|| self.mixed_kind())
            .or_else(|| self.misfit(picture))
        {
            self.suspect(index, Doubt::Lookalike);
        }
    }

    /// Kinds that are alike in the middle may differ only in what lies behind them.
    fn split_kind(&self, picture: &Canvas) -> Option<usize> {
        // The backdrop shows at a tile's rounded corners, and all round a bare picture.
        let middle = self.frame().middle(if self.frame.is_some() { 0.85 } else { 0.5 });
        let firsts: Vec<usize> = self.kinds.iter().map(|kind| kind[0]).collect();
        let middles: Vec<TileFace> = firsts
            .iter()
            .map(|&tile| TileFace::new(picture, &self.lattice, middle, self.cell(tile)))
            .collect();
        let is_split = |&(a, b): &(usize, usize)| {
            let (own, other) = (&self.faces[firsts[a]], &self.faces[firsts[b]]);
            let (corners, within) = (own.corner_distance(other), middles[a].dissimilarity(&middles[b]));
            if self.frame.is_some() {
                return corners > 4.0 && within.distance < 1.5 * self.tolerance;
            }
            let differ_around = own.rim_distance(other) > 5.0 && corners > OTHER_FACE || corners > 50.0;
            let has_one_picture = own.resemblance(other) > 0.7 && own.centre_distance(other) < OTHER_FACE;
            differ_around && (within.distance < self.tolerance || within.unexplained < 0.2 || has_one_picture)
        };
        self.pairs_of_kinds().find(is_split).map(|(kind, _)| firsts[kind])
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

    pub(super) fn pairs_of_kinds(&self) -> impl Iterator<Item = (usize, usize)> {
        (0..self.kinds.len()).flat_map(|a| (0..a).map(move |b| (a, b)))
    }
}
