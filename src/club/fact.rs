//! Facts: what happened to a player. A fact never changes, so two stores merge by union.

use std::collections::BTreeMap;

use serde::de::IgnoredAny;
use serde::{Deserialize, Serialize};
use sha2::{Digest, Sha256};

use super::{GameResult, OpeningBalance};
use crate::game::{EndingId, ProfileId};
use crate::learn::ProgressEvent;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Fact {
    pub player: ProfileId,
    /// A Lamport clock: one more than that of any fact about the player that its board had.
    /// A board's own clock may say 2015.
    pub clock: u32,
    pub kind: FactKind,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum FactKind {
    /// Its clock is 0, so it comes before all others.
    OpeningBalance(Box<OpeningBalance>),
    Named {
        name: String,
        face: u8,
    },
    GameEnded {
        ending: EndingId,
        result: Box<GameResult>,
    },
    /// The ending was undone, and counts as if it had never been.
    Withdrawn(EndingId),
    Practised {
        /// Random, so that like attempts on two boards stay two.
        attempt: u64,
        event: ProgressEvent,
    },
}

/// The first half of the SHA-256 of a fact's text. The same fact has the same id wherever it goes.
pub type FactId = [u8; 16];

/// A fact as it is stored and passed on: one line of JSON, even of a kind that this version does not know.
/// The order of the fields is the order of facts.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct EncodedFact {
    pub player: ProfileId,
    pub clock: u32,
    pub id: FactId,
    pub text: String,
}

impl Fact {
    pub fn encode(&self) -> EncodedFact {
        let text = serde_json::to_string(self).expect("a fact's maps have only words and numbers as keys");
        EncodedFact::new(self.player, self.clock, text)
    }
}

fn id_of(text: &str) -> FactId {
    let hash = Sha256::digest(text);
    std::array::from_fn(|index| hash[index])
}

/// What every version's facts begin with.
#[derive(Deserialize)]
struct Envelope<Kind> {
    player: ProfileId,
    clock: u32,
    kind: Kind,
}

impl EncodedFact {
    fn new(player: ProfileId, clock: u32, text: String) -> Self {
        Self { player, clock, id: id_of(&text), text }
    }

    /// Whether the other fields are those that the text gives. So an id is a checksum too.
    pub fn is_intact(&self) -> bool {
        Self::parse(&self.text).as_ref() == Some(self)
    }

    /// `None` if the line is no fact at all.
    pub fn parse(line: &str) -> Option<Self> {
        let envelope: Envelope<IgnoredAny> = serde_json::from_str(line).ok()?;
        Some(Self::new(envelope.player, envelope.clock, line.into()))
    }

    /// `None` for a kind that a newer version made.
    pub fn kind(&self) -> Option<FactKind> {
        serde_json::from_str(&self.text).ok().map(|envelope: Envelope<FactKind>| envelope.kind)
    }

    /// Far quicker than [`Self::kind`], which replays a game.
    pub(super) fn gives_a_name(&self) -> bool {
        let envelope = serde_json::from_str::<Envelope<BTreeMap<&str, IgnoredAny>>>(&self.text);
        envelope.is_ok_and(|it| it.kind.contains_key("named") || it.kind.contains_key("opening_balance"))
    }

    /// The same fact about somebody else, as when the guest takes a name.
    pub fn reissued(&self, player: ProfileId) -> Option<Self> {
        Some(Fact { player, clock: self.clock, kind: self.kind()? }.encode())
    }
}
