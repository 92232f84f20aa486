//! Brings a stick's games and libraries into `records/`. The stick is only read.

use std::collections::HashMap;
use std::ffi::OsString;
use std::fs;
use std::io;
use std::path::{Path, PathBuf};
use std::sync::atomic::{AtomicBool, Ordering};

use super::record_copies::are_equal;
use super::{Archive, club_stick, durable, fat, stick};
use crate::record::{Defaults, Fault, Games, Warnings};
use crate::sorting::Sorting;

/// How many folders down a file may lie. A stick may hold a whole computer's backup.
const DEEPEST: usize = 3;
/// Any program may have written a file with one of these endings, so it must show a game.
const GENERAL_ENDINGS: [&str; 6] = ["txt", "xml", "json", "jsonl", "pgn", "sav"];
/// In bytes. It is left free, so that games and studies can still be saved.
#[cfg(unix)]
const RESERVE: u64 = 8 << 20;

#[derive(Debug, Default, PartialEq, Eq)]
pub struct ImportReport {
    pub brought: usize,
    /// Those that `records/` had already, under any name.
    pub known: usize,
    pub failed: usize,
}

/// Nothing is overwritten, and one file's failure does not stop the rest.
pub fn import_records(archive: &Archive, stick: &Path, stop: &AtomicBool) -> io::Result<ImportReport> {
    durable::create_folder(archive.folder())?;
    let mut by_length: HashMap<u64, Vec<PathBuf>> = HashMap::new();
    for path in archive.names().iter().map(|name| archive.path(name)) {
        by_length.entry(length(&path)).or_default().push(path);
    }
    let (mut report, mut found) = (ImportReport::default(), Vec::new());
    find_records(stick, DEEPEST, &mut found);
    for source in found.iter().take_while(|_| !stop.load(Ordering::Relaxed)) {
        let alike = by_length.entry(length(source)).or_default();
        let outcome = fat::check_name(source).and_then(|()| {
            if alike.iter().any(|ours| are_equal(source, ours).unwrap_or(false)) {
                report.known += 1;
            } else if is_wanted(source)? {
                alike.push(bring(source, archive)?);
                report.brought += 1;
            }
            Ok(())
        });
        if let Err(why) = outcome {
            log::warn!("cannot bring in {}: {why}", source.display());
            report.failed += 1;
        }
    }
    Ok(report)
}

fn length(path: &Path) -> u64 {
    fs::metadata(path).map_or(0, |about| about.len())
}

fn find_records(folder: &Path, depth: usize, found: &mut Vec<PathBuf>) {
    let mut entries: Vec<_> = fs::read_dir(folder).into_iter().flatten().flatten().collect();
    entries.order_by_key(fs::DirEntry::file_name);
    for entry in entries {
        let (name, Ok(kind)) = (entry.file_name(), entry.file_type()) else { continue };
        // `$RECYCLE.BIN` and `.Trashes` hold what was deleted.
        let is_passed_over = matches!(name.as_encoded_bytes(), [b'.' | b'$', ..])
            || name == stick::STICK_FOLDER
            || name == club_stick::STICK_FOLDER;
        if kind.is_file() && Archive::is_record(&name) {
            found.push(entry.path());
        } else if kind.is_dir() && depth > 0 && !is_passed_over {
            find_records(&entry.path(), depth - 1, found);
        }
    }
}

/// A damaged record is wanted too: its row in the list says what is wrong with it.
fn is_wanted(path: &Path) -> io::Result<bool> {
    let ending = path.extension().unwrap_or_default();
    if !GENERAL_ENDINGS.iter().any(|general| ending.eq_ignore_ascii_case(general)) {
        return Ok(true);
    }
    let first = Games::open(fat::open(path)?, Defaults::default()).and_then(|mut games| games.pick(1));
    let fault = first.and_then(|entry| entry.without_variations().replay(&mut Warnings::default())).err();
    Ok(fault.is_none_or(|why| {
        matches!(why.fault(), Fault::TwoReadings | Fault::Illegal(..) | Fault::OutOfTurn(_))
    }))
}

/// Under its own name, or else `2-name`, `3-name`… Another board's numbered record must not pass for ours.
fn bring(source: &Path, archive: &Archive) -> io::Result<PathBuf> {
    #[cfg(unix)]
    {
        let disk = rustix::fs::statvfs(archive.folder())?;
        if disk.f_bavail.saturating_mul(disk.f_frsize) < length(source) + RESERVE {
            return Err(io::ErrorKind::StorageFull.into());
        }
    }
    let name = source.file_name().unwrap_or_default();
    let (mut candidate, mut number) = (name.to_owned(), 1);
    while Archive::number(&candidate).is_some() || archive.path(&candidate).symlink_metadata().is_ok() {
        number += 1;
        candidate = OsString::from(format!("{number}-"));
        candidate.push(name);
    }
    let target = archive.path(&candidate);
    durable::export(&target, fat::open(source)?)?;
    Ok(target)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::engine::NEVER_STOP;

    #[test]
    fn only_games_come_in_and_none_twice_or_over_another() {
        let (board, stick) = (tempfile::tempdir().unwrap(), tempfile::tempdir().unwrap());
        let archive = Archive::new(board.path());
        fs::create_dir(archive.folder()).unwrap();
        fs::write(archive.path("book.sgf".as_ref()), "(;GM[4];B[aa])").unwrap();
        for (name, text) in [
            ("book.sgf", "(;GM[4];B[bb])"),
            ("same as ours.SGF", "(;GM[4];B[aa])"),
            ("gomoku-records/000001.sgf", "(;GM[4];B[cc])"),
            ("俱乐部/2024/对局.txt", "h8 i9 g7"),
            ("shopping.txt", "Eggs and milk"),
            ("$RECYCLE.BIN/old.sgf", "(;GM[4];B[dd])"),
            ("._book.sgf", "\0"),
        ] {
            let path = stick.path().join(name);
            fs::create_dir_all(path.parent().unwrap()).unwrap();
            fs::write(path, text).unwrap();
        }
        for (brought, known) in [(3, 1), (0, 4)] {
            let report = import_records(&archive, stick.path(), &NEVER_STOP).unwrap();
            assert_eq!(report, ImportReport { brought, known, failed: 0 });
            assert_eq!(archive.names(), ["2-000001.sgf", "2-book.sgf", "book.sgf", "对局.txt"]);
        }
        assert_eq!(fs::read(archive.path("book.sgf".as_ref())).unwrap(), b"(;GM[4];B[aa])");
    }
}
