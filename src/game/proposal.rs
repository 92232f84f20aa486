//! What one player asks for, and the other must agree to.

use serde::{Deserialize, Serialize};

use super::Player;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Proposal {
    pub by: Player,
    pub kind: ProposalKind,
}

/// At one screen only a draw is asked for: the two can see each other, and simply do the rest.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum ProposalKind {
    Draw,
    Undo,
    NewGame,
    Hints,
}
