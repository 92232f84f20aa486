//! Class lists, as schools keep them. Of each pupil only the name, the group and the number are read.
//! `docs/reference/class-lists.md` has the grammar and the limits.
//!
//! `text` and `workbook` make sheets of cells. `header` or `headless` says which columns hold what, and
//! `pupils` goes down the rows.

mod header;
mod headless;
mod message;
mod name;
mod pupils;
mod sheet;
#[cfg(test)]
mod tests;
mod text;
mod unpacked;
mod words;
mod workbook;

use std::collections::HashSet;

use message::{Cause, Omission, Place};
pub use message::{Error, Note};
use sheet::Sheet;

use crate::record::encoding::{self, Encoding};

pub const MOST_BYTES: usize = 8 << 20;
pub const MOST_PUPILS: usize = 10_000;
/// In characters. It holds for a group and a number too.
pub const LONGEST_NAME: usize = 40;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct ClassList {
    /// Never empty.
    pub entries: Vec<Entry>,
    /// For the preview to say.
    pub notes: Vec<Note>,
}

impl ClassList {
    /// For those whom the list gives none. What was typed is read as a cell is.
    pub fn fill_group(&mut self, typed: &str) -> Result<(), Error> {
        let group = name::group(&sheet::tidy(typed))?;
        self.entries.iter_mut().filter(|it| it.group.is_empty()).for_each(|it| it.group.clone_from(&group));
        Ok(())
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Entry {
    /// In its sheet or its text, from 1.
    pub row: usize,
    pub name: String,
    /// Empty if the list gives none, as is the number.
    pub group: String,
    pub number: String,
}

/// Reads a workbook or a text file, whatever its name says. `encoding` is the one that the user named.
pub fn read(bytes: &[u8], encoding: Option<&'static Encoding>) -> Result<ClassList, Error> {
    if bytes.len() > MOST_BYTES {
        return Err(Cause::TooManyBytes.into());
    }
    if let Some(sheets) = workbook::sheets(bytes) {
        return gather(&sheets?);
    }
    let (text, guess) = encoding::decode_as(bytes, encoding).map_err(Cause::from)?;
    let mut list = gather(&[text::sheet(&text)?])?;
    list.notes.extend(guess.map(|guess| Note::GuessedEncoding(guess.0.name())));
    Ok(list)
}

/// Reads a pasted column, or pasted cells.
pub fn read_text(text: &str) -> Result<ClassList, Error> {
    read(text.as_bytes(), Some(encoding_rs::UTF_8))
}

fn gather(sheets: &[Sheet]) -> Result<ClassList, Error> {
    let mut list = ClassList::default();
    let mut classes = Vec::new();
    let filled = || sheets.iter().filter(|sheet| !sheet.rows.is_empty());
    let is_wanted = |sheet: &Sheet| !sheet.is_hidden && !words::is_about_adults(&sheet.name);
    // Beside a list with a header, a sheet without one is a cover or instructions.
    let needs_header = filled().any(|sheet| is_wanted(sheet) && header::is_in(sheet));
    for sheet in filled() {
        let name = sheet.name.clone();
        if !is_wanted(sheet) {
            list.notes.push(if sheet.is_hidden { Note::HiddenSheet(name) } else { Note::AdultsSheet(name) });
        } else if needs_header && !header::is_in(sheet) {
            list.notes.push(Note::SheetWithoutHeader(name));
        } else {
            let entries = pupils::read(sheet, &mut list.notes)?;
            classes.extend((!entries.is_empty()).then_some((sheet, entries)));
        }
        if classes.iter().map(|(_, entries)| entries.len()).sum::<usize>() > MOST_PUPILS {
            return Err(Cause::TooManyPupils.into());
        }
    }
    let is_a_sheet_a_class = classes.len() > 1;
    let mut seen = HashSet::new();
    for (sheet, mut entries) in classes {
        let has_no_groups = entries.iter().all(|entry| entry.group.is_empty());
        if is_a_sheet_a_class && has_no_groups && !words::is_default_sheet_name(&sheet.name) {
            let group: String = sheet.name.chars().take(LONGEST_NAME).collect();
            entries.iter_mut().for_each(|entry| entry.group.clone_from(&group));
            list.notes.push(Note::SheetIsGroup(group));
        }
        // Only a number tells one pupil who is listed twice from two of one name.
        let (first, again): (Vec<_>, Vec<_>) = entries.into_iter().partition(|entry| {
            entry.number.is_empty()
                || seen.insert([entry.name.clone(), entry.group.clone(), entry.number.clone()])
        });
        list.entries.extend(first);
        list.notes.extend(Note::left_out(sheet, Omission::Repeated, again.iter().map(|entry| entry.row)));
    }
    if list.entries.is_empty() { Err(Cause::NoPupils.into()) } else { Ok(list) }
}
