//! Lianliankan tiles.

use crate::gfx::Sprite;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Tile {
    pub kind: u8,
}

impl Tile {
    pub(super) fn sprite(self, width: i32, height: i32) -> Sprite {
        Sprite::from_fn(width, height, &|_, _| crate::gfx::Rgba::default())
    }
}
