//! A review's mark on one move.

use std::sync::atomic::{AtomicBool, Ordering};

use super::judge::{GLANCE, Judge, PROBE};
use crate::engine::Defence;
use crate::game::Outcome;
use crate::rules::{Move, Point, Position};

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

/// The missed and allowed wins that the solver alone is sure of, in the order of play. An allowed win's
/// line is just the defence. It takes a fraction of a review's nodes, and once stopped returns what it has.
pub fn proved_notes(game: &Position, stop: &AtomicBool) -> Vec<Note> {
    let (mut judge, mut notes) = (Judge::new(stop), Vec::new());
    let mut reply_win = judge.any_win(game, PROBE);
    for ply in (0..game.moves().len()).rev().take_while(|_| !stop.load(Ordering::Relaxed)) {
        let (before, after) = (game.first(ply), game.first(ply + 1));
        let own_win = judge.any_win(&before, PROBE);
        let refutation = reply_win.map(|line| judge.shorten(&after, &line));
        if let Some(line) = &own_win {
            let is_gone = match Outcome::of(&after) {
                Some(outcome) => outcome.winner().is_none(),
                None => {
                    refutation.is_some() || matches!(judge.defend(&after, GLANCE), Some(Defence::Holds(_)))
                }
            };
            if is_gone {
                notes.push(Note {
                    ply,
                    kind: NoteKind::MissedWin,
                    line: judge.shorten(&before, line),
                    refutation,
                });
            }
        } else if refutation.is_some()
            && let Some(Defence::Holds(Move::Place(point))) = judge.defend(&before, GLANCE)
        {
            notes.push(Note { ply, kind: NoteKind::AllowedWin, line: vec![point], refutation });
        }
        reply_win = own_win;
    }
    notes.reverse();
    notes
}
