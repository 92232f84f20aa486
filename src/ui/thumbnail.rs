//! A small picture of a position, for a tile.

use super::{Grid, Mark, Shape, View, theme};
use crate::rules::Position;
use crate::ui::gfx::{Rect, Xy};

impl View {
    /// `area` is a square.
    pub fn thumbnail(&mut self, area: Rect, position: &Position) {
        self.rounded(area, theme::CORNER - 6, theme::WOOD);
        let (area, size) = (self.layout.rect(area), position.size());
        let pitch = area.w * 24 / 25 / i32::from(size);
        let span = pitch * (i32::from(size) - 1);
        let grid = Grid { size, pitch, origin: area.centre() - Xy::new_equal(span / 2), large_letters: None };
        let (Xy { x, y }, ink) = (grid.origin, theme::INK.mix(theme::WOOD, 110));
        for offset in (0..=span).step_by(pitch as usize) {
            self.push(Rect::new(x, y + offset, span + 1, 1), Shape::Fill(ink));
            self.push(Rect::new(x + offset, y, 1, span + 1), Shape::Fill(ink));
        }
        for (point, stone) in position.board().stones() {
            self.mark(grid, point, Mark::Stone(stone));
        }
    }
}
