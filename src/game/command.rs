//! What a player can ask of a session, and why it may say no.

use super::Turn;
use crate::rules::Illegal;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Command {
    Play(Turn),
    OfferDraw,
    WithdrawOffer,
    AcceptDraw,
    DeclineDraw,
    Surrender,
    /// Takes back an ending, or else a person's last turn and the computer's reply.
    Undo,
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
    #[error("no draw is on offer")]
    NoOffer,
    #[error("there is nothing to take back")]
    NothingToUndo,
    #[error("the game is not over")]
    NotOver,
}
