//! Down the rows of one sheet: each is a header, a remark or a pupil.

use std::collections::{BTreeMap, BTreeSet, HashSet};

use super::header::{self, Block, Header};
use super::sheet::{Row, Sheet};
use super::{Cause, Entry, Error, MOST_PUPILS, Note, Omission, headless, name, words};

/// A class that is named above its pupils.
#[derive(Clone, Default)]
struct Caption {
    class: String,
    /// It was only part of a title, so it counts only if another title names another class.
    is_in_title: bool,
}

struct Pupil {
    entry: Entry,
    grade: String,
    caption: Caption,
}

struct Reader<'a> {
    sheet: &'a Sheet,
    blocks: Vec<Block>,
    /// How many cells the header in force has.
    width: Option<usize>,
    /// The latest, by their columns.
    captions: BTreeMap<usize, Caption>,
    /// Of each block, since the header in force.
    open: Vec<Vec<Pupil>>,
    pupils: Vec<Pupil>,
    count: usize,
    columns_used: Vec<Block>,
    left_out: BTreeMap<Omission, BTreeSet<usize>>,
    has_merged_classes: bool,
}

pub fn read(sheet: &Sheet, notes: &mut Vec<Note>) -> Result<Vec<Entry>, Error> {
    let mut reader = Reader {
        sheet,
        blocks: Vec::new(),
        width: None,
        captions: BTreeMap::new(),
        open: Vec::new(),
        pupils: Vec::new(),
        count: 0,
        columns_used: Vec::new(),
        left_out: BTreeMap::new(),
        has_merged_classes: false,
    };
    if !header::is_in(sheet) {
        reader.start_table(headless::blocks(sheet)?);
    }
    let mut above = None;
    for row in &sheet.rows {
        reader.take(row, above).map_err(|cause| sheet.error(row.number, cause))?;
        above = Some(row);
    }
    reader.finish(notes)
}

impl Reader<'_> {
    fn take(&mut self, row: &Row, above: Option<&Row>) -> Result<(), Cause> {
        match header::read(row, above, self.blocks.is_empty())? {
            Some(Header::Pupils(blocks)) => {
                self.start_table(blocks);
                self.width = Some(row.cells.len());
                return Ok(());
            }
            // In another column it is the lower half of the pupils' header.
            Some(Header::Adults(column)) if self.blocks.iter().any(|block| block.name == column) => {
                self.start_table(Vec::new());
            }
            _ => {}
        }
        let mut is_used = false;
        for index in 0..self.blocks.len() {
            is_used |= self.take_pupils(row, index)?;
        }
        if !is_used {
            self.read_captions(row)?;
            self.leave_out(if self.blocks.is_empty() { Omission::NoHeader } else { Omission::NoName }, row);
        }
        Ok(())
    }

    fn take_pupils(&mut self, row: &Row, index: usize) -> Result<bool, Cause> {
        let block = &self.blocks[index];
        let cell = |column: Option<usize>| column.map_or("", |column| row.cell(column));
        let mut names = match block.family_name {
            Some(family) => name::joined(row.cell(block.name), row.cell(family)),
            None => row.cell(block.name).to_owned(),
        };
        let mut group = cell(block.group).to_owned();
        match words::labelled(&names) {
            Some((label, list)) if words::class_at_start(label) == Some(label) && !list.is_empty() => {
                (group, names) = (label.to_owned(), list.to_owned());
            }
            Some((label, list)) if list.contains('、') && !words::is_footer(label) && label != "注" => {
                return Err(Cause::NotOneName);
            }
            _ => {}
        }
        if !is_pupil(&names, row, block) {
            return Ok(false);
        }
        if self.sheet.is_spaced && self.width.is_some_and(|width| width != row.cells.len()) {
            // Cells that are missing at the end do no harm, unless one that we keep may have moved.
            let may_have_moved = block.name > 0 || block.group.or(block.number).is_some();
            if may_have_moved {
                return Err(Cause::Ragged);
            }
        }
        let number = name::number(cell(block.number))?;
        let caption =
            self.captions.range(..block.columns.end).next_back().or(self.captions.first_key_value());
        let caption = caption.map(|(_, caption)| caption.clone()).unwrap_or_default();
        let (grade, group) = (name::group(cell(block.grade))?, name::group(&group)?);
        for (place, name) in name::names(&names).enumerate() {
            self.count += 1;
            if self.count > MOST_PUPILS {
                return Err(Cause::TooManyPupils);
            }
            let number = number.clone().unwrap_or_default();
            if place > 0 && !number.is_empty() {
                return Err(Cause::NotOneName);
            }
            let entry = Entry { row: row.number, name: name?, group: group.clone(), number };
            self.open[index].push(Pupil { entry, grade: grade.clone(), caption: caption.clone() });
        }
        if number.is_none() {
            self.leave_out(Omission::RoundedNumber, row);
        }
        Ok(true)
    }

    fn read_captions(&mut self, row: &Row) -> Result<(), Cause> {
        let mut captions = BTreeMap::new();
        // A pupil's row that lacks only the name has a class too.
        let is_in_class_column = |column| self.blocks.iter().any(|block| block.group == Some(column));
        for (column, cell) in row.filled().take_while(|(_, cell)| !words::is_footer(cell)) {
            let (class, is_in_title) = match (words::labelled(cell), words::class_at_start(cell)) {
                (Some((label, text)), _) if words::is_among("班级 班别 class", &words::key(label)) => {
                    let mut fields = text.split_whitespace().take_while(|word| !word.contains([':', '：']));
                    (fields.next().unwrap_or(row.cell(column + 1)), false)
                }
                (_, Some(class)) => (class, class != cell.trim_end_matches([':', '：'])),
                _ => continue,
            };
            if !is_in_class_column(column) && class.chars().count() <= super::LONGEST_NAME {
                captions.insert(column, Caption { class: name::group(class)?, is_in_title });
            }
        }
        if !captions.is_empty() {
            self.captions = captions;
        }
        Ok(())
    }

    fn leave_out(&mut self, why: Omission, row: &Row) {
        self.left_out.entry(why).or_default().insert(row.number);
    }

    /// A header that is repeated for a new page leaves the table open, as a class may run on past it.
    fn start_table(&mut self, blocks: Vec<Block>) {
        if blocks.len() == 1 && blocks == self.blocks {
            return;
        }
        for (block, mut pupils) in self.blocks.drain(..).zip(self.open.drain(..)) {
            self.has_merged_classes |= fill_merged(&mut pupils, |pupil| &mut pupil.entry.group);
            self.has_merged_classes |= fill_merged(&mut pupils, |pupil| &mut pupil.grade);
            if !pupils.is_empty() && !self.columns_used.contains(&block) {
                self.columns_used.push(block);
            }
            self.pupils.append(&mut pupils);
        }
        self.open.resize_with(blocks.len(), Vec::new);
        self.blocks = blocks;
    }

    fn finish(mut self, notes: &mut Vec<Note>) -> Result<Vec<Entry>, Error> {
        self.start_table(Vec::new());
        let sheet = self.sheet;
        notes.extend(Note::columns(sheet, &self.columns_used));
        notes.extend(self.has_merged_classes.then(|| Note::MergedClasses(sheet.name.clone())));
        notes.extend(self.left_out.into_iter().filter_map(|(why, rows)| Note::left_out(sheet, why, rows)));
        let has_several_captions =
            self.pupils.windows(2).any(|pair| pair[0].caption.class != pair[1].caption.class);
        let entries = self.pupils.into_iter().map(|Pupil { mut entry, grade, caption }| {
            if entry.group.is_empty() && (has_several_captions || !caption.is_in_title) {
                entry.group = caption.class;
            }
            entry.group = name::group(&with_grade(&grade, &entry.group))
                .map_err(|cause| sheet.error(entry.row, cause))?;
            Ok(entry)
        });
        entries.collect()
    }
}

