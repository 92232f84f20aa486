//! Where things go. Screens are laid out for 800×480, and scaled before anything is rasterised.

use crate::i18n::{DeviceText, Explain, Lang};
use crate::rules::Point;
use crate::ui::gfx::{LARGEST_SCREEN, Rect, SMALLEST_SCREEN, SMALLEST_USER_TEXT, TextStyle, Xy};

/// Hanzi smaller than this are a smudge.
const SMALLEST_TEXT: i32 = 11;
/// What large text adds, in design units, to any type up to the size of a heading.
const GROWTH: i32 = 7;
const LARGE_ENOUGH: i32 = 36;

/// The places that screens share, in design units.
pub mod place {
    use crate::ui::gfx::Rect;

    pub const SCREEN: Rect = Rect::new(0, 0, 800, 480);
    pub const BOARD: Rect = Rect { w: 496, ..SCREEN };
    pub const HEADER: Rect = panel(8, 30);
    pub const HEADING: Rect = panel(206, 42);
    pub const SENTENCE: Rect = panel(246, 76);
    /// All the room between the heading and the buttons, so that large text can keep three lines.
    pub const LARGE_SENTENCE: Rect = Rect::new(502, 249, 292, 78);
    pub const UPPER_BUTTONS: Rect = panel(328, 60);
    pub const LOWER_BUTTONS: Rect = panel(400, 60);
    pub const GAP: i32 = 12;

    /// A band across the panel, inside its margins.
    pub const fn panel(y: i32, height: i32) -> Rect {
        Rect::new(512, y, 272, height)
    }

    /// One of the two halves of a band.
    pub const fn half(band: Rect, index: i32) -> Rect {
        band.column(index, 2, GAP)
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Layout {
    pub screen: Rect,
    pub scale: f32,
    /// Nothing moves for it: text grows within its box.
    pub has_large_text: bool,
    /// Centres the design on a screen of another shape.
    origin: Xy,
}

#[derive(Debug, PartialEq, Eq, thiserror::Error)]
#[error("{}", self.explain(Lang::En))]
pub enum UnfitScreen {
    TooSmall(Xy),
    TooLarge(Xy),
}

impl Explain for UnfitScreen {
    fn explain(&self, lang: Lang) -> String {
        match self {
            Self::TooSmall(size) => lang.fill(DeviceText::TooSmall, &[&size.x, &size.y]),
            Self::TooLarge(size) => lang.fill(DeviceText::TooLarge, &[&size.x, &size.y]),
        }
    }
}

impl Layout {
    pub fn new(size: Xy) -> Result<Self, UnfitScreen> {
        if size.x < SMALLEST_SCREEN.x || size.y < SMALLEST_SCREEN.y {
            return Err(UnfitScreen::TooSmall(size));
        } else if size.x > LARGEST_SCREEN.x || size.y > LARGEST_SCREEN.y {
            return Err(UnfitScreen::TooLarge(size));
        }
        let scale = (size.x as f32 / 800.0).min(size.y as f32 / 480.0);
        let spare = |real: i32, design: i32| (real - (design as f32 * scale + 0.5) as i32) / 2;
        let origin = Xy::new(spare(size.x, 800), spare(size.y, 480));
        Ok(Self { screen: Rect::new(0, 0, size.x, size.y), scale, has_large_text: false, origin })
    }

    pub fn size(&self) -> Xy {
        self.screen.size()
    }

    pub fn length(&self, design: i32) -> i32 {
        (design as f32 * self.scale + 0.5) as i32
    }

    /// In screen pixels.
    pub fn text_style(&self, design: TextStyle) -> TextStyle {
        let smallest = if design.is_user_text { SMALLEST_USER_TEXT } else { SMALLEST_TEXT };
        let growth = if self.has_large_text { (LARGE_ENOUGH - design.size).clamp(0, GROWTH) } else { 0 };
        TextStyle { size: self.length(design.size).max(smallest), growth: self.length(growth), ..design }
    }

    /// For text that runs on to further pages, and so always has room to grow.
    pub fn paged_text_size(&self, design: TextStyle) -> i32 {
        let style = self.text_style(design);
        style.size + style.growth
    }

    pub fn xy(&self, design: Xy) -> Xy {
        self.origin + Xy::new(self.length(design.x), self.length(design.y))
    }

    pub fn rect(&self, design: Rect) -> Rect {
        let (from, to) =
            (self.xy(Xy::new(design.x, design.y)), self.xy(Xy::new(design.right(), design.bottom())));
        Rect::new(from.x, from.y, to.x - from.x, to.y - from.y)
    }

    /// The wood and the panel, which between them cover the screen.
    pub fn halves(&self) -> (Rect, Rect) {
        let split = self.rect(place::BOARD).right();
        (Rect { w: split, ..self.screen }, Rect { x: split, w: self.screen.w - split, ..self.screen })
    }

    /// The pitch is a whole number of pixels, so that every line is equally sharp.
    pub fn grid(&self, size: u8) -> Grid {
        let gaps = i32::from(size) - 1;
        let pitch = self.length(48).min(self.length(420) / gaps).min(self.length(459) / (gaps + 1));
        // The letters need the strip below the last row of stones.
        let (centre, lowest) = (self.xy(Xy::new(256, 240)), self.xy(Xy::new(0, 459)).y - pitch / 2);
        let span = pitch * gaps;
        let origin = Xy::new(centre.x - span / 2, (centre.y - span / 2).min(lowest - span));
        let large_letters = self.has_large_text.then(|| (pitch * 3 / 4).min(self.length(22)));
        Grid { size, pitch, origin, large_letters }
    }
}

/// The board's lines, in screen pixels.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Grid {
    pub size: u8,
    /// The top left point.
    pub origin: Xy,
    pub pitch: i32,
    /// The size of the coordinates, if text is large.
    pub large_letters: Option<i32>,
}

impl Grid {
    pub fn centre(&self, point: Point) -> Xy {
        self.origin
            + Xy::new(i32::from(point.col), i32::from(self.size) - 1 - i32::from(point.row)) * self.pitch
    }

