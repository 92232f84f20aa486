//! The styled primitives of embedded-graphics as one type, so that a list can hold and compare them.

use embedded_graphics::prelude::*;
use embedded_graphics::primitives::{
    Circle, CornerRadii, Line, PrimitiveStyle, Rectangle, RoundedRectangle, Styled, StyledDrawable, Triangle,
};

use super::{Color, Rect, SAMPLES, Sprite, Supersampler, Xy};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
enum AnyPrimitive {
    Circle(Circle),
    Line(Line),
    Rectangle(Rectangle),
    RoundedRectangle(RoundedRectangle),
    Triangle(Triangle),
}

/// A styled `Circle`, `Line`, `Rectangle`, `RoundedRectangle` or `Triangle`, made with `into()`.
///
/// A line has round ends, so that lines join without a notch. A triangle's stroke is three such
/// lines, whatever its alignment.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Figure {
    outline: AnyPrimitive,
    style: PrimitiveStyle<Color>,
}

macro_rules! figure_from {
    ($($primitive:ident),*) => {$(
        impl From<Styled<$primitive, PrimitiveStyle<Color>>> for Figure {
            fn from(styled: Styled<$primitive, PrimitiveStyle<Color>>) -> Self {
                Self { outline: AnyPrimitive::$primitive(styled.primitive), style: styled.style }
            }
        }
    )*};
}

figure_from!(Circle, Line, Rectangle, RoundedRectangle, Triangle);

impl Figure {
    /// Every pixel that the figure can touch.
    pub fn bounds(&self) -> Rect {
        let half_stroke = self.style.stroke_width as i32 / 2;
        let area = match self.outline {
            AnyPrimitive::Circle(circle) => circle.into_styled(self.style).bounding_box(),
            AnyPrimitive::Line(line) => line.bounding_box().offset(half_stroke),
            AnyPrimitive::Rectangle(rectangle) => rectangle.into_styled(self.style).bounding_box(),
            AnyPrimitive::RoundedRectangle(rounded) => rounded.into_styled(self.style).bounding_box(),
            AnyPrimitive::Triangle(triangle) => triangle.bounding_box().offset(half_stroke),
        };
        Rect::from(&area)
    }

    /// The same figure in other units: `place` converts a point, and `length` a length.
    pub fn converted(&self, place: impl Fn(Xy) -> Xy, length: impl Fn(i32) -> i32) -> Self {
        // What could be seen stays so, however far it is scaled down.
        let length = |old: u32| (length(old as i32) as u32).max(old.min(1));
        let size = |old: Size| Size::new(length(old.width), length(old.height));
        // By its corners, so that neighbours stay neighbours.
        let rectangle = |old: Rectangle| {
            let corner = place(old.top_left);
            let extent = place(old.top_left + old.size) - corner;
            let least = old.size.component_min(Size::new_equal(1));
            Rectangle::new(corner, Size::new(extent.x as u32, extent.y as u32).component_max(least))
        };
        let outline = match self.outline {
            AnyPrimitive::Circle(old) => {
                AnyPrimitive::Circle(Circle::new(place(old.top_left), length(old.diameter)))
            }
            AnyPrimitive::Line(old) => AnyPrimitive::Line(Line::new(place(old.start), place(old.end))),
            AnyPrimitive::Rectangle(old) => AnyPrimitive::Rectangle(rectangle(old)),
            AnyPrimitive::RoundedRectangle(old) => {
                let corners = CornerRadii {
                    top_left: size(old.corners.top_left),
                    top_right: size(old.corners.top_right),
                    bottom_right: size(old.corners.bottom_right),
                    bottom_left: size(old.corners.bottom_left),
                };
                AnyPrimitive::RoundedRectangle(RoundedRectangle::new(rectangle(old.rectangle), corners))
            }
            AnyPrimitive::Triangle(old) => {
                AnyPrimitive::Triangle(Triangle { vertices: old.vertices.map(&place) })
            }
        };
        let mut style = self.style;
        style.stroke_width = length(style.stroke_width);
        Self { outline, style }
    }

