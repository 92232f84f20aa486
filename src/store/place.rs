//! Where the data goes when `--data-dir` does not say.

use std::path::{Path, PathBuf};

use etcetera::BaseStrategy;

/// The system's place for data; or beside the binary, as a board often has no usable HOME.
pub fn default_folder() -> PathBuf {
    let folder = match named_folder() {
        // Releases chose this one on Windows too, in a shell that sets HOME.
        Some(folder) if folder.is_dir() => Some(folder),
        // Asked for a missing HOME, `etcetera` would give root's, where no release looked.
        None if cfg!(unix) => None,
        _ => system_folder(),
    };
    folder.unwrap_or_else(|| std::env::current_exe().unwrap_or_default().with_file_name("gomoku-data"))
}

/// Beside the game's, so that the game on the teacher's computer can join the club as any board does.
pub fn default_club_folder() -> PathBuf {
    default_folder().with_file_name("gomoku-club")
}

fn system_folder() -> Option<PathBuf> {
    Some(etcetera::choose_base_strategy().ok()?.data_dir().join("gomoku")).filter(|folder| is_usable(folder))
}

/// What `XDG_DATA_HOME` or `HOME` leads to.
fn named_folder() -> Option<PathBuf> {
    let variable = |name| std::env::var_os(name).map(PathBuf::from).filter(|path| path.is_absolute());
    // BusyBox's init sets HOME to `/`.
    let home = variable("HOME").filter(|home| home.parent().is_some() && home.is_dir());
    let bases = [variable("XDG_DATA_HOME"), home.map(|home| home.join(".local/share"))];
    bases.into_iter().flatten().map(|base| base.join("gomoku")).find(|folder| is_usable(folder))
}

fn is_usable(folder: &Path) -> bool {
    folder.is_dir() || is_writable(folder)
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
