//! The data folder as a whole: the database, the settings and the records.

use std::ffi::OsStr;
use std::path::{Path, PathBuf};

use super::analyses::Analyses;
use super::database::{self, State};
use super::slot::Slot;
use super::writer::Writer;
use super::{Archive, Change, Remark, SaveError, Unsaved, backup, legacy, players, records, settings_file};
use crate::club::{EncodedFact, Figures, Profile, Roster};
use crate::game::{ProfileId, Sessions};
use crate::learn::study::Recent;
use crate::net::SavedLink;
use crate::net::club::Membership;
use crate::store::settings::Settings;

const LARGEST_SETTINGS: u64 = 256 << 10;
/// Up to this size, moves alone are worth a new backup at the exit.
const SMALL_DATABASE: u64 = 1 << 20;

pub struct Loaded {
    pub settings: Settings,
    pub sessions: Sessions,
    pub link: Option<SavedLink>,
    pub membership: Option<Membership>,
    pub roster: Roster,
    pub studies: Recent,
    pub remarks: Vec<Remark>,
}

pub struct Store {
    folder: Option<PathBuf>,
    writer: Writer,
    settings: Slot,
    unsaved_settings: Option<Settings>,
    pub(super) unwritten_analyses: Analyses,
    /// An older version's files, which move out of the way once the database has what they hold.
    old_files: Vec<PathBuf>,
    merges: u64,
    has_changed: bool,
    /// It is tried once more at the exit, and not after every move.
    has_backup_failed: bool,
    /// A club's facts are coming in batches. A backup between them would copy the store again and again.
    pub(super) is_merging: bool,
    records_failure: Option<SaveError>,
    settings_failure: Option<SaveError>,
}

impl Store {
    /// With no folder, all is kept in memory. It does not fail: [`Self::unsaved`] says what is amiss.
    pub fn open(folder: Option<&Path>) -> (Self, Loaded) {
        Self::load(folder, Writer::new(folder))
    }

    /// Reads what [`Self::open`] would, and changes nothing. It also says what could never be saved here.
    pub fn inspect(folder: &Path) -> (Loaded, Option<Unsaved>) {
        let mut writer = Writer::new(Some(folder));
        writer.barred = Some(SaveError::Stopped);
        let (store, loaded) = Self::load(Some(folder), writer);
        let games = store.writer.barred.filter(|why| *why != SaveError::Stopped).map(Unsaved::Games);
        (loaded, games.or(store.settings.barred.map(Unsaved::Settings)))
    }

    /// Whether any version has kept its players there.
    pub fn is_in(folder: &Path) -> bool {
        folder.join(database::FILE).is_file() || legacy::has_players(folder)
    }

    fn load(folder: Option<&Path>, writer: Writer) -> (Self, Loaded) {
        let mut remarks = Vec::new();
        let mut store = Self {
            folder: folder.map(Path::to_owned),
            writer,
            settings: Slot::new(folder.unwrap_or(Path::new("")).join("settings.txt"), LARGEST_SETTINGS),
            unsaved_settings: None,
            unwritten_analyses: Vec::new(),
            old_files: Vec::new(),
            merges: 0,
            has_changed: false,
            has_backup_failed: false,
            is_merging: false,
            records_failure: None,
            settings_failure: None,
        };
        let (mut settings, mut changes) = Default::default();
        if let Some(folder) = folder {
            let bad_lines: Vec<Remark>;
            (settings, bad_lines) =
                store.settings.load(&mut remarks, settings_file::read).unwrap_or_default();
            remarks.extend(bad_lines);
            changes = store.find_old_files(folder, &mut remarks);
        }
        store.save(changes);

        let read = |db: &_| {
            let sessions: Sessions = State::Games.get(db)?;
            let seated = Vec::from_iter(sessions.all().flat_map(|game| game.setup().people.0));
            let (roster, link) = (players::roster(db, &seated)?, State::Link.get::<Option<_>>(db)?);
            Ok((sessions, link, roster, State::Studies.get(db)?, State::Restored.get::<Option<_>>(db)?))
        };
        let (sessions, link, roster, studies, restored) = store.writer.read(read).unwrap_or_else(|why| {
            store.writer.barred = Some(why.clone());
            store.writer.failure = Some(why);
            Default::default()
        });
        remarks.splice(..0, restored.map(Remark::Restored));
        // A second window must not speak for the first.
        let link = link.filter(|_| store.writer.barred.is_none());
        let membership = store.writer.read(|db| State::Membership.get(db)).unwrap_or(None);
        let membership = membership.filter(|_| store.writer.barred.is_none());
        (store, Loaded { settings, sessions, link, membership, roster, studies, remarks })
    }

