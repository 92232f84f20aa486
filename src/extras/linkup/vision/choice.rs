//! Chooses, among the lattices of a picture, the one that looks most like a field.

use super::classify::{Classification, Extent};
use super::{Doubt, Lattice, pitch};
use crate::extras::linkup::LONGEST_SIDE;
use crate::ui::gfx::Canvas;

/// Fewer tiles fit too many lattices.
const FEWEST_TILES: usize = 8;
/// This many do not pair up by chance.
const MANY_TILES: usize = 20;
const MOST_CELLS: i32 = 8000;

pub fn likeliest(picture: &Canvas) -> Result<Classification, Doubt> {
    let (mut best, mut failure) = (None::<Classification>, Doubt::NoGrid);
    // Wallpaper, or a window full of text, may drown the matches of the tiles. Then look again without it.
    for rare_only in [false, true] {
        for lattice in pitch::lattices(picture, rare_only) {
            let is_needless = best.as_ref().is_some_and(|best| rules_out(best, &lattice));
            if is_needless || lattice.cols * lattice.rows > MOST_CELLS {
                continue;
            }
            let found = Classification::new(picture, lattice, Extent::Unknown);
            log::debug!("{} tiles at a pitch of {:.1?}: {:?}", paired(&found), lattice.pitch, found.doubt);
            if let Some(lack @ Doubt::NoRoom(_)) = found.doubt {
                return Err(lack);
            } else if let Some(crowded @ Doubt::Crowded(_)) = found.doubt {
                failure = crowded;
            } else if is_field(&found) && best.as_ref().is_none_or(|best| is_better(&found, best)) {
                best = Some(found);
            }
        }
        if best.as_ref().is_some_and(|best| best.doubt.is_none()) {
            break;
        }
    }
    best.ok_or(failure)
}

/// After a good reading, only a larger pitch is worth the time. Nor must a second look at the same field
/// lift a doubt by luck.
fn rules_out(best: &Classification, lattice: &Lattice) -> bool {
    let is_good = best.doubt.is_none() && paired(best) >= 2 * FEWEST_TILES;
    best.lattice.has_pitch(lattice.pitch) || is_good && lattice.cell_area() < best.lattice.cell_area()
}

fn is_better(new: &Classification, old: &Classification) -> bool {
    // With more tiles and larger ones, even a doubtful reading shows that another is of scraps.
    let outdoes = |a: &Classification, b: &Classification| {
        paired(a) > paired(b) && a.lattice.cell_area() > b.lattice.cell_area()
    };
    let merit = |found: &Classification| {
        let trust = if found.doubt.is_none() { 1.0 } else { 0.45 };
        paired(found) as f32 * found.lattice.cell_area() * trust * (1.0 - found.orderliness())
    };
    outdoes(new, old) || !outdoes(old, new) && merit(new) > merit(old)
}

fn paired(found: &Classification) -> usize {
    found.kinds.iter().map(Vec::len).filter(|&count| count > 1).sum()
}

/// Letters and buttons make a few pairs too, but in a line, in narrow cells or in order.
fn is_field(found: &Classification) -> bool {
    let (tiles, field, [across, down]) = (found.tiles().len(), found.field(), found.lattice.pitch);
    let is_square = across.max(down) < 1.45 * across.min(down);
    let is_tidy = field.w.min(field.h) > 1 && is_square;
    let is_enough = tiles >= MANY_TILES || tiles >= FEWEST_TILES && is_tidy;
    // The pips of dice that touch are a lattice of bare pictures too.
    let are_pips = found.frame.is_none() && (found.kinds.len() < 3 || across.min(down) <= 18.0);
    // A small field may have some order by luck.
    let is_shuffled = found.orderliness() <= if tiles < 2 * MANY_TILES { 0.38 } else { 0.25 };
    let fits = field.w.max(field.h) <= LONGEST_SIDE as i32;
    is_enough && found.kinds.len() > 1 && !are_pips && is_shuffled && fits && !found.skips_lines()
}