    /// With its bounds at the origin: figures that differ only in place can then share a sprite.
    pub fn at_origin(&self) -> Self {
        let corner = self.bounds().top_left();
        self.converted(|at| at - corner, |length| length)
    }

    /// The figure with smooth edges, as large as its bounds.
    pub fn sprite(&self) -> Sprite {
        let bounds = self.bounds();
        let mut target = Supersampler::new(bounds.w, bounds.h);
        let fine = self.converted(|at| (at - bounds.top_left()) * SAMPLES, |length| length * SAMPLES);
        let Ok(()) = fine.draw_samples(&mut target);
        target.sprite()
    }

    fn draw_samples(&self, target: &mut Supersampler) -> Result<(), std::convert::Infallible> {
        // A line's end and a triangle's corner are the middle of a pixel, not its top left.
        let to_middle = Xy::new_equal((SAMPLES - 1) / 2);
        let stroke = |target: &mut Supersampler, line: Line| {
            if let Some(color) = self.style.stroke_color {
                target.stroke(line.translate(to_middle), self.style.stroke_width, color);
            }
        };
        match self.outline {
            AnyPrimitive::Circle(circle) => circle.draw_styled(&self.style, target)?,
            AnyPrimitive::Line(line) => stroke(target, line),
            AnyPrimitive::Rectangle(rectangle) => rectangle.draw_styled(&self.style, target)?,
            AnyPrimitive::RoundedRectangle(rounded) => rounded.draw_styled(&self.style, target)?,
            AnyPrimitive::Triangle(triangle) => {
                if let Some(color) = self.style.fill_color {
                    target.triangle(triangle.translate(to_middle), color);
                }
                let [a, b, c] = triangle.vertices;
                for side in [Line::new(a, b), Line::new(b, c), Line::new(c, a)] {
                    stroke(target, side);
                }
            }
        }
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::ui::gfx::Canvas;

    const FILL: PrimitiveStyle<Color> = PrimitiveStyle::with_fill(Color::WHITE);

    fn drawn(figure: impl Into<Figure>, width: i32, height: i32) -> Vec<String> {
        let (figure, mut canvas) = (figure.into(), Canvas::new(width, height));
        figure.sprite().draw(&mut canvas, figure.bounds().top_left());
        canvas.ascii()
    }

    #[test]
    fn rounded_corners_are_blended() {
        let rounded = RoundedRectangle::with_equal_corners(Rect::new(0, 0, 9, 7).into(), Size::new_equal(3));
        let picture = drawn(rounded.into_styled(FILL), 9, 7);
        assert_eq!((&picture[0][..], &picture[3][..]), ("+++###+++", "#########"));
        assert!(picture.iter().eq(picture.iter().rev()));
    }

    #[test]
    fn a_level_line_is_sharp_with_round_ends() {
        let style = PrimitiveStyle::with_stroke(Color::WHITE, 1);
        let line = Line::new(Xy::new(1, 1), Xy::new(5, 1));
        assert_eq!(drawn(line.into_styled(style), 7, 3), [".......", ".+###+.", "......."]);
    }

    /// In samples, these are beyond the range of the crate's thick lines.
    #[test]
    fn figures_as_large_as_the_screen_keep_their_area() {
        let area = |picture: Vec<String>| {
            let pixels = picture.concat();
            pixels.matches('#').count() + pixels.matches('+').count() / 2
        };
        let (a, b, c) = (Xy::new(20, 20), Xy::new(620, 20), Xy::new(20, 470));
        assert!(area(drawn(Triangle::new(a, b, c).into_styled(FILL), 800, 480)).abs_diff(135_000) < 200);
        let thick = PrimitiveStyle::with_stroke(Color::WHITE, 10);
        assert!(area(drawn(Line::new(b, c).into_styled(thick), 800, 480)).abs_diff(7_578) < 200);
    }

    #[test]
    fn an_empty_figure_draws_nothing() {
        assert_eq!(drawn(Circle::new(Xy::zero(), 0).into_styled(FILL), 2, 1), [".."]);
        assert_eq!(drawn(Line::new(Xy::zero(), Xy::new(1, 0)).into_styled(FILL), 2, 1), [".."]);
    }
}
