//! The parts of the screen that need repainting.

use super::Rect;

#[derive(Debug, Default)]
pub struct Damage {
    rects: Vec<Rect>,
}

impl Damage {
    /// Joins two rectangles only when that paints no more pixels than keeping both:
    /// the two thin lines of a crosshair must not become the whole board.
    pub fn add(&mut self, mut area: Rect) {
        let holds = |other: &Rect| other.overlaps(area) && other.intersect(area) == area;
        if area.is_empty() || self.rects.iter().any(holds) {
            return;
        }
        // Most are far apart, which is the quickest to tell.
        let joins =
            |a: Rect, b: Rect| a.overlaps(b.inset(-1, -1)) && a.union(b).area() <= a.area() + b.area();
        while let Some(index) = self.rects.iter().position(|&other| joins(other, area)) {
            area = area.union(self.rects.swap_remove(index));
        }
        self.rects.push(area);
    }

    pub fn rects(&self) -> &[Rect] {
        &self.rects
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn crossing_lines_stay_apart_until_something_covers_them() {
        let mut damage = Damage::default();
        damage.add(Rect::new(0, 50, 100, 2));
        damage.add(Rect::new(50, 0, 2, 100));
        damage.add(Rect::default());
        assert_eq!(damage.rects().len(), 2);
        damage.add(Rect::new(0, 0, 100, 100));
        assert_eq!(damage.rects(), [Rect::new(0, 0, 100, 100)]);
    }
}
