//! The data folder: loads it, and brings it up to date in an order that any power cut leaves whole.

use std::fs::{File, TryLockError};
use std::path::{Path, PathBuf};

use super::game_file::{self, Link};
use super::slot::Slot;
use super::{Archive, Remark, Trouble, durable, settings_file};
use crate::game::{Player, Settings, Table, Tables};
use crate::record::Record;
use crate::rules::ByStone;

const LONGEST_BACKLOG: usize = 100;

#[derive(Default)]
pub struct Loaded {
    pub settings: Settings,
    pub tables: Tables,
    pub remarks: Vec<Remark>,
}

pub struct Store {
    folder: PathBuf,
    settings: Slot,
    game: Slot,
    link: Option<Link>,
    /// Records that a failing disk has not taken yet: this game's, with its serial, and earlier ones.
    unfiled: Option<(u32, String)>,
    backlog: Vec<String>,
    lock: Option<File>,
}

impl Store {
    /// Reads only; nothing on the disk changes until [`Self::claim`].
    pub fn open(folder: &Path) -> (Self, Loaded) {
        let (mut settings, mut game) =
            (Slot::new(folder.join("settings.txt")), Slot::new(folder.join("game.txt")));
        let mut remarks = Vec::new();
        let (saved_settings, bad_lines) =
            settings.load(&mut remarks, settings_file::read).unwrap_or_default();
        remarks.extend(bad_lines);
        let (tables, link) = game.load(&mut remarks, |text, _| game_file::read(text)).unwrap_or_default();
        (
            Self {
                folder: folder.to_owned(),
                settings,
                game,
                link,
                unfiled: None,
                backlog: Vec::new(),
                lock: None,
            },
            Loaded { settings: saved_settings, tables, remarks },
        )
    }

    pub fn folder(&self) -> &Path {
        &self.folder
    }

    /// Why saving the game will fail, as far as loading could tell.
    pub fn barred(&self) -> Option<Trouble> {
        self.game.barred.clone()
    }

    /// Makes the folder, keeps other games out of it, and sets damaged files aside.
    pub(super) fn claim(&mut self) -> Result<(), Trouble> {
        if self.lock.is_none() {
            std::fs::metadata(&self.folder).map(drop).or_else(|_| durable::create_folder(&self.folder))?;
            let lock = File::create(self.folder.join("lock"))?;
            if matches!(lock.try_lock(), Err(TryLockError::WouldBlock)) {
                // For good: what we loaded is out of date by the time that the other game lets go.
                (self.settings.barred, self.game.barred) = (Some(Trouble::InUse), Some(Trouble::InUse));
            }
            self.lock = Some(lock);
        }
        for slot in [&mut self.settings, &mut self.game].into_iter().filter(|slot| slot.barred.is_none()) {
            slot.set_damaged_aside()?;
        }
        Ok(())
    }

    pub(super) fn save_settings(&mut self, settings: &Settings) -> Result<(), Trouble> {
        self.claim()?;
        self.settings.save(settings_file::write(settings))
    }

    /// Whether a power cut came between the game's file and its record's.
    pub(super) fn is_halfway(&self, tables: &Tables) -> bool {
        let record = tables.real.as_ref().and_then(finished_record);
        self.link.is_some_and(|link| !link.written || Some(link.checksum) != checksum(record.as_deref()))
    }

    /// A failing archive does not keep the game itself from being saved.
    pub(super) fn save_tables(&mut self, tables: &Tables) -> Result<(), Trouble> {
        let serial = tables.real.as_ref().map_or(0, |table| table.serial);
        let record = tables.real.as_ref().and_then(finished_record);
        self.link.take_if(|link| link.serial != serial);
        let passed =
            self.unfiled.take().filter(|&(ended, _)| ended != serial && self.backlog.len() < LONGEST_BACKLOG);
        self.backlog.extend(passed.map(|(_, text)| text));

        let claimed = self.claim().and_then(|()| self.game.barred.clone().map_or(Ok(()), Err));
        let filed = claimed.clone().and_then(|()| self.update_archive(tables, serial, record.as_deref()));
        if !self.link.is_some_and(|link| link.written && Some(link.checksum) == checksum(record.as_deref())) {
            self.unfiled = record.map(|text| (serial, text));
        }
        claimed?;
        filed.and(self.game.save(game_file::write(tables, self.link)))
    }

    /// The game's file names each change to the archive before it is made, so that the next
    /// start can finish it: no record is ever stale, doubled or missing.
    fn update_archive(&mut self, tables: &Tables, serial: u32, record: Option<&str>) -> Result<(), Trouble> {
        let archive = Archive::new(&self.folder);
        while let Some(text) = self.backlog.first() {
            archive.add(archive.next_number(), text)?;
            self.backlog.remove(0);
        }
        if let Some(undone) = self.link.filter(|link| Some(link.checksum) != checksum(record)) {
            self.game.save(game_file::write(tables, self.link))?;
            archive.withdraw(undone.number, undone.checksum)?;
            self.link = None;
        }
        if let Some((text, checksum)) = record.zip(checksum(record))
            && !self.link.is_some_and(|link| link.written)
        {
            let reserved =
                self.link.map(|link| link.number).filter(|&number| archive.may_write(number, checksum));
            let link = Link {
                serial,
                number: reserved.unwrap_or_else(|| archive.next_number()),
                checksum,
                written: false,
            };
            self.link = Some(link);
            self.game.save(game_file::write(tables, self.link))?;
            archive.add(link.number, text)?;
            self.link = Some(Link { written: true, ..link });
        }
        Ok(())
    }
}

fn checksum(record: Option<&str>) -> Option<u32> {
    record.map(|text| crc32fast::hash(text.as_bytes()))
}

/// Names are in English whatever the screen's language, so that a record never changes.
fn finished_record(table: &Table) -> Option<String> {
    let name = |stone| match (table.player(stone), table.setup.computer) {
        (Player::Two, true) => format!("Computer {}", table.setup.level),
        (Player::One, true) => "Player".into(),
        (player, false) => format!("Player {}", player as u8 + 1),
    };
    let mut record = Record::new(table.position().clone(), Some(table.game.outcome()?));
    record.names = ByStone::from_fn(|stone| Some(name(stone).into()));
    Some(record.to_sgf())
}

#[cfg(test)]
mod tests;
