//! File operations that a power cut leaves either done or not begun.

use std::fs::{self, File};
use std::io::{self, ErrorKind, Read};
use std::path::{Path, PathBuf};

use super::error::Corruption;

/// `game.txt` and `prev` give `game.txt.prev`.
pub fn sibling(path: &Path, suffix: &str) -> PathBuf {
    let mut name = path.as_os_str().to_owned();
    name.push(format!(".{suffix}"));
    name.into()
}

/// Gives `path` these bytes. What it held before moves to `backup`, if one is named.
pub fn replace(path: &Path, bytes: &[u8], backup: Option<&Path>) -> io::Result<()> {
    let draft = sibling(path, "new");
    write_then_rename(File::create(&draft)?, &draft, path, bytes, backup)
}

/// As [`replace`], for a path that the user chose: its link, its permissions and its neighbours stay.
pub fn export(path: &Path, mut bytes: impl Read) -> io::Result<()> {
    let old = path.metadata().ok();
    if old.as_ref().is_some_and(|old| !old.is_file() || old.permissions().readonly()) {
        // A device or a pipe must stay what it is, and a read-only file must refuse.
        return io::copy(&mut bytes, &mut File::create(path)?).map(drop);
    }
    let path = path.canonicalize().unwrap_or_else(|_| path.to_owned());
    // A random name, so that a draft which a pulled stick still holds is never in the way.
    let (file, draft) = tempfile::Builder::new()
        .prefix(".gomoku-")
        .suffix(".part")
        .make_in(folder_of(&path), |draft| File::create_new(draft))?
        .keep()?;
    if let Some(old) = old {
        // FAT sticks have no permissions to keep.
        let _ = file.set_permissions(old.permissions());
    }
    write_then_rename(file, &draft, &path, bytes, None)
}

/// `file` is open at `draft`, which a failure does not leave behind.
fn write_then_rename(
    mut file: File,
    draft: &Path,
    path: &Path,
    mut bytes: impl Read,
    backup: Option<&Path>,
) -> io::Result<()> {
    let attempt = move || {
        io::copy(&mut bytes, &mut file)?;
        // The bytes must be on the disk before the name is, or a cut leaves a name with no bytes.
        file.sync_all()?;
        drop(file);
        if let Some(backup) = backup {
            unless_absent(rename(path, backup))?;
        }
        rename(draft, path)
    };
    attempt().inspect_err(|_| drop(fs::remove_file(draft)))
}

/// Gives a file another name in its folder.
pub fn rename(from: &Path, to: &Path) -> io::Result<()> {
    fs::rename(from, to)?;
    // FAT keeps a file's length and place in its folder entry, and only a sync of the file fills in the
    // new entry. So this comes before the folder's sync, which would write that entry out empty.
    // Windows syncs only what is open for writing.
    File::options().read(true).write(cfg!(windows)).open(to)?.sync_all()?;
    sync_parent(to)
}

/// The first of `path.word-1`, `path.word-2` and so on that no file has.
pub fn free_name(path: &Path, word: &str) -> PathBuf {
    let mut names = (1_u32..).map(|number| sibling(path, &format!("{word}-{number}")));
    names.find(|name| name.symlink_metadata().is_err()).unwrap_or_default()
}

/// A damaged file is never deleted, and never touched again.
pub fn set_aside(path: &Path) -> io::Result<()> {
    unless_absent(rename(path, &free_name(path, "damaged")))
}

pub fn remove(path: &Path) -> io::Result<()> {
    unless_absent(fs::remove_file(path))?;
    sync_parent(path)
}

pub fn create_folder(path: &Path) -> io::Result<()> {
    if path.as_os_str().is_empty() || path.is_dir() {
        return Ok(());
    }
    path.parent().map_or(Ok(()), create_folder)?;
    fs::create_dir_all(path)?;
    sync_parent(path)
}

/// The whole file. `InvalidData` if it is larger than `limit`, or is not a plain file: a pipe would block.
pub fn read(path: &Path, limit: u64) -> io::Result<Vec<u8>> {
    let about = fs::metadata(path)?;
    if !about.is_file() || about.len() > limit {
        return Err(io::Error::new(ErrorKind::InvalidData, Corruption::NotAPlainFile { limit }));
    }
    let mut bytes = Vec::new();
    File::open(path)?.take(limit).read_to_end(&mut bytes)?;
    Ok(bytes)
}

fn unless_absent(result: io::Result<()>) -> io::Result<()> {
    result.or_else(|error| if error.kind() == ErrorKind::NotFound { Ok(()) } else { Err(error) })
}

pub(super) fn folder_of(path: &Path) -> &Path {
    path.parent().filter(|parent| !parent.as_os_str().is_empty()).unwrap_or(Path::new("."))
}

/// A new or renamed file is only safe once its folder is written too.
fn sync_parent(path: &Path) -> io::Result<()> {
    // Windows cannot open a folder, and some file systems cannot sync one.
    match File::open(folder_of(path)).map(|folder| folder.sync_all()) {
        Ok(Err(error)) if !matches!(error.kind(), ErrorKind::InvalidInput | ErrorKind::Unsupported) => {
            Err(error)
        }
        _ => Ok(()),
    }
}
