//! A few stones that stand for an idea.

use super::{Art, View, theme};
use crate::rules::Stone;
use crate::ui::gfx::Xy;

impl View {
    /// In its `rows`, `X` is the `attacker`, `O` the other side, `.` a point to play and `#` a foul.
    pub fn motif(&mut self, rows: &[&str], attacker: Stone, centre: Xy, pitch: i32) {
        let first = centre - Xy::new(rows[0].len() as i32 - 1, rows.len() as i32 - 1) * pitch / 2;
        for (row, signs) in (0..).zip(rows) {
            for (col, sign) in (0..).zip(signs.chars()) {
                let (percent, art) = match sign {
                    'X' => (116, Art::Stone(attacker)),
                    'O' => (116, Art::Stone(attacker.other())),
                    '#' => (85, Art::Cross(theme::ACCENT)),
                    '.' => (40, Art::Dot(theme::ACCENT)),
                    _ => continue,
                };
                self.art(first + Xy::new(col, row) * pitch, pitch * percent / 100, art);
            }
        }
    }
}
