//! What is on screen, as plain values: two equal items give the same pixels.

use std::borrow::Cow;

use super::{Art, Grid};
use crate::ui::gfx::{Color, Figure, Rect, TextStyle};

/// In screen pixels.
#[derive(Clone, Debug, PartialEq)]
pub struct Item {
    pub area: Rect,
    pub shape: Shape,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Shape {
    /// A plain rectangle, which has no edge to smooth and so needs no sprite.
    Fill(Color),
    /// A styled primitive of embedded-graphics; see [`super::View::figure`].
    Figure(Figure),
    /// Wood, ruled and lettered if it has a grid.
    Wood(Option<Grid>),
    Art(Art),
    Text(Cow<'static, str>, TextStyle),
}
