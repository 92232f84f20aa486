//! What a teacher can do with a pupil who is in the register.

use std::collections::HashMap;

use super::cards::LostCards;
use super::diary::Diary;
use super::edit::Receipt;
use super::{Message, Result, School, homework};
use crate::club::{Pupil, PupilStatus};
use crate::game::ProfileId;
use crate::i18n::pages::{PageText, PupilsText};

/// A page that was open may still name one who has been erased.
pub fn get(school: &School, id: ProfileId) -> Result<Pupil> {
    Ok(school.entry(id.0)?.filter(|pupil: &Pupil| !pupil.is_erased()).ok_or(PageText::Gone)?)
}

/// One who was merged changes only by [`separate`].
pub fn change(
    school: &School,
    ids: &[ProfileId],
    what: Message,
    change: impl Fn(&mut Pupil),
) -> Result<Receipt> {
    let (mut edit, mut changed) = (school.edit(), HashMap::new());
    for &id in ids {
        let mut pupil = get(school, id)?;
        if matches!(pupil.status, PupilStatus::MergedInto(_)) {
            return Err(PageText::Gone.into());
        }
        change(&mut pupil);
        edit.put(id.0, &pupil);
        changed.insert(id, pupil);
    }
    homework::follow_moves(school, &mut edit, &changed)?;
    edit.commit(what)
}

/// All that `other` has done counts for `heir` from now on.
pub fn merge(school: &School, heir_id: ProfileId, other_id: ProfileId) -> Result<Receipt> {
    let mut edit = school.edit();
    let (mut heir, other) = (get(school, heir_id)?, get(school, other_id)?);
    if heir_id == other_id || !heir.is_present() || !other.is_present() {
        return Err(PageText::Gone.into());
    }
    for &id in [other_id].iter().chain(&other.merged) {
        // One of those merged earlier may have been erased since a backup was made.
        let Ok(pupil) = get(school, id) else { continue };
        edit.put(id.0, &Pupil { status: PupilStatus::MergedInto(heir_id), merged: Vec::new(), ..pupil });
        heir.merged.push(id);
    }
    edit.put(heir_id.0, &heir);
    homework::follow_moves(school, &mut edit, &HashMap::from([(other_id, heir.clone())]))?;
    edit.commit(Message::fill(PupilsText::Merged, &[&other.name, &heir.name]))
}

pub fn separate(school: &School, id: ProfileId) -> Result<Receipt> {
    let mut edit = school.edit();
    let pupil = get(school, id)?;
    let PupilStatus::MergedInto(heir_id) = pupil.status else { return Err(PageText::Gone.into()) };
    if let Ok(mut heir) = get(school, heir_id) {
        heir.merged.retain(|&merged| merged != id);
        edit.put(heir_id.0, &heir);
    }
    let what = Message::fill(PupilsText::Separated, &[&pupil.name]);
    edit.put(id.0, &Pupil { status: PupilStatus::Present, ..pupil });
    edit.commit(what)
}

pub fn replace_card(school: &School, id: ProfileId) -> Result<Receipt> {
    let mut edit = school.edit();
    let pupil = get(school, id)?;
    for holder in [id].iter().chain(&pupil.merged) {
        let LostCards(lost) = school.entry(holder.0)?.unwrap_or_default();
        edit.put(holder.0, &LostCards(lost + 1));
    }
    edit.commit(Message::fill(PupilsText::CardReplaced, &[&pupil.name]))
}

/// With all who were merged into them, who are the same child.
pub fn erase(school: &School, id: ProfileId) -> Result {
    let mut edit = school.edit();
    let pupil = get(school, id)?;
    if matches!(pupil.status, PupilStatus::MergedInto(_)) {
        // A page from before the merge.
        return Err(PageText::Gone.into());
    }
    for id in [id].into_iter().chain(pupil.merged) {
        edit.put(id.0, &Pupil::erased());
        edit.delete::<Diary>(id.0);
        edit.delete::<LostCards>(id.0);
    }
    edit.forget_history();
    edit.commit_for_good()
}