fn is_pupil(names: &str, row: &Row, block: &Block) -> bool {
    // `班主任：` may have the teacher's name in the next cell.
    let is_label = |cell: &str| words::is_footer(cell) || cell.ends_with([':', '：']);
    let mut before = (block.columns.start..block.name).filter(|&column| Some(column) != block.family_name);
    let has_label = before.any(|column| is_label(row.cell(column)));
    let has_number = block.number.is_some_and(|column| row.cell(column).contains(char::is_numeric));
    let first = names.split('、').next().unwrap_or_default();
    let is_other = words::is_remark(first)
        || words::is_class(names)
        || words::is_about_adults(names)
        || header::is_name_heading(names);
    // A name may have a title's word in it, and then a number shows that it is a pupil's.
    !has_label && !words::is_figures(names) && (!is_other || (has_number && !words::is_footer(names)))
}

/// A merged cell has its text in its first row only, in a workbook and in a CSV alike. A text that is ever
/// followed by another is not merged, and an empty cell below it is just empty. Says whether any was filled.
fn fill_merged(pupils: &mut [Pupil], cell: fn(&mut Pupil) -> &mut String) -> bool {
    let cells: Vec<String> = pupils.iter_mut().map(|pupil| cell(pupil).clone()).collect();
    let unmerged: HashSet<&String> =
        cells.windows(2).filter(|pair| !pair[1].is_empty()).map(|pair| &pair[0]).collect();
    let (mut merged, mut has_filled) = (None, false);
    for (pupil, text) in pupils.iter_mut().zip(&cells) {
        if !text.is_empty() {
            merged = Some(text).filter(|text| !unmerged.contains(text));
        } else if let Some(merged) = merged {
            cell(pupil).clone_from(merged);
            has_filled = true;
        }
    }
    has_filled
}

/// Every grade has a class 2, so the grade is put before it, unless it is there already.
fn with_grade(grade: &str, class: &str) -> String {
    let numeral = grade.trim_end_matches("年级");
    let rest = class.strip_prefix(numeral).filter(|rest| !["", "班"].contains(rest));
    if grade.is_empty() || rest.is_some() || class.contains("年级") {
        class.to_owned()
    } else if class.is_empty() || grade.ends_with("年级") {
        format!("{grade}{class}")
    } else {
        format!("{grade}-{class}")
    }
}
