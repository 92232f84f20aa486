//! Chooses, among the lattices of a picture, the one that looks most like a field.

use super::classify::{Classification, Extent};
use super::{Doubt, pitch};
use crate::extras::linkup::LONGEST_SIDE;
use crate::ui::gfx::{Canvas, Rect};

/// Fewer tiles fit too many lattices.
const FEWEST_TILES: usize = 8;
/// This many do not pair up by chance.
const MANY_TILES: usize = 20;
/// Four kinds, shuffled, have an orderliness of a quarter.
const MOST_ORDER: f32 = 0.42;
const MOST_CELLS: i32 = 8000;

/// What has been seen to repeat in order, and so is no field.
#[derive(Default)]
struct Patterns {
    cells: Vec<Rect>,
    /// Each with the most tiles that it may seem to have at another pitch, where they are too few
    /// for their order to show.
    areas: Vec<(Rect, usize)>,
}

impl Patterns {
    fn add(&mut self, classification: &Classification) {
        // Halves and quarters of true tiles are in order too, but are not so many, nor so alike,
        // and are of more kinds.
        let least = if classification.kinds.len() <= 6 { MANY_TILES } else { 0 };
        let most = match classification.monotony() {
            0.85.. => 2 * MANY_TILES,
            0.6.. => MANY_TILES,
            _ => (classification.tiles().len() / 5).clamp(least, 2 * MANY_TILES),
        };
        self.areas.push((classification.area(), most));
        self.cells.extend(classification.pattern());
    }

    fn explain(&self, classification: &Classification) -> bool {
        let (centre, tiles) = (classification.area().centre(), classification.tiles().len());
        self.areas.iter().any(|&(area, most)| tiles < most && area.contains(centre))
    }
}

pub fn likeliest(picture: &Canvas) -> Result<Classification, Doubt> {
    let mut patterns = Patterns::default();
    let mut best = try_lattices(picture, &mut patterns)?;
    // A window full of text may drown the matches of the tiles, so look again without it.
    if !patterns.cells.is_empty() && best.as_ref().is_none_or(|best| best.doubt.is_some()) {
        // A second look at the same field must not lift a doubt by luck.
        let is_new = |found: &Classification| {
            best.as_ref().is_none_or(|best| !best.lattice.has_pitch(found.lattice.pitch))
        };
        best = try_lattices(picture, &mut patterns)?.filter(is_new).or(best);
    }
    best.filter(|best| !patterns.explain(best)).ok_or(Doubt::NoGrid)
}

fn try_lattices(picture: &Canvas, patterns: &mut Patterns) -> Result<Option<Classification>, Doubt> {
    let mut best: (f32, Option<Classification>) = (0.0, None);
    let mut to_beat = 0.0;
    for (score, lattice) in pitch::lattices(picture, &patterns.cells) {
        let is_fraction_of = |best: &Classification| {
            let is_whole = |times: f32| (times - (times + 0.5) as i32 as f32).abs() < 0.05;
            best.tiles().len() > 2 * best.strays
                && (0..2).all(|i| is_whole(best.lattice.pitch[i] / lattice.pitch[i]))
        };
        if score < to_beat
            || best.1.as_ref().is_some_and(is_fraction_of)
            || lattice.cols * lattice.rows > MOST_CELLS
        {
            continue;
        }
        let mut classification = Classification::new(picture, lattice, Extent::Unknown);
        if let Some(rival) = best.1.as_mut().filter(|rival| contradict(rival, &classification)) {
            (rival.doubt, classification.doubt) = (Some(Doubt::Blurred), Some(Doubt::Blurred));
        }
        let (tiles, orderliness) = (classification.tiles().len(), classification.orderliness());
        log::debug!(
            "{tiles} tiles at a pitch of {:.1?}, order {orderliness:.2}: {:?}",
            lattice.pitch,
            classification.doubt
        );
        let trust = match classification.doubt {
            None => 1.0,
            Some(lack @ Doubt::NoRoom(_)) => return Err(lack),
            Some(Doubt::Blurred | Doubt::Crowded(_)) => 0.3,
            Some(_) => 0.6,
        };
        let explained = (tiles as f32 - classification.strays as f32) * lattice.pitch[0] * lattice.pitch[1];
        let merit = explained * score * trust * (1.0 - orderliness);
        if orderliness > most_order(&classification) {
            patterns.add(&classification);
        } else if is_field(&classification) && !patterns.explain(&classification) && merit > best.0 {
            // After a good reading, only a close rival is worth the time.
            to_beat = if tiles >= MANY_TILES + classification.strays { score * trust / 2.0 } else { 0.0 };
            best = (merit, Some(classification));
        }
    }
    Ok(best.1)
}

/// Two sure readings of the same tiles, at pitches that are a little apart, with different kinds.
fn contradict(a: &Classification, b: &Classification) -> bool {
    a.doubt.or(b.doubt).is_none() && a.tiles().len() == b.tiles().len() && a.kinds.len() != b.kinds.len()
}

/// Chance gives less order the more kinds there are, but a small field may have some by luck.
fn most_order(classification: &Classification) -> f32 {
    let by_chance = 1.0 / classification.kinds.len() as f32;
    if classification.tiles().len() < 2 * MANY_TILES {
        MOST_ORDER
    } else {
        MOST_ORDER.min(0.14 + 1.2 * by_chance)
    }
}

/// Letters and buttons make a few pairs too, but in a line, in narrow cells or amid other things.
fn is_field(classification: &Classification) -> bool {
    let (tiles, field, [across, down]) =
        (classification.tiles().len(), classification.field(), classification.lattice.pitch);
    let is_tidy = || {
        field.w.min(field.h) > 1
            && across.max(down) < 1.45 * across.min(down)
            && !classification.is_cluttered()
            && !classification.is_a_copy()
    };
    let is_enough = tiles >= MANY_TILES || tiles >= FEWEST_TILES && is_tidy();
    is_enough
        && classification.kinds.len() > 1
        && field.w.max(field.h) <= LONGEST_SIDE as i32
        && !classification.skips_lines()
        && !classification.is_a_heap()
}
