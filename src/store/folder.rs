//! The data folder: loads it, and brings it up to date in an order that any power cut leaves whole.

use std::fs::{File, TryLockError};
use std::path::{Path, PathBuf};

use super::journal::Journal;
use super::slot::Slot;
use super::study_files::StudyFiles;
use super::{Archive, Remark, SaveError, Unsaved, durable, game_file, players_file, settings_file};
use crate::club::Roster;
use crate::game::{Event, Sessions};
use crate::learn::study::Desk;
use crate::store::settings::Settings;

/// Room for a hundred records that wait for the disk.
const LARGEST_FILE: u64 = 256 << 10;

#[derive(Default)]
pub struct Loaded {
    pub settings: Settings,
    pub sessions: Sessions,
    pub roster: Roster,
    pub desk: Desk,
    pub remarks: Vec<Remark>,
}

pub struct Store {
    folder: PathBuf,
    settings: Slot,
    game: Slot,
    players: Slot,
    study: StudyFiles,
    journal: Journal,
    /// The number of the last result that the players' file has.
    results_saved: u64,
    /// Why the last write of the game's file failed.
    game_error: Option<SaveError>,
    lock: Option<File>,
}

impl Store {
    /// Reads only; nothing on the disk changes until [`Self::claim`].
    pub fn open(folder: &Path) -> (Self, Loaded) {
        let mut settings_slot = Slot::new(folder.join("settings.txt"), LARGEST_FILE);
        let mut game_slot = Slot::new(folder.join("game.txt"), LARGEST_FILE);
        let mut players_slot = Slot::new(folder.join("players.txt"), players_file::LARGEST);
        let mut remarks = Vec::new();
        let (settings, bad_lines) = settings_slot.load(&mut remarks, settings_file::read).unwrap_or_default();
        remarks.extend(bad_lines);
        let (sessions, journal) =
            game_slot.load(&mut remarks, |text, _| game_file::read(text)).unwrap_or_default();
        let mut roster: Roster =
            players_slot.load(&mut remarks, |text, _| players_file::read(text)).unwrap_or_default();
        let results_saved = roster.entered();
        for (number, entry) in &journal.results {
            roster.enter(*number, entry.clone());
        }
        let (study, desk) = StudyFiles::load(folder, &mut remarks);
        let store = Self {
            folder: folder.to_owned(),
            settings: settings_slot,
            game: game_slot,
            players: players_slot,
            study,
            journal,
            results_saved,
            game_error: None,
            lock: None,
        };
        (store, Loaded { settings, sessions, roster, desk, remarks })
    }

    pub fn folder(&self) -> &Path {
        &self.folder
    }

    /// What will fail to be saved, as far as loading could tell.
    pub fn barred(&self) -> Option<Unsaved> {
        let games = self.game.barred.clone().map(Unsaved::Games);
        let players = self.players.barred.clone().map(Unsaved::Players);
        games.or(players).or(self.settings.barred.clone().map(Unsaved::Settings))
    }

    /// Whether the game's file is of an older version, or names changes that a cut left undone.
    pub(super) fn sessions_need_saving(&self) -> bool {
        self.game.is_outdated() || !self.journal.pending.is_empty()
    }

    /// Whether a cut came between a game's ending and the players' file.
    pub(super) fn lacks_results(&self, roster: &Roster) -> bool {
        roster.entered() > self.results_saved
    }

    /// Makes the folder, keeps other games out of it, and puts aside what a write would destroy.
    pub(super) fn claim(&mut self) -> Result<(), SaveError> {
        if self.lock.is_none() {
            std::fs::metadata(&self.folder).map(drop).or_else(|_| durable::create_folder(&self.folder))?;
            let lock = File::create(self.folder.join("lock"))?;
            if matches!(lock.try_lock(), Err(TryLockError::WouldBlock)) {
                // For good: what we loaded is out of date by the time that the other game lets go.
                self.settings.barred = Some(SaveError::InUse);
                self.game.barred = Some(SaveError::InUse);
                self.players.barred = Some(SaveError::InUse);
                self.study.state.barred = Some(SaveError::InUse);
            }
            self.lock = Some(lock);
        }
        // If these fail, they fail again when their file is saved; that must not stop the games.
        let _ = self.settings.preserve();
        let _ = self.players.preserve();
        let _ = self.study.state.preserve();
        self.game.preserve()
    }

    pub(super) fn save_settings(&mut self, settings: &Settings) -> Result<(), SaveError> {
        self.claim()?;
        self.settings.save(settings_file::write(settings))
    }

    pub(super) fn save_desk(&mut self, desk: &mut Desk) -> Result<(), SaveError> {
        self.claim()?;
        self.study.save(desk, &Archive::new(&self.folder))
    }

    /// The results that the next [`Self::save_sessions`] must carry, until [`Self::save_roster`] has them.
    pub(super) fn note_results(&mut self, roster: &Roster) {
        self.journal.results = roster.entries_after(self.results_saved);
    }

    /// It never gets ahead of the game's file, or a cut would let one game be finished twice.
    pub(super) fn save_roster(&mut self, roster: &Roster) -> Result<(), SaveError> {
        self.claim()?;
        if let (true, Some(why)) = (self.lacks_results(roster), &self.game_error) {
            return Err(why.clone());
        }
        self.players.save(players_file::write(roster))?;
        self.results_saved = roster.entered();
        self.journal.results.clear();
        Ok(())
    }

    /// `events` are the real session's since the last call, and are remembered even if this fails.
    /// A failing archive does not keep the game itself from being saved.
    pub(super) fn save_sessions(&mut self, sessions: &Sessions, events: &[Event]) -> Result<(), SaveError> {
        for event in events {
            self.journal.follow(event);
        }
        self.claim()?;
        let archive = Archive::new(&self.folder);
        loop {
            self.journal.prepare_next(&archive);
            let saved = self.game.save(game_file::write(sessions, &self.journal));
            self.game_error = saved.clone().err();
            saved?;
            if self.journal.pending.is_empty() {
                return Ok(());
            }
            self.journal.carry_out_next(&archive)?;
        }
    }
}

#[cfg(test)]
mod tests;
