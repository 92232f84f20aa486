//! A Gaussian pyramid: a picture at several reductions, slightly blurred so that noise and dithering are gone.

use crate::ui::gfx::Canvas;

pub struct PyramidLevel {
    /// Pixels of the picture to one of this level.
    pub scale: usize,
    pub width: usize,
    pub height: usize,
    /// Red, green and blue of each pixel.
    bytes: Vec<u8>,
}

impl PyramidLevel {
    /// Each half the size of the one before. A huge picture has large tiles, and needs no fine levels.
    pub fn pyramid(picture: &Canvas) -> Vec<Self> {
        const MOST_PIXELS: usize = 2_400_000;
        const LEAST_SIDE: usize = 40;
        let bounds = picture.bounds();
        let mut bytes = Vec::with_capacity(bounds.area() as usize * 3);
        for y in 0..bounds.h {
            picture.span(0, y, bounds.w).iter().for_each(|pixel| bytes.extend(pixel.channels()));
        }
        let mut level = Self { scale: 1, width: bounds.w as usize, height: bounds.h as usize, bytes };
        let mut levels = Vec::new();
        while level.width.min(level.height) >= LEAST_SIDE {
            let next = level.halved();
            if level.width * level.height <= MOST_PIXELS {
                for step in [3, 3 * level.width].repeat(2) {
                    level.blur(step);
                }
                levels.push(level);
            }
            level = next;
        }
        levels
    }

    pub fn row(&self, y: usize) -> &[u8] {
        &self.bytes[y * self.width * 3..][..self.width * 3]
    }

    /// `None` off the picture.
    pub fn pixel(&self, [x, y]: [i32; 2]) -> Option<&[u8]> {
        let (x, y) = (x as usize, y as usize);
        (x < self.width && y < self.height).then(|| &self.bytes[(y * self.width + x) * 3..][..3])
    }

    fn halved(&self) -> Self {
        let (width, height) = (self.width / 2, self.height / 2);
        let mut bytes = Vec::with_capacity(width * height * 3);
        for y in 0..height {
            let [upper, lower] = [2 * y, 2 * y + 1].map(|y| self.row(y).as_chunks::<6>().0);
            for (upper, lower) in upper.iter().zip(lower) {
                let column = |at: usize| u16::from(upper[at]) + u16::from(lower[at]);
                bytes.extend([0, 1, 2].map(|at| ((column(at) + column(at + 3) + 2) / 4) as u8));
            }
        }
        Self { scale: self.scale * 2, width, height, bytes }
    }

    /// Weights of 1, 2, 1, on bytes that are `step` apart.
    fn blur(&mut self, step: usize) {
        let old = self.bytes.clone();
        let around = old.iter().zip(&old[2 * step..]);
        for (middle, (&before, &after)) in self.bytes[step..].iter_mut().zip(around) {
            *middle = ((u16::from(before) + 2 * u16::from(*middle) + u16::from(after) + 2) / 4) as u8;
        }
    }
}

pub fn difference(a: &[u8], b: &[u8]) -> u32 {
    a.iter().zip(b).map(|(&a, &b)| u32::from(a.abs_diff(b))).sum()
}
