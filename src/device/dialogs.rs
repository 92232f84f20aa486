//! The desktop's own dialogs, as a task sees them.

use std::fmt;
use std::path::PathBuf;
use std::sync::Arc;

type PickFolder = dyn Fn(&str) -> Option<PathBuf> + Send + Sync;

/// Each call waits for the user, so it is for a task, and never for the drawing thread.
#[derive(Clone)]
pub struct Dialogs(Arc<PickFolder>);

impl Dialogs {
    #[cfg(not(target_arch = "arm"))]
    pub(super) fn new(pick_folder: impl Fn(&str) -> Option<PathBuf> + Send + Sync + 'static) -> Self {
        Self(Arc::new(pick_folder))
    }

    /// `None` if the user cancels, or the desktop has no such dialog.
    pub fn pick_folder(&self, title: &str) -> Option<PathBuf> {
        self.0(title)
    }
}

impl fmt::Debug for Dialogs {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str("Dialogs")
    }
}
