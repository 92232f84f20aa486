//! The folder of finished games. They are numbered, as a board's clock cannot be trusted.

use std::cmp::Reverse;
use std::ffi::{OsStr, OsString};
use std::fs;
use std::io;
use std::path::{Path, PathBuf};

use super::{durable, fat};
use crate::record::Record;
use crate::sorting::Sorting;

const ENDINGS: [&str; 11] = ["sgf", "psq", "txt", "xml", "rif", "json", "jsonl", "lib", "sav", "pos", "pgn"];
/// A file is held in memory to be compared.
const LARGEST_FILE: u64 = 16 << 20;

/// A record that we wrote.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Filed {
    pub number: u32,
    /// Of the file's text, so that a user's file of the same name is never replaced or removed.
    pub checksum: u32,
}

impl Filed {
    pub fn new(number: u32, sgf: &str) -> Self {
        Self { number, checksum: crc32fast::hash(sgf.as_bytes()) }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Archive {
    folder: PathBuf,
}

impl Archive {
    pub fn new(data_folder: &Path) -> Self {
        Self { folder: data_folder.join("records") }
    }

    pub(super) fn folder(&self) -> &Path {
        &self.folder
    }

    pub fn path(&self, name: &OsStr) -> PathBuf {
        self.folder.join(name)
    }

    /// Files that a user dropped in, by name; then ours, newest first. No file is opened.
    pub fn names(&self) -> Vec<OsString> {
        let entries = fs::read_dir(&self.folder).into_iter().flatten().flatten();
        let files =
            entries.filter(|entry| entry.file_type().is_ok_and(|kind| kind.is_file() || kind.is_symlink()));
        let mut names: Vec<OsString> =
            files.map(|entry| entry.file_name()).filter(|name| Self::is_record(name)).collect();
        names.order_by_key(|name| (Self::number(name).map(Reverse), name.clone()));
        names
    }

    pub(super) fn is_record(name: &OsStr) -> bool {
        let ending = Path::new(name).extension().unwrap_or_default();
        !name.as_encoded_bytes().starts_with(b".")
            && ENDINGS.iter().any(|known| ending.eq_ignore_ascii_case(known))
    }

    /// The number in a name such as `000012.sgf`.
    pub fn number(name: &OsStr) -> Option<u32> {
        let digits = name.to_str()?.strip_suffix(".sgf")?;
        // Without the leading zero it is a date, in someone else's file name.
        digits.parse().ok().filter(|_| digits.len() == 6 && digits.starts_with('0'))
    }

    pub(super) fn next_number(&self) -> u32 {
        let highest = self.names().iter().filter_map(|name| Self::number(name)).max().unwrap_or(0);
        (highest + 1..).find(|&number| self.is_free(number)).unwrap_or(highest)
    }

    fn numbered(&self, number: u32) -> PathBuf {
        self.folder.join(format!("{number:06}.sgf"))
    }

    fn is_free(&self, number: u32) -> bool {
        self.numbered(number).symlink_metadata().is_err()
    }

    pub(super) fn holds(&self, Filed { number, checksum }: Filed) -> bool {
        durable::read(&self.numbered(number), LARGEST_FILE)
            .is_ok_and(|bytes| crc32fast::hash(&bytes) == checksum)
    }

    /// `None` unless the file is still what we wrote.
    pub(super) fn record(&self, filed: Filed) -> Option<Record> {
        let bytes = durable::read(&self.numbered(filed.number), LARGEST_FILE).ok()?;
        Record::from_sgf(str::from_utf8(&bytes).ok().filter(|_| self.holds(filed))?).ok()
    }

    /// Whether writing this record would destroy nothing.
    pub(super) fn may_write(&self, record: Filed) -> bool {
        self.is_free(record.number) || self.holds(record)
    }

    pub(super) fn add(&self, number: u32, text: &str) -> io::Result<()> {
        durable::create_folder(&self.folder)?;
        durable::replace(&self.numbered(number), text.as_bytes(), None)
    }

    /// Removes a record whose ending was undone, if it is still the file that we wrote.
    pub(super) fn withdraw(&self, record: Filed) -> io::Result<()> {
        if self.holds(record) { durable::remove(&self.numbered(record.number)) } else { Ok(()) }
    }

    pub(super) fn delete(&self, name: &OsStr) -> io::Result<()> {
        fat::check_name(&self.path(name))?;
        durable::remove(&self.path(name))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn dropped_files_come_first_and_then_the_newest() {
        let folder = tempfile::tempdir().unwrap();
        let archive = Archive::new(folder.path());
        [2, 10].into_iter().for_each(|number| archive.add(number, "").unwrap());
        for name in ["club.PSQ", "240101.sgf", "photo.jpg", "._club.sgf", "000011.sgf.new"] {
            fs::write(archive.path(name.as_ref()), "").unwrap();
        }
        assert_eq!(archive.names(), ["240101.sgf", "club.PSQ", "000010.sgf", "000002.sgf"]);
        assert_eq!(archive.next_number(), 11);
    }
}
