//! What survives a pulled plug: the settings, the open games and the finished ones.

mod archive;
mod durable;
mod fields;
mod game_file;
mod keeper;
mod place;
mod settings_file;
mod slot;
mod store;
mod trouble;
mod usb;

pub use archive::Archive;
pub use durable::{export, read as read_small};
pub use keeper::Keeper;
pub use place::{default_folder, is_writable};
pub use store::{Loaded, Store};
pub use trouble::{Remark, Trouble};
pub use usb::find_stick;
