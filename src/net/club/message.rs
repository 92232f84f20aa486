//! What a club and its boards say. As in a game, each side keeps saying its whole position. Merging goes
//! beside that, in parcels: the board asks, and waits for the answer.

use serde::{Deserialize, Serialize};

use crate::club::{Club, EncodedEntry, SetDigest, ShortId};
use crate::game::ProfileId;
use crate::net::Ticket;

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct FromMember {
    /// The id of the club whose register it has, if any.
    pub club: Option<u64>,
    /// The pupil in each seat. It says so only once it is admitted.
    pub seated: [Option<ProfileId>; 2],
    /// That of the club's latest [`Welcome`].
    pub roll_call: u64,
    pub has_left: bool,
}

/// Until it is admitted, a board learns the club's name and nothing else.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum FromClub {
    Asked { name: String },
    Dismissed(Dismissal),
    Welcome(Welcome),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Dismissal {
    Declined,
    Revoked,
    /// Its key was on two connections at once, so it must ask again with another.
    Cloned,
    /// It has another club's register.
    OtherClub,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Welcome {
    pub club: Club,
    /// What the teacher calls this board.
    pub device: String,
    /// The club's facts about the pupils who are seated here.
    pub seated: Vec<(ProfileId, SetDigest)>,
    /// New whenever another connection has this key. If both repeat it, both are alive: the board was
    /// cloned. One that has only restarted cannot answer on its old connection.
    pub roll_call: u64,
    /// The current player is wanted at a tournament's game.
    pub call: Option<Ticket>,
}

/// An entry's kind and id.
pub type EntryKey = (String, u64);

#[derive(Debug, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum MergeRequest {
    Index,
    Entries(Vec<EntryKey>),
    Digests(Vec<ProfileId>),
    Ids(ProfileId),
    Take(Vec<Want>),
    /// Facts, a line each.
    Give(Vec<String>),
}

#[derive(Debug, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum MergeAnswer {
    /// Each shared entry of the register, with its checksum.
    Index(Vec<(EntryKey, u32)>),
    /// The first of those that were asked for, as many as make a batch.
    Entries(Vec<EncodedEntry>),
    /// Those who are no pupils are left out.
    Digests(Vec<(ProfileId, SetDigest)>),
    Ids(Vec<ShortId>),
    Facts(FactBatch),
    Given,
    /// The club's disk fails.
    Failed,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Want {
    pub player: ProfileId,
    pub facts: Wanted,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Wanted {
    /// All that follow this set. That works only if the set is the start of the other side's facts.
    After(SetDigest),
    These(Vec<ShortId>),
}

#[derive(Debug, Default, Serialize, Deserialize)]
pub struct FactBatch {
    pub lines: Vec<String>,
    /// How many of the wants are dealt with. The next may have been begun.
    pub done: usize,
    /// Those for whom [`Wanted::After`] did not work.
    pub diverged: Vec<ProfileId>,
}
