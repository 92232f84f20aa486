//! Homework, from the teacher's side: a draft gathers problems, the solver checks them, and the draft
//! becomes a sheet, whose results come back as the pupils' facts.

mod checker;
mod draft;
mod file;
mod moves;
mod puzzles;
mod results;
#[cfg(test)]
pub mod tests;

pub use checker::Checker;
pub use draft::{Draft, DraftProblem, MOST_PROBLEMS, doubts};
pub use file::{ALL_GAMES, MOST_GAMES, read_problems};
pub use moves::follow_moves;
pub use results::{Difficulty, Results, Row, tries};

use super::edit::Receipt;
use super::{Message, Result, School};
use crate::club::{Audience, Pupil, PupilStatus, Sheet};
use crate::i18n::pages::HomeworkText as Text;

/// `what` takes the sheet's title.
fn change(school: &School, id: u64, what: Text, change: impl FnOnce(&mut Sheet)) -> Result<Receipt> {
    let mut edit = school.edit();
    let mut sheet: Sheet = school.existing(id)?;
    change(&mut sheet);
    edit.put(id, &sheet);
    edit.commit(Message::fill(what, &[&sheet.title]))
}

pub fn reassign(school: &School, id: u64, title: String, audience: Audience) -> Result<Receipt> {
    change(school, id, Text::Reassigned, |sheet| {
        (sheet.title, sheet.audience, sheet.closed_for) = (title, audience, None)
    })
}

pub fn close(school: &School, id: u64) -> Result<Receipt> {
    let mut pupils = school.all_pupils()?;
    pupils.retain(|(_, pupil)| can_have_homework(pupil));
    change(school, id, Text::WasClosed, |sheet| {
        let had_it = pupils.iter().filter(|(id, pupil)| sheet.is_for(*id, pupil));
        sheet.closed_for = Some(had_it.map(|(id, _)| *id).collect());
    })
}

/// For all who had it, although their group may have changed since.
pub fn reopen(school: &School, id: u64) -> Result<Receipt> {
    let pupils = school.all_pupils()?;
    change(school, id, Text::Reopened, |sheet| {
        for (id, pupil) in pupils.iter().filter(|(_, pupil)| can_have_homework(pupil)) {
            if sheet.is_for(*id, pupil) && !sheet.audience.includes(*id, pupil) {
                sheet.audience.pupils.push(*id);
            }
        }
        sheet.closed_for = None;
    })
}

/// One who was removed may be restored, and then has their results again.
fn can_have_homework(pupil: &Pupil) -> bool {
    matches!(pupil.status, PupilStatus::Present | PupilStatus::Removed)
}

/// A sheet or a draft. The pupils' tries stay, so an undo brings the results back too.
pub fn delete(school: &School, id: u64) -> Result<Receipt> {
    let mut edit = school.edit();
    let title = match school.entry::<Draft>(id)? {
        Some(draft) => draft.title,
        None => school.existing::<Sheet>(id)?.title,
    };
    edit.delete::<Draft>(id);
    edit.delete::<Sheet>(id);
    edit.commit(Message::fill(Text::Deleted, &[&title]))
}
