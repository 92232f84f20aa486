//! Cells without a twin: a tile that is selected or under the pointer, its partner, or a busy backdrop.

use super::super::compare::{covering, tinting};
use super::super::face::Faces;
use super::super::rank::best;
use super::{Classification, Doubt, Look, PLAIN};
use crate::sorting::Sorting;

/// Costs are shares of a tile that differ. A pointer hides no more than this.
const MOST_COST: f32 = 0.4;
/// A cell that fits a tile as well as this is no piece of the backdrop.
const GOOD_FIT: f32 = 0.12;
const OTHER_BORDER: f32 = 0.015;
const NO_TILE: f32 = 0.02;
/// By how much the best way to place them must beat the next.
const MARGIN: f32 = 0.006;
const MOST_WAYS: usize = 20_000;

/// What a single cell may be.
#[derive(Clone, Copy, PartialEq)]
enum Home {
    Kind(usize),
    /// The twin of this single. A single that another joins is at home with itself.
    With(usize),
    Empty,
}

/// Each with its cost.
type Homes = Vec<(f32, Home)>;

impl Classification {
    /// Finds the cheapest way to give every kind an even count.
    pub(super) fn place_marked(&mut self, singles: &[usize]) {
        let sure: Vec<usize> = singles.iter().copied().filter(|&it| self.looks[it] == Look::Tile).collect();
        // A game marks a tile or two, which leaves as many partners alone.
        if sure.len() > 6 || singles.len() > 100 {
            return self.suspect(*sure.first().unwrap_or(&singles[0]), Doubt::Unpaired);
        }
        let homes: Vec<Homes> = singles.iter().map(|&single| self.homes(single, singles)).collect();
        let count = homes.iter().fold(1, |count, homes| homes.len().saturating_mul(count));
        if count > MOST_WAYS {
            return self.suspect(singles[0], Doubt::Unpaired);
        }
        let mut ways = best((0..count).filter_map(|way| self.placed(singles, &homes, way)).collect(), count);
        if ways.is_empty() {
            return self.kinds.extend(sure.iter().map(|&single| vec![single]));
        }
        let (merit, kinds) = ways.swap_remove(0);
        let placed = kinds.iter().flatten().filter(|it| singles.contains(it)).count();
        let hidden = -merit - NO_TILE * (singles.len() - placed) as f32;
        // The more that marks hide, the less a difference tells.
        let margin = (0.3 * hidden).clamp(MARGIN, 0.04);
        let rival = ways.iter().find(|(other, rival)| *rival != kinds && *other > merit - margin);
        let moved =
            rival.and_then(|(_, rival)| kinds.iter().find(|kind| !rival.contains(kind)).or(rival.last()));
        // A selection and a pointer together hide no more.
        let is_overmarked = hidden > 1.5 * MOST_COST;
        if let Some(kind) = moved.or(kinds.first().filter(|_| is_overmarked)) {
            self.suspect(kind[kind.len() - 1], Doubt::Lookalike);
        }
        let unmarked = std::mem::replace(&mut self.kinds, kinds);
        self.check_placing(singles, &homes, &unmarked);
    }

    fn homes(&self, single: usize, singles: &[usize]) -> Homes {
        let (look, field) = (self.looks[single], self.field());
        let is_likely = |cell: usize| self.looks[cell] == Look::Likely && self.is_in(field, cell);
        let is_tile = |cell: usize| self.looks[cell] == Look::Tile;
        let of_kind = |(index, kind): (usize, &Vec<usize>)| {
            let model = *kind.iter().max_by_key(|&&it| (self.looks[it], self.has_a_figure(it)))?;
            // Any plain cell is a tint of any other.
            let is_telling =
                self.patches[model].boldness() > 2.0 * PLAIN || is_tile(single) || kind.len() % 2 == 1;
            let cost = if is_telling { self.fit(single, model, kind.len() % 2 == 1) } else { None };
            Some((cost?, Home::Kind(index)))
        };
        let may_pair = |other: usize| [single, other].iter().any(|&it| is_tile(it) || is_likely(it));
        let with = |other: usize| Some((self.fit(single, other, is_tile(other))?, Home::With(other)));
        let mut homes: Homes = self.kinds.iter().enumerate().filter_map(of_kind).collect();
        homes.extend(singles.iter().copied().filter(|&it| it != single && may_pair(it)).filter_map(with));
        homes.order_by(|a, b| a.0.total_cmp(&b.0));
        let (least, nearest) = homes.first().copied().unwrap_or((1.0, Home::Empty));
        homes.truncate(homes.partition_point(|home| home.0 < least + 0.08).min(4));
        if look >= Look::Likely || homes.iter().any(|home| matches!(home.1, Home::With(_))) {
            homes.push((0.0, Home::With(single)));
        }
        // One that all but joined a kind is unlikely to be the first of another.
        if least < 0.002 && matches!(nearest, Home::Kind(_)) {
            homes.iter_mut().filter(|it| matches!(it.1, Home::With(_))).for_each(|it| it.0 += 2.0 * MARGIN);
        }
        if !is_tile(single) {
            homes.push((if is_likely(single) { GOOD_FIT } else { NO_TILE }, Home::Empty));
        }
        homes
    }

