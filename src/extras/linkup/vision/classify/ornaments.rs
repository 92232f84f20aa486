//! Things that repeat but are not tiles: a window's buttons and patterns, and the slots of empty cells.

use super::{Classification, Extent};
use crate::extras::linkup::vision::rank::quantile;

impl Classification {
    /// Keeps the kinds that lie among many others, and then those that belong with them.
    pub(super) fn drop_ornaments(&mut self) {
        if self.extent == Extent::Given {
            return;
        }
        let neighbours = self.neighbouring_kinds();
        let usual = quantile(&neighbours, 0.6);
        let mut others = Vec::new();
        for (kind, neighbours) in std::mem::take(&mut self.kinds).into_iter().zip(neighbours) {
            let is_sure = neighbours >= usual && !self.is_pattern(&kind);
            if is_sure { &mut self.kinds } else { &mut others }.push(kind);
        }
        let (rim, faint) = (self.rim_tolerance(), self.faint());
        loop {
            let (field, before) = (self.field(), others.len());
            for kind in std::mem::take(&mut others) {
                let within = |margin: i32| {
                    kind.iter().filter(|&&index| self.is_in(field.inset(-margin, -margin), index)).count()
                };
                let looks_right = || self.faces[kind[0]].contrast > faint && self.rim_distance(kind[0]) < rim;
                let belongs = 2 * within(0) >= kind.len()
                    || !self.is_pattern(&kind) && (within(0) > 0 || looks_right());
                if belongs { &mut self.kinds } else { &mut others }.push(kind);
            }
            if others.len() == before {
                return;
            }
        }
    }

    /// For each kind, how many others it touches. Tiles touch many; a pattern touches itself.
    fn neighbouring_kinds(&self) -> Vec<f32> {
        let touch = |a: &[usize], b: &[usize]| {
            a.iter().any(|&a| b.iter().any(|&b| self.cell(a).distance(self.cell(b)) == 1))
        };
        let count = |a: &Vec<usize>| self.kinds.iter().filter(|b| a != *b && touch(a, b)).count() as f32;
        self.kinds.iter().map(count).collect()
    }

    /// A border or a bar repeats along one line, and its edges run mostly along that line too.
    fn is_pattern(&self, kind: &[usize]) -> bool {
        let (first, [across, down]) = (self.cell(kind[0]), self.faces[kind[0]].slopes());
        let lean = if kind.len() > 4 { 1.0 } else { 2.5 };
        kind.iter().all(|&index| self.cell(index).row == first.row) && down > lean * across
            || kind.iter().all(|&index| self.cell(index).col == first.col) && across > lean * down
    }

    /// A game may draw a frame in each empty cell: blank, and unlike the tiles or far commoner.
    /// A stripe of the backdrop may cross several. Returns those cells.
    pub(super) fn drop_slots(&mut self) -> Vec<usize> {
        let sizes: Vec<f32> = self.kinds.iter().map(|kind| kind.len() as f32).collect();
        let (share_a_face, usual) = (self.rim_tolerance() < 20.0, quantile(&sizes, 0.75).max(4.0));
        let is_slot = |kind: &Vec<usize>| {
            let face = &self.faces[kind[0]];
            let mut others = self.kinds.iter().filter(|&other| other != kind);
            let is_unlike =
                share_a_face && others.all(|other| face.corner_distance(&self.faces[other[0]]) > 30.0);
            let is_stripe = !face.is_pictured() && self.is_pattern(kind);
            // Such as the four of a die, which is blank in the middle.
            let has_a_picture = self.frame.is_some() && !is_unlike && face.contrast > self.faint();
            is_stripe
                || face.is_blank()
                    && !has_a_picture
                    && (kind.len() as f32 > 2.0 * usual || is_unlike && !self.resembles_a_kind(kind[0]))
        };
        let (slots, kinds): (Vec<_>, Vec<Vec<usize>>) = self.kinds.iter().cloned().partition(is_slot);
        self.kinds = kinds;
        slots.concat()
    }

    /// As a highlighted tile does.
    fn resembles_a_kind(&self, index: usize) -> bool {
        let mut others = self.kinds.iter().filter(|kind| !kind.contains(&index));
        others.any(|kind| self.faces[index].resemblance(&self.faces[kind[0]]) > 0.9)
    }
}
