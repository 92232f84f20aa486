//! Bringing a class list in: which of its rows are pupils whom the club has already.

use std::collections::HashMap;

use super::edit::Receipt;
use super::{Message, Result, School};
use crate::class_list::Entry;
use crate::club::{Pupil, Roster};
use crate::game::{ProfileId, random_id};
use crate::i18n::pages::PupilsText;

/// A shorter one may be a seat's, which every class has.
const SHORTEST_SCHOOL_NUMBER: usize = 4;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Fate {
    New,
    /// As they are, and as the row leaves them: with a new group, or a number that they lacked.
    Known {
        id: ProfileId,
        before: Box<Pupil>,
        after: Box<Pupil>,
    },
}

impl Fate {
    pub fn is_new(&self) -> bool {
        *self == Self::New
    }
}

fn checksum(entry: &Entry) -> u32 {
    crc32fast::hash([&*entry.name, &entry.group, &entry.number].join("\n").as_bytes())
}

/// What would become of each row. A pupil answers for one row only, so two of one name stay two.
pub fn plan(pupils: Vec<(ProfileId, Pupil)>, entries: &[Entry]) -> Vec<Fate> {
    let mut unclaimed: Vec<_> =
        pupils.into_iter().filter(|(_, pupil)| !pupil.is_erased()).map(Some).collect();
    let mut fates = vec![Fate::New; entries.len()];
    // The surest signs first. Each gives a key for a row and one for a pupil, which must be equal.
    type Key = Option<[String; 3]>;
    type Sign = (fn(&Entry) -> Key, fn(&Pupil) -> Key);
    fn key(parts: [&str; 3]) -> Key {
        Some(parts.map(str::to_owned))
    }
    let signs: [Sign; 9] = [
        (|it| key([&it.name, &it.group, &it.number]), |it| key([&it.name, &it.group, &it.number])),
        (|it| key([&checksum(it).to_string(), "", ""]), |it| key([&it.listed_as?.to_string(), "", ""])),
        // A pupil of last year's class has the same number in this year's.
        (
            |it| key([&it.name, "", &it.number]).filter(|_| it.number.len() >= SHORTEST_SCHOOL_NUMBER),
            |it| key([&it.name, "", &it.number]),
        ),
        // The row, or else the pupil, lacks the number, the group, or both.
        (|it| key([&it.name, &it.group, &it.number]), |it| key([&it.name, &it.group, ""])),
        (|it| key([&it.name, &it.group, ""]), |it| key([&it.name, &it.group, &it.number])),
        (|it| key([&it.name, &it.group, &it.number]), |it| key([&it.name, "", &it.number])),
        (|it| key([&it.name, "", &it.number]), |it| key([&it.name, &it.group, &it.number])),
        (|it| key([&it.name, &it.group, &it.number]), |it| key([&it.name, "", ""])),
        (|it| key([&it.name, "", ""]), |it| key([&it.name, &it.group, &it.number])),
    ];
    for (of_row, of_pupil) in signs {
        let mut places: HashMap<_, Vec<usize>> = HashMap::new();
        for (place, pupil) in unclaimed.iter().enumerate().rev() {
            if let Some(key) = pupil.as_ref().and_then(|(_, pupil)| of_pupil(pupil)) {
                places.entry(key).or_default().push(place);
            }
        }
        for (entry, fate) in entries.iter().zip(&mut fates).filter(|(_, fate)| fate.is_new()) {
            let place = of_row(entry).and_then(|key| places.get_mut(&key)?.pop());
            if let Some((id, pupil)) = place.and_then(|place| unclaimed[place].take()) {
                *fate = Fate::Known { id, after: Box::new(updated(&pupil, entry)), before: Box::new(pupil) };
            }
        }
    }
    fates
}

/// The row that they came from does not undo what the teacher has changed since.
fn updated(pupil: &Pupil, entry: &Entry) -> Pupil {
    let listed_as = Some(checksum(entry));
    let newer = |listed: &String, kept: &String| if listed.is_empty() { kept } else { listed }.clone();
    let (group, number) = (newer(&entry.group, &pupil.group), newer(&entry.number, &pupil.number));
    let is_as_it_was = pupil.listed_as == listed_as || (group == pupil.group && number == pupil.number);
    if is_as_it_was { pupil.clone() } else { Pupil { group, number, listed_as, ..pupil.clone() } }
}

pub fn enrol(school: &School, entries: &[Entry]) -> Result<(Vec<Fate>, Receipt)> {
    let mut edit = school.edit();
    let pupils = school.all_pupils()?;
    let kept = pupils.iter().filter(|(_, pupil)| !pupil.is_erased()).count();
    let fates = plan(pupils, entries);
    let added = fates.iter().filter(|fate| fate.is_new()).count();
    if kept + added > Roster::MOST_NAMED {
        return Err(Message::fill(PupilsText::TooMany, &[&Roster::MOST_NAMED]));
    }
    for (entry, fate) in entries.iter().zip(&fates) {
        match fate {
            Fate::New => {
                let Entry { name, group, number, .. } = entry.clone();
                let listed_as = Some(checksum(entry));
                edit.put(random_id(), &Pupil { name, group, number, listed_as, ..Pupil::default() });
            }
            Fate::Known { id, before, after } if before != after => edit.put(id.0, &**after),
            Fate::Known { .. } => {}
        }
    }
    Ok((fates, edit.commit(Message::fill(PupilsText::Added, &[&added]))?))
}
