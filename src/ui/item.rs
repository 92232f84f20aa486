//! What is on screen, as plain values: two equal items give the same pixels.

use std::borrow::Cow;

use super::{Art, Grid};
use crate::gfx::{Color, Rect, TextStyle, Xy};

/// In screen pixels.
#[derive(Clone, Debug, PartialEq)]
pub struct Item {
    pub area: Rect,
    pub shape: Shape,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Shape {
    Fill(Color),
    Rounded {
        radius: i32,
        color: Color,
    },
    Stroke {
        from: Xy,
        to: Xy,
        width: i32,
        color: Color,
    },
    /// Wood, ruled and lettered if it has a grid.
    Wood(Option<Grid>),
    Art(Art),
    Text(Cow<'static, str>, TextStyle),
}
