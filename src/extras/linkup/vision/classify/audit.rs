//! Even counts do not prove a reading. These look for the mistakes that keep them even.

use super::super::color::{Palette, Rgb, distance, median, minus, size, unexplained};
use super::super::compare::{Comparison, FAR, covering, tinting};
use super::super::patch::{AREA, LEAST_FIGURE, Patch, SIDE, area, eroded, middle, on_side};
use super::{Classification, Doubt, Look, PLAIN, ROUGH_TWINS};

/// A backdrop makes no such difference all round a tile.
const CLEAR_BORDER: f32 = 50.0;

impl Classification {
    pub(super) fn audit(&mut self) {
        if self.doubt.is_some() {
            return;
        }
        let left = self.left_over();
        let missed = self.missed_photograph(&left).or_else(|| self.missed_picture(&left));
        let missed = missed.or_else(|| self.missed_pair(&left)).or_else(|| self.missed_twin());
        if let Some(cell) = missed.or_else(|| self.false_kind()) {
            self.suspect(cell, Doubt::Missed);
        } else if let Some(tile) =
            self.moved_kind().or_else(|| self.split_kind()).or_else(|| self.merged_kind())
        {
            self.suspect(tile, Doubt::Lookalike);
        }
    }

    /// The cells in or near the field that were taken for empty, and are not plainly so.
    fn left_over(&self) -> Vec<usize> {
        let (field, tiles) = (self.field(), self.tiles());
        let reach = |it: usize| if self.looks[it] == Look::Likely { -3 } else { -1 };
        let is_near = |it: usize| self.is_in(field.inset(reach(it), reach(it)), it);
        self.select(&|it| is_near(it) && !tiles.contains(&it) && !self.is_hole(it))
    }

    /// A nearly plain photograph ends where a backdrop would go on, or has its twin's faint texture.
    fn missed_photograph(&self, cells: &[usize]) -> Option<usize> {
        let (field, most) = (self.field(), (0.4 * self.usual_boldness(&self.kinds)).max(PLAIN));
        let is_plain = |it: &usize| self.patches[*it].boldness() < most;
        let plain: Vec<usize> = cells.iter().copied().filter(is_plain).collect();
        let depth = usize::from(self.frame.is_some_and(|frame| frame.has_gaps()));
        let ends = |it: usize| is_enclosed(&self.patches[it], depth);
        let is_missed = |&a: &usize| {
            let twins = || plain.iter().copied().filter(move |&b| a != b && self.have_one_middle(a, b));
            match self.is_in(field, a) {
                true => ends(a) || twins().any(|b| self.share_a_texture(&[a, b])),
                false => ends(a) && twins().any(ends),
            }
        };
        (!self.have_faces()).then(|| plain.iter().copied().find(is_missed))?
    }

    /// With no outline to go by, two cells that are as bold as tiles, and no pattern, may be tiles.
    fn missed_picture(&self, cells: &[usize]) -> Option<usize> {
        let (field, usual) = (self.field(), self.usual_boldness(&self.kinds));
        let is_rich = |patch: &Patch| patch.boldness() > 0.6 * usual && !has_two_colors(patch);
        let is_missed = |&it: &usize| self.is_in(field, it) && is_rich(&self.patches[it]);
        let has_outlines = || self.frame.is_some_and(|frame| frame.has_gaps()) || self.have_faces();
        cells.iter().copied().filter(is_missed).nth(1).filter(|_| !has_outlines())
    }

    /// One of two cells that have one thing in their middles, which is no wallpaper.
    fn missed_pair(&self, cells: &[usize]) -> Option<usize> {
        let field = self.field();
        let middles = cells.iter().filter_map(|&it| Some((it, middle_of(&self.patches[it])?)));
        let middles: Vec<_> = middles.filter(|it| !self.is_wallpaper(&[it.0])).collect();
        let has_a_twin = |(cell, own): &&(usize, Patch)| {
            let is_twin = |(index, other): &&(usize, Patch)| {
                // The edges in a middle may be a bare picture's outline, which differs with the backdrop.
                let is_similar = covering(other, &self.patches[*cell]) < 0.2 || tinting(own, other) < 0.1;
                let is_inside = self.is_in(field, *cell) || self.is_in(field, *index);
                index != cell && (covering(own, other) < 0.3 || is_similar && is_inside)
            };
            let twins: Vec<usize> = middles.iter().filter(is_twin).map(|it| it.0).collect();
            !twins.is_empty() && twins.iter().filter(|&&it| !self.is_in(field, it)).count() < 3
        };
        let mut likely =
            middles.iter().filter(|it| self.is_in(field, it.0) || self.looks[it.0] == Look::Likely);
        likely.find(has_a_twin).map(|it| it.0)
    }

    /// A bare picture in the backdrop's colours may pass for a hole, but it shows all that its twins do.
    fn missed_twin(&self) -> Option<usize> {
        let (field, tiles) = (self.field(), self.tiles());
        let is_twin = |cell: usize, tile: usize| covering(&self.patches[cell], &self.patches[tile]) < 0.03;
        let holes = self.select(&|it| self.frame.is_none() && self.is_in(field, it) && !tiles.contains(&it));
        holes.into_iter().find(|&hole| self.kinds.iter().any(|kind| is_twin(hole, kind[0])))
    }

