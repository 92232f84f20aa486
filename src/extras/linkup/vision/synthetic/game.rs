//! A screenshot of a game that a seed invents, and the field that it shows.

use fastrand::Rng;

use super::art::{HOLE, TileSet};
use super::paint::{add_noise, any_color, any_point, between, repaint, resized};
use super::scenery::{self, Backdrop};
use crate::extras::linkup::{FieldCell, Playfield};
use crate::ui::gfx::{Canvas, Color, Fonts, Rect, Xy};

const BAR: i32 = 28;
const TERMINAL: i32 = 320;

pub struct Screenshot {
    pub picture: Canvas,
    /// The cells of each kind, counted from the first row and column that hold a tile. None if it is no game.
    pub kinds: Vec<Vec<FieldCell>>,
    pub about: String,
}

pub fn invent(seed: u64, fonts: &mut Fonts) -> Screenshot {
    let rng = &mut Rng::with_seed(seed);
    let backdrop = Backdrop::any(rng);
    let mut shot = match seed % 10 {
        9 => no_game(backdrop, fonts, rng),
        8 => game(TileSet::with_borders, backdrop, fonts, rng),
        _ => game(TileSet::new, backdrop, fonts, rng),
    };
    if rng.u8(..3) == 0 {
        let (all, percent) = (shot.picture.bounds(), rng.i32(75..130));
        shot.picture = resized(&shot.picture, all.w * percent / 100, all.h * percent / 100);
        shot.about += ", resized";
    }
    if rng.u8(..3) == 0 {
        add_noise(&mut shot.picture, rng.i8(2..12), rng);
        shot.about += ", noisy";
    }
    shot
}

fn no_game(backdrop: Backdrop, fonts: &mut Fonts, rng: &mut Rng) -> Screenshot {
    let mut picture = Canvas::new(720, 420);
    backdrop.draw(&mut picture, [48.0; 2], rng);
    if rng.u8(..4) == 0 {
        scenery::terminal(&mut picture, Rect::new(20, 20, TERMINAL, 380), fonts, rng);
    } else {
        scenery::heap(&mut picture, rng);
    }
    Screenshot { picture, kinds: Vec::new(), about: format!("no game on {backdrop:?}") }
}

fn game(art: fn(&mut Rng) -> TileSet, backdrop: Backdrop, fonts: &mut Fonts, rng: &mut Rng) -> Screenshot {
    let (field, art) = (deal(rng), art(rng));
    let across = between(rng, 30.0, 72.0);
    let down = if rng.bool() { across } else { across * between(rng, 0.9, 1.3) };
    let (has_terminal, margin, share) = (rng.u8(..6) == 0, rng.i32(4..90), between(rng, 0.72, 1.0));
    let (left, top) = (margin + if has_terminal { TERMINAL } else { 0 }, margin + BAR);
    let area = |cell: FieldCell| {
        let (x, y) = (left + (cell.col as f32 * across) as i32, top + (cell.row as f32 * down) as i32);
        Rect::new(x, y, (across * share).round() as i32, (down * share).round() as i32)
    };
    let end = area(FieldCell::new(field.rows(), field.cols()));
    let mut picture = Canvas::new(end.x + margin, end.y + margin);
    let mut about = format!("{:?} on {backdrop:?}, pitch {across:.1}×{down:.1}, face {share:.2}", art.theme);
    backdrop.draw(&mut picture, [across, down], rng);
    if rng.u8(..4) == 0 {
        let (mat, mut canvas) = (Backdrop::any_mat(rng), Canvas::new(end.x - left, end.y - top));
        mat.draw(&mut canvas, [across, down], rng);
        let half_a_gap = |pitch: f32| (pitch * (1.0 - share) / 2.0) as i32;
        picture.copy(&canvas, Xy::new(left - half_a_gap(across), top - half_a_gap(down)));
        about += &format!(", a {mat:?} mat");
    }
    scenery::status_bar(&mut picture, Rect::new(0, 0, end.x + margin, BAR), fonts, rng);
    if has_terminal {
        scenery::terminal(&mut picture, Rect::new(0, BAR, TERMINAL, end.y + margin - BAR), fonts, rng);
        about += ", a terminal";
    }
    if art.face == HOLE {
        about += ", bare";
    }
    for cells in field.groups() {
        let tile = art.tile(field.kind(cells[0]) as usize - 1, fonts, rng);
        cells.into_iter().for_each(|cell| stamp(&mut picture, &tile, area(cell)));
    }
    if rng.u8(..4) == 0 {
        let (selected, tint) = (area(rng.choice(field.tiles()).unwrap()), any_color(rng));
        repaint(&mut picture, selected, |_, pixel| pixel.mix(tint, 80));
        about += ", a selection";
    }
    if rng.u8(..5) == 0 {
        let under = area(rng.choice(field.tiles()).unwrap());
        scenery::pointer(&mut picture, any_point(rng, under));
        about += ", a pointer";
    }
    Screenshot { picture, kinds: from_the_corner(field.groups()), about }
}

/// Full, or with up to three fifths of its pairs gone.
fn deal(rng: &mut Rng) -> Playfield {
    let (rows, cols) = (rng.usize(4..9), 2 * rng.usize(2..7));
    let pairs = rows * cols / 2;
    let (kinds, is_level) = ((pairs / rng.usize(1..4)).clamp(4, TileSet::MOST_KINDS), rng.bool());
    let left = if rng.bool() { pairs } else { (pairs * rng.usize(40..100) / 100).max(8) };
    // Two holes are the likeliest to pass for a pair.
    let left = if left < pairs && rng.u8(..4) == 0 { (pairs - 1).max(8) } else { left };
    let mut cells = vec![0; rows * cols];
    for pair in 0..left {
        let kind = if is_level { pair % kinds } else { rng.usize(..kinds) };
        cells[2 * pair..][..2].fill(kind as u32 + 1);
    }
    rng.shuffle(&mut cells);
    Playfield::new(cols, cells)
}

/// At three times the size, so that the edges of the holes are smooth.
fn stamp(picture: &mut Canvas, tile: &Canvas, area: Rect) {
    let (mut large, side) = (Canvas::new(3 * area.w, 3 * area.h), tile.bounds().w);
    let all = large.bounds();
    repaint(&mut large, all, |at, _| -> Color {
        match tile.span(at.x * side / all.w, at.y * side / all.h, 1)[0] {
            HOLE => picture.span(area.x + at.x / 3, area.y + at.y / 3, 1)[0],
            color => color,
        }
    });
    picture.copy(&resized(&large, area.w, area.h), area.top_left());
}

fn from_the_corner(mut kinds: Vec<Vec<FieldCell>>) -> Vec<Vec<FieldCell>> {
    let top = kinds.iter().flatten().map(|cell| cell.row).min().unwrap();
    let left = kinds.iter().flatten().map(|cell| cell.col).min().unwrap();
    kinds.iter_mut().flatten().for_each(|cell| *cell = FieldCell::new(cell.row - top, cell.col - left));
    kinds
}