    /// Returns the changes that take them in.
    fn find_old_files(&mut self, folder: &Path, remarks: &mut Vec<Remark>) -> Vec<Change> {
        let files = legacy::files(folder);
        if files.is_empty() {
            return Vec::new();
        }
        let imported = self.writer.read(|db| State::Imported.get(db));
        match imported.and_then(|imported| legacy::import(folder, &files, imported, remarks)) {
            Ok(changes) => {
                self.old_files = files;
                changes
            }
            Err(why) => {
                self.writer.barred = Some(why);
                Vec::new()
            }
        }
    }

    pub fn folder(&self) -> Option<&Path> {
        self.folder.as_deref()
    }

    /// Rises when the players change other than at the roster's word, which must then be read again.
    pub fn revision(&self) -> u64 {
        self.merges + self.writer.restorations
    }

    /// How often the backup has taken the database's place.
    pub fn restorations(&self) -> u64 {
        self.writer.restorations
    }

    pub fn unsaved(&self) -> Option<Unsaved> {
        let games =
            self.writer.failure.clone().or(self.records_failure.clone()).map(|why| self.name_cause(why));
        let games = games.map(if self.writer.has_overflowed { Unsaved::Overflow } else { Unsaved::Games });
        games.or(self.settings_failure.clone().map(Unsaved::Settings))
    }

    /// Whether the database has every change, whatever else is [unsaved](Self::unsaved).
    pub fn is_up_to_date(&self) -> bool {
        self.writer.is_up_to_date()
    }

    /// One transaction. Whatever failed before is tried again.
    pub fn save(&mut self, mut changes: Vec<Change>) {
        self.has_changed |= !changes.is_empty();
        changes.retain(|change| self.folder.is_some() || !matches!(change, Change::Record(_)));
        if self.writer.write(changes).is_ok() {
            self.records_failure = self.update_files().err();
        }
        self.settings_failure = self.write_settings().err();
    }

    /// SQLite has one word for all the reasons why it cannot make its journal.
    fn name_cause(&self, why: SaveError) -> SaveError {
        match (&why, &self.folder) {
            (SaveError::Other(_), Some(folder)) if !super::is_writable(folder) => SaveError::ReadOnly,
            _ => why,
        }
    }

    fn update_files(&mut self) -> Result<(), SaveError> {
        let Some(folder) = &self.folder else { return Ok(()) };
        if let Err(why) = legacy::put_away(folder, &std::mem::take(&mut self.old_files)) {
            log::warn!("in {}, the older version's files stay until the next start: {why}", folder.display());
        }
        self.writer.read(|db| records::carry_out(db, &Archive::new(folder)))
    }

    pub fn save_settings(&mut self, settings: Settings) {
        self.unsaved_settings = Some(settings);
        self.save(Vec::new());
    }

    fn write_settings(&mut self) -> Result<(), SaveError> {
        if self.folder.is_none() {
            return Ok(());
        }
        self.writer.claim()?;
        self.settings.preserve()?;
        if let Some(settings) = &self.unsaved_settings {
            self.settings.save(settings_file::write(settings))?;
        }
        self.unsaved_settings = None;
        Ok(())
    }