    /// The slots that a game draws in its empty cells may pass for a kind, but are blank. So may a pattern
    /// that keeps step with the cells, but it has fewer colours than the pictures.
    fn false_kind(&self) -> Option<usize> {
        let boldness = |kind: &[usize]| self.patches[kind[0]].boldness();
        let is_simple = |kind: &&Vec<usize>| kind.iter().any(|&it| has_two_colors(&self.patches[it]));
        let (simple, rich): (Vec<_>, Vec<_>) =
            self.kinds.iter().filter(|it| boldness(it) > PLAIN).partition(is_simple);
        // With no edge round it, a face may be a mat.
        let have_faces = self.have_faces() && self.frame.is_some_and(|frame| frame.support > 0.0);
        let is_bare_wall = |it: &[usize]| area(&self.patches[it[0]].figure(2)) == 0 && self.is_wallpaper(it);
        let is_mesh = |it: &&&Vec<usize>| runs_out(&self.patches[it[0]]) || is_bare_wall(it);
        let pattern = if have_faces { simple.iter().chain(&rich).find(is_mesh) } else { simple.first() };
        let pattern = pattern.copied().filter(|_| rich.len() >= 2 * simple.len());
        let is_false =
            |it: &&Vec<usize>| boldness(it) < 0.1 || self.frame.is_none() && !self.share_a_figure(it);
        self.kinds.iter().find(|it| !have_faces && is_false(it)).or(pattern).map(|kind| kind[0])
    }

    /// So much is forgiven round a bare picture that two pieces of a busy backdrop may pass for twins.
    pub(super) fn share_a_figure(&self, kind: &[usize]) -> bool {
        kind.windows(2).any(|two| {
            let (a, b) = (&self.patches[two[0]], &self.patches[two[1]]);
            let (own, other) = (a.figure(1), b.figure(1));
            let same = middle(2).filter(|&i| own[i] && other[i] && distance(a.colors[i], b.colors[i]) < 30.0);
            2 * same.count() > area(&own).min(area(&other)).max(24) || tinting(a, b).min(tinting(b, a)) < 0.06
        })
    }

    fn pairs_of_kinds(&self) -> impl Iterator<Item = [&Vec<usize>; 2]> + Clone {
        self.kinds.iter().flat_map(|a| self.kinds.iter().map(move |b| [a, b])).filter(|[a, b]| a != b)
    }

    /// A tile of one of two kinds that may differ only in where they lie.
    fn moved_kind(&self) -> Option<usize> {
        let mut firsts = self.pairs_of_kinds().map(|[a, b]| (a[0], b[0]));
        firsts.find(|&(a, b)| is_moved(&self.patches[a], &self.patches[b])).map(|(a, _)| a)
    }

    /// A tile of one of two kinds that may differ only in what lies behind them.
    fn split_kind(&self) -> Option<usize> {
        let mut pairs = self.pairs_of_kinds();
        let Some(frame) = self.frame.filter(|_| self.have_faces()) else {
            // Either may be the marked one.
            let is_split =
                |[a, b]: &[&Vec<usize>; 2]| a.iter().take(2).any(|&it| self.has_the_figure_of(it, b[0]));
            return pairs.find(is_split).map(|[kind, _]| kind[0]);
        };
        let opaque = Box::new(eroded(frame.opaque()));
        let inner = |it: usize| Patch { opaque: opaque.clone(), ..self.patches[it].clone() };
        let spot = |a, b| Some(Comparison::of_similar(&inner(a), &inner(b))?.worst_spot(false, FAR));
        let is_split = |a, b| self.compare(a, b).and_then(|_| spot(a, b)).unwrap_or(FAR) < self.tolerance;
        let splits: Vec<[&Vec<usize>; 2]> = pairs.clone().filter(|[a, b]| is_split(a[0], b[0])).collect();
        let is_faint =
            |[a, b]: &&[&Vec<usize>; 2]| b.iter().take(2).all(|&b| self.border(a[0], b) < CLEAR_BORDER);
        // A game that tells kinds by their borders does so for several, wherever they lie.
        let by_square =
            splits.iter().all(|[kind, _]| kind.iter().all(|&it| self.square(it) == self.square(kind[0])));
        let have_one_picture = |[a, b]: &[&Vec<usize>; 2]| covering(&inner(a[0]), &inner(b[0])) < 0.02;
        let lone = splits.first().filter(|_| by_square || pairs.filter(have_one_picture).count() < 4);
        // Where borders count, a backdrop of a border's colour may have joined two kinds.
        let hue = |a, b| self.compare(a, b).map_or(0.0, |it| it.border_hue(frame));
        let differ = |a, b| a < b && is_split(a, b) && (self.border(a, b) > 35.0 || hue(a, b) > 25.0);
        let is_mixed = |kind: &&Vec<usize>| kind.iter().any(|&a| kind.iter().any(|&b| differ(a, b)));
        let mixed = splits.first().and_then(|_| self.kinds.iter().find(is_mixed));
        splits.iter().find(is_faint).or(lone).map(|split| split[0]).or(mixed).map(|kind| kind[0])
    }

