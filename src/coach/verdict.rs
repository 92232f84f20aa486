//! The one thing to say about a whole game. It is read off the graph and the notes, and so agrees with them.

use super::analysis::Analysis;
use super::judge::{GLANCE, Judge};
use super::note::{Note, NoteKind};
use crate::game::{Outcome, WinBy};
use crate::rules::{Point, Position, Stone};

/// From this chance, in percent, a side stands much better.
const WELL_AHEAD: u8 = 65;
const LIKELY_LINE: usize = 21;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct LosingMove {
    /// The move's index, from 0.
    pub ply: usize,
    /// A move after which no forced win was found.
    pub better: Point,
    /// The opponent's play after the losing move.
    pub line: Vec<Point>,
    /// The line is a forced win against every defence. Otherwise all of this is an estimate.
    pub proved: bool,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Verdict {
    Lost(LosingMove),
    /// The loser stood much better at the end, which came off the board.
    Squandered {
        loser: Stone,
        by: WinBy,
    },
    /// No move lost the game, and this is the gravest of the notes.
    Noted(Note),
    NoMistake,
}

impl Verdict {
    pub(super) fn of(
        game: &Position,
        outcome: Option<Outcome>,
        analysis: &Analysis,
        judge: &mut Judge<'_>,
    ) -> Self {
        let last = game.moves().len();
        let winner = match outcome {
            Some(Outcome::Win { stone, by }) if analysis.chance(stone.other(), last) >= WELL_AHEAD => {
                return Self::Squandered { loser: stone.other(), by };
            }
            Some(outcome) => outcome.winner(),
            // In an unfinished game, whoever has a win in hand stands in for the winner.
            None => {
                [Stone::Black, Stone::White].into_iter().find(|&stone| analysis.chance(stone, last) == 100)
            }
        };
        if let Some(note) = winner.and_then(|winner| losing_note(game, winner, analysis)) {
            let line =
                note.refutation.clone().unwrap_or_else(|| likely_line(game.first(note.ply + 1), judge));
            let proved = note.refutation.is_some();
            return Self::Lost(LosingMove { ply: note.ply, better: note.better(), line, proved });
        }
        let is_five = |note: &Note| note.kind == NoteKind::MissedWin && note.line.len() == 1;
        let gravest =
            analysis.notes.iter().max_by_key(|note| (note.kind, is_five(note), fall(game, analysis, note)));
        gravest.map_or(Self::NoMistake, |note| Self::Noted(note.clone()))
    }

    pub fn losing_move(&self) -> Option<&LosingMove> {
        if let Self::Lost(losing_move) = self { Some(losing_move) } else { None }
    }
}

/// Among the loser's moves that put the winner well ahead, never to fall behind again: the last that
/// left a win, or else the one that cost most.
fn losing_note<'a>(game: &Position, winner: Stone, analysis: &'a Analysis) -> Option<&'a Note> {
    let is_decisive = |note: &&Note| {
        game.mover(note.ply) != winner
            && analysis.chance(winner, note.ply + 1) >= WELL_AHEAD
            && (note.ply + 1..=game.moves().len()).all(|ply| analysis.chance(winner, ply) >= 50)
    };
    let decisive = analysis.notes.iter().filter(is_decisive);
    let last_chance = decisive.clone().rfind(|note| analysis.chance(winner, note.ply + 1) == 100);
    last_chance.or_else(|| decisive.max_by_key(|note| fall(game, analysis, note)))
}

fn fall(game: &Position, analysis: &Analysis, note: &Note) -> u8 {
    let mover = game.mover(note.ply);
    analysis.chance(mover, note.ply).saturating_sub(analysis.chance(mover, note.ply + 1))
}

/// The engine against itself.
fn likely_line(mut position: Position, judge: &mut Judge<'_>) -> Vec<Point> {
    let next = || {
        let point = judge.best(&position, GLANCE)?.point;
        position.play(point).ok().map(|()| point)
    };
    std::iter::from_fn(next).take(LIKELY_LINE).collect()
}
