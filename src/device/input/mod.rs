//! From raw kernel events to one finger, and from a finger or a mouse to gestures. No I/O, and no clock.

mod calibration;
pub mod codes;
mod contacts;
mod decoder;
mod evemu;
mod gesture;
mod keystroke;
mod mouse;
#[cfg(target_os = "linux")]
mod mouse_decoder;

use std::time::Duration;

pub use calibration::{Calibration, Panel};
#[cfg(target_os = "linux")]
pub use decoder::Unusable;
pub use decoder::{Axis, Capabilities, Decoder, RawEvent};
use embedded_graphics::geometry::Point as Xy;
pub use evemu::Recording;
pub use gesture::{Gesture, Recogniser};
pub use keystroke::Keystroke;
pub use mouse::{Mouse, MouseTracker};
#[cfg(target_os = "linux")]
pub use mouse_decoder::MouseDecoder;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Phase {
    Down(Xy),
    Move(Xy),
    Up,
    /// The finger was lost track of; whatever it was doing must not happen.
    Cancel,
}

/// One change of the finger that counts.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Touch {
    /// Since the program started.
    pub time: Duration,
    pub phase: Phase,
    /// The range that positions are in; `None` when they are screen pixels, as from a script.
    pub panel: Option<Panel>,
}
