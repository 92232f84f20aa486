//! `players.txt`, and one player's file on a USB stick: a version, a line of JSON and a checksum.

use serde::Serialize;
use serde::de::DeserializeOwned;

use super::fields::{self, Unreadable, VERSION};

/// Room for a full roster in which everyone has done everything.
pub const LARGEST: u64 = 8 << 20;

pub fn write(contents: &impl Serialize) -> String {
    let heading = "# Gomoku's players. Any edit makes it count as damaged.";
    fields::seal(&format!("{heading}\nversion = {VERSION}\ncontents = {}\n", fields::to_json(contents)))
}

pub fn read<T: DeserializeOwned>(text: &str) -> Result<T, Unreadable> {
    let body = fields::unseal(text)?;
    fields::version(body)?;
    serde_json::from_str(fields::find(body, "contents").unwrap_or_default())
        .map_err(|_| Unreadable::Damaged("it holds no players".into()))
}
