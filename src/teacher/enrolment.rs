//! Bringing a class list in: which of its rows are pupils whom the club has already.

use std::collections::HashMap;

use super::edit::Receipt;
use super::{Message, Result, School, homework};
use crate::class_list::Entry;
use crate::club::{Pupil, Roster};
use crate::game::{ProfileId, random_id};
use crate::i18n::pages::PupilsText;
use crate::sorting::Sorting;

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

#[derive(Clone, Copy, PartialEq)]
enum Side {
    Row,
    Pupil,
}

/// That a row and a pupil are one child.
#[derive(Clone, Copy)]
enum Sign {
    Alike,
    /// It is the row that they came from.
    ListedSo,
    /// A pupil of last year's class has the same number in this year's.
    SchoolNumber,
    /// These three say what one side lacks. The rest is alike.
    NoNumber(Side),
    NoGroup(Side),
    OnlyAName(Side),
}

impl Sign {
    const SUREST_FIRST: [Self; 9] = [
        Self::Alike,
        Self::ListedSo,
        Self::SchoolNumber,
        Self::NoNumber(Side::Row),
        Self::NoNumber(Side::Pupil),
        Self::NoGroup(Side::Row),
        Self::NoGroup(Side::Pupil),
        Self::OnlyAName(Side::Row),
        Self::OnlyAName(Side::Pupil),
    ];

    /// The sign holds where a row's key and a pupil's are equal.
    fn key(self, side: Side, Pupil { name, group, number, listed_as, .. }: &Pupil) -> Option<String> {
        let (group, number) = match self {
            Self::ListedSo => return listed_as.map(|checksum| checksum.to_string()),
            Self::SchoolNumber if number.len() < SHORTEST_SCHOOL_NUMBER => return None,
            Self::SchoolNumber => ("", &**number),
            Self::NoNumber(lacking) if side != lacking => (&**group, ""),
            Self::NoGroup(lacking) if side != lacking => ("", &**number),
            Self::OnlyAName(lacking) if side != lacking => ("", ""),
            _ => (&**group, &**number),
        };
        Some([name, group, number].join("\n"))
    }
}

fn newcomer(entry: &Entry) -> Pupil {
    let Entry { name, group, number, .. } = entry.clone();
    Pupil { name, group, number, listed_as: Some(checksum(entry)), ..Pupil::default() }
}

/// What would become of each row. A pupil answers for one row only, so two of one name stay two.
pub fn plan(mut pupils: Vec<(ProfileId, Pupil)>, entries: &[Entry]) -> Vec<Fate> {
    pupils.retain(|(_, pupil)| !pupil.is_erased());
    // Of two who are alike, a row is about the one on the list, and not a double who was merged or removed.
    pupils.order_by_key(|(_, pupil)| !pupil.is_present());
    let mut unclaimed = Vec::from_iter(pupils.into_iter().map(Some));
    let mut fates = vec![Fate::New; entries.len()];
    for sign in Sign::SUREST_FIRST {
        let mut places: HashMap<String, Vec<usize>> = HashMap::new();
        for (place, pupil) in unclaimed.iter().enumerate().rev() {
            if let Some(key) = pupil.as_ref().and_then(|(_, pupil)| sign.key(Side::Pupil, pupil)) {
                places.entry(key).or_default().push(place);
            }
        }
        for (entry, fate) in entries.iter().zip(&mut fates).filter(|(_, fate)| fate.is_new()) {
            let place = sign.key(Side::Row, &newcomer(entry)).and_then(|key| places.get_mut(&key)?.pop());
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

/// What the teacher has said of a row, in the preview.
#[derive(Clone, Copy, PartialEq)]
pub enum Choice {
    AsPlanned,
    LeftOut,
    /// It only shares the name of the pupil whom it was taken for.
    Namesake,
}

pub fn enrol(school: &School, entries: &[Entry]) -> Result<(Vec<Fate>, Receipt)> {
    enrol_as_chosen(school, entries, &vec![Choice::AsPlanned; entries.len()])
}

/// The plan is made for all the rows, as it was for the preview. Returns the fates of those that are taken.
pub fn enrol_as_chosen(
    school: &School,
    entries: &[Entry],
    choices: &[Choice],
) -> Result<(Vec<Fate>, Receipt)> {
    let mut edit = school.edit();
    let pupils = school.all_pupils()?;
    let kept = pupils.iter().filter(|(_, pupil)| !pupil.is_erased()).count();
    let (mut fates, mut changed) = (Vec::new(), HashMap::new());
    for ((entry, planned), choice) in entries.iter().zip(plan(pupils, entries)).zip(choices) {
        let fate = match choice {
            Choice::AsPlanned => planned,
            Choice::LeftOut => continue,
            Choice::Namesake => Fate::New,
        };
        match &fate {
            Fate::New => edit.put(random_id(), &newcomer(entry)),
            Fate::Known { id, before, after } if before != after => {
                edit.put(id.0, &**after);
                changed.insert(*id, (**after).clone());
            }
            Fate::Known { .. } => {}
        }
        fates.push(fate);
    }
    let added = fates.iter().filter(|fate| fate.is_new()).count();
    if kept + added > Roster::MOST_NAMED {
        return Err(Message::fill(PupilsText::TooMany, &[&Roster::MOST_NAMED]));
    }
    homework::follow_moves(school, &mut edit, &changed)?;
    Ok((fates, edit.commit(Message::fill(PupilsText::Added, &[&added]))?))
}
