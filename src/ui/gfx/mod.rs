//! Pixels in RAM: a canvas, and the figures, sprites and text that go on it.

mod blend;
mod cache;
mod canvas;
mod color;
mod damage;
mod figure;
mod font;
mod hanzi;
mod rect;
mod sprite;
mod supersampler;
mod text;
mod wrap;

pub use cache::Cache;
pub use canvas::Canvas;
pub use color::Color;
pub use damage::Damage;
pub use embedded_graphics::geometry::Point as Xy;
pub use figure::Figure;
pub use font::{Fonts, Weight};
pub use rect::Rect;
pub use sprite::{Rgba, Sprite, edge_cover};
pub use supersampler::{SAMPLES, Supersampler};
pub use text::{Align, SMALLEST_USER_TEXT, TextBlock, TextStyle};
pub use wrap::{columns, first_page, leading, text_width};

/// The screens that the game can be laid out for.
pub const SMALLEST_SCREEN: Xy = Xy::new(480, 272);
pub const LARGEST_SCREEN: Xy = Xy::new(4096, 4096);
