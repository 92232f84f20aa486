//! The desktop's own dialogs, as a task sees them.

use std::fmt;
use std::path::PathBuf;
use std::sync::Arc;

pub(super) enum Question {
    Folder,
    FileToOpen,
    FileToSave,
}

/// The texts are the dialog's title, and the name that it suggests.
type Ask = dyn Fn(Question, &str, &str) -> Option<PathBuf> + Send + Sync;

/// Each call waits for the user, so it is for a task, and never for the drawing thread.
/// It gives `None` if the user cancels, or the desktop has no such dialog.
#[derive(Clone)]
pub struct Dialogs(pub(super) Arc<Ask>);

impl Dialogs {
    pub fn pick_folder(&self, title: &str) -> Option<PathBuf> {
        self.0(Question::Folder, title, "")
    }

    pub fn pick_file(&self, title: &str) -> Option<PathBuf> {
        self.0(Question::FileToOpen, title, "")
    }

    pub fn save_file(&self, title: &str, name: &str) -> Option<PathBuf> {
        self.0(Question::FileToSave, title, name)
    }
}

impl fmt::Debug for Dialogs {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str("Dialogs")
    }
}
