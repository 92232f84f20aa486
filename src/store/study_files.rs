//! The `study` folder: the tree that a study began with, written once, and `state.txt`, which names
//! that tree and is written at each step.

use std::fs;
use std::path::{Path, PathBuf};
use std::sync::{Arc, Weak};

use serde::{Deserialize, Serialize};

use super::archive::Filed;
use super::fields::{self, Unreadable, VERSION};
use super::slot::Slot;
use super::{Archive, Remark, SaveError, durable};
use crate::i18n::StoreText;
use crate::learn::study::{self, Desk, Edit, Filing, Origin, Snapshot};

/// Room for the most edits that a snapshot has, each as long as a game can be.
const LARGEST_STATE: u64 = 4 << 20;
/// A larger file would be refused when it is read.
const LARGEST_TREE: usize = 16 << 20;

#[derive(Serialize, Deserialize)]
struct State {
    /// The checksum of the origin's SGF, which is also its file's name.
    origin: u32,
    edits: Vec<Edit>,
    place: study::Path,
    has_unsaved_work: bool,
    ticket: Option<u32>,
    is_open: bool,
    last_ticket: u32,
    last_filed: Option<LastFiled>,
}

#[derive(Clone, Copy, Serialize, Deserialize)]
struct LastFiled {
    ticket: u32,
    number: u32,
    checksum: u32,
}

pub struct StudyFiles {
    folder: PathBuf,
    pub state: Slot,
    /// The origin that was last written, and its checksum.
    origin: (Weak<Origin>, u32),
    /// The checksum that `state.txt` has.
    named: Option<u32>,
    last_filed: Option<LastFiled>,
}

impl StudyFiles {
    /// It changes nothing on the disk.
    pub fn load(data_folder: &Path, remarks: &mut Vec<Remark>) -> (Self, Desk) {
        let folder = data_folder.join("study");
        let state = Slot::new(folder.join("state.txt"), LARGEST_STATE);
        let mut files = Self { folder, state, origin: Default::default(), named: None, last_filed: None };
        let Some((state, sgf)) = files.state.load(remarks, |text, _| read(text, &files.folder)) else {
            return (files, Desk::default());
        };
        let origin = Arc::new(Origin::Sgf(sgf));
        files.origin = (Arc::downgrade(&origin), state.origin);
        files.named = Some(state.origin);
        files.last_filed = state.last_filed;
        let State { edits, place, has_unsaved_work, ticket, is_open, last_ticket, .. } = state;
        let kept = Some(Snapshot { origin, edits, place, has_unsaved_work, ticket });
        (files, Desk { kept, is_open, last_ticket, filings: Vec::new() })
    }

    /// The records come first, so that no cut leaves a study that wrongly counts as saved. A filing
    /// that may yet succeed stays on the desk.
    pub fn save(&mut self, desk: &mut Desk, archive: &Archive) -> Result<(), SaveError> {
        if let Some(why) = &self.state.barred {
            return Err(why.clone());
        }
        while let Some(filing) = desk.filings.first() {
            let filed = self.file(filing, archive);
            if matches!(filed, Ok(()) | Err(SaveError::TooLarge)) {
                desk.filings.remove(0);
            }
            filed?;
        }
        let Some(kept) = &desk.kept else { return Ok(()) };
        let origin = self.write_origin(&kept.origin)?;
        let Snapshot { edits, place, has_unsaved_work, ticket, .. } = kept.clone();
        let (is_open, last_ticket, last_filed) = (desk.is_open, desk.last_ticket, self.last_filed);
        let state =
            State { origin, edits, place, has_unsaved_work, ticket, is_open, last_ticket, last_filed };
        self.state.save(write(&state))?;
        let spare = self.named.replace(origin);
        if spare != Some(origin) {
            self.remove_origins_but([Some(origin), spare]);
        }
        Ok(())
    }

    /// Over the same study's last file, but only if that is still exactly what we wrote.
    fn file(&mut self, Filing { ticket, record }: &Filing, archive: &Archive) -> Result<(), SaveError> {
        let sgf = record.to_sgf();
        check_size(sgf.len())?;
        let is_ours = |last: &LastFiled| {
            last.ticket == *ticket && archive.holds(Filed { number: last.number, checksum: last.checksum })
        };
        let number =
            self.last_filed.filter(is_ours).map_or_else(|| archive.next_number(), |last| last.number);
        archive.add(number, &sgf)?;
        self.last_filed =
            Some(LastFiled { ticket: *ticket, number, checksum: crc32fast::hash(sgf.as_bytes()) });
        Ok(())
    }

    fn write_origin(&mut self, origin: &Arc<Origin>) -> Result<u32, SaveError> {
        let (written, checksum) = &self.origin;
        if written.as_ptr() == Arc::as_ptr(origin) && origin_path(&self.folder, *checksum).is_file() {
            return Ok(*checksum);
        }
        let sgf = origin.to_sgf();
        check_size(sgf.len())?;
        let checksum = crc32fast::hash(&sgf);
        if read_origin(&self.folder, checksum).is_none() {
            durable::create_folder(&self.folder)?;
            durable::replace(&origin_path(&self.folder, checksum), &sgf, None)?;
        }
        self.origin = (Arc::downgrade(origin), checksum);
        Ok(checksum)
    }

    /// One that stays behind only takes room, and goes the next time.
    fn remove_origins_but(&self, needed: [Option<u32>; 2]) {
        for entry in fs::read_dir(&self.folder).into_iter().flatten().flatten() {
            let name = entry.file_name();
            let digits = name.to_str().and_then(|name| name.strip_prefix("tree-")?.get(..8));
            let checksum = digits.and_then(|digits| u32::from_str_radix(digits, 16).ok());
            if checksum.is_some() && !needed.contains(&checksum) {
                let _ = fs::remove_file(entry.path());
            }
        }
    }
}

fn check_size(bytes: usize) -> Result<(), SaveError> {
    if bytes > LARGEST_TREE { Err(SaveError::TooLarge) } else { Ok(()) }
}

fn origin_path(folder: &Path, checksum: u32) -> PathBuf {
    folder.join(format!("tree-{checksum:08x}.sgf"))
}

fn read_origin(folder: &Path, checksum: u32) -> Option<Vec<u8>> {
    let sgf = durable::read(&origin_path(folder, checksum), LARGEST_TREE as u64).ok()?;
    (crc32fast::hash(&sgf) == checksum).then_some(sgf)
}

fn write(state: &State) -> String {
    let heading = "# Gomoku's analysis board. Any edit makes it count as damaged.";
    fields::seal(&format!("{heading}\nversion = {VERSION}\nstate = {}\n", fields::to_json(state)))
}

fn read(text: &str, folder: &Path) -> Result<(State, Vec<u8>), Unreadable> {
    let body = fields::unseal(text)?;
    fields::version(body)?;
    let state: State = serde_json::from_str(fields::find(body, "state").unwrap_or_default())
        .map_err(|_| Unreadable::Damaged(StoreText::NoStudy.into()))?;
    let sgf =
        read_origin(folder, state.origin).ok_or_else(|| Unreadable::Damaged(StoreText::NoTree.into()))?;
    Ok((state, sgf))
}
