//! Pictured cells without a twin: a highlighted tile, its partner, or just a busy background.

use super::{Classification, OTHER_FACE, STRIKING};
use crate::extras::linkup::vision::Doubt;
use crate::extras::linkup::vision::rank::best;

/// A game highlights a tile or two. More means that the reading is bad.
const MOST_PLACED: usize = 4;
/// The resemblance that is enough when the count of a kind speaks for it too.
const PLAUSIBLE: f32 = 0.6;
/// What a partly covered tile is granted.
const COVERED: f32 = 0.8;
const LEAST_OVERLAP: f32 = 0.4;

struct Singleton {
    index: usize,
    is_inside: bool,
    has_rim: bool,
    is_shapely: bool,
    /// Its resemblance to each kind.
    to_kinds: Vec<f32>,
}

impl Singleton {
    fn most(&self) -> f32 {
        self.to_kinds.iter().fold(0.0, |most, &value| value.max(most))
    }
}

#[derive(Clone, Copy)]
enum Home {
    Kind(usize),
    /// By its place among the singletons.
    Singleton(usize),
}

impl Classification {
    pub(super) fn place_singletons(&mut self, slots: &[usize]) {
        self.join_a_hinted_pair();
        let mut singletons = self.singletons();
        singletons.retain(|singleton| !slots.contains(&singleton.index));
        for _ in 0..MOST_PLACED {
            let Some((place, home)) = self.likeliest(&singletons) else { break };
            let (index, mut partner) = (singletons[place].index, None);
            match home {
                Home::Kind(kind) => self.kinds[kind].push(index),
                Home::Singleton(other) => {
                    partner = Some(singletons[other].index);
                    // Both may as well be of a kind that is known.
                    let rival = singletons[place].most().max(singletons[other].most());
                    if rival > STRIKING.min(self.resemblance(index, singletons[other].index))
                        || self.is_nearly_known(index)
                        || self.is_nearly_known(singletons[other].index)
                    {
                        self.suspect(index, Doubt::Lookalike);
                    }
                }
            }
            self.placed.push(index);
            self.placed.extend(partner);
            self.kinds.extend(partner.map(|partner| vec![partner, index]));
            singletons.retain(|singleton| singleton.index != index && Some(singleton.index) != partner);
        }
        self.join_a_hinted_pair();
        let shapely: Vec<usize> =
            singletons.iter().filter(|it| it.is_inside && it.is_shapely).map(|it| it.index).collect();
        let is_like_a_tile = |singleton: &Singleton| {
            let is_fellow = |&other: &usize| {
                other != singleton.index && self.resemblance(singleton.index, other) > PLAUSIBLE
            };
            singleton.most() > STRIKING
                || singleton.is_shapely && (singleton.most() > PLAUSIBLE || shapely.iter().any(is_fellow))
        };
        singletons
            .retain(|singleton| singleton.is_inside && (singleton.has_rim || is_like_a_tile(singleton)));
        self.strays = singletons.len();
        if let Some(stray) = singletons.first() {
            self.suspect(stray.index, Doubt::Unpaired);
        }
    }

    /// Whether it only just failed to join a kind.
    fn is_nearly_known(&self, index: usize) -> bool {
        let is_near = |&tile: &usize| {
            self.faces[index].dissimilarity(&self.faces[tile]).distance < 1.4 * self.tolerance
        };
        self.tiles().iter().any(is_near)
    }

    /// Those that are in the field or beside it, and those further off that look just like a tile.
    fn singletons(&self) -> Vec<Singleton> {
        let (field, rim) = (self.field(), self.rim_tolerance());
        let cells = self.select(&|index| self.faces[index].is_pictured() && !self.is_tile(index));
        let describe = |index: usize| Singleton {
            index,
            is_inside: self.is_in(field, index),
            has_rim: self.rim_distance(index) < rim,
            is_shapely: self.faces[index].is_shapely(),
            to_kinds: self.resemblances(index),
        };
        let is_near = |singleton: &Singleton| self.is_in(field.inset(-1, -1), singleton.index);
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

    /// A singleton goes to a kind that lacks a tile, if it resembles no other kind more; or to another singleton.
    fn likeliest(&self, singletons: &[Singleton]) -> Option<(usize, Home)> {
        let mut best = (0.0, None);
        for (place, singleton) in singletons.iter().enumerate() {
            let least = if singleton.is_inside { PLAUSIBLE } else { STRIKING }.max(singleton.most() - 0.05);
            for (kind, &value) in singleton.to_kinds.iter().enumerate() {
                if self.kinds[kind].len() % 2 == 1 && value > least.max(best.0) {
                    best = (value, Some((place, Home::Kind(kind))));
                }
            }
            for (other, fellow) in singletons[..place].iter().enumerate() {
                let (are_inside, has_rim) =
                    (singleton.is_inside && fellow.is_inside, singleton.has_rim || fellow.has_rim);
                let is_likely = are_inside && has_rim;
                if is_likely || (are_inside || has_rim) && singleton.is_shapely && fellow.is_shapely {
                    let value = self.resemblance(singleton.index, fellow.index);
                    // An odd kind is the better evidence, so this must be clearly ahead.
                    if value > least.max(if is_likely { 0.8 } else { 0.95 }) && value - 0.1 > best.0 {
                        best = (value - 0.1, Some((place, Home::Singleton(other))));
                    }
                }
            }
        }
        best.1.or_else(|| self.first_of_two(singletons))
    }

    /// One tile is selected and its twin is under the pointer, so that their kind lacks none.
    fn first_of_two(&self, singletons: &[Singleton]) -> Option<(usize, Home)> {
        let inside: Vec<usize> = (0..singletons.len()).filter(|&place| singletons[place].is_inside).collect();
        let [a, b] = inside[..] else { return None };
        [(a, b), (b, a)].into_iter().find_map(|(place, other)| {
            let (selected, covered) = (&singletons[place], &singletons[other]);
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
