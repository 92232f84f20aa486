//! Takes in the text files of format versions 1 and 2, whose samples are in `tests/data/saves`.
//!
//! All that they hold goes into the database in one transaction, with their checksums. Only then do they
//! move to `version-N/`. So a power cut before the commit has changed nothing, and one after it leaves
//! files that are known not to need taking in again.

mod game;
mod players;
mod session;
mod study;
mod v1;

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};
use std::{fs, io};

pub use players::read_player;

use super::durable::{self, sibling};
use super::fields::{self, Unreadable};
use super::slot::Slot;
use super::{Change, Remark, SaveError};

const GAME: &str = "game.txt";
const PLAYERS: &str = "players.txt";
const STUDY: &str = "study";
/// Room for a full roster in which everyone has done everything.
const LARGEST_FILE: u64 = 8 << 20;

/// Those that are there.
pub fn files(folder: &Path) -> Vec<PathBuf> {
    let with_spare = |name| [sibling(&folder.join(name), "prev"), folder.join(name)];
    let files = [GAME, PLAYERS].into_iter().flat_map(with_spare).filter(|path| path.is_file());
    files.chain(study_files(folder)).collect()
}

/// Ours, and not a class list of the same name.
pub fn has_players(folder: &Path) -> bool {
    matches!(load(&folder.join(PLAYERS), &mut Vec::new(), players::read::<players::Roster>), Ok(Some(_)))
}

/// The states before the trees, so that a cut while they move leaves no state without its tree.
fn study_files(folder: &Path) -> BTreeSet<PathBuf> {
    let entries = fs::read_dir(folder.join(STUDY)).into_iter().flatten().flatten();
    entries.map(|entry| entry.path()).filter(|path| path.is_file()).collect()
}

/// No changes if every one of `files` is among those that were `imported` before. Otherwise an older
/// release has used the folder, perhaps since the upgrade, and what it counted is counted once.
pub fn import(
    folder: &Path,
    files: &[PathBuf],
    imported: BTreeSet<u32>,
    remarks: &mut Vec<Remark>,
) -> Result<Vec<Change>, SaveError> {
    let checksums: BTreeSet<u32> = files.iter().map(|path| checksum(path)).collect();
    if checksums.is_subset(&imported) {
        return Ok(Vec::new());
    }
    let mut changes = Vec::new();
    let mut results = Vec::new();
    if let Some(game) = load(&folder.join(GAME), remarks, game::read)? {
        changes.push(Change::Games(Box::new(game.sessions)));
        changes.extend(game.records.into_iter().map(Change::Record));
        results = game.results;
    }
    let roster: Option<players::Roster> = load(&folder.join(PLAYERS), remarks, players::read)?;
    if roster.is_some() || !results.is_empty() {
        changes.extend(roster.unwrap_or_default().into_changes(results));
    }
    if !study_files(folder).iter().all(|path| imported.contains(&checksum(path))) {
        let study = folder.join(STUDY);
        let read = |text: &str| study::read(text, &study);
        changes.extend(load(&study.join("state.txt"), remarks, read)?.unwrap_or_default());
    }
    changes.push(Change::Imported(&checksums | &imported));
    Ok(changes)
}

fn checksum(path: &Path) -> u32 {
    crc32fast::hash(&durable::read(path, LARGEST_FILE).unwrap_or_default())
}

/// An error if the file may be whole, but cannot be read here. Then nothing must be taken in.
fn load<T>(
    path: &Path,
    remarks: &mut Vec<Remark>,
    parse: impl Fn(&str) -> Result<T, Unreadable>,
) -> Result<Option<T>, SaveError> {
    let mut slot = Slot::new(path.to_owned(), LARGEST_FILE);
    let contents = slot.load(remarks, |text, _| parse(text));
    slot.barred.map_or(Ok(contents), Err)
}

/// Moves each to the folder of its version, for going back. It replaces no file that is there.
pub fn put_away(folder: &Path, files: &[PathBuf]) -> io::Result<()> {
    for path in files {
        let name = path.strip_prefix(folder).unwrap_or(path);
        let version = if name.starts_with(STUDY) { None } else { version_of(path) };
        let kept = folder.join(format!("version-{}", version.unwrap_or(fields::VERSION))).join(name);
        durable::create_folder(durable::folder_of(&kept))?;
        if kept.exists() {
            durable::rename(&kept, &durable::free_name(&kept, "earlier"))?;
        }
        durable::rename(path, &kept)?;
        if name.starts_with(STUDY) {
            // It goes only once it is empty.
            let _ = fs::remove_dir(folder.join(STUDY));
        }
    }
    Ok(())
}

fn version_of(path: &Path) -> Option<u64> {
    fields::version(&String::from_utf8_lossy(&durable::read(path, LARGEST_FILE).ok()?)).ok()
}
