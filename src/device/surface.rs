//! How pixels lie in a framebuffer's memory, and copying to and from it.

use crate::ui::gfx::{Canvas, Color, Xy};

/// The lowest bit and the bit count of red, green and blue.
pub type Channels = [(u32, u32); 3];
const XRGB: Channels = [(16, 8), (8, 8), (0, 8)];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Surface {
    pub size: Xy,
    /// Bytes from the start of memory to the visible page.
    pub start: usize,
    /// Bytes from one row to the next.
    pub stride: usize,
    pub pixel_bytes: usize,
    pub channels: Channels,
    pub upside_down: bool,
}

impl Surface {
    /// The GEC6818's own layout.
    pub fn stock(size: Xy) -> Self {
        Self {
            size,
            start: 0,
            stride: size.x as usize * 4,
            pixel_bytes: 4,
            channels: XRGB,
            upside_down: false,
        }
    }

    /// The memory needed, up to the last visible pixel.
    pub fn end(&self) -> usize {
        self.offset(self.size.x, self.size.y - 1)
    }

    pub fn offset(&self, x: i32, y: i32) -> usize {
        self.start + y as usize * self.stride + x as usize * self.pixel_bytes
    }

    pub fn write(&self, memory: &mut [u8], canvas: &Canvas) {
        let area = canvas.bounds();
        // Rows that also lie end to end in memory are written as one, since a long copy is the quickest.
        let rows = if area.w as usize * self.pixel_bytes == self.stride { area.h } else { 1 };
        for y in (area.y..area.bottom()).step_by(rows.max(1) as usize) {
            let source = canvas.span(area.x, y, area.w * rows);
            let start = if self.upside_down {
                self.offset(self.size.x - area.right(), self.size.y - rows - y)
            } else {
                self.offset(area.x, y)
            };
            let row = &mut memory[start..][..source.len() * self.pixel_bytes];
            match self.pixel_bytes {
                4 if self.channels == XRGB => self.write_row(row, source, Color::bgra),
                4 => self.write_row::<4>(row, source, |color| self.encode(color)),
                3 => self.write_row::<3>(row, source, |color| self.encode(color)),
                _ => self.write_row::<2>(row, source, |color| self.encode(color)),
            }
        }
    }

    fn write_row<const N: usize>(&self, row: &mut [u8], source: &[Color], encode: impl Fn(Color) -> [u8; N]) {
        let (row, _) = row.as_chunks_mut::<N>();
        if self.upside_down {
            row.iter_mut().zip(source.iter().rev()).for_each(|(bytes, &color)| *bytes = encode(color));
        } else {
            row.iter_mut().zip(source).for_each(|(bytes, &color)| *bytes = encode(color));
        }
    }

    /// Every bit outside the colour is set, so that an alpha channel is opaque wherever it lies.
    fn encode<const N: usize>(&self, color: Color) -> [u8; N] {
        let mut pixel = u32::MAX;
        for (value, (shift, bits)) in color.channels().into_iter().zip(self.channels) {
            let missing = u32::from(!value) * 0x101;
            pixel ^= (missing >> (16 - bits)) << shift;
        }
        std::array::from_fn(|byte| pixel.to_le_bytes()[byte])
    }

    /// The visible page, the way up that it was drawn.
    pub fn read(&self, memory: &[u8]) -> Canvas {
        let mut canvas = Canvas::new(self.size.x, self.size.y);
        for y in 0..self.size.y {
            let row = &memory[self.offset(0, y)..self.offset(self.size.x, y)];
            let target =
                canvas.span_mut(0, if self.upside_down { self.size.y - 1 - y } else { y }, self.size.x);
            for (color, bytes) in target.iter_mut().zip(row.chunks(self.pixel_bytes)) {
                let pixel = bytes.iter().rev().fold(0, |pixel, &byte| pixel << 8 | u32::from(byte));
                let [red, green, blue] = self.channels.map(|(shift, bits)| {
                    let full = (1 << bits) - 1;
                    ((pixel >> shift & full) * 255 / full) as u8
                });
                *color = Color::rgb(red, green, blue);
            }
            if self.upside_down {
                target.reverse();
            }
        }
        canvas
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::ui::gfx::Rect;

    /// The memory after presenting the top left pixel of a 2×2 screen, which is 0xff8010.
    fn written(surface: Surface) -> Vec<u8> {
        let mut corner = Canvas::new(1, 1);
        corner.fill(corner.bounds(), Color::hex(0xff8010));
        let mut memory = vec![0; surface.end()];
        surface.write(&mut memory, &corner);
        let [red, green, blue] = surface.read(&memory).span(0, 0, 1)[0].channels();
        assert!(red == 0xff && green.abs_diff(0x80) < 4 && blue.abs_diff(0x10) < 8);
        memory
    }

    fn stock() -> Surface {
        Surface::stock(Xy::new(2, 2))
    }

    #[test]
    fn every_depth_and_order_is_opaque() {
        assert_eq!(written(stock())[..5], [0x10, 0x80, 0xff, 0xff, 0]);
        assert_eq!(
            written(Surface { channels: [(0, 8), (8, 8), (16, 8)], ..stock() })[..4],
            [0xff, 0x80, 0x10, 0xff]
        );
        assert_eq!(
            written(Surface { channels: [(24, 8), (16, 8), (8, 8)], ..stock() })[..4],
            [0xff, 0x10, 0x80, 0xff]
        );
        assert_eq!(written(Surface { pixel_bytes: 3, ..stock() })[..4], [0x10, 0x80, 0xff, 0]);
        let rgb565 = Surface { pixel_bytes: 2, channels: [(11, 5), (5, 6), (0, 5)], ..stock() };
        assert_eq!(written(rgb565)[..3], [0x02, 0xfc, 0]);
    }

    #[test]
    fn whole_rows_and_parts_of_rows_land_in_their_place() {
        let (mut picture, mut rng) = (Canvas::new(3, 5), fastrand::Rng::with_seed(1));
        picture.span_mut(0, 0, 15).fill_with(|| Color::hex(rng.u32(..)));
        for (stride, upside_down) in [(12, false), (12, true), (16, false), (16, true)] {
            let surface = Surface { stride, upside_down, ..Surface::stock(Xy::new(3, 5)) };
            let (mut memory, mut part) = (vec![0; surface.end()], Canvas::new(0, 0));
            for area in [Rect::new(0, 0, 3, 3), Rect::new(0, 3, 1, 2), Rect::new(1, 3, 2, 2)] {
                part.move_to(area);
                part.copy(&picture, Xy::zero());
                surface.write(&mut memory, &part);
            }
            assert!(surface.read(&memory) == picture, "{surface:?}");
        }
    }

    #[test]
    fn page_offset_padding_and_rotation() {
        let memory = written(Surface { start: 24, stride: 12, upside_down: true, ..stock() });
        assert_eq!(memory, [&[0; 40][..], &[0x10, 0x80, 0xff, 0xff]].concat());
    }
}
