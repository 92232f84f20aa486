//! Where the data goes when `--data-dir` does not say.

use std::path::{Path, PathBuf};

/// The XDG place; or beside the binary, as a board often has no usable HOME.
pub fn default_folder() -> PathBuf {
    let variable = |name| std::env::var_os(name).map(PathBuf::from).filter(|path| path.is_absolute());
    // BusyBox's init sets HOME to `/`.
    let home = variable("HOME").filter(|home| home.parent().is_some() && home.is_dir());
    let usual = [variable("XDG_DATA_HOME"), home.map(|home| home.join(".local/share")), variable("APPDATA")];
    let mut folders = usual.into_iter().flatten().map(|base| base.join("gomoku"));
    folders
        .find(|folder| folder.is_dir() || is_writable(folder))
        .unwrap_or_else(|| std::env::current_exe().unwrap_or_default().with_file_name("gomoku-data"))
}

/// Whether `folder` can be written to, or made. It changes nothing.
pub fn is_writable(folder: &Path) -> bool {
    let existing = folder.ancestors().find(|ancestor| ancestor.exists()).unwrap_or(Path::new("."));
    #[cfg(unix)]
    let allowed = rustix::fs::access(existing, rustix::fs::Access::WRITE_OK).is_ok();
    #[cfg(not(unix))]
    let allowed = true;
    existing.is_dir() && allowed
}
