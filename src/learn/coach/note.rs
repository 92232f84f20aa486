//! A review's mark on one move, or on one decision under an opening rule.

use crate::game::Turn;
use crate::rules::{Point, Stone};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum NoteKind {
    /// The player's chance fell clearly.
    Mistake,
    /// There was a defence, and after the move the opponent wins.
    AllowedWin,
    /// The mover had a proved win, and after the move has none.
    MissedWin,
}

impl NoteKind {
    pub const fn name(self) -> &'static str {
        match self {
            Self::Mistake => "mistake",
            Self::AllowedWin => "allowed_win",
            Self::MissedWin => "missed_win",
        }
    }
}

/// What a note is about.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::IntoStaticStr)]
#[strum(serialize_all = "snake_case")]
pub enum Subject {
    Move,
    /// The weakest of Black's fifth moves, whether or not it was kept.
    Offer,
    /// White's choice among them.
    Keep,
    /// Of a colour, or of ten offers.
    Choice,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Note {
    /// How many moves came before it.
    pub ply: usize,
    pub subject: Subject,
    /// Who decided, by the colour that they ended with.
    pub by: Stone,
    pub played: Turn,
    pub better: Turn,
    pub kind: NoteKind,
    /// That player's, in percent, before and after.
    pub chances: [u8; 2],
    /// The better move, and the play from there: for a missed win, the win. A choice has none.
    pub line: Vec<Point>,
    /// The opponent's forced win after the move that was played, if one was proved.
    pub refutation: Option<Vec<Point>>,
}

impl Note {
    /// How many moves there were once it was decided.
    pub fn ply_after(&self) -> usize {
        self.ply + usize::from(self.subject != Subject::Choice)
    }

    /// Whether the win that was missed or allowed holds against every defence.
    pub fn is_proved(&self) -> bool {
        self.kind == NoteKind::MissedWin || self.refutation.is_some()
    }

    pub(super) fn fall(&self) -> u8 {
        self.chances[0].saturating_sub(self.chances[1])
    }
}
