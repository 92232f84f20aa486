//! From a panel's raw positions to screen pixels.

use super::Xy;
use crate::i18n::DeviceText;

/// The least and greatest raw position that a touch device declares, both inclusive.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Panel {
    pub x: (i32, i32),
    pub y: (i32, i32),
}

/// An affine map, so it covers scale, offset, mirrored axes and swapped axes alike.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Calibration {
    /// It is only valid for a device that declares this range.
    pub panel: Panel,
    /// For x and for y: the share of the screen is `a * raw_x + b * raw_y + c`.
    pub rows: [[f64; 3]; 2],
}

impl Calibration {
    /// Our own calibration if it is for this panel, else tslib's if that fits, else the declared
    /// range; and which of them it is.
    pub fn best(panel: Panel, own: Option<Self>, pointercal: Option<&str>, screen: Xy) -> (Self, DeviceText) {
        let own = own.filter(|own| own.panel == panel).map(|own| (own, DeviceText::OwnCalibration));
        own.or_else(|| {
            Some((Self::from_pointercal(pointercal?, panel, screen).ok()?, DeviceText::TslibCalibration))
        })
        .unwrap_or((Self::declared(panel), DeviceText::DeclaredRange))
    }

    /// Stretches the declared range over the screen.
    fn declared(panel: Panel) -> Self {
        let line = |(min, max): (i32, i32)| {
            let span = f64::from(max) - f64::from(min);
            (1.0 / span, -f64::from(min) / span)
        };
        let ((scale_x, shift_x), (scale_y, shift_y)) = (line(panel.x), line(panel.y));
        Self { panel, rows: [[scale_x, 0.0, shift_x], [0.0, scale_y, shift_y]] }
    }

    /// The map that takes each of three raw positions to its pixel, unless they lie on a line.
    pub fn through(panel: Panel, raw: [Xy; 3], pixels: [Xy; 3], screen: Xy) -> Option<Self> {
        let [(x0, y0), (x1, y1), (x2, y2)] = raw.map(|at| (f64::from(at.x), f64::from(at.y)));
        let determinant = (x1 - x0) * (y2 - y0) - (x2 - x0) * (y1 - y0);
        let solve = |targets: [i32; 3], extent: i32| {
            let [t0, t1, t2] = targets.map(|pixel| (f64::from(pixel) + 0.5) / f64::from(extent));
            let a = ((t1 - t0) * (y2 - y0) - (t2 - t0) * (y1 - y0)) / determinant;
            let b = ((t2 - t0) * (x1 - x0) - (t1 - t0) * (x2 - x0)) / determinant;
            [a, b, t0 - a * x0 - b * y0]
        };
        (determinant != 0.0).then(|| Self {
            panel,
            rows: [solve(pixels.map(|at| at.x), screen.x), solve(pixels.map(|at| at.y), screen.y)],
        })
    }

    /// Reads tslib's `a b c d e f s [xres yres [rotation]]`; the error says why it is not usable.
    pub fn from_pointercal(text: &str, panel: Panel, screen: Xy) -> Result<Self, DeviceText> {
        let numbers: Option<Vec<f64>> =
            text.split_whitespace().map(|word| word.parse::<i32>().ok().map(f64::from)).collect();
        let Some(&[a, b, c, d, e, f, divisor, ref rest @ ..]) = numbers.as_deref() else {
            return Err(DeviceText::NotSevenNumbers);
        };
        let (width, height) = match *rest {
            [_, _, rotation, ..] if rotation != 0.0 => return Err(DeviceText::ForARotatedScreen),
            [width, height, ..] if width > 0.0 && height > 0.0 => (width, height),
            _ => (f64::from(screen.x), f64::from(screen.y)),
        };
        let rows = [[a, b, c].map(|n| n / divisor / width), [d, e, f].map(|n| n / divisor / height)];
        Some(Self { panel, rows }).filter(Self::spans_the_screen).ok_or(DeviceText::ForAnotherPanel)
    }

    /// Whether the panel's four corners land near the screen's four corners, in any order.
    /// The margin allows for a resistive sheet that is larger than its screen; it shuts out
    /// a 1024-wide panel's file on an 800-wide one (22% off) and the reverse (28%).
    fn spans_the_screen(&self) -> bool {
        let Panel { x: (left, right), y: (top, bottom) } = self.panel;
        let corners = [(left, top), (right, top), (left, bottom), (right, bottom)]
            .map(|(x, y)| self.shares(Xy::new(x, y)));
        [[0.0, 0.0], [1.0, 0.0], [0.0, 1.0], [1.0, 1.0]].iter().all(|goal| {
            corners.iter().any(|corner| (0..2).all(|axis| (corner[axis] - goal[axis]).abs() < 0.17))
        })
    }

    fn shares(&self, raw: Xy) -> [f64; 2] {
        self.rows.map(|[a, b, c]| a * f64::from(raw.x) + b * f64::from(raw.y) + c)
    }

    /// `screen` is the width and height; the result is always on it.
    pub fn pixel(&self, raw: Xy, screen: Xy) -> Xy {
        // The nudge keeps an exact boundary, such as the middle, from rounding down.
        let scale =
            |share: f64, extent: i32| ((share * f64::from(extent) + 1e-6) as i32).clamp(0, extent - 1);
        let [x, y] = self.shares(raw);
        Xy::new(scale(x, screen.x), scale(y, screen.y))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const STOCK: Panel = Panel { x: (0, 1024), y: (0, 600) };
    const SCREEN: Xy = Xy::new(800, 480);

    #[test]
    fn the_stock_range_covers_the_screen() {
        let pixel = |x, y| Calibration::declared(STOCK).pixel(Xy::new(x, y), SCREEN);
        assert_eq!(pixel(512, 300), Xy::new(400, 240));
        assert_eq!(pixel(1024, 600), Xy::new(799, 479));
        assert_eq!(pixel(-9, i32::MAX), Xy::new(0, 479));
    }

    #[test]
    fn three_points_undo_swapped_and_mirrored_axes() {
        let raw = |at: Xy| Xy::new(1000 - 2 * at.y, at.x);
        let pixels = [Xy::new(80, 60), Xy::new(720, 60), Xy::new(720, 420)];
        let fitted = Calibration::through(STOCK, pixels.map(raw), pixels, SCREEN).unwrap();
        assert_eq!(fitted.pixel(raw(Xy::new(123, 456)), SCREEN), Xy::new(123, 456));
        assert_eq!(Calibration::through(STOCK, [Xy::new(5, 5); 3], pixels, SCREEN), None);
    }

    #[test]
    fn a_pointercal_is_used_only_when_it_fits() {
        let read = |text| Calibration::from_pointercal(text, STOCK, SCREEN);
        let mirrored = read("-51200 0 52428800 0 52429 0 65536 800 480").unwrap();
        assert_eq!(mirrored.pixel(Xy::new(256, 150), SCREEN), Xy::new(600, 120));
        assert_eq!(read("65536 0 0 0 65536 0 65536"), Err(DeviceText::ForAnotherPanel));
        assert_eq!(read("1 0 0 0 1 0 0"), Err(DeviceText::ForAnotherPanel));
        assert_eq!(read("51200 0 0 0 52429 0 65536 800 480 1"), Err(DeviceText::ForARotatedScreen));
        assert!(read("1 2 3").is_err());
    }
}
