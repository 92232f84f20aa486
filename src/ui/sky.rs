//! The meteor shower's sprites.

use crate::ui::gfx::{Color, Rgba, Sprite, edge_cover};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum SkyArt {
    /// A glow at the bottom, and a tail that fades upwards.
    Trail(Color),
    /// A burst, `age` frames into its [`SkyArt::SPARK_FRAMES`].
    Spark { color: Color, age: u8 },
    /// A stack of this many blocks, each bearing a `#`.
    Ground(u8),
}

impl SkyArt {
    pub const SPARK_FRAMES: u8 = 12;

    pub(super) fn sprite(self, width: i32, height: i32) -> Sprite {
        let (w, h) = (width as f32, height as f32);
        match self {
            Self::Trail(color) => Sprite::from_fn(width, height, &|x, y| trail(color, x, y, w, h)),
            Self::Spark { color, age } => {
                let life = f32::from(age + 1) / f32::from(Self::SPARK_FRAMES + 1);
                Sprite::from_fn(width, height, &|x, y| spark(color, life, x * 2.0 / w, y * 2.0 / w))
            }
            Self::Ground(blocks) => Sprite::from_fn(width, height, &|x, y| {
                let block_height = h / f32::from(blocks);
                let from_floor = (h / 2.0 - y) / block_height;
                block(from_floor as u8, x, (0.5 - from_floor.fract()) * block_height, w, block_height)
            }),
        }
    }
}

fn fade(distance: f32, reach: f32) -> f32 {
    (1.0 - distance / reach).max(0.0)
}

fn trail(color: Color, x: f32, y: f32, w: f32, h: f32) -> Rgba {
    let above_head = h / 2.0 - w / 2.0 - y;
    let glow = fade((x * x + above_head * above_head).sqrt(), w / 2.0);
    let along = if above_head > w * 0.3 { fade(above_head, h - w / 2.0) } else { 0.0 };
    let tail = along * fade(x.abs(), 0.8 + along * w * 0.16);
    Rgba::new(color.mix(Color::WHITE, (tail * tail * 160.0) as u8), tail).over(Rgba::new(color, 0.6 * glow))
}

/// `x` and `y` run from -1 to 1, and `life` from 0 to 1.
fn spark(color: Color, life: f32, x: f32, y: f32) -> Rgba {
    const THROWS: [(f32, f32); 7] = [
        (-0.85, -0.6),
        (-0.6, -1.1),
        (-0.25, -0.9),
        (0.05, -1.35),
        (0.35, -1.0),
        (0.65, -1.15),
        (0.88, -0.5),
    ];
    let distance = |(to_x, to_y): (f32, f32)| ((x - to_x).powi(2) + (y - to_y).powi(2)).sqrt();
    let flown = life * (2.0 - life);
    let embers = THROWS
        .iter()
        .map(|(across, up)| fade(distance((across * flown, up * flown * 0.8 + 0.35 * life * life)), 0.12));
    let ember = (embers.fold(0.0, f32::max) * 2.0 * (1.0 - life * life)).min(1.0);
    let flash = fade(distance((0.0, 0.0)), 0.35 + 0.5 * life) * (1.0 - life).powi(2);
    Rgba::new(color.mix(Color::WHITE, 110), ember).over(Rgba::new(color.mix(Color::WHITE, 190), flash))
}

fn block(layer: u8, x: f32, y: f32, w: f32, h: f32) -> Rgba {
    let soil = Color::hex(0x2a1c14).mix(Color::hex(0x4c5a2c), layer.saturating_mul(58));
    let stroke = w * 0.05;
    let upright =
        edge_cover(((x + y * 0.14).abs() - w * 0.16).abs() - stroke) * edge_cover(y.abs() - h * 0.32);
    let level = edge_cover((y.abs() - h * 0.12).abs() - stroke) * edge_cover(x.abs() - w * 0.4);
    let bevel = soil.mix(Color::BLACK, if y > h / 2.0 - 1.0 { 90 } else { 0 });
    Rgba::new(bevel.mix(soil.mix(Color::hex(0xe8d8a0), 130), (upright.max(level) * 255.0) as u8), 1.0)
}
