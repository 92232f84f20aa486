//! Draws a reading over its picture, so that a person can check it at a glance.

use embedded_graphics::prelude::*;
use embedded_graphics::primitives::{PrimitiveStyle, Rectangle};

use crate::extras::linkup::vision::PictureReading;
use crate::ui::gfx::{Canvas, Color, Fonts, Rect, TextBlock, TextStyle};

const LINES: Color = Color::hex(0xff00ff);
/// The tag of a kind whose count is odd.
const ODD: Color = Color::hex(0xd00000);

/// Each cell gets a frame, and each tile the number of its kind.
pub fn overlay(picture: &Canvas, reading: &PictureReading) -> Canvas {
    let (mut canvas, mut fonts) = (picture.clone(), Fonts::new());
    for cell in reading.lattice.cells() {
        let area = reading.lattice.area(cell);
        // One pixel larger, so that neighbours share a line.
        let frame = Rectangle::from(Rect { w: area.w + 1, h: area.h + 1, ..area });
        let Ok(()) = frame.into_styled(PrimitiveStyle::with_stroke(LINES, 1)).draw(&mut canvas);
    }
    for group in reading.field.groups() {
        let number = reading.field.kind(group[0]).to_string();
        for &cell in &group {
            let area = reading.lattice.area(cell);
            let size = (area.w.min(area.h) / 3).max(9);
            let tag = Rect::new(area.x + 1, area.y + 1, size * (2 * number.len() as i32 + 1) / 3, size + 2);
            let Ok(()) =
                canvas.fill_solid(&tag.into(), if group.len() % 2 == 1 { ODD } else { Color::BLACK });
            TextBlock::new(&mut fonts, &number, tag.inset(-size, -size), TextStyle::new(size, Color::WHITE))
                .draw(&mut canvas);
        }
    }
    canvas
}
