//! Shapes with smooth edges, which embedded-graphics cannot draw as it never reads a pixel back.

use super::{Canvas, Color, Rect, Xy};

/// How much of a pixel is inside a shape whose edge is `distance` away (negative: inside).
pub fn edge_cover(distance: f32) -> f32 {
    (0.5 - distance).clamp(0.0, 1.0)
}

fn alpha(distance: f32) -> u8 {
    (edge_cover(distance) * 255.0) as u8
}

impl Canvas {
    pub fn fill_rounded(&mut self, area: Rect, radius: i32, color: Color) {
        let radius = radius.min(area.w / 2).min(area.h / 2).max(0);
        self.fill(area.inset(0, radius), color);
        for row in 0..radius {
            let rise = (radius - row) as f32 - 0.5;
            let rows = [area.y + row, area.bottom() - 1 - row];
            let mut solid_from = radius;
            for col in 0..radius {
                let run = (radius - col) as f32 - 0.5;
                match alpha((run * run + rise * rise).sqrt() - radius as f32) {
                    0 => {}
                    255 => {
                        solid_from = col;
                        break;
                    }
                    cover => {
                        for y in rows {
                            self.blend(area.x + col, y, color, cover);
                            self.blend(area.right() - 1 - col, y, color, cover);
                        }
                    }
                }
            }
            for y in rows {
                self.fill(Rect { y, h: 1, ..area.inset(solid_from, 0) }, color);
            }
        }
    }

    /// A line with round ends, between the centres of two pixels.
    pub fn stroke(&mut self, from: Xy, to: Xy, width: i32, color: Color) {
        let area = self.visible(Self::stroke_bounds(from, to, width));
        let (dx, dy) = ((to.x - from.x) as f32, (to.y - from.y) as f32);
        let length_squared = (dx * dx + dy * dy).max(1.0);
        for y in area.y..area.bottom() {
            for (x, pixel) in (area.x..).zip(self.span_mut(area.x, y, area.w)) {
                let (px, py) = ((x - from.x) as f32, (y - from.y) as f32);
                let along = ((px * dx + py * dy) / length_squared).clamp(0.0, 1.0);
                let (off_x, off_y) = (px - along * dx, py - along * dy);
                *pixel = pixel.mix(color, alpha((off_x * off_x + off_y * off_y).sqrt() - width as f32 / 2.0));
            }
        }
    }

    pub fn stroke_bounds(from: Xy, to: Xy, width: i32) -> Rect {
        let end = |at| Rect::around(at, (width + 2) | 1, (width + 2) | 1);
        end(from).union(end(to))
    }

    fn blend(&mut self, x: i32, y: i32, color: Color, cover: u8) {
        if !self.visible(Rect::new(x, y, 1, 1)).is_empty() {
            let pixel = &mut self.span_mut(x, y, 1)[0];
            *pixel = pixel.mix(color, cover);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn rounded_corners_are_blended() {
        let mut canvas = Canvas::new(9, 7);
        canvas.fill_rounded(canvas.bounds(), 3, Color::WHITE);
        let top = [".++###++.", "+#######+", "+#######+", "#########"];
        assert_eq!(canvas.ascii()[..4], top);
        assert!(canvas.ascii().iter().rev().take(4).eq(top));
    }

    #[test]
    fn a_level_stroke_is_sharp() {
        let mut canvas = Canvas::new(7, 3);
        canvas.stroke(Xy::new(1, 1), Xy::new(5, 1), 1, Color::WHITE);
        assert_eq!(canvas.ascii(), [".......", ".#####.", "......."]);
    }
}
