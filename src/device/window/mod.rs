//! A desktop window: X11 through x11rb, and Wayland, Windows and macOS through winit.

mod frame;
mod icon;
mod portable;
#[cfg(target_os = "linux")]
mod x11;

use std::error::Error;

use super::Platform;
use crate::ui::gfx::Xy;

/// At first, on a display of ordinary density.
const SIZE: Xy = Xy::new(800, 480);
const TITLE: &str = "Gomoku";
/// What a desktop knows the window by, and the name of `assets/gomoku.desktop`.
#[cfg(target_os = "linux")]
const CLASS: &str = "gomoku";

type Result<T> = std::result::Result<T, Box<dyn Error>>;

fn is_set(variable: &str) -> bool {
    std::env::var_os(variable).is_some_and(|value| !value.is_empty())
}

pub fn has_desktop() -> bool {
    !cfg!(target_os = "linux") || is_set("WAYLAND_DISPLAY") || is_set("DISPLAY")
}

#[cfg(target_os = "linux")]
pub fn open() -> Result<Box<dyn Platform>> {
    if is_set("WAYLAND_DISPLAY") {
        match portable::Window::open() {
            Ok(window) => return Ok(Box::new(window)),
            Err(why) if is_set("DISPLAY") => log::info!("no Wayland window, so trying X11: {why}"),
            Err(why) => {
                log::info!("no Wayland window: {why}");
                return Err("WAYLAND_DISPLAY names no compositor that can be used".into());
            }
        }
    }
    Ok(Box::new(x11::Window::open()?))
}

#[cfg(not(target_os = "linux"))]
pub fn open() -> Result<Box<dyn Platform>> {
    Ok(Box::new(portable::Window::open()?))
}
