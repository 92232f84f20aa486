//! What a player can ask of a session, and why it may say no.

use serde::{Deserialize, Serialize};

use super::Turn;
use crate::rules::{Illegal, Point};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Command {
    Play(Turn),
    /// Takes back a fifth move that was offered, until the last is. It is no undo, so a strict game allows it.
    WithdrawFifthMove(Point),
    OfferDraw,
    /// For a game on two screens, which has none until the other player accepts this.
    AllowHints,
    /// These three are about a [`super::Proposal`].
    Withdraw,
    Accept,
    Decline,
    /// Ends a game in which no five is possible any more.
    ClaimDraw,
    Surrender,
    /// Takes back an ending, or else a person's last turn and the computer's reply. On two screens it
    /// is a proposal, as [`Self::PlayAgain`] is, and goes back to the proposer's last turn.
    Undo,
    /// A hint was shown, so the game counts as helped.
    TakeHint,
    PlayAgain,
    ResetScore,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Refusal {
    #[error(transparent)]
    Illegal(#[from] Illegal),
    #[error("it is the other player's turn")]
    NotYourTurn,
    #[error("the opening rule asks for something else now")]
    OutOfStep,
    #[error("this stone must go in the central {0}×{0} square")]
    OutsideSquare(u8),
    #[error("that point is offered already")]
    AlreadyOffered,
    #[error("that offer is symmetrical to {0}")]
    Symmetrical(Point),
    #[error("that point was not offered")]
    NotOffered,
    #[error("a player may pass only under Renju, once the opening and the first three moves are over")]
    NoPassing,
    #[error("a five is still possible")]
    NotDead,
    #[error("nothing is taken back in a strict game")]
    Strict,
    #[error("a tournament has no hints, and one game to a pairing")]
    Tournament,
    #[error("nothing has been proposed")]
    NoProposal,
    #[error("a proposal is still unanswered")]
    AlreadyProposed,
    #[error("the other screen is not there")]
    LinkDown,
    #[error("there is nothing to take back")]
    NothingToUndo,
    #[error("that ending is final")]
    Final,
    #[error("the game has moved on since that was asked")]
    TooLate,
    #[error("the game is not over")]
    NotOver,
}
