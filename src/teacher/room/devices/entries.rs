//! What the register keeps of a device. Its id is the start of its key.

use serde::{Deserialize, Serialize};

use crate::club::Entry;
use crate::net::PublicKey;
use crate::net::club::Dismissal;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Device {
    pub key: PublicKey,
    pub name: String,
    /// Its entry stays, off the list, so that it can be told whenever it calls.
    pub dismissal: Option<Dismissal>,
}

impl Entry for Device {
    const KIND: &str = "device";
}

/// By this computer's clock, such as `2026-09-01 15:30`. It is apart so that it spoils no Undo.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct LastSeen(pub String);

impl Entry for LastSeen {
    const KIND: &str = "last_seen";
}

impl LastSeen {
    pub fn now() -> Self {
        Self(chrono::Local::now().format("%Y-%m-%d %H:%M").to_string())
    }
}