    pub(super) fn read<T>(
        &mut self,
        query: impl Fn(&rusqlite::Connection) -> Result<T, SaveError>,
    ) -> Result<T, SaveError> {
        self.writer.read(query)
    }

    pub fn delete_record(&mut self, name: &OsStr) -> Result<(), SaveError> {
        self.writer.claim()?;
        Ok(self.folder().map_or(Ok(()), |folder| Archive::new(folder).delete(name))?)
    }

    /// With the progress of those who are seated, and of `others`; and word of it if the backup was opened.
    pub fn players(&mut self, others: &[ProfileId]) -> Result<(Roster, Option<Remark>), SaveError> {
        let read = |db: &_| Ok((players::roster(db, others)?, State::Restored.get::<Option<_>>(db)?));
        let (roster, restored) = self.writer.read(read)?;
        Ok((roster, restored.map(Remark::Restored)))
    }

    /// In the order in which they came.
    pub fn named_profiles(&mut self) -> Result<Vec<Profile>, SaveError> {
        let profiles = self.writer.read(players::profiles)?;
        Ok(profiles.into_iter().filter(|profile| profile.id() != ProfileId::GUEST).collect())
    }

    pub fn figures(&mut self, player: ProfileId) -> Result<Option<Figures>, SaveError> {
        self.writer.read(|db| players::figures(db, player))
    }

    pub fn facts(&mut self, player: ProfileId) -> Result<Vec<EncodedFact>, SaveError> {
        self.writer.read(|db| players::facts(db, player))
    }

    pub fn facts_as_they_came(&mut self, player: ProfileId) -> Result<Vec<EncodedFact>, SaveError> {
        self.writer.read(|db| players::facts_as_they_came(db, player))
    }

    /// Takes in facts from another store. It is quickest with each player's together, and in their order.
    pub fn merge(&mut self, facts: Vec<EncodedFact>) -> Result<(), SaveError> {
        self.take_in(vec![Change::Facts(facts)])
    }

    /// For changes to the players that did not come by way of the roster.
    pub(super) fn take_in(&mut self, changes: Vec<Change>) -> Result<(), SaveError> {
        self.merges += 1;
        self.is_merging = false;
        self.save(changes);
        self.writer.failure.clone().map_or(Ok(()), Err)
    }

    /// Tries again what waits for the disk, if anything does.
    pub(super) fn recover(&mut self) -> Result<(), SaveError> {
        if self.writer.failure.is_some() {
            self.save(Vec::new());
        }
        self.writer.failure.clone().map_or(Ok(()), Err)
    }

    pub fn back_up_if_due(&mut self) {
        if !self.has_backup_failed {
            self.has_backup_failed = self.finish_erasing().inspect_err(|why| log::warn!("{why}")).is_err();
            if !self.is_merging {
                self.back_up(backup::is_due);
            }
        }
    }

    /// A clean exit.
    pub fn close(mut self) {
        self.save(Vec::new());
        self.write_analyses();
        let has_changed = self.has_changed;
        self.back_up(|db, folder| {
            let is_small = folder.join(database::FILE).metadata()?.len() <= SMALL_DATABASE;
            let lacking = State::SinceBackup.get::<u64>(db)? + State::EditsSinceBackup.get::<u64>(db)?;
            Ok((has_changed && is_small) || lacking > 0)
        });
    }

    fn back_up(&mut self, is_due: impl Fn(&rusqlite::Connection, &Path) -> Result<bool, SaveError>) {
        let Some(folder) = self.folder.as_ref().filter(|_| self.writer.is_up_to_date()) else { return };
        let renew = |db: &_| if is_due(db, folder)? { backup::renew(db, folder) } else { Ok(()) };
        if let Err(why) = self.writer.read(renew) {
            log::warn!("in {}, the backup cannot be renewed: {why}", folder.display());
            self.has_backup_failed = true;
        }
    }
}
