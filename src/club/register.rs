//! A club's register: what its teacher has set down. Only the teacher's program writes it, so it needs no
//! merging: a board's copy is replaced, entry by entry.

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use crate::game::ProfileId;
use crate::i18n::{Lang, MemberLabel};

/// One kind of thing in the register. Each has an id, which is random unless it is a player's.
pub trait Entry: Serialize + DeserializeOwned + Send + 'static {
    /// As it is stored.
    const KIND: &str;
}

/// The kinds that boards get. All others stay on the teacher's computer.
pub const SHARED_KINDS: [&str; 3] = [Club::KIND, Pupil::KIND, super::Sheet::KIND];

/// The club's secret key. A register that has it is the teacher's own.
pub const CLUB_KEY_KIND: &str = "key";

/// An entry as it is stored and passed on, even of a kind that this version does not know.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct EncodedEntry {
    pub kind: String,
    pub id: u64,
    /// `None` says that there is no such entry.
    pub value: Option<serde_json::Value>,
}

impl EncodedEntry {
    pub fn new<E: Entry>(id: u64, entry: Option<&E>) -> Self {
        let encode =
            |entry| serde_json::to_value(entry).expect("an entry's maps have words or numbers as keys");
        Self { kind: E::KIND.into(), id, value: entry.map(encode) }
    }

    /// `None` unless it is an `E`.
    pub fn decode<E: Entry>(&self) -> Option<E> {
        E::deserialize(self.value.as_ref().filter(|_| self.kind == E::KIND)?).ok()
    }
}

/// The id of an entry of which a register has only one.
pub const ONLY: u64 = 0;

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Club {
    pub id: u64,
    /// Empty until the teacher gives one.
    pub name: String,
    /// Rises with each change to what boards get, so that an old stick cannot put a register back.
    pub revision: u64,
}

impl Club {
    /// What a club of this name is called on a board.
    pub fn title(name: &str, lang: Lang) -> &str {
        if name.is_empty() { lang.say(MemberLabel::Unnamed) } else { name }
    }
}

impl Entry for Club {
    const KIND: &str = "club";
}

/// Its id is the player's. It is all that a club knows of a child, but for their facts.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Pupil {
    /// It outranks any name that a fact gives.
    pub name: String,
    /// These two are empty if there is none.
    pub group: String,
    pub number: String,
    pub status: PupilStatus,
    /// Those who turned out to be this pupil. Their facts stay their own, and count here, so a merge can be
    /// undone.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub merged: Vec<ProfileId>,
    /// A checksum of their row in the class list, which is then known again whatever the teacher has changed.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub listed_as: Option<u32>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum PupilStatus {
    #[default]
    Present,
    /// Off the lists, with nothing lost.
    Removed,
    MergedInto(ProfileId),
    /// Only the id is left, so that each store knows whose facts to refuse.
    Erased,
}

impl Entry for Pupil {
    const KIND: &str = "pupil";
}

impl Pupil {
    pub fn erased() -> Self {
        Self { status: PupilStatus::Erased, ..Self::default() }
    }

    pub fn is_present(&self) -> bool {
        self.status == PupilStatus::Present
    }

    pub fn is_erased(&self) -> bool {
        self.status == PupilStatus::Erased
    }

    /// What tells two pupils of one name apart.
    pub fn detail(&self) -> String {
        let parts = [self.group.as_str(), &self.number].into_iter().filter(|part| !part.is_empty());
        Vec::from_iter(parts).join(" · ")
    }
}
