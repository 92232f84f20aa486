//! The screens about players: who they are, how they get on, and how they travel.

mod cards;
mod list;
mod naming;
mod progress;
mod shelf;
mod usb;

pub use list::List;
pub use naming::{NameFor, Naming};
pub use progress::Progress;
pub use usb::Usb;
