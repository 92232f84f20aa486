//! The look. A screen describes itself as a list of items; the painter repaints what changed.

mod art;
mod backdrop;
mod board;
mod button;
mod diagram;
mod emblem;
mod face;
pub mod gfx;
mod icon;
mod item;
mod keyboard;
mod layout;
mod motif;
mod painter;
mod picture;
mod qr;
mod sky;
mod sprites;
pub mod theme;
mod thumbnail;
mod tile;
mod view;
mod widgets;

pub use art::Art;
pub use board::Mark;
pub(crate) use button::buttons;
pub use button::{Button, HitBox, Tone};
pub use diagram::{diagram, marked_diagram};
pub use face::Face;
pub use icon::Icon;
pub use item::{Item, Shape};
pub use keyboard::{CANDIDATES, Key, Keyboard};
#[cfg(target_os = "linux")]
pub use layout::UnfitScreen;
pub use layout::{Grid, Layout, place};
pub use painter::Painter;
pub use picture::Picture;
pub use sky::SkyArt;
pub use tile::Tile;
pub use view::View;
pub use widgets::{Card, ClockFace, Segment};
