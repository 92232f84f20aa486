//! `gomoku sync`: merges all named players both ways with a stick, or any folder.

use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::sync::Arc;

use super::Result;
use super::options::DataDir;
use crate::club::{Club, ONLY};
#[cfg(not(target_arch = "arm"))]
use crate::i18n::Lang;
use crate::store::{
    Admit, Import, Saver, StickError, StickKind, Store, Unsaved, check_stick, export_players, import_players,
    take_register,
};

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
    let ours = Side::open(&folder)?;
    let is_another_store = Store::is_in(stick) && stick.canonicalize()? != folder.canonicalize()?;
    let theirs = is_another_store.then(|| Side::open(stick)).transpose()?;
    if let Some((ours, theirs)) = ours.club()?.zip(theirs.as_ref().map(Side::club).transpose()?.flatten())
        && ours.id != theirs.id
    {
        return Err(StickError::OtherClub(theirs.name).into());
    }

    theirs.iter().try_for_each(|theirs| theirs.sync(stick).map(drop))?;
    let (import, copied) = ours.sync(stick)?;
    theirs.iter().try_for_each(|theirs| theirs.sync(stick).map(drop))?;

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

enum Side {
    Board(Saver),
    #[cfg(not(target_arch = "arm"))]
    Teacher(crate::teacher::School),
}

impl Side {
    fn open(folder: &Path) -> Result<Self> {
        let saver = open(folder)?;
        #[cfg(not(target_arch = "arm"))]
        if saver.store.ask(Store::keeps_the_club)? {
            drop(saver);
            return Ok(Self::Teacher(crate::teacher::School::open(folder, |_| Lang::En)?));
        }
        Ok(Self::Board(saver))
    }

    fn club(&self) -> Result<Option<Club>> {
        let store = match self {
            Self::Board(saver) => &saver.store,
            #[cfg(not(target_arch = "arm"))]
            Self::Teacher(school) => school.store(),
        };
        Ok(store.ask(|store| store.entry(ONLY))?)
    }

    fn sync(&self, stick: &Path) -> Result<(Import, usize)> {
        match self {
            Self::Board(saver) => sync(saver, stick),
            #[cfg(not(target_arch = "arm"))]
            Self::Teacher(school) => {
                let (import, _) = school.take_from_stick(stick, &Admit::Everyone)?;
                Ok((import, school.write_to_stick(stick)?))
            }
        }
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
    let before = store.ask(Store::named_profiles)?.len();
    if check_stick(store, stick)? != StickKind::Plain {
        take_register(store, stick)?;
    }
    let new_pupils = store.ask(Store::named_profiles)?.len().saturating_sub(before);
    let import = import_players(store, stick, &Admit::Everyone)
        .map_err(|why| format!("cannot take the players in: {why}"))?;
    let players: Vec<_> =
        store.ask(|store| store.named_profiles())?.iter().map(|player| player.id()).collect();
    let copied = export_players(store, &players, stick)
        .map_err(|why| format!("cannot copy the players to {}: {}", stick.display(), why.on_a_stick()))?;
    Ok((Import { new: import.new + new_pupils, ..import }, copied))
}
