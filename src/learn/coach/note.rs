//! A review's mark on one move.

use crate::rules::Point;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum NoteKind {
    /// The mover's chance fell clearly.
    Mistake,
    /// There was a defence, and after the move the opponent wins.
    AllowedWin,
    /// The mover had a forced win, and after the move has none.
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

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Note {
    /// The move's index, from 0.
    pub ply: usize,
    pub kind: NoteKind,
    /// The better move, and the play from there: for a missed win, the win.
    pub line: Vec<Point>,
    /// The opponent's forced win after the move that was played, if one was proved.
    pub refutation: Option<Vec<Point>>,
}

impl Note {
    pub fn better(&self) -> Point {
        self.line[0]
    }

    /// Whether the win that was missed or allowed holds against every defence.
    pub fn is_proved(&self) -> bool {
        self.kind == NoteKind::MissedWin || self.refutation.is_some()
    }
}