    /// The cost of taking `single` for `model` with a mark on it. More will do if that lacks a twin.
    fn fit(&self, single: usize, model: usize, lacks_one: bool) -> Option<f32> {
        let (marked, plain) = (&self.patches[single], &self.patches[model]);
        let most = match self.looks[single] {
            look if lacks_one || look == Look::Tile => MOST_COST,
            Look::Likely => 1.5 * GOOD_FIT,
            _ => GOOD_FIT,
        };
        let cost = Some(covering(marked, plain).min(tinting(marked, plain))).filter(|&cost| cost < most)?;
        Some(if self.differ_in_border(single, model) { cost + OTHER_BORDER } else { cost })
    }

    /// The digits of `way` choose each single's home. If all counts are then even: the merit, and the kinds.
    fn placed(&self, singles: &[usize], homes: &[Homes], mut way: usize) -> Option<(f32, Vec<Vec<usize>>)> {
        let (mut merit, mut kinds, mut chosen) = (0.0, self.kinds.clone(), Vec::new());
        for homes in homes {
            let (cost, home) = homes[way % homes.len()];
            (merit, way) = (merit - cost, way / homes.len());
            chosen.push(home);
        }
        let sharing =
            |home: Home| singles.iter().zip(&chosen).filter(move |it| *it.1 == home).map(|it| *it.0);
        for (&single, &home) in singles.iter().zip(&chosen) {
            match home {
                Home::Kind(kind) => kinds[kind].push(single),
                Home::With(host) if sharing(home).count() != 2 || sharing(home).all(|it| it != host) => {
                    return None;
                }
                Home::With(host) if host == single => kinds.push(sharing(home).collect()),
                _ => {}
            }
        }
        kinds.order();
        kinds.iter().all(|kind| kind.len() % 2 == 0).then_some((merit, kinds))
    }

    /// `unmarked` are the kinds that `homes` name.
    fn check_placing(&mut self, singles: &[usize], homes: &[Homes], unmarked: &[Vec<usize>]) {
        let (field, tiles, usual) = (self.field(), self.tiles(), self.usual_boldness(&self.kinds));
        let faces = self.frame.map(|frame| Faces::new(frame, &self.patches, unmarked));
        let (mut convinced, mut hidden, mut left) = (Vec::new(), Vec::new(), None);
        for (&single, homes) in singles.iter().zip(homes) {
            let cheapest = |is_wanted: &dyn Fn(Home) -> bool| {
                homes.iter().filter(|it| is_wanted(it.1)).fold(1.0, |least, it| it.0.min(least))
            };
            let of_a_kind = cheapest(&|home| matches!(home, Home::Kind(_)));
            let with_another = cheapest(&|home| matches!(home, Home::With(other) if other != single));
            // One with the face and border of some kinds is not tinted, and so is of none but those.
            let is_like =
                |kind: &[usize]| faces.as_ref().is_some_and(|it| self.match_outside(it, single, kind[0]));
            let rival = match unmarked.iter().any(|kind| is_like(kind)) {
                true => cheapest(&|home| matches!(home, Home::Kind(kind) if is_like(&unmarked[kind]))),
                false => of_a_kind,
            };
            let (look, boldness) = (self.looks[single], self.patches[single].boldness());
            if (look == Look::Tile || boldness > 3.0 * PLAIN) && with_another + MARGIN / 2.0 < rival {
                convinced.push(single);
            }
            hidden.extend((of_a_kind > 0.75 * GOOD_FIT).then_some(single));
            let is_like_a_tile = look == Look::Likely && boldness > 0.35 * usual || of_a_kind < GOOD_FIT;
            if is_like_a_tile && !tiles.contains(&single) && self.is_in(field, single) {
                left = Some(single);
            }
        }
        // Two singles make a kind only if one shows something, and is more like the other than like any kind.
        let is_unconvinced = |kind: &[usize]| kind.iter().all(|it| !convinced.contains(it));
        // Any curve in a backdrop is a tint of another, so bare pictures must both stand out of their cells.
        let is_faint = |it: &usize| self.frame.is_none() && !self.patches[*it].stands_out();
        let mut new_kinds = self.kinds.iter().filter(|kind| kind.iter().all(|it| singles.contains(it)));
        let guess = new_kinds.find(|kind| is_unconvinced(kind) || kind.iter().any(is_faint));
        // Two marked tiles that joined one kind may as well be a kind of their own.
        let has_two_marked = |kind: &&Vec<usize>| kind.iter().filter(|it| hidden.contains(it)).count() > 1;
        let guess = guess.or(self.kinds.iter().filter(|kind| kind.len() > 2).find(has_two_marked));
        if let Some(single) = left {
            self.suspect(single, Doubt::Missed);
        } else if let Some(single) = guess.map(|kind| kind[kind.len() - 1]) {
            self.suspect(single, Doubt::Lookalike);
        }
    }
}
