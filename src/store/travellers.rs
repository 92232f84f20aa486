//! Players on a USB stick: a file for each, so that one child's stick carries one child.

use std::path::{Path, PathBuf};

use super::fields::Unreadable;
use super::{SaveError, durable, players_file};
use crate::club::Profile;

const STICK_FOLDER: &str = "gomoku-players";

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Travellers {
    pub players: Vec<Profile>,
    /// Files that are damaged, or from a newer version.
    pub unreadable: usize,
}

/// Returns how many are there when the stick is safe to pull. What it already knows of them is kept.
pub fn export_players(players: &[Profile], stick: &Path) -> Result<usize, SaveError> {
    let folder = stick.join(STICK_FOLDER);
    durable::create_folder(&folder)?;
    for player in players {
        let path = folder.join(format!("{:016x}.txt", player.id().0));
        let mut merged = player.clone();
        match read(&path) {
            Ok(there) if there.id() == player.id() => merged.merge(&there),
            Err(Unreadable::Newer) => return Err(SaveError::Newer),
            _ => {}
        }
        durable::replace(&path, players_file::write(&merged).as_bytes(), None)?;
    }
    Ok(players.len())
}

/// In the order of their names.
pub fn import_players(stick: &Path) -> Travellers {
    let mut found = Travellers::default();
    for path in files(&stick.join(STICK_FOLDER)) {
        match read(&path) {
            Ok(player) => found.players.push(player),
            Err(why) => {
                log::warn!("{} is left out: {why:?}", path.display());
                found.unreadable += 1;
            }
        }
    }
    found.players.sort_by_cached_key(|player| (player.name().map(str::to_owned), player.id().0));
    found
}

fn files(folder: &Path) -> impl Iterator<Item = PathBuf> {
    // A Mac leaves a hidden twin beside each file.
    let is_ours = |name: &str| !name.starts_with('.') && name.to_ascii_lowercase().ends_with(".txt");
    let entries = std::fs::read_dir(folder).into_iter().flatten().flatten();
    entries.filter(move |entry| is_ours(&entry.file_name().to_string_lossy())).map(|entry| entry.path())
}

fn read(path: &Path) -> Result<Profile, Unreadable> {
    let bytes =
        durable::read(path, players_file::LARGEST).map_err(|error| Unreadable::Damaged(error.to_string()))?;
    let text = crate::record::encoding::decode(&bytes).map_err(|why| Unreadable::Damaged(why.to_string()))?;
    // A stick passes through other computers, whose editors change the ends of lines.
    let player: Profile = players_file::read(&text.replace("\r\n", "\n"))?;
    match player.name() {
        Some(name) if !name.is_empty() => Ok(player),
        _ => Err(Unreadable::Damaged("it is not one player's file".into())),
    }
}
