//! Copies the records to a stick.

use std::collections::{HashMap, HashSet};
use std::ffi::OsString;
use std::fs::{self, File};
use std::io::{self, BufRead, BufReader, ErrorKind, Read};
use std::path::{Path, PathBuf};
use std::sync::atomic::{AtomicBool, Ordering};

use super::{Archive, durable, fat};

pub const STICK_FOLDER: &str = "gomoku-records";

#[derive(Debug, Default, PartialEq, Eq)]
pub struct CopyReport {
    /// Those that were on the stick already count too.
    pub copied: usize,
    pub failed: HashMap<OsString, CopyFailure>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum CopyFailure {
    Unreadable,
    /// The disk shows another file under the same name.
    AmbiguousName,
    StickFull,
    Unwritten,
}

/// When this returns, the stick is safe to pull. One record's failure does not stop the rest.
pub fn copy_records(archive: &Archive, stick: &Path, stop: &AtomicBool) -> io::Result<CopyReport> {
    let mut destination = Destination::open(stick.join(STICK_FOLDER))?;
    let ambiguous = fat::ambiguous_names(archive.folder());
    let mut report = CopyReport::default();
    for name in archive.names().into_iter().take_while(|_| !stop.load(Ordering::Relaxed)) {
        let source = archive.path(&name);
        let outcome = if ambiguous.contains(&name) {
            Err(CopyFailure::AmbiguousName)
        } else {
            destination.receive(&source, &fat::ascii_name(&name))
        };
        match outcome {
            Ok(()) => report.copied += 1,
            Err(failure) => drop(report.failed.insert(name, failure)),
        }
    }
    Ok(report)
}

/// The folder on the stick. Its names are compared in lower case, as FAT and Windows compare them.
struct Destination {
    folder: PathBuf,
    /// What was there before, by its name in lower case.
    earlier: HashMap<OsString, PathBuf>,
    /// The names that stand for a record of this copy.
    claimed: HashSet<OsString>,
}

impl Destination {
    fn open(folder: PathBuf) -> io::Result<Self> {
        durable::create_folder(&folder)?;
        let mut earlier = HashMap::new();
        for entry in fs::read_dir(&folder)? {
            let entry = entry?;
            earlier.insert(entry.file_name().to_ascii_lowercase(), entry.path());
        }
        Ok(Self { folder, earlier, claimed: HashSet::new() })
    }

    fn receive(&mut self, source: &Path, name: &str) -> Result<(), CopyFailure> {
        let failed = |failure, error: io::Error| {
            log::warn!("cannot copy {} to the stick: {error}", source.display());
            failure
        };
        let file = open_plain(source).map_err(|error| failed(CopyFailure::Unreadable, error))?;
        let Some(target) = self.claim(source, name) else { return Ok(()) };
        durable::export(&target, file).map_err(|error| match error.kind() {
            ErrorKind::StorageFull | ErrorKind::QuotaExceeded => failed(CopyFailure::StickFull, error),
            _ => failed(CopyFailure::Unwritten, error),
        })
    }

    /// The first of `name`, `2-name`, `3-name`… that is free, or `None` if one holds this record already.
    /// A different file, from another board perhaps, is kept.
    fn claim(&mut self, source: &Path, name: &str) -> Option<PathBuf> {
        let numbered = (2..).map(|number: u64| format!("{number}-{name}"));
        for candidate in std::iter::once(name.to_owned()).chain(numbered) {
            let key = OsString::from(candidate.to_ascii_lowercase());
            let earlier = self.earlier.get(&key);
            if self.claimed.contains(&key)
                || earlier.is_some_and(|it| !are_equal(source, it).unwrap_or(false))
            {
                continue;
            }
            self.claimed.insert(key);
            return earlier.is_none().then(|| self.folder.join(candidate));
        }
        unreachable!("a folder has fewer files than there are numbers")
    }
}

fn open_plain(path: &Path) -> io::Result<File> {
    // A pipe would block.
    if !fs::metadata(path)?.is_file() {
        return Err(io::Error::other("it is not a plain file"));
    }
    File::open(path)
}

/// A block at a time, as a library of games may be larger than a board's memory.
pub(super) fn are_equal(one: &Path, other: &Path) -> io::Result<bool> {
    if fs::metadata(one)?.len() != fs::metadata(other)?.len() {
        return Ok(false);
    }
    let (mut one, mut other) = (BufReader::new(open_plain(one)?), open_plain(other)?);
    let mut others_block = Vec::new();
    loop {
        let block = one.fill_buf()?;
        others_block.resize(block.len(), 0);
        other.read_exact(&mut others_block)?;
        if block.is_empty() || block != others_block {
            return Ok(block.is_empty());
        }
        one.consume(others_block.len());
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Copies a new board's records.
    fn copy(records: &[(&str, &str)], stick: &Path) -> CopyReport {
        let board = tempfile::tempdir().unwrap();
        let archive = Archive::new(board.path());
        fs::create_dir(archive.folder()).unwrap();
        records.iter().for_each(|(name, text)| fs::write(archive.path(name.as_ref()), text).unwrap());
        copy_records(&archive, stick, &AtomicBool::new(false)).unwrap()
    }

    /// `name=text` for each file.
    fn listing(stick: &Path) -> Vec<String> {
        let entries = fs::read_dir(stick.join(STICK_FOLDER)).unwrap().map(Result::unwrap);
        let line = |it: fs::DirEntry| {
            format!("{}={}", it.file_name().display(), fs::read_to_string(it.path()).unwrap())
        };
        let mut lines: Vec<String> = entries.map(line).collect();
        lines.sort();
        lines
    }

    #[test]
    fn a_copy_overwrites_nothing_and_doubles_nothing() {
        let stick = tempfile::tempdir().unwrap();
        for text in ["home", "club", "club", "home"] {
            assert_eq!(copy(&[("000001.sgf", text)], stick.path()).copied, 1);
        }
        assert_eq!(listing(stick.path()), ["000001.sgf=home", "2-000001.sgf=club"]);
    }

    #[cfg(target_os = "linux")]
    #[test]
    fn names_that_fat_would_confuse_stay_apart() {
        let stick = tempfile::tempdir().unwrap();
        let records = [("A_1.sgf", "a"), ("a:1.sgf", "b"), ("a?1.SGF", "b"), ("2-a_1.sgf", "c")];
        for _ in 0..2 {
            assert_eq!(copy(&records, stick.path()).copied, 4);
            assert_eq!(listing(stick.path()), ["2-a_1.sgf=c", "3-a_1.sgf=b", "4-a_1.SGF=b", "A_1.sgf=a"]);
        }
    }

    #[test]
    fn large_files_that_differ_only_at_the_end_are_both_kept() {
        let stick = tempfile::tempdir().unwrap();
        for ending in ["a", "b", "b"] {
            copy(&[("large.lib", &(" ".repeat(17 << 20) + ending))], stick.path());
        }
        let endings: String = listing(stick.path()).iter().filter_map(|line| line.chars().last()).collect();
        assert_eq!(endings, "ba");
    }
}
