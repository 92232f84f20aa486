//! Chooses, among the lattices of a picture, the one that looks most like a field.

use super::survey::{Extent, Survey};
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
    fn add(&mut self, survey: &Survey) {
        // Halves and quarters of true tiles are in order too, but are not so many, nor so alike,
        // and are of more kinds.
        let least = if survey.kinds.len() <= 6 { MANY_TILES } else { 0 };
        let most = match survey.monotony() {
            0.85.. => 2 * MANY_TILES,
            0.6.. => MANY_TILES,
            _ => (survey.tiles().len() / 5).clamp(least, 2 * MANY_TILES),
        };
        self.areas.push((survey.area(), most));
        self.cells.extend(survey.pattern());
    }

    fn explain(&self, survey: &Survey) -> bool {
        let (centre, tiles) = (survey.area().centre(), survey.tiles().len());
        self.areas.iter().any(|&(area, most)| tiles < most && area.contains(centre))
    }
}

pub fn likeliest(picture: &Canvas) -> Result<Survey, Doubt> {
    let mut patterns = Patterns::default();
    let mut best = try_lattices(picture, &mut patterns)?;
    // A window full of text may drown the echoes of the tiles, so listen again without it.
    if !patterns.cells.is_empty() && best.as_ref().is_none_or(|best| best.doubt.is_some()) {
        // A second look at the same field must not lift a doubt by luck.
        let is_new =
            |found: &Survey| best.as_ref().is_none_or(|best| !best.lattice.has_pitch(found.lattice.pitch));
        best = try_lattices(picture, &mut patterns)?.filter(is_new).or(best);
    }
    best.filter(|best| !patterns.explain(best)).ok_or(Doubt::NoGrid)
}

fn try_lattices(picture: &Canvas, patterns: &mut Patterns) -> Result<Option<Survey>, Doubt> {
    let mut best: (f32, Option<Survey>) = (0.0, None);
    let mut to_beat = 0.0;
    for (score, lattice) in pitch::lattices(picture, &patterns.cells) {
        let is_fraction_of = |best: &Survey| {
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
        let mut survey = Survey::new(picture, lattice, Extent::Unknown);
        if let Some(rival) = best.1.as_mut().filter(|rival| contradict(rival, &survey)) {
            (rival.doubt, survey.doubt) = (Some(Doubt::Blurred), Some(Doubt::Blurred));
        }
        let (tiles, orderliness) = (survey.tiles().len(), survey.orderliness());
        log::debug!(
            "{tiles} tiles at a pitch of {:.1?}, order {orderliness:.2}: {:?}",
            lattice.pitch,
            survey.doubt
        );
        let trust = match survey.doubt {
            None => 1.0,
            Some(lack @ Doubt::NoRoom(_)) => return Err(lack),
            Some(Doubt::Blurred | Doubt::Crowded(_)) => 0.3,
            Some(_) => 0.6,
        };
        let explained = (tiles as f32 - survey.strays as f32) * lattice.pitch[0] * lattice.pitch[1];
        let merit = explained * score * trust * (1.0 - orderliness);
        if orderliness > most_order(&survey) {
            patterns.add(&survey);
        } else if is_field(&survey) && !patterns.explain(&survey) && merit > best.0 {
            // After a good reading, only a close rival is worth the time.
            to_beat = if tiles >= MANY_TILES + survey.strays { score * trust / 2.0 } else { 0.0 };
            best = (merit, Some(survey));
        }
    }
    Ok(best.1)
}

/// Two sure readings of the same tiles, at pitches that are a little apart, with different kinds.
fn contradict(a: &Survey, b: &Survey) -> bool {
    a.doubt.or(b.doubt).is_none() && a.tiles().len() == b.tiles().len() && a.kinds.len() != b.kinds.len()
}

/// Chance gives less order the more kinds there are, but a small field may have some by luck.
fn most_order(survey: &Survey) -> f32 {
    let by_chance = 1.0 / survey.kinds.len() as f32;
    if survey.tiles().len() < 2 * MANY_TILES { MOST_ORDER } else { MOST_ORDER.min(0.14 + 1.2 * by_chance) }
}

/// Letters and buttons make a few pairs too, but in a line, in narrow cells or amid other things.
fn is_field(survey: &Survey) -> bool {
    let (tiles, field, [across, down]) = (survey.tiles().len(), survey.field(), survey.lattice.pitch);
    let is_tidy = || {
        field.w.min(field.h) > 1
            && across.max(down) < 1.45 * across.min(down)
            && !survey.is_cluttered()
            && !survey.is_a_copy()
    };
    let is_enough = tiles >= MANY_TILES || tiles >= FEWEST_TILES && is_tidy();
    is_enough
        && survey.kinds.len() > 1
        && field.w.max(field.h) <= LONGEST_SIDE as i32
        && !survey.skips_lines()
        && !survey.is_a_heap()
}
