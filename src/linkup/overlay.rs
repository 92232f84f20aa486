//! Draws a reading over its picture, so that a person can check it at a glance.

use super::sight::Reading;
use crate::gfx::{Canvas, Color, Fonts, Rect, TextBlock, TextStyle};

const LINES: Color = Color::hex(0xff00ff);
/// The tag of a kind whose count is odd.
const ODD: Color = Color::hex(0xd00000);

/// Each cell gets a frame, and each tile the number of its kind.
pub fn overlay(picture: &Canvas, reading: &Reading) -> Canvas {
    let (mut canvas, mut fonts) = (picture.clone(), Fonts::new());
    for cell in reading.lattice.cells() {
        let area = reading.lattice.area(cell);
        for (x, y) in [(area.x, area.y), (area.right(), area.bottom())] {
            canvas.fill(Rect { x, w: 1, ..area }, LINES);
            canvas.fill(Rect { y, h: 1, ..area }, LINES);
        }
    }
    for group in reading.field.groups() {
        let number = reading.field.kind(group[0]).to_string();
        for &cell in &group {
            let area = reading.lattice.area(cell);
            let size = (area.w.min(area.h) / 3).max(9);
            let tag = Rect::new(area.x + 1, area.y + 1, size * (2 * number.len() as i32 + 1) / 3, size + 2);
            canvas.fill(tag, if group.len() % 2 == 1 { ODD } else { Color::BLACK });
            TextBlock::new(&mut fonts, &number, tag.inset(-size, -size), TextStyle::new(size, Color::WHITE))
                .draw(&mut canvas);
        }
    }
    canvas
}
