//! The screens about players: who they are, how they get on, and how they travel.

mod list;
mod naming;
mod progress;
mod usb;

pub use list::List;
pub use naming::{NameFor, Naming};
pub use progress::Progress;
pub use usb::Usb;