    /// A square on a point. Its side is odd or even like the lines, so that it sits exactly on the crossing.
    pub fn square(&self, point: Point, percent_of_pitch: i32) -> Rect {
        let side = self.pitch * percent_of_pitch / 100;
        let side = side + (side + self.line_width()) % 2;
        Rect::around(self.centre(point), side, side)
    }

    /// The nearest point, if one is within half a pitch each way.
    pub fn point_at(&self, at: Xy) -> Option<Point> {
        let line = |offset: i32| {
            u8::try_from((offset + self.pitch / 2).div_euclid(self.pitch))
                .ok()
                .filter(|&line| line < self.size)
        };
        Some(Point::new(line(at.x - self.origin.x)?, self.size - 1 - line(at.y - self.origin.y)?))
    }

    /// From the first line to the last.
    pub fn span(&self) -> i32 {
        self.pitch * (i32::from(self.size) - 1)
    }

    pub fn line_width(&self) -> i32 {
        1 + self.span() / 600
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_small_board_on_the_stock_screen() {
        let grid = Layout::new(Xy::new(800, 480)).unwrap().grid(9);
        assert_eq!((grid.origin, grid.pitch), (Xy::new(64, 48), 48));
        assert_eq!(grid.point_at(Xy::new(40, 24)), "a9".parse().ok());
        assert_eq!(grid.point_at(Xy::new(39, 48)), None);
        assert_eq!(grid.point_at(Xy::new(64, 456)), None);
    }

    #[test]
    fn every_point_is_on_the_wood_of_every_screen() {
        for screen in [(480, 272), (800, 480), (1024, 600), (1024, 768), (600, 1024), (1920, 1080)] {
            let layout = Layout::new(screen.into()).unwrap();
            for size in crate::rules::SIZES {
                let grid = layout.grid(size);
                for point in crate::rules::Board::new(size).points() {
                    let cell = Rect::around(grid.centre(point), grid.pitch, grid.pitch);
                    assert_eq!(cell.intersect(layout.halves().0), cell, "{screen:?} {size}");
                    assert_eq!(grid.point_at(grid.centre(point)), Some(point));
                }
            }
        }
        assert!(Layout::new(Xy::new(479, 272)).is_err());
    }
}
