//! The mock framebuffer in a desktop window, with the mouse as the finger.

#[cfg(not(target_os = "linux"))]
mod portable;
#[cfg(target_os = "linux")]
mod x11;

#[cfg(not(target_os = "linux"))]
pub use portable::Window;
#[cfg(target_os = "linux")]
pub use x11::Window;

use crate::gfx::Xy;

const SIZE: Xy = Xy::new(800, 480);
const TITLE: &str = "Gomoku";
