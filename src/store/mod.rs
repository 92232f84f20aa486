//! What survives a pulled plug. One SQLite database holds it all, but for `settings.txt`, which people
//! edit, and `records/`, where they take and bring games.
//! `docs/reference/storage.md` describes the files.

mod analyses;
mod archive;
mod backup;
mod change;
mod club_stick;
mod database;
mod durable;
mod erasing;
mod error;
mod fat;
mod fields;
mod folder;
mod homework;
mod index;
mod legacy;
mod membership;
mod merging;
mod place;
mod players;
mod record_copies;
mod record_imports;
mod records;
mod recovery;
mod register;
mod saver;
pub mod settings;
mod settings_file;
mod slot;
mod snapshot;
mod stick;
mod studies;
#[cfg(test)]
pub mod tests;
mod usb;
mod writer;

pub use analyses::AnalysisKey;
pub use archive::Archive;
pub use backup::Restored;
pub use change::Change;
pub use club_stick::{
    StickError, StickKind, check_stick, export_pupils, merge_with_club_stick, take_register, write_register,
};
pub use durable::{export, read as read_small};
pub use error::{Remark, SaveError, Unsaved};
pub use fat::open as open_file;
pub use folder::{Loaded, Store};
pub use index::{Answer, FoundGame, GameSource, Index, IndexProgress, IndexedFile, Query};
pub use merging::{Interruption, Mirror, Scope, answer_board};
pub use place::default_club_folder;
pub use place::{default_folder, is_writable};
pub use record_copies::{CopyFailure, CopyReport, copy_records};
pub use record_imports::{ImportReport, import_records};
pub use saver::{Saver, StoreHandle};
pub use snapshot::Snapshot;
pub use stick::{Admit, Import, export_players, has_players, import_players};
pub use studies::ListedStudy;
pub use usb::{find_stick, stick_around};
