//! How two stores tell whether they have the same facts about a player, without sending any.

use serde::{Deserialize, Serialize};

use super::FactId;

/// The first half of a fact's id, which is enough to tell one player's facts apart.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct ShortId(u64);

impl ShortId {
    pub fn of(id: &FactId) -> Self {
        Self(u64::from_le_bytes(std::array::from_fn(|index| id[index])))
    }
}

/// Of a set of facts: how many, and the sum of their ids. The order in which they came does not show.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct SetDigest {
    pub count: u32,
    pub sum: u64,
}

impl SetDigest {
    /// With these facts too, none of which it may have already.
    #[must_use]
    pub fn with(self, ids: impl IntoIterator<Item = ShortId>) -> Self {
        let add = |Self { count, sum }, ShortId(id)| Self { count: count + 1, sum: sum.wrapping_add(id) };
        ids.into_iter().fold(self, add)
    }
}
