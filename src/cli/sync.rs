//! `gomoku sync`: merges all named players both ways with a stick, or any folder.

use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::sync::Arc;

use super::Result;
use super::options::DataDir;
use crate::store::{Admit, Import, Saver, Store, Unsaved, export_players, import_players};

/// Merge all named players both ways with a stick, or any folder, without asking
#[derive(clap::Args)]
pub struct Arguments {
    /// Where the stick is mounted, or any folder. Another data folder is brought up to date too
    #[arg(value_name = "DIR")]
    stick: PathBuf,
    #[command(flatten)]
    data_dir: DataDir,
}

pub fn run(arguments: &Arguments) -> Result {
    let (folder, stick) = (arguments.data_dir.folder(), &arguments.stick);
    // It is not made, as a stick that is not mounted would then seem to have been written.
    if !stick.is_dir() {
        return Err(
            format!("{} is not a folder; mount the stick, or make the folder", stick.display()).into()
        );
    }
    let ours = open(&folder)?;
    let is_another_store = Store::is_in(stick) && stick.canonicalize()? != folder.canonicalize()?;
    let theirs = is_another_store.then(|| open(stick)).transpose()?;

    theirs.iter().try_for_each(|theirs| sync(theirs, stick).map(drop))?;
    let (import, copied) = sync(&ours, stick)?;
    theirs.iter().try_for_each(|theirs| sync(theirs, stick).map(drop))?;

    let Import { new, updated, no_room, unreadable, .. } = import;
    writeln!(
        io::stdout(),
        "New players: {new}. Brought up to date: {updated}. Now in {}: {copied}.",
        stick.display()
    )?;
    match (no_room, unreadable) {
        (0, 0) => Ok(()),
        (0, _) => Err(format!(
            "files left out: {unreadable}; sync again on the board that wrote them, or delete them"
        )
        .into()),
        _ => Err(format!("there is no room for {no_room} of the players; delete some first").into()),
    }
}

pub(super) fn open(folder: &Path) -> Result<Saver> {
    let (store, loaded) = Store::open(Some(folder));
    if let Some(Unsaved::Games(why)) = store.unsaved().filter(|_| !store.is_up_to_date()) {
        return Err(format!("cannot write to {}: {why}", folder.display()).into());
    }
    loaded.remarks.iter().for_each(|remark| log::warn!("{remark}"));
    Ok(Saver::start(store, &loaded, Arc::new(|| {})))
}

/// Returns what came in, and how many players went out.
pub(super) fn sync(Saver { store, .. }: &Saver, stick: &Path) -> Result<(Import, usize)> {
    let import = import_players(store, stick, &Admit::Everyone)
        .map_err(|why| format!("cannot take the players in: {why}"))?;
    let players: Vec<_> =
        store.ask(|store| store.named_profiles())?.iter().map(|player| player.id()).collect();
    let copied = export_players(store, &players, stick)
        .map_err(|why| format!("cannot copy the players to {}: {}", stick.display(), why.on_a_stick()))?;
    Ok((import, copied))
}
