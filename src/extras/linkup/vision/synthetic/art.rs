//! The pictures on an invented game's tiles.

use std::f32::consts::TAU;

use fastrand::Rng;

use super::paint::{any_color, any_point, between, disc, fill, haze, repaint, triangle, write};
use crate::ui::gfx::{Canvas, Color, Fonts, Rect, TextStyle, Xy};

/// A tile is drawn at this size, and then reduced.
const SIDE: i32 = 120;
const WHOLE: Rect = Rect::new(0, 0, SIDE, SIDE);
const MIDDLE: Xy = WHOLE.centre();
/// The inks of games whose kinds share a picture, which a player can tell apart.
const INKS: [u32; 6] = [0xd02020, 0x108030, 0x2040d0, 0x202020, 0xe08000, 0x9020b0];
/// Where a tile has this colour, the backdrop shows.
pub const HOLE: Color = Color::hex(0x01fe02);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TileTheme {
    Stars,
    Letters,
    Hanzi,
    /// Kinds differ only in how many dots they have, or in the ink.
    Dice,
    /// Kinds may differ only in the colour of the face. They take turns, as a lone pair of another
    /// colour is just what a hint looks like.
    Suits,
    /// Every fifth is nearly plain.
    Photographs,
    /// Kinds may differ only in the colour of the border. They take turns, as suits do.
    Borders,
}

pub struct TileSet {
    pub theme: TileTheme,
    /// `HOLE` for pictures that stand on the backdrop itself.
    pub face: Color,
    rounding: i32,
    border: i32,
}

impl TileSet {
    pub const MOST_KINDS: usize = 30;

    pub fn new(rng: &mut Rng) -> Self {
        use TileTheme::*;
        let theme = rng.choice([Stars, Stars, Stars, Letters, Hanzi, Dice, Suits, Photographs]).unwrap();
        let is_bare = theme == Stars && rng.bool();
        let face = if is_bare { HOLE } else { Color::WHITE.mix(any_color(rng), rng.u8(..70)) };
        Self { theme, face, rounding: rng.i32(0..30), border: if is_bare || rng.bool() { 0 } else { 4 } }
    }

    pub fn with_borders(rng: &mut Rng) -> Self {
        let face = Color::WHITE.mix(any_color(rng), rng.u8(..70));
        Self { theme: TileTheme::Borders, face, rounding: rng.i32(0..20), border: rng.i32(5..12) }
    }

    pub fn tile(&self, kind: usize, fonts: &mut Fonts, rng: &mut Rng) -> Canvas {
        let mut tile = Canvas::new(SIDE, SIDE);
        fill(&mut tile, WHOLE, self.face);
        let ink = Color::hex(INKS[kind / 6]);
        let mut letter = |tile: &mut Canvas, letters: &str, index: usize, color: Color| {
            let letter = letters.chars().nth(index).unwrap().to_string();
            write(tile, fonts, &letter, WHOLE.inset(-40, -40), TextStyle::new(84, color).bold());
        };
        match self.theme {
            TileTheme::Stars => star(&mut tile, rng),
            TileTheme::Letters => letter(&mut tile, "ABCDEFGHJKLMNPQRSTUVWXYZ234567", kind, Color::BLACK),
            TileTheme::Hanzi => {
                letter(&mut tile, "大天夫太木本王玉田由甲白百人入东南西北中发山水火风花鸟马牛羊", kind, ink)
            }
            TileTheme::Dice => pips(&mut tile, kind % 6, ink),
            TileTheme::Suits => {
                fill(&mut tile, WHOLE, Color::WHITE.mix(Color::hex(INKS[kind % 3]), 110));
                letter(&mut tile, "AKQJ987654", kind / 3, Color::BLACK);
            }
            TileTheme::Photographs => photograph(&mut tile, kind % 5 == 4, rng),
            TileTheme::Borders => letter(&mut tile, "AKQJ987654", kind / 3, Color::BLACK),
        }
        let inks = [self.face, Color::hex(INKS[0]), Color::hex(INKS[2])];
        self.trim(
            &mut tile,
            if self.theme == TileTheme::Borders { inks[kind % 3] } else { Color::hex(0x504030) },
        );
        tile
    }

    /// Rounds the corners, and draws the border.
    fn trim(&self, tile: &mut Canvas, border: Color) {
        let radius = self.rounding + self.border;
        let beyond = |place: i32| (radius - place.min(SIDE - 1 - place)).max(0) as f32;
        repaint(tile, WHOLE, |at, pixel| match beyond(at.x).hypot(beyond(at.y)) as i32 {
            away if away > radius => HOLE,
            away if away > self.rounding => border,
            _ => pixel,
        });
    }
}

fn star(tile: &mut Canvas, rng: &mut Rng) {
    let (points, turn, waist) = (rng.i32(3..9), between(rng, 0.0, TAU), between(rng, 0.5, 1.0));
    for (radius, color) in [(50.0, Color::BLACK), (45.0, any_color(rng))] {
        let corner = |index: i32| {
            let angle = turn + TAU * index as f32 / (2 * points) as f32;
            let reach = if index % 2 == 0 { radius } else { radius * waist };
            MIDDLE + Xy::new((reach * angle.cos()) as i32, (reach * angle.sin()) as i32)
        };
        (0..2 * points).for_each(|index| triangle(tile, [MIDDLE, corner(index), corner(index + 1)], color));
    }
    for color in [Color::WHITE, Color::BLACK, any_color(rng)] {
        disc(tile, any_point(rng, WHOLE.inset(38, 38)), rng.i32(6..12), color);
    }
}

fn pips(tile: &mut Canvas, face: usize, ink: Color) {
    let places: &[i32] =
        [&[4][..], &[0, 8], &[0, 4, 8], &[0, 2, 6, 8], &[0, 2, 4, 6, 8], &[0, 2, 3, 5, 6, 8]][face];
    for place in places {
        disc(tile, MIDDLE + Xy::new(place % 3 - 1, place / 3 - 1) * 30, 12, ink);
    }
}

fn photograph(tile: &mut Canvas, is_plain: bool, rng: &mut Rng) {
    fill(tile, WHOLE, any_color(rng));
    let strength = if is_plain { between(rng, 0.02, 0.15) } else { 1.0 };
    for patch in 0..14 {
        haze(tile, any_point(rng, WHOLE), 70 - 4 * patch, any_color(rng), strength);
    }
}
