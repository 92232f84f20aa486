//! Pictured cells without a twin: a highlighted tile, its partner, or just a busy background.

use super::{OTHER_FACE, STRIKING, Survey};
use crate::extras::linkup::sight::Doubt;
use crate::extras::linkup::sight::rank::best;

/// A game highlights a tile or two. More means that the reading is bad.
const MOST_PLACED: usize = 4;
/// The resemblance that is enough when the count of a kind speaks for it too.
const PLAUSIBLE: f32 = 0.6;
/// What a partly covered tile is granted.
const COVERED: f32 = 0.8;
const LEAST_OVERLAP: f32 = 0.4;

struct Loner {
    index: usize,
    is_inside: bool,
    has_rim: bool,
    is_shapely: bool,
    /// Its resemblance to each kind.
    to_kinds: Vec<f32>,
}

impl Loner {
    fn most(&self) -> f32 {
        self.to_kinds.iter().fold(0.0, |most, &value| value.max(most))
    }
}

#[derive(Clone, Copy)]
enum Home {
    Kind(usize),
    /// By its place among the loners.
    Loner(usize),
}

impl Survey {
    pub(super) fn place_loners(&mut self, slots: &[usize]) {
        self.join_a_hinted_pair();
        let mut loners = self.loners();
        loners.retain(|loner| !slots.contains(&loner.index));
        for _ in 0..MOST_PLACED {
            let Some((place, home)) = self.likeliest(&loners) else { break };
            let (index, mut partner) = (loners[place].index, None);
            match home {
                Home::Kind(kind) => self.kinds[kind].push(index),
                Home::Loner(other) => {
                    partner = Some(loners[other].index);
                    // Both may as well be of a kind that is known.
                    let rival = loners[place].most().max(loners[other].most());
                    if rival > STRIKING.min(self.resemblance(index, loners[other].index))
                        || self.is_nearly_known(index)
                        || self.is_nearly_known(loners[other].index)
                    {
                        self.suspect(index, Doubt::Lookalike);
                    }
                }
            }
            self.placed.push(index);
            self.placed.extend(partner);
            self.kinds.extend(partner.map(|partner| vec![partner, index]));
            loners.retain(|loner| loner.index != index && Some(loner.index) != partner);
        }
        self.join_a_hinted_pair();
        let shapely: Vec<usize> =
            loners.iter().filter(|it| it.is_inside && it.is_shapely).map(|it| it.index).collect();
        let is_like_a_tile = |loner: &Loner| {
            let is_fellow =
                |&other: &usize| other != loner.index && self.resemblance(loner.index, other) > PLAUSIBLE;
            loner.most() > STRIKING
                || loner.is_shapely && (loner.most() > PLAUSIBLE || shapely.iter().any(is_fellow))
        };
        loners.retain(|loner| loner.is_inside && (loner.has_rim || is_like_a_tile(loner)));
        self.strays = loners.len();
        if let Some(stray) = loners.first() {
            self.suspect(stray.index, Doubt::Unpaired);
        }
    }

    /// Whether it only just failed to join a kind.
    fn is_nearly_known(&self, index: usize) -> bool {
        let is_near =
            |&tile: &usize| self.faces[index].unlikeness(&self.faces[tile]).distance < 1.4 * self.tolerance;
        self.tiles().iter().any(is_near)
    }

    /// Those that are in the field or beside it, and those further off that look just like a tile.
    fn loners(&self) -> Vec<Loner> {
        let (field, rim) = (self.field(), self.rim_tolerance());
        let cells = self.select(&|index| self.faces[index].is_pictured() && !self.is_tile(index));
        let describe = |index: usize| Loner {
            index,
            is_inside: self.is_in(field, index),
            has_rim: self.rim_distance(index) < rim,
            is_shapely: self.faces[index].is_shapely(),
            to_kinds: self.resemblances(index),
        };
        let is_near = |loner: &Loner| self.is_in(field.inset(-1, -1), loner.index);
        cells
            .into_iter()
            .map(describe)
            .filter(|it| is_near(it) || it.has_rim || it.most() > STRIKING)
            .collect()
    }

    /// A pointer spoils the outline, but what it leaves may still be clearly of one kind.
    fn resemblances(&self, index: usize) -> Vec<f32> {
        let mut values: Vec<f32> = self.kinds.iter().map(|kind| self.resemblance(index, kind[0])).collect();
        let overlaps = self.kinds.iter().map(|kind| self.faces[index].overlap(&self.faces[kind[0]]));
        if let [(first, kind), (second, _)] = best(overlaps.zip(0..).collect(), 2)[..]
            && first > (second + 0.06).max(LEAST_OVERLAP)
        {
            values[kind] = values[kind].max(COVERED);
        }
        values
    }

    /// A loner goes to a kind that lacks a tile, if it resembles no other kind more; or to another loner.
    fn likeliest(&self, loners: &[Loner]) -> Option<(usize, Home)> {
        let mut best = (0.0, None);
        for (place, loner) in loners.iter().enumerate() {
            let least = if loner.is_inside { PLAUSIBLE } else { STRIKING }.max(loner.most() - 0.05);
            for (kind, &value) in loner.to_kinds.iter().enumerate() {
                if self.kinds[kind].len() % 2 == 1 && value > least.max(best.0) {
                    best = (value, Some((place, Home::Kind(kind))));
                }
            }
            for (other, fellow) in loners[..place].iter().enumerate() {
                let (are_inside, has_rim) =
                    (loner.is_inside && fellow.is_inside, loner.has_rim || fellow.has_rim);
                let is_likely = are_inside && has_rim;
                if is_likely || (are_inside || has_rim) && loner.is_shapely && fellow.is_shapely {
                    let value = self.resemblance(loner.index, fellow.index);
                    // An odd kind is the better evidence, so this must be clearly ahead.
                    if value > least.max(if is_likely { 0.8 } else { 0.95 }) && value - 0.1 > best.0 {
                        best = (value - 0.1, Some((place, Home::Loner(other))));
                    }
                }
            }
        }
        best.1.or_else(|| self.first_of_two(loners))
    }

    /// One tile is selected and its twin is under the pointer, so that their kind lacks none.
    fn first_of_two(&self, loners: &[Loner]) -> Option<(usize, Home)> {
        let inside: Vec<usize> = (0..loners.len()).filter(|&place| loners[place].is_inside).collect();
        let [a, b] = inside[..] else { return None };
        [(a, b), (b, a)].into_iter().find_map(|(place, other)| {
            let (selected, covered) = (&loners[place], &loners[other]);
            let kind = selected.to_kinds.iter().position(|&value| value == selected.most())?;
            // Another ink alone is another kind.
            let tint = self.faces[selected.index].corner_distance(&self.faces[self.kinds[kind][0]]);
            let is_selected = !selected.has_rim && tint > OTHER_FACE && selected.most() > STRIKING;
            // One with the very outline of the kind is not covered, and so must differ in its colours.
            let is_covered = covered.to_kinds[kind] == covered.most()
                && (PLAUSIBLE..STRIKING).contains(&covered.most())
                && self.faces[covered.index].overlap(&self.faces[self.kinds[kind][0]]) > LEAST_OVERLAP;
            (is_selected && is_covered).then_some((place, Home::Kind(kind)))
        })
    }
}
