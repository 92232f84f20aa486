//! The positions that a player has missed in a drill, kept until they are known: Leitner's boxes.

use serde::{Deserialize, Serialize};

use crate::rules::PositionKey;

/// A position is known after this many right answers in a row.
const RECALLS_NEEDED: u8 = 3;
/// Each fact rewrites the player's figures, so the oldest miss makes room.
const MOST_MISSED: usize = 300;

/// Each with its right answers since; the latest miss is last. A key holds in any study, and through edits.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct DrillLog(Vec<(PositionKey, u8)>);

impl DrillLog {
    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub fn holds(&self, position: PositionKey) -> bool {
        self.0.iter().any(|&(missed, _)| missed == position)
    }

    /// The least known first, and of those the latest.
    pub fn due(&self) -> impl Iterator<Item = PositionKey> {
        let in_box = |wanted| self.0.iter().rev().filter(move |&&(_, recalls)| recalls == wanted);
        (0..RECALLS_NEEDED).flat_map(in_box).map(|&(position, _)| position)
    }

    pub fn miss(&mut self, position: PositionKey) {
        self.0.retain(|&(missed, _)| missed != position);
        self.0.push((position, 0));
        self.0.drain(..self.0.len().saturating_sub(MOST_MISSED));
    }

    pub fn recall(&mut self, position: PositionKey) {
        self.0.retain_mut(|(missed, recalls)| {
            *recalls += u8::from(*missed == position);
            *recalls < RECALLS_NEEDED
        });
    }
}
