//! A club's stick: the players' folders, and beside them the register, which only the teacher's program
//! writes. Each revision is a whole file under a new name.

use std::collections::{BTreeSet, HashSet};
use std::path::{Path, PathBuf};
use std::{fs, io};

use rusqlite::Connection;

use super::fields::{self, Unreadable};
use super::stick::{self, Admit, Import, export_players, import_players};
use super::{Change, SaveError, Store, StoreHandle, durable, register};
use crate::club::{Club, EncodedEntry, Entry, ONLY, Pupil, SHARED_KINDS};
use crate::game::ProfileId;
use crate::i18n::{Explain, Lang, MemberSentence, StoreText};

pub const STICK_FOLDER: &str = "gomoku-club";
const HEADING: &str = "# A Gomoku club's register. Any edit makes it count as damaged.\nversion = 3\n";

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{}", self.explain(Lang::En))]
pub enum StickError {
    /// With its name.
    OtherClub(String),
    DamagedRegister,
    Save(#[from] SaveError),
}

impl Explain for StickError {
    fn explain(&self, lang: Lang) -> String {
        match self {
            Self::OtherClub(name) => lang.fill(MemberSentence::OtherClubsStick, &[&Club::title(name, lang)]),
            Self::DamagedRegister => MemberSentence::DamagedRegister.explain(lang),
            Self::Save(why) => why.explain(lang),
        }
    }
}

/// What a stick is to a store.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum StickKind {
    Plain,
    OurClubs(Club),
    /// The store is in no club.
    NewClubs(Club),
}

struct Register {
    club: Club,
    entries: Vec<EncodedEntry>,
}

fn files(stick: &Path) -> impl Iterator<Item = PathBuf> + use<> {
    stick::entries(&stick.join(STICK_FOLDER)).filter(|path| stick::is_text_file(path))
}

fn read(path: &Path) -> Result<Register, Unreadable> {
    let entries = stick::read_lines(path, HEADING, |line| serde_json::from_str::<EncodedEntry>(line).ok())?;
    let club = entries.iter().find_map(EncodedEntry::decode);
    Ok(Register { club: club.ok_or(Unreadable::Damaged(StoreText::CutShort.into()))?, entries })
}

/// The highest revision that is whole. There are several only if a stick was pulled out early.
fn newest(stick: &Path) -> Result<Option<Register>, StickError> {
    let (mut newest, mut has_damage) = (None::<Register>, false);
    for path in files(stick) {
        match read(&path) {
            Ok(it) => newest = newest.into_iter().chain([it]).max_by_key(|it| it.club.revision),
            Err(Unreadable::Newer) => return Err(SaveError::Newer.into()),
            Err(Unreadable::Damaged(_)) => has_damage = true,
        }
    }
    if newest.is_none() && has_damage { Err(StickError::DamagedRegister) } else { Ok(newest) }
}

/// It changes nothing, and comes before all else that is done with a stick.
pub fn check_stick(store: &StoreHandle, stick: &Path) -> Result<StickKind, StickError> {
    let Some(Register { club, .. }) = newest(stick)? else { return Ok(StickKind::Plain) };
    match store.ask(|store| store.entry::<Club>(ONLY))? {
        None => Ok(StickKind::NewClubs(club)),
        Some(ours) if ours.id == club.id => Ok(StickKind::OurClubs(club)),
        Some(_) => Err(StickError::OtherClub(club.name)),
    }
}

/// For a board. It joins the stick's club if it is in none, and takes the register unless its own is newer.
pub fn take_register(store: &StoreHandle, stick: &Path) -> Result<(), StickError> {
    let Some(Register { club, mut entries }) = newest(stick)? else { return Ok(()) };
    store.ask(move |store| {
        store.take_in(vec![Change::ClubJoined(club.id)])?;
        if store.entry(ONLY)?.is_some_and(|ours: Club| ours.revision > club.revision) {
            return Ok(());
        }
        let kept: HashSet<_> = entries.iter().map(|entry| (entry.kind.clone(), entry.id)).collect();
        let gone = store.shared_index()?.into_iter().filter(|(key, _)| !kept.contains(key));
        entries.extend(gone.map(|((kind, id), _)| EncodedEntry { kind, id, value: None }));
        store.mirror(club.id, entries)
    })?;
    Ok(remove_the_erased(store, stick)?)
}

/// For a board: the register in, and all pupils' facts both ways. Other players are left where they are.
pub fn merge_with_club_stick(store: &StoreHandle, stick: &Path) -> Result<Import, StickError> {
    take_register(store, stick)?;
    let import = import_players(store, stick, &Admit::Only(BTreeSet::new()))?;
    export_pupils(store, stick)?;
    Ok(import)
}

/// Returns how many there are.
pub fn export_pupils(store: &StoreHandle, stick: &Path) -> Result<usize, SaveError> {
    let pupils = store.ask(Store::entries::<Pupil>)?.into_iter().filter(|(_, pupil)| !pupil.is_erased());
    export_players(store, &Vec::from_iter(pupils.map(|(id, _)| ProfileId(id))), stick)
}

/// For the teacher's program. The older registers go, as they may have a name that has been erased.
pub fn write_register(store: &StoreHandle, stick: &Path) -> Result<(), SaveError> {
    let (club, entries) = store.ask(|store| {
        let entries = SHARED_KINDS.map(|kind| store.encoded_entries(kind));
        Ok((store.entry::<Club>(ONLY)?, entries.into_iter().collect::<Result<Vec<_>, _>>()?.concat()))
    })?;
    let folder = stick.join(STICK_FOLDER);
    let path = folder.join(format!("{}-{}.txt", Club::KIND, club.unwrap_or_default().revision));
    if !read(&path).is_ok_and(|there| there.entries == entries) {
        let lines: String = entries.iter().map(|entry| crate::net::encode(entry) + "\n").collect();
        durable::create_folder(&folder)?;
        durable::replace(&path, fields::seal(&format!("{HEADING}{lines}")).as_bytes(), None)?;
    }
    remove_registers(stick, Some(&path))?;
    remove_the_erased(store, stick)
}

pub(super) fn remove_registers(stick: &Path, but_for: Option<&Path>) -> io::Result<()> {
    for path in stick::entries(&stick.join(STICK_FOLDER)) {
        let is_ours = path.file_name().is_some_and(|it| it.as_encoded_bytes().starts_with(b"club-"));
        if is_ours && Some(path.as_path()) != but_for {
            durable::remove(&path)?;
        }
    }
    Ok(())
}

fn remove_the_erased(store: &StoreHandle, stick: &Path) -> Result<(), SaveError> {
    Ok(remove_players(stick, &store.ask(|store| store.read(erased_pupils))?)?)
}

pub(super) fn remove_players(stick: &Path, players: &HashSet<ProfileId>) -> io::Result<()> {
    for path in stick::entries(&stick.join(stick::STICK_FOLDER)) {
        if stick::player_of(&path).is_some_and(|player| players.contains(&player)) {
            if path.is_dir() {
                fs::remove_dir_all(&path)?;
            }
            durable::remove(&path)?;
        }
    }
    Ok(())
}

pub(super) fn erased_pupils(db: &Connection) -> Result<HashSet<ProfileId>, SaveError> {
    let pupils = register::values::<Pupil>(db, Pupil::KIND)?.into_iter();
    Ok(pupils.filter(|(_, pupil)| pupil.is_erased()).map(|(id, _)| ProfileId(id)).collect())
}
