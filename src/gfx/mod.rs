//! Pixels in RAM: a canvas, and the shapes, sprites and text that go on it.

mod canvas;
mod color;
mod damage;
mod font;
mod rect;
mod shapes;
mod sprite;
mod text;

pub use canvas::Canvas;
pub use color::Color;
pub use damage::Damage;
pub use embedded_graphics::geometry::Point as Xy;
pub use font::{Fonts, Weight};
pub use rect::Rect;
pub use shapes::edge_cover;
pub use sprite::{Rgba, Sprite};
pub use text::{Align, TextBlock, TextStyle};
