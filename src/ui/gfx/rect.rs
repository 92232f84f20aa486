//! Rectangles of whole pixels, signed so that layout arithmetic needs no casts.

use embedded_graphics::geometry::Size;
use embedded_graphics::primitives::Rectangle;

use super::Xy;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Rect {
    pub x: i32,
    pub y: i32,
    pub w: i32,
    pub h: i32,
}

impl Rect {
    pub const fn new(x: i32, y: i32, w: i32, h: i32) -> Self {
        Self { x, y, w, h }
    }

    pub const fn around(centre: Xy, w: i32, h: i32) -> Self {
        Self::new(centre.x - w / 2, centre.y - h / 2, w, h)
    }

    pub const fn top_left(self) -> Xy {
        Xy::new(self.x, self.y)
    }

    pub const fn size(self) -> Xy {
        Xy::new(self.w, self.h)
    }

    pub const fn right(self) -> i32 {
        self.x + self.w
    }

    pub const fn bottom(self) -> i32 {
        self.y + self.h
    }

    pub const fn centre(self) -> Xy {
        Xy::new(self.x + self.w / 2, self.y + self.h / 2)
    }

    pub const fn is_empty(self) -> bool {
        self.w <= 0 || self.h <= 0
    }

    pub const fn area(self) -> i32 {
        if self.is_empty() { 0 } else { self.w * self.h }
    }

    pub const fn contains(self, at: Xy) -> bool {
        at.x >= self.x && at.x < self.right() && at.y >= self.y && at.y < self.bottom()
    }

    pub const fn moved(self, by: Xy) -> Self {
        Self::new(self.x + by.x, self.y + by.y, self.w, self.h)
    }

    /// Smaller by `x` at the left and right, and by `y` at the top and bottom.
    pub const fn inset(self, x: i32, y: i32) -> Self {
        Self::new(self.x + x, self.y + y, self.w - 2 * x, self.h - 2 * y)
    }

    /// Quicker than [`Self::intersect`]. An empty one may count as overlapping.
    pub const fn overlaps(self, other: Self) -> bool {
        self.y < other.bottom() && other.y < self.bottom() && self.x < other.right() && other.x < self.right()
    }

    pub fn intersect(self, other: Self) -> Self {
        let (x, y) = (self.x.max(other.x), self.y.max(other.y));
        let (right, bottom) = (self.right().min(other.right()), self.bottom().min(other.bottom()));
        if right > x && bottom > y { Self::new(x, y, right - x, bottom - y) } else { Self::default() }
    }

    pub fn union(self, other: Self) -> Self {
        if self.is_empty() || other.is_empty() {
            return if self.is_empty() { other } else { self };
        }
        let (x, y) = (self.x.min(other.x), self.y.min(other.y));
        Self::new(x, y, self.right().max(other.right()) - x, self.bottom().max(other.bottom()) - y)
    }

    /// What is round `inner`, which must lie inside: above, below, to the left and to the right.
    pub const fn frame(self, inner: Self) -> [Self; 4] {
        [
            Self { h: inner.y - self.y, ..self },
            Self { y: inner.bottom(), h: self.bottom() - inner.bottom(), ..self },
            Self { x: self.x, w: inner.x - self.x, ..inner },
            Self { x: inner.right(), w: self.right() - inner.right(), ..inner },
        ]
    }

    /// Column `index` of `count` equal ones, `gap` apart.
    pub const fn column(self, index: i32, count: i32, gap: i32) -> Self {
        let left = (self.w + gap) * index / count;
        let right = (self.w + gap) * (index + 1) / count - gap;
        Self::new(self.x + left, self.y, right - left, self.h)
    }
}

impl From<&Rectangle> for Rect {
    #[inline]
    fn from(area: &Rectangle) -> Self {
        Self::new(area.top_left.x, area.top_left.y, area.size.width as i32, area.size.height as i32)
    }
}

impl From<Rect> for Rectangle {
    fn from(area: Rect) -> Self {
        Self::new(area.top_left(), Size::new(area.w.max(0) as u32, area.h.max(0) as u32))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn intersection_and_union() {
        let (a, b) = (Rect::new(0, 0, 10, 10), Rect::new(5, 8, 10, 10));
        assert_eq!(a.intersect(b), Rect::new(5, 8, 5, 2));
        assert_eq!(a.union(b), Rect::new(0, 0, 15, 18));
        assert!(a.intersect(Rect::new(10, 0, 5, 5)).is_empty());
        assert_eq!(Rect::default().union(b), b);
    }

    #[test]
    fn columns_reach_both_edges() {
        let row = Rect::new(512, 328, 272, 60);
        assert_eq!(row.column(0, 2, 12), Rect::new(512, 328, 130, 60));
        assert_eq!(row.column(2, 3, 10).right(), row.right());
    }
}
