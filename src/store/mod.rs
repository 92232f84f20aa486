//! What survives a pulled plug: the settings, the players, the open games and the finished ones.

mod archive;
mod durable;
mod error;
mod fields;
mod folder;
mod game_file;
mod journal;
mod place;
mod players_file;
mod saver;
pub mod settings;
mod settings_file;
mod slot;
mod study_files;
mod travellers;
mod usb;

pub use archive::Archive;
pub use durable::{export, read as read_small};
pub use error::{Remark, SaveError, Unsaved};
pub use folder::{Loaded, Store};
pub use place::{default_folder, is_writable};
pub use saver::Saver;
pub use travellers::{Travellers, export_players, import_players};
pub use usb::find_stick;
