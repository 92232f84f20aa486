//! Lianliankan tiles: a shaded slab with an emblem.

use super::emblem::Emblem;
use crate::ui::gfx::{Color, Rgba, SAMPLES, Sprite, Supersampler, Xy, edge_cover};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Tile {
    /// From 0; there are sixteen emblems.
    pub kind: u8,
    /// Chosen by the player.
    pub lit: bool,
}

impl Tile {
    pub(super) fn sprite(self, width: i32, height: i32) -> Sprite {
        let side = width.min(height) as f32;
        let (top, bottom, rim) =
            if self.lit { (0xffeeb0, 0xffd066, 0xa42d00) } else { (0xfffdf6, 0xf3e9d2, 0xb79b6a) };
        let (thickness, border) = (side * 0.06, if self.lit { side * 0.045 } else { 0.6 });
        let (half, corner) = (side * 0.465, side * 0.14);
        let slab = move |x: f32, y: f32| {
            let (x, y) = (x.abs() - half + corner, y.abs() - half + thickness / 2.0 + corner);
            x.max(0.0).hypot(y.max(0.0)) + x.max(y).min(0.0) - corner
        };
        let (emblem, mut stencil) = (Emblem::of_kind(self.kind), Supersampler::new(width, height));
        let lift = thickness * 0.7;
        let centre = Xy::new(width, height) * SAMPLES / 2 - Xy::new(0, (lift * SAMPLES as f32) as i32);
        emblem.draw(&mut stencil, centre, side * 0.0031);
        Sprite::from_fn(width, height, &|x, y| {
            let face_y = y + lift;
            let fall = (128.0 + 255.0 * face_y / side) as u8;
            let face = Rgba::new(
                Color::hex(top).mix(Color::hex(bottom), fall),
                edge_cover(slab(x, face_y) + border),
            );
            let body = slab(x, face_y).min(slab(x, face_y - thickness));
            let shadow = (0.5 - slab(x, face_y - thickness * 1.3) / (side * 0.04)).clamp(0.0, 1.0);
            let blank = face
                .over(Rgba::new(Color::hex(rim), edge_cover(body)))
                .over(Rgba::new(Color::hex(0x1c0e00), 0.4 * shadow));
            let cover =
                stencil.pixel((x + width as f32 / 2.0) as i32, (y + height as f32 / 2.0) as i32).alpha();
            let ink = emblem.color.mix(Color::WHITE, 60u8.saturating_sub(fall / 3));
            Rgba::new(ink, f32::from(cover) / 255.0).over(blank)
        })
    }
}
