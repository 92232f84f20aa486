//! Homework, from the teacher's side: a draft gathers problems, the solver checks them, and the draft
//! becomes a sheet, whose results come back as the pupils' facts.

mod checker;
mod draft;
mod file;
mod puzzles;
mod results;
#[cfg(test)]
pub mod tests;

use std::collections::HashMap;

pub use checker::Checker;
pub use draft::{Draft, DraftProblem, MOST_PROBLEMS, doubts};
pub use file::{MOST_GAMES, read_problems};
pub use puzzles::PuzzleChoice;
pub use results::{Difficulty, Results, Row, tries};

use super::edit::{Edit, Receipt};
use super::{Message, Result, School};
use crate::club::{Audience, Pupil, PupilStatus, Sheet};
use crate::game::ProfileId;
use crate::i18n::pages::HomeworkText as Text;
use crate::store::Store;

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
    // One who was removed may be restored, and then has their results again.
    pupils.retain(|(_, pupil)| matches!(pupil.status, PupilStatus::Present | PupilStatus::Removed));
    change(school, id, Text::WasClosed, |sheet| {
        let had_it = pupils.iter().filter(|(id, pupil)| sheet.is_for(*id, pupil));
        sheet.closed_for = Some(had_it.map(|(id, _)| *id).collect());
    })
}

pub fn reopen(school: &School, id: u64) -> Result<Receipt> {
    change(school, id, Text::Reopened, |sheet| sheet.closed_for = None)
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

/// Part of an `edit` that changes these pupils. To move a whole group is to rename it, and its open sheets go
/// with it; if it joins pupils who never had them, they stay with its members one by one.
pub fn follow_moves(school: &School, edit: &mut Edit<'_>, changed: &HashMap<ProfileId, Pupil>) -> Result {
    let pupils = school.pupils()?;
    let group_after = |(id, pupil): &(ProfileId, Pupil)| changed.get(id).unwrap_or(pupil).group.clone();
    for mut sheet in school.ask(Store::open_sheets)? {
        let before = std::mem::take(&mut sheet.audience);
        let Audience { groups, pupils: singles } = &mut sheet.audience;
        singles.clone_from(&before.pupils);
        for group in &before.groups {
            let members = Vec::from_iter(pupils.iter().filter(|(_, pupil)| pupil.group == *group));
            let name = members.first().map_or(group.clone(), |&first| group_after(first));
            let has_moved = name != *group && members.iter().all(|&member| group_after(member) == name);
            if has_moved && pupils.iter().any(|(_, pupil)| pupil.group == name) {
                singles.extend(members.iter().map(|(id, _)| *id));
            } else {
                groups.push(if has_moved { name } else { group.clone() });
            }
        }
        if sheet.audience != before {
            edit.put(sheet.id, &sheet);
        }
    }
    Ok(())
}
