//! What a screen draws on: it collects items, and the places of the buttons.

use std::borrow::Cow;

use super::{Art, Button, Grid, Item, Layout, Shape, Spot, theme};
use crate::gfx::{Canvas, Color, Rect, TextStyle, Xy};
use crate::i18n::Lang;

/// Hanzi smaller than this are a smudge.
const SMALLEST_TEXT: i32 = 11;

/// Its methods take design units (800×480), except for [`Self::push`].
pub struct View {
    pub layout: Layout,
    pub lang: Lang,
    pub items: Vec<Item>,
    pub spots: Vec<Spot>,
    /// A notice takes the top of the panel, so the header must make room.
    pub has_banner: bool,
    /// The button under the finger.
    pub(super) pressed: Option<Button>,
}

impl View {
    pub fn new(layout: Layout, lang: Lang, pressed: Option<Button>) -> Self {
        Self { layout, lang, items: Vec::with_capacity(160), spots: Vec::new(), has_banner: false, pressed }
    }

    /// Adds an item in screen pixels.
    pub fn push(&mut self, area: Rect, shape: Shape) {
        self.items.push(Item { area, shape });
    }

    /// Covers the screen: wood on the left, the dark panel on the right.
    pub fn backdrop(&mut self, grid: Option<Grid>) {
        let (wood, panel) = self.layout.halves();
        self.push(wood, Shape::Wood(grid));
        self.push(panel, Shape::Fill(theme::PANEL));
    }

    pub fn rounded(&mut self, area: Rect, radius: i32, color: Color) {
        self.push(self.layout.rect(area), Shape::Rounded { radius: self.layout.length(radius), color });
    }

    pub fn stroke(&mut self, from: Xy, to: Xy, width: i32, color: Color) {
        let (from, to, width) = (self.layout.xy(from), self.layout.xy(to), self.layout.length(width).max(1));
        self.push(Canvas::stroke_bounds(from, to, width), Shape::Stroke { from, to, width, color });
    }

    pub fn art(&mut self, centre: Xy, side: i32, art: Art) {
        let side = self.layout.length(side);
        self.push(Rect::around(self.layout.xy(centre), side, side), Shape::Art(art));
    }

    pub fn text(&mut self, area: Rect, text: impl Into<Cow<'static, str>>, style: TextStyle) {
        let size = self.layout.length(style.size).max(SMALLEST_TEXT);
        self.push(self.layout.rect(area), Shape::Text(text.into(), TextStyle { size, ..style }));
    }
}
