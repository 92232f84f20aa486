//! What a screen draws on: it collects items, and the places of the buttons.

use std::borrow::Cow;

use embedded_graphics::prelude::{Primitive, Size};
use embedded_graphics::primitives::{Line, PrimitiveStyle, RoundedRectangle};

use super::{Art, Button, Grid, HitBox, Item, Layout, Shape, theme};
use crate::i18n::Lang;
use crate::rules::Point;
use crate::ui::gfx::{self, Color, Figure, Rect, TextStyle, Xy};

/// Its methods take design units (800×480), except for [`Self::push`] and [`Self::push_figure`].
pub struct View {
    pub layout: Layout,
    pub lang: Lang,
    pub items: Vec<Item>,
    pub hit_boxes: Vec<HitBox>,
    /// A notice takes the top of the panel, so the header must make room.
    pub has_banner: bool,
    /// Where the mouse hovers, in screen pixels.
    pub hover: Option<Xy>,
    /// The point where the mouse has been given a ghost stone.
    pub ghost: Option<Point>,
    /// For the panel: what the finger on the board is about to do, or why it was refused.
    pub aiming: Option<(String, Color)>,
    /// Where text is being typed, in screen pixels. An input method opens its window there.
    pub caret: Option<Rect>,
    /// The button under the finger.
    pub(super) pressed: Option<Button>,
}

impl View {
    pub fn new(layout: Layout, lang: Lang, pressed: Option<Button>) -> Self {
        Self {
            layout,
            lang,
            items: Vec::with_capacity(160),
            hit_boxes: Vec::new(),
            has_banner: false,
            hover: None,
            ghost: None,
            aiming: None,
            caret: None,
            pressed,
        }
    }

    /// Adds an item in screen pixels.
    pub fn push(&mut self, area: Rect, shape: Shape) {
        self.items.push(Item { area, shape });
    }

    /// Adds a styled primitive in screen pixels, such as those of a [`Grid`].
    pub fn push_figure(&mut self, figure: impl Into<Figure>) {
        let figure = figure.into();
        self.push(figure.bounds(), Shape::Figure(figure));
    }

    /// Adds a styled primitive of embedded-graphics; [`Figure`] lists them. It is scaled to the
    /// screen, gets smooth edges, and is repainted only when it changes.
    ///
    /// A badge with a "play" sign, for any screen's `draw`:
    ///
    /// ```
    #[doc = include_str!("badge.rs")]
    /// ```
    pub fn figure(&mut self, figure: impl Into<Figure>) {
        let layout = self.layout;
        self.push_figure(figure.into().converted(|at| layout.xy(at), |length| layout.length(length)));
    }

    /// Covers the screen: wood on the left, the dark panel on the right.
    pub fn backdrop(&mut self, grid: Option<Grid>) {
        let (wood, panel) = self.layout.halves();
        self.push(wood, Shape::Wood(grid));
        self.push(panel, Shape::Fill(theme::PANEL));
    }

    pub fn rounded(&mut self, area: Rect, radius: i32, color: Color) {
        let outline = RoundedRectangle::with_equal_corners(area.into(), Size::new_equal(radius as u32));
        self.figure(outline.into_styled(PrimitiveStyle::with_fill(color)));
    }

    pub fn stroke(&mut self, from: Xy, to: Xy, width: i32, color: Color) {
        self.figure(Line::new(from, to).into_styled(PrimitiveStyle::with_stroke(color, width as u32)));
    }

    pub fn art(&mut self, centre: Xy, side: i32, art: Art) {
        let side = self.layout.length(side);
        self.push(Rect::around(self.layout.xy(centre), side, side), Shape::Art(art));
    }

    pub fn text(&mut self, area: Rect, text: impl Into<Cow<'static, str>>, style: TextStyle) {
        self.push(self.layout.rect(area), Shape::Text(text.into(), self.layout.text_style(style)));
    }

    /// The lines that [`gfx::first_page`] gave, down from the top.
    pub fn lines(&mut self, area: Rect, lines: &[String], style: TextStyle) {
        let (area, size) = (self.layout.rect(area), self.layout.paged_text_size(style));
        let h = gfx::leading(size);
        for (index, line) in (0..).zip(lines) {
            let shape = Shape::Text(line.clone().into(), TextStyle { size, ..style });
            self.push(Rect { y: area.y + index * h, h, ..area }, shape);
        }
    }
}

#[cfg(test)]
mod badge;

#[cfg(test)]
mod tests {
    use super::badge::draw_badge;
    use super::*;
    use crate::ui::Painter;
    use crate::ui::gfx::Canvas;

    #[test]
    fn the_example_is_scaled_smoothed_and_repainted_only_where_it_changes() {
        let layout = Layout::new(Xy::new(1600, 960)).unwrap();
        let mut painter = Painter::new(layout.size());
        let mut screen = Canvas::new(1600, 960);
        let mut paint_at = |x| {
            let mut view = View::new(layout, Lang::En, None);
            view.push(layout.screen, Shape::Fill(Color::BLACK));
            draw_badge(&mut view, Xy::new(x, 100));
            let mut areas = Vec::new();
            painter.paint(view.items, &mut |band| {
                screen.copy(band, Xy::zero());
                areas.push(band.bounds());
            });
            areas
        };
        paint_at(100);
        assert_eq!(paint_at(100), []);
        assert_eq!(paint_at(300), [Rect::new(540, 140, 122, 122), Rect::new(140, 140, 122, 122)]);

        let pixel = |x, y| screen.span(x, y, 1)[0];
        assert_eq!(
            [pixel(200, 200), pixel(550, 200), pixel(600, 200)],
            [Color::BLACK, theme::ACCENT, theme::TEXT]
        );
        assert!(![Color::BLACK, theme::ACCENT].contains(&pixel(540, 195)), "the rim is blended");
    }
}
