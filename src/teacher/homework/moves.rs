//! What becomes of open sheets when pupils change their group.

use std::collections::HashMap;

use crate::club::{Audience, Pupil, Sheet};
use crate::game::ProfileId;
use crate::learn::{HomeworkLog, Standing};
use crate::store::Store;
use crate::teacher::edit::Edit;
use crate::teacher::{Result, School};

struct Leaver<'a> {
    id: ProfileId,
    from: &'a str,
    to: &'a str,
    log: HomeworkLog,
}

/// Part of an `edit` that changes these pupils.
pub fn follow_moves(school: &School, edit: &mut Edit<'_>, changed: &HashMap<ProfileId, Pupil>) -> Result {
    let sheets = school.ask(Store::open_sheets)?;
    if sheets.is_empty() {
        return Ok(());
    }
    let pupils = school.pupils()?;
    let mut leavers = Vec::new();
    for &(id, ref before) in &pupils {
        if let Some(after) = changed.get(&id).filter(|after| after.group != before.group) {
            let log = school.ask(move |store| store.homework_log(id))?;
            leavers.push(Leaver { id, from: &before.group, to: &after.group, log });
        }
    }
    for sheet in sheets {
        let audience = audience_after(&sheet, &leavers, &pupils);
        if audience != sheet.audience {
            edit.put(sheet.id, &Sheet { audience, ..sheet });
        }
    }
    Ok(())
}

/// To move a whole group is to rename it, and the sheet goes with it; if it joins pupils who never had the
/// sheet, its members keep that one by one. So does any other leaver who has begun it, whose work would else
/// drop out of the grid and the reports.
fn audience_after(sheet: &Sheet, leavers: &[Leaver<'_>], pupils: &[(ProfileId, Pupil)]) -> Audience {
    let size_of = |group: &str| pupils.iter().filter(|(_, pupil)| pupil.group == group).count();
    let has_begun = |leaver: &Leaver<'_>| sheet.work(&leaver.log).any(|it| it.standing != Standing::NotTried);
    let (mut groups, mut keepers) = (Vec::new(), Vec::new());
    for group in &sheet.audience.groups {
        let leaving = Vec::from_iter(leavers.iter().filter(|leaver| leaver.from == group));
        let all_go_to = |to: &&str| leaving.len() == size_of(group) && leaving.iter().all(|it| it.to == *to);
        match leaving.first().map(|leaver| leaver.to).filter(all_go_to) {
            Some(new_name) if size_of(new_name) == 0 => groups.push(new_name.to_owned()),
            Some(_) => keepers.extend(leaving),
            None => {
                groups.push(group.clone());
                keepers.extend(leaving.into_iter().filter(|leaver| has_begun(leaver)));
            }
        }
    }
    let mut singles = sheet.audience.pupils.clone();
    for keeper in keepers {
        if !groups.iter().any(|group| group == keeper.to) && !singles.contains(&keeper.id) {
            singles.push(keeper.id);
        }
    }
    Audience { groups, pupils: singles }
}
