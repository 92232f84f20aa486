//! File names on FAT, which USB sticks have.

use std::collections::{HashMap, HashSet};
use std::ffi::{OsStr, OsString};
use std::fs::{self, File};
use std::io::{self, ErrorKind};
use std::path::Path;

use super::durable::folder_of;
use crate::record::encoding;

/// FAT allows 255 letters, but Windows allows no more than that for the whole path.
const LONGEST_STEM: usize = 100;
/// FAT forbids all but `~`, which marks the short alias that it gives each long name.
const FORBIDDEN: &str = r#""*/:<>?\|~"#;

/// The nearest name that every system shows alike, however the stick is mounted: `作业.sgf` is `Zuo Ye.sgf`.
pub fn ascii_name(name: &OsStr) -> String {
    let decoded = || encoding::decode(name.as_encoded_bytes()).unwrap_or_else(|_| name.display().to_string());
    let name = name.to_str().map_or_else(decoded, str::to_owned);
    let (stem, ending) = name.rsplit_once('.').unwrap_or((&name, ""));
    let is_allowed = |letter: char| !letter.is_control() && !FORBIDDEN.contains(letter);
    let spelled = deunicode::deunicode_with_tofu(stem, "_");
    let letters = spelled.chars().map(|letter| if is_allowed(letter) { letter } else { '_' });
    let stem: String = letters.take(LONGEST_STEM).collect();
    // A leading dot would hide the file.
    let stem = stem.trim_matches([' ', '.']);
    let mark = if stem.is_empty() || is_dos_device(stem) { "_" } else { "" };
    format!("{mark}{stem}.{ending}")
}

/// Windows opens a device for these, whatever follows a dot.
fn is_dos_device(stem: &str) -> bool {
    let word = stem.split('.').next().unwrap_or(stem).trim_end().to_ascii_uppercase();
    matches!(
        word.as_bytes(),
        b"CON" | b"PRN" | b"AUX" | b"NUL" | [b'C', b'O', b'M', b'0'..=b'9'] | [b'L', b'P', b'T', b'0'..=b'9']
    )
}

/// Opens a user's file, unless its name may lead to another: then the error's kind is `InvalidFilename`.
pub fn open(path: &Path) -> io::Result<File> {
    check_name(path)?;
    File::open(path)
}

pub(super) fn check_name(path: &Path) -> io::Result<()> {
    let name = path.file_name().unwrap_or_default();
    if is_garbled(name) && ambiguous_names(folder_of(path)).contains(name) {
        return Err(io::Error::new(
            ErrorKind::InvalidFilename,
            "this disk shows several files under that name; mount it with `-o utf8`, or rename them on a computer",
        ));
    }
    Ok(())
}

/// Mounted as iso8859-1, a stick shows `作业.sgf` and `棋谱.sgf` both as `??.sgf`, and both open the first.
pub(super) fn ambiguous_names(folder: &Path) -> HashSet<OsString> {
    let mut namesakes: HashMap<_, Vec<OsString>> = HashMap::new();
    let names = fs::read_dir(folder).into_iter().flatten().flatten().map(|entry| entry.file_name());
    for name in names.filter(|name| is_garbled(name)) {
        namesakes.entry((name.to_ascii_lowercase(), inode(&folder.join(&name)))).or_default().push(name);
    }
    namesakes.into_values().filter(|names| names.len() > 1).flatten().collect()
}

fn is_garbled(name: &OsStr) -> bool {
    name.as_encoded_bytes().contains(&b'?')
}

#[cfg(unix)]
fn inode(path: &Path) -> Option<u64> {
    Some(std::os::unix::fs::MetadataExt::ino(&path.symlink_metadata().ok()?))
}

#[cfg(not(unix))]
fn inode(_: &Path) -> Option<u64> {
    None
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn names_become_readable_ascii() {
        for (name, expected) in [
            ("000012.sgf", "000012.sgf"),
            ("Week 1 (Ann's).PSQ", "Week 1 (Ann's).PSQ"),
            ("final 10:30.sgf", "final 10_30.sgf"),
            ("作业.sgf", "Zuo Ye.sgf"),
            ("Финал, Jõgeva.lib", "Final, Jogeva.lib"),
            ("a\tb？\\.sgf", "a_b__.sgf"),
            ("LONGNA~1.sgf", "LONGNA_1.sgf"),
            ("。。.sgf", "_.sgf"),
            ("con.sgf", "_con.sgf"),
            ("COM1.old.sgf", "_COM1.old.sgf"),
            ("contest.sgf", "contest.sgf"),
        ] {
            assert_eq!(ascii_name(name.as_ref()), expected);
        }
        assert_eq!(ascii_name(format!("{}.sgf", "装".repeat(80)).as_ref()).len(), LONGEST_STEM + 4);
    }

    #[cfg(unix)]
    #[test]
    fn a_name_in_gbk_is_spelled_too() {
        use std::os::unix::ffi::OsStrExt;
        let (name, ..) = encoding_rs::GBK.encode("五子棋作业.sgf");
        assert_eq!(ascii_name(OsStr::from_bytes(&name)), "Wu Zi Qi Zuo Ye.sgf");
    }
}