    /// Two plain photographs may differ by less than noise does in one spot, but not on the whole. Two bare
    /// pictures may differ only as the backdrop's colours do, but that does not show in their middles.
    fn merged_kind(&self) -> Option<usize> {
        let is_plain = |it: usize| self.patches[it].boldness() < 2.0 * PLAIN;
        let color = |it: usize| median(&middle(8).map(|i| self.patches[it].colors[i]).collect::<Vec<_>>());
        let middles = |a, b| self.compare(a, b).map_or(1.0, |it| it.mismatch(&Vec::from_iter(middle(13))));
        let are_apart = |a, b| {
            is_plain(b) && distance(color(a), color(b)) > 4.0 || self.frame.is_none() && middles(a, b) > 0.2
        };
        let is_mixed = |kind: &[usize]| kind.iter().filter(|&&it| are_apart(it, kind[0])).count() > 1;
        self.kinds.iter().find(|kind| is_mixed(kind)).filter(|_| !self.have_faces()).map(|kind| kind[0])
    }

    /// Whether a picture with no face is another, but for a glow or a backdrop that was taken for part of it.
    fn has_the_figure_of(&self, own: usize, other: usize) -> bool {
        let is_near = self.frame.is_none() && self.distance(own, other, FAR) < ROUGH_TWINS;
        let (own, other) = (&self.patches[own], &self.patches[other]);
        let has_a_glow = 2 * area(&own.opaque) > 3 * area(&other.opaque) && area(&other.opaque) > 60;
        // Round a framed one, a pattern may differ although the cells' edges do not.
        let is_busy = self.frame.is_some() || !Comparison::unshifted(own, other).has_calm_backdrop();
        let is_mutual = || area(&own.opaque) < 30 || covering(other, own) < 0.4;
        let hidden = covering(own, other);
        hidden < 0.04 && has_a_glow || is_busy && (is_near || hidden < 0.1 && is_mutual())
    }
}

/// With only the edges in its middle counted, if it has a figure there.
fn middle_of(patch: &Patch) -> Option<Patch> {
    let (figure, mut opaque) = (patch.figure(2), Box::new([false; AREA]));
    middle(10).for_each(|i| opaque[i] = patch.steepness[i] >= 2.0 * PLAIN);
    let has_a_figure = middle(8).filter(|&i| figure[i]).count() > 12;
    (has_a_figure && area(&opaque) > 45).then(|| Patch { opaque, ..patch.clone() })
}

/// Whether one is the other, too far aside to have been lined up. A pitch that is a little off does that.
fn is_moved(a: &Patch, b: &Patch) -> bool {
    let is_same = |i: usize, to: usize| {
        distance(a.colors[i], b.colors[to]) < 14.0 + 0.6 * a.steepness[i].max(b.steepness[to])
    };
    let least = if Comparison::of_similar(a, b).is_some() { 2 } else { 1 };
    let mut moves = (0..49_usize).filter(|n| (n % 7).abs_diff(3).max((n / 7).abs_diff(3)) >= least);
    // A small bare picture leaves some backdrop even in the middle.
    let own = Vec::from_iter(middle(8).filter(|&i| a.opaque[i]));
    a.boldness() > PLAIN
        && own.len() > 60
        && moves.any(|n| own.iter().all(|&i| is_same(i, i + n / 7 * SIDE + n % 7 - 3 * SIDE - 3)))
}

/// Whether its lines cross all four sides, as those of a mesh do, and it shows nothing else.
fn runs_out(patch: &Patch) -> bool {
    let color = |side, along| patch.colors[on_side(side, 2, along)];
    let is_crossed = |side| (6..23).any(|along| distance(color(side, along), color(side, along + 3)) > 20.0);
    (0..4).all(is_crossed) && area(&patch.figure(2)) < LEAST_FIGURE
}

/// Whether its colours are all mixtures of two.
fn has_two_colors(patch: &Patch) -> bool {
    let colors = || middle(2).map(|i| patch.colors[i]);
    let furthest =
        |from: Rgb| colors().max_by(|&a, &b| distance(a, from).total_cmp(&distance(b, from))).unwrap_or(from);
    let one = furthest(patch.colors[AREA / 2 + SIDE / 2]);
    let range = minus(furthest(one), one);
    colors().all(|color| unexplained(minus(color, one), range) < 0.08 * size(range) + 5.0)
}

/// Whether the colour of its middle ends on most sides, before the samples at this depth.
fn is_enclosed(patch: &Patch, depth: usize) -> bool {
    let own: Palette = middle(6).map(|i| patch.colors[i]).collect();
    let ends = |n: usize| !own.has(patch.colors[on_side(n % 4, depth, 10 + n / 4 * 6)], 12.0);
    (0..12).filter(|&n| ends(n)).count() > 8
}
